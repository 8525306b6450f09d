/* A recording becomes a line of a study by being played. */
#include "study/study.h"

typedef struct
{
  MinoStudyNode *root, *last;
  int32_t pieces;
} Replay;

static void
watch (const MinoGame *game, gpointer data)
{
  Replay *replay = data;

  if (replay->root &&
      (game->totals.pieces == replay->pieces || replay->pieces + 1 >= MINO_MAX_STUDY_NODES))
    return;

  MinoPage page = { .position = game->position,
                    .arrival = { replay->root != NULL, game->last_lock.placement },
                    .colorize = !replay->root };

  /* During a delay the next piece is still in the queue, which is kept long enough for that. */
  mino_position_draw (&page.position);
  page.position.queue_length = MIN (page.position.queue_length, MINO_PREVIEW);
  replay->pieces = game->totals.pieces;
  replay->last = mino_study_node_new (replay->last, &page);
  replay->root = replay->root ? replay->root : replay->last;
}

MinoStudyNode *
mino_line_from_recording (const MinoRecording *recording)
{
  Replay replay = { 0 };
  MinoGame game;

  mino_recording_play (recording, &game, watch, &replay);
  return replay.root;
}
