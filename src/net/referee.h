/* The room's half of a match: it checks each play, keeps the log, starts the rounds and holds the
 * boards to the clock. It knows no connections. */
#pragma once

#include "net/match.h"

typedef struct
{
  const MinoDuelTiming *timing;
  MinoMatch match;
  GPtrArray *log; /* the lines of the latest match */
  int first;      /* the index of the first of them, among all that there have been */
  gsize log_bytes;

  gint64 round_starts, next_round;
  gint64 lag;     /* the most that the round has been behind the clock */
  gint64 lost[2]; /* each side's share of that */
} MinoReferee;

void mino_referee_init (MinoReferee *referee, const MinoDuelTiming *timing);
void mino_referee_clear (MinoReferee *referee);

void mino_referee_begin (MinoReferee *referee, const MinoDuelTerms *terms,
                         const MinoEntrant players[2], gint64 now);
/* One that was sent twice, or that crossed the round's end, is passed over. */
MinoDuelReason mino_referee_play (MinoReferee *referee, const MinoPlay *play, gint64 now);
/* Does nothing unless a match is under way. */
void mino_referee_forfeit (MinoReferee *referee, int side, MinoDuelReason reason);
/* Returns the side that has lost too much time, if one has. */
int mino_referee_keep_time (MinoReferee *referee, gint64 now, gboolean paused);
/* That much of the time that the side has lost was a dropped link's doing. */
void mino_referee_excuse (MinoReferee *referee, int side, gint64 span);
gboolean mino_referee_is_overrun (const MinoReferee *referee);

/* The index that the next entry gets. */
static inline int
mino_referee_log_end (const MinoReferee *referee)
{
  return referee->first + referee->log->len;
}
