#include "words/gauges.h"

#include "words/answers.h"
#include "words/position.h"

#include <glib/gi18n.h>

static const struct
{
  const char *caption, *title;
} NAMES[MINO_GAUGES] = {
  /* Translators: of each pair, the first has little room. */
  [MINO_GAUGE_TIME] = { N_ ("Time"), N_ ("Time") },
  [MINO_GAUGE_TIME_LEFT] = { N_ ("Time Left") },
  [MINO_GAUGE_PIECES] = { N_ ("Pieces"), N_ ("Pieces") },
  [MINO_GAUGE_PPS] = { N_ ("PPS"), N_ ("Pieces a second") },
  [MINO_GAUGE_LINES] = { N_ ("Lines"), N_ ("Lines") },
  [MINO_GAUGE_QUADS] = { N_ ("Quads"), N_ ("Quads") },
  [MINO_GAUGE_ATTACK] = { N_ ("Attack"), N_ ("Attack") },
  [MINO_GAUGE_APM] = { N_ ("APM"), N_ ("Attack a minute") },
  [MINO_GAUGE_APP] = { N_ ("APP"), N_ ("Attack a piece") },
  [MINO_GAUGE_VS] = { N_ ("VS"), N_ ("VS score") },
  [MINO_GAUGE_SCORE] = { N_ ("Score"), N_ ("Score") },
  [MINO_GAUGE_SCORE_A_PIECE] = { N_ ("Per Piece"), N_ ("Points a piece") },
  [MINO_GAUGE_LEVEL] = { N_ ("Level"), N_ ("Level") },
  [MINO_GAUGE_DUG] = { N_ ("Dug"), N_ ("Rows dug") },
  [MINO_GAUGE_PIECES_A_ROW] = { N_ ("Per Row"), N_ ("Pieces a row") },
  [MINO_GAUGE_ROWS_A_MINUTE] = { N_ ("Rows/min"), N_ ("Rows a minute") },
  [MINO_GAUGE_NEXT_ROW] = { N_ ("Next Row") },
  [MINO_GAUGE_COMBO] = { N_ ("Combo"), N_ ("Combo") },
};

MinoGauges
mino_gauges_for (const MinoGameOptions *options)
{
  static const MinoGauges by_goal[MINO_GOALS] = {
    [MINO_GOAL_VERSUS] = { { MINO_GAUGE_TIME, MINO_GAUGE_APP, MINO_GAUGE_APM, MINO_GAUGE_PPS },
                           { MINO_GAUGE_LINES, MINO_GAUGE_ATTACK, MINO_GAUGE_VS } },
    [MINO_GOAL_LINES] = { { MINO_GAUGE_TIME, MINO_GAUGE_QUADS, MINO_GAUGE_PIECES, MINO_GAUGE_PPS },
                          { MINO_GAUGE_LINES } },
    [MINO_GOAL_SCORE] = { { MINO_GAUGE_TIME, MINO_GAUGE_SCORE_A_PIECE, MINO_GAUGE_PIECES,
                            MINO_GAUGE_PPS },
                          { MINO_GAUGE_SCORE, MINO_GAUGE_LEVEL, MINO_GAUGE_LINES } },
    [MINO_GOAL_DIG] = { { MINO_GAUGE_TIME, MINO_GAUGE_PIECES_A_ROW, MINO_GAUGE_PIECES,
                          MINO_GAUGE_PPS },
                        { MINO_GAUGE_DUG, MINO_GAUGE_ROWS_A_MINUTE } },
    [MINO_GOAL_SURVIVAL] = { { MINO_GAUGE_TIME, MINO_GAUGE_PIECES_A_ROW, MINO_GAUGE_PIECES,
                               MINO_GAUGE_PPS },
                             { MINO_GAUGE_DUG, MINO_GAUGE_ROWS_A_MINUTE, MINO_GAUGE_NEXT_ROW } },
    [MINO_GOAL_COMBO] = { { MINO_GAUGE_TIME, MINO_GAUGE_APM, MINO_GAUGE_PPS },
                          { MINO_GAUGE_COMBO, MINO_GAUGE_ATTACK } },
    [MINO_GOAL_OPENER] = { { MINO_GAUGE_TIME, MINO_GAUGE_PPS },
                           { MINO_GAUGE_PIECES, MINO_GAUGE_ATTACK } },
    [MINO_GOAL_PERFECT] = { { MINO_GAUGE_TIME, MINO_GAUGE_PPS },
                            { MINO_GAUGE_PIECES, MINO_GAUGE_LINES } },
  };
  MinoGauges gauges = by_goal[options->goal];

  if (options->goal_frames > 0)
    gauges.left[0] = MINO_GAUGE_TIME_LEFT;
  return gauges;
}

const char *
mino_gauge_caption (MinoGauge gauge)
{
  return _ (NAMES[gauge].caption);
}

const char *
mino_gauge_title (MinoGauge gauge)
{
  return NAMES[gauge].title ? _ (NAMES[gauge].title) : NULL;
}

static char *
count_of (int count, int goal)
{
  return g_strdup_printf (goal > 0 ? "%d/%d" : "%d", goal > 0 ? MIN (count, goal) : count, goal);
}

static char *
ratio_of (double part, double whole, int decimals)
{
  return whole > 0 ? g_strdup_printf ("%.*f", decimals, part / whole) : g_strdup ("–");
}

char *
mino_gauge_read (MinoGauge gauge, const MinoGame *game)
{
  const MinoTotals *totals = &game->totals;
  const MinoGameOptions *options = &game->options;
  double elapsed = mino_game_seconds (game);
  /* In the first second a rate would leap about. */
  double seconds = game->state == MINO_PLAYING ? MAX (elapsed, 1) : elapsed;
  int interval = options->garbage.interval;

  switch (gauge)
    {
    case MINO_GAUGE_TIME:
      return mino_describe_time (elapsed, 1);
    case MINO_GAUGE_TIME_LEFT:
      return mino_describe_time (
          MAX (options->goal_frames / (double)MINO_FRAMES_A_SECOND - elapsed, 0), 1);
    case MINO_GAUGE_PIECES:
      return count_of (totals->pieces, 0);
    case MINO_GAUGE_PPS:
      return ratio_of (totals->pieces, seconds, 2);
    case MINO_GAUGE_LINES:
      return count_of (totals->lines, options->goal_lines);
    case MINO_GAUGE_QUADS:
      return count_of (totals->quads, 0);
    case MINO_GAUGE_ATTACK:
      return count_of (totals->attack, 0);
    case MINO_GAUGE_APM:
      return ratio_of (totals->attack * 60.0, seconds, 1);
    case MINO_GAUGE_APP:
      return ratio_of (totals->attack, MAX (totals->pieces, 1), 2);
    case MINO_GAUGE_VS:
      return ratio_of (100.0 * totals->attack + 100.0 * totals->garbage_cleared, seconds, 1);
    case MINO_GAUGE_SCORE:
      return count_of (totals->score, 0);
    case MINO_GAUGE_SCORE_A_PIECE:
      return ratio_of (totals->score, totals->pieces, 0);
    case MINO_GAUGE_LEVEL:
      return count_of (game->level, 0);
    case MINO_GAUGE_DUG:
      return count_of (totals->garbage_cleared, options->goal_garbage);
    case MINO_GAUGE_PIECES_A_ROW:
      return ratio_of (totals->pieces, totals->garbage_cleared, 2);
    case MINO_GAUGE_ROWS_A_MINUTE:
      return ratio_of (totals->garbage_cleared * 60.0, seconds, 1);
    case MINO_GAUGE_NEXT_ROW:
      return ratio_of (interval - game->frame % MAX (interval, 1),
                       interval > 0 ? MINO_FRAMES_A_SECOND : 0, 1);
    case MINO_GAUGE_COMBO:
      return count_of (mino_chain_count (totals->longest_combo), 0);
    default:
      g_return_val_if_reached (NULL);
    }
}
