jstris_script_dep = declare_dependency(
  link_with: static_library('jstris-script', 'jstris-script.c', dependencies: support_dep),
  dependencies: [support_dep, review_dep],
)
tests += {
  'formats/test-study-file': support_dep,
  'formats/test-fixtures': [support_dep, review_dep],
  'formats/test-fumen': support_dep,
  'formats/test-import': support_dep,
  'formats/test-jstris': jstris_script_dep,
  'formats/test-jstris-moves': jstris_script_dep,
  'formats/test-position-text': support_dep,
  'formats/test-tetrio': support_dep,
}
