tested_app = app
if get_option('b_sanitize').contains('address')
  tested_app = executable('minoscope', '../src/app/main.c', 'support/quark-table.c', dependencies: app_dep)
endif

test_env = environment({
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'DBUS_SYSTEM_BUS_ADDRESS': 'disabled:',
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GDK_BACKEND': 'x11',
  'GDK_DEBUG': 'gl-disable', # Mesa's driver leaks as it is unloaded
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'none',
  'LANGUAGE': 'C',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
  'MINOSCOPE_APP': tested_app.full_path(),
  'MINOSCOPE_CLI': cli.full_path(),
  'PKG_CONFIG_PATH': meson.project_build_root() / 'meson-uninstalled',
  'SDL_AUDIODRIVER': 'dummy',
  'TSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'support/threads.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'XDG_DATA_HOME': meson.current_build_dir() / 'no-user-data',
})
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 300}

support_dep = declare_dependency(
  link_with: static_library('support', 'support/support.c', dependencies: [formats_dep, words_dep]),
  include_directories: 'support',
  dependencies: [formats_dep, words_dep],
)

# Each folder adds its programs, with what they link.
tests = {}
subdir('rules')
subdir('engine')
subdir('game')
subdir('players')
subdir('study')
subdir('formats')
subdir('net')
subdir('draw')
subdir('review')
subdir('solver')
subdir('book')
subdir('vision')
subdir('library')
subdir('lab')
subdir('cli')
subdir('jobs')
foreach path, dependencies : tests
  name = path.split('/')[1]
  program = executable(name, path + '.c', dependencies: dependencies)
  test(name, program, suite: path.split('/')[0], depends: cli, kwargs: test_options)
endforeach

foreach path : ['engine/bench-threads', 'library/bench-library', 'review/bench-chances', 'review/bench-verdicts',
                'net/bench-duel', 'vision/bench-pictures']
  name = path.split('/')[1]
  benchmark(name, executable(name, path + '.c', dependencies: [matches_dep, scratch_library_dep, sketch_dep, table_dep]),
    suite: path.split('/')[0],
    kwargs: test_options + {'timeout': 3600},
  )
endforeach

subdir('fuzz')

executable('best-move', '../examples/best-move.c', dependencies: libminoscope_dep)
sanitizers = get_option('b_sanitize') == 'none' ? [] : ['-fsanitize=' + get_option('b_sanitize')]
test('test-example', find_program('engine/test-example.sh'),
  args: [files('../examples/best-move.c'), libminoscope, cc.cmd_array(), sanitizers],
  suite: 'engine',
  kwargs: test_options,
)

subdir('app')
