/* A board that is played elsewhere, simulated again from its inputs. Its attacks are what the
 * simulation gives, and the garbage that it takes has to be the other board's attacks. */
#pragma once

#include "game/seat.h"
#include "net/messages.h"

enum
{
  /* How many frames a board may be ahead of what it has heard of the other. That is also how long
   * it can put garbage off. */
  MINO_MOST_LEAD = 60,
  MINO_MOST_PLAY_FRAMES = 8,
  MINO_MOST_FRAME_KEYS = 32
};

typedef struct
{
  int32_t frame; /* at whose start it left */
  int32_t lines;
} MinoSentAttack;

typedef struct
{
  MinoSeat seat;
  GArray *attacks; /* of MinoSentAttack */
  guint taken;     /* of the other board's */
} MinoMirror;

void mino_mirror_init (MinoMirror *mirror, const MinoGameOptions *options,
                       const MinoPosition *start, int64_t seed);
void mino_mirror_clear (MinoMirror *mirror);
/* That attack, if it has left by the frame; else NULL. */
const MinoSentAttack *mino_mirror_attack (const MinoMirror *mirror, guint index, int32_t frame);
/* A play that is refused changes nothing. */
MinoDuelReason mino_mirror_play (MinoMirror *mirror, const MinoMirror *other, const MinoPlay *play);
