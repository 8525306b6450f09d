#define _DEFAULT_SOURCE /* for the flags of an interface */

#include "net/address.h"

#include "net/duel.h"

#include <gio/gnetworking.h>
#include <glib/gi18n.h>
#include <ifaddrs.h>

enum
{
  BACKLOG = 128
};

static GSocket *
listen_at (GInetAddress *host, int port, GError **error)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new (host, port);
  g_autoptr (GSocket) socket = g_socket_new (g_inet_address_get_family (host), G_SOCKET_TYPE_STREAM,
                                             G_SOCKET_PROTOCOL_TCP, error);

  if (!socket)
    return NULL;
  g_socket_set_blocking (socket, FALSE);
  g_socket_set_listen_backlog (socket, BACKLOG);
  if (g_inet_address_get_family (host) == G_SOCKET_FAMILY_IPV6)
    g_socket_set_option (socket, IPPROTO_IPV6, IPV6_V6ONLY, FALSE, NULL);
  return g_socket_bind (socket, address, TRUE, error) && g_socket_listen (socket, error)
             ? g_steal_pointer (&socket)
             : NULL;
}

/* An IPv6 socket takes both kinds, where the system has IPv6 at all. */
static GInetAddress *
any_host (void)
{
  g_autoptr (GSocket) trial =
      g_socket_new (G_SOCKET_FAMILY_IPV6, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);

  return g_inet_address_new_any (trial ? G_SOCKET_FAMILY_IPV6 : G_SOCKET_FAMILY_IPV4);
}

GSocket *
mino_listen (const char *address, int port, GError **error)
{
  g_autoptr (GInetAddress) host = !address || g_ascii_strcasecmp (address, "localhost") == 0
                                      ? g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4)
                                  : g_ascii_strcasecmp (address, MINO_ANY_ADDRESS) == 0
                                      ? any_host ()
                                      : g_inet_address_new_from_string (address);

  if (!host)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   _ ("“%s” is neither an IP address nor “any”"), address);
      return NULL;
    }

  GSocket *socket = port == MINO_USUAL_PORT ? listen_at (host, MINO_DUEL_PORT, NULL) : NULL;

  if (!socket && !(socket = listen_at (host, MAX (port, 0), error)))
    g_prefix_error (error, _ ("Cannot open a room: "));
  return socket;
}

int
mino_listening_port (GSocket *socket)
{
  g_autoptr (GSocketAddress) local = g_socket_get_local_address (socket, NULL);

  return g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (local));
}

char *
mino_address_text (const char *host, int port)
{
  return g_strdup_printf (strchr (host, ':') ? "[%s]:%d" : "%s:%d", host, port);
}

static GInetAddress *
host_of (GSocketAddress *address)
{
  return g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (address));
}

static void
add_address (GStrvBuilder *builder, GInetAddress *host, int port)
{
  g_autofree char *name = g_inet_address_to_string (host), *text = mino_address_text (name, port);

  g_strv_builder_add (builder, text);
}

static void
add_interfaces (GStrvBuilder *builder, const struct ifaddrs *each, GSocketFamily family, int port)
{
  for (; each; each = each->ifa_next)
    {
      if (!each->ifa_addr || each->ifa_addr->sa_family != family ||
          !(each->ifa_flags & IFF_RUNNING))
        continue;

      g_autoptr (GSocketAddress) address = g_socket_address_new_from_native (
          each->ifa_addr, family == G_SOCKET_FAMILY_IPV4 ? sizeof (struct sockaddr_in)
                                                         : sizeof (struct sockaddr_in6));

      /* A link-local IPv6 address means nothing without the guest's own name for the link. */
      if (!g_inet_address_get_is_loopback (host_of (address)) &&
          (family == G_SOCKET_FAMILY_IPV4 || !g_inet_address_get_is_link_local (host_of (address))))
        add_address (builder, host_of (address), port);
    }
}

GStrv
mino_listening_addresses (GSocket *socket)
{
  g_autoptr (GSocketAddress) local = g_socket_get_local_address (socket, NULL);
  g_autoptr (GInetAddress) loopback = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  gboolean anywhere = g_inet_address_get_is_any (host_of (local));
  int port = mino_listening_port (socket);
  struct ifaddrs *interfaces;

  if (anywhere && getifaddrs (&interfaces) == 0)
    {
      add_interfaces (builder, interfaces, G_SOCKET_FAMILY_IPV4, port);
      if (g_socket_get_family (socket) == G_SOCKET_FAMILY_IPV6)
        add_interfaces (builder, interfaces, G_SOCKET_FAMILY_IPV6, port);
      freeifaddrs (interfaces);
    }
  add_address (builder, anywhere ? loopback : host_of (local), port);
  return g_strv_builder_end (builder);
}

char *
mino_remote_host (GSocket *socket)
{
  g_autoptr (GSocketAddress) remote = g_socket_get_remote_address (socket, NULL);

  return remote ? g_inet_address_to_string (host_of (remote)) : g_strdup ("");
}

GSocketConnectable *
mino_address_parse (const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text ? text : "", -1);
  g_autofree char *plain = g_strstrip (g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC));
  g_autoptr (GSocketConnectable) parsed =
      strpbrk (plain, " /") ? NULL : g_network_address_parse (plain, MINO_DUEL_PORT, NULL);

  if (parsed && *g_network_address_get_hostname (G_NETWORK_ADDRESS (parsed)) &&
      g_network_address_get_port (G_NETWORK_ADDRESS (parsed)) != 0)
    return g_steal_pointer (&parsed);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
               _ ("“%s” is not an address such as 192.168.1.20:17474"), valid);
  return NULL;
}
