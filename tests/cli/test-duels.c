/* `host` and `join`, as outside scripts use them. */
#include "support.h"

#include <gio/gio.h>
#include <signal.h>

/* It gives up each round at once. */
#define QUITTER "tbp:false"

typedef struct
{
  GSubprocess *process;
  GDataInputStream *out;
  char *address; /* a host's */
  char *last;    /* line, once it has ended; standard error is among them */
} Cli;

static void
cli_clear (Cli *cli)
{
  g_object_unref (cli->out);
  g_object_unref (cli->process);
  g_free (cli->address);
  g_free (cli->last);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Cli, cli_clear)

static char *
read_line (const Cli *cli)
{
  return g_data_input_stream_read_line (cli->out, NULL, NULL, NULL);
}

static Cli G_GNUC_PRINTF (2, 3) start (const char *folder, const char *format, ...)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *words = g_strdup_vprintf (format, arguments);
  g_autofree char *script = g_strconcat ("exec \"$MINOSCOPE_CLI\" ", words, NULL);

  va_end (arguments);
  g_subprocess_launcher_set_cwd (launcher, folder);

  GSubprocess *process = g_subprocess_launcher_spawn (launcher, NULL, "sh", "-c", script, NULL);

  return (Cli){ process, g_data_input_stream_new (g_subprocess_get_stdout_pipe (process)) };
}

static Cli
host (const char *folder, const char *options)
{
  Cli cli = start (folder, "host --json --port 0 --code 'Open Up' %s", options);
  g_autofree char *line = read_line (&cli);
  g_autoptr (cJSON) room = cJSON_Parse (line);

  g_assert_cmpstr (test_json_string (room, "code"), ==, "Open Up");
  cli.address = g_strdup_printf ("127.0.0.1:%d", test_json_int (room, "port"));
  g_assert_cmpstr (mino_json_at (room, "addresses")->child->valuestring, ==, cli.address);
  return cli;
}

static void
assert_ends (Cli *cli, int status, const char *last_line)
{
  for (char *line; (line = read_line (cli)); cli->last = line)
    g_free (cli->last);
  g_subprocess_wait (cli->process, NULL, NULL);
  if (!cli->last || !g_pattern_match_simple (last_line, cli->last))
    g_test_fail_printf ("“%s” is not “%s”", cli->last, last_line);
  g_assert_cmpint (g_subprocess_get_exit_status (cli->process), ==, status);
}

static void
assert_same_file (const char *folder, const char *one, const char *other)
{
  g_autofree char *path = g_build_filename (folder, one, NULL);
  g_autofree char *other_path = g_build_filename (folder, other, NULL);
  g_autofree char *text = NULL, *other_text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_true (g_file_get_contents (other_path, &other_text, NULL, NULL));
  g_assert_cmpstr (text, ==, other_text);
}

static void
test_host_plays (void)
{
  const char *folder = test_scratch_dir ();
  g_auto (Cli) room = host (folder, "--rules tetrio --record host.study --name Ana pro");
  g_auto (Cli) stranger = start (folder, "join %s --code shut rookie", room.address);

  assert_ends (&stranger, 1, "*the code is wrong");

  g_auto (Cli) guest =
      start (folder, "join %s --json --code openup --record guest.study " QUITTER, room.address);

  assert_ends (&guest, 0, "{\"wins\":[1,0],\"names\":[\"Ana\",\"tbp\"],\"winner\":0,*");
  assert_ends (&room, 0, "{\"wins\":[1,0],*\"forfeit\":null,*");
  assert_same_file (folder, "host.study", "guest.study");

  g_auto (Cli) replay = start (folder, "replay guest.study --json");
  g_auto (Cli) review = start (folder, "review guest.study --json --quick");

  assert_ends (&replay, 0, "*\"Ana\"*\"verified\":true*\"tbp\"*\"verified\":true*");
  assert_ends (&review, 0, "*\"Ana\"*\"result\":\"won\"*\"tbp\"*\"result\":\"lost\"*");
}

static void
test_two_guests_and_an_interrupt (void)
{
  const char *folder = test_scratch_dir ();
  g_auto (Cli) room = host (folder, "--first-to 3 --record host.study");
  g_auto (Cli) first =
      start (folder, "join %s --code openup --name \"$(printf 'A\\033')\" pro", room.address);
  g_auto (Cli) second = start (folder, "join %s --code openup --name B pro", room.address);
  g_auto (Cli) watcher =
      start (folder, "join %s --code openup --watch --record seen.study", room.address);

  for (Cli *each[] = { &watcher, &first, &second, NULL }, **cli = each; *cli; cli++)
    {
      g_autofree char *line = read_line (*cli);

      g_assert_true (g_pattern_match_simple ("* against *, first to 3", line));
    }
  g_subprocess_send_signal (second.process, SIGINT);
  assert_ends (&second, 1, "*");
  assert_ends (&first, 0, "The match goes to A?; wins: *");
  assert_ends (&watcher, 0, "The match goes to A?; wins: *");
  assert_ends (&room, 0, "{\"wins\":*\"forfeit\":\"left\",*");
  assert_same_file (folder, "host.study", "seen.study");
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *words;
    int status;
    const char *message;
  } cases[] = {
    { "host --port 70000", 2, "*--port takes*" },
    { "host --first-to 0", 2, "*--first-to takes*" },
    { "host --code ' '", 2, "*--code takes*" },
    { "host --announce", 2, "*needs an --address*" },
    { "host nobody", 2, "*a player is*" },
    { "host --address home", 1, "*neither an IP address*" },
    { "host --record missing/out", 1, "*missing/out: *" },
    { "join : pro", 2, "*give HOST:PORT, --code*" },
    { "join : --code c", 2, "*either a PLAYER or --watch" },
    { "join : --code c --watch pro", 2, "*either a PLAYER or --watch" },
    { "join : --code c pro", 1, "*is not an address*" },
  };
  const char *folder = test_scratch_dir ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Cli) cli = start (folder, "%s", cases[i].words);

      assert_ends (&cli, cases[i].status, cases[i].message);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/duels/host-plays", test_host_plays);
  g_test_add_func ("/duels/two-guests", test_two_guests_and_an_interrupt);
  g_test_add_func ("/duels/refusals", test_refusals);
  return g_test_run ();
}
