launcher = find_program('with-display')
window_deps = [app_dep, support_dep, lab_dep, sketch_dep]
harness = static_library('harness', 'harness.c', 'desktop.c', 'fit.c', 'player.c',
  dependencies: window_deps,
)
leak_excuses = static_library('leak-excuses', '../support/quark-table.c', 'wayland-leaks.c',
  dependencies: dependency('gio-2.0'),
)
neighbour = executable('neighbour', 'neighbour.c', dependencies: dependency('gtk4'))

wayland_env = test_env
wayland_env.set('TEST_DISPLAY', 'wayland')
wayland_env.set('MINOSCOPE_NEIGHBOUR', neighbour.full_path())
scaled_env = wayland_env
scaled_env.set('TEST_SCALE', '2')

# A program runs under X11, or under what TEST_DISPLAY says. These run under Wayland instead, or too.
# The sanitizers leave the repeats out, to save time.
only_wayland = {'test-wayland': wayland_env, 'test-scale': scaled_env}
also_wayland = ['test-tabs', 'test-pages', 'test-editor', 'bench-keys']

foreach name : ['test-walk', 'test-analysis', 'test-review-page', 'test-studies', 'test-editor',
                'test-pages', 'test-solver-view', 'test-opener-browser', 'test-pictures',
                'test-library-page', 'test-tabs', 'test-game', 'test-play-keeping',
                'test-controls', 'test-devices', 'test-narrow', 'test-practice', 'test-online',
                'bench-frame', 'bench-keys'] + only_wayland.keys()
  program = executable(name, name + '.c',
    link_with: harness,
    link_whole: leak_excuses,
    dependencies: window_deps,
  )
  options = test_options + {'args': program, 'depends': [tested_app, cli, schemas, neighbour]}
  runs = {name: {'suite': 'app'}}
  if name in only_wayland
    runs = {name: {'suite': 'wayland', 'env': only_wayland[name]}}
  elif name in also_wayland
    runs += {name + '-wayland': {'suite': ['wayland', 'repeat'], 'env': wayland_env}}
  endif
  foreach run, own_options : runs
    if name.startswith('bench')
      benchmark(run, launcher, kwargs: options + own_options)
    else
      # Games run by the clock, so their tests have the machine to themselves.
      test(run, launcher, is_parallel: name not in ['test-game', 'test-play-keeping'], kwargs: options + own_options)
    endif
  endforeach
endforeach
