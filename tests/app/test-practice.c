/* The modes, their results and their bests. A CPU's hands play, on a clock that waits for nobody.
 */
#include "harness.h"

#include "app/play/bests.h"
#include "app/play/round-picture.h"
#include "review/goal.h"
#include "review/scorecard.h"
#include "words/answers.h"

/* By its card in the lobby. */
static void
begin (MinoWindow *window, const char *offer)
{
  test_do (window, "win.page::play");
  test_do (window, "play.leave");
  g_signal_emit_by_name (test_find_named (test_play_page (window), offer), "clicked");
  test_do (window, "play.start");
  TEST_WAIT (test_round (window));
}

static void
pass_frame (MinoRound *round)
{
  mino_round_advance (round, round->origin +
                                 (round->frame + 1LL) * G_USEC_PER_SEC / MINO_FRAMES_A_SECOND + 1);
}

static void
pass_countdown (MinoRound *round)
{
  while (round->phase == MINO_ROUND_COUNTING)
    pass_frame (round);
}

static void
play_out (MinoWindow *window, double pieces_a_second)
{
  MinoRound *round = test_round (window);
  MinoSeat *seat = &round->sides[0].seat;
  MinoCpuSpec spec = mino_cpu_spec_default (MINO_ENGINE);

  spec.nodes = 300;
  spec.pieces_a_second = pieces_a_second;
  spec.params = mino_goal_params (seat->game.options.goal, &seat->game.position.rules);

  g_autoptr (MinoCpu) cpu = mino_cpu_new (&spec, 1);

  for (pass_countdown (round); round->phase != MINO_ROUND_OVER; pass_frame (round))
    if (mino_cpu_act (cpu, seat))
      {
        MinoPlan plan = mino_cpu_think (cpu, &seat->game);

        mino_cpu_adopt (cpu, &plan);
      }
  TEST_WAIT (gtk_widget_get_width (test_find_named (window, "result")) > 0 &&
             mino_jobs_are_idle ());
}

static void
tap (MinoWindow *window, MinoButton button)
{
  mino_round_press (test_round (window), 0, button, TRUE, 0);
  mino_round_press (test_round (window), 0, button, FALSE, 0);
}

static void
assert_recording_plays_out (MinoWindow *window)
{
  MinoGame replayed;

  mino_recording_play (test_round (window)->sides[0].seat.recording, &replayed);
  g_assert_true (mino_position_equal (&replayed.position, &test_game (window, 0)->position));
}

static void
assert_card_is_clear_of_the_boards (MinoWindow *window)
{
  graphene_rect_t card, field;

  test_settle (window);
  g_assert_true (
      gtk_widget_compute_bounds (test_find_named (window, "result"), GTK_WIDGET (window), &card));
  g_assert_true (
      gtk_widget_compute_bounds (test_find_named (window, "field"), GTK_WIDGET (window), &field));
  g_assert_cmpfloat (card.size.height, >, 100);
  g_assert_cmpfloat (field.size.height, >, 100);
  g_assert_false (graphene_rect_intersection (&card, &field, NULL));
}

static void
test_sprint_against_its_best (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");

  g_settings_set_string (test_settings (), "sprint-lines", "20");
  begin (window, "sprint");
  play_out (window, 2);

  MinoPerformance slow = mino_round_performance (test_round (window));

  g_assert_cmpint (test_game (window, 0)->totals.lines, >=, 20);
  g_assert_cmpint (slow.n_splits, ==, 4);
  g_assert_cmpfloat (slow.splits[3], ==, mino_game_seconds (test_game (window, 0)));
  g_assert_true (test_shows_text (window, "A new personal best"));
  assert_card_is_clear_of_the_boards (window);

  test_do (window, "play.continue");
  play_out (window, 4);

  MinoPerformance fast = mino_round_performance (test_round (window));
  g_autofree char *gain = g_strdup_printf ("−%.2f", slow.splits[1] - fast.splits[1]);
  g_autofree char *time = mino_describe_time (fast.value, 3);
  g_autofree char *best = g_strdup_printf ("Best %s · 20 lines", time);

  g_assert_true (test_shows_text (test_find_named (window, "splits"), gain));
  test_do (window, "play.continue");
  play_out (window, 3);
  g_assert_false (test_shows_text (window, "A new personal best"));
  g_assert_cmpfloat (mino_best_load (test_settings (), &test_round (window)->challenge).value, ==,
                     fast.value);
  g_assert_cmpfloat (g_settings_get_double (test_settings (), "best-sprint"), ==, 0);

  /* The count in play is the result's. */
  g_autoptr (MinoScorecard) card =
      mino_scorecard_new (test_round (window)->sides[0].seat.recording, NULL);

  g_assert_cmpint (test_round (window)->tally.faults, ==, card->fault_times->len);
  g_assert_cmpint (test_round (window)->tally.keys, ==, card->keys);
  test_do (window, "play.leave");
  TEST_WAIT (test_shows_text (window, best));
}

static void
test_older_best_stands (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");

  g_settings_set_double (test_settings (), "best-sprint", 15.5);
  begin (window, "sprint");
  play_out (window, 4);
  g_assert_true (test_shows_text (window, "Personal best 0:15.500 (+"));
  test_do (window, "play.review");
  TEST_WAIT (mino_reviewer_line (test_reviewer (window)));
  g_assert_cmpint (mino_reviewer_line (test_reviewer (window))->goal, ==, MINO_GOAL_LINES);
}

static void
test_finesse_is_shown (void)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: OOOOOOOOOOOOOOOO");

  g_settings_set_string (test_settings (), "hints", "never");
  begin (window, "practice");
  for (int i = 0; i < 4; i++)
    tap (window, MINO_BUTTON_LEFT);
  while (test_game (window, 0)->state == MINO_PLAYING)
    tap (window, MINO_BUTTON_HARD_DROP);
  TEST_WAIT (test_shows_text (window, "Pressed ← ← ← ← ⇓"));
  g_assert_true (test_shows_text (window, "Needed ⇤ ⇓"));
  gtk_window_set_default_size (GTK_WINDOW (window), 360, 640);
  TEST_WAIT (gtk_widget_get_width (GTK_WIDGET (window)) <= 360);
  assert_card_is_clear_of_the_boards (window);
}

static int
garbage_rows (const MinoGame *game)
{
  return __builtin_popcountll (mino_board_garbage_rows (&game->position.board));
}

static void
test_goals (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");

  begin (window, "blitz");
  play_out (window, 0.5);
  g_assert_cmpfloat (mino_game_seconds (test_game (window, 0)), ==, 120);
  g_assert_cmpfloat (test_round (window)->run.splits[3], ==, test_game (window, 0)->totals.score);

  begin (window, "cheese");
  g_assert_cmpint (garbage_rows (test_game (window, 0)), ==, 10);
  play_out (window, 3);
  g_assert_cmpint (test_game (window, 0)->totals.garbage_cleared, >=, 18);
  g_assert_cmpint (garbage_rows (test_game (window, 0)), >, 0);

  g_settings_set_int (test_settings (), "dig-rows", 25);
  begin (window, "dig");
  play_out (window, 3);
  g_assert_cmpint (test_game (window, 0)->totals.garbage_cleared, ==, 25);
  g_assert_cmpint (garbage_rows (test_game (window, 0)), ==, 0);
  g_assert_true (test_shows_text (window, "Pieces a row"));
  assert_recording_plays_out (window);

  g_settings_set_double (test_settings (), "garbage-seconds", 0.5);
  begin (window, "survival");
  while (test_game (window, 0)->frame < 90)
    pass_frame (test_round (window));
  g_assert_cmpint (garbage_rows (test_game (window, 0)), ==, 3);
}

static void
count_sound (MinoSound sound, int semitones, gpointer counts)
{
  ((int *)counts)[sound]++;
}

static void
test_resuming_and_danger (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");
  MinoSetup setup =
      mino_setup_for_mode (test_settings (), MINO_MODE_SPRINT, 0, test_shown (window));
  int sounds[MINO_SOUNDS] = { 0 };
  g_autoptr (MinoRound) round = mino_round_new (&setup, 1, 0, count_sound, sounds);
  const MinoGame *game = &round->sides[0].seat.game;

  while (game->frame < 50)
    pass_frame (round);
  mino_round_set_paused (round, TRUE, 0);
  mino_round_set_paused (round, FALSE, 60LL * G_USEC_PER_SEC);
  g_assert_cmpint (mino_round_count (round), ==, 3);
  mino_round_press (round, 0, MINO_BUTTON_HARD_DROP, TRUE, 0);
  mino_round_press (round, 0, MINO_BUTTON_LEFT, TRUE, 0);
  pass_countdown (round);
  g_assert_cmpint (game->frame, ==, 50);
  g_assert_cmpint (game->down, ==, 1 << MINO_BUTTON_LEFT);
  g_assert_cmpint (sounds[MINO_SOUND_COUNT], ==, 6);
  mino_round_press (round, 0, MINO_BUTTON_LEFT, FALSE, 0);
  while (game->state == MINO_PLAYING)
    {
      g_assert_cmpint (sounds[MINO_SOUND_DANGER], ==,
                       mino_board_height (&game->position.board) >= 17);
      mino_round_press (round, 0, MINO_BUTTON_HARD_DROP, TRUE, 0);
      mino_round_press (round, 0, MINO_BUTTON_HARD_DROP, FALSE, 0);
    }
}

/* Any mix of moves, paint, chosen pieces, undo and redo. */
static void
test_takebacks_keep_the_recording_true (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);
  static const char *const queues[] = { "T", "sz", "I, I, O, O, L, J, T, T, S" };

  g_settings_set_string (test_settings (), "hints", "never");
  begin (window, "free");
  for (int step = 0; step < 500; step++)
    {
      int choice = g_rand_int_range (rand, 0, 20);
      MinoPosition before = test_game (window, 0)->position;

      if (choice < 10)
        tap (window, choice < MINO_BUTTONS ? choice : MINO_BUTTON_HARD_DROP);
      else if (choice < 14)
        test_do (window, "play.undo");
      else if (choice < 16)
        test_do (window, "play.redo");
      else if (choice == 16)
        mino_round_paint (test_round (window), (MinoPoint){ step % MINO_WIDTH, step % 3 },
                          MINO_GREY);
      else if (choice == 17)
        test_do (window, "play.set-pieces(('%s', '%s'))", step % 2 ? "" : "L", queues[step % 3]);
      else if (mino_takebacks_can_undo (test_round (window)->takebacks))
        {
          test_do (window, "play.undo");
          test_do (window, "play.redo");
          g_assert_true (mino_position_equal (&test_game (window, 0)->position, &before));
        }
      pass_frame (test_round (window));
      assert_recording_plays_out (window);
    }
}

static void
test_typing_the_queue (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");

  begin (window, "free");
  test_settle (window);
  test_xdotool ("key c F3 BackSpace Return");
  TEST_WAIT (test_shows_text (window, "Type at least one piece"));
  test_xdotool ("key t r t o Return");
  TEST_WAIT (test_game (window, 0)->stacked && !test_round (window)->paused);
  test_xdotool ("key space space");
  TEST_WAIT (test_game (window, 0)->totals.pieces == 2);
  test_assert_key (&test_game (window, 0)->position, MINO_KEY_BOARD,
                   "....T...../...TTT..../....T...../...TTT....");
  test_xdotool ("key ctrl+z ctrl+z ctrl+y");
  TEST_WAIT (test_game (window, 0)->totals.pieces == 1 && test_round (window)->undos == 2);
  test_do (window, "play.analyse");
  test_do (window, "analyse.go::first");
  g_assert_cmpint (test_shown (window)->active, ==, MINO_T);
  g_assert_cmpint (test_shown (window)->queue[1], ==, MINO_O);
}

static void
test_coach_starts_afresh (void)
{
  g_autoptr (TestWindow) window =
      test_window_new ("queue: TOLSZJ; hold: T; GGGG......; GGG...GGGG; GGGG.GGGGG");

  begin (window, "practice");
  tap (window, MINO_BUTTON_HARD_DROP);
  TEST_WAIT (mino_coach_fault (test_round (window)->coach));
  test_do (window, "play.restart");

  g_autofree char *title = mino_board_title (test_round (window), (int[2]){ 0 }, 0);

  g_assert_cmpstr (title, ==, "Practice");

  /* A drill takes a moment to deal, and says nothing of the last one meanwhile. */
  begin (window, "perfect-clear");
  while (test_game (window, 0)->totals.pieces < 4)
    tap (window, MINO_BUTTON_HARD_DROP);
  TEST_WAIT (mino_coach_drill_state (test_round (window)->coach) == MINO_DRILL_SPOILT);
  test_do (window, "play.restart");

  g_autofree char *dealing = mino_board_title (test_round (window), (int[2]){ 0 }, 0);

  g_assert_cmpstr (dealing, ==, "Perfect-Clear Trainer");
}

static void
test_pause_names_the_bound_key (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");

  g_settings_set_value (test_settings (), "bindings", g_variant_new_parsed ("{'F4': 'restart'}"));
  begin (window, "sprint");
  test_do (window, "play.pause");
  TEST_WAIT (test_shows_text (window, "F4 deals a new one"));
}

static void
test_bot_needs_a_command (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");
  const char *const cases[][2] = { { "  ", "Type the command" },
                                   { "'bot", "unfinished quotation" },
                                   { "<b>no-such-bot --x",
                                     "There is no program “<b>no-such-bot”" } };

  test_do (window, "win.page::play");
  test_do (window, "play.mode::versus");
  g_settings_set_string (test_settings (), "opponent", "tbp");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_settings_set_string (test_settings (), "bot-command", cases[i][0]);
      test_do (window, "play.start");
      TEST_WAIT (test_shows_text (test_play_page (window), cases[i][1]));
      g_assert_null (test_round (window));
    }
}

static void
test_watching (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");

  g_settings_set_string (test_settings (), "left-cpu", "engine");
  g_settings_set_string (test_settings (), "opponent", "engine");
  g_settings_set_int (test_settings (), "engine-strength", 2);
  test_do (window, "play.mode::watch");
  TEST_WAIT (g_settings_get_int (test_settings (), "left-engine-strength") == 2);
  g_settings_set_int (test_settings (), "engine-strength", 1);
  g_settings_set_double (test_settings (), "left-engine-speed", 4);
  begin (window, "watch");

  const MinoSetup *setup = &test_round (window)->setup;

  g_assert_cmpint (setup->seats[0].cpu.nodes, >, setup->seats[1].cpu.nodes);
  g_assert_cmpfloat (setup->seats[0].cpu.pieces_a_second, >, setup->seats[1].cpu.pieces_a_second);
  pass_countdown (test_round (window));
  mino_seat_end (&test_round (window)->sides[1].seat, MINO_TOPPED_OUT);
  pass_frame (test_round (window));
  TEST_WAIT (test_shows_text (window, "1 – 0"));
  TEST_WAIT (test_round (window)->phase != MINO_ROUND_OVER);
}

int
main (int argc, char **argv)
{
  test_app_init (&argc, &argv);
  g_test_add_func ("/practice/sprint-against-its-best", test_sprint_against_its_best);
  g_test_add_func ("/practice/older-best-stands", test_older_best_stands);
  g_test_add_func ("/practice/finesse-is-shown", test_finesse_is_shown);
  g_test_add_func ("/practice/goals", test_goals);
  g_test_add_func ("/practice/resuming-and-danger", test_resuming_and_danger);
  g_test_add_func ("/practice/takebacks-keep-the-recording-true",
                   test_takebacks_keep_the_recording_true);
  g_test_add_func ("/practice/typing-the-queue", test_typing_the_queue);
  g_test_add_func ("/practice/coach-starts-afresh", test_coach_starts_afresh);
  g_test_add_func ("/practice/pause-names-the-bound-key", test_pause_names_the_bound_key);
  g_test_add_func ("/practice/bot-needs-a-command", test_bot_needs_a_command);
  g_test_add_func ("/practice/watching", test_watching);
  return g_test_run ();
}
