/* Shows a round, keeps its time, and gives it the keys, the gamepads and the touches. */
#pragma once

#include "app/play/round.h"

#include <adwaita.h>

#define MINO_TYPE_FIELD_VIEW (mino_field_view_get_type ())
G_DECLARE_FINAL_TYPE (MinoFieldView, mino_field_view, MINO, FIELD_VIEW, AdwBin)

/* It borrows both; the round may be NULL. It emits "stepped" after each frame that it shows. */
void mino_field_view_set_round (MinoFieldView *self, MinoRound *round, const int *wins);
/* For a round that was changed from outside while it stood still. */
void mino_field_view_redraw (MinoFieldView *self);
/* For a moment after a game ends, a key or a tap was meant for the game and not for the page. */
gboolean mino_field_view_has_just_ended (MinoFieldView *self);
void mino_field_view_focus (MinoFieldView *self);
