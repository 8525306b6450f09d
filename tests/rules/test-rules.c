#include "support.h"

static int
lock (MinoStatus *status, const char *rules, MinoClear clear)
{
  return mino_status_lock (status, mino_ruleset_find (rules), clear).attack;
}

static void
test_guideline_attack (void)
{
  const struct
  {
    MinoClear clear;
    int alone, in_chain;
  } cases[] = {
    { { 1 }, 0, 0 },
    { { 2 }, 1, 1 },
    { { 3 }, 2, 2 },
    { { 4 }, 4, 5 },
    { { 1, MINO_SPIN_MINI }, 0, 1 },
    { { 2, MINO_SPIN_MINI }, 1, 2 },
    { { 1, MINO_SPIN_FULL }, 2, 3 },
    { { 2, MINO_SPIN_FULL }, 4, 5 },
    { { 3, MINO_SPIN_FULL }, 6, 7 },
    { { 0, MINO_SPIN_FULL }, 0, 0 },
    { { 4, .perfect = true }, 10, 10 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpint (lock (&(MinoStatus){ 0 }, "guideline", cases[i].clear), ==, cases[i].alone);
      g_assert_cmpint (lock (&(MinoStatus){ .b2b = 1 }, "guideline", cases[i].clear), ==,
                       cases[i].in_chain);
    }
}

static void
test_combos (void)
{
  const int guideline[] = { 0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5 };
  const int tetrio[] = { 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3 };
  MinoStatus a = { .b2b = 2 }, b = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (guideline); i++)
    {
      g_assert_cmpint (lock (&a, "guideline", (MinoClear){ 1 }), ==, guideline[i]);
      g_assert_cmpint (lock (&b, "tetrio", (MinoClear){ 1 }), ==, tetrio[i]);
    }
  g_assert_cmpint (a.b2b, ==, 0);
  lock (&a, "guideline", (MinoClear){ 0 });
  g_assert_cmpint (a.combo, ==, 0);
}

static void
test_tetrio_attack (void)
{
  MinoStatus opener = { .pending = 10 };
  MinoStatus perfect = { .b2b = 1, .pieces = 20 };

  g_assert_cmpint (
      lock (&(MinoStatus){ .b2b = 1, .combo = 2 }, "tetrio", (MinoClear){ 2, MINO_SPIN_FULL }), ==,
      7);
  g_assert_cmpint (lock (&(MinoStatus){ 0 }, "tetrio", (MinoClear){ 4, .garbage = true }), ==, 5);
  g_assert_cmpint (lock (&(MinoStatus){ .b2b = 4 }, "tetrio", (MinoClear){ 1 }), ==, 0);
  g_assert_cmpint (lock (&(MinoStatus){ .b2b = 9 }, "tetrio", (MinoClear){ 2 }), ==, 8 + 1);
  g_assert_cmpint (lock (&perfect, "tetrio", (MinoClear){ 2, .perfect = true }), ==, 1 + 1 + 5);
  g_assert_cmpint (perfect.b2b, ==, 2);
  g_assert_cmpint (lock (&opener, "tetrio", (MinoClear){ 4 }), ==, 4);
  g_assert_cmpint (opener.pending, ==, 2);
}

static void
test_tetrio_league_game (void)
{
  g_autoptr (cJSON) locks = test_read_reference_lines ("tetrio/traces/v19-league-5.r2.p1.jsonl");
  MinoPosition position = test_position ("rules: tetrio");

  for (const cJSON *lock = locks ? locks->child : NULL; lock; lock = lock->next)
    {
      MinoPlacement placement = { 0 };
      MinoPoint cells[MINO_PIECE_CELLS];

      for (int i = 0; i < MINO_PIECE_CELLS; i++)
        {
          const cJSON *cell = cJSON_GetArrayItem (cJSON_GetObjectItem (lock, "cells"), i);

          cells[i] =
              (MinoPoint){ cell->child->valueint, MINO_HEIGHT - 1 - cell->child->next->valueint };
        }
      g_assert_true (mino_pose_from_cells (cells, &placement.pose));
      while (!g_str_equal (mino_spin_name (placement.spin), test_json_string (lock, "spin")))
        placement.spin++;

      MinoCommand command;

      position.active = placement.pose.piece;
      g_assert_true (mino_find_path (&position, placement, &command));

      MinoOutcome outcome = mino_position_play (&position, placement, NULL);

      g_assert_cmpint (outcome.clear.lines, ==, test_json_int (lock, "lines"));
      g_assert_cmpint (outcome.attack, ==, test_json_int (lock, "attack"));
      for (const cJSON *hole = cJSON_GetObjectItem (lock, "garbage")->child; hole;
           hole = hole->next)
        mino_board_push_garbage (&position.board, hole->valueint);
    }
}

static void
test_spins (void)
{
  const struct
  {
    const char *position, *command;
    MinoSpin spin;
  } cases[] = {
    { "active: T; GGGG......; GGG...GGGG; GGGG.GGGGG", "cDcV", MINO_SPIN_FULL },
    { "active: T; .GGGGGGGGG", "LDcV", MINO_SPIN_MINI },
    { "active: T; .GGGGGGGGG", "cLV", MINO_SPIN_NONE },
    { "active: T; GG........; G.........; G.GGGGGGGG; G..GGGGGGG; G.GGGGGGGG", "DLcV",
      MINO_SPIN_FULL },
    { "active: S; GGGG..GGGG; GGG..GGGGG", "clDcV", MINO_SPIN_NONE },
    { "active: S; rules: tetrio; GGGG..GGGG; GGG..GGGGG", "clDcV", MINO_SPIN_MINI },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MinoPosition position = test_position (cases[i].position);
      MinoPlacement placement = test_execute (&position, cases[i].command);

      g_assert_cmpint (placement.spin, ==, cases[i].spin);
      g_assert_cmpint (mino_position_outcome (&position, placement).clear.lines, >, 0);
    }
}

static void
test_i_kicks_differ (void)
{
  MinoPoint srs = mino_kicks (MINO_KICKS_SRS, MINO_I, MINO_NORTH, MINO_TURN_CW).offsets[1];
  MinoPoint plus = mino_kicks (MINO_KICKS_SRS_PLUS, MINO_I, MINO_NORTH, MINO_TURN_CW).offsets[1];

  g_assert_cmpint (srs.x, ==, -1);
  g_assert_cmpint (plus.x, ==, 2);
}

static void
test_clutch_spawn (void)
{
  MinoPosition position = test_position ("rules: tetrio; active: T");

  position.board.cells[21][4] = MINO_GREY;
  g_assert_true (mino_position_blocked (&position));
  position.combo = 1;
  g_assert_cmpint (mino_position_start (&position, false).y, ==, 22);
}

static void
test_garbage (void)
{
  MinoPosition position = test_position (
      "queue: IO; incoming: 3 2 2; G.........; GGGGGGGGG.; GGGGGGGGG.; GGGGGGGGG.; GGGGGGGGG.");
  MinoRandom holes = mino_random_new (123456789);

  g_assert_cmpint (
      mino_position_play (&position, test_execute (&position, "cRV"), &holes).cancelled, ==, 4);
  test_assert_key (&position, MINO_KEY_INCOMING, "1 2");
  g_assert_cmpint (mino_position_play (&position, test_execute (&position, "V"), &holes).entering,
                   ==, 3);
  g_assert_cmpint (mino_board_garbage_rows (&position.board), ==, 15);
  g_assert_cmpmem (position.board.cells[0], MINO_WIDTH, position.board.cells[1], MINO_WIDTH);

  position = test_position ("rules: tetrio; active: O; incoming: 11");
  g_assert_cmpint (mino_position_play (&position, test_execute (&position, "V"), &holes).entering,
                   ==, 8);
  test_assert_key (&position, MINO_KEY_INCOMING, "3");
}

static void
test_bag (void)
{
  MinoBag bag = mino_bag_new (1272374137);
  MinoPosition position = test_position ("queue: T; bag: SZ");
  MinoRandom random = mino_random_new (5);
  MinoPieceSet seen = 0;

  for (const char *letter = "TLOJSIZ"; *letter; letter++)
    g_assert_cmpint (mino_piece_letter (mino_bag_deal (&bag)), ==, *letter);
  g_assert_cmpint (mino_bag_left (&bag), ==, 0);

  mino_position_top_up (&position, 8, &random);
  g_assert_cmpint (position.queue[0] + position.queue[1], ==, MINO_S + MINO_Z);
  for (int i = 2; i < 8; i++)
    seen |= mino_piece_set (position.queue[i]);
  g_assert_cmpint (__builtin_popcount (seen), ==, 6);
  g_assert_cmpint (seen | position.bag, ==, MINO_ALL_PIECES);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/guideline-attack", test_guideline_attack);
  g_test_add_func ("/rules/combos", test_combos);
  g_test_add_func ("/rules/tetrio-attack", test_tetrio_attack);
  g_test_add_func ("/rules/tetrio-league-game", test_tetrio_league_game);
  g_test_add_func ("/rules/spins", test_spins);
  g_test_add_func ("/rules/i-kicks-differ", test_i_kicks_differ);
  g_test_add_func ("/rules/clutch-spawn", test_clutch_spawn);
  g_test_add_func ("/rules/garbage", test_garbage);
  g_test_add_func ("/rules/bag", test_bag);
  return g_test_run ();
}
