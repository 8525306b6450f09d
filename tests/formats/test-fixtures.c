/* What a release stored has to open whole in every later one. Never change these files; add more.
 */
#include "book/text.h"
#include "formats/params-file.h"
#include "formats/study/page-json.h"
#include "formats/study/study-file.h"
#include "review/stats.h"
#include "support.h"

#include <gio/gio.h>

/* Whether all that was stored is still there. Later versions may add to it. */
static gboolean
is_kept (const cJSON *stored, const cJSON *saved)
{
  const cJSON *item;
  int index = 0;

  if (!cJSON_IsObject (stored) && !cJSON_IsArray (stored))
    return cJSON_Compare (stored, saved, TRUE);
  cJSON_ArrayForEach (item, stored)
  {
    if (!is_kept (item, item->string ? cJSON_GetObjectItem (saved, item->string)
                                     : cJSON_GetArrayItem (saved, index++)))
      return FALSE;
  }
  return TRUE;
}

static void
assert_verdict_kept (const cJSON *stored, const MinoVerdict *verdict)
{
  MinoPlacement best;

  g_assert_cmpint (mino_verdict_is_given (verdict), ==, stored != NULL);
  if (!stored)
    return;
  g_assert_cmpstr (mino_reason_name (verdict->reason), ==, mino_json_text (stored, "reason"));
  g_assert_cmpstr (mino_grade_name (verdict->grade), ==,
                   verdict->reason == MINO_REASON_UNREACHABLE ? "none"
                                                              : mino_json_text (stored, "grade"));
  g_assert_cmpint (verdict->loss, ==, test_json_int (stored, "loss"));
  g_assert_cmpint (verdict->score, ==, test_json_int (stored, "score"));
  g_assert_cmpint (verdict->least_presses, ==, test_json_int (stored, "least-presses"));
  g_assert_true (mino_move_from_json (mino_json_at (stored, "best"), &best));
  g_assert_true (mino_placement_equal (verdict->best, best));
}

/* Versions 1 and 2 list every node, each before its children. */
static void
assert_nodes_kept (const cJSON *stored, MinoStudyGame *game, const MinoStudyNode *current)
{
  g_autoptr (GPtrArray) nodes = mino_study_node_list (mino_study_game_root (game));
  const cJSON *item;
  guint index = 0;

  g_assert_cmpint (nodes->len, ==, cJSON_GetArraySize (mino_json_at (stored, "nodes")));
  if (mino_json_at (stored, "current"))
    g_assert_true (current == nodes->pdata[test_json_int (stored, "current")]);
  cJSON_ArrayForEach (item, mino_json_at (stored, "nodes"))
  {
    const MinoStudyNode *node = nodes->pdata[index++];
    g_autoptr (cJSON) page = cJSON_Duplicate (item, TRUE), kept = cJSON_CreateObject ();

    if (index > 1)
      g_assert_true (node->parent == nodes->pdata[test_json_int (item, "parent")]);
    assert_verdict_kept (mino_json_at (item, "verdict"), &node->verdict);
    cJSON_DeleteItemFromObject (page, "parent");
    cJSON_DeleteItemFromObject (page, "verdict");
    mino_page_write_position (kept, &node->page);
    mino_page_write_notes (kept, &node->page);
    g_assert_true (is_kept (page, kept));
  }
}

static void
assert_replays_alike (MinoStudyGame *game)
{
  const MinoStudyNode *last = mino_study_game_root (game);
  int moves = 0;
  MinoGame end;

  for (; mino_study_node_next_recorded (last); moves++)
    last = mino_study_node_next_recorded (last);
  mino_recording_play (game->recording, &end);
  g_assert_cmpint (end.totals.pieces, ==, moves);
  g_assert_cmpmem (&end.position.board, sizeof (MinoBoard), &last->page.position.board,
                   sizeof (MinoBoard));
}

static char *
read_fixture (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "data", name, NULL), &text,
                                      NULL, NULL));
  return text;
}

static void
test_params (gconstpointer name)
{
  g_autofree char *text = read_fixture (name);
  MinoParams params;

  g_assert_true (mino_params_parse (text, &params, NULL));

  g_autofree char *saved_text = mino_params_to_text (&params);
  g_autoptr (cJSON) stored = cJSON_Parse (text), saved = cJSON_Parse (saved_text);

  g_assert_true (is_kept (mino_json_at (stored, "params"), mino_json_at (saved, "params")));
}

/* Through a file of today's version, so that saving it loses nothing either. */
static void
test_study (gconstpointer name)
{
  g_autofree char *text = read_fixture (name);
  g_autoptr (MinoStudy) opened = mino_study_parse (text, NULL);
  g_autofree char *saved_text = mino_study_to_text (opened, NULL);
  g_autoptr (MinoStudy) study = mino_study_parse (saved_text, NULL);
  g_autoptr (cJSON) stored = cJSON_Parse (text), saved = cJSON_Parse (saved_text);
  guint index = 0;

  for (cJSON *json = mino_json_at (stored, "games")->child; json; json = json->next)
    {
      MinoStudyGame *game = mino_study_game (study, index++);

      if (test_json_int (stored, "version") > 2)
        continue;
      if (mino_json_at (json, "nodes"))
        assert_nodes_kept (json, game, study->current);
      if (game->recording)
        assert_replays_alike (game);
      cJSON_DeleteItemFromObject (json, "nodes");
      cJSON_DeleteItemFromObject (json, "current");
    }
  g_assert_true (is_kept (mino_json_at (stored, "games"), mino_json_at (saved, "games")));
}

static void
add_fixtures (const char *suffix, GTestDataFunc test)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "data", NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (files));)
    if (g_str_has_suffix (name, suffix))
      {
        g_autofree char *title = g_strconcat ("/fixtures/", name, NULL);

        g_test_add_data_func_full (title, g_strdup (name), test, g_free);
      }
}

static MinoStudy *
open_fixture (const char *name)
{
  g_autofree char *text = read_fixture (name);

  return mino_study_parse (text, NULL);
}

static void
test_reviewed_match (void)
{
  const char *const names[] = { "match-v2.minoscope", "match-v3.minoscope" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (MinoStudy) study = open_fixture (names[i]);
      g_autoptr (MinoReviewLine) line = mino_review_line_new (study, 1, NULL);
      g_autofree char *saved = mino_study_to_text (study, NULL);
      g_auto (GStrv) around_positions = g_strsplit (saved, "\"position\"", 0);
      MinoStats stats = mino_review_stats (line);
      const MinoStudyNode *aside = mino_review_node (line, 5)->children->pdata[1];

      g_assert_cmpstr (line->game->name, ==, "right");
      g_assert_cmpint (stats.judged, ==, 23);
      g_assert_cmpfloat_with_epsilon (stats.accuracy, 96.1, 0.05);
      g_assert_cmpint (mino_review_verdict (line, 6)->reason, ==, MINO_REASON_BURNS);
      g_assert_cmpstr (mino_review_node (line, 3)->page.comment, ==, "Keep the “well” open\n日本");
      g_assert_cmpint (mino_review_node (line, 3)->page.marks[1], ==, 1 << 9);
      g_assert_cmpstr (aside->page.comment, ==, "What if?");
      g_assert_true (mino_study_node_next (aside)->page.arrival.has_placement);
      g_assert_cmpstr (mino_study_node_next (mino_review_node (line, 8))->page.comment, ==,
                       "Better");
      /* Only the three of the variations are stored. */
      g_assert_cmpint (g_strv_length (around_positions) - 1, ==, 3);
    }
}

static void
test_unreachable_move_loses_its_grade (void)
{
  g_autoptr (MinoStudy) study = open_fixture ("unreachable-v2.minoscope");
  g_autoptr (MinoReviewLine) line = mino_review_line_new (study, 0, NULL);

  g_assert_cmpint (mino_review_verdict (line, 0)->grade, ==, MINO_GRADE_NONE);
  g_assert_cmpint (mino_review_verdict (line, 0)->reason, ==, MINO_REASON_UNREACHABLE);
}

static void
test_game_from_play (void)
{
  g_autoptr (MinoStudy) study = open_fixture ("play-v2.minoscope");
  const MinoStudyGame *own = mino_study_game (study, 0);
  MinoGame end;

  mino_recording_play (own->recording, &end);
  g_assert_cmpstr (own->name, ==, "You");
  g_assert_cmpstr (mino_study_game (study, 1)->name, ==, "Rookie");
  g_assert_cmpfloat_with_epsilon (own->recording->options.handling.das, mino_frames_from_ms (120),
                                  1e-9);
  g_assert_cmpint (end.totals.pieces, ==, 14);
  g_assert_cmpint (end.totals.holds, ==, 1);
  g_assert_cmpint (end.state, ==, MINO_TOPPED_OUT);
}

static void
test_earlier_games_have_no_das_cuts (void)
{
  g_autoptr (MinoStudy) study = open_fixture ("match-v3.minoscope");
  const MinoHandling *handling = &mino_study_game (study, 0)->recording->options.handling;

  g_assert_cmpfloat (handling->turn_cut, ==, 0);
  g_assert_cmpfloat (handling->spawn_cut, ==, 0);
}

static void
test_version_4 (void)
{
  g_autofree char *text = read_fixture ("practice-v4.minoscope");
  g_autoptr (MinoStudy) study = mino_study_parse (text, NULL);
  const MinoRecording *own = mino_study_game (study, 0)->recording;
  MinoGame end;

  g_assert_cmpfloat (own->options.handling.turn_cut, ==, 5);
  g_assert_cmpfloat (own->options.handling.spawn_cut, ==, 3);
  g_assert_cmpint (own->options.goal_garbage, ==, 10);
  g_assert_cmpint (own->options.garbage.refill_supply, ==, 10);
  mino_recording_play (own, &end);
  g_assert_cmpint (end.state, ==, MINO_GOAL_MET);
  test_assert_key (&end.position, MINO_KEY_HOLD, "O");
  test_assert_key (
      &end.position, MINO_KEY_BOARD,
      "..T......./.TTT....../..I......./..I......./..I.OO..../..I.OO..../.GGGGGGGGG/GGGGGGGGG./GG.GGGGGGG/GG.GGGGGGG/GGGGGGG.GG/GGGGG.GGGG");

  mino_recording_play (mino_study_game (study, 1)->recording, &end);
  g_assert_cmpint (end.solid_rows, ==, 1);
  test_assert_key (&end.position, MINO_KEY_INCOMING, "2");
  test_assert_key (&end.position, MINO_KEY_BOARD,
                   ".....T..../....TTT.../J....SS.../JJJ.SS..../GGGG.GGGGG/GGGG.GGGGG/.GGGGGGGGG");
}

static void
test_own_opener (void)
{
  g_autofree char *text = read_fixture ("openers-v1.txt");
  g_autoptr (MinoBook) book = mino_book_new ();
  MinoPosition position = test_position ("queue: IOJ;can-hold: no");
  MinoOpenerPlan plan;

  g_assert_true (mino_book_read (book, text, NULL));
  g_assert_true (mino_book_plan (book, &position, g_intern_string ("My Corner"), 1, &plan));
  for (int i = 0; i < plan.length; i++)
    mino_position_play (&position, plan.moves[i], NULL);
  test_assert_key (&position, MINO_KEY_BOARD, "J........./JJJ....OO./IIII...OO.");
}

static void
test_own_opener_with_names (void)
{
  g_autofree char *text = read_fixture ("openers-v2.txt");
  g_autoptr (MinoBook) book = mino_book_new ();

  g_assert_true (mino_book_read (book, text, NULL));

  const MinoStage *stage = book->stages->pdata[0];

  g_assert_cmpstr (stage->other_names, ==, "MC, 角");
  g_assert_cmpstr (stage->name, ==, "Low");
  g_assert_cmpint (stage->n_pieces, ==, 3);
}

/* Each key of the group has a value, or with `listed` an array of them. Returns how many keys. */
static gsize
assert_settings_read (const char *name, const char *group, gboolean listed)
{
  g_autoptr (GSettingsSchema) schema = g_settings_schema_source_lookup (
      g_settings_schema_source_get_default (), "io.github.minoscope.Minoscope", TRUE);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *text = read_fixture (name);
  gsize count = 0;

  g_assert_cmpstr (g_settings_schema_get_path (schema), ==, "/io/github/minoscope/Minoscope/");
  g_assert_true (g_key_file_load_from_data (file, text, strlen (text), G_KEY_FILE_NONE, NULL));

  g_auto (GStrv) keys = g_key_file_get_keys (file, group, &count, NULL);

  for (gsize i = 0; i < count; i++)
    {
      g_autoptr (GSettingsSchemaKey) key = g_settings_schema_get_key (schema, keys[i]);
      g_autofree char *stored = g_key_file_get_value (file, group, keys[i], NULL);
      g_autoptr (GVariant) values = g_variant_parse (NULL, stored, NULL, NULL, NULL);

      for (gsize at = 0; at < (listed ? g_variant_n_children (values) : 1); at++)
        {
          g_autoptr (GVariant) value =
              listed ? g_variant_get_child_value (values, at) : g_variant_ref (values);

          if (!g_variant_is_of_type (value, g_settings_schema_key_get_value_type (key)) ||
              !g_settings_schema_key_range_check (key, value))
            g_test_fail_printf ("%s does not take %s", keys[i], stored);
        }
    }
  return count;
}

static void
test_settings (void)
{
  g_assert_cmpint (assert_settings_read ("settings-v1.ini", "io/github/minoscope/Minoscope", FALSE),
                   ==, 64);
  g_assert_cmpint (assert_settings_read ("settings-v1-ranges.ini", "ranges", TRUE), ==, 28);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_fixtures (".json", test_params);
  add_fixtures (MINO_STUDY_SUFFIX, test_study);
  g_test_add_func ("/fixtures/reviewed-match", test_reviewed_match);
  g_test_add_func ("/fixtures/unreachable-move-loses-its-grade",
                   test_unreachable_move_loses_its_grade);
  g_test_add_func ("/fixtures/game-from-play", test_game_from_play);
  g_test_add_func ("/fixtures/earlier-games-have-no-das-cuts", test_earlier_games_have_no_das_cuts);
  g_test_add_func ("/fixtures/version-4", test_version_4);
  g_test_add_func ("/fixtures/own-opener", test_own_opener);
  g_test_add_func ("/fixtures/own-opener-with-names", test_own_opener_with_names);
  g_test_add_func ("/fixtures/settings", test_settings);
  return g_test_run ();
}
