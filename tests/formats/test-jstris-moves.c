/* How a Jstris game plays, and what its review reads from it. */
#include "jstris-script.h"

#include "formats/study/study-file.h"
#include "review/continuation.h"
#include "review/keys.h"

static void
assert_falls_to (const char *config, const char *script, MinoPose expected)
{
  g_autoptr (MinoStudy) study = test_jstris_open (config, script);
  MinoPose pose = test_jstris_end (study).falling.pose;

  if (!mino_pose_equal (pose, expected))
    g_test_fail_printf ("%s: %c %d %d %s", script, mino_piece_letter (pose.piece), pose.x, pose.y,
                        mino_rotation_name (pose.rotation));
}

static void
test_motion (void)
{
  static const struct
  {
    const char *script;
    MinoPose pose;
  } cases[] = {
    { "l ,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,, r", { MINO_T, MINO_NORTH, 4, 19 } },
    { "l a0 a0 a0 a0 a1", { MINO_T, MINO_NORTH, 2, 19 } },
    { "R .. _ _ .", { MINO_T, MINO_NORTH, 8, 16 } },
    { "_ V .", { MINO_O, MINO_NORTH, 4, 2 } },
    { "c L x", { MINO_T, MINO_WEST, 1, 19 } },
    { "VVV c L x", { MINO_I, MINO_WEST, 0, 18 } },
    { "_ . x", { MINO_T, MINO_SOUTH, 4, 1 } },
    { "l h h", { MINO_O, MINO_NORTH, 4, 19 } },
    /* A jump, as fast gravity makes it. */
    { "c A0010 0110 01111", { MINO_T, MINO_EAST, 4, 14 } },
    { "VVV c A0010 0110 01110", { MINO_I, MINO_EAST, 5, 16 } },
    /* Garbage lifts the piece, and the row above the board blocks nothing. */
    { "_ . g 00011 0000 _", { MINO_T, MINO_NORTH, 4, 3 } },
    { "g 11111 0000 R", { MINO_T, MINO_NORTH, 8, 20 } },
    { "s s h", { MINO_O, MINO_NORTH, 4, 17 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_falls_to (TEST_SPRINT, cases[i].script, cases[i].pose);
  assert_falls_to ("'softDropId':3," TEST_SPRINT, "_ . .", (MinoPose){ MINO_T, MINO_NORTH, 4, 13 });
}

static void
test_top_of_the_board (void)
{
  /* On 18 rows of garbage, an upright I fills the heights of 18 to 21. */
  g_autoptr (MinoStudy) tall = test_jstris_open (TEST_SPRINT, "RV RV RV g 10010 1001 c L V");
  g_autoptr (MinoStudy) blocked = test_jstris_open (TEST_SPRINT, "g 10011 0000 V");
  MinoGame end = test_jstris_end (tall);

  g_assert_cmpint (end.state, ==, MINO_PLAYING);
  g_assert_cmpint (end.position.board.cells[20][0], ==, MINO_I);
  g_assert_cmpint (mino_board_height (&end.position.board), ==, 21);
  g_assert_cmpint (test_jstris_end (blocked).state, ==, MINO_TOPPED_OUT);
}

static void
test_garbage (void)
{
  g_autoptr (MinoStudy) study = test_jstris_open (
      TEST_SPRINT, "g 00001 0010 b 00101 lLV g 00010 1001 r , A0101 00001 0001 011 1 V");
  g_autoptr (MinoReviewLine) line = mino_review_line_new (study, 0, NULL);
  const MinoPosition *second = &line->moves[1].before->page.position;
  MinoPlayback turn =
      mino_timeline_at_step (line->timeline, mino_timeline_piece_step (line->timeline, 1));

  test_assert_key (&study->root->page.position, MINO_KEY_BOARD, "GG.GGGGGGG");
  test_assert_key (&study->root->page.position, MINO_KEY_INCOMING, "5");
  test_assert_key (second, MINO_KEY_BOARD,
                   ".T......../TTT......./GG.GGGGGGG/GGGGGGGGG./GGGGGGGGG.");
  test_assert_key (second, MINO_KEY_INCOMING, "3");
  g_assert_cmpint (line->moves[0].outcome.entering, ==, 2);
  g_assert_cmpmem (&turn.game.position.board, sizeof (MinoBoard), &second->board,
                   sizeof (MinoBoard));
  /* The move counts without the row that rose while it fell. */
  g_assert_cmpint (line->moves[1].after->page.arrival.placement.pose.y, ==, 3);
  test_assert_key (&line->last->page.position, MINO_KEY_BOARD,
                   ".T...OO.../TTT..OO.../GG.GGGGGGG/GGGGGGGGG./GGGGGGGGG./.GGG......");
}

static void
test_keys (void)
{
  static const struct
  {
    const char *pressed;
    int presses;
  } moves[] = { { "LcV", 2 }, { "vrrlV", 3 }, { "RDzV", 3 }, { "RV", 0 } };
  g_autoptr (MinoStudy) study =
      test_jstris_open (TEST_SPRINT, "l L c V h r r l . V r a1 a1 _ . _ z V R V");
  g_autoptr (MinoReviewLine) line = mino_review_line_new (study, 0, NULL);
  g_autoptr (MinoEngine) engine = mino_engine_new ();
  MinoQuestion question = mino_review_question (line, 1);

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      MinoCommand pressed = mino_keys_pressed (line, i);

      g_assert_cmpstr (pressed.inputs, ==, moves[i].pressed);
      g_assert_cmpint (line->moves[i].presses, ==, moves[i].presses);
    }
  line->moves[1].after->verdict = mino_judge (engine, &question, 200, NULL);
  g_assert_cmpint (mino_review_wasted_presses (&line->moves[1]), ==, 2);
  g_assert_cmpint (line->timeline->presses->len, ==, 13);
  /* The left key repeats 100 ms after its press, so it is down in between. */
  g_assert_cmpint (mino_timeline_at_time (line->timeline, 11).game.down, ==, 1 << MINO_BUTTON_LEFT);
  g_assert_cmpint (mino_timeline_at_time (line->timeline, 15).game.down, ==, 0);
}

static void
test_idle_time (void)
{
  g_autoptr (MinoStudy) study = test_jstris_open (TEST_SPRINT, "A0000 0001111111111100 V");

  g_assert_cmpint (test_jstris_end (study).last_lock.frame, ==, (2 * 4094 + 200) * 60 / 1000);
}

static void
test_real_queue_goes_on (void)
{
  g_autoptr (MinoStudy) study = test_jstris_open (TEST_SPRINT, "LV RV");
  g_autoptr (MinoReviewLine) line = mino_review_line_new (study, 0, NULL);
  MinoContinuation *continuation = mino_continuation_new (line, 1, FALSE);

  continuation->start.queue_length = 12;
  test_assert_key (&continuation->start, MINO_KEY_QUEUE, "JILSZZOLSITJ");
  mino_continuation_free (continuation);
}

static char *
random_script (GRand *rand)
{
  GString *script = g_string_new ("_");

  for (int piece = 0; piece < 25; piece++)
    {
      for (int keys = g_rand_int_range (rand, 0, 12); keys > 0; keys--)
        g_string_append_c (script, "lrLRzcx.h"[g_rand_int_range (rand, 0, 9)]);
      g_string_append (script, g_rand_int_range (rand, 0, 12) == 0 ? "Vg000010100" : "V");
    }
  return g_string_free (script, FALSE);
}

/* Whether Jstris makes the placement with these keys. */
static gboolean
works_in_jstris (const MinoReviewLine *line, guint index, const char *inputs)
{
  MinoGame game =
      mino_timeline_at_step (line->timeline, mino_timeline_piece_step (line->timeline, index)).game;
  static const char buttons[] = "lr Vzcxv";

  for (; *inputs; inputs++)
    mino_game_apply (
        &game, *inputs == 'L' || *inputs == 'R'
                   ? (MinoEvent){ .kind = MINO_EVENT_SHIFT, *inputs == 'R', MINO_WIDTH }
               : *inputs == 'd' || *inputs == 'D'
                   ? (MinoEvent){ .kind = MINO_EVENT_FALL, *inputs == 'd' ? 1 : MINO_HEIGHT }
                   : (MinoEvent){ .kind = MINO_EVENT_PRESS, strchr (buttons, *inputs) - buttons });
  return mino_pose_same_cells (game.last_lock.placement.pose,
                               line->moves[index].after->page.arrival.placement.pose);
}

/* Presses are only counted against a path that the player could have taken. */
static void
test_finesse_is_right_or_absent (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int counted = 0, absent = 0;

  for (int round = 0; round < TEST_ROUNDS (500); round++)
    {
      g_autofree char *script = random_script (rand);
      g_autoptr (MinoStudy) study = test_jstris_open (TEST_SPRINT, script);
      g_autofree char *saved = mino_study_to_text (study, NULL);
      g_autoptr (MinoStudy) read = mino_study_parse (saved, NULL);
      g_autoptr (MinoReviewLine) line = mino_review_line_new (read, 0, NULL);

      g_assert_cmpint (line->n_moves, ==, test_jstris_end (study).totals.pieces);
      for (guint i = 0; i < line->n_moves; i++)
        {
          MinoQuestion question = mino_review_question (line, i);
          MinoCommand path;

          absent += line->moves[i].presses < 0;
          if (line->moves[i].presses < 0 ||
              !mino_find_path (&question.position, question.played, &path))
            continue;
          counted++;
          if (!works_in_jstris (line, i, path.inputs))
            g_test_fail_printf ("move %u of %s is not %s", i, script, path.inputs);
        }
    }
  g_test_message ("%d counted, %d absent", counted, absent);
  g_assert_cmpint (counted, >, 10 * absent);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/jstris/motion", test_motion);
  g_test_add_func ("/jstris/top-of-the-board", test_top_of_the_board);
  g_test_add_func ("/jstris/garbage", test_garbage);
  g_test_add_func ("/jstris/keys", test_keys);
  g_test_add_func ("/jstris/idle-time", test_idle_time);
  g_test_add_func ("/jstris/real-queue-goes-on", test_real_queue_goes_on);
  g_test_add_func ("/jstris/finesse-is-right-or-absent", test_finesse_is_right_or_absent);
  return g_test_run ();
}
