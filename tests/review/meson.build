matches_dep = declare_dependency(
  link_with: static_library('matches', 'matches.c', dependencies: [support_dep, review_dep]),
  dependencies: [support_dep, review_dep],
)
tests += {
  'review/test-reasons': [support_dep, review_dep],
  'review/test-scorecard': [support_dep, review_dep],
  'review/test-summary': [support_dep, lab_dep, draw_dep],
  'review/test-verdicts': [support_dep, review_dep],
  'review/test-review': [support_dep, lab_dep, review_dep],
}
