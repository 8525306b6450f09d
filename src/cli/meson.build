cli = executable('minoscope-cli',
  'bench.c', 'convert.c', 'io.c', 'main.c', 'moves.c', 'options.c', 'params.c', 'perft.c',
  'render.c', 'think.c',
  dependencies: [draw_dep, lab_dep, dependency('gio-unix-2.0')],
  install: true,
)
