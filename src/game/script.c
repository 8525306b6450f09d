#include "game/script.h"

#include <string.h>

enum
{
  SPAWN_X = 4,
  HALF_TURN_TRIES = 2,
  /* What a jump to the spawn says. The I's box is a row lower. */
  JUMP_SPAWN_COLUMN = 6,
  JUMP_SPAWN_ROW = 10
};

static void
fill_bag (MinoGame *game)
{
  uint8_t left[] = { MINO_I, MINO_O, MINO_T, MINO_L, MINO_J, MINO_S, MINO_Z };

  for (int count = MINO_PIECE_KINDS; count > 0; count--)
    {
      int index = (int)(mino_alea_draw (&game->alea) * count);

      game->bag.order[MINO_PIECE_KINDS - count] = left[index];
      memmove (left + index, left + index + 1, count - index - 1);
    }
  game->bag.size = MINO_PIECE_KINDS;
  game->bag.dealt = 0;
}

void
mino_script_seed (MinoGame *game)
{
  uint8_t *order = game->bag.order;

  game->alea = mino_alea_new (game->options.jstris_seed);
  fill_bag (game);

  uint8_t first = order[0];

  order[0] = order[game->options.first_swap];
  order[game->options.first_swap] = first;
}

MinoPiece
mino_script_deal (MinoGame *game)
{
  if (game->bag.dealt == game->bag.size)
    fill_bag (game);
  return mino_bag_deal (&game->bag);
}

/* The first row above the board. It keeps its cells, but they block no move. */
static int
top_row (const MinoGame *game)
{
  return MINO_VISIBLE_HEIGHT - game->solid_rows;
}

static void
erase_from (MinoBoard *board, int row)
{
  memset (board->cells[row], MINO_NONE, (size_t)(MINO_HEIGHT - row) * MINO_WIDTH);
}

static MinoBoard
obstacles (const MinoGame *game)
{
  MinoBoard board = game->position.board;

  erase_from (&board, top_row (game));
  return board;
}

static MinoPose
spawn_pose (const MinoGame *game, MinoPiece piece)
{
  MinoBoard board = obstacles (game);
  MinoPose pose = { piece, MINO_NORTH, SPAWN_X, top_row (game) - 1 };

  return mino_pose_moved (pose, 0, !mino_board_fits (&board, pose));
}

void
mino_script_enter (MinoGame *game)
{
  MinoPosition *position = &game->position;

  for (mino_position_draw (position); position->queue_length <= game->options.preview;
       mino_position_draw (position))
    position->queue[position->queue_length++] = mino_script_deal (game);
  game->falling = (MinoFalling){ spawn_pose (game, position->active) };
  game->turned = false;
  if (!mino_board_fits (&position->board, game->falling.pose))
    game->state = MINO_TOPPED_OUT;
}

void
mino_script_lift (MinoGame *game)
{
  MinoBoard board = obstacles (game);
  MinoPose *pose = &game->falling.pose;

  while (mino_game_has_piece (game) && pose->y <= MINO_VISIBLE_HEIGHT + 1 &&
         !mino_board_fits (&board, *pose))
    pose->y++;
}

/* Its tries are the first of TETR.IO's. */
static bool
turn_half (const MinoBoard *board, MinoPose *pose)
{
  MinoKicks kicks = mino_kicks (MINO_KICKS_SRS_PLUS, pose->piece, pose->rotation, MINO_TURN_180);

  for (int i = 0; i < MINO_MIN (kicks.count, HALF_TURN_TRIES); i++)
    {
      MinoPose turned = mino_pose_moved (*pose, kicks.offsets[i].x, kicks.offsets[i].y);

      turned.rotation = (turned.rotation + MINO_TURN_180) % MINO_ROTATIONS;
      if (mino_board_fits (board, turned))
        {
          *pose = turned;
          return true;
        }
    }
  return false;
}

static void
move (MinoGame *game, MinoInput input, int times)
{
  MinoBoard board = obstacles (game);

  mino_script_lift (game);
  for (int i = 0;
       i < times && (input == MINO_INPUT_180
                         ? turn_half (&board, &game->falling.pose)
                         : mino_apply_input (&game->position.rules, &board, &game->falling, input));
       i++)
    game->turned = input == MINO_INPUT_CW || input == MINO_INPUT_CCW || input == MINO_INPUT_180;
}

/* No kick makes a spin full, but clearing two lines does. */
static MinoSpin
grade_spin (const MinoGame *game)
{
  MinoBoard board = obstacles (game);
  MinoSpin spin = game->turned
                      ? mino_grade_turn (&game->position.rules, &board, game->falling.pose, 0)
                      : MINO_SPIN_NONE;

  mino_board_put (&board, game->falling.pose);
  return spin == MINO_SPIN_MINI && __builtin_popcountll (mino_board_full_rows (&board)) > 1
             ? MINO_SPIN_FULL
             : spin;
}

void
mino_script_press (MinoGame *game, MinoButton button)
{
  static const MinoInput inputs[MINO_BUTTONS] = {
    [MINO_BUTTON_LEFT] = MINO_INPUT_LEFT, [MINO_BUTTON_RIGHT] = MINO_INPUT_RIGHT,
    [MINO_BUTTON_CCW] = MINO_INPUT_CCW,   [MINO_BUTTON_CW] = MINO_INPUT_CW,
    [MINO_BUTTON_180] = MINO_INPUT_180,   [MINO_BUTTON_HARD_DROP] = MINO_INPUT_HARD_DROP,
  };

  if (inputs[button])
    move (game, inputs[button], 1);
  if (button == MINO_BUTTON_HARD_DROP)
    game->falling.spin = grade_spin (game);
}

void
mino_script_trim (MinoGame *game)
{
  const MinoLock *lock = &game->last_lock;

  /* Cells were lost before the clear brought them down. */
  erase_from (&game->position.board, MINO_MAX (top_row (game) + 1 - lock->outcome.clear.lines, 0));
  if (mino_pose_cells (lock->placement.pose).at[0].y >= top_row (game))
    game->state = MINO_TOPPED_OUT;
}

void
mino_script_begin_turn (MinoGame *game)
{
  game->last_lock.outcome.entering += game->risen;
  game->risen = 0;
  mino_script_lift (game);
}

static void
jump (MinoGame *game, int column, int row)
{
  MinoPose from = game->falling.pose;
  MinoBoard board = obstacles (game);
  MinoPose to = { from.piece, from.rotation, SPAWN_X + column - JUMP_SPAWN_COLUMN,
                  top_row (game) - 1 - (row - JUMP_SPAWN_ROW - (from.piece == MINO_I)) };
  MinoPoint centre = mino_kicks (MINO_KICKS_SRS, to.piece, MINO_NORTH, to.rotation).offsets[0];

  to = mino_pose_moved (to, centre.x, centre.y);
  if (mino_board_fits (&board, to) && !mino_pose_equal (from, to))
    {
      game->falling = (MinoFalling){ to };
      game->turned = false;
    }
}

/* They never arrive by themselves. */
static void
set_meter (MinoGame *game, int lines)
{
  game->position.n_incoming = 0;
  mino_position_receive (&game->position, MINO_MIN (lines, MINO_MAX_ATTACK_LINES));
  game->garbage.packets[0] = (MinoPacket){ INT32_MAX };
}

static void
raise_garbage (MinoGame *game, int rows, unsigned holes)
{
  uint8_t row[MINO_WIDTH];

  for (int x = 0; x < MINO_WIDTH; x++)
    row[x] = holes >> x & 1 ? MINO_NONE : MINO_GREY;
  for (int i = 0; i < rows; i++)
    mino_board_push_row (&game->position.board, row);
  game->risen = MINO_MIN (game->risen + rows, MINO_HEIGHT);
  set_meter (game, mino_position_status (&game->position).pending - rows);
}

static void
raise_solid_rows (MinoGame *game, int rows)
{
  if (rows >= top_row (game))
    {
      game->state = MINO_TOPPED_OUT;
      return;
    }
  game->solid_rows += rows;
  game->falling.pose.y = MINO_MAX (game->falling.pose.y - rows, 0);
}

void
mino_script_apply (MinoGame *game, MinoEvent event)
{
  if (!game->options.scripted || !mino_game_has_piece (game))
    return;
  if (event.kind == MINO_EVENT_SHIFT)
    move (game, event.value == MINO_BUTTON_LEFT ? MINO_INPUT_LEFT : MINO_INPUT_RIGHT, event.id);
  else if (event.kind == MINO_EVENT_FALL)
    move (game, MINO_INPUT_DOWN, event.value);
  else if (event.kind == MINO_EVENT_JUMP)
    jump (game, event.value, event.id);
  else if (event.kind == MINO_EVENT_METER)
    set_meter (game, event.value);
  else if (event.id > 0)
    raise_garbage (game, event.value, event.id);
  else
    raise_solid_rows (game, event.value);
  erase_from (&game->position.board, top_row (game) + 1);
}

MinoPose
mino_script_follow (const MinoPosition *position, MinoPiece piece, const char *inputs)
{
  MinoGame game = { .position = *position };

  game.falling.pose = spawn_pose (&game, piece);
  for (; *inputs; inputs++)
    move (&game, *inputs, 1);
  return game.falling.pose;
}
