/* What a mode is played for: the figure that makes a personal best, and the splits on the way. */
#pragma once

#include "app/play/setup.h"
#include "game/state.h"

enum
{
  MINO_MOST_SPLITS = 5
};

typedef enum
{
  MINO_QUANTITY_SECONDS,
  MINO_QUANTITY_LINES,
  MINO_QUANTITY_ROWS, /* of garbage */
  MINO_QUANTITY_SCORE,
  MINO_QUANTITY_COMBO,
  MINO_QUANTITY_ATTACK
} MinoQuantity;

typedef struct
{
  const char *key; /* that its best is stored under; interned, or NULL if it has none */
  MinoQuantity measure;
  gboolean is_race; /* it has to be won, and the least time is best; otherwise more is better */
  MinoQuantity axis, split; /* a split is the second's reading as the first reaches a mark */
  int n_marks;
  int marks[MINO_MOST_SPLITS];
} MinoChallenge;

typedef struct
{
  double value; /* 0 for no result */
  int n_splits;
  double splits[MINO_MOST_SPLITS];
} MinoPerformance;

MinoChallenge mino_challenge_of (const MinoSetup *setup);
double mino_quantity_read (MinoQuantity quantity, const MinoGame *game);
/* Adds the splits that the game has reached. */
void mino_performance_follow (MinoPerformance *run, const MinoChallenge *challenge,
                              const MinoGame *game);
gboolean mino_performance_beats (const MinoPerformance *run, const MinoPerformance *best,
                                 const MinoChallenge *challenge);
/* Above 0 if the run was ahead at that split, and below 0 if it was behind. Both must have it. */
int mino_performance_lead (const MinoPerformance *run, const MinoPerformance *best,
                           const MinoChallenge *challenge, int split);

/* Such as "0:41.250" or "12 rows". */
char *mino_describe_quantity (MinoQuantity quantity, double value);
/* A difference: a bare number with its sign. */
char *mino_describe_gap (MinoQuantity quantity, double gap);
