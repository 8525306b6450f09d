/* Drills: the options and the start that each gives the simulator. */
#pragma once

#include "book/build.h"
#include "game/options.h"
#include "review/guide.h"
#include "rules/position.h"

#include <glib.h>
#include <stdatomic.h>

typedef enum
{
  MINO_DRILL_DIG,
  MINO_DRILL_SURVIVAL,
  MINO_DRILL_FOUR_WIDE,
  MINO_DRILL_OPENER,
  MINO_DRILL_PERFECT,
  MINO_DRILL_CHEESE,
  MINO_DRILLS
} MinoDrillKind;

typedef struct
{
  MinoDrillKind kind;
  int dig_rows;              /* down to the floor; of cheese, to clear, or 0 for no end */
  int garbage_frames;        /* between two lines */
  const char *opener;        /* interned */
  MinoBook *book;            /* borrowed; only the opener drill needs one */
  const atomic_bool *cancel; /* it ends a deal; may be NULL */
  MinoOpenerSide side;
  int bags;              /* of the opener that are trained; 0 for all */
  MinoOpenerPath shapes; /* of the book: the ones to deal for and to show; empty for any */
} MinoDrill;

/* `start` comes in empty, with the rules. The trainers search for a queue that works, which can
 * take a moment. FALSE if none is found. */
gboolean mino_drill_deal (const MinoDrill *drill, int64_t seed, MinoGameOptions *options,
                          MinoPosition *start);

typedef enum
{
  MINO_DRILL_ON_TRACK,
  MINO_DRILL_SPOILT,
  MINO_DRILL_DONE
} MinoDrillState;

typedef struct
{
  MinoPosition position; /* with the whole queue */
  gboolean has_move;
  MinoPlacement move; /* that led to it */
  MinoBoard before;
  const MinoStage *expected; /* the shape that the player was last shown; may be NULL */
  /* Once an opener is on its way to a perfect clear, any way there will do. These are the pieces
   * that had been placed when it set out, and that will have been at the clear; else 0. */
  int perfect_from, perfect_by;
} MinoDrillStep;

/* Makes it the step to that position. `played` is NULL at the start, or after an undo. */
void mino_drill_advance (const MinoDrill *drill, MinoDrillStep *step, const MinoPosition *position,
                         const MinoPlacement *played);

typedef struct
{
  MinoPlacement next; /* a move that keeps it on track */
  /* The rest is an opener's. */
  MinoGuide guide;           /* what is left of the shape */
  const MinoStage *stage;    /* that shape; NULL on a way to a perfect clear that the book lacks */
  const MinoStage *finished; /* the shape that the step's move completed, or NULL */
} MinoDrillAdvice;

/* For a trainer. */
MinoDrillState mino_drill_check (const MinoDrill *drill, const MinoDrillStep *step,
                                 MinoDrillAdvice *advice);

static inline gboolean
mino_drill_is_trainer (const MinoDrill *drill)
{
  return drill->kind == MINO_DRILL_OPENER || drill->kind == MINO_DRILL_PERFECT;
}
