/* One number of a player's handling, to slide or to type. */
#pragma once

#include <gtk/gtk.h>

#define MINO_TYPE_SLIDER_ROW (mino_slider_row_get_type ())
G_DECLARE_FINAL_TYPE (MinoSliderRow, mino_slider_row, MINO, SLIDER_ROW, GtkListBoxRow)

/* For a time in frames, which may also be typed in milliseconds. */
MinoSliderRow *mino_slider_row_new_time (const char *title, int most);
MinoSliderRow *mino_slider_row_new_soft_drop (const char *title);
/* It replaces the earlier key. */
void mino_slider_row_bind (MinoSliderRow *self, GSettings *settings, const char *key);
