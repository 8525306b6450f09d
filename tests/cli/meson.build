tests += {
  'cli/test-cli': support_dep,
  'cli/test-duels': support_dep,
  'cli/test-output': support_dep,
  'cli/test-solver-cases': support_dep,
}
# A sanitizer cannot start under a cap on memory.
if get_option('b_sanitize') == 'none'
  tests += {'cli/test-limits': support_dep}
endif
