/* Duels in the window, against guests and hosts of the test's own, on loopback. */
#include "harness.h"

#include "formats/import.h"
#include "library/database.h"

#include <glib/gstdio.h>

#define FRIEND "<b>Ada & co"

static gboolean
is_running (MinoWindow *window)
{
  return test_round (window) && test_round (window)->phase == MINO_ROUND_RUNNING;
}

static MinoDuelSetup
friend_setup (void)
{
  return (MinoDuelSetup){ .name = FRIEND,
                          .handling = mino_game_options_default ().handling,
                          .terms = { mino_ruleset_find ("tetrio"), .first_to = 1 } };
}

static void
top_out (MinoDuel *duel)
{
  const MinoDuelState *state = mino_duel_state (duel);

  TEST_WAIT (state->phase == MINO_DUEL_PLAYING);
  for (gint64 deadline = 0; state->phase == MINO_DUEL_PLAYING; test_spin (&deadline, "a top out"))
    if (state->frame > 3 * state->seats[state->side]->game.totals.pieces)
      {
        mino_duel_press (duel, MINO_BUTTON_HARD_DROP, TRUE, g_get_monotonic_time ());
        mino_duel_press (duel, MINO_BUTTON_HARD_DROP, FALSE, g_get_monotonic_time ());
      }
}

static MinoWindow *
open_form (const char *role)
{
  MinoWindow *window = test_window_new ("");

  g_settings_set_string (test_settings (), "player-name", "Me");
  test_do (window, "win.page::play");
  test_do (window, "play.mode::online");
  gtk_stack_set_visible_child_name (GTK_STACK (test_find_named (window, "roles")), role);
  test_settle (window);
  return window;
}

static const char *
first_title (MinoWindow *window, const char *list)
{
  return adw_preferences_row_get_title (ADW_PREFERENCES_ROW (
      gtk_list_box_get_row_at_index (GTK_LIST_BOX (test_find_named (window, list)), 0)));
}

/* With what the room's page shows. */
static MinoDuel *
join_window (MinoWindow *window, gboolean watches)
{
  MinoDuelSetup setup = friend_setup ();

  setup.address = first_title (window, "room-addresses");
  setup.code = first_title (window, "room-code");
  setup.watches = watches;
  g_assert_true (g_str_has_prefix (setup.address, "127.0.0.1:"));
  return mino_duel_join (&setup);
}

/* Empties it, and expects one match there. */
static MinoStudy *
take_from_history (void)
{
  g_autofree char *folder = mino_library_play_folder (), *text = NULL;

  TEST_WAIT (mino_jobs_are_idle ());

  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *path = g_build_filename (folder, g_dir_read_name (dir), NULL);

  g_assert_null (g_dir_read_name (dir));
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_remove (path);
  return mino_import (text, NULL);
}

static void
assert_kept_as (MinoDuel *friend, int own_side)
{
  g_autoptr (MinoStudy) ours = take_from_history (), theirs = mino_duel_study (friend);

  g_assert_cmpint (ours->games->len, ==, theirs->games->len);
  for (guint i = 0; i < ours->games->len; i++)
    {
      const MinoStudyGame *game = mino_study_game (ours, i);
      MinoGame end, their_end;

      mino_recording_play (game->recording, &end);
      mino_recording_play (mino_study_game (theirs, i)->recording, &their_end);
      g_assert_true (mino_position_equal (&end.position, &their_end.position));
      g_assert_cmpstr (game->account, ==, game->player == own_side ? MINO_LOCAL_ACCOUNT : "");
    }
}

static void
test_hosting (void)
{
  g_autoptr (TestWindow) window = open_form ("host");

  g_settings_set_int (test_settings (), "first-to", 1);
  test_do (window, "play.start");
  g_assert_false (test_shows_text (window, "Waiting for an Opponent"));
  test_xdotool ("key Return");
  TEST_WAIT (test_shows_text (window, "Waiting for an Opponent"));
  test_do (window, "win.page::analyse");

  g_autoptr (MinoDuel) friend = join_window (window, FALSE);
  const MinoDuelState *seen = mino_duel_state (friend);

  TEST_WAIT (is_running (window));
  g_assert_cmpstr (test_page_name (window), ==, "play");
  test_xdotool ("key Left space r Escape");
  TEST_WAIT (seen->seats[0]->game.totals.pieces == 1 &&
             test_shows_text (window, "The Game Goes On"));
  g_assert_true (is_running (window) &&
                 test_shows_text (window, first_title (window, "room-code")));
  top_out (friend);
  TEST_WAIT (test_shows_text (window, "You Win") && seen->winner == 0);
  assert_kept_as (friend, 0);

  mino_duel_ask_rematch (friend);
  TEST_WAIT (test_shows_text (window, FRIEND " wants a rematch"));
  test_xdotool ("key Return");
  TEST_WAIT (test_round (window)->match == 1);
  mino_duel_leave (friend);
  TEST_WAIT (test_shows_text (window, FRIEND " forfeits"));
  test_do (window, "play.continue");
  TEST_WAIT (test_shows_text (window, "Waiting for an Opponent"));
  mino_study_free (take_from_history ());

  /* Once it is closed, nothing listens. */
  test_do (window, "play.leave");

  g_autoptr (MinoDuel) late = join_window (window, FALSE);

  TEST_WAIT (mino_duel_state (late)->phase == MINO_DUEL_ENDED);
  g_assert_error (mino_duel_state (late)->error, MINO_DUEL_ERROR, MINO_DUEL_UNREACHABLE);
}

static void
submit (MinoWindow *window, const char *address, const char *code)
{
  test_type_in (window, "address", address);
  test_type_in (window, "code", code);
  g_signal_emit_by_name (test_find_named (window, "code"), "entry-activated");
}

static void
test_joining (void)
{
  g_autoptr (TestWindow) window = open_form ("join");
  MinoDuelSetup setup = friend_setup ();
  g_autoptr (MinoDuel) friend = mino_duel_host (&setup, NULL);
  const MinoDuelState *room = mino_duel_state (friend);

  TEST_WAIT (test_shows_text (window, "needs Avahi"));
  submit (window, room->addresses[0], "");
  g_assert_true (test_shows_text (window, "Type the code"));
  submit (window, room->addresses[0], "wrong");
  TEST_WAIT (test_shows_text (window, mino_duel_reason_text (MINO_DUEL_WRONG_CODE)));
  submit (window, room->addresses[0], room->code);
  TEST_WAIT (is_running (window));
  g_assert_cmpstr (mino_seat_title (&test_round (window)->setup, 0), ==, "Me");
  test_xdotool ("key space space");
  TEST_WAIT (room->seats[1]->game.totals.pieces == 2);
  g_assert_cmpint (test_game (window, 0)->totals.pieces, ==, 2);
  top_out (friend);
  TEST_WAIT (test_shows_text (window, "1 – 0, first to 1") && room->winner == 1);
  assert_kept_as (friend, 1);
  test_do (window, "play.review");
  TEST_WAIT (mino_reviewer_line (test_reviewer (window)));
  g_assert_cmpstr (mino_reviewer_line (test_reviewer (window))->game->name, ==, "Me");
}

static void
test_watching (void)
{
  g_autoptr (TestWindow) window = open_form ("join");
  MinoDuelSetup setup = friend_setup ();
  g_autoptr (MinoDuel) host = mino_duel_host (&setup, NULL);

  setup.address = mino_duel_state (host)->addresses[0];
  setup.code = mino_duel_state (host)->code;
  setup.name = "Bo";
  test_do (window, "play.join(('%s', '%s', true))", setup.address, setup.code);
  TEST_WAIT (test_shows_text (window, "Waiting for the Players"));

  g_autoptr (MinoDuel) guest = mino_duel_join (&setup);

  TEST_WAIT (is_running (window));
  test_xdotool ("key space");
  top_out (host);
  TEST_WAIT (test_shows_text (window, "Bo Wins"));
  g_assert_cmpint (test_game (window, 0)->state, ==, MINO_TOPPED_OUT);
  g_assert_cmpint (test_game (window, 1)->totals.pieces, ==, 0);
  assert_kept_as (guest, MINO_NO_SIDE);
}

int
main (int argc, char **argv)
{
  test_app_init (&argc, &argv);
  g_test_add_func ("/online/hosting", test_hosting);
  g_test_add_func ("/online/joining", test_joining);
  g_test_add_func ("/online/watching", test_watching);
  return g_test_run ();
}
