/* One finger's stroke on the board, as presses of the game's buttons. */
#pragma once

#include "game/state.h"

#include <glib.h>

typedef void MinoButtonFunc (MinoButton button, gboolean down, gpointer data);

/* Set the first five as the finger lands, and leave the rest 0. One that is all 0 does
 * nothing. */
typedef struct
{
  MinoButtonFunc *press;
  gpointer data;
  double step;    /* how far the finger goes for one column */
  MinoButton tap; /* what it is if it does not move */
  guint32 time;   /* in milliseconds */

  double x, y;      /* where it last had an effect */
  double drop_from; /* where it began to go down */
  guint32 rested;   /* when it did */
  gboolean moved, dropping;
} MinoSwipe;

/* `x` and `y` count from where the finger landed. */
void mino_swipe_move (MinoSwipe *swipe, double x, double y, guint32 time);
void mino_swipe_end (MinoSwipe *swipe, double x, double y, guint32 time);
/* After this, nothing more is pressed. */
void mino_swipe_cancel (MinoSwipe *swipe);
