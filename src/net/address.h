/* Where a room listens, and how that is told to a guest. */
#pragma once

#include <gio/gio.h>

/* The address and the port are as in MinoDuelSetup. The socket does not block. */
GSocket *mino_listen (const char *address, int port, GError **error);
int mino_listening_port (GSocket *socket);
/* Each HOST:PORT at which it can be reached: IPv4 first, and this machine alone last. */
GStrv mino_listening_addresses (GSocket *socket);
/* The IP address at the other end; empty if it has gone. */
char *mino_remote_host (GSocket *socket);

/* HOST:PORT, with an IPv6 address in brackets. */
char *mino_address_text (const char *host, int port);
/* From HOST or HOST:PORT as somebody typed it. Nothing is looked up yet. */
GSocketConnectable *mino_address_parse (const char *text, GError **error);
