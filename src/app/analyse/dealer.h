/* A study's chance: the pieces that top up its queue, and the holes of its garbage. It depends only
 * on the seed and the position, so playing a move again gives the same result. */
#pragma once

#include "rules/position.h"

#include <gio/gio.h>

typedef struct
{
  int seed;
  int endless_length; /* the queue is topped up to this after each move; 0 for never */
} MinoDealer;

MinoDealer mino_dealer_from_settings (GSettings *settings);
MinoRandom mino_dealer_random (const MinoDealer *dealer, int occasion);
void mino_dealer_top_up (const MinoDealer *dealer, MinoPosition *position, int length);
void mino_dealer_play (const MinoDealer *dealer, MinoPosition *position, MinoPlacement placement);
