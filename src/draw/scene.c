#include "draw/scene.h"
#include "words/position.h"

#include <glib/gi18n.h>
#include <math.h>

/* In cells. */
#define SIDE_WIDTH 2.7
#define PREVIEW_TOP 2.05
#define PREVIEW_PITCH 1.75

enum
{
  SHOWN_PREVIEW = 7,
  LEAST_ROWS = 23
};

MinoScene
mino_scene_new (const MinoPosition *position)
{
  return (MinoScene){ position, .searched_preview = -1,
                      .falling = mino_position_start (position, false) };
}

void
mino_scene_add_decision (MinoScene *scene, const MinoDecision *decision)
{
  scene->deduced = decision->deduced;
  for (int i = 0; i < MIN (decision->n_candidates, MINO_CANDIDATE_COLOURS); i++)
    scene->ghosts[i] = decision->candidates[i].steps[0].placement.pose;
}

void
mino_scene_add_move (MinoScene *scene, const MinoTransition *move, gboolean made)
{
  scene->next = move;
  scene->next_is_made = made;
  if (made)
    {
      scene->falling.piece = MINO_NONE;
      scene->holding = move->placement.hold && mino_position_start (scene->position, true).piece ==
                                                   move->placement.pose.piece;
    }
}

int
mino_scene_rows (const MinoPosition *position)
{
  int full = __builtin_popcountll (mino_board_full_rows (&position->board));
  int rows = MAX (mino_board_height (&position->board) + 3,
                  mino_position_start (position, false).y + 2 + full);

  return CLAMP (rows, LEAST_ROWS, MINO_HEIGHT);
}

MinoGrid
mino_scene_grid (const MinoPosition *position, int rows, double width, double height)
{
  double cell = MAX (floor (MIN (width / MINO_SCENE_WIDTH, height / MINO_SCENE_HEIGHT (rows))), 2);

  return (MinoGrid){ round ((width - MINO_WIDTH * cell) / 2), round ((height + rows * cell) / 2),
                     cell, rows, mino_board_full_rows (&position->board) };
}

gboolean
mino_scene_hold_contains (const MinoGrid *grid, double x, double y)
{
  return fabs (x - mino_grid_x (grid, -MINO_SIDE_MIDDLE)) < SIDE_WIDTH / 2 * grid->cell &&
         y > mino_grid_y (grid, grid->rows - 2) && y < mino_grid_y (grid, grid->rows - 4.2);
}

/* Holding for the first time takes a piece off the queue. */
static int
first_in_preview (const MinoScene *scene)
{
  return scene->holding && scene->position->hold == MINO_NONE;
}

static int
preview_length (const MinoScene *scene)
{
  return MIN (scene->position->queue_length - first_in_preview (scene), SHOWN_PREVIEW);
}

int
mino_scene_queue_at (const MinoGrid *grid, const MinoScene *scene, double x, double y)
{
  double down = (y - mino_grid_y (grid, grid->rows - 1)) / grid->cell;
  double slot = floor ((down - PREVIEW_TOP) / PREVIEW_PITCH + 0.5);

  return fabs (x - mino_grid_x (grid, MINO_WIDTH + MINO_SIDE_MIDDLE)) <
                     SIDE_WIDTH / 2 * grid->cell &&
                 slot >= 0 && slot < preview_length (scene)
             ? first_in_preview (scene) + (int)slot
             : -1;
}

static void
draw_well (MinoPainter *painter, const MinoGrid *grid)
{
  cairo_t *cr = painter->cr;
  double width = MINO_WIDTH * grid->cell;
  double top = mino_grid_y (grid, grid->rows - 1);
  double rim = mino_grid_y (grid, MINO_VISIBLE_HEIGHT - 1);

  mino_set_colour (painter, painter->palette->well, 0.45);
  cairo_rectangle (cr, grid->left, top, width, rim - top);
  cairo_fill (cr);
  mino_set_colour (painter, painter->palette->well, 1);
  cairo_rectangle (cr, grid->left, rim, width, grid->floor - rim);
  cairo_fill (cr);

  mino_set_ink (painter, 0.06);
  for (int x = 1; x < MINO_WIDTH; x++)
    cairo_rectangle (cr, mino_grid_x (grid, x) - 1, rim, 1, grid->floor - rim);
  cairo_fill (cr);
  for (int y = 0; y < MINO_VISIBLE_HEIGHT; y++)
    cairo_rectangle (cr, grid->left, mino_grid_y (grid, y) - 1, width, 1);
  cairo_fill (cr);

  mino_set_ink (painter, 0.3);
  cairo_rectangle (cr, grid->left - 2, rim, 2, grid->floor - rim);
  cairo_rectangle (cr, grid->left + width - 1, rim, 2, grid->floor - rim);
  cairo_rectangle (cr, grid->left - 2, grid->floor, width + 3, 2);
  cairo_fill (cr);
}

/* Places on a side: x is a column's middle, and `down` counts cells from the top. */
static void
draw_caption (MinoPainter *painter, const MinoGrid *grid, double x, double down, const char *text)
{
  mino_set_ink (painter, 0.62);
  mino_draw_text (painter, x, mino_grid_y (grid, grid->rows - 1 - down),
                  (MinoTextStyle){ MAX (grid->cell * 0.42, 9), 0.5, TRUE, 3.1 * grid->cell }, text);
}

static void
draw_tray (MinoPainter *painter, const MinoGrid *grid, double x, double down, double height)
{
  mino_rounded_rectangle (painter->cr, round (x - SIDE_WIDTH / 2 * grid->cell),
                          round (mino_grid_y (grid, grid->rows - 1 - down)),
                          round (SIDE_WIDTH * grid->cell), round (height * grid->cell),
                          grid->cell * 0.3);
}

static void
fill_tray (MinoPainter *painter, const MinoGrid *grid, double x, double down, double height)
{
  draw_tray (painter, grid, x, down, height);
  mino_set_ink (painter, 0.06);
  cairo_fill (painter->cr);
}

static void
draw_small_piece (MinoPainter *painter, const MinoGrid *grid, double x, double down,
                  MinoPiece piece, double alpha)
{
  if (piece != MINO_NONE)
    mino_draw_piece (painter, x, mino_grid_y (grid, grid->rows - 1 - down),
                     round (grid->cell * 0.56), piece, alpha);
}

static void
draw_counters (MinoPainter *painter, const MinoGrid *grid, const MinoPosition *position)
{
  const struct
  {
    const char *title;
    int value;
    MinoColour colour;
  } counters[] = {
    /* Translators: back-to-back. These three have little room. */
    { _ ("B2B"), mino_chain_count (position->b2b), painter->palette->attention },
    { _ ("Combo"), mino_chain_count (position->combo), painter->palette->good },
    { _ ("Incoming"), mino_position_status (position).pending, painter->palette->bad },
  };
  double x = mino_grid_x (grid, -MINO_SIDE_MIDDLE);
  double down = 4.2;

  for (guint i = 0; i < G_N_ELEMENTS (counters); i++)
    if (counters[i].value > 0)
      {
        g_autofree char *value = g_strdup_printf ("%d", counters[i].value);

        draw_caption (painter, grid, x, down, counters[i].title);
        mino_set_colour (painter, counters[i].colour, 1);
        mino_draw_text (painter, x, mino_grid_y (grid, grid->rows - 1.85 - down),
                        (MinoTextStyle){ grid->cell * 0.85, 0.5, TRUE, 3 * grid->cell }, value);
        down += 2.2;
      }
}

/* Each pending attack is a bar beside the board, as tall as the rows that it will add. */
static void
draw_meter (MinoPainter *painter, const MinoGrid *grid, const MinoPosition *position)
{
  mino_set_colour (painter, painter->palette->bad, 1);
  for (int i = 0, y = 0; i < position->n_incoming && y < MINO_VISIBLE_HEIGHT;
       y += position->incoming[i++])
    {
      int lines = MIN (position->incoming[i], MINO_VISIBLE_HEIGHT - y);

      mino_rounded_rectangle (painter->cr, mino_grid_x (grid, -0.4),
                              mino_grid_y (grid, y + lines - 1) + 2, grid->cell * 0.24,
                              lines * grid->cell - 2, 3);
    }
  cairo_fill (painter->cr);
}

static void
draw_hold (MinoPainter *painter, const MinoGrid *grid, const MinoScene *scene)
{
  const MinoPosition *position = scene->position;
  double x = mino_grid_x (grid, -MINO_SIDE_MIDDLE);

  draw_caption (painter, grid, x, 0.5, _ ("Hold"));
  fill_tray (painter, grid, x, 1, 2.1);
  draw_small_piece (painter, grid, x, 2.05, scene->holding ? position->active : position->hold,
                    position->can_hold ? 1 : 0.3);
  if (!position->rules.no_hold)
    return;
  mino_set_ink (painter, 0.35);
  cairo_set_line_width (painter->cr, MAX (grid->cell * 0.08, 1));
  cairo_move_to (painter->cr, x - grid->cell, mino_grid_y (grid, grid->rows - 3.8));
  cairo_line_to (painter->cr, x + grid->cell, mino_grid_y (grid, grid->rows - 2.3));
  cairo_stroke (painter->cr);
}

/* A line above each piece that begins a bag. */
static void
draw_bag_marks (MinoPainter *painter, const MinoGrid *grid, const MinoScene *scene)
{
  int first = first_in_preview (scene) + (scene->position->active != MINO_NONE);

  mino_set_ink (painter, 0.5);
  for (int i = 0; i <= preview_length (scene) && preview_length (scene) > 0; i++)
    if (mino_position_starts_bag (scene->position, first + i))
      cairo_rectangle (
          painter->cr, round (mino_grid_x (grid, MINO_WIDTH + MINO_SIDE_MIDDLE - 1.1)),
          round (mino_grid_y (grid, grid->rows - 1 - PREVIEW_TOP - (i - 0.5) * PREVIEW_PITCH)) - 1,
          round (2.2 * grid->cell), 2);
  cairo_fill (painter->cr);
}

static void
draw_queue (MinoPainter *painter, const MinoGrid *grid, const MinoScene *scene)
{
  const MinoPosition *position = scene->position;
  int first = first_in_preview (scene), shown = preview_length (scene);
  int hidden = position->queue_length - first - shown;
  double x = mino_grid_x (grid, MINO_WIDTH + MINO_SIDE_MIDDLE);
  double down = 1.35 + MAX (shown, 1) * PREVIEW_PITCH;

  draw_caption (painter, grid, x, 0.5, _ ("Next"));
  fill_tray (painter, grid, x, 1, down - 1);
  for (int i = 0; i < shown; i++)
    draw_small_piece (painter, grid, x, PREVIEW_TOP + i * PREVIEW_PITCH, position->queue[first + i],
                      scene->searched_preview >= 0 && first + i >= scene->searched_preview ? 0.35
                                                                                           : 1);
  draw_bag_marks (painter, grid, scene);
  if (hidden > 0)
    {
      g_autofree char *more = g_strdup_printf ("+%d", hidden);

      draw_caption (painter, grid, x, down + 0.5, more);
      down += 0.8;
    }
  if (scene->deduced != MINO_NONE)
    {
      draw_tray (painter, grid, x, down + 0.3, 1.9);
      mino_set_ink (painter, 0.45);
      cairo_set_line_width (painter->cr, 1);
      cairo_set_dash (painter->cr, (double[]){ 4 }, 1, 0);
      cairo_stroke (painter->cr);
      cairo_set_dash (painter->cr, NULL, 0, 0);
      draw_small_piece (painter, grid, x, down + 1.25, scene->deduced, 0.7);
      draw_caption (painter, grid, x, down + 2.7, _ ("Deduced"));
    }
}

static void
draw_marks (MinoPainter *painter, const MinoGrid *grid, const uint16_t *marks)
{
  for (int y = 0; y < grid->rows; y++)
    for (int x = 0; x < MINO_WIDTH; x++)
      if (marks[y] >> x & 1)
        {
          cairo_new_sub_path (painter->cr);
          cairo_arc (painter->cr, mino_grid_x (grid, x + 0.5), mino_grid_y (grid, y - 0.5),
                     grid->cell * 0.3, 0, 2 * G_PI);
        }
  mino_set_colour (painter, painter->palette->well, 1);
  cairo_set_line_width (painter->cr, grid->cell * 0.2);
  cairo_stroke_preserve (painter->cr);
  mino_set_colour (painter, painter->palette->attention, 1);
  cairo_set_line_width (painter->cr, grid->cell * 0.11);
  cairo_stroke (painter->cr);
}

static void
draw_rising_row (MinoPainter *painter, const MinoGrid *grid, const uint8_t *row)
{
  double top = grid->floor + 3;

  for (int x = 0; x < MINO_WIDTH; x++)
    {
      mino_set_ink (painter, 0.08);
      cairo_rectangle (painter->cr, mino_grid_x (grid, x), top, grid->cell - 1, grid->cell - 1);
      cairo_fill (painter->cr);
      if (row[x] != MINO_NONE)
        mino_draw_block (painter, mino_grid_x (grid, x), top, grid->cell, row[x], 0.7);
    }
}

static void
draw_next_move (MinoPainter *painter, MinoGrid grid, const MinoScene *scene)
{
  /* A fumen's piece counts the full rows. */
  grid.skipped = scene->next->after_full_rows ? grid.skipped : 0;
  mino_draw_pose (painter, &grid, scene->next->placement.pose, scene->next_is_made ? 1 : 0.55);
  mino_set_ink (painter, 0.9);
  if (scene->next_is_made)
    mino_outline_pose (painter, &grid, scene->next->placement.pose, 0, 0.06);
}

void
mino_draw_falling (MinoPainter *painter, const MinoGrid *grid, MinoPose falling, MinoPose shadow)
{
  mino_draw_pose (painter, grid, shadow, 0.3);
  /* A skin's faint cells alone are too dim. */
  if (shadow.piece != MINO_NONE && shadow.y != falling.y)
    {
      mino_set_colour (painter, painter->palette->cells[shadow.piece], 0.15);
      mino_tint_pose (painter, grid, shadow);
      mino_set_colour (painter, painter->palette->cells[shadow.piece], 1);
      mino_outline_pose (painter, grid, shadow, 0.04, 0.09);
    }
  mino_draw_pose (painter, grid, falling, 1);
}

static void
draw_overlays (MinoPainter *painter, const MinoGrid *grid, const MinoScene *scene)
{
  MinoColour colour = painter->palette->candidates[MAX (scene->lit, 0)];

  if (scene->line)
    {
      mino_draw_line (painter, grid, &scene->position->board, scene->line, scene->line_length,
                      colour);
      return;
    }
  if (scene->next)
    draw_next_move (painter, *grid, scene);
  mino_draw_falling (painter, grid, scene->falling, scene->shadow);
  if (scene->route)
    mino_draw_route (painter, grid, scene->route, colour);
  mino_draw_ghosts (painter, grid, scene->ghosts, scene->lit);
  if (scene->landings)
    mino_draw_landings (painter, grid, scene->landings, scene->n_landings);
}

void
mino_draw_scene (MinoPainter *painter, const MinoGrid *grid, const MinoScene *scene)
{
  cairo_save (painter->cr);
  draw_well (painter, grid);
  draw_hold (painter, grid, scene);
  draw_counters (painter, grid, scene->position);
  draw_meter (painter, grid, scene->position);
  draw_queue (painter, grid, scene);
  mino_draw_stack (painter, grid, &scene->position->board, scene->line ? 0.55 : 1);
  draw_overlays (painter, grid, scene);
  if (scene->marks)
    draw_marks (painter, grid, scene->marks);
  if (scene->rising_row)
    draw_rising_row (painter, grid, scene->rising_row);
  mino_draw_selection (painter, grid, scene->selected);
  if (scene->box[0])
    mino_draw_selecting_box (painter, grid, *scene->box[0], *scene->box[1]);
  if (scene->cursor)
    {
      mino_set_ink (painter, 1);
      cairo_set_line_width (painter->cr, 2);
      cairo_rectangle (painter->cr, mino_grid_x (grid, scene->cursor->x),
                       mino_grid_y (grid, scene->cursor->y), grid->cell - 1, grid->cell - 1);
      cairo_stroke (painter->cr);
    }
  cairo_restore (painter->cr);
}
