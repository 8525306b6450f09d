#include "game/game.h"

#include "game/garbage.h"
#include "game/lock.h"
#include "game/piece.h"
#include "game/script.h"

#include <math.h>

void
mino_game_init (MinoGame *game, const MinoGameOptions *options, const MinoPosition *start,
                int64_t seed)
{
  *game = (MinoGame){ *options,
                      *start,
                      mino_bag_new (seed),
                      .gravity = options->gravity,
                      .level = MINO_MAX (options->start_level, 1),
                      .garbage = { .cap = options->garbage.cap,
                                   .random = mino_random_new (seed),
                                   .hole = options->garbage.first_hole - 1 } };
  game->bag.kind = options->bag;
  game->bag.fair_start = options->fair_start;
  if (options->scripted)
    mino_script_seed (game);

  MinoPosition *position = &game->position;

  mino_board_remove_full_rows (&position->board);
  /* A stated bag is dealt out before the seed's bags begin. */
  while (position->bag_known && position->bag && position->queue_length < MINO_MAX_QUEUE)
    mino_position_top_up (position, position->queue_length + 1, &game->bag.random);
  position->bag_known = false;
  mino_game_refill (game);
  mino_game_set_level (game);
  mino_game_spawn (game);
}

static void
auto_shift (MinoGame *game, double frames)
{
  const MinoHandling *handling = &game->options.handling;
  double *das = &game->shifts[game->direction].das;
  double *arr = &game->shifts[game->direction].arr;

  double paused = fmin (game->das_pause, frames);

  game->das_pause -= paused;
  if (!game->shifts[game->direction].held)
    return;

  double spare = fmax (0, frames - fmax (paused, handling->das - *das));

  *das = fmin (handling->das, *das + frames);
  /* During a delay or a cut DAS charges, and nothing more. */
  if (*das < handling->das || game->das_pause > 0 || !mino_game_has_piece (game))
    return;
  *arr += spare;
  if (*arr < handling->arr)
    return;

  double steps = handling->arr == 0 ? MINO_WIDTH : floor (*arr / handling->arr);

  *arr -= handling->arr * steps;
  for (int i = 0; i < steps && i < MINO_WIDTH; i++)
    mino_game_shift (game);
}

static void
lock_piece (MinoGame *game)
{
  mino_game_lock (game);
  if (game->options.scripted)
    mino_script_trim (game);
  if (game->state == MINO_PLAYING && (game->delay <= 0 || game->options.scripted))
    mino_game_spawn (game);
}

static void
pass_time (MinoGame *game, double frames)
{
  if (game->options.scripted && game->risen > 0)
    mino_script_lift (game);
  if (game->state != MINO_PLAYING || game->options.scripted)
    return;
  auto_shift (game, frames);
  if (game->safe_lock > 0)
    game->safe_lock--;
  if (mino_game_has_piece (game))
    {
      if (mino_game_fall (game, frames))
        lock_piece (game);
    }
  else if ((game->delay -= frames) < 1e-9)
    mino_game_spawn (game);
}

static void
press_direction (MinoGame *game, MinoButton direction, bool charged)
{
  game->shifts[direction].held = true;
  game->shifts[direction].das =
      charged ? game->options.handling.das - game->options.handling.das_cut : 0;
  game->shifts[direction].arr = game->options.handling.arr;
  game->direction = direction;
  if (mino_game_has_piece (game))
    mino_game_shift (game);
}

static void
release_direction (MinoGame *game, MinoButton direction)
{
  MinoButton other = direction == MINO_BUTTON_LEFT ? MINO_BUTTON_RIGHT : MINO_BUTTON_LEFT;

  game->shifts[direction].held = false;
  game->shifts[direction].das = 0;
  if (game->shifts[other].held)
    game->direction = other;
  if (!game->options.handling.keeps_charge)
    {
      game->shifts[other].das = 0;
      game->shifts[other].arr = game->options.handling.arr;
    }
}

static void
press_action (MinoGame *game, MinoButton button)
{
  static const MinoTurn turns[MINO_BUTTONS] = { [MINO_BUTTON_CW] = MINO_TURN_CW,
                                                [MINO_BUTTON_180] = MINO_TURN_180,
                                                [MINO_BUTTON_CCW] = MINO_TURN_CCW };

  if (button == MINO_BUTTON_180 && !game->position.can_180)
    return;
  if (!mino_game_has_piece (game))
    {
      game->buffered_turns =
          (game->buffered_turns + game->options.handling.buffers * turns[button]) % MINO_ROTATIONS;
      game->buffered_hold |= game->options.handling.buffers && button == MINO_BUTTON_HOLD;
    }
  else if (button == MINO_BUTTON_HOLD)
    mino_game_hold (game);
  else if (button != MINO_BUTTON_HARD_DROP)
    mino_game_turn (game, turns[button]);
  else if (game->safe_lock == 0)
    {
      mino_game_drop (game);
      lock_piece (game);
    }
}

static void
press_in_script (MinoGame *game, MinoButton button)
{
  if (button == MINO_BUTTON_HOLD)
    mino_game_hold (game);
  else
    mino_script_press (game, button);
  if (button == MINO_BUTTON_HARD_DROP)
    lock_piece (game);
}

/* Not over the piece in play, nor so as to fill a row. */
static void
paint (MinoGame *game, MinoEvent event)
{
  MinoBoard painted = game->position.board;

  painted.cells[event.value / MINO_WIDTH][event.value % MINO_WIDTH] = event.id;
  if (!mino_board_full_rows (&painted) &&
      (!mino_game_has_piece (game) || mino_board_fits (&painted, game->falling.pose)))
    game->position.board = painted;
}

/* The queue grows by one piece at a time, and no piece cuts it short. A new active piece starts at
 * the spawn. */
static void
deal (MinoGame *game, MinoEvent event)
{
  MinoPosition *position = &game->position;
  int index = event.value - MINO_DEAL_QUEUE;

  if (!mino_game_has_piece (game) || index > position->queue_length ||
      (event.id == MINO_NONE && event.value == MINO_DEAL_ACTIVE))
    return;
  game->stacked = true;
  if (event.value == MINO_DEAL_HOLD)
    position->hold = event.id;
  else if (event.value == MINO_DEAL_ACTIVE)
    {
      position->active = event.id;
      mino_game_enter (game);
    }
  else if (event.id == MINO_NONE)
    for (position->queue_length = index; position->queue_length <= game->options.preview;)
      position->queue[position->queue_length++] = mino_game_deal (game);
  else
    {
      position->queue[index] = event.id;
      position->queue_length = MINO_MAX (position->queue_length, index + 1);
    }
}

void
mino_game_advance (MinoGame *game, MinoEvent event)
{
  if (!mino_event_is_key (event) || event.subframe <= game->subframe)
    return;
  pass_time (game, event.subframe - game->subframe);
  game->subframe = event.subframe;
}

void
mino_game_apply (MinoGame *game, MinoEvent event)
{
  bool pressed = event.kind != MINO_EVENT_RELEASE;

  if (!mino_event_is_key (event))
    {
      (event.kind == MINO_EVENT_PAINT  ? paint
       : event.kind == MINO_EVENT_DEAL ? deal
       : event.kind > MINO_EVENT_DEAL  ? mino_script_apply
                                       : mino_game_receive) (game, event);
      return;
    }
  mino_game_advance (game, event);
  if (game->state == MINO_PLAYING && event.kind == MINO_EVENT_IDLE && event.id <= MINO_GOAL_MET)
    game->state = event.id;
  if (game->state != MINO_PLAYING || event.kind == MINO_EVENT_IDLE)
    return;
  game->down = (game->down & ~(1U << event.value)) | pressed << event.value;
  game->presses +=
      pressed && event.value != MINO_BUTTON_HARD_DROP && event.value != MINO_BUTTON_HOLD;
  if (game->options.scripted)
    {
      if (pressed)
        press_in_script (game, event.value);
    }
  else if (event.value == MINO_BUTTON_SOFT_DROP)
    game->soft_dropping = pressed;
  else if (event.value > MINO_BUTTON_RIGHT)
    {
      if (pressed)
        press_action (game, event.value);
    }
  else if (pressed)
    press_direction (game, event.value, event.kind == MINO_EVENT_CARRY);
  else
    release_direction (game, event.value);
}

void
mino_game_end_frame (MinoGame *game)
{
  if (game->state != MINO_PLAYING)
    return;
  game->frame++;
  /* In TETR.IO, what is due in this frame arrives only after the piece has fallen. */
  game->garbage.arrived_by = game->frame - (game->options.tetrio_version > 0);
  pass_time (game, 1 - game->subframe);
  game->subframe = 0;
  mino_game_move_garbage (game);
  if (game->frame > game->options.gravity_margin)
    game->gravity += game->options.gravity_increase / MINO_FRAMES_A_SECOND;
  if (game->state == MINO_PLAYING && game->frame == game->options.goal_frames)
    game->state = MINO_GOAL_MET;
}

MinoPiece
mino_game_deal (MinoGame *game)
{
  return game->options.scripted ? mino_script_deal (game) : mino_bag_deal (&game->bag);
}

int
mino_game_late_lines (const MinoGame *game, int frames)
{
  int lines = 0;

  for (int i = 0; i < game->position.n_incoming; i++)
    if (game->garbage.packets[i].due > game->garbage.arrived_by + frames)
      lines += game->position.incoming[i];
  return lines;
}

MinoPosition
mino_game_view (const MinoGame *game)
{
  MinoPosition view = game->position;

  view.queue_length = MINO_MIN (view.queue_length, game->options.preview);
  view.moved = false;
  view.moved = view.active != MINO_NONE &&
               !mino_pose_equal (game->falling.pose, mino_position_start (&view, false));
  view.pose = game->falling.pose;
  return view;
}

MinoPosition
mino_game_turn_view (const MinoGame *game)
{
  MinoPosition view = game->position;

  /* During a delay the next piece is still in the queue, which is kept long enough for that. */
  mino_position_draw (&view);

  int hidden = MINO_MAX (view.queue_length - game->options.preview, 0);

  view.queue_length -= hidden;
  view.bag_known = game->bag.kind == MINO_BAG_7 && !game->stacked && hidden <= game->bag.dealt;
  view.bag = 0;
  if (view.bag_known && hidden < game->bag.dealt)
    {
      MinoBag before = game->bag;

      before.dealt -= hidden;
      view.bag = mino_bag_left (&before);
    }
  return view;
}
