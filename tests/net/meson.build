table_dep = declare_dependency(
  link_with: static_library('net-support', 'proxy.c', 'table.c', dependencies: [support_dep, net_dep]),
  include_directories: '.',
  dependencies: [support_dep, net_dep],
)
tests += {
  'net/test-discovery': table_dep,
  'net/test-guards': table_dep,
  'net/test-matches': table_dep,
  'net/test-sockets': table_dep,
}
