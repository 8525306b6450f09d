/* The 7-bag, on the generator and shuffle that TETR.IO uses, so that a seed deals alike in both. */
#pragma once

#include "rules/piece.h"

/* A set of pieces: bit p is piece p. */
typedef uint8_t MinoPieceSet;

enum
{
  MINO_ALL_PIECES = 0xfe
};

static inline MinoPieceSet
mino_piece_set (MinoPiece piece)
{
  return 1U << piece;
}

/* The piece of a set of one; otherwise MINO_NONE. */
MinoPiece mino_piece_set_single (MinoPieceSet set);

typedef struct
{
  uint32_t state;
} MinoRandom;

MinoRandom mino_random_new (int64_t seed);
/* In [0, 1). */
double mino_random_draw (MinoRandom *random);
int mino_random_below (MinoRandom *random, int bound);

typedef struct
{
  MinoRandom random;
  uint8_t order[MINO_PIECE_KINDS];
  uint8_t dealt;
} MinoBag;

MinoBag mino_bag_new (int64_t seed);
MinoPiece mino_bag_deal (MinoBag *bag);
/* What the current bag has yet to deal; empty between bags. */
MinoPieceSet mino_bag_left (const MinoBag *bag);
