/* One go at a puzzle. */
#pragma once

#include "app/widgets/hand.h"
#include "draw/painter.h"
#include "library/puzzles.h"

typedef struct
{
  MinoPuzzle puzzle;
  MinoPosition position; /* after the moves that have been found */
  int found;
  MinoHand hand;
  gboolean was_wrong; /* the last drop */
  gboolean is_hinted; /* this piece */
  gboolean had_help;  /* a wrong drop, a hint or the solution, at any time */
  gboolean is_revealed;
} MinoSolving;

void mino_solving_begin (MinoSolving *solving, const MinoPuzzle *puzzle);
/* A wrong drop gives the piece back. */
void mino_solving_input (MinoSolving *solving, MinoInput input);
/* Puts the piece on the landing nearest to a point on the board, in a picture of that size. */
void mino_solving_point (MinoSolving *solving, int width, int height, double x, double y);
void mino_solving_hint (MinoSolving *solving);
void mino_solving_reveal (MinoSolving *solving);
void mino_solving_draw (MinoPainter *painter, int width, int height, const MinoSolving *solving);
/* What to do, or how it went. */
char *mino_solving_describe (const MinoSolving *solving);

static inline gboolean
mino_solving_is_over (const MinoSolving *solving)
{
  return solving->is_revealed || solving->found == solving->puzzle.solution.length;
}
