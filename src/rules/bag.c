#include "rules/bag.h"

#include <string.h>

enum
{
  MODULUS = 2147483647,
  MULTIPLIER = 16807
};

MinoPiece
mino_piece_set_single (MinoPieceSet set)
{
  return __builtin_popcount (set) == 1 ? (MinoPiece)__builtin_ctz (set) : MINO_NONE;
}

MinoRandom
mino_random_new (int64_t seed)
{
  int64_t state = seed % MODULUS;

  while (state <= 0)
    state += MODULUS - 1;
  return (MinoRandom){ state };
}

double
mino_random_draw (MinoRandom *random)
{
  random->state = (uint64_t)random->state * MULTIPLIER % MODULUS;
  return (random->state - 1) / (double)(MODULUS - 1);
}

int
mino_random_below (MinoRandom *random, int bound)
{
  return (int)(mino_random_draw (random) * bound);
}

MinoBag
mino_bag_new (int64_t seed)
{
  return (MinoBag){ .random = mino_random_new (seed), .dealt = MINO_PIECE_KINDS };
}

static void
shuffle (MinoBag *bag)
{
  static const uint8_t unshuffled[] = { MINO_Z, MINO_L, MINO_O, MINO_S, MINO_I, MINO_J, MINO_T };

  memcpy (bag->order, unshuffled, sizeof bag->order);
  for (int i = MINO_PIECE_KINDS - 1; i > 0; i--)
    {
      int j = mino_random_below (&bag->random, i + 1);
      uint8_t swapped = bag->order[i];

      bag->order[i] = bag->order[j];
      bag->order[j] = swapped;
    }
  bag->dealt = 0;
}

MinoPiece
mino_bag_deal (MinoBag *bag)
{
  if (bag->dealt == MINO_PIECE_KINDS)
    shuffle (bag);
  return bag->order[bag->dealt++];
}

MinoPieceSet
mino_bag_left (const MinoBag *bag)
{
  MinoPieceSet left = 0;

  for (int i = bag->dealt; i < MINO_PIECE_KINDS; i++)
    left |= mino_piece_set (bag->order[i]);
  return left;
}
