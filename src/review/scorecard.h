/* What a game's keys and times say, with no search: finesse and pace. */
#pragma once

#include "review/keys.h"

enum
{
  MINO_PACE_POINTS = 60
};

/* The pieces that were placed with more keys than one and the same sequence. */
typedef struct
{
  MinoPose pose; /* of the worst of them, like the next two */
  MinoCommand pressed, needed;
  int most_wasted;
  int count, wasted;
} MinoFinesseFault;

typedef struct
{
  int pieces, keys;
  double seconds;
  GArray *faults;                /* of MinoFinesseFault, the most wasteful first */
  GArray *fault_times;           /* of each faulty piece, in seconds, as double */
  double pace[MINO_PACE_POINTS]; /* pieces a second, from the start to the end */
} MinoScorecard;

/* NULL if it is cancelled. `cancel` may be NULL. */
MinoScorecard *mino_scorecard_new (const MinoRecording *recording, const atomic_bool *cancel);
void mino_scorecard_free (MinoScorecard *card);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinoScorecard, mino_scorecard_free)

/* The presses beyond the fewest that make the placement from `turn`, whose keys it puts in
 * `needed`. None under a gravity at which those keys would not get the piece there. */
int mino_finesse_wasted (const MinoPosition *turn, MinoPlacement placement, int presses,
                         double gravity, MinoCommand *needed);
