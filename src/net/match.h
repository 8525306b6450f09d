/* A match as a pure function of its log. The room and every member feed it the same entries in the
 * same order, so they agree on each result and on the replay without being told either. */
#pragma once

#include "net/mirror.h"
#include "study/study.h"

enum
{
  MINO_GRACES_A_MATCH = 6, /* how long a player may be away in all */
  MINO_MOST_ROUNDS = 1000,
  MINO_MOST_LOG_BYTES = 64 << 20
};

typedef struct
{
  int number; /* from 0; -1 before the first */
  MinoDuelTerms terms;
  MinoEntrant players[2];
  gint64 date;

  int round; /* likewise */
  gboolean in_round;
  MinoMirror boards[2]; /* of the latest round */
  int round_winner;

  int wins[2], winner;
  MinoDuelReason forfeit;
  GArray *games; /* of MinoStudyGame: the rounds that are over */
} MinoMatch;

void mino_match_init (MinoMatch *match);
void mino_match_clear (MinoMatch *match);

gboolean mino_is_log_entry (const cJSON *message);
/* An entry that is refused changes nothing. */
MinoDuelReason mino_match_apply (MinoMatch *match, const cJSON *entry);
/* While it is under way. */
void mino_match_forfeit (MinoMatch *match, int side, MinoDuelReason reason);
/* NULL before the first round. */
MinoStudy *mino_match_study (const MinoMatch *match);

static inline gboolean
mino_match_is_under_way (const MinoMatch *match)
{
  return match->number >= 0 && match->winner == MINO_NO_SIDE;
}

static inline const MinoGame *
mino_match_game (const MinoMatch *match, int side)
{
  return &match->boards[side].seat.game;
}

/* The side whose board has played fewer frames. */
static inline int
mino_match_hindmost (const MinoMatch *match)
{
  return mino_match_game (match, 1)->frame < mino_match_game (match, 0)->frame;
}
