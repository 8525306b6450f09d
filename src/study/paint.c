#include "study/paint.h"

#include <stdlib.h>
#include <string.h>

static void
colour_cells (const MinoShapeBrush *brush, MinoBoard *board, MinoPiece colour)
{
  for (int i = 0; i < MINO_PIECE_CELLS; i++)
    board->cells[brush->cells[i].y][brush->cells[i].x] = colour;
}

/* Whether the brush's cells are still on the board, and this one is near enough to join them. */
static bool
joins (const MinoShapeBrush *brush, const MinoBoard *board, MinoPoint cell)
{
  for (int i = 0; i < brush->count; i++)
    if (board->cells[brush->cells[i].y][brush->cells[i].x] != MINO_GREY ||
        abs (brush->cells[i].x - cell.x) + abs (brush->cells[i].y - cell.y) >= MINO_PIECE_CELLS)
      return false;
  return true;
}

void
mino_shape_brush_paint (MinoShapeBrush *brush, MinoBoard *board, MinoPoint cell)
{
  MinoPose pose;

  if (board->cells[cell.y][cell.x] != MINO_NONE)
    return;
  if (brush->count < MINO_PIECE_CELLS && !joins (brush, board, cell))
    brush->count = 0;
  board->cells[cell.y][cell.x] = MINO_GREY;
  if (brush->count < MINO_PIECE_CELLS)
    brush->cells[brush->count] = cell;
  brush->count++;

  if (brush->count == MINO_PIECE_CELLS && mino_pose_from_cells (brush->cells, &pose))
    colour_cells (brush, board, pose.piece);
  else if (brush->count == MINO_PIECE_CELLS + 1)
    colour_cells (brush, board, MINO_GREY);
}

void
mino_shape_brush_lift (MinoShapeBrush *brush)
{
  if (brush->count >= MINO_PIECE_CELLS)
    brush->count = 0;
}

void
mino_paint_row (MinoBoard *board, MinoPoint hole)
{
  for (int x = 0; x < MINO_WIDTH; x++)
    if (board->cells[hole.y][x] == MINO_NONE)
      board->cells[hole.y][x] = MINO_GREY;
  board->cells[hole.y][hole.x] = MINO_NONE;
}

void
mino_paint_shift (MinoBoard *board, int dx, int dy)
{
  MinoBoard shifted = { 0 };

  for (int y = 0; y < MINO_HEIGHT; y++)
    for (int x = 0; x < MINO_WIDTH; x++)
      if (mino_board_contains (x, y + dy))
        shifted.cells[y + dy][(x + dx + MINO_WIDTH) % MINO_WIDTH] = board->cells[y][x];
  *board = shifted;
}

void
mino_paint_mirror (MinoPosition *position)
{
  MinoPieceSet bag = 0;

  mino_board_mirror (&position->board);
  for (int y = 0; y < MINO_HEIGHT; y++)
    for (int x = 0; x < MINO_WIDTH; x++)
      position->board.cells[y][x] = mino_piece_mirrored (position->board.cells[y][x]);
  for (int i = 0; i < position->queue_length; i++)
    position->queue[i] = mino_piece_mirrored (position->queue[i]);
  for (MinoPiece piece = MINO_I; piece <= MINO_Z; piece++)
    if (position->bag & mino_piece_set (piece))
      bag |= mino_piece_set (mino_piece_mirrored (piece));
  position->bag = bag;
  position->active = mino_piece_mirrored (position->active);
  position->hold = mino_piece_mirrored (position->hold);

  if (position->moved)
    {
      MinoCells cells = mino_pose_cells (position->pose);

      for (int i = 0; i < MINO_PIECE_CELLS; i++)
        cells.at[i].x = MINO_WIDTH - 1 - cells.at[i].x;
      mino_pose_from_cells (cells.at, &position->pose);
    }
}

void
mino_paint_garbage (MinoBoard *board, bool messy, MinoRandom *random)
{
  const uint8_t *floor = board->cells[0];
  const uint8_t *gap =
      mino_board_garbage_rows (board) & 1 ? memchr (floor, MINO_NONE, MINO_WIDTH) : NULL;
  int hole = gap ? (int)(gap - floor) : mino_random_below (random, MINO_WIDTH);

  if (messy)
    hole = (hole + 1 + mino_random_below (random, MINO_WIDTH - 1)) % MINO_WIDTH;
  mino_board_push_garbage (board, hole);
}
