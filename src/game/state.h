/* A game's events, and its state: one flat struct, so copying it is all that undo and look-ahead
 * cost. */
#pragma once

#include "game/alea.h"
#include "game/options.h"
#include "rules/position.h"

typedef enum
{
  MINO_BUTTON_LEFT,
  MINO_BUTTON_RIGHT,
  MINO_BUTTON_SOFT_DROP,
  MINO_BUTTON_HARD_DROP,
  MINO_BUTTON_CCW,
  MINO_BUTTON_CW,
  MINO_BUTTON_180,
  MINO_BUTTON_HOLD,
  MINO_BUTTONS,
} MinoButton;

typedef enum
{
  MINO_EVENT_PRESS,
  MINO_EVENT_RELEASE,
  MINO_EVENT_CARRY, /* the press of a button that was down before the game began */
  /* A key without an action; it still divides the frame. With a MinoGameState as its `id` it ends
   * the game, for a reason that the board does not show: a forfeit, or a trainer's goal. */
  MINO_EVENT_IDLE,
  MINO_EVENT_GARBAGE, /* an attack sets off */
  MINO_EVENT_THREAT,  /* one is announced: it can be cancelled, but does not travel yet */
  MINO_EVENT_CONFIRM, /* that one sets off */
  MINO_EVENT_PAINT,   /* `value` counts cells from the lower left, and `id` is what that one becomes
                       */
  MINO_EVENT_DEAL,    /* the place `value` gets the piece `id` */
  /* The rest are a script's, and do nothing in any other game. */
  MINO_EVENT_SHIFT, /* the direction `value`, a MinoButton, repeats for up to `id` cells */
  MINO_EVENT_FALL,  /* by up to `value` rows */
  MINO_EVENT_JUMP,  /* to the column `value` and the row `id`, as Jstris counts them */
  MINO_EVENT_RISE,  /* `value` rows, with a hole for each bit of `id`; without any they are solid */
  MINO_EVENT_METER, /* `value` lines are incoming in all */
} MinoEventKind;

/* The places of a deal. Those of the queue follow each other. */
enum
{
  MINO_DEAL_HOLD,
  MINO_DEAL_ACTIVE,
  MINO_DEAL_QUEUE
};

/* Live play times its keys to a tenth of a frame. */
enum
{
  MINO_SUBFRAMES = 10
};

typedef struct
{
  int32_t frame;
  double subframe; /* from 0 to 1 */
  uint8_t kind;
  uint16_t value; /* the button, or the lines of garbage */
  uint16_t id;    /* ties a confirmation to its threat */
  uint8_t hole;   /* of the garbage, plus one; 0 draws it */
} MinoEvent;

typedef enum
{
  MINO_PLAYING,
  MINO_TOPPED_OUT,
  MINO_GOAL_MET
} MinoGameState;

/* The last piece that locked. */
typedef struct
{
  int32_t frame;
  MinoPlacement placement;
  MinoOutcome outcome;
  MinoRows rows; /* that it filled */
  int32_t sent[MINO_ATTACKS_A_CLEAR];
  int presses; /* of the keys that move and turn */
  int risen;   /* rows that came up under it while it was in play */
} MinoLock;

typedef struct
{
  int32_t pieces, lines, attack, score, holds, quads;
  int32_t garbage_cleared, longest_combo;
} MinoTotals;

/* What a game knows of an incoming attack, beyond its lines. */
typedef struct
{
  int32_t due; /* the frame from which it can enter */
  uint16_t id;
  uint8_t hole; /* as in MinoEvent */
} MinoPacket;

typedef struct
{
  MinoPacket packets[MINO_MAX_ATTACKS]; /* one for each of the position's attacks */
  int32_t arrived_by;                   /* a packet that is due by this frame can enter */
  double cap;
  MinoRandom random;
  int hole;                    /* -1 before the first */
  bool fresh_hole;             /* it has been drawn and not yet used */
  uint8_t rising[MINO_HEIGHT]; /* the holes of the rows that wait to rise one at a time */
  int n_rising;
  int32_t next_rise;
  int32_t refilled; /* rows so far */
} MinoGarbage;

typedef struct
{
  MinoGameOptions options;
  /* Its pose is not kept up; the piece in play is `falling`. During a delay it has no active piece.
   */
  MinoPosition position;
  MinoBag bag;
  bool stacked; /* a piece has been chosen by hand, so the bag tells nothing */
  MinoGameState state;
  int32_t frame;
  double subframe;
  MinoTotals totals;
  MinoLock last_lock;
  int level;
  int level_lines; /* cleared at this level */
  double gravity;

  MinoFalling falling;
  double depth, deepest; /* of the piece's box, in rows from the top of the board */
  double locking;        /* time spent at rest */
  int resets, turns;     /* since it was last deeper than before */
  int all_turns, presses, risen;
  bool turned;  /* its last movement was a turn */
  bool swapped; /* the piece came out of hold */
  int safe_lock;

  double delay; /* until the next piece enters */
  int buffered_turns;
  bool buffered_hold;

  struct
  {
    bool held;
    double das, arr;
  } shifts[2]; /* by MinoButton */
  MinoButton direction;
  double das_pause; /* what is left of a cut */
  bool at_wall, soft_dropping;
  uint8_t down; /* bit b: button b is down */

  MinoGarbage garbage;

  MinoAlea alea;  /* of a scripted game */
  int solid_rows; /* they are left out from under the board, and bring its top down instead */
} MinoGame;

static inline bool
mino_event_is_key (MinoEvent event)
{
  return event.kind < MINO_EVENT_GARBAGE;
}

static inline double
mino_game_seconds (const MinoGame *game)
{
  return (game->frame + game->subframe) / MINO_FRAMES_A_SECOND;
}

static inline bool
mino_game_has_piece (const MinoGame *game)
{
  return game->state == MINO_PLAYING && game->position.active != MINO_NONE;
}
