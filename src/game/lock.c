#include "game/lock.h"

#include "game/garbage.h"

#include <math.h>

enum
{
  COMBO_POINTS = 50,
  PERFECT_POINTS = 3500,
  MOST_POINTS = 2000000000,
  WALL_WIDTH = 3,
  WALL_HEIGHT = 12
};

static int
lines_of_level (const MinoGame *game)
{
  const MinoGameOptions *options = &game->options;

  return options->level_lines > 0 ? options->level_lines
                                  : fmax (ceil (game->level * options->level_growth * 5), 1);
}

void
mino_game_set_level (MinoGame *game)
{
  const MinoGameOptions *options = &game->options;

  if (options->start_level == 0)
    return;
  for (; game->level_lines >= lines_of_level (game); game->level++)
    game->level_lines -= lines_of_level (game);

  double seconds = pow (fmax (1e-9, options->level_base - (game->level - 1) * options->level_slope),
                        game->level - 1);

  game->gravity = fmin (1.0 / MINO_FRAMES_A_SECOND / seconds, INT32_MAX);
}

static void
add_points (MinoGame *game, MinoClear clear, int32_t b2b_before)
{
  static const int points[MINO_SPIN_GRADES][MINO_PIECE_CELLS + 1] = {
    { 0, 100, 300, 500, 800 }, { 100, 200, 400, 800, 1600 }, { 400, 800, 1200, 1600, 2600 }
  };
  int64_t earned = points[clear.spin][clear.lines];

  if (game->position.b2b > MINO_MAX (b2b_before, 1))
    earned += earned / 2;
  if (clear.lines > 0)
    earned += COMBO_POINTS * (game->position.combo - 1) +
              (clear.perfect && !game->options.plain_perfects ? PERFECT_POINTS : 0);
  game->totals.score = MINO_MIN (game->totals.score + earned * game->level, MOST_POINTS);
}

static int32_t
round_attack (MinoGame *game, double lines)
{
  double fraction = lines - floor (lines);

  return (int32_t)lines + (game->options.garbage.random_rounding && fraction > 0 &&
                           mino_random_draw (&game->garbage.random) < fraction);
}

/* Each attack cancels first, and what is left of it is sent. */
static void
deal_clear (MinoGame *game, MinoLock *lock)
{
  MinoPosition *position = &game->position;
  MinoStatus status = mino_position_status (position);
  MinoEarnings earned = mino_status_clear (&status, &position->rules, lock->outcome.clear);

  mino_position_set_counters (position, &status);
  for (int i = 0; i < MINO_ATTACKS_A_CLEAR; i++)
    {
      int32_t lines =
          round_attack (game, earned.lines[i]) + (i == MINO_CLEAR_ATTACK ? earned.bonus : 0);

      status = mino_position_status (position);

      int32_t cancelled =
          mino_game_cancel (game, mino_cancelling_power (&status, &position->rules, lines));

      lock->outcome.attack += lines;
      lock->outcome.cancelled += cancelled;
      lock->sent[i] = MINO_MAX (lines - cancelled, 0);
      position->sent = MINO_MIN (position->sent + lock->sent[i], MINO_MAX_COUNT);
    }
  game->garbage.next_rise =
      MINO_MAX (game->garbage.next_rise, game->frame + game->options.garbage.clear_delay);
}

static void
settle_attack (MinoGame *game, MinoLock *lock)
{
  MinoPosition *position = &game->position;
  MinoBoard filled = position->board;
  int32_t b2b_before = position->b2b;

  mino_board_put (&filled, lock->placement.pose);
  lock->rows = mino_board_full_rows (&filled);
  lock->outcome.clear = mino_lock_piece (&position->board, lock->placement);
  position->pieces = MINO_MIN (position->pieces + 1, MINO_MAX_COUNT);
  if (lock->rows)
    deal_clear (game, lock);
  else
    position->combo = 0;
  if (mino_lets_garbage_in (&position->rules, lock->outcome.clear))
    lock->outcome.entering = mino_game_raise_garbage (game);

  game->totals.pieces++;
  game->totals.longest_combo = MINO_MAX (game->totals.longest_combo, position->combo);
  game->totals.lines += lock->outcome.clear.lines;
  game->totals.quads += lock->outcome.clear.lines == MINO_PIECE_CELLS;
  game->totals.attack = MINO_MIN ((int64_t)game->totals.attack + lock->outcome.attack, MOST_POINTS);
  game->totals.garbage_cleared +=
      lock->rows ? __builtin_popcountll (lock->rows & mino_board_garbage_rows (&filled)) : 0;
  game->level_lines += lock->outcome.clear.lines;
  mino_game_set_level (game);
  add_points (game, lock->outcome.clear, b2b_before);
}

void
mino_raise_combo_walls (MinoBoard *board)
{
  for (int y = 0; y < WALL_HEIGHT; y++)
    for (int x = 0; x < WALL_WIDTH; x++)
      board->cells[y][x] = board->cells[y][MINO_WIDTH - 1 - x] = MINO_GREY;
}

static bool
is_finished (const MinoGame *game)
{
  const MinoGameOptions *options = &game->options;
  MinoClear clear = game->last_lock.outcome.clear;

  return (options->goal_lines > 0 && game->totals.lines >= options->goal_lines) ||
         (options->goal_garbage > 0 && game->totals.garbage_cleared >= options->goal_garbage) ||
         (options->goal == MINO_GOAL_DIG && !mino_board_garbage_rows (&game->position.board)) ||
         (options->goal == MINO_GOAL_COMBO && clear.lines == 0) ||
         (options->goal == MINO_GOAL_PERFECT && clear.perfect);
}

void
mino_game_lock (MinoGame *game)
{
  MinoPosition *position = &game->position;
  MinoLock *lock = &game->last_lock;

  /* Graded now, not when it turned: garbage may have risen around it since. */
  MinoSpin spin = game->turned ? mino_grade_turn (&position->rules, &position->board,
                                                  game->falling.pose, game->falling.kick)
                               : MINO_SPIN_NONE;

  *lock = (MinoLock){ game->frame,
                      { game->falling.pose, game->options.scripted ? game->falling.spin : spin,
                        game->swapped },
                      .presses = game->presses,
                      .risen = game->risen };
  game->presses = game->risen = 0;
  settle_attack (game, lock);
  mino_game_refill (game);
  if (game->options.goal == MINO_GOAL_COMBO)
    mino_raise_combo_walls (&position->board);
  position->active = MINO_NONE;
  position->can_hold = !game->options.no_hold && !position->rules.no_hold;
  game->delay = game->options.entry_delay + (lock->rows ? game->options.line_clear_delay : 0);

  if (game->options.scripted)
    return;
  if (position->rules.lock_out && !lock->rows &&
      mino_pose_cells (lock->placement.pose).at[0].y >= MINO_VISIBLE_HEIGHT)
    game->state = MINO_TOPPED_OUT;
  else if (is_finished (game))
    game->state = MINO_GOAL_MET;
}
