net_lib = static_library('net',
  'address.c', 'announcer.c', 'avahi.c', 'browser.c', 'channel.c', 'door.c', 'duel.c', 'link.c',
  'live.c', 'match.c', 'member-state.c', 'member.c', 'messages.c', 'mirror.c', 'referee.c', 'room.c',
  'secret.c', 'source.c', 'terms.c',
  dependencies: formats_dep,
)
net_dep = declare_dependency(link_with: net_lib, dependencies: formats_dep)
