/* Shares the Analyse page among its children, which are in this order: the editor, the panels, the
 * bars of the views on the board, and the beam. */
#pragma once

#include "app/widgets/split.h"

#define MINO_TYPE_ANALYSE_LAYOUT (mino_analyse_layout_get_type ())
G_DECLARE_FINAL_TYPE (MinoAnalyseLayout, mino_analyse_layout, MINO, ANALYSE_LAYOUT, GtkWidget)

typedef enum
{
  MINO_LAYOUT_WIDE,
  MINO_LAYOUT_NARROW,      /* the board, and at most one of the panels and the beam */
  MINO_LAYOUT_PANEL_FIRST, /* narrow, and the board only if there is room beside the panel */
} MinoLayoutMode;

/* The strip is in the editor, and the columns are in the panels. */
void mino_analyse_layout_bind (MinoAnalyseLayout *self, GtkWidget *strip, MinoSplit *columns);
void mino_analyse_layout_set_mode (MinoAnalyseLayout *self, MinoLayoutMode mode);
