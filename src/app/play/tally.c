#include "app/play/tally.h"

#include "review/scorecard.h"

MinoTally
mino_tally_new (const MinoGame *game)
{
  return (MinoTally){ .turn = mino_game_turn_view (game), .gravity = game->gravity };
}

static void
judge_lock (MinoTally *tally, const MinoGame *game)
{
  MinoPlacement placement = game->last_lock.placement;
  MinoCommand needed;

  placement.pose.y -= game->last_lock.risen;
  tally->faults += placement.pose.y >= 0 &&
                   mino_finesse_wasted (&tally->turn, placement, game->last_lock.presses,
                                        tally->gravity, &needed) > 0;
  tally->pieces = game->totals.pieces;
  tally->turn = mino_game_turn_view (game);
  tally->gravity = game->gravity;
}

void
mino_tally_follow (MinoTally *tally, const MinoSeat *seat)
{
  const GArray *events = seat->recording->events;

  for (; tally->counted < events->len; tally->counted++)
    tally->keys += g_array_index (events, MinoEvent, tally->counted).kind == MINO_EVENT_PRESS;
  if (seat->game.totals.pieces != tally->pieces)
    judge_lock (tally, &seat->game);
}
