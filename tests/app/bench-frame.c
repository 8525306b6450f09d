/* Measures the window with every view on: a frame's time, the first answer's delay, and the frame
 * rate while the engine thinks. Run it with `meson test -C build --benchmark --verbose`. */
#include "harness.h"

#include "app/analyse/views.h"

enum
{
  SAMPLES = 101
};

static double
milliseconds (void)
{
  return g_get_monotonic_time () / 1000.0;
}

static void
report (const char *what, double *times)
{
  g_test_message ("%s: median %.2f ms, 95%% %.2f ms", what, test_percentile (times, SAMPLES, 50),
                  test_percentile (times, SAMPLES, 95));
}

static void
time_painters (MinoWindow *window)
{
  GtkWidget *board = test_find_named (window, "board"), *beam = test_find_named (window, "beam");
  MinoBeamFrame frame = { gtk_widget_get_width (beam), gtk_widget_get_height (beam), 12, 0, -1 };
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, frame.width, gtk_widget_get_height (board));
  g_auto (MinoPainter) painter = { cairo_create (surface), mino_palette (TRUE) };
  double times[SAMPLES];

  for (int i = 0; i < SAMPLES; i++)
    {
      double start = milliseconds ();
      MinoScene scene = mino_analyse_state_scene (test_analyse_state (window));
      MinoGrid grid = mino_scene_grid (scene.position, mino_scene_rows (scene.position),
                                       gtk_widget_get_width (board), gtk_widget_get_height (board));

      mino_draw_scene (&painter, &grid, &scene);
      mino_draw_beam_chart (
          &painter,
          &mino_analyser_result (mino_analyse_state_analyser (test_analyse_state (window)))->chart,
          &frame);
      times[i] = milliseconds () - start;
    }
  report ("painting the board and the beam", times);
  cairo_destroy (painter.cr);
  cairo_surface_destroy (surface);
}

static void
time_first_answers (MinoWindow *window)
{
  double times[SAMPLES];

  for (int i = 0; i < SAMPLES; i++)
    {
      double start = milliseconds ();

      test_do (window, "analyse.set-key(('b2b', '%d'))", i + 1);
      TEST_WAIT (mino_analyser_result (mino_analyse_state_analyser (test_analyse_state (window))));
      times[i] = milliseconds () - start;
      TEST_WAIT (milliseconds () > start + 70);
    }
  report ("from an edit to the first answer", times);
}

static gboolean
redraw_cb (GtkWidget *board, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (board);
  return G_SOURCE_CONTINUE;
}

static void
time_frames_while_thinking (MinoWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));

  g_settings_set_double (test_settings (), "budget", 100);
  gtk_widget_add_tick_callback (test_find_named (window, "board"), redraw_cb, NULL, NULL);

  gint64 first = gdk_frame_clock_get_frame_counter (clock);
  double start = milliseconds ();

  TEST_WAIT (!mino_analyser_is_busy (mino_analyse_state_analyser (test_analyse_state (window))));
  g_test_message ("redrawing the board while the engine thinks: %.1f frames a second",
                  (gdk_frame_clock_get_frame_counter (clock) - first) * 1000 /
                      (milliseconds () - start));
}

static void
time_play (MinoWindow *window)
{
  GtkWidget *field = test_find_named (window, "field");
  double times[SAMPLES];

  g_settings_set_string (test_settings (), "opponent", "engine");
  g_settings_set_int (test_settings (), "engine-strength", 10);
  g_settings_set_double (test_settings (), "engine-speed", 5);
  test_do (window, "win.page::play");
  test_do (window, "play.mode::watch");
  test_do (window, "play.start");

  const MinoRound *round = test_round (window);

  TEST_WAIT (round->frame > 300);

  GdkFrameClock *clock = gtk_widget_get_frame_clock (field);
  gint64 first = gdk_frame_clock_get_frame_counter (clock);
  int32_t first_frame = round->frame;
  int width = gtk_widget_get_width (field) / 2, height = gtk_widget_get_height (field);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  g_auto (MinoPainter) painter = { cairo_create (surface), mino_palette (TRUE) };

  for (int i = 0; i < SAMPLES; i++)
    {
      double start = milliseconds ();

      for (int side = 0; side < 2; side++)
        mino_draw_playfield (&painter, width, height,
                             &(MinoPlayfield){ &round->sides[side].seat.game, "Engine",
                                               round->sides[side].feat, .animated = TRUE });
      times[i] = milliseconds () - start;
      TEST_WAIT (milliseconds () > start + 50);
    }
  report ("painting two boards while both engines think", times);
  g_test_message ("meanwhile the window drew %.1f frames a second",
                  (gdk_frame_clock_get_frame_counter (clock) - first) * 60.0 /
                      (round->frame - first_frame));
  cairo_destroy (painter.cr);
  cairo_surface_destroy (surface);
}

static void
measure (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");

  g_settings_reset (test_settings (), "budget");
  test_do (window, "analyse.show-landings");
  test_do (window, "win.open-sample::dig");
  test_settle (window);
  time_painters (window);
  time_first_answers (window);
  time_frames_while_thinking (window);
  time_play (window);
}

int
main (int argc, char **argv)
{
  test_app_init (&argc, &argv);
  g_test_add_func ("/bench/frame", measure);
  return g_test_run ();
}
