#include "app/input/bindings.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name, *title;
} ACTIONS[MINO_ACTIONS] = {
  { "left", N_ ("Move Left") },      { "right", N_ ("Move Right") },
  { "soft-drop", N_ ("Soft Drop") }, { "hard-drop", N_ ("Hard Drop") },
  { "turn-left", N_ ("Turn Left") }, { "turn-right", N_ ("Turn Right") },
  { "turn-180", N_ ("Turn 180°") },  { "hold", N_ ("Hold") },
  { "pause", N_ ("Pause") },         { "restart", N_ ("Start Again") },
};

const char *
mino_player_setting (int player, const char *key)
{
  g_autofree char *name = g_strconcat (player == 0 ? "" : "second-", key, NULL);

  return g_intern_string (name);
}

const char *
mino_action_name (MinoAction action)
{
  return ACTIONS[action].name;
}

MinoAction
mino_action_from_name (const char *name)
{
  for (MinoAction action = 0; action < MINO_ACTIONS; action++)
    if (g_str_equal (ACTIONS[action].name, name))
      return action;
  return MINO_NO_ACTION;
}

const char *
mino_action_title (MinoAction action)
{
  return _ (ACTIONS[action].title);
}

MinoBindings
mino_bindings_load (GSettings *settings, int player)
{
  g_autoptr (GVariantIter) stored = NULL;
  MinoBindings bindings = { 0 };
  const char *control, *action;

  g_settings_get (settings, mino_player_setting (player, "bindings"), "a{ss}", &stored);
  while (g_variant_iter_next (stored, "{&s&s}", &control, &action))
    mino_bindings_add (&bindings, mino_control_from_name (control), mino_action_from_name (action));
  return bindings;
}

void
mino_bindings_store (const MinoBindings *bindings, GSettings *settings, int player)
{
  GVariantBuilder stored;

  g_variant_builder_init (&stored, G_VARIANT_TYPE ("a{ss}"));
  for (int i = 0; i < bindings->length; i++)
    g_variant_builder_add (&stored, "{ss}", mino_control_name (bindings->entries[i].control),
                           mino_action_name (bindings->entries[i].action));
  g_settings_set (settings, mino_player_setting (player, "bindings"), "a{ss}", &stored);
}

MinoAction
mino_bindings_action (const MinoBindings *bindings, MinoControl control)
{
  for (int i = 0; i < bindings->length; i++)
    if (bindings->entries[i].control == control)
      return bindings->entries[i].action;
  return MINO_NO_ACTION;
}

MinoControl
mino_bindings_first_key (const MinoBindings *bindings, MinoAction action)
{
  for (int i = 0; i < bindings->length; i++)
    if (bindings->entries[i].action == action && mino_control_is_key (bindings->entries[i].control))
      return bindings->entries[i].control;
  return 0;
}

gboolean
mino_bindings_use_modifier (const MinoBindings *bindings, GdkModifierType modifier)
{
  guint left = modifier == GDK_SHIFT_MASK ? GDK_KEY_Shift_L : GDK_KEY_Control_L;
  guint right = modifier == GDK_SHIFT_MASK ? GDK_KEY_Shift_R : GDK_KEY_Control_R;

  for (int i = 0; i < bindings->length; i++)
    {
      MinoControl control = bindings->entries[i].control;
      guint keyval = mino_control_is_key (control) ? mino_key_keyval (control) : 0;

      if (keyval == left || keyval == right)
        return TRUE;
    }
  return FALSE;
}

void
mino_bindings_add (MinoBindings *bindings, MinoControl control, MinoAction action)
{
  if (!control || action == MINO_NO_ACTION)
    return;
  mino_bindings_remove (bindings, control);
  bindings->entries[bindings->length].control = control;
  bindings->entries[bindings->length++].action = action;
}

void
mino_bindings_remove (MinoBindings *bindings, MinoControl control)
{
  int kept = 0;

  for (int i = 0; i < bindings->length; i++)
    if (bindings->entries[i].control != control)
      bindings->entries[kept++] = bindings->entries[i];
  bindings->length = kept;
}

void
mino_bindings_clear (MinoBindings *bindings, gboolean keys)
{
  for (int i = bindings->length - 1; i >= 0; i--)
    if (mino_control_is_key (bindings->entries[i].control) == keys)
      mino_bindings_remove (bindings, bindings->entries[i].control);
}
