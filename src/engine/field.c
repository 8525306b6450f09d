#include "engine/field.h"

MinoField
mino_field_from_board (const MinoBoard *board)
{
  MinoField field = { 0 };

  for (int y = 0; y < MINO_HEIGHT; y++)
    for (int x = 0; x < MINO_WIDTH; x++)
      if (board->cells[y][x] != MINO_NONE)
        field.columns[x] |= MINO_FLOOR_ROW >> y;
  return field;
}

MinoColumn
mino_column_from_rows (MinoRows rows)
{
  MinoColumn column = 0;

  for (; rows; rows &= rows - 1)
    column |= MINO_FLOOR_ROW >> __builtin_ctzll (rows);
  return column;
}
