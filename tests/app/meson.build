launcher = find_program('with-display')
window_deps = [app_dep, support_dep, lab_dep, sketch_dep]
harness = static_library('harness', 'harness.c', dependencies: window_deps)
foreach name : ['test-walk', 'test-analysis', 'test-review-page', 'test-studies', 'test-editor',
                'test-pages', 'test-solver-view', 'test-opener-browser', 'test-pictures',
                'test-library-page', 'test-tabs', 'test-game', 'test-play-keeping',
                'test-controls', 'test-narrow', 'test-practice', 'test-online', 'bench-frame']
  program = executable(name, name + '.c', '../support/quark-table.c',
    link_with: harness,
    dependencies: window_deps,
  )
  options = test_options + {'args': program, 'depends': [tested_app, cli, schemas], 'suite': 'app'}
  if name.startswith('bench')
    benchmark(name, launcher, kwargs: options)
  else
    # Games run by the clock, so their tests have the machine to themselves.
    test(name, launcher, is_parallel: name not in ['test-game', 'test-play-keeping'], kwargs: options)
  endif
endforeach
