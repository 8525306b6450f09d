/* Finesse and pace, checked by playing the keys out. */
#include "game/seat.h"
#include "review/scorecard.h"
#include "support.h"

static void
pass (MinoSeat *seat, int frames)
{
  for (int i = 0; i < frames; i++)
    mino_seat_end_frame (seat);
}

/* As a player would: a capital is a key held down until the piece stops. */
static void
type (MinoSeat *seat, const char *inputs)
{
  static const char taps[] = "lrdVzcxv";

  for (const char *input = inputs; *input; input++)
    {
      gboolean held = strchr ("LRD", *input) != NULL;
      MinoButton button = strchr (taps, held ? g_ascii_tolower (*input) : *input) - taps;

      mino_seat_press (seat, button, TRUE, 0);
      pass (seat, held ? 30 : 0);
      mino_seat_press (seat, button, FALSE, 0);
    }
}

static MinoSeat
seat_of (const char *text, double gravity, int64_t seed)
{
  MinoGameOptions options = mino_game_options_default ();
  MinoPosition start = test_position (text);
  MinoSeat seat;

  options.gravity = gravity;
  mino_seat_init (&seat, &options, &start, seed);
  return seat;
}

static void
test_faults_are_grouped (void)
{
  MinoSeat seat = seat_of ("queue: OOTIO", 0, 1);

  type (&seat, "llllV"
               "rlllllV"
               "cccV"
               "RV"
               "V");

  g_autoptr (MinoScorecard) card = mino_scorecard_new (seat.recording, NULL);
  const MinoFinesseFault *faults = &g_array_index (card->faults, MinoFinesseFault, 0);

  g_assert_cmpint (card->keys, ==, 19);
  g_assert_cmpint (card->fault_times->len, ==, 3);
  g_assert_cmpint (card->faults->len, ==, 2);
  g_assert_cmpstr (faults[0].pressed.inputs, ==, "rlllllV");
  g_assert_cmpstr (faults[0].needed.inputs, ==, "LV");
  g_assert_cmpint (faults[0].count, ==, 2);
  g_assert_cmpint (faults[0].wasted, ==, 3 + 5);
  g_assert_cmpstr (faults[1].needed.inputs, ==, "zV");
  mino_seat_clear (&seat);
}

static void
test_needed_keys_work (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  int faults = 0;

  for (int game = 0; game < 40; game++)
    {
      MinoSeat seat = seat_of ("can-180: yes", 0.02, game + 1);

      for (int piece = 0; piece < 6; piece++)
        {
          MinoSeat again = { seat.game, mino_recording_copy (seat.recording) };
          MinoPosition turn = mino_game_turn_view (&seat.game);
          MinoCommand needed;

          for (int keys = g_rand_int_range (rand, 0, 6); keys > 0; keys--)
            type (&seat, (char[]){ "lrLRzcxv"[g_rand_int_range (rand, 0, 8)], '\0' });
          type (&seat, "V");

          const MinoLock *lock = &seat.game.last_lock;
          int wasted = mino_finesse_wasted (&turn, lock->placement, lock->presses, 0.02, &needed);

          type (&again, needed.inputs);
          g_assert_cmpmem (&again.game.position.board, sizeof (MinoBoard),
                           &seat.game.position.board, sizeof (MinoBoard));
          g_assert_cmpint (again.game.last_lock.presses, ==, lock->presses - wasted);
          faults += wasted > 0;
          mino_seat_clear (&again);
        }
      mino_seat_clear (&seat);
    }
  g_assert_cmpint (faults, >, 50);
}

static void
test_fast_gravity_is_not_judged (void)
{
  MinoSeat seat = seat_of ("queue: O", 20, 1);

  type (&seat, "llllV");

  g_autoptr (MinoScorecard) card = mino_scorecard_new (seat.recording, NULL);

  g_assert_cmpint (card->pieces, ==, 1);
  g_assert_cmpint (card->faults->len, ==, 0);
  mino_seat_clear (&seat);
}

static void
test_pace (void)
{
  static const char *const columns[] = { "llllV", "llV", "V", "rrV", "rrrrV" };
  MinoSeat seat = seat_of ("queue: OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO", 0, 1);

  for (int piece = 0; piece < 40; piece++)
    {
      pass (&seat, piece < 10 ? 60 : 20);
      type (&seat, columns[piece % 5]);
    }

  g_autoptr (MinoScorecard) card = mino_scorecard_new (seat.recording, NULL);

  g_assert_cmpfloat (card->seconds, ==, 20);
  g_assert_cmpfloat_with_epsilon (card->pace[0], 1, 1e-9);
  g_assert_cmpfloat_with_epsilon (card->pace[MINO_PACE_POINTS / 4], 1, 1e-9);
  g_assert_cmpfloat_with_epsilon (card->pace[MINO_PACE_POINTS - 1], 3, 1e-9);
  mino_seat_clear (&seat);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scorecard/faults-are-grouped", test_faults_are_grouped);
  g_test_add_func ("/scorecard/needed-keys-work", test_needed_keys_work);
  g_test_add_func ("/scorecard/fast-gravity-is-not-judged", test_fast_gravity_is_not_judged);
  g_test_add_func ("/scorecard/pace", test_pace);
  return g_test_run ();
}
