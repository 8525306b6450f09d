#include "harness.h"

#include "app/openers/adder.h"
#include "app/openers/browser.h"

/* An I in the left corner, and a J on it. */
#define CORNER "v115@Hhg0Iei0GezhPeAgH"

static GtkWidget *
open_browser (MinoWindow *window)
{
  test_xdotool ("key ctrl+shift+b");
  TEST_WAIT (test_find_window (MINO_TYPE_OPENER_BROWSER));
  return test_find_window (MINO_TYPE_OPENER_BROWSER);
}

static void
act (GtkWidget *widget, const char *action)
{
  g_assert_true (gtk_widget_activate_action (widget, action, NULL));
}

static void
test_browse (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");
  GtkWidget *browser = open_browser (window);

  TEST_WAIT (test_shows_text (browser, "This side: 65.83% · Either side: 70.63%"));
  test_type_in (browser, "opener-search", " pco ");
  TEST_WAIT (test_shows_text (browser, "Perfect clear: 84.64%"));
  g_assert_true (test_shows_text (browser, "with I in hold"));
  g_assert_false (test_shows_text (browser, "DT Cannon"));

  test_type_in (browser, "opener-search", "ms2");
  test_type_in (browser, "opener-queue", "l s j");
  TEST_WAIT (test_shows_text (browser, "Mountainous Stacking 2, mirrored"));
  g_assert_true (test_shows_text (browser, "with J in hold"));
  act (browser, "openers.mirror");
  TEST_WAIT (test_shows_text (browser, "This side: 0% · Either side: 100%"));
  gtk_widget_activate_action (browser, "openers.sort", "s", "name");
  g_assert_true (test_shows_text (browser, "This side: 0%"));
  act (browser, "openers.mirror");
  test_type_in (browser, "opener-queue", "lsjj");
  g_assert_true (test_shows_text (browser, "bag 1 has J twice"));

  act (browser, "openers.analyse");
  TEST_WAIT (g_str_equal (mino_document_title (test_document (window)), "Mountainous Stacking 2"));
  g_assert_cmpint (test_shown (window)->active, ==, MINO_L);
  g_assert_cmpint (test_shown (window)->queue[0], ==, MINO_S);
  g_assert_false (gtk_widget_get_visible (browser));
}

static const MinoTutor *
tutor_of (MinoWindow *window)
{
  return mino_coach_tutor (test_round (window)->coach);
}

static void
tap (MinoWindow *window, MinoButton button)
{
  mino_round_press (test_round (window), 0, button, TRUE, g_get_monotonic_time ());
  mino_round_press (test_round (window), 0, button, FALSE, g_get_monotonic_time ());
}

/* By the hints, for a shape whose pieces all fall straight, the way that they spawn. */
static void
build_corner (MinoWindow *window)
{
  const MinoGame *game = &test_round (window)->sides[0].seat.game;

  while (game->totals.pieces < 2)
    {
      TEST_WAIT (mino_coach_hint (test_round (window)->coach));
      if (mino_coach_hint (test_round (window)->coach)->hold)
        tap (window, MINO_BUTTON_HOLD);
      for (int i = 0; i < MINO_WIDTH / 2; i++)
        tap (window, MINO_BUTTON_LEFT);
      tap (window, MINO_BUTTON_HARD_DROP);
    }
  TEST_WAIT (test_round (window)->phase == MINO_ROUND_OVER);
}

static void
start_again (MinoWindow *window)
{
  test_do (window, "play.restart");
  TEST_WAIT (test_round (window)->phase != MINO_ROUND_OVER &&
             mino_tutor_guide (tutor_of (window))->length == 2);
}

static void
add_corner (GtkWidget *browser, const char *name)
{
  act (browser, "openers.add");
  TEST_WAIT (test_find_window (MINO_TYPE_OPENER_ADDER));

  GtkWidget *adder = test_find_window (MINO_TYPE_OPENER_ADDER);

  test_type_in (adder, "opener-name", name);
  test_type_in (adder, "opener-fumen", "v115@!");
  TEST_WAIT (test_shows_text (adder, "Could not add the opener"));
  test_type_in (adder, "opener-fumen", " https://example.org/?" CORNER " ");
  TEST_WAIT (test_shows_text (adder, "1 shape.") && mino_jobs_are_idle ());
  act (adder, "adder.add");
  TEST_WAIT (!test_find_window (MINO_TYPE_OPENER_ADDER) && mino_jobs_are_idle ());
}

static void
test_own_opener_is_learnt_and_removed (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");
  GtkWidget *browser = open_browser (window);

  add_corner (browser, "<b>Mine & %s");
  g_assert_true (test_shows_text (browser, "Added “<b>Mine & %s”"));
  g_settings_set_string (test_settings (), "hints", "always");
  act (browser, "openers.practise");
  TEST_WAIT (test_round (window) && mino_tutor_guide (tutor_of (window))->length == 2);
  g_assert_cmpstr (test_round (window)->setup.drill.opener, ==, "<b>Mine & %s");
  g_assert_cmpint (test_round (window)->setup.drill.shapes.length, ==, 1);
  for (int level = 0; level < MINO_SHAPE_LEARNT; level++)
    {
      g_assert_cmpint (mino_tutor_fading (tutor_of (window)), ==, level);
      build_corner (window);
      start_again (window);
    }
  g_assert_cmpint (mino_tutor_fading (tutor_of (window)), ==, MINO_SHAPE_LEARNT);

  tap (window, MINO_BUTTON_HARD_DROP);
  TEST_WAIT (mino_coach_drill_state (test_round (window)->coach) == MINO_DRILL_SPOILT);
  g_assert_cmpint (mino_tutor_fading (tutor_of (window)), ==, 0);
  test_do (window, "play.undo");
  build_corner (window);
  start_again (window);
  g_assert_cmpint (mino_tutor_fading (tutor_of (window)), ==, MINO_SHAPE_LEARNT / 2);

  test_do (window, "play.leave");
  test_do (window, "win.openers");
  act (browser, "openers.forget");

  g_autoptr (GVariant) progress = g_settings_get_value (test_settings (), "opener-progress");

  g_assert_cmpint (g_variant_n_children (progress), ==, 0);
  act (browser, "openers.remove");
  TEST_WAIT (!test_shows_text (test_find_named (browser, "openers"), "Mine") &&
             mino_jobs_are_idle ());
  /* The lobby's choice is gone, so it is the book's first that starts. */
  test_do (window, "play.start");
  TEST_WAIT (test_round (window));
  g_assert_cmpstr (test_round (window)->setup.drill.opener, ==, "TKI");
  g_assert_cmpint (test_round (window)->setup.drill.shapes.length, ==, 0);
}

int
main (int argc, char **argv)
{
  test_app_init (&argc, &argv);
  g_test_add_func ("/opener-browser/browse", test_browse);
  g_test_add_func ("/opener-browser/own-opener-is-learnt-and-removed",
                   test_own_opener_is_learnt_and_removed);
  return g_test_run ();
}
