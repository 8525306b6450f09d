#include "players/brain.h"

#include <stdlib.h>

MinoStackShape
mino_stack_shape (const MinoBoard *board)
{
  MinoStackShape shape = { .peak = mino_board_height (board) };

  for (int x = 0; x < MINO_WIDTH; x++)
    {
      int height = shape.peak;
      int holes = 0;

      while (height > 0 && board->cells[height - 1][x] == MINO_NONE)
        height--;
      for (int y = height - 1; y >= 0; y--)
        if (board->cells[y][x] == MINO_NONE && holes++ == 0)
          shape.buried += height - 1 - y;
      shape.heights[x] = height;
      shape.total_height += height;
      shape.holes += holes;
      shape.bumpiness += x > 0 ? abs (height - shape.heights[x - 1]) : 0;
    }
  return shape;
}
