/* A player's keys and finesse, counted as the game goes on. */
#pragma once

#include "game/seat.h"

typedef struct
{
  int keys;
  int faults; /* pieces that took more keys than they need */

  guint counted; /* of the recording's events */
  int32_t pieces;
  MinoPosition turn; /* as the piece in play entered */
  double gravity;    /* likewise */
} MinoTally;

MinoTally mino_tally_new (const MinoGame *game);
/* After each press and each frame, of a game that takes nothing back. */
void mino_tally_follow (MinoTally *tally, const MinoSeat *seat);
