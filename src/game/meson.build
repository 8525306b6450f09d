game_deps = [rules_dep, gio]
game_lib = static_library('game',
  'alea.c', 'game.c', 'garbage.c', 'lock.c', 'options.c', 'piece.c', 'recording.c', 'script.c',
  'seat.c', 'timeline.c',
  dependencies: game_deps,
)
game_dep = declare_dependency(link_with: game_lib, dependencies: game_deps)
