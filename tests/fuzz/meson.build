fuzzing = get_option('fuzzing')
fuzz_deps = [support_dep, review_dep, table_dep]
fuzz_lib = static_library('fuzz', 'use.c',
  fuzzing ? ['libfuzzer.c', '../support/quark-table.c'] : 'corpus.c',
  dependencies: fuzz_deps,
)
foreach reader : ['bot', 'controls', 'duel', 'fumen', 'jstris', 'openers', 'params', 'pattern',
                  'position', 'study', 'tetrio']
  program = executable('fuzz-' + reader, 'fuzz-@0@.c'.format(reader),
    link_whole: fuzz_lib,
    link_args: fuzzing ? ['-fsanitize=fuzzer', '-Wl,--wrap=g_intern_string'] : [],
    dependencies: fuzz_deps,
  )
  if not fuzzing
    test('fuzz-' + reader, program, args: 'fuzz/corpus' / reader, suite: 'fuzz', kwargs: test_options)
  endif
endforeach
