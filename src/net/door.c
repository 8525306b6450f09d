#include "net/room-private.h"

#include "net/secret.h"

#include <glib/gi18n.h>

enum
{
  MOST_OUTSIDE = 32,
  MOST_SPECTATORS = 16,
  FREE_GUESSES = 8,
  GUESSES_A_SECOND = 4
};

static gboolean
is_outside (const MinoPeer *peer)
{
  return peer->stage == MINO_PEER_STRANGER || peer->stage == MINO_PEER_KNOCKING;
}

/* The oldest of the machine with the most, so that a crowd from one cannot keep others out. */
void
mino_door_make_way (MinoRoom *room, gint64 now)
{
  MinoPeer *chosen = NULL;
  int outside = 0, most = 0;

  for (guint i = 0; i < room->peers->len; i++)
    {
      MinoPeer *peer = room->peers->pdata[i];
      int alike = 0;

      for (guint j = i; is_outside (peer) && j < room->peers->len; j++)
        {
          const MinoPeer *other = room->peers->pdata[j];

          alike += is_outside (other) && g_str_equal (peer->origin, other->origin);
        }
      outside += is_outside (peer);
      chosen = alike > most ? peer : chosen;
      most = MAX (most, alike);
    }
  if (chosen && outside >= MOST_OUTSIDE)
    mino_room_dismiss (room, chosen, MINO_DUEL_BUSY, now);
}

static void
welcome (MinoRoom *room, MinoPeer *peer, int side, int seen, gint64 now)
{
  cJSON *message = mino_message_new ("welcome");

  peer->stage = MINO_PEER_INSIDE;
  peer->side = side;
  peer->sent = peer->seen = seen;
  peer->since = peer->channel->heard = now;
  room->news++;
  cJSON_AddNumberToObject (message, "version", MINO_DUEL_VERSION);
  cJSON_AddNumberToObject (message, "side", side);
  cJSON_AddNumberToObject (message, "seen", seen);
  if (side != MINO_NO_SIDE)
    {
      room->places[side].peer = peer;
      cJSON_AddStringToObject (message, "token", room->places[side].token);
    }
  mino_terms_write (&room->terms, message);
  mino_channel_send (peer->channel, message);
  mino_room_tell_news (room, peer, now);
}

static gboolean
read_seen (const MinoRoom *room, const cJSON *hello, int *seen)
{
  return mino_message_int (hello, "seen", 0, mino_referee_log_end (&room->referee), seen);
}

static MinoDuelReason
resume (MinoRoom *room, MinoPeer *peer, const cJSON *hello, gint64 now)
{
  for (int side = 0, seen; side < 2; side++)
    {
      MinoPlace *place = &room->places[side];

      if (!place->token || !mino_secret_matches (place->token, mino_json_text (hello, "token")))
        continue;
      if (!read_seen (room, hello, &seen))
        return MINO_DUEL_MALFORMED;
      /* The player may be the first to notice. */
      if (place->peer)
        mino_room_drop (room, place->peer, now);
      if (now >= place->kept_until)
        break;
      place->absence += now - place->last_heard + room->timing->countdown;
      if (room->referee.match.in_round)
        room->resumes_at = now + room->timing->countdown;
      welcome (room, peer, side, seen, now);
      return MINO_DUEL_OK;
    }
  return MINO_DUEL_LOST;
}

/* Replays and the library tell players apart by name. */
static void
make_name_distinct (char name[MINO_NAME_SIZE], const char *other)
{
  if (!*name)
    mino_name_set (name, _ ("Player"));
  for (int number = 2; g_str_equal (name, other); number++)
    {
      g_autofree char *stem =
          g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MINO_MOST_NAME_CHARS - 2));
      g_autofree char *numbered = g_strdup_printf ("%s %d", stem, number);

      mino_name_set (name, numbered);
    }
}

static MinoDuelReason
let_in (MinoRoom *room, MinoPeer *peer, gint64 now)
{
  int side = room->places[0].token != NULL, seen;
  MinoEntrant player;

  if (cJSON_IsTrue (mino_json_at (peer->hello, "watch")))
    {
      if (mino_room_count_spectators (room) >= MOST_SPECTATORS)
        return MINO_DUEL_FULL;
      if (!read_seen (room, peer->hello, &seen))
        return MINO_DUEL_MALFORMED;
      welcome (room, peer, MINO_NO_SIDE, seen, now);
      return MINO_DUEL_OK;
    }
  if (room->places[side].token)
    return MINO_DUEL_FULL;
  if (!mino_entrant_read (peer->hello, &player))
    return MINO_DUEL_BAD_HANDLING;
  make_name_distinct (player.name, room->places[!side].player.name);
  room->places[side] = (MinoPlace){ mino_token_new (), .player = player, .ready = TRUE };
  welcome (room, peer, side, mino_referee_log_end (&room->referee), now);
  return MINO_DUEL_OK;
}

MinoDuelReason
mino_door_hear (MinoRoom *room, MinoPeer *peer, const cJSON *message, gint64 now)
{
  int version;

  if (peer->stage != MINO_PEER_STRANGER || !mino_message_is (message, "hello"))
    return MINO_DUEL_UNEXPECTED;
  if (!g_str_equal (mino_json_text (message, "protocol"), MINO_PROTOCOL_NAME) ||
      !mino_message_int (message, "version", 0, G_MAXINT, &version))
    return MINO_DUEL_MALFORMED;
  if (version != MINO_DUEL_VERSION)
    return MINO_DUEL_OTHER_VERSION;
  if (mino_json_at (message, "token"))
    return resume (room, peer, message, now);
  peer->hello = cJSON_Duplicate (message, TRUE);
  peer->stage = MINO_PEER_KNOCKING;
  mino_door_step (room, now);
  return MINO_DUEL_OK;
}

/* After wrong codes every code waits, also the right one: a quick welcome would tell a guesser as
 * much as a slow refusal, and refusing it would let a guesser lock the door. */
void
mino_door_step (MinoRoom *room, gint64 now)
{
  const gint64 price = G_USEC_PER_SEC / GUESSES_A_SECOND;

  for (guint i = 0; i < room->peers->len; i++)
    {
      MinoPeer *peer = room->peers->pdata[i];
      MinoDuelReason refusal = MINO_DUEL_OK;

      if (peer->stage == MINO_PEER_STRANGER && now - peer->since > room->timing->hello)
        refusal = MINO_DUEL_NO_HELLO;
      if (peer->stage == MINO_PEER_KNOCKING &&
          room->guesses_paid_until < now + FREE_GUESSES * price)
        refusal = mino_secret_matches (room->code, mino_json_text (peer->hello, "code"))
                      ? let_in (room, peer, now)
                      : MINO_DUEL_WRONG_CODE;
      if (refusal == MINO_DUEL_WRONG_CODE)
        room->guesses_paid_until = MAX (room->guesses_paid_until, now) + price;
      if (refusal)
        mino_room_dismiss (room, peer, refusal, now);
    }
}
