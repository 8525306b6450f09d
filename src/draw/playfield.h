/* A game in play: its scene, its figures, and the effects of its last locks. */
#pragma once

#include "draw/scene.h"
#include "game/game.h"
#include "review/guide.h"

/* A figure that the game alone does not tell. */
typedef struct
{
  const char *caption; /* NULL if there is none */
  char value[24];
  int tone; /* above 0 it is good news, and below 0 bad */
} MinoReading;

enum
{
  MINO_MOST_READINGS = 3
};

typedef struct
{
  const MinoGame *game;
  const char *title;
  MinoLock feat;             /* the last clear */
  const MinoPlacement *plan; /* a CPU's, or a hint; may be NULL */
  gboolean animated;         /* otherwise nothing flashes or moves */
  gboolean shadowless;       /* where the piece would land is not shown */
  gboolean hidden;           /* the stack and the pieces, during a pause */
  const MinoGuide *guide;    /* the shape to build; may be NULL */
  int guide_level;           /* how far it has faded */
  gboolean warns;            /* of danger */
  MinoReading readings[MINO_MOST_READINGS];
} MinoPlayfield;

/* Draws it as large as fits the area, and returns its grid. */
MinoGrid mino_draw_playfield (MinoPainter *painter, double width, double height,
                              const MinoPlayfield *playfield);
/* Only the well and the title, for an opponent where room is short. Its floor is at `floor`. */
void mino_draw_small_playfield (MinoPainter *painter, double width, double floor,
                                const MinoPlayfield *playfield);
/* Whether the stack, with the garbage on its way, is about to reach the spawn. */
gboolean mino_game_in_danger (const MinoGame *game);
/* Large words over the middle of a board. */
void mino_draw_banner (MinoPainter *painter, const MinoGrid *grid, const char *text);
