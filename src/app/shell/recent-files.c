#include "app/shell/recent-files.h"

#include "app/document/document.h"
#include "config.h"

enum
{
  MOST_RECENT_FILES = 8,
  MOST_COLUMNS = 32 /* of a name: a menu is as wide as its longest item, and has to fit a phone */
};

void
mino_recent_files_note (GFile *file)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_auto (GStrv) old = g_settings_get_strv (settings, "recent-files");
  g_autofree char *uri = g_file_get_uri (file);
  const char *uris[MOST_RECENT_FILES + 1] = { uri };

  for (int i = 0, count = 1; old[i] && count < MOST_RECENT_FILES; i++)
    if (!g_str_equal (old[i], uri))
      uris[count++] = old[i];
  g_settings_set_strv (settings, "recent-files", uris);
}

static int
columns_at (const char *text)
{
  return 1 + g_unichar_iswide (g_utf8_get_char (text));
}

/* The middle goes, as replays often differ only at the end of their names. */
static GString *
shorten (const char *title)
{
  const char *head = title, *tail = title + strlen (title);

  for (int columns = 0; head < tail && columns < MOST_COLUMNS / 2; head = g_utf8_next_char (head))
    columns += columns_at (head);
  for (int columns = 0; head < tail && columns < MOST_COLUMNS / 2; columns += columns_at (tail))
    tail = g_utf8_prev_char (tail);

  GString *label = g_string_new_len (title, head - title);

  return g_string_append (g_string_append (label, head < tail ? "…" : ""), tail);
}

static void
list (GMenu *menu, const char *key, GSettings *settings)
{
  g_auto (GStrv) uris = g_settings_get_strv (settings, "recent-files");

  g_menu_remove_all (menu);
  for (int i = 0; uris[i]; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);
      g_autofree char *title = mino_file_title (file);
      g_autoptr (GString) label = shorten (title);

      /* In a menu, an underscore would be a mnemonic. */
      g_string_replace (label, "_", "__", 0);

      g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);

      g_menu_item_set_action_and_target (item, "win.open-uri", "s", uris[i]);
      g_menu_append_item (menu, item);
    }
}

void
mino_recent_files_bind (GMenu *menu, GSettings *settings)
{
  g_signal_connect_object (settings, "changed::recent-files", G_CALLBACK (list), menu,
                           G_CONNECT_SWAPPED);
  list (menu, NULL, settings);
}
