/* Gamepads, which may come and go at any time. */
#pragma once

#include "game/game.h"

#include <glib.h>

enum
{
  MINO_PAD_START = MINO_BUTTONS,
  MINO_PAD_BACK,
  MINO_PAD_UNPLUGGED
};

/* `pad` is 0 or 1, and `button` a MinoButton or one of the above. */
typedef void MinoPadFunc (int pad, int button, gboolean down, gpointer data);

/* Reports what has happened since the last call. */
void mino_gamepads_poll (MinoPadFunc *report, gpointer data);
int mino_gamepads_count (void);
/* The same, forgetting it: presses from before a game should not reach it. */
void mino_gamepads_discard (void);
