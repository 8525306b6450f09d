/* A round's boards, with their titles, as they stand. */
#pragma once

#include "app/play/round.h"

/* Returns where the first board's cells are. */
MinoGrid mino_draw_round (MinoPainter *painter, int width, int height, const MinoRound *round,
                          const int *wins, gboolean animated);
/* The most that so many use at that height. */
int mino_boards_width (int boards, int height);
/* The line over a board: whose it is, or what the coach has to say. */
char *mino_board_title (const MinoRound *round, const int *wins, int side);
