/* The piece in play. Its pose moves a whole row at a time; `depth` carries the fraction between. */
#include "game/game-private.h"

#include <math.h>

/* Where in its row a piece is after a spawn, and after a kick. */
#define SPAWN_FRACTION 0.04
#define KICK_FRACTION 0.9

enum
{
  SPARE_TURNS = 15,
  MOST_COUNTED_TURNS = 63,
  SAFE_LOCK_STEPS = 7,
  INSTANT_ROWS = 400
};

static double
box_depth (MinoPose pose)
{
  return MINO_HEIGHT - 1 - mino_box_row (pose);
}

static bool
fits_at (const MinoGame *game, double depth)
{
  return mino_board_fits (
      &game->position.board,
      mino_pose_moved (game->falling.pose, 0, ceil (game->depth) - ceil (depth)));
}

/* Moves down by at most a row. The nudges keep the depth off whole numbers, as TETR.IO's do. */
static bool
step_down (MinoGame *game, double rows, int points)
{
  double depth = floor (1e6 * (game->depth + rows) + 0.5) / 1e6;
  double under = game->depth + 1;

  depth += depth == floor (depth) ? 1e-6 : 0;
  under -= under == floor (under) ? 2e-6 : 0;
  if (!fits_at (game, under) || (ceil (depth) != ceil (game->depth) && !fits_at (game, depth)))
    return false;
  if (ceil (depth) != ceil (game->depth))
    {
      game->falling = (MinoFalling){ mino_pose_moved (game->falling.pose, 0,
                                                      ceil (game->depth) - ceil (depth)) };
      game->totals.score += points;
    }
  game->depth = depth;
  if (depth > game->deepest)
    {
      game->deepest = ceil (depth);
      game->resets = game->turns = 0;
    }
  return true;
}

/* At 20 rows a frame a piece never hangs in the air, not even between two shifts. */
static void
slam (MinoGame *game)
{
  int factor = game->options.handling.soft_drop_factor;

  if (game->soft_dropping
          ? factor == MINO_INSTANT_SOFT_DROP || game->gravity * factor >= MINO_VISIBLE_HEIGHT
          : game->gravity >= MINO_VISIBLE_HEIGHT)
    while (step_down (game, 1, game->soft_dropping))
      continue;
}

static void
cut_das (MinoGame *game)
{
  const MinoHandling *handling = &game->options.handling;

  for (int i = 0; i < 2 && game->at_wall && handling->das_cut > 0; i++)
    {
      game->shifts[i].das = fmin (game->shifts[i].das, handling->das - handling->das_cut);
      game->shifts[i].arr = handling->arr;
    }
}

static void
enter (MinoGame *game)
{
  MinoPosition *position = &game->position;

  for (mino_position_draw (position); position->queue_length <= MINO_PREVIEW;
       mino_position_draw (position))
    position->queue[position->queue_length++] = mino_bag_deal (&game->bag);
  cut_das (game);
  game->at_wall = false;
  game->falling = (MinoFalling){ mino_position_start (position, false) };
  game->deepest = box_depth (game->falling.pose);
  game->depth = game->deepest - SPAWN_FRACTION;
  game->locking = game->resets = game->turns = 0;
  if (mino_position_blocked (position))
    game->state = MINO_TOPPED_OUT;
}

static void
swap (MinoGame *game)
{
  if (!mino_game_has_piece (game) || !game->position.can_hold)
    return;
  mino_position_swap_hold (&game->position);
  game->swapped = true;
  game->totals.holds++;
  enter (game);
}

void
mino_game_spawn (MinoGame *game)
{
  game->swapped = false;
  enter (game);
  if (game->buffered_hold)
    swap (game);
  /* Two buffered quarter turns are made one by one where the rules have no half turn. */
  for (int left = game->buffered_turns; left > 0 && mino_game_has_piece (game);)
    {
      MinoTurn turn = left == MINO_TURN_180 && !game->position.can_180 ? MINO_TURN_CW : left;

      mino_game_turn (game, turn);
      left -= turn;
    }
  game->buffered_hold = false;
  game->buffered_turns = 0;
  if (mino_game_has_piece (game))
    slam (game);
}

void
mino_game_hold (MinoGame *game)
{
  swap (game);
  if (mino_game_has_piece (game))
    slam (game);
}

static bool
try_input (MinoGame *game, MinoInput input)
{
  return mino_apply_input (&game->position.rules, &game->position.board, &game->falling, input);
}

static void
reset_lock_delay (MinoGame *game)
{
  if (game->resets < game->options.lock_resets)
    game->locking = 0;
}

void
mino_game_shift (MinoGame *game)
{
  game->at_wall =
      !try_input (game, game->direction == MINO_BUTTON_LEFT ? MINO_INPUT_LEFT : MINO_INPUT_RIGHT);
  if (game->at_wall)
    return;
  game->resets++;
  slam (game);
  reset_lock_delay (game);
}

void
mino_game_turn (MinoGame *game, MinoTurn turn)
{
  if (!try_input (game, turn == MINO_TURN_CW    ? MINO_INPUT_CW
                        : turn == MINO_TURN_CCW ? MINO_INPUT_CCW
                                                : MINO_INPUT_180))
    return;
  if (game->falling.kick > 0)
    game->depth = box_depth (game->falling.pose) - KICK_FRACTION;
  game->resets++;
  game->turns = MINO_MIN (game->turns + 1, MOST_COUNTED_TURNS);
  cut_das (game);
  reset_lock_delay (game);
}

void
mino_game_hard_drop (MinoGame *game)
{
  while (step_down (game, 1, 2))
    continue;
  mino_game_lock (game);
}

static double
rows_to_fall (const MinoGame *game, double frames)
{
  int factor = game->options.handling.soft_drop_factor;
  int stalling = MINO_MAX (game->turns - game->options.lock_resets - SPARE_TURNS, 0);
  double rows = game->gravity * frames;

  if (game->soft_dropping)
    rows = factor == MINO_INSTANT_SOFT_DROP ? INSTANT_ROWS * frames
                                            : fmax (rows * factor, 0.05 * factor);
  /* Turning for ever to stay in the air pulls the piece down. */
  return rows + 0.5 * frames * stalling;
}

/* With none allowed, the lock delay simply runs, whatever the piece does. */
static bool
out_of_resets (const MinoGame *game)
{
  return game->options.lock_resets > 0 && game->resets >= game->options.lock_resets;
}

void
mino_game_fall (MinoGame *game, double frames)
{
  double rows =
      out_of_resets (game) && !fits_at (game, game->depth + 1) ? 1 : rows_to_fall (game, frames);

  while (rows > 0 && step_down (game, fmin (rows, 1), game->soft_dropping))
    rows -= fmin (rows, 1);
  if (rows <= 0)
    return;
  game->locking += frames;
  if (game->locking > game->options.lock_delay || out_of_resets (game))
    {
      game->safe_lock = game->options.handling.safe_lock ? SAFE_LOCK_STEPS : 0;
      mino_game_lock (game);
    }
}
