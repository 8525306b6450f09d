#include "app/keys.h"

#include <glib/gi18n.h>

const MinoGameKey mino_game_keys[MINO_GAME_KEYS] = {
  { "key-left", N_("Move Left"), MINO_INPUT_LEFT, MINO_INPUT_FAR_LEFT },
    { "key-right", N_("Move Right"), MINO_INPUT_RIGHT, MINO_INPUT_FAR_RIGHT },
      { "key-soft-drop", N_("Soft Drop"), MINO_INPUT_DOWN, MINO_INPUT_FAR_DOWN },
        { "key-hard-drop", N_("Hard Drop"), MINO_INPUT_HARD_DROP, MINO_INPUT_HARD_DROP },
          { "key-turn-left", N_("Turn Left"), MINO_INPUT_CCW, MINO_INPUT_CCW },
            { "key-turn-right", N_("Turn Right"), MINO_INPUT_CW, MINO_INPUT_CW },
              { "key-turn-180", N_("Turn 180°"), MINO_INPUT_180, MINO_INPUT_180 },
                { "key-hold", N_("Hold"), MINO_INPUT_HOLD, MINO_INPUT_HOLD },
              };

static guint
bound_keyval (GSettings *settings, const MinoGameKey *key)
{
  g_autofree char *name = g_settings_get_string (settings, key->setting);

  return gdk_keyval_from_name (name);
}

char *
mino_game_key_label (GSettings *settings, const MinoGameKey *key)
{
  static const char *const arrows[] = { "←", "↑", "→", "↓" };
  guint keyval = bound_keyval (settings, key);

  if (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down)
    return g_strdup (arrows[keyval - GDK_KEY_Left]);
  return gtk_accelerator_get_label (keyval, 0);
}

void
mino_game_key_bind (GSettings *settings, const MinoGameKey *key, guint keyval)
{
  g_autofree char *old = g_settings_get_string (settings, key->setting);

  keyval = gdk_keyval_to_lower (keyval);
  for (int i = 0; i < MINO_GAME_KEYS; i++)
    if (bound_keyval (settings, &mino_game_keys[i]) == keyval)
      g_settings_set_string (settings, mino_game_keys[i].setting, old);
  g_settings_set_string (settings, key->setting, gdk_keyval_name (keyval));
}

const MinoGameKey *
mino_game_key_for_event (GSettings *settings, GdkEvent *event)
{
  GdkModifierType held = gdk_event_get_modifier_state (event);

  for (int i = 0;
       i < MINO_GAME_KEYS && !(held & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)); i++)
    if (gdk_key_event_matches (event, bound_keyval (settings, &mino_game_keys[i]),
                               held & GDK_SHIFT_MASK) != GDK_KEY_MATCH_NONE)
      return &mino_game_keys[i];
  return NULL;
}

gboolean
mino_game_keys_use_shift (GSettings *settings)
{
  for (int i = 0; i < MINO_GAME_KEYS; i++)
    if (bound_keyval (settings, &mino_game_keys[i]) == GDK_KEY_Shift_L ||
        bound_keyval (settings, &mino_game_keys[i]) == GDK_KEY_Shift_R)
      return TRUE;
  return FALSE;
}

static void
append_cap (GString *markup, GSettings *settings, MinoInput input, int times, gboolean lit)
{
  const MinoGameKey *key = mino_game_keys;

  while (key->tap != input && key->held != input)
    key++;

  g_autofree char *label = mino_game_key_label (settings, key);
  g_autofree char *escaped = g_markup_escape_text (label, -1);

  /* No-break spaces pad the cap, so that a line never wraps inside one. */
  g_string_append_printf (markup, "<span allow_breaks='false' %s>\u00a0%s%s\u00a0</span>",
                          lit ? "background='#3584e4' foreground='#ffffff'"
                              : "background='#808080' bgalpha='24%'",
                          escaped, input == key->tap ? "" : "…");
  g_string_append_printf (markup, times > 1 ? "×%d " : " ", times);
}

char *
mino_command_markup (GSettings *settings, const MinoCommand *command, int lit)
{
  const char *inputs = command->inputs;
  GString *markup = g_string_new (NULL);

  for (int i = 0, times; inputs[i]; i += times)
    {
      times = strspn (inputs + i, (char[]){ inputs[i], '\0' });
      times = times > 2 ? times : 1;
      append_cap (markup, settings, inputs[i], times, lit >= i && lit < i + times);
    }
  return g_string_free (markup, FALSE);
}
