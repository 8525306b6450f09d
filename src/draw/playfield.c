#include "draw/playfield.h"

#include "draw/margins.h"

#include <math.h>

enum
{
  ROWS = 23,
  LOCK_FRAMES = 8,
  CLEAR_FRAMES = 16,
  DANGER_ROWS = 17,
  DANGER_PULSE_FRAMES = 50,
  FIRST_SPAWN_COLUMN = 3,
  LAST_SPAWN_COLUMN = 6
};

/* While a line clear is delayed, the rows above it have yet to come down. */
static void
hold_rows_up (const MinoGame *game, MinoBoard *board)
{
  if (game->state != MINO_PLAYING || mino_game_has_piece (game) ||
      game->delay <= game->options.entry_delay)
    return;
  for (int y = 0, from = 0; y < MINO_HEIGHT; y++)
    if (game->last_lock.rows >> y & 1)
      memset (board->cells[y], MINO_NONE, MINO_WIDTH);
    else
      memcpy (board->cells[y], game->position.board.cells[from++], MINO_WIDTH);
}

static void
draw_flashes (MinoPainter *painter, const MinoGrid *grid, const MinoGame *game)
{
  const MinoLock *lock = &game->last_lock;
  double age = game->frame - lock->frame;

  if (game->totals.pieces > 0 && !lock->rows && age < LOCK_FRAMES)
    {
      cairo_set_source_rgba (painter->cr, 1, 1, 1, 0.6 * (1 - age / LOCK_FRAMES));
      mino_tint_pose (painter, grid,
                      mino_pose_moved (lock->placement.pose, 0, lock->outcome.entering));
    }
  for (int y = 0; y < grid->rows && age < CLEAR_FRAMES; y++)
    if (lock->rows >> y & 1)
      {
        double left = 1 - age / CLEAR_FRAMES;

        mino_set_colour (painter,
                         lock->placement.spin ? painter->palette->cells[lock->placement.pose.piece]
                                              : painter->palette->ink,
                         0.7 * left);
        cairo_rectangle (painter->cr, grid->left, mino_grid_y (grid, y - (1 - left) / 2),
                         MINO_WIDTH * grid->cell, left * grid->cell);
        cairo_fill (painter->cr);
      }
}

gboolean
mino_game_in_danger (const MinoGame *game)
{
  int safe = DANGER_ROWS - 1 - mino_position_status (&game->position).pending;

  for (int y = MAX (safe, 0); y < MINO_HEIGHT; y++)
    for (int x = FIRST_SPAWN_COLUMN; x <= LAST_SPAWN_COLUMN; x++)
      if (game->position.board.cells[y][x] != MINO_NONE)
        return game->state == MINO_PLAYING;
  return safe < 0 && game->state == MINO_PLAYING;
}

/* Red walls, and a cross on each cell that the next piece needs free. */
static void
draw_danger (MinoPainter *painter, const MinoGrid *grid, const MinoPlayfield *playfield)
{
  const MinoGame *game = playfield->game;
  cairo_t *cr = painter->cr;
  MinoPosition next = mino_game_view (game);
  double rim = mino_grid_y (grid, MINO_VISIBLE_HEIGHT - 1), wall = MAX (round (grid->cell / 8), 3);
  double pulse = playfield->animated ? sin (2 * G_PI * game->frame / DANGER_PULSE_FRAMES) : 1;

  mino_set_colour (painter, painter->palette->bad, 0.8 + 0.2 * pulse);
  cairo_rectangle (cr, grid->left - wall, rim, wall, grid->floor - rim);
  cairo_rectangle (cr, mino_grid_x (grid, MINO_WIDTH) - 1, rim, wall, grid->floor - rim);
  cairo_rectangle (cr, grid->left - wall, grid->floor, MINO_WIDTH * grid->cell + 2 * wall - 1,
                   wall);
  cairo_fill (cr);
  next.active = next.queue_length > 0 ? next.queue[0] : MINO_NONE;
  next.moved = false;
  if (next.active == MINO_NONE)
    return;

  MinoCells cells = mino_pose_cells (mino_position_start (&next, false));

  for (const MinoPoint *at = cells.at; at < cells.at + MINO_PIECE_CELLS; at++)
    for (int slope = -1; slope <= 1; slope += 2)
      if (!mino_game_has_piece (game) || !mino_grid_covers (grid, game->falling.pose, *at))
        {
          cairo_move_to (cr, mino_grid_x (grid, at->x + 0.3),
                         mino_grid_y (grid, at->y - 0.5 - 0.2 * slope));
          cairo_line_to (cr, mino_grid_x (grid, at->x + 0.7),
                         mino_grid_y (grid, at->y - 0.5 + 0.2 * slope));
        }
  cairo_set_line_width (cr, MAX (grid->cell * 0.09, 1.5));
  cairo_stroke (cr);
}

/* A chequered line under a dig whose last row is on the board. */
static void
draw_floor (MinoPainter *painter, const MinoGrid *grid, const MinoGame *game)
{
  const MinoGarbageOptions *garbage = &game->options.garbage;
  double side = grid->cell / 4;

  if (game->options.goal != MINO_GOAL_DIG ||
      (garbage->refill_height > 0 &&
       (garbage->refill_supply == 0 || game->garbage.refilled < garbage->refill_supply)))
    return;
  mino_set_ink (painter, 0.8);
  for (int i = 0; i < 4 * MINO_WIDTH; i++)
    cairo_rectangle (painter->cr, round (grid->left + i * side),
                     grid->floor + i % 2 * ceil (side / 2), ceil (side), ceil (side / 2));
  cairo_fill (painter->cr);
}

/* First the pieces grow fainter. Then only the shape that they make together is left, and then
 * nothing. */
static void
draw_guide (MinoPainter *painter, MinoGrid grid, const MinoGuide *guide, int level)
{
  static const struct
  {
    double fill, outline;
  } strengths[MINO_SHAPE_LEARNT] = {
    { 0.24, 1 }, { 0.15, 0.6 }, { 0.07, 0.35 }, { 0.16 }, { 0.07 }
  };

  if (level >= MINO_SHAPE_LEARNT)
    return;
  for (int i = 0; i < guide->length; i++)
    {
      MinoPose pose = guide->pieces[i].pose;
      MinoColour colour = strengths[level].outline > 0 ? painter->palette->cells[pose.piece]
                                                       : painter->palette->ink;

      grid.skipped = guide->pieces[i].skipped;
      mino_set_colour (painter, colour, strengths[level].fill);
      mino_tint_pose (painter, &grid, pose);
      mino_set_colour (painter, colour, strengths[level].outline);
      mino_outline_pose (painter, &grid, pose, 0.06, 0.06);
    }
}

MinoGrid
mino_draw_playfield (MinoPainter *painter, double width, double height,
                     const MinoPlayfield *playfield)
{
  const MinoGame *game = playfield->game;
  MinoPosition view = mino_game_view (game);
  MinoGrid grid = mino_scene_grid (&view, ROWS + 1, width, height);
  MinoScene scene = { &view, .searched_preview = -1, .lit = -1 };

  /* The top row is the title's. */
  grid.rows = ROWS;
  hold_rows_up (game, &view.board);
  if (playfield->hidden)
    mino_position_init (&view, &game->position.rules);
  mino_draw_scene (painter, &grid, &scene);
  draw_floor (painter, &grid, game);
  if (playfield->guide && mino_game_has_piece (game) && !playfield->hidden)
    draw_guide (painter, grid, playfield->guide, playfield->guide_level);
  /* After the guide, which would hide the shadow. */
  if (!playfield->hidden && view.active != MINO_NONE)
    mino_draw_falling (painter, &grid, game->falling.pose,
                       playfield->shadowless
                           ? (MinoPose){ 0 }
                           : mino_drop_pose (&game->position.board, game->falling.pose));
  if (playfield->warns && !playfield->hidden && mino_game_in_danger (game))
    draw_danger (painter, &grid, playfield);
  if (playfield->plan && !playfield->hidden)
    {
      mino_set_colour (painter, painter->palette->candidates[0], 1);
      mino_outline_pose (painter, &grid, playfield->plan->pose, 0, 0.1);
    }
  if (playfield->animated && game->state == MINO_PLAYING && !playfield->hidden)
    draw_flashes (painter, &grid, game);
  if (game->state == MINO_PLAYING && !playfield->hidden)
    mino_draw_feat (painter, &grid, playfield);
  mino_draw_figures (painter, &grid, playfield);
  mino_set_ink (painter, 1);
  mino_draw_text (painter, width / 2, mino_grid_y (&grid, ROWS - 0.4),
                  (MinoTextStyle){ MAX (grid.cell * 0.62, 11), 0.5, TRUE, width },
                  playfield->title);
  return grid;
}

void
mino_draw_small_playfield (MinoPainter *painter, double width, double floor,
                           const MinoPlayfield *playfield)
{
  const MinoGame *game = playfield->game;
  double cell = MAX ((int)(width / (MINO_WIDTH + 1)), 2);
  MinoGrid grid = { cell / 2, floor, cell, ROWS };
  int incoming = MIN (mino_position_status (&game->position).pending, ROWS);
  double top = mino_grid_y (&grid, ROWS - 1);

  mino_set_colour (painter, painter->palette->well, 1);
  cairo_rectangle (painter->cr, grid.left, top, MINO_WIDTH * cell, floor - top);
  cairo_fill_preserve (painter->cr);
  mino_set_ink (painter, 0.3);
  cairo_set_line_width (painter->cr, 1);
  cairo_stroke (painter->cr);
  mino_set_ink (painter, 1);
  mino_draw_text (painter, grid.left + MINO_WIDTH * cell / 2, top - 12,
                  (MinoTextStyle){ 11, 0.5, TRUE, width }, playfield->title);
  if (playfield->hidden)
    return;
  mino_draw_stack (painter, &grid, &game->position.board, 1);
  if (mino_game_has_piece (game))
    mino_draw_pose (painter, &grid, game->falling.pose, 1);
  mino_set_colour (painter, painter->palette->bad, 1);
  cairo_rectangle (painter->cr, 0, floor - incoming * cell, cell / 2 - 1, incoming * cell);
  cairo_fill (painter->cr);
}

void
mino_draw_banner (MinoPainter *painter, const MinoGrid *grid, const char *text)
{
  mino_set_ink (painter, 0.85);
  mino_draw_text (painter, mino_grid_x (grid, MINO_WIDTH / 2.0), mino_grid_y (grid, 11),
                  (MinoTextStyle){ grid->cell * 3, 0.5, TRUE }, text);
}
