test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'LANGUAGE': 'C',
  'LC_ALL': 'C.UTF-8',
  'MINOSCOPE_CLI': cli.full_path(),
  'PKG_CONFIG_PATH': meson.project_build_root() / 'meson-uninstalled',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 300}

support_dep = declare_dependency(
  link_with: static_library('support', 'support/support.c', dependencies: formats_dep),
  include_directories: 'support',
  dependencies: formats_dep,
)

tests = {
  'rules/test-rules': support_dep,
  'engine/test-movegen': support_dep,
  'engine/test-play': support_dep,
  'engine/test-runner': [libminoscope_dep, gio, threads],
  'engine/test-search': support_dep,
  'engine/test-tracker': support_dep,
  'formats/test-fumen': support_dep,
  'formats/test-position-text': support_dep,
  'cli/test-cli': support_dep,
}
foreach path, dependencies : tests
  name = path.split('/')[1]
  program = executable(name, path + '.c', dependencies: dependencies)
  test(name, program, suite: path.split('/')[0], depends: cli, kwargs: test_options)
endforeach

sanitizers = get_option('b_sanitize') == 'none' ? [] : ['-fsanitize=' + get_option('b_sanitize')]
test('test-example', find_program('engine/test-example.sh'),
  args: [files('../examples/best-move.c'), libminoscope, cc.cmd_array(), sanitizers],
  suite: 'engine',
  kwargs: test_options,
)
