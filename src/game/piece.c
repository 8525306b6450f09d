#include "game/piece.h"

#include "game/script.h"

#include <math.h>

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

/* Where a step ends, and a whole row down. TETR.IO's nudges keep both off whole numbers. */
static void
aim_step (const MinoGame *game, double rows, double *depth, double *under)
{
  bool old =
      game->options.tetrio_version > 0 && game->options.tetrio_version <= MINO_LAST_OLD_TETRIO;
  double from = old ? floor (1e13 * game->depth) / 1e13 : game->depth;

  *depth = old ? from + rows : floor (1e6 * (from + rows) + 0.5) / 1e6;
  *under = from + 1;
  if (*depth == floor (*depth))
    *depth += old ? 1e-5 : 1e-6;
  if (*under == floor (*under))
    *under -= old ? 2e-5 : 2e-6;
}

/* Moves down by at most a row. */
static bool
step_down (MinoGame *game, double rows, int points)
{
  double depth, under;

  aim_step (game, rows, &depth, &under);
  if (!fits_at (game, under) || (ceil (depth) != ceil (game->depth) && !fits_at (game, depth)))
    return false;
  if (ceil (depth) != ceil (game->depth))
    {
      game->falling = (MinoFalling){ mino_pose_moved (game->falling.pose, 0,
                                                      ceil (game->depth) - ceil (depth)) };
      game->turned = false;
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
  const MinoGameOptions *options = &game->options;
  int factor = options->handling.soft_drop_factor;
  bool fast = game->gravity >= MINO_VISIBLE_HEIGHT && !options->gentle_gravity;
  bool instant = factor == MINO_INSTANT_SOFT_DROP || game->gravity * factor >= MINO_VISIBLE_HEIGHT;

  if (game->soft_dropping ? instant && (fast || !options->handling.gentle_soft_drop) : fast)
    while (step_down (game, 1, game->soft_dropping))
      continue;
}

static void
cut_das (MinoGame *game, double pause)
{
  const MinoHandling *handling = &game->options.handling;

  game->das_pause = fmax (game->das_pause, pause);
  for (int i = 0; i < 2 && game->at_wall && handling->das_cut > 0; i++)
    {
      game->shifts[i].das = fmin (game->shifts[i].das, handling->das - handling->das_cut);
      game->shifts[i].arr = handling->arr;
    }
}

void
mino_game_enter (MinoGame *game)
{
  MinoPosition *position = &game->position;

  if (game->options.scripted)
    {
      mino_script_enter (game);
      return;
    }
  for (mino_position_draw (position); position->queue_length <= game->options.preview;
       mino_position_draw (position))
    position->queue[position->queue_length++] = mino_bag_deal (&game->bag);
  cut_das (game, game->options.handling.spawn_cut);
  game->at_wall = false;
  game->falling = (MinoFalling){ mino_position_start (position, false) };
  game->deepest = box_depth (game->falling.pose);
  /* Just short of its row, in TETR.IO's own arithmetic. */
  game->depth = game->deepest + 2 - 2.04;
  game->locking = game->resets = game->turns = game->all_turns = 0;
  game->turned = false;
  if (mino_position_blocked (position))
    game->state = MINO_TOPPED_OUT;
}

static void
swap (MinoGame *game)
{
  if (!mino_game_has_piece (game) || !game->position.can_hold)
    return;
  mino_position_swap_hold (&game->position);
  game->position.can_hold = game->options.endless_hold;
  game->swapped = !game->swapped;
  game->totals.holds++;
  mino_game_enter (game);
}

static bool
is_down (const MinoGame *game, MinoButton button)
{
  return game->down >> button & 1;
}

static void
turn_on_entry (MinoGame *game, int turns)
{
  if (game->options.handling.initial_turn)
    turns += is_down (game, MINO_BUTTON_CW) * MINO_TURN_CW +
             is_down (game, MINO_BUTTON_CCW) * MINO_TURN_CCW +
             (is_down (game, MINO_BUTTON_180) && game->position.can_180) * MINO_TURN_180;

  /* Two quarter turns are made one by one where the rules have no half turn. */
  for (int left = turns % MINO_ROTATIONS; left > 0 && mino_game_has_piece (game);)
    {
      MinoTurn turn = left == MINO_TURN_180 && !game->position.can_180 ? MINO_TURN_CW : left;

      mino_game_turn (game, turn);
      left -= turn;
    }
  if (mino_game_has_piece (game))
    slam (game);
}

void
mino_game_spawn (MinoGame *game)
{
  game->swapped = false;
  mino_game_enter (game);
  if (game->buffered_hold ||
      (game->options.handling.initial_hold && is_down (game, MINO_BUTTON_HOLD)))
    swap (game);
  turn_on_entry (game, game->buffered_turns);
  game->buffered_hold = false;
  game->buffered_turns = 0;
}

void
mino_game_hold (MinoGame *game)
{
  if (!game->position.can_hold)
    return;
  swap (game);
  turn_on_entry (game, 0);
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
  game->turned = false;
  game->resets++;
  slam (game);
  reset_lock_delay (game);
}

void
mino_game_turn (MinoGame *game, MinoTurn turn)
{
  double from = box_depth (game->falling.pose);
  /* A kick leaves the piece high in its row, until TETR.IO takes the turning for stalling. */
  bool lifts = game->options.tetrio_version == 0 ||
               game->all_turns <= game->options.lock_resets + SPARE_TURNS;

  if (!try_input (game, turn == MINO_TURN_CW    ? MINO_INPUT_CW
                        : turn == MINO_TURN_CCW ? MINO_INPUT_CCW
                                                : MINO_INPUT_180))
    return;
  if (game->falling.kick > 0)
    game->depth = (lifts ? from - 1 + 0.1 : game->depth) + (box_depth (game->falling.pose) - from);
  game->turned = true;
  game->all_turns++;
  game->resets++;
  game->turns = MINO_MIN (game->turns + 1, MOST_COUNTED_TURNS);
  cut_das (game, game->options.handling.turn_cut);
  reset_lock_delay (game);
}

void
mino_game_drop (MinoGame *game)
{
  while (step_down (game, 1, 2))
    continue;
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

/* With none allowed, the lock delay simply runs, whatever the piece does; but not in TETR.IO. */
static bool
out_of_resets (const MinoGame *game)
{
  return (game->options.lock_resets > 0 || game->options.tetrio_version > 0) &&
         game->resets >= game->options.lock_resets;
}

bool
mino_game_fall (MinoGame *game, double frames)
{
  double rows =
      out_of_resets (game) && !fits_at (game, game->depth + 1) ? 1 : rows_to_fall (game, frames);

  while (rows > 0 && step_down (game, fmin (rows, 1), game->soft_dropping))
    rows -= fmin (rows, 1);
  if (rows <= 0)
    return false;
  game->locking += frames;
  if (game->locking <= game->options.lock_delay && !out_of_resets (game))
    return false;
  game->safe_lock = game->options.handling.safe_lock ? SAFE_LOCK_STEPS : 0;
  return true;
}
