#include "cli/cli.h"

#include "net/discovery.h"

enum
{
  MOST_SECONDS = 6 /* Avahi gives up resolving a name after five */
};

static gboolean
expire_cb (gpointer timeout)
{
  *(guint *)timeout = 0;
  return G_SOURCE_REMOVE;
}

static void
print_rooms (const MinoCli *cli, const GArray *rooms)
{
  g_autoptr (cJSON) list = cJSON_CreateArray ();

  for (guint i = 0; i < rooms->len; i++)
    {
      const MinoNearbyRoom *room = &g_array_index (rooms, MinoNearbyRoom, i);
      cJSON *json = cJSON_CreateObject ();

      cJSON_AddStringToObject (json, "name", room->name);
      cJSON_AddStringToObject (json, "address", room->address);
      cJSON_AddNumberToObject (json, "version", room->version);
      cJSON_AddItemToArray (list, json);
      if (!cli->json)
        printf ("%-21s  %s%s\n", room->address, room->name,
                room->version == MINO_DUEL_VERSION ? "" : _ (" (another version)"));
    }
  if (cli->json)
    mino_cli_print_json (list);
  else if (rooms->len == 0)
    puts (_ ("No room is announced on the local network"));
}

gboolean
mino_cli_rooms (MinoCli *cli, GError **error)
{
  if (!mino_cli_parse (cli, 0, NULL, error))
    return FALSE;

  g_autoptr (MinoBrowser) browser = mino_browser_new (NULL, NULL, NULL);
  guint timeout = 0;

  timeout = g_timeout_add_seconds (MOST_SECONDS, expire_cb, &timeout);
  while (timeout && mino_browser_status (browser) == MINO_DISCOVERY_STARTING)
    g_main_context_iteration (NULL, TRUE);
  g_clear_handle_id (&timeout, g_source_remove);
  if (mino_browser_status (browser) == MINO_DISCOVERY_UNAVAILABLE)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("Avahi is not available; ask the host for the room’s address"));
      return FALSE;
    }
  print_rooms (cli, mino_browser_rooms (browser));
  return TRUE;
}
