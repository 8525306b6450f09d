/* A row of widgets that goes on in another line where their natural widths do not fit. */
#pragma once

#include <gtk/gtk.h>

#define MINO_TYPE_WRAP_BOX (mino_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (MinoWrapBox, mino_wrap_box, MINO, WRAP_BOX, GtkWidget)

/* Its properties are only set: the "spacing" along a line, the "line-spacing", and the "xalign" of
 * a line in which no child expands. */
