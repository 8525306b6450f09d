/* What a lock earns, and the garbage that it cancels or lets in. */
#include "game/game-private.h"

#include <math.h>
#include <string.h>

enum
{
  LINES_A_LEVEL = 10,
  FASTEST_LEVEL = 30,
  COMBO_POINTS = 50,
  PERFECT_POINTS = 3500,
  MOST_POINTS = 2000000000
};

void
mino_game_set_level (MinoGame *game)
{
  game->level = game->options.start_level > 0
                    ? game->options.start_level + game->totals.lines / LINES_A_LEVEL
                    : 1;

  int steps = MINO_MIN (game->level, FASTEST_LEVEL) - 1;

  if (game->options.start_level > 0)
    game->gravity = 1.0 / MINO_FRAMES_A_SECOND / pow (0.8 - steps * 0.007, steps);
}

static void
add_points (MinoGame *game, MinoClear clear, int32_t b2b_before)
{
  static const int points[MINO_SPIN_GRADES][MINO_PIECE_CELLS + 1] = {
    { 0, 100, 300, 500, 800 }, { 100, 200, 400, 800, 1600 }, { 400, 800, 1200, 1600, 2600 }
  };
  int64_t earned = points[clear.spin][clear.lines];

  if (b2b_before > 0 && game->position.b2b > b2b_before)
    earned += earned / 2;
  if (clear.lines > 0)
    earned += COMBO_POINTS * (game->position.combo - 1) + (clear.perfect ? PERFECT_POINTS : 0);
  game->totals.score = MINO_MIN (game->totals.score + earned * game->level, MOST_POINTS);
}

void
mino_game_receive (MinoGame *game, int lines)
{
  MinoPosition *position = &game->position;

  if (position->n_incoming < MINO_MAX_ATTACKS)
    {
      game->due[position->n_incoming] =
          game->frame + (game->options.instant_garbage ? 0 : position->rules.garbage_travel);
      position->incoming[position->n_incoming++] = 0;
    }
  position->incoming[position->n_incoming - 1] =
      MINO_MIN (position->incoming[position->n_incoming - 1] + lines, MINO_MAX_ATTACK_LINES);
}

/* Takes a line off the oldest attack. When that ends it, the next gets a hole of its own. The
 * draws whose result goes unused keep the generator in step with TETR.IO's. */
static void
take_line (MinoGame *game)
{
  MinoPosition *position = &game->position;

  if (--position->incoming[0] > 0)
    return;
  position->n_incoming--;
  memmove (position->incoming, position->incoming + 1,
           position->n_incoming * sizeof *position->incoming);
  memmove (game->due, game->due + 1, position->n_incoming * sizeof *game->due);
  mino_random_draw (&game->holes);
  game->hole = mino_random_below (&game->holes, MINO_WIDTH);
}

/* Returns the lines that entered. */
static int
raise_garbage (MinoGame *game)
{
  MinoPosition *position = &game->position;
  int cap = position->rules.garbage_cap ? position->rules.garbage_cap : MINO_HEIGHT;
  int lines = 0;

  for (; lines < cap && position->n_incoming > 0 && game->due[0] <= game->frame; lines++)
    {
      int drawn = mino_random_below (&game->holes, MINO_WIDTH);

      game->hole = game->hole < 0 ? drawn : game->hole;
      mino_board_push_garbage (&position->board, game->hole);
      take_line (game);
    }
  return lines;
}

static void
settle_attack (MinoGame *game, MinoLock *lock)
{
  MinoPosition *position = &game->position;
  MinoStatus status = mino_position_status (position);
  MinoBoard filled = position->board;
  int32_t b2b_before = position->b2b;

  mino_board_put (&filled, lock->placement.pose);
  lock->rows = mino_board_full_rows (&filled);
  lock->outcome = mino_status_lock (&status, &position->rules,
                                    mino_lock_piece (&position->board, lock->placement));
  mino_position_set_counters (position, &status);
  for (int i = 0; i < lock->outcome.cancelled; i++)
    take_line (game);
  lock->outcome.entering = lock->rows ? 0 : raise_garbage (game);

  game->totals.pieces++;
  game->totals.lines += lock->outcome.clear.lines;
  game->totals.quads += lock->outcome.clear.lines == MINO_PIECE_CELLS;
  game->totals.attack += lock->outcome.attack;
  mino_game_set_level (game);
  add_points (game, lock->outcome.clear, b2b_before);
}

void
mino_game_lock (MinoGame *game)
{
  MinoPosition *position = &game->position;
  MinoLock *lock = &game->last_lock;

  *lock = (MinoLock){ game->frame, { game->falling.pose, game->falling.spin, game->swapped } };
  settle_attack (game, lock);
  position->active = MINO_NONE;
  position->can_hold = true;
  game->delay = game->options.entry_delay + (lock->rows ? game->options.line_clear_delay : 0);

  if (position->rules.lock_out && !lock->rows &&
      mino_pose_cells (lock->placement.pose).at[0].y >= MINO_VISIBLE_HEIGHT)
    game->state = MINO_TOPPED_OUT;
  else if (game->options.goal_lines > 0 && game->totals.lines >= game->options.goal_lines)
    game->state = MINO_GOAL_MET;
  else if (game->delay <= 0)
    mino_game_spawn (game);
}
