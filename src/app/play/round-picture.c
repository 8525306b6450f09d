#include "app/play/round-picture.h"

#include "app/play/duel-words.h"
#include "words/verdict.h"

#include <glib/gi18n.h>

/* Where two boards would each get less, the player's own takes most of the width. */
#define LEAST_EQUAL_WIDTH 250
#define OWN_SHARE 0.76
#define MOST_DOTS 7

static const MinoPlacement *
plan_of (const MinoRound *round, int side)
{
  if (!round->sides[side].thinker)
    return mino_coach_hint (round->coach);
  if (!round->setup.shows_plan || round->setup.seats[side].cpu.kind != MINO_ENGINE)
    return NULL;
  return mino_cpu_target (mino_thinker_cpu (round->sides[side].thinker),
                          &round->sides[side].seat.game);
}

static void
append_dots (GString *text, int filled, int count)
{
  for (int i = 0; i < count; i++)
    g_string_append (text, i < filled ? " ●" : " ○");
}

/* The opponent's title tells of the link. */
static void
add_link_news (GString *title, const MinoDuelState *state, int seat)
{
  g_autofree char *holdup = mino_duel_holdup (state, mino_duel_side_at (state, seat));

  if (holdup)
    g_string_assign (title, holdup);
  else if (seat == 1 && state->side != MINO_NO_SIDE)
    g_string_append_printf (title, _ (" · %d ms"), state->round_trip_ms);
  else if (seat == 0 && state->spectators > 0)
    g_string_append_printf (title, ngettext (" · %d watching", " · %d watching", state->spectators),
                            state->spectators);
}

char *
mino_board_title (const MinoRound *round, const int *wins, int side)
{
  const MinoSetup *setup = &round->setup;
  const MinoPlacement *hint = mino_coach_hint (round->coach);
  const MinoVerdict *fault = mino_coach_fault (round->coach);
  const MinoTutor *tutor = mino_coach_tutor (round->coach);
  const MinoThinker *thinker = round->sides[side].thinker;
  GString *title =
      g_string_new (setup->n_seats == 2 ? mino_seat_title (setup, side) : mino_setup_title (setup));

  if (setup->first_to > MOST_DOTS)
    g_string_append_printf (title, " %d/%d", wins[side], setup->first_to);
  else if (setup->first_to > 1)
    append_dots (title, wins[side], setup->first_to);
  if (round->duel)
    add_link_news (title, mino_duel_state (round->duel), side);
  if (tutor)
    append_dots (title, mino_tutor_level (tutor), MINO_SHAPE_LEARNT);
  if (thinker && !mino_thinker_is_ready (thinker))
    g_string_assign (title, _ ("Waiting for the bot to start…"));
  if (fault)
    /* Translators: the first is a grade, such as Mistake. */
    g_string_printf (title, _ ("%s, −%.1f lines. Backspace undoes it"),
                     mino_grade_title (fault->grade), fault->loss / (double)MINO_LINE);
  if (mino_coach_drill_state (round->coach) == MINO_DRILL_SPOILT)
    g_string_assign (title, _ ("Spoilt. Backspace takes it back, T starts again"));
  if (hint && hint->hold && !round->sides[side].seat.game.swapped)
    g_string_append (title, _ (" · Hint: hold"));
  return g_string_free (title, FALSE);
}

static MinoReading
reading_of (const char *caption, char *value, int tone)
{
  MinoReading reading = { caption, .tone = tone };

  g_strlcpy (reading.value, value, sizeof reading.value);
  g_free (value);
  return reading;
}

/* The keys of a game that is played alone, and the last split against the best's. */
static void
add_readings (MinoPlayfield *playfield, const MinoRound *round)
{
  int pieces = playfield->game->totals.pieces;
  int split = MIN (round->run.n_splits, round->best.n_splits) - 1;

  if (round->setup.n_seats == 1 && !round->setup.relaxed)
    {
      /* Translators: keys a piece, and finesse faults. These three have little room. */
      playfield->readings[0] = reading_of (
          _ ("KPP"), g_strdup_printf ("%.2f", pieces > 0 ? round->tally.keys / (double)pieces : 0),
          0);
      playfield->readings[1] =
          reading_of (_ ("Faults"), g_strdup_printf ("%d", round->tally.faults), 0);
    }
  if (split >= 0 && split == round->run.n_splits - 1)
    playfield->readings[2] =
        reading_of (_ ("To Best"),
                    mino_describe_gap (round->challenge.split,
                                       round->run.splits[split] - round->best.splits[split]),
                    mino_performance_lead (&round->run, &round->best, &round->challenge, split));
}

static MinoPlayfield
playfield_of (const MinoRound *round, int side, const char *title, gboolean animated)
{
  const MinoTutor *tutor = mino_coach_tutor (round->coach);
  MinoPlayfield playfield = {
    &round->sides[side].seat.game,
    title,
    round->sides[side].feat,
    plan_of (round, side),
    animated,
    .hidden = round->paused && !round->setup.relaxed && round->setup.mode != MINO_MODE_WATCH,
    .guide = tutor ? mino_tutor_guide (tutor) : NULL,
    .guide_level = tutor ? mino_tutor_fading (tutor) : 0,
    .warns = TRUE,
  };

  if (side == 0)
    add_readings (&playfield, round);
  return playfield;
}

int
mino_boards_width (int boards, int height)
{
  return boards * (height * 3 / 4);
}

MinoGrid
mino_draw_round (MinoPainter *painter, int width, int height, const MinoRound *round,
                 const int *wins, gboolean animated)
{
  MinoGrid first = { 0 };
  int n_seats = round->setup.n_seats;
  int all = MIN (width, mino_boards_width (n_seats, height));
  gboolean unequal = n_seats == 2 && all == width && width < 2 * LEAST_EQUAL_WIDTH &&
                     mino_seat_is_local (&round->setup, 0) &&
                     !mino_seat_is_local (&round->setup, 1);
  int each = unequal ? (int)(width * OWN_SHARE) : all / n_seats;

  for (int side = 0; side < n_seats; side++)
    {
      g_autofree char *title = mino_board_title (round, wins, side);
      MinoPlayfield playfield = playfield_of (round, side, title, animated);
      int left = (width - all) / 2 + side * each;
      MinoGrid grid = { 0 };

      cairo_save (painter->cr);
      cairo_translate (painter->cr, left, 0);
      if (unequal && side == 1)
        mino_draw_small_playfield (painter, width - each, first.floor, &playfield);
      else
        grid = mino_draw_playfield (painter, each, height, &playfield);
      if (grid.cell > 0 && mino_round_count (round) > 0 && !round->paused)
        mino_draw_banner (painter, &grid, (char[]){ '0' + mino_round_count (round), '\0' });
      cairo_restore (painter->cr);
      if (side == 0)
        {
          first = grid;
          first.left += left;
        }
    }
  return first;
}
