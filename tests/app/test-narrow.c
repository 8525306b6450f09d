/* Every page, panel and dialog on a small screen, with something in it. */
#include "fit.h"
#include "player.h"
#include "sketch.h"

#include "app/openers/adder.h"
#include "app/openers/browser.h"
#include "app/play/catalogue.h"
#include "app/shell/picture-dialog.h"
#include "app/shell/recent-files.h"
#include "app/widgets/split.h"
#include "base/language.h"
#include "formats/study/study-file.h"
#include "lab/arena.h"
#include "library/puzzles.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define OPENER "v115@9gD8DeF8CeG8BeH8CeC8JeAgH"

typedef struct
{
  int width, height;
  const char *language;
} Screen;

static const Screen PHONE = { 360, 640, "C" };
static const Screen *screen;

static void
check (MinoWindow *window, gpointer shown, const char *place)
{
  test_settle (window);
  test_assert_fits (shown, screen->width, screen->height, place);
}

static void
visit (MinoWindow *window, const char *action)
{
  test_do (window, "%s", action);
  check (window, window, action);
}

static gboolean
shows (gpointer root, const char *name)
{
  return gtk_widget_get_mapped (test_find_named (root, name));
}

static void
resize (MinoWindow *window, int width, int height)
{
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  TEST_WAIT (test_window_size (window).width == width);
  test_settle (window);
}

static MinoWindow *
window_on (const Screen *wanted, const char *text)
{
  screen = wanted;
  g_setenv ("MINOSCOPE_LOCALEDIR", g_test_get_filename (G_TEST_BUILT, "..", "..", "po", NULL),
            TRUE);
  g_setenv ("LANGUAGE", screen->language, TRUE);
  mino_init_locale ();
  g_assert_cmpint (g_str_equal (_ ("Board"), "Board"), ==, g_str_equal (screen->language, "C"));

  MinoWindow *window = test_window_new (text);

  resize (window, screen->width, screen->height);
  return window;
}

static void
visit_solver (MinoWindow *window)
{
  mino_intake_open_text (mino_window_intake (window), OPENER);
  test_settle (window);
  visit (window, "analyse.solver");

  GtkDropDown *question = GTK_DROP_DOWN (test_find_named (window, "question"));

  for (guint i = g_list_model_get_n_items (gtk_drop_down_get_model (question)); i-- > 1;)
    {
      gtk_drop_down_set_selected (question, i);
      check (window, window, "question");
    }
  test_type_in (window, "pattern", "*p4");
  gtk_widget_activate_action (GTK_WIDGET (question), "solver.ask", NULL);
  test_settle (window);
  gtk_widget_activate_action (test_find_named (window, "results"), "results.choose", "u", 0);
  g_assert_true (shows (window, "stepper"));
  check (window, window, "paths");
}

static void
visit_analyse (MinoWindow *window)
{
  visit (window, "win.open-sample::t-spin-double");
  visit (window, "analyse.show-landings");
  test_do (window, "analyse.show-landings");
  test_do (window, "analyse.play");
  visit (window, "analyse.part::pages");
  visit (window, "analyse.part::engine");
  g_assert_true (shows (window, "candidates") && shows (window, "board"));
  test_do (window, "analyse.roll-out");
  TEST_WAIT (gtk_widget_get_height (test_find_named (window, "rollout")) > 0);
  test_assert_inside (GTK_WIDGET (window), screen->width, "rollout");
  test_do (window, "analyse.roll-out");
  visit (window, "analyse.part::beam");
  g_assert_true (shows (window, "beam") && shows (window, "board"));
  visit (window, "analyse.browse(3)");
  test_do (window, "analyse.reset");
  visit (window, "analyse.side::moves");
  g_assert_true (shows (window, "comment") && shows (window, "board"));
  visit (window, "analyse.side::position");
  g_assert_true (shows (window, "incoming"));
  visit (window, "analyse.side::setups");
  visit_solver (window);
}

static void
open_match (MinoWindow *window)
{
  MinoContest contest = { 2,
                          { mino_cpu_spec_default (MINO_ROOKIE),
                            mino_cpu_spec_default (MINO_ROOKIE) },
                          test_position (""),
                          14,
                          TRUE };
  MinoResult result = mino_contest_play (&contest, 3, 0);
  g_autoptr (MinoStudy) study = mino_study_new (NULL);

  for (int i = 0; i < 2; i++)
    mino_study_add_game (study, (MinoStudyGame){ 0, i, g_strdup (i ? "bob" : "a_rather_long_name"),
                                                 result.sides[i].recording });

  g_autofree char *text = mino_study_to_text (study, NULL);

  mino_intake_open_text (mino_window_intake (window), text);
  TEST_WAIT (mino_reviewer_line (test_reviewer (window)) &&
             mino_reviewer_annotation (test_reviewer (window)));
  TEST_WAIT (mino_annotation_progress (mino_reviewer_annotation (test_reviewer (window))) == 1);
}

static gboolean
ends_in_view (MinoWindow *window, const char *name)
{
  graphene_rect_t at;

  return gtk_widget_compute_bounds (test_find_named (window, name),
                                    test_find_named (window, "MinoReviewPage"), &at) &&
         at.origin.y + at.size.height <=
             gtk_widget_get_height (test_find_named (window, "MinoReviewPage"));
}

static void
visit_review (MinoWindow *window)
{
  visit (window, "win.page::review");
  open_match (window);
  check (window, window, "match");
  visit (window, "review.summary");
  visit (window, "review.next-mistake");
  g_assert_true (shows (window, "boards") && shows (window, "graph") && shows (window, "stats"));
  test_xdotool ("mousemove %d %d click --repeat 30 --delay 1 5", screen->width - 100,
                screen->height - 80);
  TEST_WAIT (ends_in_view (window, "stats"));
  visit (window, "review.retry");
  g_assert_true (shows (window, "piece-pad"));
  test_do (window, "review.solve([(uint32 0, uint32 %d)])",
           mino_reviewer_cursor (test_reviewer (window))->move);
  check (window, window, "homework");
  test_do (window, "review.reset");
  test_do (window, "review.analyse");
  visit (window, "analyse.side::moves");
}

static void
visit_library (MinoWindow *window)
{
  test_do (window, "win.page::library");
  test_settle (window);

  GtkDropDown *players = GTK_DROP_DOWN (test_find_named (window, "library-player"));

  visit (window, "library.view::games");
  g_assert_true (shows (window, "library-games") && shows (window, "library-player"));
  gtk_drop_down_set_selected (players,
                              g_list_model_get_n_items (gtk_drop_down_get_model (players)) - 1);
  visit (window, "library.view::habits");
  visit (window, "library.view::statistics");
  visit (window, "library.view::puzzles");
  g_assert_true (shows (window, "piece-pad"));
  visit (window, "library.reveal");
  visit (window, "win.find-surface");
}

static void
visit_play (MinoWindow *window)
{
  visit (window, "win.page::play");
  for (const MinoOffer *offer = mino_offers (); offer->id; offer++)
    {
      gtk_widget_activate_action (test_find_named (window, "MinoLobby"), "lobby.choose", "s",
                                  offer->id);
      check (window, window, offer->id);
    }
  g_settings_set_string (test_settings (), "touch-buttons", "always");
  test_do (window, "play.mode::free");
  visit (window, "play.start");
  visit (window, "play.edit-queue");
  test_do (window, "play.mode::versus");
  visit (window, "play.start");
  visit (window, "play.pause");
  g_assert_true (shows (window, "result") && !shows (window, "touch-hold"));
  visit (window, "play.host");
  test_do (window, "play.leave");
}

static GtkWidget *
check_dialog (MinoWindow *window, GType type)
{
  check (window, test_wait_for_window (type), g_type_name (type));
  return test_find_window (type);
}

static void
visit_dialogs (MinoWindow *window)
{
  MinoPosition game = test_position ("active: T;hold: I;queue: LJSZO;board: LLL....OO./GGGG.GGGGG");
  g_autoptr (GdkPixbuf) picture =
      test_sketch (&game, (TestLook){ 1, TEST_BLOCKS_BEVELLED, TEST_GHOST_FILLED, 12,
                                      .preview_scale = 1, .grid = 0.12, .shine = 1 });
  g_autoptr (GdkTexture) texture = gdk_texture_new_for_pixbuf (picture);

  test_do (window, "win.openers");

  GtkWidget *dialog = check_dialog (window, MINO_TYPE_OPENER_BROWSER);

  g_signal_emit_by_name (
      test_find_named (dialog, "openers"), "child-activated",
      gtk_flow_box_get_child_at_index (GTK_FLOW_BOX (test_find_named (dialog, "openers")), 0));
  check (window, dialog, "opener");
  gtk_widget_activate_action (dialog, "openers.add", NULL);
  gtk_window_destroy (GTK_WINDOW (check_dialog (window, MINO_TYPE_OPENER_ADDER)));
  gtk_window_close (GTK_WINDOW (dialog));

  gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (window)), texture);
  test_do (window, "win.paste");
  dialog = check_dialog (window, MINO_TYPE_PICTURE_DIALOG);
  mino_split_show_side (MINO_SPLIT (test_find_named (dialog, "MinoSplit")), TRUE);
  check (window, dialog, "cells");
  g_assert_true (shows (dialog, "cells") && shows (dialog, "picture-queue"));
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
use_sample_library (void)
{
  g_autofree char *path = mino_library_default_path (), *folder = g_path_get_dirname (path);
  g_autofree char *contents = NULL;
  gsize length;

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "data", "library-v1.db", NULL), &contents, &length, NULL));
  g_assert_true (g_file_set_contents (path, contents, length, NULL));
}

static void
test_everything_fits (gconstpointer wanted)
{
  use_sample_library ();

  g_autoptr (TestWindow) window = window_on (wanted, "");
  g_autoptr (GFile) recent =
      g_file_new_for_path ("/a league match between two players with long names, 2026-05-09.ttrm");

  mino_recent_files_note (recent);
  g_assert_true (shows (window, "switcher-bar"));
  visit_analyse (window);
  visit_review (window);
  visit_library (window);
  visit_play (window);
  visit_dialogs (window);
}

static GtkWidget *
pad_button (gpointer root, MinoInput input)
{
  GtkWidget *button = gtk_widget_get_first_child (test_find_named (root, "piece-pad"));

  while (*g_variant_get_string (gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button)),
                                NULL) != (char)input)
    button = gtk_widget_get_next_sibling (button);
  return button;
}

static void
tap (GtkWidget *widget)
{
  test_xdotool ("%s click 1", test_point_in (widget, gtk_widget_get_width (widget) / 2.0,
                                             gtk_widget_get_height (widget) / 2.0));
}

/* A finger presses and drags, but is never seen to move over a widget. */
static void
remove_hovering (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = g_list_model_get_n_items (controllers); i-- > 0;)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_MOTION (controller))
        gtk_widget_remove_controller (widget, controller);
    }
}

static void
test_a_move_by_finger (void)
{
  g_autoptr (TestWindow) window = window_on (&PHONE, "queue: IO");
  const MinoHand *hand = mino_analyse_state_hand (test_analyse_state (window));

  remove_hovering (test_find_named (window, "board"));
  tap (pad_button (window, MINO_INPUT_CW));
  TEST_WAIT (hand->falling.pose.rotation == MINO_EAST);
  test_xdotool ("%s mousedown 1 %s %s mouseup 1", test_point_at (window, 4, 10),
                test_point_at (window, 7, 8), test_point_at (window, 9, 6));
  TEST_WAIT (hand->falling.pose.x == 9);
  tap (test_find_named (window, "play-chosen"));
  TEST_WAIT (test_shown (window)->active == MINO_O);
  test_assert_key (test_shown (window), MINO_KEY_BOARD,
                   ".........I/.........I/.........I/.........I");
}

static void
test_a_puzzle_without_keys (void)
{
  use_sample_library ();

  g_autoptr (TestWindow) window = window_on (&PHONE, "");

  test_do (window, "win.page::library");
  test_do (window, "library.view::puzzles");
  TEST_WAIT (test_shows_text (window, "Find the best"));
  test_settle (window);
  tap (test_find_named (window, "puzzle"));
  g_assert_true (test_shows_text (window, "Find the best"));
  tap (pad_button (window, MINO_INPUT_HARD_DROP));
  TEST_WAIT (test_shows_text (window, "There is a better move"));
}

static void
test_enter_starts_a_game (void)
{
  g_autoptr (TestWindow) window = window_on (&PHONE, "");

  test_do (window, "win.page::play");
  test_settle (window);
  g_assert_false (shows (window, "start"));
  test_xdotool ("key Return");
  TEST_WAIT (shows (window, "start"));
  test_xdotool ("key Return");
  TEST_WAIT (test_round (window));
}

static void
test_widening_brings_all_back (void)
{
  g_autoptr (TestWindow) window = window_on (&PHONE, "queue: TIO");
  const char *const parts[] = { "pages", "candidates", "beam", "moves" };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    g_assert_false (shows (window, parts[i]));
  resize (window, 1280, 800);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    g_assert_true (shows (window, parts[i]));
  g_assert_false (shows (window, "parts") || shows (window, "switcher-bar"));
  resize (window, PHONE.width, PHONE.height);
  g_assert_true (shows (window, "switcher-bar"));
}

/* Without a window manager, only a window that is not on show can change its state. */
static void
toggle_full_screen (MinoWindow *window)
{
  gboolean was_full = gtk_window_is_fullscreen (GTK_WINDOW (window));

  gtk_widget_hide (GTK_WIDGET (window));
  test_do (window, "win.fullscreen");
  gtk_widget_show (GTK_WIDGET (window));
  TEST_WAIT (gtk_widget_get_mapped (GTK_WIDGET (window)) &&
             gtk_window_is_fullscreen (GTK_WINDOW (window)) != was_full);
  test_settle (window);
}

static void
test_full_screen (void)
{
  g_autoptr (TestWindow) window = window_on (&PHONE, "queue: T");

  test_do (window, "win.new");
  toggle_full_screen (window);
  g_assert_true (shows (window, "AdwHeaderBar") && shows (window, "AdwTabBar"));
  g_assert_false (shows (window, "switcher-bar"));
  test_do (window, "win.page::play");
  g_assert_false (shows (window, "AdwHeaderBar") || shows (window, "AdwTabBar"));
  g_assert_true (shows (window, "leave-full-screen"));
  toggle_full_screen (window);
  g_assert_true (shows (window, "AdwHeaderBar") && shows (window, "AdwTabBar"));
}

int
main (int argc, char **argv)
{
  /* Spanish has the longest words. */
  static const Screen spanish = { 360, 640, "es" };

  test_app_init (&argc, &argv);
  g_test_add_data_func ("/narrow/fits/spanish", &spanish, test_everything_fits);
#ifndef __SANITIZE_ADDRESS__ /* One tour shows the sanitizers all of its code. */
  static const Screen half = { 700, 600, "es" };

  g_test_add_data_func ("/narrow/fits/phone", &PHONE, test_everything_fits);
  g_test_add_data_func ("/narrow/fits/half", &half, test_everything_fits);
#endif
  g_test_add_func ("/narrow/a-move-by-finger", test_a_move_by_finger);
  g_test_add_func ("/narrow/a-puzzle-without-keys", test_a_puzzle_without_keys);
  g_test_add_func ("/narrow/enter-starts-a-game", test_enter_starts_a_game);
  g_test_add_func ("/narrow/widening-brings-all-back", test_widening_brings_all_back);
  g_test_add_func ("/narrow/full-screen", test_full_screen);
  return g_test_run ();
}
