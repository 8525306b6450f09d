/* The deciding half of a CPU. It sees only a copy of its own game, so it can run on any thread. */
#pragma once

#include "engine/engine.h"
#include "game/game.h"
#include "players/spec.h"

#include <gio/gio.h>

enum
{
  MINO_MOST_PRESSES = 16 * MINO_MOST_LOOK_AHEAD,
  /* Take B's pace, which its look-ahead has to know. */
  MINO_TAKE_B_THINK_FRAMES = 8,
  MINO_TAKE_B_PRESS_FRAMES = 4,
};

/* A placement to find the inputs for, or Take B's presses. With neither, the piece is just dropped.
 */
typedef struct
{
  bool has_target;
  MinoPlacement target;
  bool blunder;  /* it knew a better one */
  bool forfeits; /* the brain has the reason */
  int n_presses;
  uint8_t presses[MINO_MOST_PRESSES];
  int64_t nodes; /* that the engine searched */
  int depth;
} MinoPlan;

typedef struct MinoOutsideBot MinoOutsideBot;

typedef struct
{
  MinoCpuSpec spec;
  MinoRandom random;
  MinoSituation situation; /* as it was when a plan was last asked for */
  MinoEngine *engine;      /* these two are NULL until they are needed */
  MinoOutsideBot *bot;
  atomic_bool cancel;
  GError *failure;
} MinoBrain;

MinoPlan mino_plan_by_dropping (MinoBrain *brain, const MinoGame *game);
MinoPlan mino_plan_by_sequences (MinoBrain *brain, const MinoGame *game);
/* Where such a plan puts its first piece. */
MinoPlacement mino_plan_first_lock (const MinoPlan *plan, const MinoGame *game);
MinoPlan mino_plan_by_engine (MinoBrain *brain, const MinoPosition *view);

/* Starts it and waits until it is ready, the first time. FALSE once it has failed. */
gboolean mino_outside_bot_launch (MinoBrain *brain);
MinoPlan mino_plan_by_outside_bot (MinoBrain *brain, const MinoGame *game);
/* Returns the CPU time that it used. */
double mino_outside_bot_end (MinoOutsideBot *bot);

/* The measures that the simple players judge a board by. */
typedef struct
{
  int heights[MINO_WIDTH];
  int total_height, peak, holes, bumpiness;
  int buried; /* cells over each column's highest hole */
} MinoStackShape;

MinoStackShape mino_stack_shape (const MinoBoard *board);
