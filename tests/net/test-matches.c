/* Honest players, over links that are slow or fail. */
#include "table.h"

#include "formats/study/study-file.h"

#define QUICK "engine:nodes=300,pps=6"

static gboolean
all_know_winner (const TestTable *table)
{
  for (guint i = 0; i < table->guests->len; i++)
    if (((TestGuest *)table->guests->pdata[i])->state.winner == MINO_NO_SIDE)
      return FALSE;
  return TRUE;
}

/* Returns the replay, as it is after being saved and opened. */
static MinoStudy *
finish_alike (TestTable *table)
{
  TEST_RUN_UNTIL (table, all_know_winner (table));

  const MinoMatch *match = &table->room->referee.match;
  g_autofree char *replay = test_replay_text (match);

  for (guint i = 0; i < table->guests->len; i++)
    {
      const TestGuest *guest = table->guests->pdata[i];
      g_autofree char *own = test_replay_text (&guest->member->match);

      g_assert_cmpstr (own, ==, replay);
      g_assert_cmpmem (guest->state.wins, sizeof match->wins, match->wins, sizeof match->wins);
    }
  return mino_study_parse (replay, NULL);
}

static void
drop_until_dead (TestTable *table, TestGuest *guest)
{
  TEST_RUN_UNTIL (table, guest->state.phase == MINO_DUEL_PLAYING);
  for (; guest->member->live.seat.game.state == MINO_PLAYING; test_table_step (table))
    test_guest_tap (guest, MINO_BUTTON_HARD_DROP);
}

static int
garbage_taken (const MinoRecording *recording)
{
  int lines = 0;

  for (guint i = 0; i < recording->events->len; i++)
    if (g_array_index (recording->events, MinoEvent, i).kind == MINO_EVENT_GARBAGE)
      lines += g_array_index (recording->events, MinoEvent, i).value;
  return lines;
}

/* The replay by itself has to show the results, and no garbage but what the other board sent. */
static void
assert_replay_holds (const MinoStudy *study)
{
  int garbage = 0;

  for (guint i = 0; i < study->games->len; i++)
    {
      const MinoStudyGame *game = mino_study_game (study, i);
      MinoGame own, other;

      mino_recording_play (game->recording, &own);
      mino_recording_play (mino_study_game (study, i ^ 1)->recording, &other);
      g_assert_cmpint (game->result, ==, mino_round_result (&own, &other));
      g_assert_cmpint (garbage_taken (game->recording), <=, other.position.sent);
      garbage += garbage_taken (game->recording);
    }
  g_assert_cmpint (garbage, >, 0);
}

static void
test_slow_links (gconstpointer rules)
{
  g_autoptr (TestTable) table = test_table_new (rules, 2);
  TestGuest *first = test_table_seat (table, QUICK, 150, 60);

  g_assert_cmpint (first->state.phase, ==, MINO_DUEL_WAITING);

  TestGuest *second = test_table_seat (table, "pro", 150, 60);

  TEST_RUN_UNTIL (table, first->state.frame > 200);
  g_assert_cmpint (ABS (first->state.frame - second->state.frame), <, 10);
  g_assert_cmpint (ABS (first->state.round_trip_ms - 600), <, 200);

  TestGuest *late = test_table_seat (table, NULL, 20, 0);

  test_table_wait (table, TEST_MS (400));
  g_assert_cmpint (late->state.phase, ==, MINO_DUEL_PLAYING);
  g_assert_cmpint (first->state.frame - late->state.frame, <, 30);
  g_assert_cmpint (second->state.spectators, ==, 1);

  g_autoptr (MinoStudy) study = finish_alike (table);

  g_assert_cmpint (first->stalls + second->stalls, ==, 0);
  g_assert_cmpint (first->state.forfeit, ==, MINO_DUEL_OK);
  g_assert_cmpint (first->state.wins[first->state.winner], ==, 2);
  g_assert_cmpstr (mino_study_game (study, 1)->name, ==, "pro");
  assert_replay_holds (study);
}

static void
test_keys_act_at_once (void)
{
  g_autoptr (TestTable) table = test_table_new ("guideline", 1);
  TestGuest *guest = test_table_seat (table, TEST_PERSON, 300, 0);
  TestGuest *other = test_table_seat (table, TEST_PERSON, 0, 0);
  const MinoGame *game = &guest->member->live.seat.game;

  TEST_RUN_UNTIL (table, guest->state.count == 2);
  g_assert_cmpstr (guest->state.names[1], ==, TEST_PERSON " 2");
  test_guest_tap (guest, MINO_BUTTON_HARD_DROP);
  mino_live_press (&guest->member->live, MINO_BUTTON_LEFT, TRUE, guest->now);
  TEST_RUN_UNTIL (table, guest->state.frame > 40);
  g_assert_cmpint (game->totals.pieces, ==, 0);
  g_assert_true (game->at_wall);
  test_guest_tap (guest, MINO_BUTTON_HARD_DROP);
  g_assert_cmpint (game->totals.pieces, ==, 1);
  for (int i = 0; i < 100; i++)
    test_guest_tap (guest, MINO_BUTTON_CW);
  TEST_RUN_UNTIL (table, other->state.seats[0]->game.frame > 50);
  g_assert_cmpint (other->state.seats[0]->game.totals.pieces, ==, 1);
  g_assert_cmpint (other->state.seats[0]->game.falling.pose.rotation, ==,
                   game->falling.pose.rotation);
}

/* The one on the slow link is heard of last, whoever fell first. */
static void
test_both_top_out (void)
{
  for (int gap = -6; gap <= 6; gap += 4)
    {
      g_autoptr (TestTable) table = test_table_new ("guideline", 1);
      TestGuest *guests[] = { test_table_seat (table, TEST_PERSON, 0, 0),
                              test_table_seat (table, TEST_PERSON, 300, 0) };

      for (int step = 0; step < 450; step++, test_table_step (table))
        for (int side = 0; side < 2; side++)
          if (guests[side]->state.frame >= 30 + side * gap)
            for (int i = 0; i < 2; i++)
              mino_live_press (&guests[side]->member->live, MINO_BUTTON_HARD_DROP, i == 0, 0);
      for (int side = 0; side < 2; side++)
        {
          g_assert_cmpint (guests[side]->member->live.seat.game.state, ==, MINO_TOPPED_OUT);
          g_assert_cmpint (guests[side]->state.round_winner, ==, gap > 0);
        }
    }
}

static void
test_draw_is_played_again (void)
{
  g_autoptr (TestTable) table = test_table_new ("guideline", 1);
  TestGuest *first = test_table_seat (table, TEST_PERSON, 0, 0);

  test_table_seat (table, TEST_PERSON, 100, 0);
  TEST_RUN_UNTIL (table, first->state.phase == MINO_DUEL_ROUND_OVER);
  g_assert_cmpint (first->state.round_winner, ==, MINO_NO_SIDE);
  drop_until_dead (table, first);

  g_autoptr (MinoStudy) study = finish_alike (table);

  g_assert_cmpint (study->games->len, ==, 4);
  g_assert_cmpint (mino_study_game (study, 0)->result, ==, MINO_RESULT_NONE);
  g_assert_cmpint (mino_study_game (study, 3)->result, ==, MINO_RESULT_WON);
}

static void
test_link_resumes (gconstpointer failure)
{
  g_autoptr (TestTable) table = test_table_new ("tetrio", 1);
  TestGuest *first = test_table_seat (table, "nightmare", 0, 0);
  TestGuest *second = test_table_seat (table, "pro", 150, 50);
  TestGuest *watcher = test_table_seat (table, NULL, 50, 0);

  for (int drops = 1; drops <= 3; drops++)
    {
      TEST_RUN_UNTIL (table, first->state.frame > 200 * drops);
      second->link = watcher->link = GPOINTER_TO_INT (failure);
      test_table_wait (table, TEST_MS (9000));
      g_assert_cmpint (first->state.phase, ==, MINO_DUEL_RECONNECTING);
      g_assert_cmpint (second->state.phase, ==, MINO_DUEL_RECONNECTING);
      g_assert_cmpint (first->state.away, ==, 1);
      g_assert_cmpint (first->state.seconds_left, <=, 4);
      g_assert_cmpint (first->state.frame, <=, 200 * drops + MINO_MOST_LEAD + 1);
      second->link = watcher->link = TEST_LINK_UP;
      TEST_RUN_UNTIL (table, first->state.phase != MINO_DUEL_RECONNECTING);
      g_assert_cmpint (first->state.phase, ==, MINO_DUEL_COUNTING);
    }

  g_autoptr (MinoStudy) study = finish_alike (table);

  g_assert_cmpint (first->state.forfeit, ==, MINO_DUEL_OK);
  assert_replay_holds (study);
}

static void
test_link_stays_down (gconstpointer failure)
{
  g_autoptr (TestTable) table = test_table_new ("guideline", 3);
  TestGuest *first = test_table_seat (table, "pro", 0, 0);
  TestGuest *second = test_table_seat (table, "pro", 50, 0);

  TEST_RUN_UNTIL (table, first->state.frame > 100);
  second->link = GPOINTER_TO_INT (failure);
  test_table_wait (table, TEST_MS (9900));
  g_assert_cmpint (first->state.winner, ==, MINO_NO_SIDE);
  test_table_wait (table, TEST_MS (3000));
  g_assert_cmpint (first->state.phase, ==, MINO_DUEL_MATCH_OVER);
  g_assert_cmpint (first->state.wins[0], ==, 3);
  g_assert_cmpint (first->state.forfeit, ==, MINO_DUEL_LOST);
  g_assert_false (first->state.seated[1]);
  g_assert_error (second->state.error, MINO_DUEL_ERROR, MINO_DUEL_LOST);
}

/* Drops at any moment, also between rounds and while a link is being resumed. */
static void
test_bad_weather (void)
{
  for (int seed = 0; seed < TEST_ROUNDS (15); seed++)
    {
      g_autoptr (TestTable) table = test_table_new (seed % 2 ? "tetrio" : "guideline", 2);
      TestGuest *guests[] = { test_table_seat (table, "nightmare", 10 * seed, 5 * seed),
                              test_table_seat (table, "rookie", 100, 80),
                              test_table_seat (table, NULL, 30, 30) };

      g_random_set_seed (seed);
      for (int trouble = 0; trouble < 8; trouble++)
        {
          TestGuest *victim = guests[g_random_int_range (0, 3)];

          test_table_wait (table, TEST_MS (g_random_int_range (3000, 9000)));
          victim->link = g_random_int_range (0, 3);
          victim->frozen = victim->link == TEST_LINK_UP;
          test_table_wait (table, TEST_MS (g_random_int_range (10, victim->frozen ? 1800 : 4000)));
          victim->link = TEST_LINK_UP;
          victim->frozen = FALSE;
        }

      g_autoptr (MinoStudy) study = finish_alike (table);

      g_assert_cmpint (guests[0]->state.forfeit, ==, MINO_DUEL_OK);
      assert_replay_holds (study);
    }
}

static void
test_endless_drops_forfeit (void)
{
  g_autoptr (TestTable) table = test_table_new ("guideline", 1);
  TestGuest *first = test_table_seat (table, TEST_PERSON, 0, 0);
  TestGuest *second = test_table_seat (table, TEST_PERSON, 0, 0);

  for (int i = 0; i < 12; i++)
    {
      second->link = TEST_LINK_CUT;
      test_table_wait (table, TEST_MS (5000));
      second->link = TEST_LINK_UP;
      test_table_wait (table, TEST_MS (500));
    }
  g_assert_cmpint (first->state.winner, ==, 0);
  g_assert_error (second->state.error, MINO_DUEL_ERROR, MINO_DUEL_LOST);
}

static void
test_wrong_clock (void)
{
  static const struct
  {
    int slowness;
    MinoDuelReason reason;
  } cases[] = { { 30, MINO_DUEL_TOO_SLOW }, { -20, MINO_DUEL_TOO_FAST } };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestTable) table = test_table_new ("guideline", 1);
      TestGuest *guests[] = { test_table_seat (table, TEST_PERSON, 20, 0),
                              test_table_seat (table, TEST_PERSON, 20, 0) };

      guests[i % 2]->slowness = cases[i / 2].slowness;
      mino_study_free (finish_alike (table));
      g_assert_cmpint (guests[0]->state.winner, ==, !(i % 2));
      g_assert_cmpint (guests[0]->state.forfeit, ==, cases[i / 2].reason);
    }
}

static void
test_rematch_and_leaving (void)
{
  g_autoptr (TestTable) table = test_table_new ("guideline", 1);
  TestGuest *first = test_table_seat (table, TEST_PERSON, 0, 0);
  TestGuest *second = test_table_seat (table, TEST_PERSON, 80, 20);

  test_table_seat (table, NULL, 0, 0);
  drop_until_dead (table, first);
  mino_study_free (finish_alike (table));
  mino_member_ask_rematch (second->member);
  test_table_wait (table, TEST_MS (5000));
  g_assert_cmpint (first->state.phase, ==, MINO_DUEL_MATCH_OVER);
  g_assert_true (first->state.rematch[1] && !first->state.rematch[0]);

  mino_member_ask_rematch (first->member);
  TEST_RUN_UNTIL (table, second->state.match == 1 && second->state.frame > 30);
  g_assert_cmpint (second->state.wins[1], ==, 0);
  mino_member_leave (second->member, second->now);

  g_autoptr (MinoStudy) study = finish_alike (table);

  g_assert_cmpint (first->state.forfeit, ==, MINO_DUEL_LEFT);
  g_assert_cmpint (study->games->len, ==, 2);
  g_assert_cmpint (mino_study_game (study, 1)->result, ==, MINO_RESULT_LOST);
  g_assert_no_error (second->state.error);

  /* A newcomer waits until the one who stayed is ready. */
  TestGuest *third = test_table_seat (table, "pro", 0, 0);

  test_table_wait (table, TEST_MS (25000));
  g_assert_cmpint (third->state.phase, ==, MINO_DUEL_WAITING);
  g_assert_null (third->state.seats[0]);
  mino_member_ask_rematch (first->member);
  TEST_RUN_UNTIL (table, first->state.phase == MINO_DUEL_PLAYING);
  g_assert_cmpstr (first->state.names[1], ==, "pro");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/matches/slow-links/guideline", "guideline", test_slow_links);
  g_test_add_data_func ("/matches/slow-links/tetrio", "tetrio", test_slow_links);
  g_test_add_func ("/matches/keys-act-at-once", test_keys_act_at_once);
  g_test_add_func ("/matches/both-top-out", test_both_top_out);
  g_test_add_func ("/matches/draw", test_draw_is_played_again);
  g_test_add_data_func ("/matches/resumes/cut", GINT_TO_POINTER (TEST_LINK_CUT), test_link_resumes);
  g_test_add_data_func ("/matches/resumes/silent", GINT_TO_POINTER (TEST_LINK_SILENT),
                        test_link_resumes);
  g_test_add_data_func ("/matches/stays-down/cut", GINT_TO_POINTER (TEST_LINK_CUT),
                        test_link_stays_down);
  g_test_add_data_func ("/matches/stays-down/silent", GINT_TO_POINTER (TEST_LINK_SILENT),
                        test_link_stays_down);
  g_test_add_func ("/matches/bad-weather", test_bad_weather);
  g_test_add_func ("/matches/endless-drops", test_endless_drops_forfeit);
  g_test_add_func ("/matches/wrong-clock", test_wrong_clock);
  g_test_add_func ("/matches/rematch-and-leaving", test_rematch_and_leaving);
  return g_test_run ();
}
