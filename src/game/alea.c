#include "game/alea.h"

#include <math.h>

enum
{
  MULTIPLIER = 2091639
};

/* Its roundings are part of it, so it stays in doubles. */
static uint32_t
mash (double *state, const char *text)
{
  for (; *text; text++)
    {
      double scaled = 0.02519603282416938 * (*state + (unsigned char)*text);
      double mixed = (scaled - floor (scaled)) * floor (scaled);

      *state = floor (mixed) + (mixed - floor (mixed)) * 0x1p32;
    }
  return (uint64_t)*state;
}

MinoAlea
mino_alea_new (const char *seed)
{
  MinoAlea alea = { .carry = 1 };
  double state = 0xefc8249d;

  for (int i = 0; i < 3; i++)
    alea.lags[i] = mash (&state, " ");
  for (int i = 0; i < 3; i++)
    alea.lags[i] -= mash (&state, seed);
  return alea;
}

/* The original's doubles are multiples of 2^-32 that never round, so whole numbers agree. */
double
mino_alea_draw (MinoAlea *alea)
{
  uint64_t next = (uint64_t)MULTIPLIER * alea->lags[0] + alea->carry;

  *alea = (MinoAlea){ { alea->lags[1], alea->lags[2], (uint32_t)next }, next >> 32 };
  return alea->lags[2] / 0x1p32;
}
