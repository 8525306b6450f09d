#include "app/preferences/keys.h"

const MinoGameKey mino_game_keys[MINO_BUTTONS] = {
  { MINO_INPUT_LEFT, MINO_INPUT_FAR_LEFT }, { MINO_INPUT_RIGHT, MINO_INPUT_FAR_RIGHT },
  { MINO_INPUT_DOWN, MINO_INPUT_FAR_DOWN }, { MINO_INPUT_HARD_DROP, MINO_INPUT_HARD_DROP },
  { MINO_INPUT_CCW, MINO_INPUT_CCW },       { MINO_INPUT_CW, MINO_INPUT_CW },
  { MINO_INPUT_180, MINO_INPUT_180 },       { MINO_INPUT_HOLD, MINO_INPUT_HOLD },
};

char *
mino_game_key_label (GSettings *settings, int player, MinoAction action)
{
  MinoBindings bindings = mino_bindings_load (settings, player);
  MinoControl key = mino_bindings_first_key (&bindings, action);

  return key ? mino_control_label (key) : g_strdup (mino_action_title (action));
}

gboolean
mino_game_keys_use_shift (GSettings *settings)
{
  MinoBindings bindings = mino_bindings_load (settings, 0);

  return mino_bindings_use_modifier (&bindings, GDK_SHIFT_MASK);
}

/* Nothing is held down while a piece stands still, so Control with a key is always a shortcut. */
int
mino_game_key_for_event (GSettings *settings, int player, GdkEvent *event)
{
  MinoBindings bindings = mino_bindings_load (settings, player);
  MinoAction action = mino_bindings_action (&bindings, mino_key_of_event (event));

  return action >= MINO_BUTTONS || (gdk_event_get_modifier_state (event) & GDK_CONTROL_MASK)
             ? -1
             : action;
}

static void
append_cap (GString *markup, GSettings *settings, MinoInput input, int times, gboolean lit)
{
  const MinoGameKey *key = mino_game_keys;

  while (key->tap != input && key->held != input)
    key++;

  g_autofree char *label = mino_game_key_label (settings, 0, key - mino_game_keys);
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

char
mino_game_input_for_event (GSettings *settings, GdkEvent *event, GdkModifierType held)
{
  int button = mino_game_key_for_event (settings, 0, event);

  if (button < 0 || (held & GDK_ALT_MASK))
    return 0;
  return (held & GDK_SHIFT_MASK && !mino_game_keys_use_shift (settings)) ||
                 button == MINO_BUTTON_SOFT_DROP
             ? mino_game_keys[button].held
             : mino_game_keys[button].tap;
}
