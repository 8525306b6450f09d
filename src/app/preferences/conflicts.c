#include "app/preferences/conflicts.h"

#include <glib/gi18n.h>

gboolean
mino_control_is_free (MinoControl control)
{
  return control && !(mino_control_is_key (control) && mino_key_keyval (control) == GDK_KEY_Escape);
}

MinoConflict
mino_conflict_find (const MinoBinder *binder, MinoControl control, MinoAction action)
{
  MinoBindings own = mino_bindings_load (binder->settings, binder->player);
  MinoBindings other = mino_bindings_load (binder->settings, !binder->player);
  MinoConflict conflict = { mino_bindings_action (&own, control), MINO_NO_ACTION };

  if (conflict.own == action)
    conflict.own = MINO_NO_ACTION;
  /* Each player has a gamepad of their own. */
  if (!mino_control_is_key (control))
    return conflict;
  conflict.other = mino_bindings_action (&other, control);
  /* A pause or a restart is everyone's. */
  if (conflict.other == action && action >= MINO_BUTTONS)
    conflict.other = MINO_NO_ACTION;
  conflict.shortcut = binder->shortcut_title (mino_key_shortcut_keyval (control));
  return conflict;
}

char *
mino_conflict_describe (const MinoBinder *binder, MinoControl control, MinoConflict conflict)
{
  g_autofree char *label = mino_control_label (control);
  g_autoptr (GString) text = g_string_new (NULL);

  if (conflict.own != MINO_NO_ACTION)
    /* Translators: a key, and its action. */
    g_string_append_printf (text, _ ("%s is already “%s”."), label,
                            mino_action_title (conflict.own));
  if (conflict.other != MINO_NO_ACTION)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            _ ("%s is also player %d’s “%s”, which matters when two play."), label,
                            !binder->player + 1, mino_action_title (conflict.other));
  if (conflict.shortcut)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            _ ("%s is also the shortcut “%s”, which gives way while a game runs."),
                            label, conflict.shortcut);
  return text->len > 0 ? g_strdup (g_strchug (text->str)) : NULL;
}
