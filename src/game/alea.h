/* Alea, the generator from which Jstris deals. */
#pragma once

#include <stdint.h>

typedef struct
{
  uint32_t lags[3], carry;
} MinoAlea;

/* The seed is ASCII. */
MinoAlea mino_alea_new (const char *seed);
/* In [0, 1). */
double mino_alea_draw (MinoAlea *alea);
