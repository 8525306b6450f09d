/* Hints in a practice game, and the verdict on the last move: Review's judge, asked as it is
 * played. */
#pragma once

#include "app/play/setup.h"
#include "app/play/tutor.h"

typedef struct MinoCoach MinoCoach;

/* In a trainer it goes by the drill's goal rather than by the judge. */
MinoCoach *mino_coach_new (const MinoSetup *setup);
/* Cancels what it is working on, as each new position does. */
void mino_coach_free (MinoCoach *self);
/* A new piece is in play. `played` is the move that led here, or NULL at the start or after undo.
 */
void mino_coach_see (MinoCoach *self, const MinoPosition *position, const MinoPlacement *played);
/* The game is being left: it takes back all that it has said, until it sees another piece. */
void mino_coach_hush (MinoCoach *self);
/* NULL while it has none to give. */
const MinoPlacement *mino_coach_hint (const MinoCoach *self);
/* The verdict on the move that led here, if that was an inaccuracy or worse; otherwise NULL. */
const MinoVerdict *mino_coach_fault (const MinoCoach *self);
MinoDrillState mino_coach_drill_state (const MinoCoach *self);
/* NULL but in the opener trainer. */
const MinoTutor *mino_coach_tutor (const MinoCoach *self);
