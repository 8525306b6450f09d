/* Which sounds a board makes. */
#pragma once

#include "app/play/sound.h"
#include "game/state.h"

typedef void MinoSoundFunc (MinoSound sound, int semitones, gpointer data);

typedef struct
{
  MinoSoundFunc *play;
  gpointer data;
  gboolean hears_locks;
  gboolean is_own; /* its moves and its danger are heard too */
  gboolean has_opponent;
  int32_t quiet_until; /* the frame before which danger is not sounded again */
} MinoEar;

/* The sounds of all that has happened between the two states. */
void mino_ear_hear (MinoEar *ear, const MinoGame *before, const MinoGame *game);
