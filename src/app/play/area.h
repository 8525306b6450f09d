/* The boards, and a card that never covers them: beside them, or where it is narrow below. */
#pragma once

#include <gtk/gtk.h>

#define MINO_TYPE_PLAY_AREA (mino_play_area_get_type ())
G_DECLARE_FINAL_TYPE (MinoPlayArea, mino_play_area, MINO, PLAY_AREA, GtkWidget)

/* Its properties, the widgets "field" and "card", are only set, and once. */

void mino_play_area_set_boards (MinoPlayArea *self, int boards);
