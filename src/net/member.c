#include "net/member.h"

#include <glib/gi18n.h>

enum
{
  PINGS_A_SILENCE = 5,
  RETRIES_A_SECOND = 4,
  MOST_HEAD_START = 250 * G_TIME_SPAN_MILLISECOND,
  MOST_TOKEN_BYTES = 64,
  MOST_QUEUED_BYTES = 128 << 10
};

MinoMember *
mino_member_new (const MinoDuelSetup *setup, const MinoDuelTiming *timing)
{
  MinoMember *member = g_new (MinoMember, 1);

  *member = (MinoMember){ timing,
                          g_utf8_make_valid (setup->code ? setup->code : "", -1),
                          .watches = setup->watches,
                          .entrant.handling = setup->handling,
                          .side = MINO_NO_SIDE,
                          .live = { .match = &member->match,
                                    .hands = setup->hands,
                                    .hands_data = setup->data,
                                    .halted = TRUE } };
  mino_name_set (member->entrant.name, setup->name);
  mino_match_init (&member->match);
  return member;
}

void
mino_member_free (MinoMember *member)
{
  g_clear_pointer (&member->channel, mino_channel_unref);
  mino_live_clear (&member->live);
  mino_match_clear (&member->match);
  g_clear_error (&member->error);
  g_free (member->code);
  g_free (member->token);
  g_free (member);
}

void
mino_member_fail (MinoMember *member, GError *error)
{
  if (member->leaving || member->ended)
    g_clear_error (&error);
  else
    member->error = error;
  if (member->leaving && member->side != MINO_NO_SIDE && mino_match_is_under_way (&member->match))
    mino_match_forfeit (&member->match, member->side, MINO_DUEL_LEFT);
  if (member->channel)
    member->channel->ended = TRUE;
  g_clear_pointer (&member->channel, mino_channel_unref);
  member->ended = TRUE;
  member->inside = FALSE;
}

void
mino_member_end (MinoMember *member, MinoDuelReason reason)
{
  mino_member_fail (member, g_error_new (MINO_DUEL_ERROR, reason,
                                         member->has_entered ? _ ("The duel has ended: %s")
                                                             : _ ("Cannot join: %s"),
                                         mino_duel_reason_text (reason)));
}

static void
end_for_version (MinoMember *member, int version)
{
  mino_member_fail (
      member,
      g_error_new (
          MINO_DUEL_ERROR, MINO_DUEL_OTHER_VERSION,
          _ ("Cannot join: the room has version %d of the duel protocol, and this program has version %d"),
          version, MINO_DUEL_VERSION));
}

gboolean
mino_member_wants_channel (const MinoMember *member, gint64 now)
{
  return member->has_entered && !member->ended && !member->channel &&
         now - member->tried_at >= G_USEC_PER_SEC / RETRIES_A_SECOND;
}

void
mino_member_attach (MinoMember *member, MinoChannel *channel, gint64 now)
{
  cJSON *hello = mino_message_new ("hello");

  member->channel = mino_channel_ref (channel);
  member->tried_at = now;
  cJSON_AddStringToObject (hello, "protocol", MINO_PROTOCOL_NAME);
  cJSON_AddNumberToObject (hello, "version", MINO_DUEL_VERSION);
  cJSON_AddStringToObject (hello, member->token ? "token" : "code",
                           member->token ? member->token : member->code);
  cJSON_AddNumberToObject (hello, "seen", member->seen);
  if (member->watches)
    cJSON_AddTrueToObject (hello, "watch");
  else if (!member->token)
    mino_entrant_write (&member->entrant, hello);
  mino_channel_send (channel, hello);
}

static void
lose_channel (MinoMember *member, gint64 now)
{
  member->channel->broken = TRUE;
  g_clear_pointer (&member->channel, mino_channel_unref);
  if (member->inside)
    member->lost_at = now;
  member->inside = FALSE;
  if (!member->has_entered || member->leaving)
    mino_member_end (member, MINO_DUEL_UNREACHABLE);
}

static int
stamp_of (gint64 time)
{
  return time / G_TIME_SPAN_MILLISECOND & G_MAXINT;
}

static void
ping (MinoMember *member, gint64 now)
{
  cJSON *message = mino_message_new ("ping");

  cJSON_AddNumberToObject (message, "stamp", stamp_of (now));
  cJSON_AddNumberToObject (message, "seen", member->seen);
  mino_message_add_span (message, "round-trip", member->round_trip);
  mino_channel_send (member->channel, message);
  member->pinged_at = now;
}

static void
send_rematch (MinoMember *member)
{
  cJSON *message = mino_message_new ("rematch");

  cJSON_AddNumberToObject (message, "seen", member->seen);
  mino_channel_send (member->channel, message);
}

static MinoDuelReason
hear_pong (MinoMember *member, const cJSON *pong, gint64 now)
{
  int stamp;

  if (!mino_message_int (pong, "stamp", 0, G_MAXINT, &stamp) ||
      !mino_message_span (pong, "round-trip", &member->other_round_trip))
    return MINO_DUEL_MALFORMED;

  gint64 sample = MIN ((stamp_of (now) - stamp) & G_MAXINT, MINO_MOST_WAIT_MS);

  member->round_trip += (sample * G_TIME_SPAN_MILLISECOND - member->round_trip) / 4;
  return MINO_DUEL_OK;
}

static MinoDuelReason
hear_welcome (MinoMember *member, const cJSON *message, gint64 now)
{
  const char *token = mino_json_text (message, "token");
  MinoDuelTerms terms;
  int side, seen;

  if (!mino_message_is (message, "welcome"))
    return MINO_DUEL_UNEXPECTED;
  if (!mino_terms_read (message, &terms) || !mino_message_int (message, "side", -1, 1, &side) ||
      !mino_message_int (message, "seen", 0, G_MAXINT / 2, &seen) ||
      member->watches != (side == MINO_NO_SIDE) || strlen (token) > MOST_TOKEN_BYTES ||
      (member->has_entered && (side != member->side || seen != member->seen)))
    return MINO_DUEL_MALFORMED;
  if (!member->has_entered)
    {
      member->token = member->watches ? NULL : g_strdup (token);
      member->side = member->live.side = side;
      member->terms = terms;
      member->seen = seen;
      member->round_trip = now - member->tried_at;
    }
  member->has_entered = member->inside = TRUE;
  member->progressed_at = now;
  /* The news that follow say when play goes on. */
  member->resumes_at = G_MAXINT64;
  member->live.unsent = member->live.plays.length;
  if (member->wants_rematch)
    send_rematch (member);
  return MINO_DUEL_OK;
}

/* When the room meant, given how long its word took to come. */
static gint64
time_after (const MinoMember *member, gint64 wait, gint64 now)
{
  return now + wait - MIN (member->round_trip / 2, MOST_HEAD_START);
}

static MinoDuelReason
hear_news (MinoMember *member, const cJSON *message, gint64 now)
{
  gint64 away, wait;

  for (int side = 0; side < 2; side++)
    {
      const cJSON *json = cJSON_GetArrayItem (mino_json_at (message, "places"), side);
      MinoPlaceNews *place = &member->places[side];

      if (!mino_message_span (json, "away", &away))
        return MINO_DUEL_MALFORMED;
      mino_name_set (place->name, mino_json_text (json, "name"));
      place->ready = cJSON_IsTrue (mino_json_at (json, "ready"));
      place->away_until = away > 0 ? now + away : 0;
    }
  if (!mino_message_int (message, "spectators", 0, MINO_MAX_COUNT, &member->spectators) ||
      !mino_message_span (message, "wait", &wait))
    return MINO_DUEL_MALFORMED;
  member->resumes_at = wait > 0 ? time_after (member, wait, now) : 0;
  return MINO_DUEL_OK;
}

static MinoDuelReason
hear_match (MinoMember *member, const cJSON *entry)
{
  MinoMatch *match = &member->match;
  int index;

  /* A spectator that is far behind is moved on to the next match. */
  if (!member->watches && match->number >= 0 && !member->wants_rematch)
    return MINO_DUEL_UNEXPECTED;
  if (!mino_message_int (entry, "index", member->seen, G_MAXINT / 2, &index))
    return MINO_DUEL_MALFORMED;

  MinoDuelReason fault = mino_match_apply (match, entry);

  member->seen = index;
  member->log_bytes = 0;
  member->wants_rematch = FALSE;
  if (!fault && !member->watches &&
      !mino_handling_equal (&match->players[member->side].handling, &member->entrant.handling))
    return MINO_DUEL_FORGED;
  return fault;
}

static MinoDuelReason
hear_round (MinoMember *member, const cJSON *entry, gint64 now)
{
  gint64 wait;
  MinoDuelReason fault = mino_message_span (entry, "wait", &wait)
                             ? mino_match_apply (&member->match, entry)
                             : MINO_DUEL_MALFORMED;

  member->round_starts = time_after (member, wait, now);
  if (!fault && !member->watches)
    mino_live_begin (&member->live, now);
  return fault;
}

static MinoDuelReason
hear_entry (MinoMember *member, const cJSON *entry, gint64 now)
{
  MinoMatch *match = &member->match;
  MinoPlay play;

  if (mino_message_is (entry, "play") && mino_play_read (entry, &play) &&
      play.side == member->side && !mino_live_confirm (&member->live, entry))
    return MINO_DUEL_FORGED;

  MinoDuelReason fault = mino_message_is (entry, "match")   ? hear_match (member, entry)
                         : mino_message_is (entry, "round") ? hear_round (member, entry, now)
                                                            : mino_match_apply (match, entry);

  member->seen++;
  member->progressed_at = now;
  if (!match->in_round)
    mino_live_forget_plays (&member->live);
  /* A host without a window waits to hear that the end has arrived. */
  if (match->winner != MINO_NO_SIDE && !member->leaving)
    ping (member, now);
  return member->log_bytes > 2 * (gsize)MINO_MOST_LOG_BYTES ? MINO_DUEL_TOO_LONG : fault;
}

static MinoDuelReason
hear (MinoMember *member, const cJSON *message, gint64 now)
{
  gboolean is_bye = mino_message_is (message, "bye");
  MinoDuelReason reason = mino_duel_reason_from_name (mino_json_text (message, "reason"));
  int version = MINO_DUEL_VERSION;

  if (member->inside && mino_is_log_entry (message))
    return hear_entry (member, message, now);
  if (mino_channel_floods (member->channel, now))
    return MINO_DUEL_FLOOD;
  if (!member->inside && mino_message_int (message, "version", 0, G_MAXINT, &version) &&
      version != MINO_DUEL_VERSION)
    end_for_version (member, version);
  else if (is_bye && reason == MINO_DUEL_BUSY && member->has_entered)
    lose_channel (member, now);
  else if (is_bye)
    mino_member_end (member, reason ? reason : MINO_DUEL_CLOSED);
  else
    return !member->inside                     ? hear_welcome (member, message, now)
           : mino_message_is (message, "pong") ? hear_pong (member, message, now)
           : mino_message_is (message, "room") ? hear_news (member, message, now)
                                               : MINO_DUEL_UNEXPECTED;
  return MINO_DUEL_OK;
}

static MinoDuelReason
listen_to_room (MinoMember *member, gint64 now)
{
  MinoDuelReason fault = MINO_DUEL_OK;

  while (member->channel && !fault)
    {
      gsize unread = member->channel->in->len;
      g_autoptr (cJSON) message = mino_channel_take (member->channel, now, &fault);

      if (!message)
        break;
      if (mino_is_log_entry (message))
        member->log_bytes += unread - member->channel->in->len;
      fault = hear (member, message, now);
    }
  return fault;
}

/* The room enforces tighter limits than these, unless it is the one that stalls. */
static MinoDuelReason
check_room (const MinoMember *member, gint64 now)
{
  gint64 allowed = MINO_GRACES_A_MATCH * member->timing->grace + member->timing->patience;

  if (member->channel->out->len > MOST_QUEUED_BYTES)
    return MINO_DUEL_NOT_READING;
  if (mino_match_is_under_way (&member->match) &&
      (now - member->progressed_at > 2 * allowed || member->live.waited > allowed))
    return MINO_DUEL_TOO_SLOW;
  return MINO_DUEL_OK;
}

static void
play_on (MinoMember *member, gint64 now)
{
  MinoLive *live = &member->live;
  gboolean paused = !member->inside || member->leaving || member->places[0].away_until ||
                    member->places[1].away_until;

  mino_live_advance (live, now,
                     paused ? G_MAXINT64 : MAX (member->round_starts, member->resumes_at));
  if (!member->inside || member->leaving)
    return;
  for (; live->unsent > 0; live->unsent--)
    mino_channel_send (
        member->channel,
        cJSON_Duplicate (g_queue_peek_nth (&live->plays, live->plays.length - live->unsent), TRUE));
  if (now - member->pinged_at >= member->timing->silence / PINGS_A_SILENCE)
    ping (member, now);
}

void
mino_member_step (MinoMember *member, gint64 now)
{
  const MinoDuelTiming *timing = member->timing;
  MinoDuelReason fault = listen_to_room (member, now);

  /* A code may have to wait for its turn behind others' wrong ones. */
  if (!fault && member->channel &&
      mino_channel_is_dead (member->channel, now,
                            member->has_entered ? timing->silence : 2 * timing->hello))
    lose_channel (member, now);
  if (!fault && member->inside)
    fault = check_room (member, now);
  if (fault && member->channel)
    mino_channel_end (member->channel, fault);
  if (fault)
    mino_member_end (member, fault);
  else if (!member->ended && member->has_entered &&
           (member->leaving ? now - member->lost_at > timing->silence
                            : !member->inside && now - member->lost_at > timing->grace))
    mino_member_end (member, MINO_DUEL_LOST);
  play_on (member, now);
}

void
mino_member_ask_rematch (MinoMember *member)
{
  if (member->watches || member->match.winner == MINO_NO_SIDE || member->wants_rematch)
    return;
  member->wants_rematch = TRUE;
  if (member->inside && !member->leaving)
    send_rematch (member);
}

void
mino_member_leave (MinoMember *member, gint64 now)
{
  if (member->leaving || member->ended)
    return;
  member->leaving = TRUE;
  member->lost_at = now;
  if (member->channel)
    mino_channel_send (member->channel, mino_message_new ("bye"));
  if (!member->inside)
    mino_member_end (member, MINO_DUEL_LEFT);
}
