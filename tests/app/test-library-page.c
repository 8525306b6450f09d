#include "harness.h"

#include "engine/pathgen.h"
#include "library/puzzles.h"

#include <glib/gstdio.h>

static void
copy_data (const char *name, const char *to)
{
  g_autoptr (GFile) source =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "data", name, NULL));
  g_autoptr (GFile) target = g_file_new_for_path (to);

  g_assert_true (g_file_copy (source, target,
                              G_FILE_COPY_OVERWRITE | G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL,
                              NULL, NULL));
}

/* On the Library page, with that file of the tests as the library, or with none. */
static MinoWindow *
open_library (const char *sample)
{
  g_autofree char *path = mino_library_default_path (), *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_remove (path);
  if (sample)
    copy_data (sample, path);

  MinoWindow *window = test_window_new ("");

  test_do (window, "win.page::library");
  test_settle (window);
  return window;
}

static void
test_from_empty_to_my_side (void)
{
  g_autoptr (TestWindow) window = open_library (NULL);
  const char *watched = test_scratch_dir ();
  g_autofree char *path = g_build_filename (watched, "match.ttrm", NULL);
  g_autofree char *cut = g_build_filename (watched, "<b>.ttrm", NULL);
  g_autofree char *folder = g_filename_to_uri (watched, NULL, NULL);
  g_autofree char *text = NULL;

  g_assert_true (test_shows_text (window, "Add a Folder"));
  test_do (window, "library.watch-uri::%s", folder);
  test_settle (window);
  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "data", "match.ttrm", NULL),
                                      &text, NULL, NULL));

  g_autofree char *with_accounts =
      g_strconcat ("{\"users\":[{\"id\":\"b2\",\"username\":\"right\"}],", text + 1, NULL);

  g_assert_true (g_file_set_contents (cut, "{\"cut\":", -1, NULL));
  g_assert_true (g_file_set_contents (path, with_accounts, -1, NULL));
  TEST_WAIT (test_shows_text (window, "left against right"));
  TEST_WAIT (test_shows_text (window, "1 file could not be read"));

  gtk_drop_down_set_selected (GTK_DROP_DOWN (test_find_named (window, "library-player")), 1);
  test_do (window, "library.me");
  TEST_WAIT (test_shows_text (window, "right (me)") &&
             test_shows_text (window, "right against left"));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (test_find_named (window, "library-result")),
                              MINO_RESULT_WON);
  TEST_WAIT (test_shows_text (window, "No Games Found"));

  test_do (window, "win.open-uri::%s/match.ttrm", folder);
  TEST_WAIT (g_str_equal (test_page_name (window), "review"));
  g_assert_cmpuint (mino_document_study (test_document (window))->game, ==, 1);
}

static void
test_played_games_are_reviewed (void)
{
  g_autoptr (TestWindow) window = open_library (NULL);

  test_do (window, "win.page::play");
  test_do (window, "play.start");
  TEST_WAIT (test_round (window)->phase == MINO_ROUND_RUNNING);
  test_xdotool ("key space");
  TEST_WAIT (test_game (window, 0)->totals.pieces > 0);
  test_do (window, "play.leave");
  test_settle (window);
  test_do (window, "win.page::library");
  TEST_WAIT (test_shows_text (window, "Games graded: 0 of"));
  test_do (window, "library.review-library");
  TEST_WAIT (test_shows_text (window, "%") && !test_shows_text (window, "Games graded"));

  g_autofree char *played = mino_library_play_folder ();
  g_autoptr (GDir) dir = g_dir_open (played, 0, NULL);
  g_autofree char *file = g_build_filename (played, g_dir_read_name (dir), NULL);

  g_assert_cmpint (g_remove (file), ==, 0);
}

static MinoPuzzle
first_puzzle (void)
{
  g_autofree char *path = mino_library_default_path ();
  MinoLibrary *library = mino_library_open (path);
  g_autoptr (GArray) puzzles =
      mino_library_puzzles (library, &(MinoGameFilter){ 0 }, MINO_REASON_NONE, 0, 1);

  g_assert_true (mino_library_close (library, NULL));
  return g_array_index (puzzles, MinoPuzzle, 0);
}

static void
test_views_and_a_puzzle (void)
{
  g_autoptr (TestWindow) window = open_library ("library-v1.db");
  GtkDropDown *players = GTK_DROP_DOWN (test_find_named (window, "library-player"));
  MinoPuzzle puzzle = first_puzzle ();

  gtk_drop_down_set_selected (players,
                              g_list_model_get_n_items (gtk_drop_down_get_model (players)) - 1);
  test_do (window, "library.view::statistics");
  TEST_WAIT (test_shows_text (window, "T efficiency"));
  test_do (window, "library.view::habits");
  TEST_WAIT (test_shows_text (window, "No Habits Yet") ||
             test_shows_text (window, "lines a minute"));
  test_do (window, "library.drill::%s", mino_error_kind_name (puzzle.kind));
  TEST_WAIT (test_shows_text (window, "Find the best"));
  for (int i = 0; i < puzzle.solution.length; i++)
    {
      MinoCommand command;

      g_assert_true (mino_find_path (&puzzle.position, puzzle.solution.moves[i], &command));
      test_do (window, "library.input::%s", command.inputs);
      mino_position_play (&puzzle.position, puzzle.solution.moves[i], NULL);
    }
  g_assert_true (test_shows_text (window, "Solved!"));
  test_settle (window);

  MinoPuzzle next = first_puzzle ();

  g_assert_true (next.id != puzzle.id || next.streak == 1);
  test_do (window, "library.open-game((int64 %d, %d))", (int)puzzle.game, puzzle.move);
  TEST_WAIT (g_str_equal (test_page_name (window), "review"));
  g_assert_cmpuint (mino_reviewer_cursor (test_reviewer (window))->move, ==, puzzle.move);
  test_do (window, "win.find-surface");
  TEST_WAIT (test_shows_text (window, "the same surface"));
  test_do (window, "library.remove-match(int64 %d)", (int)puzzle.game);
  test_answer ("remove");
  TEST_WAIT (!test_shows_text (window, "the same surface"));
}

static void
test_damage_is_told (void)
{
  g_autoptr (TestWindow) window = open_library ("match.ttrm");

  g_assert_true (test_shows_text (window, "library.db.damaged"));
  test_do (window, "library.refresh");
  TEST_WAIT (test_shows_text (window, "Keep Your Games Here"));
}

int
main (int argc, char **argv)
{
  test_app_init (&argc, &argv);
  g_test_add_func ("/library/from-empty-to-my-side", test_from_empty_to_my_side);
  g_test_add_func ("/library/played-games-are-reviewed", test_played_games_are_reviewed);
  g_test_add_func ("/library/views-and-a-puzzle", test_views_and_a_puzzle);
  g_test_add_func ("/library/damage-is-told", test_damage_is_told);
  return g_test_run ();
}
