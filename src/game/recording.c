#include "game/recording.h"

#include "game/script.h"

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

MinoRecording *
mino_recording_new (const MinoGameOptions *options, const MinoPosition *start, int64_t seed)
{
  MinoRecording recording = { *options, *start, seed,
                              g_array_new (FALSE, FALSE, sizeof (MinoEvent)) };

  return g_memdup2 (&recording, sizeof recording);
}

static const MinoEvent *
next_event (const MinoPlayback *playback, const MinoRecording *recording)
{
  return playback->next_event < recording->events->len
             ? &g_array_index (recording->events, MinoEvent, playback->next_event)
             : NULL;
}

/* The garbage that a script lists right after a lock belongs to that step: the next piece's turn
 * begins with it. */
static void
begin_scripted_turn (MinoPlayback *playback, const MinoRecording *recording)
{
  MinoGame *game = &playback->game;

  for (const MinoEvent *event;
       (event = next_event (playback, recording)) && event->frame <= game->frame &&
       (event->kind == MINO_EVENT_RISE || event->kind == MINO_EVENT_METER);
       playback->next_event++)
    mino_game_apply (game, *event);
  mino_script_begin_turn (game);
}

void
mino_playback_start (MinoPlayback *playback, const MinoRecording *recording)
{
  playback->next_event = playback->step = 0;
  mino_game_init (&playback->game, &recording->options, &recording->start, recording->seed);
  if (recording->options.scripted)
    begin_scripted_turn (playback, recording);
}

gboolean
mino_playback_step (MinoPlayback *playback, const MinoRecording *recording)
{
  const MinoEvent *event = next_event (playback, recording);
  MinoGame *game = &playback->game;
  int32_t pieces = game->totals.pieces;
  gboolean due = event && event->frame <= game->frame;

  if (game->state != MINO_PLAYING || (!due && game->frame >= recording->frames))
    return FALSE;
  if (!due)
    mino_game_end_frame (game);
  else if (mino_event_is_key (*event) && event->subframe > game->subframe)
    mino_game_advance (game, *event);
  else
    {
      mino_game_apply (game, *event);
      playback->next_event++;
    }
  if (game->options.scripted && game->totals.pieces > pieces)
    begin_scripted_turn (playback, recording);
  playback->step++;
  return TRUE;
}

void
mino_recording_play (const MinoRecording *recording, MinoGame *game)
{
  MinoPlayback playback;

  for (mino_playback_start (&playback, recording); mino_playback_step (&playback, recording);)
    continue;
  *game = playback.game;
}
