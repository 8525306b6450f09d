/* One board, stepped 60 times a second: a pure function of its options, its seed and its timed
 * events. It follows TETR.IO's model, with entry and line-clear delays added. The state is one flat
 * struct, so copying it is all that undo and look-ahead cost. */
#pragma once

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
  MINO_EVENT_GARBAGE
} MinoEventKind;

enum
{
  MINO_SUBFRAMES = 10
};

typedef struct
{
  int32_t frame;
  uint8_t subframe;
  uint8_t kind;
  uint16_t value; /* the button, or the lines of garbage */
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
} MinoLock;

typedef struct
{
  int32_t pieces, lines, attack, score, holds, quads;
} MinoTotals;

typedef struct
{
  MinoGameOptions options;
  /* Its pose is not kept up; the piece in play is `falling`. During a delay it has no active piece.
   */
  MinoPosition position;
  MinoBag bag;
  MinoGameState state;
  int32_t frame;
  uint8_t subframe;
  MinoTotals totals;
  MinoLock last_lock;
  int level;
  double gravity;

  MinoFalling falling;
  double depth, deepest; /* of the piece's box, in rows from the top of the board */
  double locking;        /* time spent at rest */
  int resets, turns;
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
  bool at_wall, soft_dropping;

  int32_t due[MINO_MAX_ATTACKS]; /* the frame from which each of the position's attacks can enter */
  MinoRandom holes;
  int hole; /* -1 before the first */
} MinoGame;

/* `start` gives the rules, and may give a board and pieces to begin with. */
void mino_game_init (MinoGame *game, const MinoGameOptions *options, const MinoPosition *start,
                     int64_t seed);
/* The event happens in the present frame, and no earlier in it than the last. */
void mino_game_apply (MinoGame *game, MinoEvent event);
void mino_game_end_frame (MinoGame *game);

/* What the player sees: five previews, and the piece where it is now. */
MinoPosition mino_game_view (const MinoGame *game);

static inline double
mino_game_seconds (const MinoGame *game)
{
  return (game->frame + game->subframe / (double)MINO_SUBFRAMES) / MINO_FRAMES_A_SECOND;
}

static inline bool
mino_game_has_piece (const MinoGame *game)
{
  return game->state == MINO_PLAYING && game->position.active != MINO_NONE;
}
