#include "formats/cpu-spec.h"
#include "formats/import.h"
#include "formats/study/study-file.h"
#include "game/timeline.h"
#include "lab/evolution.h"
#include "support.h"

static MinoContest
contest_of (const char *first, const char *second, int pieces)
{
  MinoContest contest = { 1 + (second != NULL), .start = test_position (""), .pieces = pieces };

  g_assert_true (mino_cpu_spec_parse (first, &contest.players[0], NULL));
  g_assert_true (!second || mino_cpu_spec_parse (second, &contest.players[1], NULL));
  return contest;
}

/* Without its recordings. */
static MinoResult
play (const MinoContest *contest, int index)
{
  MinoResult result = mino_contest_play (contest, mino_series_seed (1, index), index % 2);

  mino_result_clear (&result);
  return result;
}

static void
test_ladder (void)
{
  const char *const ladder[] = { "rookie", "pro", "nightmare", "engine:nodes=5000" };

  for (guint step = 1; step < G_N_ELEMENTS (ladder); step++)
    for (int equal = 0; equal <= 1; equal++)
      {
        MinoContest contest = contest_of (ladder[step], ladder[step - 1], 1500);
        int wins = 0;

        contest.equal_pace = equal;
        for (int game = 0; game < TEST_ROUNDS (20); game++)
          wins += play (&contest, game).winner == 0;
        g_test_message ("%s wins %d at %s pace", ladder[step], wins, equal ? "equal" : "its own");
        g_assert_cmpint (wins, >=, TEST_ROUNDS (15));
      }
}

static void
test_blunders_and_holds (void)
{
  const struct
  {
    const char *name;
    double least, most;
    gboolean holds;
  } tiers[] = {
    { "rookie", 0.28, 0.38, FALSE },
    { "pro", 0.05, 0.16, TRUE },
    { "nightmare", 0, 0, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (tiers); i++)
    {
      MinoContest contest = contest_of (tiers[i].name, NULL, 100);
      double plans = 0, blunders = 0, holds = 0;

      for (int game = 0; game < 15; game++)
        {
          MinoSideResult side = play (&contest, game).sides[0];

          plans += side.tally.plans;
          blunders += side.tally.blunders;
          holds += side.totals.holds;
        }
      g_assert_cmpfloat (blunders / plans, >=, tiers[i].least);
      g_assert_cmpfloat (blunders / plans, <=, tiers[i].most);
      g_assert_cmpint (holds > 0, ==, tiers[i].holds);
    }
}

static void
test_survival (void)
{
  MinoContest nightmare = contest_of ("nightmare", NULL, TEST_ROUNDS (20000));
  MinoContest take_b = contest_of ("takeb", NULL, TEST_ROUNDS (1000));

  g_assert_false (play (&nightmare, 0).sides[0].died);
  g_assert_false (play (&take_b, 0).sides[0].died);
}

static void
test_take_b_looks_ahead (void)
{
  MinoGameOptions options = mino_game_options_default ();
  MinoPosition start = test_position ("");
  MinoCpuSpec spec;
  MinoGame game;

  mino_game_init (&game, &options, &start, 5);
  for (int pieces = 1; pieces <= MINO_MOST_LOOK_AHEAD; pieces++)
    {
      g_autofree char *text = g_strdup_printf ("takeb:pieces=%d", pieces);
      int drops = 0;

      g_assert_true (mino_cpu_spec_parse (text, &spec, NULL));

      g_autoptr (MinoCpu) cpu = mino_cpu_new (&spec, 1);
      MinoPlan plan = mino_cpu_think (cpu, &game);

      for (int i = 0; i < plan.n_presses; i++)
        drops += plan.presses[i] == MINO_BUTTON_HARD_DROP;
      g_assert_cmpint (drops, ==, pieces);
    }
  g_assert_false (mino_cpu_spec_parse ("takeb:pieces=0", &spec, NULL));
  g_assert_false (mino_cpu_spec_parse ("takeb:pieces=6", &spec, NULL));
  g_assert_false (mino_cpu_spec_parse ("takeb:nodes=2", &spec, NULL));
}

static void
test_nightmare_digs (void)
{
  for (int index = 0; index < 10; index++)
    {
      MinoContest contest = contest_of ("nightmare", NULL, 250);
      MinoGame game;

      for (int y = 0; y < 10; y++)
        mino_board_push_garbage (&contest.start.board,
                                 (index + y * (3 + index % 2 * 4)) % MINO_WIDTH);

      MinoResult result = mino_contest_play (&contest, mino_series_seed (2, index), 0);

      mino_recording_play (result.sides[0].recording, &game);
      g_assert_cmpint (game.state, ==, MINO_PLAYING);
      g_assert_cmpint (mino_board_garbage_rows (&game.position.board), ==, 0);
      mino_result_clear (&result);
    }
}

/* Plays alone, and returns how often the CPU gave up a plan. */
static int
count_rethinks (const char *name, double gravity, gboolean garbage)
{
  MinoContest contest = contest_of (name, NULL, 0);
  MinoGameOptions options = mino_game_options_default ();
  g_autoptr (MinoCpu) cpu = mino_cpu_new (&contest.players[0], 7);
  MinoSeat seat;

  options.gravity = gravity;
  mino_seat_init (&seat, &options, &contest.start, 7);
  while (seat.game.state == MINO_PLAYING && seat.game.totals.pieces < 200)
    {
      if (mino_cpu_act (cpu, &seat))
        {
          MinoPlan plan = mino_cpu_think (cpu, &seat.game);

          mino_cpu_adopt (cpu, &plan);
        }
      if (garbage && seat.game.frame % 205 == 0)
        mino_game_apply (&seat.game, (MinoEvent){ .kind = MINO_EVENT_GARBAGE, .value = 1 });
      mino_seat_end_frame (&seat);
    }
  mino_seat_clear (&seat);
  return mino_cpu_tally (cpu).rethinks;
}

static void
test_rethinking (void)
{
  g_assert_cmpint (count_rethinks ("pro", 0.02, FALSE), ==, 0);
  g_assert_cmpint (count_rethinks ("pro", 3, FALSE), >, 0);
  g_assert_cmpint (count_rethinks ("engine:nodes=5000", 0.02, TRUE), >, 0);
}

/* Where no corner makes a spin, a plan for a T-spin cannot be carried out. */
static void
test_engine_plays_by_house_rules (void)
{
  for (MinoSpin most = MINO_SPIN_NONE; most <= MINO_SPIN_FULL; most++)
    {
      MinoContest contest = contest_of ("engine:nodes=3000", NULL, 80);
      int best = MINO_SPIN_NONE;

      contest.start.rules.corner_spin = most;

      MinoResult result = mino_contest_play (&contest, 3, 0);
      g_autoptr (MinoTimeline) timeline = mino_timeline_new (result.sides[0].recording);

      for (guint i = 0; i < timeline->locks->len; i++)
        best =
            MAX (best, (int)g_array_index (timeline->locks, MinoTimedLock, i).lock.placement.spin);
      g_assert_cmpint (result.sides[0].tally.rethinks, ==, 0);
      g_assert_true (most != MINO_SPIN_FULL || best == MINO_SPIN_FULL);
      mino_result_clear (&result);
    }
}

static void
test_recordings_replay_alike (void)
{
  for (int index = 0; index < 4; index++)
    {
      MinoContest contest = contest_of ("engine:nodes=3000", "takeb", 150);
      g_autoptr (MinoStudy) study = mino_study_new (NULL);

      contest.start = test_position (index % 2 ? "rules: tetrio" : "");
      contest.equal_pace = index >= 2;

      MinoResult result = mino_contest_play (&contest, index, 0);

      for (int i = 0; i < 2; i++)
        mino_study_add_game (study,
                             (MinoStudyGame){ 0, i, g_strdup ("<b>"), result.sides[i].recording });

      g_autofree char *text = mino_study_to_text (study, NULL);
      g_autoptr (MinoStudy) read = mino_import (text, NULL);

      for (int i = 0; i < 2; i++)
        {
          MinoGame game;

          mino_recording_play (mino_study_game (read, i)->recording, &game);
          mino_study_open_game (read, i);

          g_autoptr (GPtrArray) line = mino_study_node_line (read->root);

          g_assert_cmpmem (&game.totals, sizeof game.totals, &result.sides[i].totals,
                           sizeof game.totals);
          g_assert_cmpint (game.frame, ==, result.sides[i].frames);
          g_assert_cmpint (game.state == MINO_TOPPED_OUT, ==, result.sides[i].died);
          g_assert_cmpint (line->len, ==, game.totals.pieces + 1);
        }
    }
}

static void
test_stored_recording (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "data", "recording-v1.minoscope", NULL), &text, NULL,
      NULL));

  g_autoptr (MinoStudy) study = mino_import (text, NULL);
  g_autoptr (GPtrArray) line = mino_study_node_line (study->root);
  g_autoptr (GString) damaged = g_string_new (text);

  test_assert_key (&((MinoStudyNode *)line->pdata[line->len - 1])->page.position, MINO_KEY_BOARD,
                   "....SS..../...SS...../....JJ..../.T..J...OO/TTT.J...OO/.GGGGGGGGG/.GGGGGGGGG");
  g_string_replace (damaged, "\"events\": \"", "\"events\": \"99999999999L ", 1);
  g_assert_null (mino_import (damaged->str, NULL));
}

static void
test_evolution_resumes (void)
{
  g_autofree MinoEvolution *whole = g_new (MinoEvolution, 1);
  g_autofree MinoEvolution *resumed = g_new (MinoEvolution, 1);

  *whole = (MinoEvolution){ 3, 8, 1, 40 };
  mino_evolution_step (whole, NULL);

  g_autofree char *state = mino_evolution_to_text (whole);
  double first_median = whole->members[4].fitness;

  g_assert_true (mino_evolution_parse (state, resumed, NULL));
  for (int i = 0; i < 3; i++)
    {
      mino_evolution_step (whole, NULL);
      mino_evolution_step (resumed, NULL);
    }

  g_autofree char *a = mino_evolution_to_text (whole);
  g_autofree char *b = mino_evolution_to_text (resumed);

  g_assert_cmpstr (a, ==, b);
  g_assert_cmpfloat (whole->members[4].fitness, >, first_median);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/players/ladder", test_ladder);
  g_test_add_func ("/players/blunders-and-holds", test_blunders_and_holds);
  g_test_add_func ("/players/survival", test_survival);
  g_test_add_func ("/players/take-b-looks-ahead", test_take_b_looks_ahead);
  g_test_add_func ("/players/nightmare-digs", test_nightmare_digs);
  g_test_add_func ("/players/rethinking", test_rethinking);
  g_test_add_func ("/players/engine-plays-by-house-rules", test_engine_plays_by_house_rules);
  g_test_add_func ("/players/recordings-replay-alike", test_recordings_replay_alike);
  g_test_add_func ("/players/stored-recording", test_stored_recording);
  g_test_add_func ("/players/evolution-resumes", test_evolution_resumes);
  return g_test_run ();
}
