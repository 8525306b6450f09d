#include "net/duel.h"

#include "net/address.h"
#include "net/link.h"
#include "net/member.h"
#include "net/room.h"
#include "net/secret.h"
#include "net/source.h"

#include <fcntl.h>
#include <glib/gi18n.h>

enum
{
  PLAYING_TICK_MS = 8,
  RESTING_TICK_MS = 50,
  CONNECT_SECONDS = 10,
  MOST_LINKS = 128 /* with those that are closing */
};

struct MinoDuel
{
  MinoDuelState state;
  MinoDuelTiming timing;
  void (*changed) (gpointer data);
  gpointer data;
  gint64 now;
  GSource *ticker, *notifier;
  guint tick_ms;
  MinoMember *member;
  GPtrArray *links;

  /* A host is a member of its own room, through a pair of channels. */
  MinoRoom *room;
  MinoChannel *member_end, *room_end;
  GSocket *listener;
  GSource *accepter;
  char *code;
  GStrv addresses;

  GCancellable *connecting;
  GSocketAddress *remote; /* that a guest reached, and so comes back to */
};

static void
wake (gpointer data)
{
  MinoDuel *duel = data;

  mino_duel_advance (duel, duel->timing.clock ());
}

static gboolean
tick_cb (gpointer duel)
{
  wake (duel);
  return G_SOURCE_CONTINUE;
}

static gboolean
notify_cb (gpointer data)
{
  MinoDuel *duel = data;

  g_clear_pointer (&duel->notifier, mino_source_free);
  duel->changed (duel->data);
  return G_SOURCE_REMOVE;
}

static void
update_state (MinoDuel *duel)
{
  MinoDuelState *state = &duel->state;
  char before[offsetof (MinoDuelState, frame)];

  memcpy (before, state, sizeof before);
  mino_member_describe (duel->member, duel->now, state);
  state->delivered =
      state->winner != MINO_NO_SIDE && (!duel->room || mino_room_has_delivered (duel->room));
  state->closed = duel->member->ended && duel->links->len == 0;
  if (memcmp (before, (const char *)state, sizeof before) != 0 && duel->changed && !duel->notifier)
    duel->notifier = mino_source_attach (g_idle_source_new (), notify_cb, duel);

  guint tick_ms = state->closed                  ? 0
                  : duel->member->match.in_round ? PLAYING_TICK_MS
                                                 : RESTING_TICK_MS;

  if (tick_ms == duel->tick_ms)
    return;
  duel->tick_ms = tick_ms;
  g_clear_pointer (&duel->ticker, mino_source_free);
  duel->ticker =
      tick_ms ? mino_source_attach (g_timeout_source_new (tick_ms), tick_cb, duel) : NULL;
}

static void
stop_listening (MinoDuel *duel)
{
  g_clear_pointer (&duel->accepter, mino_source_free);
  g_socket_close (duel->listener, NULL);
  g_clear_object (&duel->listener);
}

static void
step_room (MinoDuel *duel)
{
  mino_channel_exchange (duel->member_end, duel->room_end);
  mino_room_step (duel->room, duel->now);
  if (duel->listener && (duel->member->leaving || duel->member->ended))
    {
      stop_listening (duel);
      mino_room_close (duel->room, MINO_DUEL_CLOSED, duel->now);
      mino_room_step (duel->room, duel->now);
    }
  mino_channel_exchange (duel->member_end, duel->room_end);
  mino_member_step (duel->member, duel->now);
}

static void
attach_link (MinoDuel *duel, MinoLink *link)
{
  g_ptr_array_add (duel->links, link);
  mino_member_attach (duel->member, mino_link_channel (link), duel->now);
}

static void
redial (MinoDuel *duel)
{
  MinoLink *link = mino_link_dial (duel->remote, duel->now, wake, duel);

  if (link)
    attach_link (duel, link);
  else
    duel->member->tried_at = duel->now;
}

void
mino_duel_advance (MinoDuel *duel, gint64 now)
{
  /* After this process has slept, what waits in the sockets must not be taken for silence. */
  for (guint i = 0; now - duel->now > duel->timing.silence / 4 && i < duel->links->len; i++)
    mino_link_receive (duel->links->pdata[i]);
  /* The guests have given up by now, and it is not they who forfeit. */
  if (duel->room && now - duel->now > duel->timing.silence + duel->timing.grace &&
      mino_match_is_under_way (&duel->member->match))
    mino_member_end (duel->member, MINO_DUEL_LOST);
  duel->now = MAX (duel->now, now);
  mino_member_step (duel->member, duel->now);
  if (duel->room)
    step_room (duel);
  else if (mino_member_wants_channel (duel->member, duel->now))
    redial (duel);
  for (guint i = duel->links->len; i-- > 0;)
    if (!mino_link_flush (duel->links->pdata[i], duel->now))
      g_ptr_array_remove_index (duel->links, i);
  update_state (duel);
}

static MinoDuel *
duel_new (const MinoDuelSetup *setup)
{
  MinoDuel *duel = g_new0 (MinoDuel, 1);

  duel->timing = setup->timing ? *setup->timing : mino_duel_usual_timing;
  duel->changed = setup->changed;
  duel->data = setup->data;
  duel->now = duel->timing.clock ();
  duel->member = mino_member_new (setup, &duel->timing);
  duel->links = g_ptr_array_new_with_free_func ((GDestroyNotify)mino_link_free);
  return duel;
}

static gboolean
accept_cb (GSocket *listener, GIOCondition condition, gpointer data)
{
  MinoDuel *duel = data;
  g_autoptr (GSocket) socket = g_socket_accept (listener, NULL, NULL);

  if (!socket)
    return G_SOURCE_CONTINUE;
  for (guint i = 0; duel->links->len >= MOST_LINKS && i < duel->links->len; i++)
    if (mino_link_channel (duel->links->pdata[i])->ended)
      g_ptr_array_remove_index (duel->links, i);

  gint64 now = duel->timing.clock ();
  g_autofree char *origin = mino_remote_host (socket);
  MinoLink *link = mino_link_new (socket, now, wake, duel);

  g_ptr_array_add (duel->links, link);
  mino_room_admit (duel->room, mino_link_channel (link), origin, now);
  mino_link_receive (link);
  wake (duel);
  return G_SOURCE_CONTINUE;
}

static gboolean
check_code (const char *code, GError **error)
{
  if (code && mino_code_is_usable (code))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                       _ ("A room’s code has from 1 to 64 letters or digits"));
  return FALSE;
}

MinoDuel *
mino_duel_host (const MinoDuelSetup *setup, GError **error)
{
  g_autofree char *code = setup->code ? g_strdup (setup->code) : mino_code_new ();
  GSocket *listener =
      check_code (code, error) ? mino_listen (setup->address, setup->port, error) : NULL;
  MinoDuelSetup own = *setup;

  if (!listener)
    return NULL;
  own.code = code;

  MinoDuel *duel = duel_new (&own);

  duel->listener = listener;
  duel->accepter = mino_watch_socket (listener, G_IO_IN, accept_cb, duel);
  duel->state.code = duel->code = g_steal_pointer (&code);
  duel->state.port = mino_listening_port (listener);
  duel->addresses = mino_listening_addresses (listener);
  duel->state.addresses = (const char *const *)duel->addresses;
  duel->room = mino_room_new (&setup->terms, duel->code, &duel->timing);
  duel->member_end = mino_channel_new (duel->now);
  duel->room_end = mino_channel_new (duel->now);
  duel->member_end->local = duel->room_end->local = TRUE;
  mino_room_admit (duel->room, duel->room_end, "", duel->now);
  mino_member_attach (duel->member, duel->member_end, duel->now);
  wake (duel);
  return duel;
}

static void
connected_cb (GObject *client, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSocketConnection) connection =
      g_socket_client_connect_finish (G_SOCKET_CLIENT (client), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  MinoDuel *duel = data;
  /* A connection closes its socket as it goes, so the link gets one of its own. */
  g_autoptr (GSocket) socket =
      connection && (duel->remote = g_socket_connection_get_remote_address (connection, &error))
          ? g_socket_new_from_fd (
                fcntl (g_socket_get_fd (g_socket_connection_get_socket (connection)),
                       F_DUPFD_CLOEXEC, 0),
                &error)
          : NULL;

  duel->now = MAX (duel->now, duel->timing.clock ());
  if (socket)
    attach_link (duel, mino_link_new (socket, duel->now, wake, duel));
  else
    mino_member_fail (duel->member, g_error_new (MINO_DUEL_ERROR, MINO_DUEL_UNREACHABLE,
                                                 _ ("Cannot join: %s"), error->message));
  wake (duel);
}

MinoDuel *
mino_duel_join (const MinoDuelSetup *setup)
{
  MinoDuel *duel = duel_new (setup);
  GError *error = NULL;
  g_autoptr (GSocketConnectable) address = mino_address_parse (setup->address, &error);
  g_autoptr (GSocketClient) client =
      g_object_new (G_TYPE_SOCKET_CLIENT, "enable-proxy", FALSE, "timeout", CONNECT_SECONDS, NULL);

  duel->connecting = g_cancellable_new ();
  if (address && check_code (setup->code, &error))
    g_socket_client_connect_async (client, address, duel->connecting, connected_cb, duel);
  else
    mino_member_fail (duel->member, error);
  update_state (duel);
  return duel;
}

void
mino_duel_leave (MinoDuel *duel)
{
  g_cancellable_cancel (duel->connecting);
  wake (duel);
  mino_member_leave (duel->member, duel->now);
  wake (duel);
}

void
mino_duel_free (MinoDuel *duel)
{
  duel->member->live.hands = NULL;
  mino_duel_leave (duel);
  g_clear_pointer (&duel->ticker, mino_source_free);
  g_clear_pointer (&duel->notifier, mino_source_free);
  g_ptr_array_unref (duel->links);
  mino_member_free (duel->member);
  g_clear_pointer (&duel->room, mino_room_free);
  g_clear_pointer (&duel->member_end, mino_channel_unref);
  g_clear_pointer (&duel->room_end, mino_channel_unref);
  g_clear_object (&duel->connecting);
  g_clear_object (&duel->remote);
  g_strfreev (duel->addresses);
  g_free (duel->code);
  g_free (duel);
}

const MinoDuelState *
mino_duel_state (const MinoDuel *duel)
{
  return &duel->state;
}

void
mino_duel_press (MinoDuel *duel, MinoButton button, gboolean down, gint64 when)
{
  mino_duel_advance (duel, when);
  mino_live_press (&duel->member->live, button, down, when);
}

void
mino_duel_release_all (MinoDuel *duel, gint64 when)
{
  mino_duel_advance (duel, when);
  for (MinoButton button = 0; button < MINO_BUTTONS; button++)
    mino_live_press (&duel->member->live, button, FALSE, when);
}

void
mino_duel_ask_rematch (MinoDuel *duel)
{
  mino_member_ask_rematch (duel->member);
  wake (duel);
}

MinoStudy *
mino_duel_study (const MinoDuel *duel)
{
  return mino_match_study (&duel->member->match);
}
