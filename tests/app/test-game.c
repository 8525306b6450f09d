/* Playing in the real window. */
#include "harness.h"

#include "app/input/gamepads.h"
#include "app/widgets/skins.h"
#include "review/judge.h"

#include <SDL.h>

static void
begin (MinoWindow *window, const char *mode)
{
  test_do (window, "win.page::play");
  test_do (window, "play.mode::%s", mode);
  test_settle (window);
  test_xdotool ("key Return");
  TEST_WAIT (test_round (window) && test_round (window)->phase == MINO_ROUND_RUNNING);
}

static void
test_keys_play_and_the_game_is_kept (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");

  begin (window, "marathon");
  test_xdotool ("key Left c z x x space");
  TEST_WAIT (test_game (window, 0)->totals.pieces == 1);
  g_assert_cmpint (test_game (window, 0)->last_lock.placement.pose.rotation, ==, MINO_EAST);
  g_assert_true (test_game (window, 0)->last_lock.placement.hold);

  /* Long enough for the system's key repeat, which must not drop a second piece. */
  test_xdotool ("keydown Right keydown space sleep 1.2 keyup space keyup Right");
  g_assert_cmpint (test_game (window, 0)->totals.pieces, ==, 2);
  g_assert_cmpint (test_game (window, 0)->falling.pose.x, >=, 7);

  while (test_round (window)->phase != MINO_ROUND_OVER)
    test_xdotool ("key space");
  TEST_WAIT (test_shows_text (window, "A new personal best"));

  MinoGame played = *test_game (window, 0);

  g_assert_cmpint (g_settings_get_int (test_settings (), "best-marathon"), ==, played.totals.score);
  test_xdotool ("key Escape");
  test_settle (window);
  gtk_widget_activate (GTK_WIDGET (
      gtk_list_box_get_row_at_index (GTK_LIST_BOX (test_find_named (window, "history")), 0)));
  test_settle (window);
  g_assert_cmpstr (test_page_name (window), ==, "review");
  test_do (window, "review.step(1000)");
  test_do (window, "review.analyse");
  g_assert_cmpmem (&test_shown (window)->board, sizeof (MinoBoard), &played.position.board,
                   sizeof (MinoBoard));
}

static void
test_losing_focus_pauses (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");

  begin (window, "sprint");
  test_xdotool ("keydown Left");
  TEST_WAIT (test_game (window, 0)->down != 0);
  test_do (window, "app.preferences");
  test_xdotool ("search --sync --onlyvisible --name Preferences windowfocus --sync keyup Left");
  TEST_WAIT (test_round (window)->paused);
  g_assert_cmpint (test_game (window, 0)->down, ==, 0);
  gtk_window_destroy (test_find_window (ADW_TYPE_PREFERENCES_WINDOW));
}

static void
test_set_against_a_cpu (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");

  g_settings_set_string (test_settings (), "opponent", "engine");
  begin (window, "versus");
  for (int round = 0; round < 2; round++)
    {
      TEST_WAIT (test_game (window, 1)->totals.pieces > 0);
      while (test_round (window)->phase != MINO_ROUND_OVER)
        test_xdotool ("key space");
      TEST_WAIT (test_shows_text (window, round == 0 ? "Engine Takes the Round" : "Engine Wins"));
      if (round == 0)
        test_xdotool ("key Return");
    }
  test_do (window, "play.analyse");
  test_settle (window);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (test_find_named (window, "games")), 1);
  g_assert_cmpstr (mino_study_game (mino_document_study (test_document (window)),
                                    mino_document_study (test_document (window))->game)
                       ->name,
                   ==, "Engine");
}

static void
test_two_players_and_a_gamepad (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");

  begin (window, "two-players");
  test_xdotool ("key i");
  TEST_WAIT (test_game (window, 1)->totals.pieces == 1);

  int device =
      SDL_JoystickAttachVirtual (SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, SDL_CONTROLLER_BUTTON_MAX, 0);
  SDL_Joystick *pad = SDL_JoystickOpen (device);

  TEST_WAIT (mino_gamepads_count () == 1);
  SDL_JoystickSetVirtualButton (pad, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_PRESSED);
  TEST_WAIT (test_game (window, 1)->totals.pieces == 2);
  g_assert_cmpint (test_game (window, 0)->totals.pieces, ==, 0);
  SDL_JoystickClose (pad);
  SDL_JoystickDetachVirtual (device);
  TEST_WAIT (test_round (window)->paused);
}

static void
test_practice (void)
{
  g_autoptr (TestWindow) window =
      test_window_new ("queue: TOLSZJ; hold: T; GGGG......; GGG...GGGG; GGGG.GGGGG");

  test_xdotool ("key ctrl+shift+p");
  TEST_WAIT (test_round (window));
  test_settle (window);
  g_assert_null (mino_coach_hint (test_round (window)->coach));

  MinoQuestion question = { .position = mino_game_turn_view (test_game (window, 0)) };
  MinoEngine *engine = mino_engine_new ();

  test_xdotool ("key space");
  TEST_WAIT (mino_coach_fault (test_round (window)->coach));
  question.played = test_game (window, 0)->last_lock.placement;
  g_assert_cmpint (mino_coach_fault (test_round (window)->coach)->loss, ==,
                   mino_judge (engine, &question, MINO_REVIEW_NODES, NULL).loss);
  mino_engine_free (engine);
  test_xdotool ("key BackSpace");
  TEST_WAIT (test_game (window, 0)->totals.pieces == 0 &&
             mino_coach_hint (test_round (window)->coach));
  g_assert_null (mino_coach_fault (test_round (window)->coach));
  test_assert_key (&test_game (window, 0)->position, MINO_KEY_BOARD,
                   "GGGG....../GGG...GGGG/GGGG.GGGGG");
}

static void
count_sound (MinoSound sound, int semitones, gpointer counts)
{
  ((int *)counts)[sound]++;
}

/* The same presses at the same times, seen on displays of different rates. */
static void
test_refresh_rate_does_not_matter (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");
  const int rates[] = { 30, 60, 144 };
  MinoGame results[G_N_ELEMENTS (rates)];
  int sounds[MINO_SOUNDS] = { 0 };

  g_settings_set_string (test_settings (), "mode", "sprint");

  MinoSetup setup = mino_setup_new (test_settings (), test_shown (window));

  for (guint i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      g_autoptr (MinoRound) round = mino_round_new (&setup, 42, 0, count_sound, sounds);
      g_autoptr (GRand) rand = g_rand_new_with_seed (9);
      gint64 shown = 0;

      for (gint64 now = 0; now < (gint64)8 * G_USEC_PER_SEC;
           now += g_rand_int_range (rand, 1000, 90000))
        {
          MinoButton button = g_rand_int_range (rand, 0, MINO_BUTTONS);

          for (; shown < now; shown += G_USEC_PER_SEC / rates[i])
            mino_round_advance (round, shown);
          mino_round_press (round, 0, button, g_rand_boolean (rand), now);
        }
      results[i] = round->sides[0].seat.game;
      g_assert_cmpint (results[i].totals.pieces, >, 1);
      g_assert_true (mino_position_equal (&results[i].position, &results[0].position));
      g_assert_cmpfloat (results[i].depth, ==, results[0].depth);
    }
  g_assert_cmpint (sounds[MINO_SOUND_COUNT], ==, 3 * 3);
  g_assert_cmpint (sounds[MINO_SOUND_LOCK], ==, 3 * results[0].totals.pieces);
}

static void
test_own_skin (void)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: TI");
  g_autofree char *path = g_build_filename (test_scratch_dir (), "skin.png", NULL);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 80, 10);

  g_settings_set_string (test_settings (), "skin-image", uri);
  g_settings_set_string (test_settings (), "skin", "image");
  TEST_WAIT (test_shows_text (window, "Could not load the skin"));
  cairo_surface_write_to_png (image, path);
  cairo_surface_destroy (image);
  g_settings_set_string (test_settings (), "skin", "neon");
  g_settings_set_string (test_settings (), "skin", "image");
  TEST_WAIT (mino_skins_current (mino_skins_get_default ())->style == MINO_SKIN_IMAGE);
  test_settle (window);
}

static void
test_outside_bot (void)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: T");
  g_autofree char *program = g_shell_quote (g_getenv ("MINOSCOPE_CLI"));
  g_autofree char *command = g_strconcat (program, " tbp nightmare", NULL);

  g_settings_set_string (test_settings (), "mode", "versus");
  g_settings_set_string (test_settings (), "opponent", "tbp");
  g_settings_set_double (test_settings (), "engine-speed", 5);
  g_settings_set_string (test_settings (), "bot-command", command);
  test_do (window, "win.page::play");
  test_do (window, "play.start");
  TEST_WAIT (test_game (window, 1)->totals.pieces >= 3);

  g_settings_set_string (test_settings (), "bot-command", "true");
  test_do (window, "play.restart");
  TEST_WAIT (test_shows_text (window, "The bot loses: it ended"));
  test_xdotool ("key v");
  TEST_WAIT (mino_reviewer_line (test_reviewer (window)));
}

static void
test_trainer_and_restarts (void)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: T");

  g_settings_set_string (test_settings (), "mode", "drill");
  g_settings_set_string (test_settings (), "drill", "opener");
  test_do (window, "win.page::play");
  test_do (window, "play.start");
  TEST_WAIT (test_round (window));

  MinoPosition dealt = test_game (window, 0)->position;

  test_xdotool ("key space space space");
  TEST_WAIT (mino_coach_drill_state (test_round (window)->coach) == MINO_DRILL_SPOILT &&
             test_game (window, 0)->totals.pieces == 3);
  test_xdotool ("key t");
  TEST_WAIT (test_game (window, 0)->totals.pieces == 0);
  g_assert_true (mino_position_equal (&test_game (window, 0)->position, &dealt));
  test_xdotool ("key r");
  TEST_WAIT (!mino_position_equal (&test_game (window, 0)->position, &dealt));
}

static void
test_free_play_records_paint (void)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: T");

  g_settings_set_string (test_settings (), "mode", "free");
  test_do (window, "win.page::play");
  test_do (window, "play.start");
  mino_round_paint (test_round (window), (MinoPoint){ 4, 3 }, MINO_GREY);
  test_xdotool ("key space Escape");
  TEST_WAIT (test_round (window)->paused);
  test_do (window, "play.analyse");
  g_assert_cmpint (test_shown (window)->board.cells[3][4], ==, MINO_GREY);
}

int
main (int argc, char **argv)
{
  test_app_init (&argc, &argv);
  g_test_add_func ("/game/keys-play-and-the-game-is-kept", test_keys_play_and_the_game_is_kept);
  g_test_add_func ("/game/losing-focus-pauses", test_losing_focus_pauses);
  g_test_add_func ("/game/set-against-a-cpu", test_set_against_a_cpu);
  g_test_add_func ("/game/two-players-and-a-gamepad", test_two_players_and_a_gamepad);
  g_test_add_func ("/game/practice", test_practice);
  g_test_add_func ("/game/refresh-rate-does-not-matter", test_refresh_rate_does_not_matter);
  g_test_add_func ("/game/own-skin", test_own_skin);
  g_test_add_func ("/game/outside-bot", test_outside_bot);
  g_test_add_func ("/game/trainer-and-restarts", test_trainer_and_restarts);
  g_test_add_func ("/game/free-play-records-paint", test_free_play_records_paint);
  return g_test_run ();
}
