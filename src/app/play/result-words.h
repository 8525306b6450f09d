/* How a round came out, in words. */
#pragma once

#include "app/play/round.h"

/* One line, for the history. */
char *mino_round_summary (const MinoRound *round);
char *mino_round_headline (const MinoRound *round, gboolean set_is_over);
/* The score of the set, or what can be done next; NULL if there is nothing to say. */
char *mino_round_details (const MinoRound *round, const int *wins, GSettings *settings);
/* The keys that start again, as they are bound. */
char *mino_restart_hint (GSettings *settings);
/* The result beside the best before it; NULL if the mode has no bests, or none yet. */
char *mino_round_against_best (const MinoRound *round, gboolean is_best);
