#include "app/preferences/migration.h"

#include "app/input/bindings.h"

enum
{
  SETTINGS_VERSION = 2
};

static gboolean
is_set (GSettings *settings, const char *key)
{
  g_autoptr (GVariant) value = g_settings_get_user_value (settings, key);

  return value != NULL;
}

static const char *
old_key_setting (int player, MinoButton button)
{
  g_autofree char *key = g_strconcat ("key-", mino_action_name (button), NULL);

  return mino_player_setting (player, key);
}

static gboolean
has_own_keys (GSettings *settings)
{
  for (int i = 0; i < MINO_LOCAL_PLAYERS * MINO_BUTTONS; i++)
    if (is_set (settings, old_key_setting (i / MINO_BUTTONS, i % MINO_BUTTONS)))
      return TRUE;
  return FALSE;
}

/* Version 1 named a key by its symbol. The keys that the user left alone are taken by theirs too,
 * as the others were chosen to go with them. */
static void
migrate_keys (GSettings *settings, int player)
{
  MinoBindings bindings = mino_bindings_load (settings, player);
  MinoControl keys[MINO_BUTTONS];

  for (MinoButton button = 0; button < MINO_BUTTONS; button++)
    {
      g_autofree char *symbol = g_settings_get_string (settings, old_key_setting (player, button));

      keys[button] = mino_key_with_keyval (gdk_keyval_from_name (symbol));
      if (keys[button])
        mino_bindings_remove (&bindings, mino_bindings_first_key (&bindings, button));
    }
  for (MinoButton button = 0; button < MINO_BUTTONS; button++)
    mino_bindings_add (&bindings, keys[button], button);
  mino_bindings_store (&bindings, settings, player);
}

/* Version 1 had one handling for both players, in whole milliseconds. */
static void
migrate_handling (GSettings *settings)
{
  static const char *const times[] = { "das", "arr", "das-cut" };
  static const char *const others[] = { "soft-drop-factor", "keep-das-charge", "buffer-inputs",
                                        "safe-lock" };

  for (guint i = 0; i < G_N_ELEMENTS (times); i++)
    for (int player = 0; player < MINO_LOCAL_PLAYERS && is_set (settings, times[i]); player++)
      {
        g_autofree char *key = g_strconcat (times[i], "-frames", NULL);

        g_settings_set_double (settings, mino_player_setting (player, key),
                               mino_frames_from_ms (g_settings_get_int (settings, times[i])));
      }
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_autoptr (GVariant) value = g_settings_get_user_value (settings, others[i]);

      if (value)
        g_settings_set_value (settings, mino_player_setting (1, others[i]), value);
    }
}

void
mino_settings_migrate (GSettings *settings)
{
  if (g_settings_get_int (settings, "settings-version") >= SETTINGS_VERSION)
    return;
  /* Wayland sends the layout in answer to a request that may still be on its way. */
  gdk_display_sync (gdk_display_get_default ());
  for (int player = 0; player < MINO_LOCAL_PLAYERS && has_own_keys (settings); player++)
    migrate_keys (settings, player);
  migrate_handling (settings);
  g_settings_set_int (settings, "settings-version", SETTINGS_VERSION);
}
