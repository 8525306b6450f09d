#include "app/play/round-picture.h"

#include "words/verdict.h"

#include <glib/gi18n.h>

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

static char *
title_of (const MinoRound *round, const int *wins, int side)
{
  const MinoSetup *setup = &round->setup;
  const MinoPlacement *hint = mino_coach_hint (round->coach);
  const MinoVerdict *fault = mino_coach_fault (round->coach);
  const MinoTutor *tutor = mino_coach_tutor (round->coach);
  const MinoThinker *thinker = round->sides[side].thinker;
  GString *title =
      g_string_new (setup->n_seats == 2 ? mino_seat_title (setup, side) : mino_setup_title (setup));

  if (setup->first_to > 1)
    append_dots (title, wins[side], setup->first_to);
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

MinoGrid
mino_draw_round (MinoPainter *painter, int width, int height, const MinoRound *round,
                 const int *wins, gboolean animated)
{
  MinoGrid first = { 0 };
  int n_seats = round->setup.n_seats;
  int each = MIN (width / MAX (n_seats, 1), height * 4 / 5);

  for (int side = 0; side < n_seats; side++)
    {
      g_autofree char *title = title_of (round, wins, side);
      MinoPlayfield playfield = {
        &round->sides[side].seat.game, title,    round->sides[side].feat,
        plan_of (round, side),         animated, .hidden = round->paused && !round->setup.relaxed
      };
      int left = (width - n_seats * each) / 2 + side * each;
      const MinoTutor *tutor = mino_coach_tutor (round->coach);

      playfield.guide = tutor ? mino_tutor_guide (tutor) : NULL;
      playfield.guide_level = tutor ? mino_tutor_fading (tutor) : 0;
      cairo_save (painter->cr);
      cairo_translate (painter->cr, left, 0);

      MinoGrid grid = mino_draw_playfield (painter, each, height, &playfield);

      if (mino_round_count (round) > 0 && !round->paused)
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
