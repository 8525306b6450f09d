#include "base/output.h"
#include "formats/fumen/study.h"
#include "formats/import.h"
#include "formats/study/events.h"
#include "formats/study/packing.h"
#include "formats/study/study-file.h"
#include "formats/study/verdict-text.h"
#include "support.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

static char *
read_fixture (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "data", "study-v1.minoscope", NULL), &text, NULL, NULL));
  return text;
}

static void
test_fields_are_read (void)
{
  g_autofree char *text = read_fixture ();
  g_autoptr (MinoStudy) study = mino_import (text, NULL);

  g_assert_cmpstr (study->root->page.comment, ==, "<b>&%s \"é\"\n日本");
  g_assert_cmpint (mino_study_node_next (study->root)->page.arrival.placement.spin, ==,
                   MINO_SPIN_FULL);
  g_assert_cmpint (mino_study_node_index (study->current), ==, 1);
}

static void
test_damage_is_named (void)
{
  const char *const cases[][3] = {
    { "\"version\": 1", "\"version\": 5", "newer" },
    { "minoscope-study", "other", "format" },
    { "\"parent\": 0", "\"parent\": 1", "parent" },
    { "\"current\": 2", "\"current\": 3", "current" },
    { "\"x\": 4", "\"x\": 1e999", "move" },
    { "[4, 0]", "[4, 40]", "marks" },
    { "hold: I", "hold: Q", "node 0: line 3: hold" },
    { "\"rise\"", "\"raise\"", "raise" },
    { "  }]\n}", "", "offset" },
  };
  g_autofree char *text = read_fixture ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) damaged = g_string_new (text);
      g_autoptr (GError) error = NULL;

      g_assert_cmpint (g_string_replace (damaged, cases[i][0], cases[i][1], 1), ==, 1);
      g_assert_null (mino_study_parse (damaged->str, &error));
      g_assert_nonnull (strstr (error->message, cases[i][2]));
    }
}

static void
test_longest_line (void)
{
  MinoPosition position = test_position ("queue: T");
  g_autoptr (MinoStudy) study = mino_study_new_from_position (&position);

  for (int i = 1; i < MINO_MAX_STUDY_NODES; i++)
    study->current = mino_study_node_new (study->current, &study->root->page);

  g_autoptr (MinoStudy) copy = mino_study_copy (study);
  g_autofree char *text = mino_study_to_text (copy, NULL);
  g_autoptr (MinoStudy) read = mino_study_parse (text, NULL);
  g_autoptr (GPtrArray) line = mino_study_node_line (read->root);

  g_assert_cmpint (line->len, ==, MINO_MAX_STUDY_NODES);
}

static void
fill_the_disk (const char *folder)
{
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1 << 16, 1 << 16 });
}

static void
die_in_mid_write (const char *folder)
{
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1 << 16, 1 << 16 });
}

static void
lock_the_folder (const char *folder)
{
  g_chmod (folder, 0555);
  /* No permission stops root. */
  if (geteuid () == 0)
    g_assert_no_errno (setuid (65534));
}

static void
test_failed_write_keeps_the_file (void)
{
  void (*const mishaps[]) (const char *) = { fill_the_disk, die_in_mid_write, lock_the_folder };
  const char *folder = test_scratch_dir ();
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "study", NULL);
  g_autofree char *large = g_strnfill (1 << 20, 'x');

  g_assert_true (mino_output_write_file (file, "good", 4, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (mishaps); i++)
    {
      g_autofree char *left = NULL;
      pid_t child = fork ();
      int status;

      if (child == 0)
        {
          mishaps[i](folder);
          _exit (mino_output_write_file (file, large, 1 << 20, NULL));
        }
      waitpid (child, &status, 0);
      g_chmod (folder, 0700);
      g_assert_true (mishaps[i] == die_in_mid_write ? WIFSIGNALED (status) : status == 0);
      g_assert_true (g_file_get_contents (g_file_peek_path (file), &left, NULL, NULL));
      g_assert_cmpstr (left, ==, "good");
    }
}

static void
test_verdict_text (void)
{
  const char *const good[] = { "", "mistake r=makes-hole l=6200 s=-1500 p=2 b=T,4,1,2,2,1",
                               "none r=unreachable b=O,3,0,0,0,0" };
  const char *const bad[] = { "fine b=T,4,1,2,2,1",     "good",
                              "good b=T,4,1,2,2",       "good b=T,4,99,2,2,1",
                              "good q=1 b=T,4,1,2,2,1", "good l=-1 b=T,4,1,2,2,1" };
  MinoVerdict verdict;

  for (guint i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_assert_true (mino_verdict_parse (good[i], &verdict));

      g_autofree char *text = mino_verdict_to_text (&verdict);

      g_assert_cmpstr (text, ==, good[i]);
    }
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (mino_verdict_parse (bad[i], &verdict));
}

/* A fumen repeats a comment for nothing, so a small one can hold more than a plain study file. */
static void
test_biggest_fumen (void)
{
  g_autoptr (GArray) pages = mino_fumen_pages_new ();

  for (int i = 0; i < MINO_MAX_FUMEN_PAGES; i++)
    g_array_append_vals (pages, &(MinoFumenPage){ .comment = g_strnfill (4095, 'x'), .lock = true },
                         1);

  g_autoptr (MinoStudy) study = mino_study_from_fumen (pages);
  g_autofree char *text = mino_study_to_text (study, NULL);
  g_autoptr (MinoStudy) read = mino_study_parse (text, NULL);
  g_autoptr (GPtrArray) line = mino_study_node_line (read->root);

  g_assert_cmpint (strlen (text), <, MINO_MAX_INPUT_BYTES);
  g_assert_cmpint (line->len, ==, MINO_MAX_FUMEN_PAGES);
  g_assert_cmpint (strlen (((MinoStudyNode *)line->pdata[line->len - 1])->page.comment), ==, 4095);
}

static void
test_packing_has_limits (void)
{
  g_autofree char *commas = g_strnfill (MINO_MAX_INPUT_BYTES / 2 + 1, ',');
  g_autoptr (cJSON) crowded = cJSON_CreateStringReference (commas), small = cJSON_CreateArray ();
  g_autofree char *packed = mino_json_pack (small, NULL);
  g_autoptr (GError) too_much = NULL, cut_short = NULL;

  g_assert_null (mino_json_pack (crowded, &too_much));
  g_assert_nonnull (strstr (too_much->message, "limit"));
  packed[strlen (packed) - 8] = '\0';
  g_assert_null (mino_json_unpack (packed, &cut_short));
  g_assert_nonnull (strstr (cut_short->message, "damaged"));
}

static void
test_an_event_before_the_last_is_kept (void)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (MinoEvent));

  g_assert_true (mino_events_parse ("17V 0v@0.25 3L", 2, events));

  g_autofree char *text = mino_events_to_text (events);

  g_assert_cmpstr (text, ==, "17V 0v@0.25 3L");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study-file/fields-are-read", test_fields_are_read);
  g_test_add_func ("/study-file/damage-is-named", test_damage_is_named);
  g_test_add_func ("/study-file/longest-line", test_longest_line);
  g_test_add_func ("/study-file/failed-write-keeps-the-file", test_failed_write_keeps_the_file);
  g_test_add_func ("/study-file/verdict-text", test_verdict_text);
  g_test_add_func ("/study-file/biggest-fumen", test_biggest_fumen);
  g_test_add_func ("/study-file/packing-has-limits", test_packing_has_limits);
  g_test_add_func ("/study-file/an-event-before-the-last-is-kept",
                   test_an_event_before_the_last_is_kept);
  return g_test_run ();
}
