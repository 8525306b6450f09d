/* Where a duel on the network stands, in words. All of it is plain text. */
#pragma once

#include "net/duel.h"

/* One line, for the history. */
char *mino_duel_summary (const MinoDuelState *state);
char *mino_duel_terms_text (const MinoDuelState *state);
/* What is holding play up on that side's board; NULL if nothing is. */
char *mino_duel_holdup (const MinoDuelState *state, int side);
/* For the menu during play; NULL for a spectator. */
char *mino_duel_menu_details (const MinoDuelState *state);
/* These are for a round or a match that is over. The last is the button that leads on, or NULL. */
char *mino_duel_headline (const MinoDuelState *state);
char *mino_duel_details (const MinoDuelState *state);
const char *mino_duel_next_step (const MinoDuelState *state);
