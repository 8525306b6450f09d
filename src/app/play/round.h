/* One game in real time, from its countdown to its end. It knows no widgets, and no clock but the
 * times that it is given, in microseconds: how often it is advanced changes nothing. */
#pragma once

#include "app/play/challenge.h"
#include "app/play/coach.h"
#include "app/play/cues.h"
#include "app/play/takebacks.h"
#include "app/play/tally.h"
#include "app/play/thinker.h"
#include "draw/playfield.h"
#include "net/duel.h"

typedef enum
{
  MINO_ROUND_COUNTING,
  MINO_ROUND_RUNNING,
  MINO_ROUND_OVER
} MinoRoundPhase;

/* Others only read it. */
typedef struct
{
  MinoSetup setup;
  MinoRoundPhase phase;
  gboolean paused;
  int winner; /* once it is over; -1 if there is none */

  gint64 origin; /* the time of frame 0 */
  int32_t frame; /* a countdown goes back to before `go` */
  int32_t go;
  struct
  {
    MinoSeat seat;
    MinoThinker *thinker; /* NULL for a person */
    guint waiting;        /* buttons held down during the countdown */
    MinoLock feat;        /* the last clear */
    MinoEar ear;
    MinoGame heard; /* as it was when its sounds were last played */
  } sides[2];

  /* These are the first side's. */
  MinoChallenge challenge;
  MinoPerformance run, best; /* the run has no value: see mino_round_performance() */
  MinoTally tally;           /* not kept in practice */
  int undos;

  /* On the network the games run in the duel, and the seats only mirror them. */
  MinoDuel *duel; /* borrowed; otherwise NULL */
  int match, number;

  MinoCoach *coach;
  MinoTakebacks *takebacks; /* NULL but in practice */
  guint turns;              /* in practice, it grows with each piece that enters or is taken back */
  gboolean painted;
  gboolean holds_core;
} MinoRound;

MinoRound *mino_round_new (const MinoSetup *setup, int64_t seed, gint64 now, MinoSoundFunc *sound,
                           gpointer sound_data);
void mino_round_free (MinoRound *round);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinoRound, mino_round_free)

/* From now on it shows the duel's present round, and gives that the presses. It never pauses. */
void mino_round_link (MinoRound *round, MinoDuel *duel);
/* The run that this one is measured against. */
void mino_round_set_best (MinoRound *round, MinoPerformance best);
void mino_round_advance (MinoRound *round, gint64 now);
void mino_round_press (MinoRound *round, int side, MinoButton button, gboolean down, gint64 when);
/* Pausing releases every button. A game against the clock or an opponent resumes with a countdown.
 */
void mino_round_set_paused (MinoRound *round, gboolean paused, gint64 now);
/* In practice: takes back the last piece, even one that lost. Painting stays. */
void mino_round_undo (MinoRound *round, gint64 now);
void mino_round_redo (MinoRound *round, gint64 now);
/* These two are for free play. The second is as mino_takebacks_deal(). */
void mino_round_paint (MinoRound *round, MinoPoint cell, MinoPiece colour);
void mino_round_deal (MinoRound *round, const MinoPosition *pieces, gint64 now);
/* As it stands. It has no value if it does not count: a race not won, or a trainer with help. */
MinoPerformance mino_round_performance (const MinoRound *round);
/* Why an outside bot gave the game up; NULL if none has. */
const char *mino_round_forfeit (const MinoRound *round);
/* Whether anything has been placed, painted or decided. */
gboolean mino_round_is_worth_keeping (const MinoRound *round);
/* The number that the countdown shows, or 0. */
int mino_round_count (const MinoRound *round);

/* The duel's side that has that seat here. */
static inline int
mino_duel_side_at (const MinoDuelState *state, int seat)
{
  return state->side == 1 ? !seat : seat;
}
