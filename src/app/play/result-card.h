/* Beside a game that is paused or over: what comes next, and how it went. */
#pragma once

#include "app/play/set.h"

#include <adwaita.h>

#define MINO_TYPE_RESULT_CARD (mino_result_card_get_type ())
G_DECLARE_FINAL_TYPE (MinoResultCard, mino_result_card, MINO, RESULT_CARD, AdwBin)

/* It shows and hides itself. It borrows the set's round until it is next given another, or NULL. */
void mino_result_card_follow (MinoResultCard *self, const MinoSet *set);
/* After something other than the round has changed. */
void mino_result_card_refresh (MinoResultCard *self, const MinoSet *set);
