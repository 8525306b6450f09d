/* What is opened, verified and refused. test-jstris-moves.c has how a game plays. */
#include "jstris-script.h"

#include "formats/import.h"
#include "formats/jstris/jstris.h"
#include "formats/study/study-file.h"
#include "review/line.h"

#define PERFECT_CLEARS "'v':3.3,'softDropId':4,'seed':'mino1','m':524289"
#define TEN_TO_A_PERFECT "clLV llV rV crRV hcV rRlV rrV llV zrRlV hzlLV "

static char *
read_own (const char *path)
{
  char *text = NULL;

  g_assert_true (
      g_file_get_contents (g_test_get_filename (G_TEST_DIST, path, NULL), &text, NULL, NULL));
  return text;
}

static char *
replaced (const char *text, const char *old, const char *new)
{
  GString *result = g_string_new (text);

  g_assert_cmpuint (g_string_replace (result, old, new, 0), >, 0);
  return g_string_free (result, FALSE);
}

static void
assert_contains (const char *text, const char *part)
{
  if (!text || !strstr (text, part))
    g_test_fail_printf ("“%s” lacks “%s”", text ? text : "", part);
}

/* These two take the text. */
static void
assert_refused (char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mino_import (text, &error));
  assert_contains (error->message, cause);
  g_free (text);
}

static void
assert_doubted (char *text, const char *doubt, int pieces)
{
  g_autoptr (MinoStudy) study = mino_import (text, NULL);

  assert_contains (mino_study_game (study, 0)->mismatch, doubt);
  g_assert_cmpint (test_jstris_end (study).totals.pieces, ==, pieces);
  g_free (text);
}

static void
assert_deals (const MinoRecording *recording, const char *expected)
{
  g_autoptr (GString) dealt = g_string_new (NULL);
  uint8_t pieces[MINO_MAX_QUEUE + 1];
  MinoGame game;

  mino_game_init (&game, &recording->options, &recording->start, recording->seed);
  for (int i = 0, seen = mino_position_pieces (&game.position, pieces); expected[i]; i++)
    g_string_append_c (dealt, mino_piece_letter (i < seen ? pieces[i] : mino_game_deal (&game)));
  g_assert_cmpstr (dealt->str, ==, expected);
}

static void
test_real_replay (const cJSON *expected)
{
  g_autofree char *path = g_strconcat ("jstris/replays/", expected->string, NULL);
  g_autofree char *text = test_read_reference (path);
  g_autoptr (MinoStudy) study = mino_import (text, NULL);
  g_autoptr (MinoReviewLine) line = mino_review_line_new (study, 0, NULL);
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autofree char *mode = g_strconcat ("jstris-", test_json_string (expected, "mode"), NULL);
  MinoGame end = test_jstris_end (study);

  g_assert_cmpstr (line->game->mismatch, ==, NULL);
  g_assert_cmpstr (study->provenance.mode, ==, g_strdelimit (mode, " ", '-'));
  g_assert_cmpint (line->n_moves, ==, test_json_int (expected, "pieces"));
  g_assert_cmpint (end.totals.lines, ==, test_json_int (expected, "lines"));
  g_assert_cmpint (end.totals.garbage_cleared, ==, test_json_int (expected, "garbage_lines"));
  g_assert_cmpint (end.last_lock.frame, ==, test_json_int (expected, "last_action_ms") * 60 / 1000);
  g_assert_cmpfloat_with_epsilon (1000 * mino_game_seconds (&end),
                                  test_json_int (expected, "time_ms"), 1e-6);
  assert_deals (line->game->recording, test_json_string (expected, "queue"));
  for (const cJSON *row = mino_json_at (expected, "board")->child; row; row = row->next)
    g_string_append_printf (rows, "%s%s", row->valuestring, row->next ? "/" : "");
  test_assert_key (&line->last->page.position, MINO_KEY_BOARD, rows->str);
}

static void
test_real_replays (void)
{
  g_autofree char *text = test_read_reference ("jstris/expected.json");
  g_autoptr (cJSON) expected = text ? cJSON_Parse (text) : NULL;

  for (const cJSON *each = expected ? expected->child : NULL; each; each = each->next)
    test_real_replay (each);
}

static void
test_own_replays (void)
{
  g_autofree char *sprint_code = read_own ("data/jstris-sprint-20.txt");
  g_autofree char *cheese_code = read_own ("data/jstris-cheese-10.txt");
  g_autoptr (MinoStudy) sprint = mino_import (sprint_code, NULL);
  g_autoptr (MinoStudy) cheese = mino_import (cheese_code, NULL);
  MinoGame end = test_jstris_end (sprint);

  g_assert_null (mino_study_game (sprint, 0)->mismatch);
  g_assert_cmpint (sprint->provenance.date, ==, 1767225600);
  g_assert_cmpint (end.state, ==, MINO_GOAL_MET);
  g_assert_cmpint (end.totals.pieces, ==, 51);
  g_assert_cmpfloat_with_epsilon (mino_game_seconds (&end), 20.310, 1e-9);
  test_assert_key (&end.position, MINO_KEY_BOARD, ".....OOZZ.");

  end = test_jstris_end (cheese);
  g_assert_null (mino_study_game (cheese, 0)->mismatch);
  g_assert_cmpint (mino_board_height (&cheese->root->page.position.board), ==, 9);
  g_assert_cmpint (end.options.goal, ==, MINO_GOAL_DIG);
  test_assert_key (&end.position, MINO_KEY_BOARD, "...OO.I.../..SOO.I.../T.SSOOI.T.");
}

static char *
wrapped (const char *text, const char *line_break)
{
  GString *result = g_string_new (NULL);

  for (gsize i = 0; text[i]; i++)
    g_string_append_printf (result, "%s%c", i % 72 == 71 ? line_break : "", text[i]);
  return g_string_free (result, FALSE);
}

static char *
saved_from (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  MinoImportInfo info;
  g_autoptr (MinoStudy) study = mino_import_bytes (bytes, NULL, &info, &error);

  g_assert_no_error (error);
  g_assert_false (info.importer->is_link);
  return mino_study_to_text (study, NULL);
}

static void
test_every_form_is_one_study (void)
{
  g_autofree char *code = g_strstrip (read_own ("data/jstris-sprint-20.txt"));
  g_autofree char *json = read_own ("fuzz/corpus/jstris/sprint-20.json");
  g_autofree char *indented = replaced (json, ",", ",\r\n  ");
  g_autofree char *escaped = replaced (code, "+", "%2B");
  g_autofree char *expected = saved_from (json);
  char *forms[] = {
    g_strdup (code),
    g_strconcat ("\xef\xbb\xbf \r\n\r\n\t", code, "  \r\n", NULL),
    g_strconcat ("\xef\xbb\xbf", indented, NULL),
    g_strconcat ("My best sprint\n```json\n", indented, "```\n", NULL),
    g_strconcat ("New best: `", code, "` at last", NULL),
    g_strconcat ("# Tuesday\n\"", code, "\"\nand more words", NULL),
    g_strconcat ("https://example.org/replay?r=", escaped, "&t=1", NULL),
    replaced (code, "+", " "),
    wrapped (code, "\r\n"),
    wrapped (code, " \n    "),
    wrapped (code, " "),
  };

  g_assert_true (mino_importer_for (code)->is_link);
  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *form = forms[i], *saved = saved_from (form);

      g_assert_cmpstr (saved, ==, expected);
      g_assert_true (mino_text_is_jstris (form));
    }
}

static void
test_codes (void)
{
  g_autofree char *code = g_strstrip (read_own ("data/jstris-sprint-20.txt"));
  g_autofree char *position = g_strconcat ("# From ", code, "\nqueue: TI\n", NULL);
  g_autoptr (MinoStudy) study = mino_import (position, NULL);

  g_assert_null (mino_study_game (study, 0)->recording);
  g_assert_false (mino_text_is_jstris (position));
  g_assert_false (mino_text_is_jstris ("{\"c\": {\"x\": 1}, \"note\": \"softDropId\"}"));
  /* It has a key and a value beyond Latin-1. */
  assert_doubted (read_own ("fuzz/corpus/jstris/wide-units.txt"), "short of its goal", 1);
  for (gsize length = 5; length < strlen (code) - 1; length += 13)
    assert_refused (g_strndup (code, length), "damaged or cut short");
  assert_refused (g_strconcat (code, "\n", code, NULL), "several");
  assert_refused (read_own ("fuzz/corpus/jstris/bad-bomb.txt"), "limit of 2 MiB");
  assert_refused (g_strdup ("https://jstris.jezevec10.com/replay/123"), "paste the replay’s code");
}

static void
test_refusals (void)
{
  static const char *const cases[][3] = {
    { "'v':2.1", "V", "version 2.1" },
    { "'v':3.4", "V", "version 3.4" },
    { "'v':'3'", "V", "“v”" },
    { "'m':393216", "V", "maps" },
    { "'map':12", "V", "maps" },
    { "'m':589824", "V", "user modes" },
    { "'m':655361", "V", "mode 10 with goal 1" },
    { "'m':5", "V", "mode 1 with goal 5" },
    { "'m':-1", "V", "“m”" },
    { "'r':1", "V", "big mode" },
    { "'r':2", "V", "pentomino" },
    { "'r':3", "V", "without bag" },
    { "'r':4", "V", "rule set (r = 4)" },
    { "'bbs':1", "V", "set of pieces (bbs = 1)" },
    { "'rnd':2", "V", "randomizer (rnd = 2)" },
    { "'softDropId':5", "V", "“softDropId”" },
    { "'seed':''", "V", "“seed”" },
    { "'seed':'種'", "V", "“seed”" },
    { "'r':0", "V A0001 00000", "set of pieces" },
    { "'r':0", "V A0011 000000", "randomizer" },
    { "'r':0", "V A0100 000000000", "item" },
    { "'r':0", "V A0110", "special action 6" },
    { "'r':0", "g 00001 1010", "no hole" },
    { "'r':0", "", "no moves" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *config = g_strconcat (cases[i][0], "," TEST_SPRINT, NULL);

      assert_refused (test_jstris_json (config, cases[i][1]), cases[i][2]);
    }
}

static void
test_limits (void)
{
  g_autofree char *json = test_jstris_json (TEST_SPRINT, "V");
  g_autofree char *digits = g_strnfill (MINO_MAX_JSTRIS_BYTES, 'A');
  g_autofree char *start = g_strconcat ("\"d\":\"", digits, NULL);
  g_autoptr (GString) idle = g_string_new (NULL);

  for (int minutes = 0; minutes < 601; minutes++)
    g_string_append (idle, "A0000 1111111111111111");
  assert_refused (test_jstris_json (TEST_SPRINT, idle->str), "ten hours");
  assert_refused (replaced (json, "\"d\":\"", start), "limit of 2 MiB");
  assert_refused (replaced (json, "\"d\":\"", "\"d\":\"*"), "“d”");
  assert_refused (replaced (json, "\"d\"", "\"a\""), "“d”");
}

static void
test_verifying (void)
{
  g_autofree char *sprint = read_own ("fuzz/corpus/jstris/sprint-20.json");
  g_autofree char *cheese = read_own ("fuzz/corpus/jstris/cheese-10.json");
  g_autofree char *one_move = test_jstris_json (TEST_SPRINT, "lV");
  g_autofree char *false_seed = replaced (sprint, "mino1", "mino3");
  g_autoptr (MinoStudy) misdealt = mino_import (false_seed, NULL);
  g_autoptr (MinoStudy) perfect = test_jstris_open (PERFECT_CLEARS, TEN_TO_A_PERFECT "lLV rRV");

  g_assert_nonnull (mino_study_game (misdealt, 0)->mismatch);
  g_assert_cmpstr (mino_study_game (perfect, 0)->mismatch, ==, NULL);
  g_assert_cmpint (test_jstris_end (perfect).totals.pieces, ==, 12);
  assert_doubted (replaced (sprint, "\"m\":2", "\"m\":1"), "20 of 40 lines", 51);
  assert_doubted (replaced (cheese, "196609", "196610"), "10 of 18 lines", 66);
  assert_doubted (replaced (cheese, "196609", "2"), "reaches the goal before", 66);
  assert_doubted (replaced (sprint, "620310", "620408"), "records 20408", 51);
  assert_doubted (replaced (sprint, "gameEnd", "gameOver"), "no time", 51);
  assert_doubted (replaced (sprint, "\"m\":2", "\"m\":327681"), "records nothing", 51);
  assert_doubted (replaced (one_move, "==\"", "A\""), "cut short", 1);
  assert_doubted (test_jstris_json (TEST_SPRINT, "V g"), "cut short", 1);
  assert_doubted (test_jstris_json (TEST_SPRINT, "g 11111 0000 V V"), "tops out", 1);
  assert_doubted (test_jstris_json (PERFECT_CLEARS, "lLV rRV"), "perfect clear", 2);
  assert_doubted (
      test_jstris_json (PERFECT_CLEARS, TEN_TO_A_PERFECT "LV RV V LV RV V LV RV V LV RV"),
      "perfect clear", 21);
}

static void
test_first_pieces (void)
{
  static const struct
  {
    const char *config, *pieces;
  } cases[] = {
    { "'seed':'mino1'", "TOJILSZZOLSITJ" },
    { "'seed':'s2'", "JSTLZIO" },
    { "'seed':'s34'", "TZSILJO" },
    { "'seed':'s2','m':196609", "SJTLZIO" },
    { "'seed':'s34','m':196609", "SZTILJO" },
    { "'seed':'s2','m':196609,'v':3.2", "SJTLZIO" },
    { "'seed':'s34','m':196609,'v':3.2", "TZSILJO" },
    { "'seed':'s34','m':131072,'v':3.2", "SZTILJO" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *config = g_strconcat (cases[i].config, "," TEST_SPRINT, NULL);
      g_autoptr (MinoStudy) study = test_jstris_open (config, "V");

      assert_deals (mino_study_game (study, 0)->recording, cases[i].pieces);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/jstris/real-replays", test_real_replays);
  g_test_add_func ("/jstris/own-replays", test_own_replays);
  g_test_add_func ("/jstris/every-form-is-one-study", test_every_form_is_one_study);
  g_test_add_func ("/jstris/codes", test_codes);
  g_test_add_func ("/jstris/refusals", test_refusals);
  g_test_add_func ("/jstris/limits", test_limits);
  g_test_add_func ("/jstris/verifying", test_verifying);
  g_test_add_func ("/jstris/first-pieces", test_first_pieces);
  return g_test_run ();
}
