#include "review/continuation.h"

static void
deal_real_queue (MinoPosition *start, const MinoGame *game)
{
  MinoGame dealer = *game;

  /* The position is from before a hold that was made as the piece entered. */
  start->queue_length = 0;
  if (game->swapped && mino_game_has_piece (game) && start->hold == MINO_NONE)
    start->queue[start->queue_length++] = game->position.active;
  for (int i = game->position.active == MINO_NONE; start->queue_length < MINO_MAX_QUEUE; i++)
    start->queue[start->queue_length++] =
        i < game->position.queue_length ? game->position.queue[i] : mino_game_deal (&dealer);
  start->bag_known = false;
}

static void
list_attacks (GArray *attacks, const MinoReviewLine *line, guint from, guint first_event)
{
  const MinoRecording *recording = line->timeline->recording;
  guint move = from;

  for (guint i = first_event; i < recording->events->len; i++)
    {
      MinoEvent event = g_array_index (recording->events, MinoEvent, i);

      if (event.kind == MINO_EVENT_RISE && event.id > 0 && event.value > 0)
        event.hole = __builtin_ctz (event.id) + 1;
      else if (event.kind != MINO_EVENT_GARBAGE && event.kind != MINO_EVENT_THREAT)
        continue;
      while (move < line->n_moves && line->moves[move].frame < event.frame)
        move++;

      /* One that was still on its way when the piece locked belongs to the next. */
      gboolean late = move < line->n_moves && line->moves[move].outcome.cancelled == 0 &&
                      line->moves[move].outcome.entering == 0;
      MinoRealAttack attack = {
        move - from + late, { .kind = MINO_EVENT_GARBAGE, .value = event.value, .hole = event.hole }
      };

      g_array_append_val (attacks, attack);
    }
}

static guint
depth_of (const MinoStudyNode *node)
{
  guint depth = 0;

  while ((node = node->parent))
    depth++;
  return depth;
}

MinoContinuation *
mino_continuation_new (const MinoReviewLine *line, guint move, gboolean with_attacks)
{
  MinoContinuation *continuation = g_new (MinoContinuation, 1);
  const MinoStudyNode *node = mino_review_node (line, move);

  *continuation =
      (MinoContinuation){ line->game->round,
                          line->game->player,
                          depth_of (node),
                          node->recorded,
                          node->page.position,
                          .seed = move + 1,
                          .preview = MINO_PREVIEW,
                          .goal = line->goal,
                          .attacks = g_array_new (FALSE, FALSE, sizeof (MinoRealAttack)) };
  if (!line->timeline)
    return continuation;

  const GArray *locks = line->timeline->locks;
  MinoPlayback playback = mino_timeline_at_step (
      line->timeline, move > 0 ? g_array_index (locks, MinoTimedLock, move - 1).step : 0);

  deal_real_queue (&continuation->start, &playback.game);
  continuation->seed = playback.game.garbage.random.state;
  continuation->first_hole = playback.game.garbage.hole + 1;
  continuation->preview = playback.game.options.preview;
  if (with_attacks)
    list_attacks (continuation->attacks, line, move, playback.next_event);
  return continuation;
}

void
mino_continuation_free (MinoContinuation *continuation)
{
  g_array_unref (continuation->attacks);
  g_free (continuation);
}

static gboolean
is_start (const MinoContinuation *continuation, const MinoStudyNode *node)
{
  const MinoPosition *position = &node->page.position, *start = &continuation->start;

  return node->recorded == continuation->recorded && position->active == start->active &&
         position->hold == start->hold &&
         memcmp (&position->board, &start->board, sizeof start->board) == 0 &&
         depth_of (node) == continuation->depth;
}

static MinoStudyNode *
find_start (MinoStudy *study, const MinoContinuation *continuation)
{
  for (guint i = 0; i < study->games->len; i++)
    {
      MinoStudyGame *game = mino_study_game (study, i);

      if (game->round != continuation->round || game->player != continuation->player)
        continue;

      g_autoptr (GPtrArray) nodes = mino_study_node_list (mino_study_game_root (game));

      for (guint j = 0; j < nodes->len; j++)
        if (is_start (continuation, nodes->pdata[j]))
          return nodes->pdata[j];
    }
  return NULL;
}

gboolean
mino_continuation_graft (const MinoContinuation *continuation, MinoHistory *history,
                         const MinoRecording *played)
{
  MinoStudyNode *from = find_start (mino_history_study (history), continuation);

  if (!from)
    return FALSE;

  MinoStudyNode *root = mino_line_from_recording (played);
  const MinoStudyNode *node = mino_study_node_next (root);

  mino_study_go_to (mino_history_study (history), from);
  mino_history_begin (history, NULL);
  while (node && mino_history_play (history, node->page.arrival.placement, &node->page.position))
    node = mino_study_node_next (node);
  mino_history_seal (history);

  gboolean whole = node == NULL;

  mino_study_node_free (root);
  return whole;
}
