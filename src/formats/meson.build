formats_deps = [players_dep, solver_dep, study_dep, vision_dep, pixbuf]
formats_lib = static_library('formats',
  'blueprints.c', 'cpu-spec.c',
  'fumen/codes.c', 'fumen/digits.c', 'fumen/quiz.c', 'fumen/read.c', 'fumen/study.c',
  'fumen/write.c', 'import.c', 'net-file.c', 'params-file.c', 'picture/decode.c',
  'picture/study.c',
  'jstris/actions.c', 'jstris/check.c', 'jstris/events.c', 'jstris/header.c', 'jstris/jstris.c',
  'jstris/replay-code.c',
  'placement-json.c',
  'position/keys-write.c', 'position/keys.c', 'position/text.c', 'position/title.c',
  'study/events.c', 'study/packing.c', 'study/page-json.c', 'study/recording-json.c',
  'study/study-file.c', 'study/tree-json.c', 'study/verdict-text.c', 'tetrio/check.c',
  'tetrio/config.c', 'tetrio/events.c', 'tetrio/options.c', 'tetrio/tetrio.c',
  dependencies: formats_deps,
)
formats_dep = declare_dependency(link_with: formats_lib, dependencies: formats_deps)
