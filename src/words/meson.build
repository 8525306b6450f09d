words_deps = [library_dep]
words_lib = static_library('words',
  'answers.c', 'finding.c', 'gauges.c', 'habit.c', 'library.c', 'position.c', 'sighting.c', 'solver.c',
  'summary.c', 'verdict.c',
  dependencies: words_deps,
)
words_dep = declare_dependency(link_with: words_lib, dependencies: words_deps)
