/* Gamepads, which may come and go at any time. */
#pragma once

#include "app/input/controls.h"

enum
{
  MINO_PADS = 2
};

typedef struct
{
  /* `pad` is 0 or 1. With a `control` of 0, that gamepad has been unplugged. */
  void (*report) (int pad, MinoControl control, gboolean down, gpointer data);
  gpointer data;
  double dead_zone;           /* of the sticks, as a share of a full tilt */
  guint32 guarded[MINO_PADS]; /* a bit for each part that must not be pressed by accident */
} MinoPadListener;

/* Reports what has happened since the last call. */
void mino_gamepads_poll (const MinoPadListener *listener);
gboolean mino_gamepads_is_down (int pad, MinoControl control);
int mino_gamepads_count (void);
/* Forgets what has happened: presses from before a game should not reach it. */
void mino_gamepads_discard (void);
/* From now on only the listener with this `data` hears anything, until it gives them back. */
void mino_gamepads_reserve (gpointer data, gboolean reserved);
