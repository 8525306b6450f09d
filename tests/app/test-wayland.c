/* What goes through the compositor: a game's keys, the focus, the clipboard and drops. */
#include "harness.h"

#include "app/shell/picture-dialog.h"

#define FUMEN "v115@vhBVQJAAA"
#define PLAIN_TEXT "text/plain;charset=utf-8"

static void
dismiss (gpointer neighbour)
{
  g_subprocess_force_exit (neighbour);
  g_subprocess_wait (neighbour, NULL, NULL);
  g_object_unref (neighbour);
}

/* It gets the focus, and stays until the test ends. */
static GSubprocess *
start_neighbour (MinoWindow *window, const char *type, const char *uri)
{
  GSubprocess *neighbour = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                                             g_getenv ("MINOSCOPE_NEIGHBOUR"), type, uri, NULL);

  g_test_queue_destroy (dismiss, neighbour);
  test_focus_window ("Neighbour");
  TEST_WAIT (!gtk_window_is_active (GTK_WINDOW (window)));
  return neighbour;
}

static void
come_back (MinoWindow *window)
{
  test_focus_window ("Minoscope");
  TEST_WAIT (gtk_window_is_active (GTK_WINDOW (window)));
}

static gboolean
is_running (const MinoRound *round)
{
  return round && round->phase == MINO_ROUND_RUNNING && !round->paused;
}

static const MinoRound *
begin_sprint (MinoWindow *window)
{
  test_do (window, "win.page::play");
  test_do (window, "play.mode::sprint");
  test_do (window, "play.start");
  TEST_WAIT (is_running (test_round (window)));
  return test_round (window);
}

/* The recorded presses in capitals, and the releases in small letters. */
static const char *
recorded_keys (const MinoRound *round)
{
  const GArray *events = round->sides[0].seat.recording->events;
  g_autoptr (GString) keys = g_string_new (NULL);

  for (guint i = 0; i < events->len; i++)
    {
      MinoEvent event = g_array_index (events, MinoEvent, i);

      if (event.kind == MINO_EVENT_PRESS || event.kind == MINO_EVENT_RELEASE)
        g_string_append_c (keys,
                           (event.kind == MINO_EVENT_PRESS ? "LRSDZXAH" : "lrsdzxah")[event.value]);
    }
  return g_intern_string (keys->str);
}

static gboolean
touches_column (MinoPose pose, int x)
{
  MinoCells cells = mino_pose_cells (pose);

  for (int i = 0; i < MINO_PIECE_CELLS; i++)
    if (cells.at[i].x == x)
      return TRUE;
  return FALSE;
}

static gboolean
count_cb (int *count)
{
  ++*count;
  return GDK_EVENT_PROPAGATE;
}

/* Until the desktop has repeated it several times. */
static void
hold_key (MinoWindow *window, const char *key)
{
  GtkEventController *listener = gtk_event_controller_key_new ();
  g_autofree int *presses = g_new0 (int, 1);

  gtk_event_controller_set_propagation_phase (listener, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (listener, "key-pressed", G_CALLBACK (count_cb), presses);
  gtk_widget_add_controller (GTK_WIDGET (window), listener);
  test_xdotool ("keydown %s", key);
  TEST_WAIT (*presses > 4);
  gtk_widget_remove_controller (GTK_WIDGET (window), listener);
}

static void
test_a_game_is_played (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");
  const MinoRound *round = begin_sprint (window);
  const MinoGame *game = &round->sides[0].seat.game;

  test_xdotool ("key Left c Down z x x space");
  g_assert_cmpstr (recorded_keys (round), ==, "LlHhSsZzXxXxDd");
  g_assert_cmpint (game->totals.pieces, ==, 1);
  g_assert_cmpint (game->last_lock.placement.pose.rotation, ==, MINO_EAST);

  /* DAS carries on into the next piece, and the desktop's own repeats do nothing. */
  hold_key (window, "Right");
  TEST_WAIT (touches_column (game->falling.pose, MINO_WIDTH - 1));
  hold_key (window, "space");
  TEST_WAIT (touches_column (game->falling.pose, MINO_WIDTH - 1));
  test_xdotool ("keyup space keyup Right");
  g_assert_cmpstr (recorded_keys (round), ==, "LlHhSsZzXxXxDdRDdr");
  g_assert_cmpint (game->totals.pieces, ==, 2);

  while (round->phase != MINO_ROUND_OVER)
    test_xdotool ("key space");
  g_assert_cmpint (game->state, ==, MINO_TOPPED_OUT);
}

static void
test_switching_away_pauses (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");

  start_neighbour (window, PLAIN_TEXT, test_scratch_uri ("a", ""));
  come_back (window);

  const MinoRound *round = begin_sprint (window);

  test_xdotool ("keydown Left");
  test_focus_window ("Neighbour");
  TEST_WAIT (round->paused);
  g_assert_cmpstr (recorded_keys (round), ==, "Ll");

  /* The window never hears of this release, and the key must still work afterwards. */
  test_xdotool ("keyup Left");
  come_back (window);
  g_assert_true (round->paused);
  test_xdotool ("key Return");
  TEST_WAIT (is_running (round));
  g_assert_cmpint (round->sides[0].seat.game.down, ==, 0);
  test_xdotool ("keydown Left");
  TEST_WAIT (round->sides[0].seat.game.down == 1 << MINO_BUTTON_LEFT);
  test_xdotool ("keyup Left");
  g_assert_cmpstr (recorded_keys (round), ==, "LlLl");
}

static void
test_copy (void)
{
  g_autoptr (TestWindow) window = test_window_new (FUMEN);

  test_xdotool ("key ctrl+c");

  GSubprocess *neighbour = start_neighbour (window, PLAIN_TEXT, test_scratch_uri ("a", ""));

  test_xdotool ("key v");

  g_autofree char *pasted = test_wait_for_output (neighbour);

  g_assert_cmpstr (pasted, ==, FUMEN);
}

typedef void Carrier (MinoWindow *window);

static void
copy_and_paste (MinoWindow *window)
{
  test_xdotool ("key c");
  test_window_area ("has copied");
  come_back (window);
  test_xdotool ("key ctrl+v");
}

static void
drag_and_drop (MinoWindow *window)
{
  GdkRectangle from = test_window_area ("Neighbour");
  int scale = test_screen_scale (), steps = 0;
  int x = (from.x < 600 ? 1000 : 300) * scale, y = 450 * scale;

  test_xdotool ("mousemove %d %d mousedown 1", (from.x + from.width / 2) * scale,
                (from.y + from.height / 2) * scale);
  /* A drag begins with a motion some time after the press, and enters with another. */
  for (gint64 deadline = 0;
       !(gtk_widget_get_state_flags (GTK_WIDGET (window)) & GTK_STATE_FLAG_DROP_ACTIVE);
       test_spin (&deadline, "the drag to enter"))
    test_xdotool ("mousemove %d %d", x + steps++ % 2, y);
  test_xdotool ("mousemove %d %d sleep 0.05", x, y + 1);
  test_xdotool ("mouseup 1");
}

static void
test_text_arrives (gconstpointer carry)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: T");

  start_neighbour (window, PLAIN_TEXT, test_scratch_uri ("a", "queue: LJ\r\nGGGG.GGGGG\r\n"));
  (*(Carrier *const *)carry) (window);
  TEST_WAIT (test_tab_count (window) == 2);
  test_assert_key (test_shown (window), MINO_KEY_ACTIVE, "L");
  test_assert_key (test_shown (window), MINO_KEY_BOARD, "GGGG.GGGGG");
}

static void
test_files_arrive (gconstpointer carry)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: T");
  g_autofree char *list = g_strdup_printf ("%s\r\n%s\r\n", test_scratch_uri ("a.txt", "queue: S"),
                                           test_scratch_uri ("año 1.txt", "queue: Z"));

  start_neighbour (window, "text/uri-list", test_scratch_uri ("list", list));
  (*(Carrier *const *)carry) (window);
  TEST_WAIT (test_tab_count (window) == 3);
  test_assert_key (test_shown (window), MINO_KEY_ACTIVE, "Z");
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "año 1 – Minoscope");
}

static void
test_picture_arrives (gconstpointer carry)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: T; LLL.....SS; GGGG.GGGGG");
  const char *uri = test_scratch_uri ("board.png", NULL);

  test_do (window, "win.export-to('%s')", uri);
  test_settle (window);
  start_neighbour (window, "image/png", uri);
  (*(Carrier *const *)carry) (window);
  TEST_WAIT (test_find_window (MINO_TYPE_PICTURE_DIALOG));
  gtk_window_destroy (test_find_window (MINO_TYPE_PICTURE_DIALOG));
}

int
main (int argc, char **argv)
{
  static Carrier *const paste = copy_and_paste, *const drop = drag_and_drop;

  test_app_init (&argc, &argv);
  g_test_add_func ("/wayland/a-game-is-played", test_a_game_is_played);
  g_test_add_func ("/wayland/switching-away-pauses", test_switching_away_pauses);
  g_test_add_func ("/wayland/copy", test_copy);
  g_test_add_data_func ("/wayland/paste/text", &paste, test_text_arrives);
  g_test_add_data_func ("/wayland/paste/files", &paste, test_files_arrive);
  g_test_add_data_func ("/wayland/paste/picture", &paste, test_picture_arrives);
  g_test_add_data_func ("/wayland/drop/text", &drop, test_text_arrives);
  g_test_add_data_func ("/wayland/drop/files", &drop, test_files_arrive);
  g_test_add_data_func ("/wayland/drop/picture", &drop, test_picture_arrives);
  return g_test_run ();
}
