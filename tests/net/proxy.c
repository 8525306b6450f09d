#include "proxy.h"

#include "net/address.h"
#include "net/link.h"

typedef struct
{
  MinoLink *ends[2]; /* to the guest, and to the room */
  TestWire wires[2]; /* from each */
  gboolean doomed;
} Relay;

static void
relay_free (gpointer data)
{
  Relay *relay = data;

  for (int i = 0; i < 2; i++)
    {
      g_clear_pointer (&relay->ends[i], mino_link_free);
      test_wire_clear (&relay->wires[i]);
    }
  g_free (relay);
}

GSocket *
test_connect (int port)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string ("127.0.0.1", port);
  g_autoptr (GSocket) socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);

  return g_socket_connect (socket, address, NULL, NULL) ? g_steal_pointer (&socket) : NULL;
}

TestProxy *
test_proxy_new (int target_port, int delay_ms, int jitter_ms)
{
  TestProxy proxy = { .wire = { TEST_MS (delay_ms), TEST_MS (jitter_ms) },
                      mino_listen (NULL, 0, NULL),
                      target_port,
                      g_ptr_array_new_with_free_func (relay_free) };

  proxy.address = mino_address_text ("127.0.0.1", mino_listening_port (proxy.listener));
  return g_memdup2 (&proxy, sizeof proxy);
}

void
test_proxy_free (TestProxy *proxy)
{
  g_ptr_array_unref (proxy->relays);
  g_object_unref (proxy->listener);
  g_free (proxy->address);
  g_free (proxy);
}

static void
ignore (gpointer data)
{
}

static void
accept_one (TestProxy *proxy, gint64 now)
{
  g_autoptr (GSocket) guest = g_socket_accept (proxy->listener, NULL, NULL);
  g_autoptr (GSocket) room = guest ? test_connect (proxy->target) : NULL;

  if (!room)
    return;

  Relay relay = { { mino_link_new (guest, now, ignore, NULL),
                    mino_link_new (room, now, ignore, NULL) },
                  { proxy->wire, proxy->wire } };

  g_ptr_array_add (proxy->relays, g_memdup2 (&relay, sizeof relay));
}

/* FALSE once one end has closed, and the other has all that it said. */
static gboolean
pass_on (TestProxy *proxy, Relay *relay, gint64 now)
{
  gboolean open = TRUE;

  for (int i = 0; i < 2; i++)
    {
      MinoChannel *from = mino_link_channel (relay->ends[i]);
      MinoChannel *to = mino_link_channel (relay->ends[!i]);

      *(i == 0 ? &proxy->bytes_up : &proxy->bytes_down) += from->in->len;
      test_wire_carry (&relay->wires[i], from->in, to->out, now);
      mino_link_flush (relay->ends[!i], now);
      open &= !from->broken || relay->wires[i].parcels.head;
    }
  return open;
}

void
test_proxy_pump (TestProxy *proxy, gint64 now)
{
  g_main_context_iteration (NULL, FALSE);
  accept_one (proxy, now);
  for (guint i = proxy->relays->len; i-- > 0;)
    {
      Relay *relay = proxy->relays->pdata[i];

      relay->doomed |= proxy->link == TEST_LINK_SILENT;
      if (proxy->link == TEST_LINK_CUT || (!relay->doomed && !pass_on (proxy, relay, now)))
        g_ptr_array_remove_index (proxy->relays, i);
    }
}
