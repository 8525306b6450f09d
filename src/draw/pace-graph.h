/* Pieces a second through a game, with its finesse faults marked along the bottom. */
#pragma once

#include "draw/charts.h"
#include "review/scorecard.h"

/* A line for each card, in its side's colour. The faults are the first's. */
void mino_draw_pace_graph (MinoPainter *painter, MinoChartArea area, MinoScorecard *const *cards,
                           int n_cards);
