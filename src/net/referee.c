#include "net/referee.h"

#include "base/date.h"

enum
{
  /* A player starts early by its guess of the delay, and no two clocks run quite alike. */
  EARLY_FRAMES = 30,
  FAST_CLOCK_PARTS = 200
};

void
mino_referee_init (MinoReferee *referee, const MinoDuelTiming *timing)
{
  *referee = (MinoReferee){ timing, .log = g_ptr_array_new_with_free_func (g_free) };
  mino_match_init (&referee->match);
}

void
mino_referee_clear (MinoReferee *referee)
{
  mino_match_clear (&referee->match);
  g_ptr_array_unref (referee->log);
}

/* Takes the entry. It is applied as it will be read, from its text. */
static MinoDuelReason
record (MinoReferee *referee, cJSON *entry)
{
  g_autofree char *line = mino_json_to_text (entry, FALSE);
  g_autoptr (cJSON) read = mino_json_parse (line, NULL);
  MinoDuelReason fault = mino_match_apply (&referee->match, read);

  cJSON_Delete (entry);
  if (fault)
    return fault;
  referee->log_bytes += strlen (line);
  g_ptr_array_add (referee->log, g_steal_pointer (&line));
  return MINO_DUEL_OK;
}

static void
begin_round (MinoReferee *referee, gint64 now)
{
  cJSON *entry = mino_message_new ("round");

  cJSON_AddNumberToObject (entry, "seed", g_random_int_range (1, G_MAXINT32));
  mino_message_add_span (entry, "wait", referee->timing->countdown);
  record (referee, entry);
  referee->round_starts = now + referee->timing->countdown;
  referee->lag = referee->lost[0] = referee->lost[1] = 0;
}

void
mino_referee_begin (MinoReferee *referee, const MinoDuelTerms *terms, const MinoEntrant players[2],
                    gint64 now)
{
  g_autofree char *date = mino_date_to_text (g_get_real_time () / G_USEC_PER_SEC);
  cJSON *entry = mino_message_new ("match");

  referee->first = mino_referee_log_end (referee);
  referee->log_bytes = 0;
  g_ptr_array_set_size (referee->log, 0);
  cJSON_AddNumberToObject (entry, "index", referee->first);
  cJSON_AddStringToObject (entry, "date", date);
  mino_terms_write (terms, entry);

  cJSON *list = cJSON_AddArrayToObject (entry, "players");

  for (int side = 0; side < 2; side++)
    {
      cJSON *player = cJSON_CreateObject ();

      mino_entrant_write (&players[side], player);
      cJSON_AddItemToArray (list, player);
    }
  record (referee, entry);
  begin_round (referee, now);
}

MinoDuelReason
mino_referee_play (MinoReferee *referee, const MinoPlay *play, gint64 now)
{
  const MinoMatch *match = &referee->match;
  const MinoGame *game = mino_match_game (match, play->side);
  gint64 elapsed = now - referee->round_starts;

  if (play->round > match->round)
    return MINO_DUEL_UNEXPECTED;
  if (play->round < match->round || !match->in_round || play->from < game->frame ||
      game->state != MINO_PLAYING)
    return MINO_DUEL_OK;
  if (mino_time_of_frames (play->to - EARLY_FRAMES) > elapsed + elapsed / FAST_CLOCK_PARTS)
    return MINO_DUEL_TOO_FAST;
  referee->next_round = now + referee->timing->interval;
  return record (referee, mino_play_to_message (play));
}

void
mino_referee_forfeit (MinoReferee *referee, int side, MinoDuelReason reason)
{
  cJSON *entry = mino_message_new ("forfeit");

  cJSON_AddNumberToObject (entry, "side", side);
  cJSON_AddStringToObject (entry, "reason", mino_duel_reason_name (reason));
  record (referee, entry);
}

/* A board that waits for the other is the one in front, so lost time is the hindmost's doing. */
int
mino_referee_keep_time (MinoReferee *referee, gint64 now, gboolean paused)
{
  const MinoMatch *match = &referee->match;

  if (mino_match_is_under_way (match) && !match->in_round && !paused && now >= referee->next_round)
    begin_round (referee, now);
  if (!match->in_round)
    return MINO_NO_SIDE;

  int side = mino_match_hindmost (match);

  if (mino_match_game (match, side)->state != MINO_PLAYING)
    side = !side;

  gint64 lag =
      now - referee->round_starts - mino_time_of_frames (mino_match_game (match, side)->frame);

  if (lag > referee->lag && !paused)
    referee->lost[side] += lag - referee->lag;
  referee->lag = MAX (referee->lag, lag);
  return referee->lost[side] > referee->timing->patience ? side : MINO_NO_SIDE;
}

void
mino_referee_excuse (MinoReferee *referee, int side, gint64 span)
{
  referee->lost[side] = MAX (referee->lost[side] - span, 0);
}

gboolean
mino_referee_is_overrun (const MinoReferee *referee)
{
  return mino_match_is_under_way (&referee->match) &&
         (referee->log_bytes > MINO_MOST_LOG_BYTES || referee->match.round + 1 == MINO_MOST_ROUNDS);
}
