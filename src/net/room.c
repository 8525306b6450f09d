#include "net/room-private.h"

enum
{
  /* The log is shared, so a slow reader has no more than this of it queued. */
  FEED_BYTES = 32 << 10,
  MOST_QUEUED_BYTES = 128 << 10,
  NEWS_A_SECOND = 20
};

static void
peer_free (gpointer data)
{
  MinoPeer *peer = data;

  mino_channel_unref (peer->channel);
  cJSON_Delete (peer->hello);
  g_free (peer->origin);
  g_free (peer);
}

MinoRoom *
mino_room_new (const MinoDuelTerms *terms, const char *code, const MinoDuelTiming *timing)
{
  MinoRoom *room = g_new (MinoRoom, 1);

  *room = (MinoRoom){ timing, *terms, g_strdup (code),
                      .peers = g_ptr_array_new_with_free_func (peer_free) };
  mino_referee_init (&room->referee, timing);
  return room;
}

void
mino_room_free (MinoRoom *room)
{
  for (int side = 0; side < 2; side++)
    g_free (room->places[side].token);
  mino_referee_clear (&room->referee);
  g_ptr_array_unref (room->peers);
  g_free (room->code);
  g_free (room);
}

void
mino_room_admit (MinoRoom *room, MinoChannel *channel, const char *origin, gint64 now)
{
  MinoPeer *peer = g_new (MinoPeer, 1);

  *peer = (MinoPeer){ mino_channel_ref (channel), g_strdup (origin), .since = now,
                      .side = MINO_NO_SIDE };
  mino_door_make_way (room, now);
  g_ptr_array_add (room->peers, peer);
  if (room->closed)
    mino_room_dismiss (room, peer, MINO_DUEL_CLOSED, now);
}

static void
vacate (MinoRoom *room, int side, MinoDuelReason reason)
{
  if (!room->closed)
    mino_referee_forfeit (&room->referee, side, reason);
  g_free (room->places[side].token);
  room->places[side] = (MinoPlace){ 0 };
  room->news++;
}

void
mino_room_dismiss (MinoRoom *room, MinoPeer *peer, MinoDuelReason reason, gint64 now)
{
  gboolean inside = peer->stage == MINO_PEER_INSIDE;
  gboolean gets_log = inside && (peer->side != MINO_NO_SIDE || room->closed);

  if (peer->side != MINO_NO_SIDE)
    vacate (room, peer->side, reason);
  room->news += inside;
  peer->side = MINO_NO_SIDE;
  peer->stage = gets_log ? MINO_PEER_LEAVING : MINO_PEER_GONE;
  peer->farewell = reason;
  peer->since = now;
  if (!gets_log)
    mino_channel_end (peer->channel, reason);
}

void
mino_room_drop (MinoRoom *room, MinoPeer *peer, gint64 now)
{
  if (peer->side != MINO_NO_SIDE)
    {
      MinoPlace *place = &room->places[peer->side];
      gint64 grace = room->timing->grace;

      if (!mino_match_is_under_way (&room->referee.match))
        place->absence = 0;
      place->peer = NULL;
      place->last_heard = peer->channel->heard;
      place->kept_until = now + MIN (grace, MINO_GRACES_A_MATCH * grace - place->absence);
      mino_referee_excuse (&room->referee, peer->side, now - place->last_heard);
    }
  room->news += peer->stage == MINO_PEER_INSIDE;
  peer->stage = MINO_PEER_GONE;
  peer->channel->broken = TRUE;
}

void
mino_room_close (MinoRoom *room, MinoDuelReason reason, gint64 now)
{
  room->closed = TRUE;
  for (guint i = 0; i < room->peers->len; i++)
    {
      MinoPeer *peer = room->peers->pdata[i];

      if (peer->stage < MINO_PEER_LEAVING)
        mino_room_dismiss (room, peer, reason, now);
    }
}

static MinoDuelReason
hear_ping (MinoRoom *room, MinoPeer *peer, const cJSON *ping, gint64 now)
{
  const MinoPeer *other = peer->side == MINO_NO_SIDE ? NULL : room->places[!peer->side].peer;
  int stamp, seen;

  if (!mino_message_int (ping, "stamp", 0, G_MAXINT, &stamp) ||
      !mino_message_int (ping, "seen", peer->seen, peer->sent, &seen) ||
      !mino_message_span (ping, "round-trip", &peer->round_trip))
    return MINO_DUEL_MALFORMED;
  if (seen > peer->seen)
    peer->since = now;
  peer->seen = seen;

  cJSON *pong = mino_message_new ("pong");

  cJSON_AddNumberToObject (pong, "stamp", stamp);
  mino_message_add_span (pong, "round-trip", other ? other->round_trip : 0);
  mino_channel_send (peer->channel, pong);
  return MINO_DUEL_OK;
}

static MinoDuelReason
hear_player (MinoRoom *room, int side, const cJSON *message, gint64 now)
{
  MinoPlay play;
  int seen;

  if (mino_message_is (message, "play"))
    return !mino_play_read (message, &play) ? MINO_DUEL_MALFORMED
           : play.side != side              ? MINO_DUEL_BAD_INPUT
                                            : mino_referee_play (&room->referee, &play, now);
  if (!mino_message_is (message, "rematch"))
    return MINO_DUEL_UNEXPECTED;
  if (!mino_message_int (message, "seen", 0, G_MAXINT, &seen))
    return MINO_DUEL_MALFORMED;
  /* One that is repeated after a drop may come when the next match has begun. */
  room->places[side].ready |= seen == mino_referee_log_end (&room->referee) &&
                              !mino_match_is_under_way (&room->referee.match);
  room->news++;
  return MINO_DUEL_OK;
}

static MinoDuelReason
hear (MinoRoom *room, MinoPeer *peer, const cJSON *message, gint64 now)
{
  if (mino_channel_floods (peer->channel, now))
    return MINO_DUEL_FLOOD;
  if (mino_message_is (message, "bye"))
    return MINO_DUEL_LEFT;
  if (peer->stage != MINO_PEER_INSIDE)
    return mino_door_hear (room, peer, message, now);
  if (mino_message_is (message, "ping"))
    return hear_ping (room, peer, message, now);
  return peer->side == MINO_NO_SIDE ? MINO_DUEL_UNEXPECTED
                                    : hear_player (room, peer->side, message, now);
}

static void
listen_to (MinoRoom *room, MinoPeer *peer, gint64 now)
{
  MinoChannel *channel = peer->channel;
  MinoDuelReason fault = MINO_DUEL_OK;

  while (peer->stage < MINO_PEER_LEAVING && !fault)
    {
      g_autoptr (cJSON) message = mino_channel_take (channel, now, &fault);

      if (!message)
        break;
      fault = hear (room, peer, message, now);
    }
  if (peer->stage == MINO_PEER_INSIDE && peer->seen == peer->sent)
    peer->since = now;
  if (!fault && peer->stage == MINO_PEER_INSIDE &&
      (channel->out->len > MOST_QUEUED_BYTES || now - peer->since > 2 * room->timing->grace))
    fault = MINO_DUEL_NOT_READING;

  if (fault)
    mino_room_dismiss (room, peer, fault, now);
  else if (peer->stage == MINO_PEER_INSIDE
               ? mino_channel_is_dead (channel, now, room->timing->silence)
               : channel->broken && peer->stage != MINO_PEER_GONE)
    mino_room_drop (room, peer, now);
  if (peer->stage == MINO_PEER_LEAVING)
    g_string_truncate (channel->in, 0);
}

static gboolean
is_away (const MinoPlace *place)
{
  return place->token && !place->peer;
}

static void
begin_match (MinoRoom *room, gint64 now)
{
  MinoPlace *places = room->places;

  mino_referee_begin (&room->referee, &room->terms,
                      (MinoEntrant[]){ places[0].player, places[1].player }, now);
  for (int side = 0; side < 2; side++)
    places[side].absence = places[side].ready = 0;
  room->news++;
}

static void
run_match (MinoRoom *room, gint64 now)
{
  MinoPlace *places = room->places;

  for (int side = 0; side < 2; side++)
    if (is_away (&places[side]) && now >= places[side].kept_until)
      vacate (room, side, MINO_DUEL_LOST);
  if (places[0].ready && places[1].ready && places[0].peer && places[1].peer)
    begin_match (room, now);

  gboolean paused = is_away (&places[0]) || is_away (&places[1]) || now < room->resumes_at;
  int slow = mino_referee_keep_time (&room->referee, now, paused);

  if (slow != MINO_NO_SIDE && places[slow].peer)
    mino_room_dismiss (room, places[slow].peer, MINO_DUEL_TOO_SLOW, now);
  if (mino_referee_is_overrun (&room->referee))
    mino_room_close (room, MINO_DUEL_TOO_LONG, now);
}

int
mino_room_count_spectators (const MinoRoom *room)
{
  int count = 0;

  for (guint i = 0; i < room->peers->len; i++)
    {
      const MinoPeer *peer = room->peers->pdata[i];

      count +=
          peer->stage == MINO_PEER_INSIDE && peer->side == MINO_NO_SIDE && !peer->channel->local;
    }
  return count;
}

void
mino_room_tell_news (const MinoRoom *room, MinoPeer *peer, gint64 now)
{
  cJSON *message = mino_message_new ("room"), *list = cJSON_AddArrayToObject (message, "places");

  for (int side = 0; side < 2; side++)
    {
      const MinoPlace *place = &room->places[side];
      cJSON *json = cJSON_CreateObject ();

      cJSON_AddStringToObject (json, "name", place->player.name);
      cJSON_AddBoolToObject (json, "ready", place->ready);
      mino_message_add_span (json, "away", is_away (place) ? MAX (place->kept_until - now, 1) : 0);
      cJSON_AddItemToArray (list, json);
    }
  cJSON_AddNumberToObject (message, "spectators", mino_room_count_spectators (room));
  mino_message_add_span (message, "wait", room->resumes_at - now);
  mino_channel_send (peer->channel, message);
  peer->told = room->news;
}

static void
feed (MinoRoom *room, MinoPeer *peer, gint64 now)
{
  const MinoReferee *referee = &room->referee;
  int end = mino_referee_log_end (referee);
  GString *out = peer->channel->out;

  while (peer->sent < end && out->len < FEED_BYTES)
    {
      peer->sent = MAX (peer->sent, referee->first);
      g_string_append (out, referee->log->pdata[peer->sent++ - referee->first]);
    }
  if (peer->stage == MINO_PEER_INSIDE && peer->told < room->published && out->len < FEED_BYTES)
    mino_room_tell_news (room, peer, now);
  if (peer->stage == MINO_PEER_LEAVING &&
      (peer->sent == end || now - peer->since > room->timing->silence))
    {
      mino_channel_end (peer->channel, peer->farewell);
      peer->stage = MINO_PEER_GONE;
    }
}

void
mino_room_step (MinoRoom *room, gint64 now)
{
  for (guint i = 0; i < room->peers->len; i++)
    listen_to (room, room->peers->pdata[i], now);
  mino_door_step (room, now);
  if (!room->closed)
    run_match (room, now);
  /* Somebody who comes and goes without pause must not flood the others. */
  if (room->news != room->published && now - room->published_at >= G_USEC_PER_SEC / NEWS_A_SECOND)
    {
      room->published = room->news;
      room->published_at = now;
    }
  for (guint i = room->peers->len; i-- > 0;)
    {
      MinoPeer *peer = room->peers->pdata[i];

      if (peer->stage == MINO_PEER_INSIDE || peer->stage == MINO_PEER_LEAVING)
        feed (room, peer, now);
      if (peer->stage == MINO_PEER_GONE)
        g_ptr_array_remove_index (room->peers, i);
    }
}

gboolean
mino_room_has_delivered (const MinoRoom *room)
{
  for (int side = 0; side < 2; side++)
    {
      const MinoPlace *place = &room->places[side];

      if (place->token &&
          (!place->peer || place->peer->seen < mino_referee_log_end (&room->referee)))
        return FALSE;
    }
  return TRUE;
}

gboolean
mino_room_is_empty (const MinoRoom *room)
{
  return room->peers->len == 0;
}
