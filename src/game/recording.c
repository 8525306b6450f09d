#include "game/recording.h"

MinoRecording *
mino_recording_copy (const MinoRecording *recording)
{
  MinoRecording *copy = g_memdup2 (recording, sizeof *copy);

  copy->events = g_array_copy (recording->events);
  return copy;
}

void
mino_recording_free (MinoRecording *recording)
{
  g_array_unref (recording->events);
  g_free (recording);
}

void
mino_recording_play (const MinoRecording *recording, MinoGame *game, MinoReplayFunc *watch,
                     gpointer data)
{
  const MinoEvent *events = (const MinoEvent *)recording->events->data;

  mino_game_init (game, &recording->options, &recording->start, recording->seed);
  for (guint next = 0;;)
    {
      if (watch)
        watch (game, data);
      if (next < recording->events->len && events[next].frame <= game->frame)
        mino_game_apply (game, events[next++]);
      else if (game->state == MINO_PLAYING && game->frame < recording->frames)
        mino_game_end_frame (game);
      else
        return;
    }
}
