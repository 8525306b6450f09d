#include "game/garbage.h"

#include <math.h>
#include <string.h>

enum
{
  UNCONFIRMED = INT32_MAX,
  MOST_MULTIPLIER = 100,
  LEAST_REFILL = 3
};

void
mino_game_receive (MinoGame *game, MinoEvent event)
{
  MinoPosition *position = &game->position;
  MinoPacket *packets = game->garbage.packets;
  int travel = game->options.instant_garbage ? 0 : position->rules.garbage_travel;

  if (event.kind == MINO_EVENT_CONFIRM)
    {
      for (int i = 0; i < position->n_incoming; i++)
        if (packets[i].id == event.id)
          packets[i].due = game->frame + MINO_MAX (travel, 1);
      return;
    }
  if (position->n_incoming < MINO_MAX_ATTACKS)
    {
      packets[position->n_incoming] =
          (MinoPacket){ event.kind == MINO_EVENT_THREAT ? UNCONFIRMED : game->frame + travel,
                        event.id, event.hole };
      position->incoming[position->n_incoming++] = 0;
    }
  position->incoming[position->n_incoming - 1] =
      MINO_MIN (position->incoming[position->n_incoming - 1] + event.value, MINO_MAX_ATTACK_LINES);
}

static void
draw_hole (MinoGame *game)
{
  MinoGarbage *garbage = &game->garbage;
  bool avoids = game->options.garbage.never_same_hole && garbage->hole >= 0;
  int drawn = mino_random_below (&garbage->random, MINO_WIDTH - avoids);

  garbage->hole = drawn + (avoids && drawn >= garbage->hole);
}

static void
take_line (MinoGame *game, int index, bool may_move_hole)
{
  MinoPosition *position = &game->position;
  MinoGarbage *garbage = &game->garbage;

  if (--position->incoming[index] > 0)
    return;

  int later = --position->n_incoming - index;

  memmove (position->incoming + index, position->incoming + index + 1,
           later * sizeof *position->incoming);
  memmove (garbage->packets + index, garbage->packets + index + 1,
           later * sizeof *garbage->packets);
  if (may_move_hole && mino_random_draw (&garbage->random) < game->options.garbage.change)
    {
      draw_hole (game);
      garbage->fresh_hole = true;
    }
}

static int
take_rising_row (MinoGarbage *garbage)
{
  int hole = garbage->rising[0];

  memmove (garbage->rising, garbage->rising + 1, --garbage->n_rising);
  return hole;
}

int
mino_game_cancel (MinoGame *game, int lines)
{
  int cancelled = 0;

  for (; cancelled < lines && game->garbage.n_rising > 0; cancelled++)
    take_rising_row (&game->garbage);
  for (; cancelled < lines && game->position.n_incoming > 0; cancelled++)
    take_line (game, 0, !game->options.garbage.cancel_keeps_hole);
  return cancelled;
}

static int
hole_of (MinoGame *game, const MinoPacket *packet)
{
  MinoGarbage *garbage = &game->garbage;

  if (packet->hole > 0)
    return packet->hole - 1;
  if ((garbage->hole < 0 || mino_random_draw (&garbage->random) < game->options.garbage.scatter) &&
      !garbage->fresh_hole)
    draw_hole (game);
  garbage->fresh_hole = false;
  return garbage->hole;
}

int
mino_game_raise_garbage (MinoGame *game)
{
  MinoGarbage *garbage = &game->garbage;
  int cap = game->position.rules.garbage_cap ? game->position.rules.garbage_cap : MINO_HEIGHT;
  int lines = 0;

  for (int index = 0; lines < cap && index < game->position.n_incoming;)
    {
      if (garbage->packets[index].due > garbage->arrived_by)
        {
          index++;
          continue;
        }

      int hole = hole_of (game, &garbage->packets[index]);

      if (!game->options.garbage.continuous)
        mino_board_push_garbage (&game->position.board, hole);
      else if (garbage->n_rising < MINO_HEIGHT)
        garbage->rising[garbage->n_rising++] = hole;
      garbage->next_rise =
          MINO_MAX (garbage->next_rise, game->frame + game->options.garbage.row_delay);
      take_line (game, index, true);
      lines++;
    }
  return lines;
}

/* During a combo only a few rows are kept up, so that the stack does not rise under it. */
void
mino_game_refill (MinoGame *game)
{
  const MinoGarbageOptions *options = &game->options.garbage;
  MinoBoard *board = &game->position.board;
  int height = game->last_lock.rows ? MINO_MIN (options->refill_height, LEAST_REFILL)
                                    : options->refill_height;

  for (int rows = height > 0 ? __builtin_popcountll (mino_board_garbage_rows (board)) : 0;
       rows < height &&
       (options->refill_supply == 0 || game->garbage.refilled < options->refill_supply);
       rows++)
    {
      draw_hole (game);
      mino_board_push_garbage (board, game->garbage.hole);
      game->garbage.refilled++;
    }
}

static void
send_timed_line (MinoGame *game)
{
  MinoGarbage *garbage = &game->garbage;

  if (!game->options.garbage.by_clock)
    mino_game_receive (game, (MinoEvent){ .kind = MINO_EVENT_GARBAGE, .value = 1 });
  else if (garbage->n_rising < MINO_HEIGHT)
    {
      draw_hole (game);
      garbage->rising[garbage->n_rising++] = garbage->hole;
    }
}

static void
rise_under_piece (MinoGame *game)
{
  MinoBoard *board = &game->position.board;

  mino_board_push_garbage (board, take_rising_row (&game->garbage));
  game->garbage.next_rise = game->frame + game->options.garbage.row_delay;
  game->risen++;
  if (!mino_game_has_piece (game) || mino_board_fits (board, game->falling.pose))
    return;
  if (!mino_board_fits (board, mino_pose_moved (game->falling.pose, 0, 1)))
    {
      game->state = MINO_TOPPED_OUT;
      return;
    }
  game->falling.pose.y++;
  game->depth--;
}

void
mino_game_move_garbage (MinoGame *game)
{
  const MinoGarbageOptions *options = &game->options.garbage;
  MinoRuleset *rules = &game->position.rules;
  MinoGarbage *garbage = &game->garbage;

  garbage->arrived_by = game->frame;
  if (options->interval > 0 && game->frame % options->interval == 0)
    send_timed_line (game);
  if (game->state == MINO_PLAYING && garbage->n_rising > 0 && game->frame >= garbage->next_rise)
    rise_under_piece (game);
  if (game->frame > options->multiplier_margin)
    rules->multiplier = fmin (
        rules->multiplier + options->multiplier_increase / MINO_FRAMES_A_SECOND, MOST_MULTIPLIER);
  if (game->frame > options->cap_margin)
    garbage->cap += options->cap_increase / MINO_FRAMES_A_SECOND;
  if (options->most_cap > 0)
    rules->garbage_cap = fmin (garbage->cap, options->most_cap);
}
