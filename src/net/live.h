/* The board that is played here. Keys act on it at once; what they did goes out as plays. It takes
 * the other board's attacks as they become known, and waits when it is too far ahead of that board.
 */
#pragma once

#include "net/duel.h"
#include "net/match.h"

typedef struct
{
  MinoSeat seat;
  MinoMatch *match;
  int side;
  MinoDuelHands *hands;
  gpointer hands_data;
  guint held; /* bit b: the player has button b down, whether or not the board runs */

  gint64 origin; /* the time of frame 0 */
  gint64 now;
  gboolean halted, stalled;
  gint64 waited; /* stalled, in this round */
  guint taken;   /* of the other board's attacks */
  int frame_presses;

  int32_t told_frames;
  guint told_events;
  GQueue plays; /* of messages that the log does not have yet, the oldest first */
  guint unsent; /* how many of those, at the end, are still to be sent */
} MinoLive;

void mino_live_clear (MinoLive *live);
/* For the round that the match has just begun. */
void mino_live_begin (MinoLive *live, gint64 now);
/* The board stands still until `start`. */
void mino_live_advance (MinoLive *live, gint64 now, gint64 start);
/* After advancing to `when`. */
void mino_live_press (MinoLive *live, MinoButton button, gboolean down, gint64 when);
/* Whether an entry of the log is the play that this board made next. */
gboolean mino_live_confirm (MinoLive *live, const cJSON *entry);
/* The round is decided, so what it has yet to confirm does not count. */
void mino_live_forget_plays (MinoLive *live);
