/* A round's boards, with their titles, as they stand. */
#pragma once

#include "app/play/round.h"

/* Returns where the first board's cells are. */
MinoGrid mino_draw_round (MinoPainter *painter, int width, int height, const MinoRound *round,
                          const int *wins, gboolean animated);
