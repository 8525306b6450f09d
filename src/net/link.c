#include "net/link.h"

#include "net/source.h"

#include <gio/gnetworking.h>

enum
{
  /* For each turn of the main loop, so that no sender can hold it up. */
  READ_BYTES = 16 << 10,
  /* Closing with something unread resets the connection, which can lose the last words. So the
   * other end gets this long to close first. */
  LINGER = 2 * G_TIME_SPAN_SECOND
};

struct MinoLink
{
  GSocket *socket;
  MinoChannel *channel;
  MinoLinkFunc *wake;
  gpointer data;
  GSource *readable, *writable;
  gint64 closes_at; /* 0 until the channel ends */
  gboolean shut;
};

void
mino_link_receive (MinoLink *link)
{
  g_autoptr (GError) error = NULL;
  char bytes[READ_BYTES];
  gssize length = g_socket_receive (link->socket, bytes, sizeof bytes, NULL, &error);

  if (length > 0 && !link->channel->ended)
    g_string_append_len (link->channel->in, bytes, length);
  if (length <= 0 && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    link->channel->broken = TRUE;
}

static gboolean
ready_cb (GSocket *socket, GIOCondition condition, gpointer data)
{
  MinoLink *link = data;

  if (condition != G_IO_OUT)
    mino_link_receive (link);
  link->wake (link->data);
  return G_SOURCE_CONTINUE;
}

MinoLink *
mino_link_new (GSocket *socket, gint64 now, MinoLinkFunc *wake, gpointer data)
{
  MinoLink *link = g_new (MinoLink, 1);

  g_socket_set_blocking (socket, FALSE);
  g_socket_set_timeout (socket, 0);
  g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  *link = (MinoLink){ g_object_ref (socket), mino_channel_new (now), wake, data,
                      mino_watch_socket (socket, G_IO_IN, ready_cb, link) };
  return link;
}

MinoLink *
mino_link_dial (GSocketAddress *address, gint64 now, MinoLinkFunc *wake, gpointer data)
{
  g_autoptr (GSocket) socket = g_socket_new (g_socket_address_get_family (address),
                                             G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);
  g_autoptr (GError) error = NULL;

  if (!socket)
    return NULL;
  g_socket_set_blocking (socket, FALSE);
  if (!g_socket_connect (socket, address, NULL, &error) &&
      !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PENDING))
    return NULL;
  return mino_link_new (socket, now, wake, data);
}

void
mino_link_free (MinoLink *link)
{
  mino_link_receive (link);
  link->channel->broken = TRUE;
  g_clear_pointer (&link->readable, mino_source_free);
  g_clear_pointer (&link->writable, mino_source_free);
  g_socket_close (link->socket, NULL);
  g_object_unref (link->socket);
  mino_channel_unref (link->channel);
  g_free (link);
}

MinoChannel *
mino_link_channel (const MinoLink *link)
{
  return link->channel;
}

/* A failure is left for reading to find, since the reason for it may be waiting there. */
static void
send_some (MinoLink *link)
{
  g_autoptr (GError) error = NULL;
  GString *out = link->channel->out;
  gssize length = g_socket_send (link->socket, out->str, out->len, NULL, &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    g_string_erase (out, 0, length);
}

gboolean
mino_link_flush (MinoLink *link, gint64 now)
{
  const MinoChannel *channel = link->channel;

  if (channel->broken)
    return FALSE;
  if (channel->out->len > 0)
    send_some (link);
  if (channel->out->len == 0)
    g_clear_pointer (&link->writable, mino_source_free);
  else if (!link->writable)
    link->writable = mino_watch_socket (link->socket, G_IO_OUT, ready_cb, link);
  if (!channel->ended)
    return TRUE;
  if (link->closes_at == 0)
    link->closes_at = now + LINGER;
  if (channel->out->len == 0 && !link->shut)
    link->shut = g_socket_shutdown (link->socket, FALSE, TRUE, NULL);
  return now < link->closes_at;
}
