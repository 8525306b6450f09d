/* On-screen buttons round a game: beside it where there is room, otherwise under it. */
#pragma once

#include "game/state.h"

#include <gtk/gtk.h>

#define MINO_TYPE_TOUCH_FRAME (mino_touch_frame_get_type ())
G_DECLARE_FINAL_TYPE (MinoTouchFrame, mino_touch_frame, MINO, TOUCH_FRAME, GtkWidget)

/* Its property "content" is only set, and once. It emits "button" with a MinoButton and whether
 * that is down. The buttons show as the setting "touch-buttons" says. */

/* Whether the screen has been touched since the last game key. */
void mino_touch_frame_set_touched (MinoTouchFrame *self, gboolean touched);
/* While the game stands still, the buttons leave their room to its card. */
void mino_touch_frame_set_resting (MinoTouchFrame *self, gboolean resting);
gboolean mino_touch_frame_shows_buttons (MinoTouchFrame *self);
/* How many boards the content has, 0 if none is a person's, and whether a piece can be taken back.
 */
void mino_touch_frame_set_game (MinoTouchFrame *self, int boards, gboolean can_undo);
