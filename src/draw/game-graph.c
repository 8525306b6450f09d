#include "draw/game-graph.h"

#include "draw/chances.h"
#include "draw/review-marks.h"
#include "words/answers.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  MARGIN = 8,
  MARK_RADIUS = 7,
  LOWEST_SCORE = -40 * MINO_LINE,
  TALLEST_ATTACK = MINO_VISIBLE_HEIGHT, /* the scale of the stack */
  LEAST_TICK_GAP = 70
};

/* The curves' part. The legend and a lane for the marks are over it, and the times under it. */
static cairo_rectangle_t
plot_of (const MinoGameGraph *graph)
{
  double left = 2.4 * graph->text_size, top = 1.3 * graph->text_size + 2 * MARK_RADIUS + 2;

  return (cairo_rectangle_t){ left, top, graph->width - left - MARGIN,
                              graph->height - top - 1.4 * graph->text_size };
}

static double
x_of (const MinoGameGraph *graph, double frame)
{
  return plot_of (graph).x + plot_of (graph).width * frame / MAX (graph->frames, 1);
}

double
mino_game_graph_frame (const MinoGameGraph *graph, double x)
{
  return CLAMP ((x - plot_of (graph).x) / plot_of (graph).width, 0, 1) * graph->frames;
}

/* A move is shown where its piece enters, which is where the cursor stops for it. */
static double
x_of_move (const MinoGameGraph *graph, guint index)
{
  return x_of (graph, index > 0 ? graph->line->moves[index - 1].frame : 0);
}

/* `share` goes from 0 at the floor to 1 at the top. */
static double
y_of (const MinoGameGraph *graph, double share)
{
  return plot_of (graph).y + (1 - CLAMP (share, 0, 1)) * plot_of (graph).height;
}

/* A long game is drawn with about a point to the pixel. */
static guint
stride (const MinoGameGraph *graph)
{
  return 1 + graph->line->n_moves / graph->width;
}

static gint
costliest_first (gconstpointer a, gconstpointer b, gpointer line)
{
  return mino_review_verdict (line, *(const int *)b)->loss -
         mino_review_verdict (line, *(const int *)a)->loss;
}

static int
nearest_of (const MinoGameGraph *graph, const GArray *moves, double x, double reach)
{
  int nearest = -1;

  for (guint i = 0; i < moves->len; i++)
    if (fabs (x_of_move (graph, g_array_index (moves, int, i)) - x) <= reach)
      {
        nearest = g_array_index (moves, int, i);
        reach = fabs (x_of_move (graph, nearest) - x);
      }
  return nearest;
}

/* The mistakes that get a disc: where two would touch, the costlier one. */
static GArray *
list_marked (const MinoGameGraph *graph)
{
  g_autoptr (GArray) mistakes = g_array_new (FALSE, FALSE, sizeof (int));
  GArray *marked = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = -1; (i = mino_review_find_mistake (graph->line, i, 1)) >= 0;)
    g_array_append_val (mistakes, i);
  g_array_sort_with_data (mistakes, costliest_first, (gpointer)graph->line);
  for (guint i = 0; i < mistakes->len; i++)
    if (nearest_of (graph, marked, x_of_move (graph, g_array_index (mistakes, int, i)),
                    2 * MARK_RADIUS + 1) < 0)
      g_array_append_val (marked, g_array_index (mistakes, int, i));
  return marked;
}

int
mino_game_graph_pick (const MinoGameGraph *graph, double x)
{
  g_autoptr (GArray) marked = list_marked (graph);

  return nearest_of (graph, marked, x, MARK_RADIUS);
}

static void
draw_heights (MinoPainter *painter, const MinoGameGraph *graph)
{
  const MinoReviewLine *line = graph->line;

  cairo_move_to (painter->cr, x_of (graph, 0), y_of (graph, 0));
  for (guint i = 0; i <= line->n_moves; i += stride (graph))
    cairo_line_to (
        painter->cr, x_of_move (graph, i),
        y_of (graph, mino_board_height (&mino_review_node (line, i)->page.position.board) /
                         (double)MINO_VISIBLE_HEIGHT));
  cairo_line_to (painter->cr, x_of_move (graph, line->n_moves), y_of (graph, 0));
  mino_set_ink (painter, 0.1);
  cairo_fill (painter->cr);
}

static void
draw_attacks (MinoPainter *painter, const MinoGameGraph *graph)
{
  for (guint i = 0; i < graph->line->n_moves; i++)
    if (graph->line->moves[i].outcome.attack > 0)
      {
        double top = y_of (graph, graph->line->moves[i].outcome.attack / (double)TALLEST_ATTACK);

        cairo_rectangle (painter->cr, round (x_of_move (graph, i)) - 1, top, 2,
                         y_of (graph, 0) - top);
      }
  mino_set_colour (painter, painter->palette->cells[MINO_T], 0.9);
  cairo_fill (painter->cr);
}

static void
draw_evaluation (MinoPainter *painter, const MinoGameGraph *graph)
{
  const MinoReviewLine *line = graph->line;
  int32_t low = G_MAXINT32, high = LOWEST_SCORE;

  for (guint i = 0; i < line->n_moves; i++)
    if (mino_review_verdict (line, i)->grade != MINO_GRADE_NONE)
      {
        low = MIN (low, MAX (mino_review_verdict (line, i)->score, LOWEST_SCORE));
        high = MAX (high, mino_review_verdict (line, i)->score);
      }

  const double step = 10 * MINO_LINE;
  double base = floor (MIN (low, high) / step) * step;
  double span = MAX (ceil ((high - base) / step), 1) * step;
  char labels[3][16];

  for (int i = 0; i < 3; i++)
    g_snprintf (labels[i], sizeof labels[i], "%.0f", (base + i * span / 2) / MINO_LINE);
  if (low <= high)
    mino_draw_scale (painter, plot_of (graph), graph->text_size,
                     (const char *const[]){ labels[0], labels[1], labels[2] });
  for (guint i = 0; i < line->n_moves; i += stride (graph))
    {
      const MinoVerdict *verdict = mino_review_verdict (line, i);

      if (verdict->grade == MINO_GRADE_NONE)
        cairo_new_sub_path (painter->cr);
      else
        cairo_line_to (painter->cr, x_of_move (graph, i),
                       y_of (graph, (MAX (verdict->score, low) - base) / span));
    }
  mino_set_colour (painter, painter->palette->candidates[0], 1);
  cairo_set_line_width (painter->cr, 1.6);
  cairo_set_line_join (painter->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (painter->cr);
}

/* Every mistake has a tick on the plot's edge, and as many as fit have a disc. */
static void
draw_mistakes (MinoPainter *painter, const MinoGameGraph *graph)
{
  g_autoptr (GArray) marked = list_marked (graph);
  const MinoReviewLine *line = graph->line;

  for (int i = -1; (i = mino_review_find_mistake (line, i, 1)) >= 0;)
    {
      mino_set_colour (
          painter, mino_grade_colour (painter->palette, mino_review_verdict (line, i)->grade), 1);
      cairo_rectangle (painter->cr, round (x_of_move (graph, i)) - 1, y_of (graph, 1) - 2, 2, 6);
      cairo_fill (painter->cr);
    }
  for (guint i = 0; i < marked->len; i++)
    mino_draw_grade (painter, x_of_move (graph, g_array_index (marked, int, i)),
                     y_of (graph, 1) - MARK_RADIUS - 2, MARK_RADIUS,
                     mino_review_verdict (line, g_array_index (marked, int, i))->grade);
}

/* Seconds, or without a recording pieces, at round numbers. */
static void
draw_times (MinoPainter *painter, const MinoGameGraph *graph)
{
  int unit = graph->line->timeline ? MINO_FRAMES_A_SECOND : MINO_FRAMES_A_PAGE, step = 5;

  for (int i = 0; step * unit * plot_of (graph).width < LEAST_TICK_GAP * graph->frames &&
                  step * unit < graph->frames;
       i++)
    step *= i == 1 ? 3 : 2;
  mino_set_ink (painter, 0.65);
  for (int at = 0;
       at * unit <= graph->frames && x_of (graph, at * unit) < graph->width - graph->text_size;
       at += step)
    {
      g_autofree char *text =
          graph->line->timeline ? mino_describe_time (at, 0) : g_strdup_printf ("%d", at);

      mino_draw_text (painter, x_of (graph, at * unit), graph->height - 0.45 * graph->text_size,
                      (MinoTextStyle){ graph->text_size * 0.7, 0.5 }, text);
    }
}

/* A band over the book's moves, and a mark over each perfect clear that was missed. */
static void
draw_milestones (MinoPainter *painter, const MinoGameGraph *graph)
{
  const MinoReviewLine *line = graph->line;

  mino_set_colour (painter, mino_grade_colour (painter->palette, MINO_GRADE_BOOK), 0.9);
  cairo_rectangle (painter->cr, x_of (graph, 0), y_of (graph, 1),
                   x_of_move (graph, line->book.length) - x_of (graph, 0), 3);
  cairo_fill (painter->cr);
  mino_set_colour (painter, painter->palette->attention, 1);
  for (guint i = 0; i < line->n_moves; i++)
    /* Translators: a perfect clear. */
    if (mino_review_verdict (line, i)->reason == MINO_REASON_MISSES_PERFECT)
      mino_draw_text (painter, x_of_move (graph, i), y_of (graph, 1) + 1.5 * MARK_RADIUS,
                      (MinoTextStyle){ graph->text_size * 0.7, 0.5, TRUE }, _ ("PC"));
}

static void
draw_legend (MinoPainter *painter, const MinoGameGraph *graph)
{
  const struct
  {
    const char *title;
    MinoColour colour;
    double alpha;
  } keys[] = { { graph->chances ? _ ("Chance to win") : _ ("Evaluation, in lines"),
                 mino_side_colour (painter->palette, graph->side), 1 },
               { _ ("Stack height, up to 20"), painter->palette->ink, 0.2 },
               { _ ("Attack"), painter->palette->cells[MINO_T], 0.9 } };
  double size = graph->text_size * 0.8, x = x_of (graph, 0), needed = -1.4 * size;

  /* Drawn unseen, for its width. A narrow graph moves it to the edge, and then shrinks it. */
  mino_set_ink (painter, 0);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    needed +=
        size * 2.6 + mino_draw_text (painter, 0, -2 * size, (MinoTextStyle){ size }, keys[i].title);
  x = CLAMP (graph->width - needed, 0, x);
  size *= MIN (graph->width / needed, 1);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      mino_set_colour (painter, keys[i].colour, keys[i].alpha);
      mino_rounded_rectangle (painter->cr, x, size * 0.5, size * 0.8, size * 0.8, 2);
      cairo_fill (painter->cr);
      mino_set_ink (painter, 0.7);
      x += size * 2.6 + mino_draw_text (painter, x + size * 1.2, size * 0.9,
                                        (MinoTextStyle){ size }, keys[i].title);
    }
}

void
mino_draw_game_graph (MinoPainter *painter, const MinoGameGraph *graph)
{
  double top = y_of (graph, 1), cursor = round (x_of (graph, graph->cursor));

  if (graph->stretch_start >= 0)
    {
      double start = x_of (graph, graph->stretch_start);

      mino_set_colour (painter, painter->palette->candidates[0], 0.16);
      cairo_rectangle (painter->cr, MIN (start, cursor) - 2, top, fabs (cursor - start) + 4,
                       plot_of (graph).height);
      cairo_fill (painter->cr);
    }
  draw_heights (painter, graph);
  draw_attacks (painter, graph);
  mino_set_ink (painter, 0.8);
  cairo_rectangle (painter->cr, cursor - 1, top, 2, plot_of (graph).height);
  cairo_fill (painter->cr);
  if (graph->chances)
    mino_draw_chances (painter, plot_of (graph), graph->text_size, graph->side, graph->chances,
                       graph->frames);
  else
    draw_evaluation (painter, graph);
  draw_mistakes (painter, graph);
  draw_times (painter, graph);
  draw_milestones (painter, graph);
  draw_legend (painter, graph);
}
