/* The game's sounds, synthesised as they play. Without an audio device there are none. */
#pragma once

#include <glib.h>

typedef enum
{
  MINO_SOUND_MOVE,
  MINO_SOUND_TURN,
  MINO_SOUND_HOLD,
  MINO_SOUND_LOCK,
  MINO_SOUND_CLEAR,
  MINO_SOUND_QUAD,
  MINO_SOUND_SPIN,
  MINO_SOUND_BACK_TO_BACK,
  MINO_SOUND_PERFECT,
  MINO_SOUND_ATTACK,
  MINO_SOUND_GARBAGE,
  MINO_SOUND_DANGER,
  MINO_SOUND_COUNT,
  MINO_SOUND_GO,
  MINO_SOUND_WIN,
  MINO_SOUND_LOSE,
  MINO_SOUNDS,
} MinoSound;

/* The first time, opens the device once the window is idle. Call it well before a game. */
void mino_sound_start (void);
/* `volume` is from 0 to 1, and `semitones` raises the pitch, as a combo does. */
void mino_sound_play (MinoSound sound, double volume, int semitones);
