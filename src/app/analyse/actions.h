/* The `analyse` actions. Buttons, menus, shortcuts and tests all go through them. */
#pragma once

#include "app/analyse/studio.h"
#include "app/job-bar.h"

/* Changes to the position. */
void mino_add_edit_actions (GActionMap *map, MinoStudio *studio);
/* Playing moves, and walking and pruning the tree. */
void mino_add_move_actions (GActionMap *map, MinoStudio *studio);
/* What is shown and chosen. */
void mino_add_view_actions (GActionMap *map, MinoStudio *studio);
void mino_add_play_on_action (GActionMap *map, MinoStudio *studio, MinoJobBar *jobs);

/* The target of the `tool` action. */
const char *mino_tool_name (int tool);

static inline GSimpleAction *
mino_action (GActionMap *map, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (map, name));
}
