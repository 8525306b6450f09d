#include "draw/pace-graph.h"

#include "draw/chances.h"
#include "words/answers.h"

#include <math.h>

typedef struct
{
  double left, top, width, height;
  double seconds, most_pace;
} Plot;

static double
x_of (const Plot *plot, double seconds)
{
  return plot->left + plot->width * seconds / plot->seconds;
}

static double
y_of (const Plot *plot, double pace)
{
  return plot->top + plot->height * (1 - pace / plot->most_pace);
}

static void
draw_axes (MinoPainter *painter, const Plot *plot, double text_size)
{
  int step = ceil (plot->most_pace / 4);

  for (int pace = 0; pace <= plot->most_pace; pace += step)
    {
      g_autofree char *label = g_strdup_printf ("%d", pace);

      mino_set_ink (painter, 0.12);
      cairo_rectangle (painter->cr, plot->left, round (y_of (plot, pace)), plot->width, 1);
      cairo_fill (painter->cr);
      mino_set_ink (painter, 0.62);
      mino_draw_text (painter, plot->left - text_size / 2, y_of (plot, pace),
                      (MinoTextStyle){ text_size, 1 }, label);
    }
  for (int half = 0; half <= 2; half++)
    {
      g_autofree char *label = mino_describe_time (plot->seconds * half / 2, plot->seconds < 10);

      mino_draw_text (painter, x_of (plot, plot->seconds * half / 2), y_of (plot, 0) + text_size,
                      (MinoTextStyle){ text_size, half / 2.0 }, label);
    }
}

static void
draw_curve (MinoPainter *painter, const Plot *plot, const MinoScorecard *card, MinoColour colour)
{
  cairo_t *cr = painter->cr;

  for (int i = 0; i < MINO_PACE_POINTS; i++)
    cairo_line_to (cr, x_of (plot, card->seconds * i / (MINO_PACE_POINTS - 1)),
                   y_of (plot, card->pace[i]));
  mino_set_colour (painter, colour, 1);
  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);
  cairo_line_to (cr, x_of (plot, card->seconds), y_of (plot, 0));
  cairo_line_to (cr, plot->left, y_of (plot, 0));
  mino_set_colour (painter, colour, 0.12);
  cairo_fill (cr);
}

void
mino_draw_pace_graph (MinoPainter *painter, MinoChartArea area, MinoScorecard *const *cards,
                      int n_cards)
{
  double text_size = area.text_size * 0.8, left = 2 * text_size, top = text_size * 0.7;
  Plot plot = { left,
                top,
                area.width - left - 1,
                area.height - top - 1.8 * text_size,
                1.0 / MINO_FRAMES_A_SECOND,
                1 };

  for (int side = 0; side < n_cards; side++)
    for (int i = 0; i < MINO_PACE_POINTS; i++)
      {
        plot.seconds = fmax (plot.seconds, cards[side]->seconds);
        plot.most_pace = fmax (plot.most_pace, ceil (cards[side]->pace[i]));
      }
  draw_axes (painter, &plot, text_size);
  for (int side = n_cards - 1; side >= 0; side--)
    draw_curve (painter, &plot, cards[side], mino_side_colour (painter->palette, side));
  mino_set_colour (painter, painter->palette->bad, 1);
  for (guint i = 0; i < cards[0]->fault_times->len; i++)
    cairo_rectangle (painter->cr,
                     round (x_of (&plot, g_array_index (cards[0]->fault_times, double, i))) - 1,
                     y_of (&plot, 0) - 6, 2, 6);
  cairo_fill (painter->cr);
}
