/* A main part, and beside it a panel that grows with the window. Where they do not both fit, it
 * shows one at a time under a switcher. */
#pragma once

#include <gtk/gtk.h>

#define MINO_TYPE_SPLIT (mino_split_get_type ())
G_DECLARE_FINAL_TYPE (MinoSplit, mino_split, MINO, SPLIT, GtkWidget)

/* Its properties are only set, and once: the widgets "main" and "side", the switcher's "main-title"
 * and "side-title", and the "share" of the width that the side takes. */

typedef enum
{
  MINO_SPLIT_FOLDING,
  MINO_SPLIT_SINGLE,  /* always one at a time, and the owner has the switcher */
  MINO_SPLIT_STACKED, /* the side under the main part, for a page that scrolls */
} MinoSplitMode;

void mino_split_set_mode (MinoSplit *self, MinoSplitMode mode);
/* The least width at which it shows both. */
int mino_split_unfolded_width (MinoSplit *self);
/* Of no effect until it is folded. */
void mino_split_show_side (MinoSplit *self, gboolean side);
