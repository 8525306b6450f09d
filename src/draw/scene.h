/* A whole position: the board between hold and the queue, with any overlays. */
#pragma once

#include "draw/overlays.h"
#include "study/study.h"

/* Only `position` is required. Poses are in the engine's coordinates, without full rows. */
typedef struct
{
  const MinoPosition *position;
  const uint16_t *marks;
  const uint8_t *rising_row; /* a fumen's, drawn under the floor */
  MinoPiece deduced;
  int searched_preview; /* queue pieces past this many are dimmed; negative for none */

  MinoPose falling;           /* the piece in play, if it has one */
  MinoPose shadow;            /* where it would land */
  bool holding;               /* that piece came out of hold */
  const MinoTransition *next; /* the move that the study goes on with */
  bool next_is_made;          /* it is drawn solid, rather than faint */

  MinoPose ghosts[MINO_OWN_MOVE + 1];
  int lit;              /* the rank whose colour the route and the line take */
  const MinoStep *line; /* replaces the ghosts, the landings and the route */
  int line_length;
  const MinoPlacement *landings;
  int n_landings;
  const MinoRoute *route;
  const MinoPoint *cursor;
  uint16_t selected[MINO_HEIGHT]; /* bit x */
  const MinoPoint *box[2];        /* the corners of one that is being drawn */
} MinoScene;

/* Its size in cells, for a board of that many rows. */
#define MINO_SIDE_MIDDLE 1.85 /* from the board to the middle of a side column */
#define MINO_SCENE_WIDTH 16.6
#define MINO_SCENE_HEIGHT(rows) ((rows) + 0.6)

/* The position with its active piece, and nothing else. */
MinoScene mino_scene_new (const MinoPosition *position);
/* Adds a decision's ghosts and its deduced piece. */
void mino_scene_add_decision (MinoScene *scene, const MinoDecision *decision);
/* Adds a study's move. If it is `made`, it takes the place of the piece in play. */
void mino_scene_add_move (MinoScene *scene, const MinoTransition *move, gboolean made);
/* Enough rows for the spawn, the stack and a piece on top of it. */
int mino_scene_rows (const MinoPosition *position);
/* The largest whole-pixel grid that fits, centred. */
MinoGrid mino_scene_grid (const MinoPosition *position, int rows, double width, double height);
gboolean mino_scene_hold_contains (const MinoGrid *grid, double x, double y);
/* The index in the queue of the piece that is drawn there, or -1. */
int mino_scene_queue_at (const MinoGrid *grid, const MinoScene *scene, double x, double y);

void mino_draw_scene (MinoPainter *painter, const MinoGrid *grid, const MinoScene *scene);
/* The piece in play and its shadow, as a scene draws them. Either may be no piece. */
void mino_draw_falling (MinoPainter *painter, const MinoGrid *grid, MinoPose falling,
                        MinoPose shadow);
