/* Times keys, from when each is sent to the display server until the first frame that shows its
 * effect has been painted: in a game against the engine while another window reviews a match, and
 * in a bare window that is redrawn as often. */
#include "harness.h"

#include "formats/study/study-file.h"
#include "lab/arena.h"

enum
{
  KEYS = 1000,
  KEYS_A_PIECE = 50,
  FRAME_US = G_USEC_PER_SEC / 60,
  /* A gap is this and a random part of a frame, so that keys fall at any time within one. */
  LEAST_GAP_US = 10000,
  MOST_FRAMES = 100000
};

typedef struct
{
  double delays[KEYS], waits[KEYS], paints[MOST_FRAMES],
      intervals[MOST_FRAMES]; /* in milliseconds */
  int keys, frames;
  /* Of the main loop, in processor time, which other programs hardly change. */
  double longest_turn;
  int long_turns;
} Figures;

/* A spell of typing in one window. */
typedef struct
{
  const MinoRound *round; /* NULL for the bare window */
  int heard;              /* by the bare window */
  Figures *figures;

  int wanted;
  gint64 sent_at[KEYS];
  atomic_int sent;
  atomic_bool stop;

  int drawn, shown;
  gint64 frame_began, last_frame_began;
} Spell;

static Spell *spell;
static GtkWidget *watched;
static void (*snapshot_unwatched) (GtkWidget *widget, GtkSnapshot *snapshot);

/* It keeps its own time, so a stall of the window delays every key that falls in it. */
static gpointer
type_keys (gpointer data)
{
  Spell *self = data;
  g_autoptr (GSubprocess) xdotool = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "xdotool", "-", NULL);
  GOutputStream *script = g_subprocess_get_stdin_pipe (xdotool);

  g_usleep (G_USEC_PER_SEC / 4);
  for (int i = 0; i < self->wanted && !self->stop; i++)
    {
      const char *key = i % KEYS_A_PIECE == KEYS_A_PIECE - 1 ? "space" : i % 2 ? "Right" : "Left";

      g_usleep (LEAST_GAP_US + g_random_int_range (0, FRAME_US));
      self->sent_at[i] = g_get_monotonic_time ();
      self->sent++;
      g_output_stream_printf (script, NULL, NULL, NULL, "key --delay 0 %s\n", key);
    }
  g_output_stream_close (script, NULL, NULL);
  g_subprocess_wait (xdotool, NULL, NULL);
  return NULL;
}

static int
keys_taken (void)
{
  const GArray *events = spell->round ? spell->round->sides[0].seat.recording->events : NULL;
  int count = spell->heard;

  for (guint i = 0; events && i < events->len; i++)
    count += g_array_index (events, MinoEvent, i).kind == MINO_EVENT_PRESS;
  return count;
}

/* A key is shown only by a frame in which the board was drawn after the game took the key. */
static void
snapshot_watched (GtkWidget *widget, GtkSnapshot *snapshot)
{
  if (widget == watched)
    spell->drawn = keys_taken ();
  snapshot_unwatched (widget, snapshot);
}

static void
before_paint_cb (void)
{
  spell->last_frame_began = spell->frame_began;
  spell->frame_began = g_get_monotonic_time ();
}

static void
after_paint_cb (void)
{
  Figures *figures = spell->figures;
  gint64 now = g_get_monotonic_time ();

  for (; spell->shown < spell->drawn; spell->shown++, figures->keys++)
    {
      figures->delays[figures->keys] = (now - spell->sent_at[spell->shown]) / 1000.0;
      figures->waits[figures->keys] = (spell->frame_began - spell->sent_at[spell->shown]) / 1000.0;
    }
  if (spell->last_frame_began && figures->frames < MOST_FRAMES)
    {
      figures->paints[figures->frames] = (now - spell->frame_began) / 1000.0;
      figures->intervals[figures->frames++] =
          (spell->frame_began - spell->last_frame_began) / 1000.0;
    }
}

static double
thread_milliseconds (void)
{
  struct timespec used;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &used);
  return used.tv_sec * 1e3 + used.tv_nsec / 1e6;
}

static void
take_turn (Figures *figures)
{
  double start = thread_milliseconds ();

  g_main_context_iteration (NULL, TRUE);

  double used = thread_milliseconds () - start;

  figures->longest_turn = MAX (figures->longest_turn, used);
  figures->long_turns += used > FRAME_US / 1000.0;
}

/* Until so many keys have been shown, or the game is over. */
static void
type_in (GtkWidget *view, const MinoRound *round, int keys, Figures *figures)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (view);
  g_autofree Spell *own = spell = g_new0 (Spell, 1);

  spell->round = round;
  spell->figures = figures;
  spell->wanted = keys;
  watched = view;
  snapshot_unwatched = GTK_WIDGET_GET_CLASS (view)->snapshot;
  GTK_WIDGET_GET_CLASS (view)->snapshot = snapshot_watched;
  g_signal_connect (clock, "before-paint", before_paint_cb, own);
  g_signal_connect_after (clock, "after-paint", after_paint_cb, own);

  GThread *typist = g_thread_new ("typist", type_keys, spell);

  while (spell->shown < keys && !(round && round->phase == MINO_ROUND_OVER))
    {
      g_assert_false (round && round->paused);
      take_turn (figures);
    }
  spell->stop = TRUE;
  g_thread_join (typist);
  g_signal_handlers_disconnect_by_data (clock, own);
  GTK_WIDGET_GET_CLASS (view)->snapshot = snapshot_unwatched;
  test_deliver_events ();
}

static void
draw_square (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  cairo_rectangle (cr, watched ? 30 * (spell->heard % 2) : 0, 0, 30, 30);
  cairo_fill (cr);
}

static gboolean
hear_cb (void)
{
  spell->heard++;
  return GDK_EVENT_STOP;
}

static gboolean
redraw_cb (GtkWidget *area, GdkFrameClock *clock, gpointer unused)
{
  gtk_widget_queue_draw (area);
  return G_SOURCE_CONTINUE;
}

static void
time_bare_window (int keys, Figures *figures)
{
  GtkWidget *area = gtk_drawing_area_new ();
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "title", "Bare", "default-width", 1280,
                                    "default-height", 800, "child", area, NULL);
  GtkEventController *listener = gtk_event_controller_key_new ();

  watched = NULL;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_square, NULL, NULL);
  gtk_widget_add_tick_callback (area, redraw_cb, NULL, NULL);
  g_signal_connect (listener, "key-pressed", G_CALLBACK (hear_cb), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), listener);
  gtk_window_present (window);
  test_focus_window ("Bare");
  type_in (area, NULL, keys, figures);
  gtk_window_destroy (window);
}

/* Too long to be reviewed before the keys have been timed. */
static char *
long_match (void)
{
  MinoCpuSpec pro = mino_cpu_spec_default (MINO_PRO);
  MinoContest contest = { 2, { pro, pro }, test_position (""), 200, TRUE };
  g_autoptr (MinoStudy) study = mino_study_new (NULL);

  for (int round = 0; round < 12; round++)
    {
      MinoResult result = mino_contest_play (&contest, round + 1, 0);

      for (int i = 0; i < 2; i++)
        mino_study_add_game (study, (MinoStudyGame){ round, i, g_strdup (i ? "bob" : "ann"),
                                                     result.sides[i].recording });
    }
  return mino_study_to_text (study, NULL);
}

static double
progress_of (MinoWindow *window)
{
  return mino_annotation_progress (mino_reviewer_annotation (test_reviewer (window)));
}

/* A review runs only while its page is on show, so it has a window of its own. */
static void
time_games (Figures *figures)
{
  g_autoptr (TestWindow) playing = test_window_new ("");
  g_autoptr (TestWindow) reviewing = test_window_new (""); /* freed first, which ends its jobs */
  g_autofree char *match = long_match ();
  int pieces = 0;

  test_do (playing, "win.page::play");
  mino_intake_open_text (mino_window_intake (reviewing), match);
  TEST_WAIT (g_str_equal (test_page_name (reviewing), "review"));
  g_settings_set_string (test_settings (), "opponent", "engine");
  g_settings_set_int (test_settings (), "engine-strength", 10);
  g_settings_set_double (test_settings (), "engine-speed", 5);
  gtk_window_set_title (GTK_WINDOW (playing), "Playing");
  test_focus_window ("Playing");
  test_do (playing, "play.mode::versus");

  double reviewed = progress_of (reviewing);

  while (figures->keys < KEYS)
    {
      test_do (playing, "play.start");
      TEST_WAIT (test_round (playing) && test_round (playing)->phase == MINO_ROUND_RUNNING);
      type_in (test_find_named (playing, "field"), test_round (playing), KEYS - figures->keys,
               figures);
      pieces += test_round (playing)->sides[1].seat.game.totals.pieces;
      test_do (playing, "play.leave");
    }
  g_test_message ("the engine placed %d pieces, and the review went from %.1f%% to %.1f%%", pieces,
                  100 * reviewed, 100 * progress_of (reviewing));
  g_assert_cmpfloat (progress_of (reviewing), >, reviewed);
  g_assert_cmpfloat (progress_of (reviewing), <, 1);
}

static double
report (const char *what, Figures *figures)
{
  int within = 0;

  for (int i = 0; i < KEYS; i++)
    within += figures->delays[i] <= FRAME_US / 1000.0;
  g_test_message ("%s: key to painted frame: median %.1f ms, 99%% %.1f ms", what,
                  test_percentile (figures->delays, KEYS, 50),
                  test_percentile (figures->delays, KEYS, 99));
  g_test_message ("  %.1f%% of %d keys within 16.7 ms", 100.0 * within / KEYS, KEYS);
  g_test_message ("  key to the beginning of that frame: 99%% %.1f ms",
                  test_percentile (figures->waits, KEYS, 99));
  g_test_message ("  a frame takes %.1f ms (99%% %.1f), and begins every %.1f ms (99%% %.1f)",
                  test_percentile (figures->paints, figures->frames, 50),
                  test_percentile (figures->paints, figures->frames, 99),
                  test_percentile (figures->intervals, figures->frames, 50),
                  test_percentile (figures->intervals, figures->frames, 99));
  g_test_message ("  %d turns of the main loop used over a frame of processor time; most %.1f ms",
                  figures->long_turns, figures->longest_turn);
  return test_percentile (figures->delays, KEYS, 99);
}

static void
measure (void)
{
  static Figures game, bare;

  time_bare_window (KEYS / 2, &bare);
  time_games (&game);
  time_bare_window (KEYS / 2, &bare);

  double ours = report ("Minoscope", &game), peer = report ("a bare window", &bare);

  g_test_message ("ratio at the 99th percentile: %.2f", ours / peer);
}

int
main (int argc, char **argv)
{
  test_app_init (&argc, &argv);
  g_test_add_func ("/bench/keys", measure);
  return g_test_run ();
}
