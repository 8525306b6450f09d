#include "app/analyse/actions.h"

const char *
mino_tool_name (int tool)
{
  static const char *const names[MINO_TOOLS] = { "erase", "I", "O",     "T",     "L",   "J",   "S",
                                                 "Z",     "G", "piece", "shape", "row", "mark" };

  return names[tool];
}

static void
tool_changed (GSimpleAction *action, GVariant *name, gpointer data)
{
  MinoStudio *studio = data;

  for (int tool = 0; tool < MINO_TOOLS; tool++)
    if (g_str_equal (g_variant_get_string (name, NULL), mino_tool_name (tool)))
      studio->tool = tool;
  g_simple_action_set_state (action, g_variant_new_string (mino_tool_name (studio->tool)));
  mino_studio_emit (studio, MINO_CHANGED_POINTER);
}

static void
choose_action (GSimpleAction *action, GVariant *number, gpointer studio)
{
  mino_studio_choose (studio, MAX (g_variant_get_int32 (number), 0) - 1);
}

static void
browse_action (GSimpleAction *action, GVariant *number, gpointer studio)
{
  mino_studio_browse (studio, MAX (g_variant_get_int32 (number), 0) - 1, 0);
}

static void
step_landing_action (GSimpleAction *action, GVariant *by, gpointer data)
{
  MinoStudio *studio = data;

  mino_hand_step (&studio->hand, &studio->position, g_variant_get_int32 (by));
  mino_studio_hand_moved (studio);
}

static void
step_path_action (GSimpleAction *action, GVariant *by, gpointer data)
{
  MinoStudio *studio = data;

  studio->route_step += g_variant_get_int32 (by) > 0 ? 1 : -1;
  studio->route_step = CLAMP (studio->route_step, 0, studio->route.length);
  mino_studio_emit (studio, MINO_CHANGED_POINTER);
}

static void
holding_changed (GSimpleAction *action, GVariant *state, gpointer studio)
{
  mino_studio_reset_hand (studio, g_variant_get_boolean (state));
}

static void
spins_only_changed (GSimpleAction *action, GVariant *state, gpointer data)
{
  MinoStudio *studio = data;

  g_simple_action_set_state (action, state);
  studio->spins_only = g_variant_get_boolean (state);
  mino_studio_reset_hand (studio, studio->hand.holding);
}

static void
show_line_changed (GSimpleAction *action, GVariant *state, gpointer studio)
{
  MINO_STUDIO (studio)->showing_line = g_variant_get_boolean (state);
  mino_studio_emit (studio, MINO_CHANGED_POINTER);
}

static void
paused_changed (GSimpleAction *action, GVariant *state, gpointer data)
{
  MinoStudio *studio = data;

  g_simple_action_set_state (action, state);
  studio->paused = g_variant_get_boolean (state);
  mino_analyser_set_paused (studio->analyser, studio->paused);
  mino_studio_emit (studio, MINO_CHANGED_RESULT);
}

static void
changed_cb (GActionMap *map, MinoChanges changes, MinoStudio *studio)
{
  g_simple_action_set_state (mino_action (map, "holding"),
                             g_variant_new_boolean (studio->hand.holding));
  g_simple_action_set_state (mino_action (map, "show-line"),
                             g_variant_new_boolean (studio->showing_line));
  g_simple_action_set_enabled (mino_action (map, "holding"),
                               mino_position_start (&studio->position, true).piece != MINO_NONE);
}

void
mino_add_view_actions (GActionMap *map, MinoStudio *studio)
{
  static const char *const views[] = { "show-scores", "show-beam", "show-landings", "show-path",
                                       "endless-queue" };
  static const GActionEntry actions[] = {
    { "tool", NULL, "s", "'piece'", tool_changed },
    { "choose", choose_action, "i" },
    { "browse", browse_action, "i" },
    { "step-landing", step_landing_action, "i" },
    { "step-path", step_path_action, "i" },
    { "holding", NULL, NULL, "false", holding_changed },
    { "spins-only", NULL, NULL, "false", spins_only_changed },
    { "show-line", NULL, NULL, "false", show_line_changed },
    { "paused", NULL, NULL, "false", paused_changed },
  };

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), studio);
  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (studio->settings, views[i]);

      g_action_map_add_action (map, action);
    }
  mino_studio_watch (studio, G_CALLBACK (changed_cb), map);
}
