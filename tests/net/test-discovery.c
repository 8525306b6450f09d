/* Against a mock that is both the message bus and Avahi, on a socket of its own. */
#include "support.h"

#include "net/discovery.h"

#define AVAHI "org.freedesktop.Avahi"
#define BUS "org.freedesktop.DBus"
#define OWNER ":1.1"
#define TYPE "'_minoscope._tcp'"

typedef struct
{
  GDBusServer *server;
  GPtrArray *clients;
  GDBusConnection *bus;
  GAsyncQueue *calls; /* of GDBusMessage, each with the connection that it came on */
  GString *log;       /* Avahi's calls, a line each */
  gboolean running;
  char *name; /* last added */
  GAsyncResult *result;
  int changes;
} Mock;

static void
emit (GDBusConnection *client, const char *sender, const char *path, const char *interface,
      const char *name, const char *arguments)
{
  g_autoptr (GDBusMessage) message = g_dbus_message_new_signal (path, interface, name);

  g_dbus_message_set_sender (message, sender);
  g_dbus_message_set_body (message, arguments ? g_variant_new_parsed (arguments) : NULL);
  g_dbus_connection_send_message (client, message, 0, NULL, NULL);
}

static void
browse (GDBusConnection *client, const char *name, const char *arguments)
{
  emit (client, OWNER, "/Browser", AVAHI ".ServiceBrowser", name, arguments);
}

static char *
resolve (GVariant *arguments)
{
  const char *name;
  int protocol;

  g_variant_get (arguments, "(ii&sssiu)", NULL, &protocol, &name, NULL, NULL, NULL, NULL);
  return g_str_equal (name, "Gone")
             ? g_strdup (AVAHI ".TimeoutError")
             : g_strdup_printf ("(2, 0, 'n', 't', 'local', 'h.local', 0, '%s', @q 17474, "
                                "[@ay [], [118, 101, 114, 115, 105, 111, 110, 61, %d]], @u 0)",
                                protocol == 0 ? "192.0.2.7" : "fe80::7", *name == 'Z' ? '2' : '1');
}

/* A reply's arguments, or an error's name. "Ana" is taken on this machine, and "Ana+" elsewhere. */
static char *
answer (Mock *mock, GDBusConnection *client, const char *method, GVariant *arguments)
{
  if (g_str_equal (method, "Hello"))
    return g_strdup ("(':1.2',)");
  if (g_str_equal (method, "GetNameOwner"))
    return g_strdup (mock->running ? "('" OWNER "',)" : BUS ".Error.NameHasNoOwner");
  if (g_str_equal (method, "EntryGroupNew"))
    return g_strdup ("(@o '/Group',)");
  if (g_str_equal (method, "GetAlternativeServiceName"))
    return g_strdup_printf ("('%s+',)", mock->name);
  if (g_str_equal (method, "ResolveService"))
    return resolve (arguments);
  if (g_str_equal (method, "ServiceBrowserNew"))
    {
      browse (client, "ItemNew", "(2, 1, 'Zoe\\u001b', " TYPE ", 'local', @u 0)");
      browse (client, "ItemNew", "(2, 1, 'Ben', " TYPE ", 'local', @u 0)");
      browse (client, "ItemNew", "(2, 0, 'Ben', " TYPE ", 'local', @u 0)");
      browse (client, "ItemNew", "(2, 0, 'Gone', " TYPE ", 'local', @u 0)");
      browse (client, "ItemNew", "('nonsense',)");
      browse (client, "AllForNow", NULL);
      return g_strdup ("(@o '/Browser',)");
    }
  if (g_str_equal (method, "Commit"))
    emit (client, OWNER, "/Group", AVAHI ".EntryGroup", "StateChanged",
          g_str_equal (mock->name, "Ana+") ? "(3, '')" : "(2, '')");
  if (!g_str_equal (method, "AddService"))
    return g_strdup ("()");
  g_free (mock->name);
  g_variant_get_child (arguments, 3, "s", &mock->name);
  return g_strdup (g_str_equal (mock->name, "Ana") ? AVAHI ".CollisionError" : "()");
}

static void
serve (Mock *mock, GDBusMessage *call)
{
  GDBusConnection *client = g_object_get_data (G_OBJECT (call), "client");
  const char *method = g_dbus_message_get_member (call);
  GVariant *arguments = g_dbus_message_get_body (call);
  g_autofree char *shown = arguments ? g_variant_print (arguments, FALSE) : g_strdup ("");
  g_autofree char *text = answer (mock, client, method, arguments);
  g_autoptr (GDBusMessage) reply = *text == '('
                                       ? g_dbus_message_new_method_reply (call)
                                       : g_dbus_message_new_method_error_literal (call, text, "");

  if (g_str_has_prefix (g_dbus_message_get_interface (call), AVAHI))
    g_string_append_printf (mock->log, "%s %s%s\n", g_dbus_message_get_path (call), method, shown);
  if (*text == '(')
    g_dbus_message_set_body (reply, g_variant_new_parsed (text));
  g_dbus_connection_send_message (client, reply, 0, NULL, NULL);
}

static void
step (Mock *mock)
{
  g_autoptr (GDBusMessage) call = g_async_queue_timeout_pop (mock->calls, 500);

  if (call)
    serve (mock, call);
  g_main_context_iteration (NULL, FALSE);
}

#define RUN_UNTIL(mock, condition)                                                                 \
  for (gint64 deadline = g_get_monotonic_time () + G_TIME_SPAN_MINUTE; !(condition); step (mock))  \
  g_assert_cmpint (g_get_monotonic_time (), <, deadline)

static GDBusMessage *
filter_cb (GDBusConnection *client, GDBusMessage *message, gboolean incoming, gpointer calls)
{
  if (!incoming)
    return message;
  g_object_set_data (G_OBJECT (message), "client", client);
  g_async_queue_push (calls, message);
  return NULL;
}

static gboolean
connected_cb (GDBusServer *server, GDBusConnection *client, Mock *mock)
{
  g_ptr_array_add (mock->clients, g_object_ref (client));
  g_dbus_connection_add_filter (client, filter_cb, g_async_queue_ref (mock->calls),
                                (GDestroyNotify)g_async_queue_unref);
  return TRUE;
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer mock)
{
  g_set_object (&((Mock *)mock)->result, result);
}

static GAsyncResult *
await (Mock *mock)
{
  RUN_UNTIL (mock, mock->result);
  return g_steal_pointer (&mock->result);
}

static void
mock_begin (Mock *mock, gconstpointer unused)
{
  g_autofree char *address = g_strdup_printf ("unix:dir=%s", g_get_tmp_dir ());
  g_autofree char *guid = g_dbus_generate_guid ();

  *mock = (Mock){ g_dbus_server_new_sync (address, 0, guid, NULL, NULL, NULL),
                  g_ptr_array_new_with_free_func (g_object_unref),
                  .calls = g_async_queue_new_full (g_object_unref), g_string_new (NULL),
                  .running = TRUE };
  g_signal_connect (mock->server, "new-connection", G_CALLBACK (connected_cb), mock);
  g_dbus_server_start (mock->server);
  g_dbus_connection_new_for_address (g_dbus_server_get_client_address (mock->server),
                                     G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                         G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                     NULL, NULL, keep_result, mock);

  g_autoptr (GAsyncResult) result = await (mock);

  mock->bus = g_dbus_connection_new_for_address_finish (result, NULL);
}

static void
mock_end (Mock *mock, gconstpointer unused)
{
  g_dbus_connection_close_sync (mock->bus, NULL, NULL);
  g_dbus_server_stop (mock->server);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_object_unref (mock->bus);
  g_object_unref (mock->server);
  g_ptr_array_unref (mock->clients);
  g_async_queue_unref (mock->calls);
  g_string_free (mock->log, TRUE);
  g_free (mock->name);
}

static void
set_running (Mock *mock, gboolean running)
{
  mock->running = running;
  emit (mock->clients->pdata[0], BUS, "/org/freedesktop/DBus", BUS, "NameOwnerChanged",
        running ? "('" AVAHI "', '', '" OWNER "')" : "('" AVAHI "', '" OWNER "', '')");
}

static void
test_announcing (Mock *mock, gconstpointer unused)
{
  MinoAnnouncer *announcer = mino_announcer_new (mock->bus, "Ana", 4711, NULL, NULL);

  RUN_UNTIL (mock, mino_announcer_status (announcer) == MINO_DISCOVERY_WORKING);
  g_assert_nonnull (strstr (mock->log->str,
                            "/Group AddService(-1, -1, 0, 'Ana++', " TYPE ", '', '', 4711, "
                            "[[0x76, 0x65, 0x72, 0x73, 0x69, 0x6f, 0x6e, 0x3d, 0x31]])\n"
                            "/Group Commit\n"));
  mino_announcer_free (announcer);
  RUN_UNTIL (mock, strstr (mock->log->str, "/Group Free"));

  /* One that is freed before it has its group still gives that back. */
  g_string_truncate (mock->log, 0);
  announcer = mino_announcer_new (mock->bus, "Ana", 4711, NULL, NULL);
  RUN_UNTIL (mock, mock->log->len > 0);
  mino_announcer_free (announcer);
  RUN_UNTIL (mock, strstr (mock->log->str, "/Group Free"));

  announcer = mino_announcer_new (mock->bus, "xあいうえおかきくけこさしすせそたちつてとなにぬ", 1,
                                  NULL, NULL);
  RUN_UNTIL (mock, mino_announcer_status (announcer) == MINO_DISCOVERY_WORKING);
  g_assert_cmpstr (mock->name, ==, "xあいうえおかきくけこさしすせそたちつてと");
  mino_announcer_free (announcer);
}

static void
count_change (gpointer count)
{
  ++*(int *)count;
}

static void
test_browsing (Mock *mock, gconstpointer unused)
{
  mock->running = FALSE;

  g_autoptr (MinoBrowser) browser = mino_browser_new (mock->bus, count_change, &mock->changes);
  const GArray *rooms = mino_browser_rooms (browser);

  RUN_UNTIL (mock, mock->changes > 0);
  g_assert_cmpint (mino_browser_status (browser), ==, MINO_DISCOVERY_UNAVAILABLE);
  set_running (mock, TRUE);
  RUN_UNTIL (mock, mino_browser_status (browser) == MINO_DISCOVERY_WORKING);
  g_assert_cmpint (rooms->len, ==, 2);
  g_assert_cmpstr (g_array_index (rooms, MinoNearbyRoom, 0).address, ==, "192.0.2.7:17474");
  g_assert_cmpint (g_array_index (rooms, MinoNearbyRoom, 0).version, ==, MINO_DUEL_VERSION);
  g_assert_cmpstr (g_array_index (rooms, MinoNearbyRoom, 1).name, ==, "Zoe?");
  g_assert_cmpstr (g_array_index (rooms, MinoNearbyRoom, 1).address, ==, "[fe80::7%2]:17474");
  g_assert_cmpint (g_array_index (rooms, MinoNearbyRoom, 1).version, ==, 2);

  browse (mock->clients->pdata[0], "ItemRemove", "(2, 0, 'Ben', " TYPE ", 'local', @u 0)");
  browse (mock->clients->pdata[0], "ItemRemove", "(2, 1, 'Ben', " TYPE ", 'local', @u 0)");
  RUN_UNTIL (mock, rooms->len == 1);
  set_running (mock, FALSE);
  RUN_UNTIL (mock, mino_browser_status (browser) == MINO_DISCOVERY_UNAVAILABLE);
  g_assert_cmpint (rooms->len, ==, 0);
}

static char *
list_rooms (Mock *mock, int status)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);
  char *out;

  g_subprocess_launcher_setenv (launcher, "DBUS_SYSTEM_BUS_ADDRESS",
                                g_dbus_server_get_client_address (mock->server), TRUE);

  g_autoptr (GSubprocess) cli = g_subprocess_launcher_spawn (
      launcher, NULL, g_getenv ("MINOSCOPE_CLI"), "rooms", "--json", NULL);

  g_subprocess_communicate_utf8_async (cli, NULL, NULL, keep_result, mock);

  g_autoptr (GAsyncResult) result = await (mock);

  g_assert_true (g_subprocess_communicate_utf8_finish (cli, result, &out, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_exit_status (cli), ==, status);
  return out;
}

static void
test_command_line (Mock *mock, gconstpointer unused)
{
  g_autofree char *listed = list_rooms (mock, 0);

  g_assert_true (g_str_has_prefix (
      listed, "[{\"name\":\"Ben\",\"address\":\"192.0.2.7:17474\",\"version\":1}"));
  mock->running = FALSE;

  g_autofree char *refused = list_rooms (mock, 1);

  g_assert_nonnull (strstr (refused, "Avahi is not available"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/discovery/announcing", Mock, NULL, mock_begin, test_announcing, mock_end);
  g_test_add ("/discovery/browsing", Mock, NULL, mock_begin, test_browsing, mock_end);
  g_test_add ("/discovery/command-line", Mock, NULL, mock_begin, test_command_line, mock_end);
  return g_test_run ();
}
