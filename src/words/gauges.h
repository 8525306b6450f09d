/* The figures of a game in play: which ones its goal calls for, and what they read. */
#pragma once

#include "game/state.h"

#include <glib.h>

typedef enum
{
  MINO_GAUGE_NONE,
  MINO_GAUGE_TIME,
  MINO_GAUGE_TIME_LEFT,
  MINO_GAUGE_PIECES,
  MINO_GAUGE_PPS,
  MINO_GAUGE_LINES,
  MINO_GAUGE_QUADS,
  MINO_GAUGE_ATTACK,
  MINO_GAUGE_APM,
  MINO_GAUGE_APP,
  MINO_GAUGE_VS,
  MINO_GAUGE_SCORE,
  MINO_GAUGE_SCORE_A_PIECE,
  MINO_GAUGE_LEVEL,
  MINO_GAUGE_DUG,
  MINO_GAUGE_PIECES_A_ROW,
  MINO_GAUGE_ROWS_A_MINUTE,
  MINO_GAUGE_NEXT_ROW,
  MINO_GAUGE_COMBO,
  MINO_GAUGES
} MinoGauge;

enum
{
  MINO_MOST_GAUGES = 4
};

/* From the floor up, on each side of the board; the rest are MINO_GAUGE_NONE. */
typedef struct
{
  MinoGauge left[MINO_MOST_GAUGES], right[MINO_MOST_GAUGES];
} MinoGauges;

MinoGauges mino_gauges_for (const MinoGameOptions *options);
/* There is room for three cells of it. */
const char *mino_gauge_caption (MinoGauge gauge);
/* In full; NULL for one that means nothing once the game is over. */
const char *mino_gauge_title (MinoGauge gauge);
char *mino_gauge_read (MinoGauge gauge, const MinoGame *game);
