/* The duel as the window has it, over loopback, on a clock that runs fast. */
#include "proxy.h"

#include "formats/study/study-file.h"
#include "net/address.h"

static gint64 now = G_TIME_SPAN_HOUR;
static MinoDuelTiming timing;

typedef struct
{
  MinoDuel *duels[3];
  const MinoDuelState *host, *guest;
  TestProxy *proxy;
  int changes;
} Scene;

static gint64
read_clock (void)
{
  return now;
}

/* The clock never leaps, however long this process is kept waiting. */
static void
step (Scene *scene)
{
  g_usleep (300);
  now += TEST_MS (8);
  for (guint i = 0; i < G_N_ELEMENTS (scene->duels); i++)
    if (scene->duels[i])
      mino_duel_advance (scene->duels[i], now);
  test_proxy_pump (scene->proxy, now);
}

#define RUN_UNTIL(scene, condition)                                                                \
  for (gint64 deadline = now + 5 * G_TIME_SPAN_MINUTE; !(condition); step (scene))                 \
  g_assert_cmpint (now, <, deadline)

static void
count_change (gpointer scene)
{
  ((Scene *)scene)->changes++;
}

static MinoDuelSetup
setup_for (const char *name, const char *address, const char *code)
{
  return (MinoDuelSetup){ address,
                          code,
                          .watches = !name,
                          .name = name,
                          .handling = mino_game_options_default ().handling,
                          .terms = { mino_ruleset_find ("tetrio"), 0.1 + 0.2, 6, 2 },
                          .timing = &timing };
}

static void
scene_begin (Scene *scene, gconstpointer unused)
{
  MinoDuelSetup setup = setup_for ("Ana", NULL, NULL);

  setup.changed = count_change;
  setup.data = scene;
  scene->duels[0] = mino_duel_host (&setup, NULL);
  scene->host = mino_duel_state (scene->duels[0]);
  g_assert_cmpint (scene->host->phase, ==, MINO_DUEL_WAITING);
  g_assert_true (g_str_has_prefix (scene->host->addresses[0], "127.0.0.1:"));
  scene->proxy = test_proxy_new (scene->host->port, 150, 50);

  setup = setup_for ("Ben", scene->proxy->address, scene->host->code);
  setup.handling.das = 7.000000000000001;
  scene->duels[1] = mino_duel_join (&setup);
  scene->guest = mino_duel_state (scene->duels[1]);
  RUN_UNTIL (scene, scene->guest->phase == MINO_DUEL_PLAYING && scene->host->frame > 0);
}

static void
scene_end (Scene *scene, gconstpointer unused)
{
  for (guint i = 0; i < G_N_ELEMENTS (scene->duels); i++)
    g_clear_pointer (&scene->duels[i], mino_duel_free);
  test_proxy_free (scene->proxy);
}

static void
lose_round (Scene *scene, int side)
{
  const MinoDuelState *state = mino_duel_state (scene->duels[side]);

  RUN_UNTIL (scene, state->phase == MINO_DUEL_PLAYING);
  for (int round = state->round; state->round == round && state->round_winner == MINO_NO_SIDE;
       step (scene))
    {
      mino_duel_press (scene->duels[side], MINO_BUTTON_HARD_DROP, TRUE, now);
      mino_duel_release_all (scene->duels[side], now);
    }
  g_assert_cmpint (state->round_winner, ==, !side);
}

static void
assert_same_replay (const MinoDuel *one, const MinoDuel *other)
{
  g_autoptr (MinoStudy) first = mino_duel_study (one), second = mino_duel_study (other);
  g_autofree char *text = mino_study_to_text (first, NULL);
  g_autofree char *other_text = mino_study_to_text (second, NULL);

  g_assert_cmpstr (text, ==, other_text);
}

static void
test_match (Scene *scene, gconstpointer unused)
{
  MinoDuelSetup watcher = setup_for (NULL, scene->host->addresses[0], scene->host->code);

  g_assert_cmpfloat (scene->host->seats[1]->game.options.handling.das, ==, 7.000000000000001);
  g_assert_cmpfloat (scene->guest->terms.entry_delay, ==, 0.1 + 0.2);
  lose_round (scene, 1);
  scene->duels[2] = mino_duel_join (&watcher);
  for (TestLinkState failure = TEST_LINK_CUT; failure <= TEST_LINK_SILENT; failure++)
    {
      RUN_UNTIL (scene, scene->guest->phase == MINO_DUEL_PLAYING);
      scene->proxy->link = failure;
      RUN_UNTIL (scene, scene->host->seconds_left == 8);
      g_assert_cmpint (scene->guest->phase, ==, MINO_DUEL_RECONNECTING);
      scene->proxy->link = TEST_LINK_UP;
    }
  lose_round (scene, 0);
  lose_round (scene, 0);
  RUN_UNTIL (scene, scene->host->delivered && mino_duel_state (scene->duels[2])->delivered);
  g_assert_cmpint (scene->guest->phase, ==, MINO_DUEL_MATCH_OVER);
  g_assert_cmpint (scene->host->wins[0], ==, 1);
  g_assert_cmpint (scene->host->wins[1], ==, 2);
  g_assert_cmpint (scene->host->spectators, ==, 1);
  g_assert_cmpint (scene->changes, >, 10);
  assert_same_replay (scene->duels[0], scene->duels[1]);
  assert_same_replay (scene->duels[0], scene->duels[2]);

  mino_duel_ask_rematch (scene->duels[0]);
  mino_duel_ask_rematch (scene->duels[1]);
  RUN_UNTIL (scene, scene->guest->match == 1 && scene->guest->phase == MINO_DUEL_PLAYING);
  mino_duel_leave (scene->duels[0]);
  g_assert_null (test_connect (scene->host->port));
  RUN_UNTIL (scene, scene->host->closed && scene->guest->closed);
  g_assert_cmpint (scene->guest->winner, ==, 1);
  g_assert_error (scene->guest->error, MINO_DUEL_ERROR, MINO_DUEL_CLOSED);
  assert_same_replay (scene->duels[0], scene->duels[1]);
}

static void
test_freeing_forfeits (Scene *scene, gconstpointer unused)
{
  g_clear_pointer (&scene->duels[1], mino_duel_free);
  RUN_UNTIL (scene, scene->host->phase == MINO_DUEL_MATCH_OVER);
  g_assert_cmpint (scene->host->forfeit, ==, MINO_DUEL_LEFT);
}

static void
test_host_sleeps (Scene *scene, gconstpointer unused)
{
  now += timing.silence + timing.grace + 1;
  RUN_UNTIL (scene, scene->host->closed && scene->guest->closed);
  g_assert_error (scene->host->error, MINO_DUEL_ERROR, MINO_DUEL_LOST);
  g_assert_cmpint (scene->host->winner, !=, 0);
  g_assert_cmpint (scene->guest->winner, !=, 0);
}

/* Its reason has to arrive, although it goes on sending. */
static void
test_endless_line (Scene *scene, gconstpointer unused)
{
  g_autoptr (GPtrArray) idle = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *noise = g_strnfill (8192, 'x');
  g_autoptr (GString) heard = g_string_new (NULL);
  char bytes[256];

  for (int i = 0; i < 150; i++, step (scene))
    g_ptr_array_add (idle, test_connect (scene->host->port));

  g_autoptr (GSocket) socket = test_connect (scene->host->port);

  g_socket_set_blocking (socket, FALSE);
  for (gssize length = -1; length != 0; step (scene))
    {
      g_socket_send (socket, noise, strlen (noise), NULL, NULL);
      length = g_socket_receive (socket, bytes, sizeof bytes, NULL, NULL);
      g_string_append_len (heard, bytes, MAX (length, 0));
    }
  g_assert_cmpint (test_farewell (heard), ==, MINO_DUEL_OVERSIZED);
  lose_round (scene, 1);
}

static void
test_failures (Scene *scene, gconstpointer unused)
{
  /* Bound but not listening, so that the port is this test's and refuses. */
  g_autoptr (GSocket) deaf = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
  g_autoptr (GSocketAddress) loopback = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GError) error = NULL;

  g_assert_true (g_socket_bind (deaf, loopback, FALSE, NULL));

  g_autofree char *nowhere = mino_address_text ("127.0.0.1", mino_listening_port (deaf));
  g_autofree char *padded = g_strconcat (" ", scene->host->addresses[0], "\n", NULL);
  const char *cases[][3] = {
    { padded, "wrong", "*the code is wrong" }, { padded, scene->host->code, "*room is full" },
    { padded, " ", "*letters or digits" },     { nowhere, "code", "Cannot join: *" },
    { "", "code", "*is not an address*" },     { "127.0.0.1:99999", "code", "*not an address*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MinoDuelSetup setup = setup_for ("Cy", cases[i][0], cases[i][1]);

      mino_duel_free (mino_duel_join (&setup));
      scene->duels[2] = mino_duel_join (&setup);

      const MinoDuelState *state = mino_duel_state (scene->duels[2]);

      RUN_UNTIL (scene, state->closed);
      g_assert_true (g_pattern_match_simple (cases[i][2], state->error->message));
      g_assert_null (mino_duel_study (scene->duels[2]));
      g_clear_pointer (&scene->duels[2], mino_duel_free);
    }

  MinoDuelSetup second_host = setup_for ("Cy", NULL, NULL);

  second_host.port = scene->host->port;
  g_assert_null (mino_duel_host (&second_host, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE);
}

/* The socket is bound but does not listen, so the test opens nothing to the network. */
static void
test_addresses_to_show (void)
{
  g_autoptr (GSocket) socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
  g_autoptr (GSocketAddress) anywhere = g_inet_socket_address_new_from_string ("0.0.0.0", 0);

  g_assert_true (g_socket_bind (socket, anywhere, FALSE, NULL));

  g_auto (GStrv) addresses = mino_listening_addresses (socket);

  for (int i = 0; i == 0 || addresses[i]; i++)
    {
      g_autoptr (GSocketConnectable) parsed = mino_address_parse (addresses[i], NULL);

      g_test_message ("%s", addresses[i]);
      g_assert_cmpint (g_network_address_get_port (G_NETWORK_ADDRESS (parsed)), ==,
                       mino_listening_port (socket));
      g_assert_false (g_str_has_prefix (addresses[i], "0.0.0.0"));
      g_assert_cmpint (g_str_has_prefix (addresses[i], "127."), ==, addresses[i + 1] == NULL);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  timing = mino_duel_usual_timing;
  timing.clock = read_clock;
  timing.countdown = timing.interval = TEST_MS (600);
  g_test_add ("/sockets/match", Scene, NULL, scene_begin, test_match, scene_end);
  g_test_add ("/sockets/freeing", Scene, NULL, scene_begin, test_freeing_forfeits, scene_end);
  g_test_add ("/sockets/endless-line", Scene, NULL, scene_begin, test_endless_line, scene_end);
  g_test_add ("/sockets/host-sleeps", Scene, NULL, scene_begin, test_host_sleeps, scene_end);
  g_test_add ("/sockets/failures", Scene, NULL, scene_begin, test_failures, scene_end);
  g_test_add_func ("/sockets/addresses", test_addresses_to_show);
  return g_test_run ();
}
