#include "app/input/stick.h"

#include <math.h>

/* A direction is let go later than it is taken, so that a trembling stick does not chatter. */
#define RELEASING_SHARE 0.75
/* More than a stick reaches when it springs back past the middle. */
#define FIRM_TILT 0.7

enum
{
  PRESSING_DEGREES = 55,
  RELEASING_DEGREES = 65,
  STRAIGHT_DEGREES = 20,
  /* Longer than a stick points that way while it rolls from one side to the other. */
  DWELL_MICROSECONDS = 100000
};

void
mino_stick_move (MinoStick *stick, double x, double y, double dead_zone, guint guarded, gint64 now)
{
  const double along[MINO_STICK_DIRECTIONS] = { -x, x, -y, y };
  double tilt = hypot (x, y);
  gboolean aimed = FALSE;
  guint held = 0;

  for (int i = 0; i < MINO_STICK_DIRECTIONS && tilt >= dead_zone * RELEASING_SHARE; i++)
    {
      double degrees = acos (CLAMP (along[i] / tilt, -1, 1)) * 180 / G_PI;

      if (stick->held >> i & 1)
        held |= (degrees <= RELEASING_DEGREES) << i;
      else if (!(guarded >> i & 1))
        held |= (tilt >= dead_zone && degrees <= PRESSING_DEGREES) << i;
      else if (tilt >= MAX (dead_zone, FIRM_TILT) && degrees <= STRAIGHT_DEGREES)
        {
          aimed = TRUE;
          stick->aimed_at = stick->aimed_at ? stick->aimed_at : now;
          held |= (!stick->rolled || now - stick->aimed_at >= DWELL_MICROSECONDS) << i;
        }
    }
  stick->held = held;
  stick->rolled = held || (stick->rolled && tilt >= dead_zone * RELEASING_SHARE);
  stick->aimed_at = aimed ? stick->aimed_at : 0;
}
