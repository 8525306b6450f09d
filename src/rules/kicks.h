/* The places that a turn tries, in order. */
#pragma once

#include "rules/ruleset.h"

enum
{
  MINO_MAX_KICKS = 6,
  MINO_UPGRADING_KICK = 4, /* the fifth try, which makes any T-spin a full one */
};

/* In quarter turns clockwise. */
typedef enum
{
  MINO_TURN_CW = 1,
  MINO_TURN_180,
  MINO_TURN_CCW
} MinoTurn;

typedef struct
{
  int count;
  MinoPoint offsets[MINO_MAX_KICKS]; /* of the pose's centre; the first is the turn in place */
} MinoKicks;

MinoKicks mino_kicks (MinoKickSystem system, MinoPiece piece, MinoRotation from, MinoTurn turn);
/* The row of the box that the piece turns in. A turn in place keeps it, also for I and O. */
int mino_box_row (MinoPose pose);
