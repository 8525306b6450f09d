#include "net/match.h"

#include "base/date.h"

enum
{
  MOST_ROUND_FRAMES = 30 * 60 * MINO_FRAMES_A_SECOND
};

static void
clear_game (gpointer data)
{
  mino_recording_free (((MinoStudyGame *)data)->recording);
}

void
mino_match_init (MinoMatch *match)
{
  *match = (MinoMatch){ .number = -1,
                        .round = -1,
                        .round_winner = MINO_NO_SIDE,
                        .winner = MINO_NO_SIDE,
                        .games = g_array_new (FALSE, FALSE, sizeof (MinoStudyGame)) };
  g_array_set_clear_func (match->games, clear_game);
}

void
mino_match_clear (MinoMatch *match)
{
  for (int side = 0; side < 2; side++)
    mino_mirror_clear (&match->boards[side]);
  g_clear_pointer (&match->games, g_array_unref);
}

static MinoDuelReason
begin_match (MinoMatch *match, const cJSON *entry)
{
  const cJSON *list = mino_json_at (entry, "players");
  int number = match->number < G_MAXINT ? match->number + 1 : 0;
  MinoEntrant players[2];
  MinoDuelTerms terms;

  if (!mino_terms_read (entry, &terms) || !cJSON_IsArray (list))
    return MINO_DUEL_MALFORMED;
  for (int side = 0; side < 2; side++)
    if (!mino_entrant_read (cJSON_GetArrayItem (list, side), &players[side]))
      return MINO_DUEL_BAD_HANDLING;
  mino_match_clear (match);
  mino_match_init (match);
  match->number = number;
  match->terms = terms;
  match->date = mino_date_parse (mino_json_text (entry, "date"));
  memcpy (match->players, players, sizeof players);
  return MINO_DUEL_OK;
}

static MinoDuelReason
begin_round (MinoMatch *match, const cJSON *entry)
{
  MinoGameOptions options = mino_game_options_default ();
  MinoPosition start;
  int seed;

  if (!mino_match_is_under_way (match) || match->in_round)
    return MINO_DUEL_UNEXPECTED;
  if (match->round + 1 == MINO_MOST_ROUNDS)
    return MINO_DUEL_TOO_LONG;
  if (!mino_message_int (entry, "seed", 1, G_MAXINT, &seed))
    return MINO_DUEL_MALFORMED;
  mino_position_init (&start, match->terms.rules);
  mino_game_options_for_versus (&options, match->terms.rules);
  options.entry_delay = match->terms.entry_delay;
  options.line_clear_delay = match->terms.line_clear_delay;
  for (int side = 0; side < 2; side++)
    {
      options.handling = match->players[side].handling;
      mino_mirror_clear (&match->boards[side]);
      mino_mirror_init (&match->boards[side], &options, &start, seed);
    }
  match->round++;
  match->in_round = TRUE;
  match->round_winner = MINO_NO_SIDE;
  return MINO_DUEL_OK;
}

static void
end_round (MinoMatch *match, int winner)
{
  for (int side = 0; side < 2; side++)
    {
      MinoStudyGame game = { match->round, side, NULL,
                             mino_recording_copy (match->boards[side].seat.recording),
                             .result = winner == MINO_NO_SIDE ? MINO_RESULT_NONE
                                       : winner == side       ? MINO_RESULT_WON
                                                              : MINO_RESULT_LOST };

      g_array_append_val (match->games, game);
    }
  match->in_round = FALSE;
  match->round_winner = winner;
  if (winner != MINO_NO_SIDE && ++match->wins[winner] == match->terms.first_to)
    match->winner = winner;
}

/* A board that has topped out loses only once the other is known to have lasted longer, by the
 * boards' own clocks. So the delay between the players decides nothing. */
static void
judge_round (MinoMatch *match)
{
  const MinoGame *first = mino_match_game (match, 0), *second = mino_match_game (match, 1);
  gboolean first_fell = first->state != MINO_PLAYING, second_fell = second->state != MINO_PLAYING;
  MinoRoundResult result = mino_round_result (first, second);

  if (first_fell && second_fell ? TRUE
      : first_fell              ? second->frame > first->frame
      : second_fell             ? first->frame > second->frame
                                : MIN (first->frame, second->frame) >= MOST_ROUND_FRAMES)
    end_round (match, result == MINO_RESULT_NONE ? MINO_NO_SIDE : result == MINO_RESULT_LOST);
}

static MinoDuelReason
play (MinoMatch *match, const cJSON *entry)
{
  MinoPlay made;

  if (!mino_play_read (entry, &made))
    return MINO_DUEL_MALFORMED;
  if (!match->in_round || made.round != match->round)
    return MINO_DUEL_UNEXPECTED;

  MinoDuelReason fault =
      mino_mirror_play (&match->boards[made.side], &match->boards[!made.side], &made);

  if (!fault)
    judge_round (match);
  return fault;
}

void
mino_match_forfeit (MinoMatch *match, int side, MinoDuelReason reason)
{
  if (match->in_round)
    {
      mino_seat_end (&match->boards[side].seat, MINO_TOPPED_OUT);
      end_round (match, !side);
    }
  match->winner = !side;
  match->wins[!side] = match->terms.first_to;
  match->forfeit = reason;
}

static MinoDuelReason
forfeit (MinoMatch *match, const cJSON *entry)
{
  MinoDuelReason reason = mino_duel_reason_from_name (mino_json_text (entry, "reason"));
  int side;

  if (!reason || !mino_message_int (entry, "side", 0, 1, &side))
    return MINO_DUEL_MALFORMED;
  if (!mino_match_is_under_way (match))
    return MINO_DUEL_UNEXPECTED;
  mino_match_forfeit (match, side, reason);
  return MINO_DUEL_OK;
}

typedef MinoDuelReason EntryFunc (MinoMatch *match, const cJSON *entry);

static EntryFunc *
reader_of (const cJSON *entry)
{
  return mino_message_is (entry, "play")      ? play
         : mino_message_is (entry, "round")   ? begin_round
         : mino_message_is (entry, "match")   ? begin_match
         : mino_message_is (entry, "forfeit") ? forfeit
                                              : NULL;
}

gboolean
mino_is_log_entry (const cJSON *message)
{
  return reader_of (message) != NULL;
}

MinoDuelReason
mino_match_apply (MinoMatch *match, const cJSON *entry)
{
  EntryFunc *reader = reader_of (entry);

  return reader ? reader (match, entry) : MINO_DUEL_UNEXPECTED;
}

static void
add_game (MinoStudy *study, const MinoMatch *match, MinoStudyGame game)
{
  game.name = g_strdup (match->players[game.player].name);
  game.recording = mino_recording_copy (game.recording);
  mino_study_add_game (study, game);
}

MinoStudy *
mino_match_study (const MinoMatch *match)
{
  if (match->round < 0)
    return NULL;

  MinoStudy *study = mino_study_new (NULL);

  for (guint i = 0; i < match->games->len; i++)
    add_game (study, match, g_array_index (match->games, MinoStudyGame, i));
  for (int side = 0; match->in_round && side < 2; side++)
    add_game (study, match,
              (MinoStudyGame){ match->round, side, NULL, match->boards[side].seat.recording });
  study->provenance.date = match->date;
  return study;
}
