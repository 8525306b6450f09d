/* The Play page: a set-up, and then only the boards. */
#pragma once

#include "app/document.h"
#include "app/job-bar.h"
#include "app/play/round.h"

#define MINO_TYPE_PLAY_PAGE (mino_play_page_get_type ())
G_DECLARE_FINAL_TYPE (MinoPlayPage, mino_play_page, MINO, PLAY_PAGE, AdwBin)

/* Once, after it has been put in a window; its actions go on that window. It emits "study" with
 * MinoContents for the handler to take, and "failed" with a message. */
void mino_play_page_bind (MinoPlayPage *self, MinoDocument *document, MinoJobBar *jobs);
/* When it comes into view. */
void mino_play_page_focus (MinoPlayPage *self);
/* Ends the game, and records it if it has not been. */
void mino_play_page_stop (MinoPlayPage *self);
/* NULL in the set-up. */
MinoRound *mino_play_page_round (MinoPlayPage *self);
