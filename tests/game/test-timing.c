/* Each timing rule, to the frame. */
#include "game/seat.h"
#include "support.h"

#include <math.h>

static MinoGameOptions
whole_frames (void)
{
  MinoGameOptions options = mino_game_options_default ();

  options.handling.das = 10;
  options.handling.arr = 2;
  options.gravity = 0;
  return options;
}

static MinoGame
start (MinoGameOptions options, const char *text)
{
  MinoPosition position = test_position (text);
  MinoGame game;

  mino_game_init (&game, &options, &position, 1);
  return game;
}

static void
press (MinoGame *game, MinoButton button)
{
  mino_game_apply (game, (MinoEvent){ .kind = MINO_EVENT_PRESS, .value = button });
}

static void
release (MinoGame *game, MinoButton button)
{
  mino_game_apply (game, (MinoEvent){ .kind = MINO_EVENT_RELEASE, .value = button });
}

static void
tap (MinoGame *game, MinoButton button)
{
  press (game, button);
  release (game, button);
}

/* Returns the piece's column. */
static int
pass (MinoGame *game, int frames)
{
  for (int i = 0; i < frames; i++)
    mino_game_end_frame (game);
  return game->falling.pose.x;
}

static void
test_das_and_arr (void)
{
  MinoGameOptions options = whole_frames ();
  MinoGame game = start (options, "queue: T");

  press (&game, MINO_BUTTON_RIGHT);
  g_assert_cmpint (pass (&game, 0), ==, 5);
  g_assert_cmpint (pass (&game, 9), ==, 5);
  g_assert_cmpint (pass (&game, 1), ==, 6);
  g_assert_cmpint (pass (&game, 1), ==, 6);
  g_assert_cmpint (pass (&game, 1), ==, 7);

  options.handling.arr = 0;
  game = start (options, "queue: T");
  press (&game, MINO_BUTTON_LEFT);
  g_assert_cmpint (pass (&game, 9), ==, 3);
  g_assert_cmpint (pass (&game, 1), ==, 1);
}

static void
test_subframes (void)
{
  MinoGame game = start (whole_frames (), "queue: T");

  mino_game_apply (&game, (MinoEvent){ 0, 0.2, MINO_EVENT_PRESS, MINO_BUTTON_LEFT });
  mino_game_apply (&game, (MinoEvent){ 0, 0.3, MINO_EVENT_RELEASE, MINO_BUTTON_LEFT });
  mino_game_apply (&game, (MinoEvent){ 0, 0.5, MINO_EVENT_PRESS, MINO_BUTTON_LEFT });
  g_assert_cmpint (pass (&game, 10), ==, 2);
  g_assert_cmpint (pass (&game, 1), ==, 1);
}

static void
test_both_directions (void)
{
  for (int keeps = 0; keeps <= 1; keeps++)
    {
      MinoGameOptions options = whole_frames ();

      options.handling.keeps_charge = keeps;
      options.handling.arr = 0;

      MinoGame game = start (options, "queue: T");

      press (&game, MINO_BUTTON_LEFT);
      pass (&game, 10);
      press (&game, MINO_BUTTON_RIGHT);
      g_assert_cmpint (pass (&game, 5), ==, 2);
      release (&game, MINO_BUTTON_RIGHT);
      g_assert_cmpint (pass (&game, 1), ==, keeps ? 1 : 2);
      g_assert_cmpint (pass (&game, 9), ==, 1);
    }
}

static void
test_das_cut (void)
{
  MinoGameOptions options = whole_frames ();

  options.handling.arr = 0;
  options.handling.das_cut = 3;

  MinoGame game = start (options, "queue: TT");

  press (&game, MINO_BUTTON_LEFT);
  pass (&game, 11);
  tap (&game, MINO_BUTTON_HARD_DROP);
  g_assert_cmpint (pass (&game, 2), ==, 4);
  g_assert_cmpint (pass (&game, 1), ==, 1);
}

static void
test_soft_drop (void)
{
  const int factors[][2] = { { 10, 17 }, { 20, 14 }, { MINO_INSTANT_SOFT_DROP, 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (factors); i++)
    {
      MinoGameOptions options = whole_frames ();

      options.handling.soft_drop_factor = factors[i][0];

      MinoGame game = start (options, "queue: T");

      press (&game, MINO_BUTTON_SOFT_DROP);
      pass (&game, 6);
      g_assert_cmpint (game.falling.pose.y, ==, factors[i][1]);
      g_assert_cmpint (game.totals.score, ==, 20 - factors[i][1]);
    }
}

static void
test_gravity_by_level (void)
{
  MinoGameOptions options = whole_frames ();

  options.start_level = 1;

  MinoGame game = start (options, "queue: T");

  /* A piece spawns just above the end of its row, and then takes a second for each. */
  pass (&game, 3);
  g_assert_cmpint (game.falling.pose.y, ==, 19);
  pass (&game, 59);
  g_assert_cmpint (game.falling.pose.y, ==, 19);
  pass (&game, 1);
  g_assert_cmpint (game.falling.pose.y, ==, 18);

  options.start_level = 20;
  g_assert_cmpint (start (options, "queue: T").falling.pose.y, ==, 0);
}

static MinoGame
grounded (int resets)
{
  MinoGameOptions options = whole_frames ();

  options.gravity = 20;
  options.lock_resets = resets;
  return start (options, "queue: TO");
}

static void
test_lock_delay (void)
{
  MinoGame game = grounded (15);

  pass (&game, 30);
  g_assert_cmpint (game.totals.pieces, ==, 0);
  pass (&game, 1);
  g_assert_cmpint (game.totals.pieces, ==, 1);

  /* The hard drop that came too late. */
  tap (&game, MINO_BUTTON_HARD_DROP);
  g_assert_cmpint (game.totals.pieces, ==, 1);
  pass (&game, 7);
  tap (&game, MINO_BUTTON_HARD_DROP);
  g_assert_cmpint (game.totals.pieces, ==, 2);
}

static void
test_lock_resets (void)
{
  MinoGame game = grounded (15);

  for (int move = 0; move < 15; move++)
    {
      pass (&game, 30);
      g_assert_cmpint (game.totals.pieces, ==, 0);
      tap (&game, move % 2);
    }
  pass (&game, 1);
  g_assert_cmpint (game.totals.pieces, ==, 1);

  game = grounded (0);
  pass (&game, 29);
  tap (&game, MINO_BUTTON_LEFT);
  pass (&game, 1);
  g_assert_cmpint (game.totals.pieces, ==, 0);
  pass (&game, 1);
  g_assert_cmpint (game.totals.pieces, ==, 1);
}

static void
test_delays_and_buffers (void)
{
  MinoGameOptions options = whole_frames ();

  options.entry_delay = 6;
  options.line_clear_delay = 30;

  MinoGame game = start (options, "queue: IOTL; GGG....GGG");

  tap (&game, MINO_BUTTON_HARD_DROP);
  tap (&game, MINO_BUTTON_HOLD);
  tap (&game, MINO_BUTTON_CW);
  press (&game, MINO_BUTTON_RIGHT);
  pass (&game, 35);
  g_assert_false (mino_game_has_piece (&game));
  pass (&game, 1);
  g_assert_true (mino_pose_equal (game.falling.pose, (MinoPose){ MINO_T, MINO_EAST, 4, 20 }));
  g_assert_cmpint (pass (&game, 1), ==, 5);

  game.options.handling.buffers = false;
  tap (&game, MINO_BUTTON_HARD_DROP);
  tap (&game, MINO_BUTTON_CW);
  pass (&game, 5);
  g_assert_false (mino_game_has_piece (&game));
  pass (&game, 1);
  g_assert_true (mino_pose_equal (game.falling.pose, (MinoPose){ MINO_L, MINO_NORTH, 4, 20 }));
}

static void
test_scoring_and_goal (void)
{
  MinoGameOptions options = whole_frames ();

  options.start_level = 2;
  options.goal_lines = 2;

  MinoGame game = start (options, "queue: T; b2b: 1; GGGG......; GGG...GGGG; GGGG.GGGGG");

  game.options.handling.soft_drop_factor = MINO_INSTANT_SOFT_DROP;
  tap (&game, MINO_BUTTON_CW);
  press (&game, MINO_BUTTON_SOFT_DROP);
  pass (&game, 1);
  tap (&game, MINO_BUTTON_CW);
  tap (&game, MINO_BUTTON_HARD_DROP);
  g_assert_cmpint (game.totals.score, ==, 19 + 1200 * 3 / 2 * 2);
  g_assert_cmpint (game.state, ==, MINO_GOAL_MET);
}

static void
test_garbage_travels_and_cancels (void)
{
  MinoGameOptions options = whole_frames ();
  MinoPosition attacker =
      test_position ("rules: tetrio; queue: I; pieces: 50; incoming: 2; GGG....GGG");
  MinoPosition defender = test_position ("rules: tetrio; queue: OO");
  MinoSeat seats[2];

  mino_seat_init (&seats[0], &options, &attacker, 5);
  mino_seat_init (&seats[1], &options, &defender, 5);
  seats[0].opponent = &seats[1];
  mino_seat_press (&seats[0], MINO_BUTTON_HARD_DROP, TRUE, 0);
  mino_seat_deliver (&seats[0]);
  test_assert_key (&seats[0].game.position, MINO_KEY_INCOMING, "0");
  test_assert_key (&seats[1].game.position, MINO_KEY_INCOMING, "3");

  pass (&seats[1].game, 19);
  tap (&seats[1].game, MINO_BUTTON_HARD_DROP);
  g_assert_cmpint (seats[1].game.last_lock.outcome.entering, ==, 0);
  pass (&seats[1].game, 1);
  tap (&seats[1].game, MINO_BUTTON_HARD_DROP);
  g_assert_cmpint (mino_board_garbage_rows (&seats[1].game.position.board), ==, 7);
  mino_seat_clear (&seats[0]);
  mino_seat_clear (&seats[1]);
}

/* What a quad sends after so many frames of a match. */
static int
quad_after (const char *rules, int frames)
{
  g_autofree char *text = g_strdup_printf (
      "rules: %s; active: I; T.........; TTTTTTTTT.; TTTTTTTTT.; TTTTTTTTT.; TTTTTTTTT.", rules);
  MinoGameOptions options = whole_frames ();

  mino_game_options_for_versus (&options, mino_ruleset_find (rules));
  options.gravity_increase = 0;

  MinoGame game = start (options, text);

  pass (&game, frames);
  tap (&game, MINO_BUTTON_CW);
  for (int i = 0; i < MINO_WIDTH; i++)
    tap (&game, MINO_BUTTON_RIGHT);
  tap (&game, MINO_BUTTON_HARD_DROP);
  return game.last_lock.outcome.attack;
}

/* At 0.008 a second, a quarter more takes 1,875 frames. */
static void
test_attack_grows (void)
{
  g_assert_cmpint (quad_after ("tetrio", 10800 + 1874), ==, 4);
  g_assert_cmpint (quad_after ("tetrio", 10800 + 1876), ==, 5);
  g_assert_cmpint (quad_after ("tetrio", 10800 + 7501), ==, 8);
  g_assert_cmpint (quad_after ("guideline", 10800 + 7501), ==, 4);
}

static void
test_turn_and_spawn_cuts (void)
{
  MinoGameOptions options = whole_frames ();

  options.handling.turn_cut = 6;
  options.handling.spawn_cut = 4;

  MinoGame game = start (options, "queue: TT");

  press (&game, MINO_BUTTON_RIGHT);
  g_assert_cmpint (pass (&game, 10), ==, 6);
  tap (&game, MINO_BUTTON_CCW);
  g_assert_cmpint (pass (&game, 6), ==, 6);
  g_assert_cmpint (pass (&game, 2), ==, 7);
  tap (&game, MINO_BUTTON_HARD_DROP);
  g_assert_cmpint (pass (&game, 4), ==, 4);
  g_assert_cmpint (pass (&game, 2), ==, 5);
}

static int
garbage_rows (const MinoGame *game)
{
  return __builtin_popcountll (mino_board_garbage_rows (&game->position.board));
}

static void
test_garbage_by_the_clock (void)
{
  MinoGameOptions options = whole_frames ();

  options.garbage.interval = 30;
  options.garbage.by_clock = true;

  MinoGame game = start (options, "queue: T");

  pass (&game, 29);
  g_assert_cmpint (garbage_rows (&game), ==, 0);
  pass (&game, 61);
  g_assert_cmpint (garbage_rows (&game), ==, 3);
  g_assert_cmpint (game.totals.pieces + game.position.n_incoming, ==, 0);
}

static void
test_time_runs_out (void)
{
  MinoGameOptions options = whole_frames ();

  options.goal_frames = 100;

  MinoGame game = start (options, "queue: T");

  pass (&game, 99);
  g_assert_cmpint (game.state, ==, MINO_PLAYING);
  pass (&game, 5);
  g_assert_cmpint (game.state, ==, MINO_GOAL_MET);
  g_assert_cmpint (game.frame, ==, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/timing/das-and-arr", test_das_and_arr);
  g_test_add_func ("/timing/subframes", test_subframes);
  g_test_add_func ("/timing/both-directions", test_both_directions);
  g_test_add_func ("/timing/das-cut", test_das_cut);
  g_test_add_func ("/timing/soft-drop", test_soft_drop);
  g_test_add_func ("/timing/gravity-by-level", test_gravity_by_level);
  g_test_add_func ("/timing/lock-delay", test_lock_delay);
  g_test_add_func ("/timing/lock-resets", test_lock_resets);
  g_test_add_func ("/timing/delays-and-buffers", test_delays_and_buffers);
  g_test_add_func ("/timing/scoring-and-goal", test_scoring_and_goal);
  g_test_add_func ("/timing/garbage-travels-and-cancels", test_garbage_travels_and_cancels);
  g_test_add_func ("/timing/attack-grows", test_attack_grows);
  g_test_add_func ("/timing/turn-and-spawn-cuts", test_turn_and_spawn_cuts);
  g_test_add_func ("/timing/garbage-by-the-clock", test_garbage_by_the_clock);
  g_test_add_func ("/timing/time-runs-out", test_time_runs_out);
  return g_test_run ();
}
