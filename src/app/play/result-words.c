#include "app/play/result-words.h"

#include "app/input/bindings.h"

#include <glib/gi18n.h>

static const MinoGame *
first_game (const MinoRound *round)
{
  return &round->sides[0].seat.game;
}

/* A race that was not won has only got so far. */
static char *
solo_result (const MinoRound *round)
{
  const MinoChallenge *challenge = &round->challenge;
  MinoQuantity quantity = challenge->measure;

  if (challenge->is_race ? round->winner != 0 : !challenge->key)
    quantity = challenge->n_marks > 0 ? challenge->axis : MINO_QUANTITY_LINES;
  return mino_describe_quantity (quantity, mino_quantity_read (quantity, first_game (round)));
}

static char *
solo_headline (const MinoRound *round)
{
  if (round->challenge.is_race ? round->winner != 0 : !round->challenge.key)
    return g_strdup (_ ("Game Over"));
  if (!mino_setup_is_trainer (&round->setup))
    return solo_result (round);
  return g_strdup (round->setup.drill.kind == MINO_DRILL_PERFECT ? _ ("Perfect Clear")
                                                                 : _ ("Opener Built"));
}

char *
mino_round_summary (const MinoRound *round)
{
  const MinoSetup *setup = &round->setup;
  g_autofree char *result = solo_result (round);

  if (setup->n_seats == 1)
    return g_strdup_printf ("%s · %s", mino_setup_title (setup), result);
  if (round->winner < 0)
    return g_strdup_printf (_ ("%s against %s"), mino_seat_title (setup, 0),
                            mino_seat_title (setup, 1));
  return g_strdup_printf (round->winner == 0 ? _ ("%s won against %s") : _ ("%s lost to %s"),
                          mino_seat_title (setup, 0), mino_seat_title (setup, 1));
}

char *
mino_round_headline (const MinoRound *round, gboolean set_is_over)
{
  if (round->setup.n_seats == 1)
    return solo_headline (round);
  if (round->winner < 0)
    return g_strdup (_ ("A Draw"));
  if (round->setup.mode == MINO_MODE_VERSUS && round->winner == 0)
    return g_strdup (set_is_over ? _ ("You Win") : _ ("You Take the Round"));
  return g_strdup_printf (set_is_over ? _ ("%s Wins") : _ ("%s Takes the Round"),
                          mino_seat_title (&round->setup, round->winner));
}

char *
mino_restart_hint (GSettings *settings)
{
  MinoBindings bindings = mino_bindings_load (settings, 0);
  MinoControl key = mino_bindings_first_key (&bindings, MINO_ACTION_RESTART);
  g_autofree char *label = key ? mino_control_label (key) : NULL;

  return label ? g_strdup_printf (_ ("T repeats this queue, %s deals a new one"), label)
               : g_strdup (_ ("T repeats this queue"));
}

char *
mino_round_details (const MinoRound *round, const int *wins, GSettings *settings)
{
  g_autofree char *restart = mino_restart_hint (settings);

  if (mino_round_forfeit (round))
    return g_strdup_printf (_ ("The bot loses: %s"), mino_round_forfeit (round));
  if (round->setup.n_seats == 2)
    return g_strdup_printf (_ ("%d – %d, first to %d"), wins[0], wins[1], round->setup.first_to);
  if (mino_coach_tutor (round->coach) && round->winner == 0)
    return g_strconcat (mino_tutor_report (mino_coach_tutor (round->coach)), "\n", restart, NULL);
  if (round->setup.mode == MINO_MODE_DRILL)
    return g_steal_pointer (&restart);
  return round->setup.relaxed ? g_strdup (_ ("Backspace takes the last piece back")) : NULL;
}

char *
mino_round_against_best (const MinoRound *round, gboolean is_best)
{
  MinoQuantity measure = round->challenge.measure;
  double value = mino_round_performance (round).value, best = round->best.value;
  g_autofree char *before = mino_describe_quantity (measure, best);
  g_autofree char *gap = mino_describe_gap (measure, value - best);

  if (best <= 0)
    return is_best ? g_strdup (_ ("A new personal best")) : NULL;
  if (is_best)
    /* Translators: the difference, with its sign, and the best until now. */
    return g_strdup_printf (_ ("A new personal best: %s on %s"), gap, before);
  return value > 0 ? g_strdup_printf (_ ("Personal best %s (%s)"), before, gap)
                   : g_strdup_printf (_ ("Personal best %s"), before);
}
