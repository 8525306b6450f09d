rules_lib = static_library('rules',
  'attack.c', 'bag.c', 'board.c', 'kicks.c', 'motion.c', 'piece.c', 'position.c', 'ruleset.c',
  include_directories: src_include,
  dependencies: libm,
  gnu_symbol_visibility: 'hidden',
)
rules_dep = declare_dependency(link_with: rules_lib, include_directories: src_include, dependencies: libm)
