/* Rookie, Pro and Nightmare: every rotation in every column, dropped straight, one piece deep. */
#include "players/brain.h"

#include "engine/pathgen.h"

enum
{
  MOST_OPTIONS = 2 * MINO_ROTATIONS * MINO_WIDTH,
  SAFE_PEAK = 11,
  BLUNDER_CHOICES = 2
};

typedef struct
{
  bool holds;
  double blunder_chance;
  int height, hole, buried, bump, well, pit;
} Tier;

static const Tier TIERS[] = {
  [MINO_ROOKIE] = { false, 1 / 3.0, .height = 10, .hole = 80, .buried = 4, .bump = 10, .pit = 10 },
  [MINO_PRO] = { true, 1 / 9.0, .height = 4, .hole = 100, .bump = 10, .well = 10, .pit = 10 },
  [MINO_NIGHTMARE] = { true, 0, .height = 2, .hole = 130, .buried = 12, .bump = 10, .well = 30,
                       .pit = 25 },
};

typedef struct
{
  MinoPlacement placement;
  int score;
} Option;

static int
depth_of (const MinoStackShape *shape, int x)
{
  int left = x > 0 ? shape->heights[x - 1] : MINO_HEIGHT;
  int right = x + 1 < MINO_WIDTH ? shape->heights[x + 1] : MINO_HEIGHT;

  return MINO_MAX (MINO_MIN (left, right) - shape->heights[x], 0);
}

/* On a low, clean stack the right column is kept open as a well. Any other deep one is a pit. */
static int
judge (const Tier *tier, const MinoBoard *board, bool keeps_well)
{
  MinoStackShape shape = mino_stack_shape (board);
  int last = MINO_WIDTH - 1;
  int danger = MINO_MAX (shape.peak - SAFE_PEAK, 0);
  int score = -tier->height * (shape.total_height + 3 * danger * danger) -
              tier->hole * shape.holes - tier->buried * shape.buried - tier->bump * shape.bumpiness;

  for (int x = 0; x < MINO_WIDTH - keeps_well; x++)
    score -= tier->pit * MINO_MAX (depth_of (&shape, x) - 1, 0);
  if (keeps_well)
    score += tier->bump * depth_of (&shape, last) - tier->well * shape.heights[last];
  return score;
}

static bool
listed (const Option *options, int count, MinoPose pose)
{
  for (int i = 0; i < count; i++)
    if (mino_pose_same_cells (options[i].placement.pose, pose))
      return true;
  return false;
}

static int
add_options (const Tier *tier, const MinoPosition *view, bool hold, Option *options, int count)
{
  MinoStackShape now = mino_stack_shape (&view->board);
  bool keeps_well = tier->well > 0 && now.holes == 0 && now.peak < SAFE_PEAK;
  MinoPiece piece = mino_position_start (view, hold).piece;

  for (int i = 0; i < MINO_ROTATIONS * MINO_WIDTH && piece != MINO_NONE; i++)
    {
      MinoPose above = { piece, i / MINO_WIDTH, i % MINO_WIDTH,
                         MINO_MIN (now.peak + 2, MINO_HEIGHT - 3) };
      MinoBoard board = view->board;

      if (!mino_board_fits (&board, above))
        continue;

      MinoPlacement placement = { mino_drop_pose (&board, above), MINO_SPIN_NONE, hold };

      if (listed (options, count, placement.pose))
        continue;
      mino_lock_piece (&board, placement);

      Option option = { placement, judge (tier, &board, keeps_well) };
      int at = count++;

      for (; at > 0 && options[at - 1].score < option.score; at--)
        options[at] = options[at - 1];
      options[at] = option;
    }
  return count;
}

/* The first from `first` on that the piece can still get to, or `count`. */
static int
reachable (const MinoPosition *view, const Option *options, int first, int count)
{
  MinoCommand command;

  while (first < count && !mino_find_path (view, options[first].placement, &command))
    first++;
  return first;
}

MinoPlan
mino_plan_by_dropping (MinoBrain *brain, const MinoGame *game)
{
  const Tier *tier = &TIERS[brain->spec.kind];
  MinoPosition view = mino_game_view (game);
  Option options[MOST_OPTIONS];
  int count = add_options (tier, &view, false, options, 0);

  count = tier->holds ? add_options (tier, &view, true, options, count) : count;

  int best = reachable (&view, options, 0, count);
  int chosen = best;

  if (best == count)
    return (MinoPlan){ 0 };
  if (mino_random_draw (&brain->random) < tier->blunder_chance)
    {
      while (chosen < count && options[chosen].score == options[best].score)
        chosen++;
      chosen += mino_random_below (&brain->random, BLUNDER_CHOICES);
      chosen = reachable (&view, options, MINO_MIN (chosen, count), count);
      chosen = chosen < count ? chosen : best;
    }
  return (MinoPlan){ true, options[chosen].placement, chosen != best };
}
