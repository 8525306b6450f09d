#include "draw/margins.h"

#include "words/gauges.h"

#include <glib/gi18n.h>

/* In cells. */
#define WIDTH 3.0
#define FIGURE_PITCH 1.8
#define FEAT_TOP 10.9
#define FEAT_PITCH 0.8

enum
{
  FEAT_FRAMES = 80,
  FADE_FRAMES = 20,
  LEAST_LEGIBLE_CELL = 9,
  WIDEST_VALUE = 7 /* characters at the full size */
};

static void
draw_figure (MinoPainter *painter, const MinoGrid *grid, double x, int line, MinoReading reading)
{
  double y = mino_grid_y (grid, FIGURE_PITCH * line);
  double shrinking = MIN (WIDEST_VALUE / (double)g_utf8_strlen (reading.value, -1), 1);
  const MinoPalette *palette = painter->palette;

  mino_set_ink (painter, 0.62);
  mino_draw_text (painter, x, y - 0.3 * grid->cell,
                  (MinoTextStyle){ MAX (grid->cell * 0.4, 9), 0.5, TRUE, WIDTH * grid->cell },
                  reading.caption);
  mino_set_colour (painter,
                   reading.tone == 0  ? palette->ink
                   : reading.tone > 0 ? palette->good
                                      : palette->bad,
                   1);
  mino_draw_text (painter, x, y + 0.42 * grid->cell,
                  (MinoTextStyle){ grid->cell * 0.66 * shrinking, 0.5, TRUE }, reading.value);
}

/* Returns their number. */
static int
draw_gauges (MinoPainter *painter, const MinoGrid *grid, double x, const MinoGauge *gauges,
             const MinoGame *game)
{
  int line = 0;

  for (; line < MINO_MOST_GAUGES && gauges[line] != MINO_GAUGE_NONE; line++)
    {
      g_autofree char *value = mino_gauge_read (gauges[line], game);
      MinoReading reading = { mino_gauge_caption (gauges[line]) };

      g_strlcpy (reading.value, value, sizeof reading.value);
      draw_figure (painter, grid, x, line, reading);
    }
  return line;
}

void
mino_draw_figures (MinoPainter *painter, const MinoGrid *grid, const MinoPlayfield *playfield)
{
  if (grid->cell < LEAST_LEGIBLE_CELL)
    return;

  MinoGauges gauges = mino_gauges_for (&playfield->game->options);
  double right = mino_grid_x (grid, MINO_WIDTH + MINO_SIDE_MIDDLE);
  int line = draw_gauges (painter, grid, right, gauges.right, playfield->game);

  draw_gauges (painter, grid, mino_grid_x (grid, -MINO_SIDE_MIDDLE), gauges.left, playfield->game);
  for (int i = 0; i < MINO_MOST_READINGS; i++)
    if (playfield->readings[i].caption)
      draw_figure (painter, grid, right, line++, playfield->readings[i]);
}

static char *
name_of (const MinoLock *lock)
{
  static const char *const sizes[] = { N_ ("Single"), N_ ("Double"), N_ ("Triple"), N_ ("Quad") };
  MinoClear clear = lock->outcome.clear;

  /* Translators: these three stand in a narrow column, where a line has room for nine letters. */
  if (clear.perfect)
    return g_strdup (_ ("Perfect\nClear"));
  if (clear.spin == MINO_SPIN_NONE)
    return g_strdup (_ (sizes[clear.lines - 1]));
  return g_strdup_printf (
      clear.spin == MINO_SPIN_FULL ? _ ("%c-spin\n%s") : _ ("%c-spin\nmini\n%s"),
      mino_piece_letter (lock->placement.pose.piece), _ (sizes[clear.lines - 1]));
}

/* The chains have their counters just above it. */
void
mino_draw_feat (MinoPainter *painter, const MinoGrid *grid, const MinoPlayfield *playfield)
{
  const MinoLock *lock = &playfield->feat;
  const MinoOutcome *outcome = &lock->outcome;
  double age = playfield->game->frame - lock->frame;

  if (age >= FEAT_FRAMES || outcome->clear.lines == 0 ||
      (outcome->attack == 0 && !outcome->clear.spin))
    return;

  double alpha = playfield->animated ? MIN ((FEAT_FRAMES - age) / FADE_FRAMES, 1) : 1;
  double x = mino_grid_x (grid, -MINO_SIDE_MIDDLE), row = FEAT_TOP;
  g_autofree char *name = name_of (lock), *attack = g_strdup_printf ("+%d", outcome->attack);
  g_auto (GStrv) lines = g_strsplit (name, "\n", 0);
  MinoTextStyle style = { grid->cell * 0.6, 0.5, TRUE, WIDTH * grid->cell };

  mino_set_colour (painter,
                   outcome->clear.spin ? painter->palette->cells[lock->placement.pose.piece]
                                       : painter->palette->ink,
                   alpha);
  for (int i = 0; lines[i]; i++, row -= FEAT_PITCH)
    mino_draw_text (painter, x, mino_grid_y (grid, row), style, lines[i]);
  mino_set_colour (painter, painter->palette->bad, alpha);
  style.size = grid->cell * 0.85;
  if (outcome->attack > 0 && playfield->game->options.goal == MINO_GOAL_VERSUS)
    mino_draw_text (painter, x, mino_grid_y (grid, row - 0.1), style, attack);
}
