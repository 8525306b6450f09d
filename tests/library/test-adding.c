#include "scratch-library.h"

#include "base/date.h"
#include "formats/import.h"
#include "formats/study/study-file.h"
#include "library/export.h"
#include "library/players.h"
#include "library/rounds.h"
#include "library/surfaces.h"

#include <glib/gstdio.h>

static char *
read_data (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (test_data_path (name), &text, NULL, NULL));
  return text;
}

/* Takes the text. */
static const char *
write_scratch (const char *name, char *text)
{
  const char *path = test_scratch_path (name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  g_free (text);
  return path;
}

/* The project's own match, with accounts and a date, and another name for its first player. */
static char *
match_as (const char *name, const char *date)
{
  g_autofree char *text = read_data ("match.ttrm");
  g_autoptr (cJSON) json = cJSON_Parse (text);
  cJSON *users = cJSON_Parse ("[{\"id\":\"b2\",\"username\":\"right\"},{\"id\":\"a1\"}]");

  cJSON_AddStringToObject (users->child->next, "username", name);
  cJSON_AddItemToObject (json, "users", users);
  cJSON_DeleteItemFromObject (json, "ts");
  cJSON_AddStringToObject (json, "ts", date);
  cJSON_ReplaceItemInObject (
      (cJSON *)mino_json_at (mino_json_at (json, "replay.rounds")->child->child, "replay.options"),
      "username", cJSON_CreateString (name));
  return mino_json_to_text (json, TRUE);
}

static void
test_a_game_is_added_once (void)
{
  g_autoptr (TestLibrary) library = test_library_open ();
  g_autofree char *text = read_data ("match.ttrm");
  g_autoptr (MinoStudy) study = mino_import (text, NULL);
  const char *first = write_scratch ("first.ttrm", g_strdup (text));

  g_assert_cmpint (test_library_add (library, first).added, ==, 2);
  g_remove (first);
  write_scratch ("Renamed (1).TTRM", match_as ("someone", "2026-01-01T00:00:00Z"));
  write_scratch ("saved.minoscope", mino_study_to_text (study, NULL));
  write_scratch ("notes.txt", g_strdup ("no replay"));

  MinoAdded again = test_library_add (library, test_folder ());

  g_assert_cmpint (again.added, ==, 0);
  g_assert_cmpint (again.known, ==, 4);

  g_autoptr (MinoStudy) kept = mino_library_read_match (library, 2, 0);

  mino_study_open_game (study, 1);
  /* This replay has no date, so it gets its file's. */
  g_assert_cmpint (kept->provenance.date, >, 0);
  study->provenance.date = kept->provenance.date;

  g_autofree char *expected = mino_study_to_text (study, NULL),
                  *found = mino_study_to_text (kept, NULL);

  g_assert_cmpstr (found, ==, expected);
  g_assert_cmpint (mino_study_game (kept, 0)->result, ==, MINO_RESULT_WON);
  g_assert_cmpuint (strlen (kept->provenance.source), ==, 64);
  g_assert_cmpint (mino_library_remove_match (library, 1), ==, 2);
  g_assert_cmpuint (test_count_games (library, (MinoGameFilter){ 0 }), ==, 0);
}

static void
test_a_bad_file_stops_nothing (void)
{
  g_autoptr (TestLibrary) library = test_library_open ();
  const char *cut = write_scratch ("a.ttrm", g_strdup ("{\"replay\":"));

  write_scratch ("b.minoscope", read_data ("study-v1.minoscope"));
  write_scratch ("c.ttrm", read_data ("match.ttrm"));
  mino_library_set_watched (library, test_folder (), TRUE);
  for (int time = 0; time < 2; time++)
    {
      g_auto (MinoAddReport) report = mino_library_catch_up (library, NULL, NULL);

      g_assert_cmpint (report.games.added + report.games.known, ==, time == 0 ? 2 : 0);
      g_assert_cmpuint (report.failed->len, ==, time == 0 ? 2 : 0);
    }
  /* The download is finished. */
  write_scratch ("a.ttrm", read_data ("play-v2.minoscope"));

  g_auto (MinoAddReport) report = mino_library_catch_up (library, NULL, NULL);
  g_autoptr (GArray) bad = mino_library_bad_files (library);

  g_assert_cmpint (report.games.added, ==, 2);
  g_assert_cmpuint (bad->len, ==, 1);
  g_assert_cmpstr (g_array_index (bad, MinoBadFile, 0).path, !=, cut);
  g_assert_nonnull (strstr (g_array_index (bad, MinoBadFile, 0).cause, "no game"));
}

static void
test_me_outlasts_a_name (void)
{
  g_autoptr (TestLibrary) library = test_library_open ();
  g_autofree char *text = NULL;

  test_library_add (library, write_scratch ("old.ttrm", match_as ("Änn", "2026-01-01T00:00:00Z")));
  mino_library_set_me (library, mino_library_find_player (library, " äNN"));
  g_assert_true (g_file_get_contents (test_record_duels (1, 1), &text, NULL, NULL));

  g_autoptr (MinoStudy) later = mino_import (text, NULL);
  MinoStudyGame *mine = mino_study_game (later, 1);

  g_free (mine->name);
  mine->name = g_strdup ("bea");
  mino_id_set (mine->account, "a1");
  later->provenance.date = mino_date_parse ("2026-02-01T00:00:00Z");
  test_library_add (library, write_scratch ("new.minoscope", mino_study_to_text (later, NULL)));
  test_library_add (library, test_data_path ("play-v2.minoscope"));

  g_autoptr (GArray) players = mino_library_players (library);
  gint64 me = mino_library_me (library);

  g_assert_cmpstr (g_array_index (players, MinoPlayer, 0).name, ==, "bea");
  g_assert_cmpint (mino_library_find_player (library, "Änn"), ==, me);
  /* The game that was played at this computer is mine too. */
  g_assert_cmpuint (test_count_games (library, (MinoGameFilter){ me }), ==, 3);
  mino_study_open_side (later, "a1");
  g_assert_cmpuint (later->game, ==, 1);
}

/* Play has a file for each round. */
static void
test_a_set_is_one_match (void)
{
  static const int numbers[] = { 0, 1, 1, 2, 0, 1 };
  g_autoptr (TestLibrary) library = test_library_open ();

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      const char *recorded = test_record_duels (1, i + 1);
      g_autofree char *name =
          g_strdup_printf ("2026-03-01 10.0%u.00 Rookie lost to Pro.minoscope", i);
      g_autofree char *text = NULL;

      g_assert_true (g_file_get_contents (recorded, &text, NULL, NULL));
      g_remove (recorded);

      g_autoptr (MinoStudy) study = mino_import (text, NULL);

      mino_study_game (study, 0)->round = mino_study_game (study, 1)->round = numbers[i];
      write_scratch (name, mino_study_to_text (study, NULL));
    }
  test_library_add (library, test_folder ());

  g_autoptr (MinoStudy) first = mino_library_read_match (library, 1, 0),
                        second = mino_library_read_match (library, 12, 0);

  g_assert_cmpuint (first->games->len, ==, 8);
  g_assert_cmpuint (second->games->len, ==, 4);
  g_assert_cmpuint (second->game, ==, 3);
  g_assert_cmpint (second->provenance.date, ==, mino_date_parse ("2026-03-01T10:04:00"));
}

static void
test_filters_and_orders (void)
{
  g_autoptr (TestLibrary) library = test_library_open ();
  gint64 date = mino_date_parse ("2026-01-01T00:00:00Z");

  test_library_add (
      library, write_scratch ("match.ttrm", match_as ("50%' OR 1 --", "2026-01-01T00:00:00Z")));
  test_library_add (library, test_record_duels (2, 1));
  g_assert_cmpuint (test_count_games (library, (MinoGameFilter){ .text = "%' or" }), ==, 2);
  g_assert_cmpuint (test_count_games (library, (MinoGameFilter){ .text = "_" }), ==, 0);
  g_assert_cmpuint (test_count_games (library, (MinoGameFilter){ .since = date,
                                                                 .before = date + 1,
                                                                 .result = MINO_RESULT_LOST }),
                    ==, 1);
  g_assert_cmpuint (test_count_games (library, (MinoGameFilter){ .mode = MINO_KIND_SPRINT }), ==,
                    0);
  g_assert_cmpuint (test_count_games (library, (MinoGameFilter){ .accuracy_under = 100 }), ==, 0);
  for (MinoGameOrder order = 0; order < MINO_GAME_ORDERS; order++)
    {
      g_autoptr (MinoGameList) list =
          mino_library_games (library, &(MinoGameFilter){ 0 }, order, TRUE);

      g_assert_cmpuint (list->rows->len, ==, 6);
      for (guint i = 1; order == MINO_BY_APM && i < list->rows->len; i++)
        g_assert_cmpfloat (mino_game_list_row (list, i - 1)->figures[MINO_FIGURE_APM], <=,
                           mino_game_list_row (list, i)->figures[MINO_FIGURE_APM]);
    }
}

static void
test_names_stay_text (void)
{
  g_autoptr (TestLibrary) library = test_library_open ();

  test_library_add (
      library, write_scratch ("match.ttrm", match_as ("=cmd|\"a\",b\n", "2026-01-01T00:00:00Z")));

  g_autofree char *csv = mino_library_export (library, &(MinoGameFilter){ 0 }, FALSE);
  g_autofree char *text = mino_library_export (library, &(MinoGameFilter){ 0 }, TRUE);
  g_autoptr (cJSON) json = cJSON_Parse (text);

  g_assert_nonnull (
      strstr (csv, "\r\n1,\"'=cmd|\"\"a\"\",b?\",\"right\",\"2026-01-01T00:00:00Z\",\"won\",42,"));
  g_assert_cmpstr (test_json_string (json->child, "name"), ==, "=cmd|\"a\",b\n");
  g_assert_true (cJSON_IsNull (mino_json_at (json->child, "accuracy")));
}

static void
test_a_surface_is_found_again (void)
{
  g_autoptr (TestLibrary) library = test_library_open ();

  test_library_add (library, test_data_path ("match.ttrm"));

  g_autoptr (MinoStudy) study = mino_library_read_match (library, 1, 17);
  MinoBoard board = study->current->page.position.board;

  /* Its height and its side do not matter. */
  mino_board_push_row (&board, (const uint8_t[MINO_WIDTH]){ 1, 1, 1, 1, 1, 1, 1, 1, 1, 1 });
  mino_board_mirror (&board);

  g_autoptr (MinoGameList) list =
      mino_library_find_surface (library, &(MinoGameFilter){ 0 }, &board);

  g_assert_cmpuint (list->rows->len, >=, 1);
  g_assert_cmpint (mino_game_list_row (list, 0)->id, ==, 1);
  g_assert_cmpint (mino_game_list_row (list, 0)->move, ==, 17);
  g_assert_cmpint (mino_game_list_row (list, 0)->distance, ==, 0);
}

static void
test_figures_agree_with_the_replay (gconstpointer name)
{
  g_autofree char *text = test_read_reference (name);

  if (!text)
    return;

  g_autoptr (TestLibrary) library = test_library_open ();
  g_autoptr (cJSON) json = cJSON_Parse (text);
  guint index = 0;

  test_library_add (library, write_scratch ("match.ttrm", g_strdup (text)));

  g_autoptr (MinoGameList) list =
      mino_library_games (library, &(MinoGameFilter){ 0 }, MINO_BY_DATE, FALSE);

  for (const cJSON *round = mino_json_at (json, "replay.rounds")->child; round; round = round->next)
    for (const cJSON *player = round->child; player; player = player->next)
      {
        static const char *const keys[] = { "pps", "apm", "vsscore" };
        const cJSON *recorded = mino_json_at (player, "replay.results.aggregatestats");
        const MinoGameRow *row = mino_game_list_row (list, index++);

        g_assert_cmpstr (row->name, ==, test_json_string (player, "username"));
        g_assert_cmpint (row->result == MINO_RESULT_WON, ==,
                         cJSON_IsTrue (mino_json_at (player, "alive")));
        for (MinoFigure figure = 0; figure < G_N_ELEMENTS (keys); figure++)
          g_assert_cmpfloat_with_epsilon (row->figures[figure],
                                          mino_json_at (recorded, keys[figure])->valuedouble,
                                          0.001 * row->figures[figure] + 1e-9);
      }
  g_assert_cmpuint (index, ==, list->rows->len);
}

static void
test_jstris_replays_are_told_by_their_contents (void)
{
  g_autoptr (TestLibrary) library = test_library_open ();
  g_autofree char *code = read_data ("jstris-sprint-20.txt");
  const char *notes = write_scratch ("notes.txt", g_strdup ("Milk, eggs"));

  write_scratch ("sprint.TXT", g_strconcat ("\xef\xbb\xbfMy best\r\n", code, NULL));
  write_scratch ("sprint.json", read_data ("../fuzz/corpus/jstris/sprint-20.json"));
  write_scratch ("cheese.txt", read_data ("jstris-cheese-10.txt"));
  write_scratch ("package.json", g_strdup ("{\"name\": "));
  write_scratch ("latin-1.txt", g_strdup ("caf\xe9"));

  MinoAdded added = test_library_add (library, test_folder ());

  g_assert_cmpint (added.added, ==, 2);
  g_assert_cmpint (added.known, ==, 1);
  g_assert_cmpint (mino_library_find_player (library, "jstris"), >, 0);

  /* A damaged replay is reported, and so is any file that was asked for by name. */
  write_scratch ("cut.txt", g_strndup (code, 200));
  write_scratch ("cut.json", g_strdup ("{\"c\":{\"v\":3.3,\"softDropId\":4,"));

  g_auto (MinoAddReport) folder =
      mino_library_add (library, (const char *[]){ test_folder (), NULL }, NULL, NULL);
  g_auto (MinoAddReport) named =
      mino_library_add (library, (const char *[]){ notes, NULL }, NULL, NULL);

  g_assert_cmpint (folder.failed->len, ==, 2);
  g_assert_cmpint (named.failed->len, ==, 1);
}

int
main (int argc, char **argv)
{
  test_use_own_home ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/adding/a-game-is-added-once", test_a_game_is_added_once);
  g_test_add_func ("/adding/a-bad-file-stops-nothing", test_a_bad_file_stops_nothing);
  g_test_add_func ("/adding/jstris-replays-are-told-by-their-contents",
                   test_jstris_replays_are_told_by_their_contents);
  g_test_add_func ("/adding/me-outlasts-a-name", test_me_outlasts_a_name);
  g_test_add_func ("/adding/a-set-is-one-match", test_a_set_is_one_match);
  g_test_add_func ("/adding/filters-and-orders", test_filters_and_orders);
  g_test_add_func ("/adding/names-stay-text", test_names_stay_text);
  g_test_add_func ("/adding/a-surface-is-found-again", test_a_surface_is_found_again);
  g_test_add_data_func ("/adding/figures-agree/league", "tetrio/replays/v19-league-5.ttrm",
                        test_figures_agree_with_the_replay);
  g_test_add_data_func ("/adding/figures-agree/room", "tetrio/replays/v19-room-2.ttrm",
                        test_figures_agree_with_the_replay);
  return g_test_run ();
}
