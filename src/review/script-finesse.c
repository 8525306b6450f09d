#include "review/script-finesse.h"

#include "engine/pathgen.h"
#include "game/script.h"

enum
{
  /* Up to here, nothing turns into the stack near either spawn. */
  LOW_STACK = MINO_VISIBLE_HEIGHT - 5
};

/* Such a move is made in the air, where the rules agree. That spares most searches. */
static bool
is_plain_drop (const MinoBoard *board, MinoPlacement placement)
{
  MinoPose above = placement.pose;

  above.y = MINO_VISIBLE_HEIGHT;
  return placement.spin == MINO_SPIN_NONE && mino_board_height (board) <= LOW_STACK &&
         mino_pose_equal (mino_drop_pose (board, above), placement.pose);
}

bool
mino_script_allows_path (const MinoPosition *position, MinoPlacement placement)
{
  MinoCommand path;

  if (is_plain_drop (&position->board, placement) ||
      !(mino_find_path (position, placement, &path) ||
        (mino_find_best_spin (position, &placement) &&
         mino_find_path (position, placement, &path))))
    return true;
  return mino_pose_same_cells (mino_script_follow (position, placement.pose.piece, path.inputs),
                               placement.pose);
}
