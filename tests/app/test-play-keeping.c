/* Nothing that is played is lost. */
#include "harness.h"

#include "formats/import.h"
#include "library/database.h"

#include <glib/gstdio.h>

static void
begin (MinoWindow *window, const char *mode)
{
  g_settings_set_string (test_settings (), "mode", mode);
  test_do (window, "win.page::play");
  test_do (window, "play.start");
  TEST_WAIT (test_round (window));
}

static void
tap (MinoWindow *window, MinoButton button)
{
  mino_round_press (test_round (window), 0, button, TRUE, g_get_monotonic_time ());
  mino_round_press (test_round (window), 0, button, FALSE, g_get_monotonic_time ());
}

/* Empties the history. Returns whether it had a game, whose end on that side is then in `end`. */
static gboolean
take_from_history (int side, MinoGame *end)
{
  g_autofree char *folder = mino_library_play_folder ();
  gboolean found = FALSE;

  TEST_WAIT (mino_jobs_are_idle ());

  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir && (name = g_dir_read_name (dir)); found = TRUE)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL), *text = NULL;

      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

      g_autoptr (MinoStudy) study = mino_import (text, NULL);

      if (end)
        mino_recording_play (mino_study_game (study, side)->recording, end);
      g_remove (path);
    }
  return found;
}

static void
play_from_start (MinoWindow *window, MinoDocument *document)
{
  MinoReviewLine *line = mino_review_line_new (mino_document_study (document), 0, NULL);

  test_do (window, "win.page::play");
  mino_play_page_set_document (test_play_page (window), document);
  mino_play_page_continue (test_play_page (window), mino_continuation_new (line, 0, FALSE));
  mino_review_line_free (line);
}

static void
test_continuation_goes_home (void)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: TIOLJ");
  g_autoptr (TestWindow) other = test_window_new ("queue: SZ");
  MinoPlayPage *page = test_play_page (window);
  const MinoStudy *study = mino_document_study (test_document (window));

  play_from_start (window, test_document (window));
  mino_round_set_paused (test_round (window), FALSE, g_get_monotonic_time ());
  tap (window, MINO_BUTTON_HARD_DROP);
  mino_play_page_set_document (page, test_document (other));
  mino_play_page_blur (page);
  g_assert_cmpint (study->root->children->len, ==, 1);
  g_assert_false (mino_document_is_modified (test_document (other)));

  /* Another move, of as many presses, is another variation. */
  test_do (window, "play.undo");
  tap (window, MINO_BUTTON_LEFT);
  tap (window, MINO_BUTTON_HARD_DROP);
  mino_play_page_blur (page);
  test_do (window, "play.undo");
  tap (window, MINO_BUTTON_RIGHT);
  tap (window, MINO_BUTTON_HARD_DROP);
  mino_play_page_blur (page);
  g_assert_cmpint (study->root->children->len, ==, 3);
  mino_play_page_set_document (page, test_document (window));
}

static void
test_continuation_outlives_its_document (void)
{
  MinoWindow *window = test_window_new ("queue: SZ"), *other = test_window_new ("queue: TIOLJ");
  MinoGame end;

  take_from_history (0, NULL);
  play_from_start (window, test_document (other));
  mino_round_set_paused (test_round (window), FALSE, g_get_monotonic_time ());
  tap (window, MINO_BUTTON_HARD_DROP);
  mino_play_page_set_document (test_play_page (window), test_document (window));
  test_window_free (other);
  test_window_free (window);
  g_assert_true (take_from_history (0, &end));
  test_assert_key (&end.position, MINO_KEY_BOARD, "....T...../...TTT....");
}

static void
test_forfeit_is_recorded (void)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: T");
  MinoGame end;

  take_from_history (0, NULL);
  g_settings_set_string (test_settings (), "opponent", "tbp");
  g_settings_set_string (test_settings (), "bot-command", "true");
  begin (window, "versus");
  TEST_WAIT (test_shows_text (window, "The bot loses"));
  g_assert_true (take_from_history (1, &end));
  g_assert_cmpint (end.state, ==, MINO_TOPPED_OUT);
}

static void
play_hint (MinoWindow *window)
{
  static const char letters[] = "lrdVzcxv";
  MinoPosition view = mino_game_view (test_game (window, 0));
  MinoCommand command;

  g_assert_true (mino_find_path (&view, *mino_coach_hint (test_round (window)->coach), &command));
  for (const char *input = command.inputs; *input; input++)
    {
      gboolean far = strchr ("LRD", *input) != NULL;
      MinoButton button = strchr (letters, far ? g_ascii_tolower (*input) : *input) - letters;

      for (int i = 0; button != MINO_BUTTON_SOFT_DROP && i < (far ? MINO_WIDTH : 1); i++)
        tap (window, button);
      if (button == MINO_BUTTON_SOFT_DROP)
        {
          int row = test_game (window, 0)->falling.pose.y;

          mino_round_press (test_round (window), 0, button, TRUE, 0);
          while (test_game (window, 0)->falling.pose.y > (far ? 0 : row - 1) &&
                 mino_board_fits (&view.board,
                                  mino_pose_moved (test_game (window, 0)->falling.pose, 0, -1)))
            mino_round_advance (test_round (window), g_get_monotonic_time ());
          mino_round_press (test_round (window), 0, button, FALSE, 0);
        }
    }
}

static void
test_won_drill_is_recorded (void)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: T");
  MinoGame end;

  take_from_history (0, NULL);
  g_settings_set_string (test_settings (), "drill", "opener");
  g_settings_set_string (test_settings (), "hints", "always");
  begin (window, "drill");
  while (test_round (window)->phase != MINO_ROUND_OVER)
    {
      TEST_WAIT (mino_coach_hint (test_round (window)->coach) ||
                 test_round (window)->phase == MINO_ROUND_OVER);
      if (test_round (window)->phase != MINO_ROUND_OVER)
        play_hint (window);
    }
  test_do (window, "play.leave");
  g_assert_true (take_from_history (0, &end));
  g_assert_cmpint (end.state, ==, MINO_GOAL_MET);
}

static void
paint (MinoWindow *window, int x, int y, MinoPiece colour)
{
  mino_round_paint (test_round (window), (MinoPoint){ x, y }, colour);
}

static void
test_undo_keeps_painting (void)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: T");
  MinoGame end;

  take_from_history (0, NULL);
  begin (window, "free");

  /* A floor with a gap for the piece's lowest cells, so that it clears a row. */
  MinoCells cells = mino_pose_cells (test_game (window, 0)->falling.pose);
  MinoBoard painted = { 0 };

  memset (painted.cells[0], MINO_GREY, MINO_WIDTH);
  for (int i = 0; i < MINO_PIECE_CELLS; i++)
    if (cells.at[i].y == cells.at[0].y)
      painted.cells[0][cells.at[i].x] = MINO_NONE;
  for (int x = 0; x < MINO_WIDTH; x++)
    paint (window, x, 0, painted.cells[0][x]);
  tap (window, MINO_BUTTON_HARD_DROP);
  g_assert_cmpint (test_game (window, 0)->totals.lines, ==, 1);
  paint (window, 0, 0, MINO_GREY);
  tap (window, MINO_BUTTON_HARD_DROP);
  paint (window, 9, 5, MINO_GREY);
  test_do (window, "play.undo");
  test_do (window, "play.undo");

  /* What was painted after the clear goes up with its row. */
  painted.cells[1][0] = painted.cells[6][9] = MINO_GREY;
  g_assert_cmpmem (&test_game (window, 0)->position.board, sizeof painted, &painted,
                   sizeof painted);
  test_do (window, "play.leave");
  g_assert_true (take_from_history (0, &end));
  g_assert_cmpmem (&end.position.board, sizeof painted, &painted, sizeof painted);
}

static void
lose_round (MinoWindow *window)
{
  TEST_WAIT (test_round (window)->phase == MINO_ROUND_RUNNING);
  while (test_round (window)->phase != MINO_ROUND_OVER)
    tap (window, MINO_BUTTON_HARD_DROP);
}

static void
test_restart_keeps_the_set (void)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: T");

  g_settings_set_int (test_settings (), "first-to", 2);
  begin (window, "two-players");
  lose_round (window);
  test_do (window, "play.continue");
  test_do (window, "play.repeat");
  test_do (window, "play.restart");
  lose_round (window);
  TEST_WAIT (test_shows_text (window, ", first to 2"));
  g_assert_true (test_shows_text (window, "0 – 2, first to 2"));

  /* Once it is decided, the same key begins another. */
  test_do (window, "play.repeat");
  lose_round (window);
  TEST_WAIT (test_shows_text (window, "0 – 1, first to 2"));
}

static void
test_preset_keeps_handling (void)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: T");

  g_settings_set_double (test_settings (), "das-frames", 5.5);
  g_settings_set_boolean (test_settings (), "safe-lock", FALSE);
  test_do (window, "app.preferences");

  GtkWidget *preferences = test_find_window (ADW_TYPE_PREFERENCES_WINDOW);

  for (int classic = 1; classic >= 0; classic--)
    {
      gtk_widget_activate_action (preferences, "preferences.preset", "s",
                                  classic ? "classic" : "instant");
      g_assert_cmpint (g_settings_get_int (test_settings (), "entry-delay"), ==, classic ? 100 : 0);
      g_assert_cmpfloat (g_settings_get_double (test_settings (), "das-frames"), ==, 5.5);
      g_assert_false (g_settings_get_boolean (test_settings (), "safe-lock"));
    }
  gtk_window_destroy (GTK_WINDOW (preferences));
}

int
main (int argc, char **argv)
{
  test_app_init (&argc, &argv);
  g_test_add_func ("/keeping/continuation-goes-home", test_continuation_goes_home);
  g_test_add_func ("/keeping/continuation-outlives-its-document",
                   test_continuation_outlives_its_document);
  g_test_add_func ("/keeping/forfeit-is-recorded", test_forfeit_is_recorded);
  g_test_add_func ("/keeping/won-drill-is-recorded", test_won_drill_is_recorded);
  g_test_add_func ("/keeping/undo-keeps-painting", test_undo_keeps_painting);
  g_test_add_func ("/keeping/restart-keeps-the-set", test_restart_keeps_the_set);
  g_test_add_func ("/keeping/preset-keeps-handling", test_preset_keeps_handling);
  return g_test_run ();
}
