/* The parts of the Analyse page. Each borrows the state, which outlives it. */
#pragma once

#include "app/analyse/state.h"
#include "app/widgets/breakpoint.h"
#include "app/widgets/canvas.h"
#include "app/widgets/labels.h"
#include "draw/scene.h"

GtkWidget *mino_board_view_new (MinoAnalyseState *state);
GtkWidget *mino_tool_palette_new (MinoAnalyseState *state, MinoBreakpoint *width);
GtkWidget *mino_candidate_list_new (MinoAnalyseState *state);
GtkWidget *mino_why_table_new (MinoAnalyseState *state);
GtkWidget *mino_beam_panel_new (MinoAnalyseState *state);
GtkWidget *mino_layer_browser_new (MinoAnalyseState *state);
GtkWidget *mino_landings_bar_new (MinoAnalyseState *state);
GtkWidget *mino_path_bar_new (MinoAnalyseState *state);
GtkWidget *mino_game_chooser_new (MinoAnalyseState *state);
GtkWidget *mino_move_list_new (MinoAnalyseState *state);
void mino_move_list_edit_comment (GtkWidget *list);
GtkWidget *mino_setups_panel_new (MinoAnalyseState *state);
GtkWidget *mino_position_form_new (MinoAnalyseState *state);
/* It adds the action "find-page". */
GtkWidget *mino_page_strip_new (MinoAnalyseState *state, GActionMap *map);
/* These add the action "roll-out". */
GtkWidget *mino_engine_panel_new (MinoAnalyseState *state, GActionMap *map);
GtkWidget *mino_rollout_panel_new (MinoAnalyseState *state, GActionMap *map);

/* What the board shows now. It borrows from the state. */
MinoScene mino_analyse_state_scene (MinoAnalyseState *state);

/* A symbol and its meaning, for a legend. */
GtkWidget *mino_legend_item_new (MinoSymbol symbol, const char *meaning);
