players_lib = static_library('players',
  'cpu.c', 'dropper.c', 'engine-brain.c', 'spec.c', 'stack-shape.c', 'take-b.c',
  dependencies: [engine_dep, game_dep],
)
players_dep = declare_dependency(link_with: players_lib, dependencies: [engine_dep, game_dep])
