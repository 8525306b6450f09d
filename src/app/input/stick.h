/* An analogue stick as four buttons: left, right, up and down, in this order. */
#pragma once

#include <glib.h>

enum
{
  MINO_STICK_DIRECTIONS = 4
};

typedef struct
{
  guint held;      /* a bit for each direction */
  gboolean rolled; /* it has been elsewhere since it left the middle */
  gint64 aimed_at; /* when it began to point straight in a guarded direction; 0 if it does not */
} MinoStick;

/* `x`, `y` and the dead zone are shares of a full tilt, and y grows downwards. The directions in
 * `guarded` cannot be taken back, so they need a firm, straight push. Call it at each frame, even
 * if the stick is still. */
void mino_stick_move (MinoStick *stick, double x, double y, double dead_zone, guint guarded,
                      gint64 now);
