#include "rules/kicks.h"

enum
{
  N,
  E,
  S,
  W
};

/* By old and new rotation, as shifts of the box that the piece turns in. */
typedef MinoKicks KickTable[MINO_ROTATIONS][MINO_ROTATIONS];

static const KickTable COMMON_KICKS = {
  [N][E] = { 5, { { 0, 0 }, { -1, 0 }, { -1, 1 }, { 0, -2 }, { -1, -2 } } },
  [N][S] = { 6, { { 0, 0 }, { 0, 1 }, { 1, 1 }, { -1, 1 }, { 1, 0 }, { -1, 0 } } },
  [N][W] = { 5, { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, -2 }, { 1, -2 } } },
  [E][N] = { 5, { { 0, 0 }, { 1, 0 }, { 1, -1 }, { 0, 2 }, { 1, 2 } } },
  [E][S] = { 5, { { 0, 0 }, { 1, 0 }, { 1, -1 }, { 0, 2 }, { 1, 2 } } },
  [E][W] = { 6, { { 0, 0 }, { 1, 0 }, { 1, 2 }, { 1, 1 }, { 0, 2 }, { 0, 1 } } },
  [S][N] = { 6, { { 0, 0 }, { 0, -1 }, { -1, -1 }, { 1, -1 }, { -1, 0 }, { 1, 0 } } },
  [S][E] = { 5, { { 0, 0 }, { -1, 0 }, { -1, 1 }, { 0, -2 }, { -1, -2 } } },
  [S][W] = { 5, { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, -2 }, { 1, -2 } } },
  [W][N] = { 5, { { 0, 0 }, { -1, 0 }, { -1, -1 }, { 0, 2 }, { -1, 2 } } },
  [W][E] = { 6, { { 0, 0 }, { -1, 0 }, { -1, 2 }, { -1, 1 }, { 0, 2 }, { 0, 1 } } },
  [W][S] = { 5, { { 0, 0 }, { -1, 0 }, { -1, -1 }, { 0, 2 }, { -1, 2 } } },
};

static const KickTable SRS_I_KICKS = {
  [N][E] = { 5, { { 0, 0 }, { -2, 0 }, { 1, 0 }, { -2, -1 }, { 1, 2 } } },
  [N][S] = { 1, { { 0, 0 } } },
  [N][W] = { 5, { { 0, 0 }, { -1, 0 }, { 2, 0 }, { -1, 2 }, { 2, -1 } } },
  [E][N] = { 5, { { 0, 0 }, { 2, 0 }, { -1, 0 }, { 2, 1 }, { -1, -2 } } },
  [E][S] = { 5, { { 0, 0 }, { -1, 0 }, { 2, 0 }, { -1, 2 }, { 2, -1 } } },
  [E][W] = { 1, { { 0, 0 } } },
  [S][N] = { 1, { { 0, 0 } } },
  [S][E] = { 5, { { 0, 0 }, { 1, 0 }, { -2, 0 }, { 1, -2 }, { -2, 1 } } },
  [S][W] = { 5, { { 0, 0 }, { 2, 0 }, { -1, 0 }, { 2, 1 }, { -1, -2 } } },
  [W][N] = { 5, { { 0, 0 }, { 1, 0 }, { -2, 0 }, { 1, -2 }, { -2, 1 } } },
  [W][E] = { 1, { { 0, 0 } } },
  [W][S] = { 5, { { 0, 0 }, { -2, 0 }, { 1, 0 }, { -2, -1 }, { 1, 2 } } },
};

static const KickTable SRS_PLUS_I_KICKS = {
  [N][E] = { 5, { { 0, 0 }, { 1, 0 }, { -2, 0 }, { -2, -1 }, { 1, 2 } } },
  [N][S] = { 2, { { 0, 0 }, { 0, 1 } } },
  [N][W] = { 5, { { 0, 0 }, { -1, 0 }, { 2, 0 }, { 2, -1 }, { -1, 2 } } },
  [E][N] = { 5, { { 0, 0 }, { -1, 0 }, { 2, 0 }, { -1, -2 }, { 2, 1 } } },
  [E][S] = { 5, { { 0, 0 }, { -1, 0 }, { 2, 0 }, { -1, 2 }, { 2, -1 } } },
  [E][W] = { 2, { { 0, 0 }, { 1, 0 } } },
  [S][N] = { 2, { { 0, 0 }, { 0, -1 } } },
  [S][E] = { 5, { { 0, 0 }, { -2, 0 }, { 1, 0 }, { -2, 1 }, { 1, -2 } } },
  [S][W] = { 5, { { 0, 0 }, { 2, 0 }, { -1, 0 }, { 2, 1 }, { -1, -2 } } },
  [W][N] = { 5, { { 0, 0 }, { 1, 0 }, { -2, 0 }, { 1, -2 }, { -2, 1 } } },
  [W][E] = { 2, { { 0, 0 }, { -1, 0 } } },
  [W][S] = { 5, { { 0, 0 }, { 1, 0 }, { -2, 0 }, { 1, 2 }, { -2, -1 } } },
};

/* I and O turn about a grid corner, so their centre cell wanders inside the box. */
static const MinoPoint CENTRE_IN_BOX[MINO_GREY][MINO_ROTATIONS] = {
  [MINO_I] = { { 0, 0 }, { 1, 0 }, { 1, -1 }, { 0, -1 } },
  [MINO_O] = { { 0, 0 }, { 0, 1 }, { 1, 1 }, { 1, 0 } },
};

MinoKicks
mino_kicks (MinoKickSystem system, MinoPiece piece, MinoRotation from, MinoTurn turn)
{
  MinoRotation to = (from + turn) % MINO_ROTATIONS;
  const MinoPoint *centre = CENTRE_IN_BOX[piece];
  MinoKicks kicks = COMMON_KICKS[from][to];

  if (piece == MINO_I)
    kicks = system == MINO_KICKS_SRS ? SRS_I_KICKS[from][to] : SRS_PLUS_I_KICKS[from][to];
  else if (piece == MINO_O)
    kicks.count = 1;
  for (int i = 0; i < kicks.count; i++)
    {
      kicks.offsets[i].x += centre[to].x - centre[from].x;
      kicks.offsets[i].y += centre[to].y - centre[from].y;
    }
  return kicks;
}

int
mino_box_row (MinoPose pose)
{
  return pose.y - CENTRE_IN_BOX[pose.piece][pose.rotation].y;
}
