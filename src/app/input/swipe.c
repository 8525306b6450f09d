#include "app/input/swipe.h"

#include <math.h>

/* In steps. */
#define STILL 0.6
#define SOFT_DROP_LENGTH 1.5
#define FLICK_LENGTH 3
#define HOLD_LENGTH 2.5

enum
{
  LONGEST_TAP_MS = 400,
  LONGEST_FLICK_MS = 250
};

static void
tap (const MinoSwipe *swipe, MinoButton button)
{
  swipe->press (button, TRUE, swipe->data);
  swipe->press (button, FALSE, swipe->data);
}

static void
set_dropping (MinoSwipe *swipe, gboolean dropping)
{
  if (dropping != swipe->dropping)
    swipe->press (MINO_BUTTON_SOFT_DROP, dropping, swipe->data);
  swipe->dropping = dropping;
}

void
mino_swipe_move (MinoSwipe *swipe, double x, double y, guint32 time)
{
  if (!swipe->press)
    return;

  double across = (x - swipe->x) / swipe->step, down = (y - swipe->y) / swipe->step;

  swipe->rested = swipe->rested ? swipe->rested : time;
  swipe->moved |= hypot (x, y) > STILL * swipe->step;
  if (fabs (across) >= 1 && fabs (across) > fabs (down))
    {
      set_dropping (swipe, FALSE);
      for (int i = 0; i < (int)fabs (across); i++)
        tap (swipe, across < 0 ? MINO_BUTTON_LEFT : MINO_BUTTON_RIGHT);
      swipe->x += trunc (across) * swipe->step;
      swipe->y = swipe->drop_from = y;
      swipe->rested = time;
    }
  else if (down >= SOFT_DROP_LENGTH)
    {
      set_dropping (swipe, TRUE);
      /* A finger that goes down wanders sideways, which must not add up to a move. */
      swipe->x = x;
      swipe->y = y;
    }
  else if (down <= -1 && swipe->dropping)
    set_dropping (swipe, FALSE);
  else if (y <= -HOLD_LENGTH * swipe->step && down <= -HOLD_LENGTH)
    {
      tap (swipe, MINO_BUTTON_HOLD);
      mino_swipe_cancel (swipe);
    }
  /* A flick is timed from when the finger sets off, however long it has rested. */
  else if (!swipe->dropping && fabs (down) < STILL)
    swipe->rested = time;
}

void
mino_swipe_end (MinoSwipe *swipe, double x, double y, guint32 time)
{
  mino_swipe_move (swipe, x, y, time);

  gboolean flicked = swipe->dropping && y - swipe->drop_from >= FLICK_LENGTH * swipe->step &&
                     time - swipe->rested <= LONGEST_FLICK_MS;

  set_dropping (swipe, FALSE);
  if (flicked)
    tap (swipe, MINO_BUTTON_HARD_DROP);
  else if (swipe->press && !swipe->moved && time - swipe->time <= LONGEST_TAP_MS)
    tap (swipe, swipe->tap);
  mino_swipe_cancel (swipe);
}

void
mino_swipe_cancel (MinoSwipe *swipe)
{
  set_dropping (swipe, FALSE);
  swipe->press = NULL;
}
