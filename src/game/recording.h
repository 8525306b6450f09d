/* A game together with all that it takes to play it again. */
#pragma once

#include "game/game.h"

#include <glib.h>

/* Ten hours. */
enum
{
  MINO_MAX_FRAMES = 10 * 3600 * MINO_FRAMES_A_SECOND
};

typedef struct
{
  MinoGameOptions options;
  MinoPosition start;
  int64_t seed;
  GArray *events; /* of MinoEvent, in order */
  int32_t frames; /* that were ended */
} MinoRecording;

MinoRecording *mino_recording_copy (const MinoRecording *recording);
void mino_recording_free (MinoRecording *recording);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinoRecording, mino_recording_free)

/* Called at the start, and after each event and frame. */
typedef void MinoReplayFunc (const MinoGame *game, gpointer data);

/* Plays it to its end. `watch` may be NULL. */
void mino_recording_play (const MinoRecording *recording, MinoGame *game, MinoReplayFunc *watch,
                          gpointer data);
