/* The words and figures beside a game in play. None of them reaches over the board. */
#pragma once

#include "draw/playfield.h"

void mino_draw_figures (MinoPainter *painter, const MinoGrid *grid, const MinoPlayfield *playfield);
/* The name of the last clear, for a moment. */
void mino_draw_feat (MinoPainter *painter, const MinoGrid *grid, const MinoPlayfield *playfield);
