#include "study/replay.h"

/* Plays on to the next lock, and gives its move on the board that the piece entered. What is
 * painted or dealt meanwhile goes to `edited`, unless that is NULL. */
static gboolean
next_move (MinoPlayback *playback, const MinoRecording *recording, MinoPlacement *move,
           MinoPosition *edited)
{
  const MinoGame *game = &playback->game;

  for (int32_t pieces = game->totals.pieces; game->totals.pieces == pieces;)
    {
      guint event = playback->next_event;

      if (!mino_playback_step (playback, recording))
        return FALSE;
      if (!edited || playback->next_event == event)
        continue;

      MinoEventKind kind = g_array_index (recording->events, MinoEvent, event).kind;

      if (kind == MINO_EVENT_PAINT)
        edited->board = game->position.board;
      else if (kind == MINO_EVENT_DEAL && !game->swapped)
        *edited = mino_game_turn_view (game);
    }
  *move = game->last_lock.placement;
  move->pose.y = MAX (move->pose.y - game->last_lock.risen, -1);
  return TRUE;
}

/* A key that is held down may swap the piece as it enters. That is part of the move. */
static MinoPosition
before_initial_hold (const MinoGame *game, const MinoPosition *previous, MinoPlacement move)
{
  MinoPosition view = mino_game_turn_view (game);
  MinoPiece held = !previous ? MINO_NONE : move.hold ? previous->active : previous->hold;

  if (!game->swapped || !mino_game_has_piece (game))
    return view;
  if (held == MINO_NONE && view.queue_length > 0)
    {
      memmove (view.queue + 1, view.queue, view.queue_length - 1);
      view.queue[0] = view.active;
      view.bag_known = false;
    }
  view.active = view.hold;
  view.hold = held;
  view.can_hold = true;
  return view;
}

MinoStudyNode *
mino_line_from_recording (const MinoRecording *recording)
{
  MinoStudyNode *root = NULL, *last = NULL;
  MinoPlacement move = { 0 };
  MinoPlayback playback;

  mino_playback_start (&playback, recording);
  do
    {
      MinoPage page = { before_initial_hold (&playback.game, last ? &last->page.position : NULL,
                                             move),
                        { last != NULL, move },
                        .colorize = !last };

      last = mino_study_node_new (last, &page);
      last->recorded = true;
      root = root ? root : last;
    }
  while (playback.game.totals.pieces + 1 < MINO_MAX_STUDY_NODES &&
         next_move (&playback, recording, &move, &last->page.position));
  return root;
}

/* The board tells two that make one move apart; it may have been painted on since. */
static MinoStudyNode *
child_that_plays (const MinoStudyNode *node, MinoPlacement move, const MinoBoard *board)
{
  MinoStudyNode *found = NULL;

  for (guint i = node->children->len; i > 0; i--)
    {
      MinoStudyNode *child = node->children->pdata[i - 1];

      if (child->page.arrival.has_placement &&
          mino_placement_equal (child->page.arrival.placement, move) &&
          (!found || memcmp (&found->page.position.board, board, sizeof *board) != 0 ||
           memcmp (&child->page.position.board, board, sizeof *board) == 0))
        found = child;
    }
  return found;
}

void
mino_line_mark_recorded (MinoStudyNode *root, const MinoRecording *recording)
{
  MinoPlacement move;
  MinoPlayback playback;

  mino_playback_start (&playback, recording);
  for (MinoStudyNode *node = root; node;
       node = next_move (&playback, recording, &move, NULL)
                  ? child_that_plays (node, move, &playback.game.position.board)
                  : NULL)
    node->recorded = true;
}
