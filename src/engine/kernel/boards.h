/* Boards side by side, one in each lane, and what any AI may want to measure on them. */
#pragma once

#include "engine/kernel/vector.h"

#define FOR_EACH_X() _Pragma ("GCC unroll 10") for (int x = 0; x < MINO_WIDTH; x++)

typedef struct
{
  Vector columns[MINO_WIDTH];
} Boards;

/* A batch of boards. A narrow piece writes zeros to the three columns past the wall. */
typedef struct
{
  _Alignas(Vector) Lane columns[MINO_WIDTH + MINO_PIECE_CELLS - 1][MINO_BATCH];
} Children;

/* Puts each move's piece on a copy of the field. */
INLINE void
make_children (Children *children, const MinoField *field, const MinoGeometry *geometry,
               const MinoMove *moves, int count)
{
  for (int x = 0; x < MINO_WIDTH + MINO_PIECE_CELLS - 1; x++)
    for (int i = 0; i < MINO_BATCH; i += LANES)
      store (children->columns[x] + i, splat (x < MINO_WIDTH ? narrow (field->columns[x]) : 0));
  for (int i = 0; i < count; i++)
    {
      const MinoColumn *piece = geometry->shapes[mino_move_rotation (moves[i])].columns;
      int x = mino_move_x (moves[i]);
      int shift = (64 - LANE_BITS + mino_move_y (moves[i])) & 63;

      for (int dx = 0; dx < MINO_PIECE_CELLS; dx++)
        children->columns[x + dx][i] |= piece[dx] >> shift;
    }
}

INLINE Vector
full_rows (const Boards *boards)
{
  Vector full = boards->columns[0];

  FOR_EACH_X ()
    full &= boards->columns[x];
  return full;
}

INLINE void
remove_rows (Boards *boards, Vector rows)
{
  for (; any (rows); rows &= rows - 1)
    {
      Vector above = (highest (rows) - 1) & ~is_zero (rows);
      Vector below = ~(above | highest (rows));

      FOR_EACH_X ()
        boards->columns[x] = (boards->columns[x] & below) | (boards->columns[x] & above) << 1;
    }
}

/* The next vector of children, after their line clears. Flags the moves that cleared. */
INLINE Boards
take_children (const Children *children, int first, MinoMove *moves, int count)
{
  Boards boards;

  FOR_EACH_X ()
    boards.columns[x] = load (children->columns[x] + first);

  Vector full = full_rows (&boards);

  if (any (full))
    {
      for (int i = 0; i < MINO_MIN (LANES, count - first); i++)
        moves[first + i] |= full[i] ? MINO_MOVE_CLEARS : 0;
      remove_rows (&boards, full);
    }
  return boards;
}

/* The tallest of the columns from `first` to `last`. */
INLINE Vector
stack_height (const Boards *boards, int first, int last)
{
  Vector used = { 0 };

  for (int x = first; x <= last; x++)
    used |= boards->columns[x];
  return count_bits (highest_and_below (used));
}

/* Empty cells with something over them. */
INLINE Vector
holes_in (Vector column)
{
  return highest_and_below (column) & ~column;
}

INLINE void
store_counts (int32_t *out, Vector counts)
{
  Scores scores = { 0 };

  add_weighted (&scores, counts, 1);
  store_scores (out, scores);
}
