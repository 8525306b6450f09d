#include "lab/arena.h"

#include "lab/bench.h"

#include <math.h>

typedef struct
{
  MinoSeat seat;
  MinoCpu *cpu;
  double cpu_seconds;
} Side;

static void
play_frame (Side *side)
{
  if (mino_cpu_act (side->cpu, &side->seat))
    {
      double start = mino_cpu_seconds ();
      MinoPlan plan = mino_cpu_think (side->cpu, &side->seat.game);

      side->cpu_seconds += mino_cpu_seconds () - start;
      mino_cpu_adopt (side->cpu, &plan);
    }
  mino_seat_end_frame (&side->seat);
}

static gboolean
goes_on (const MinoContest *contest, const Side *sides)
{
  gboolean pieces_left = FALSE;

  for (int i = 0; i < contest->n_players; i++)
    {
      if (sides[i].seat.game.state != MINO_PLAYING || sides[i].seat.game.frame >= MINO_MAX_FRAMES)
        return FALSE;
      pieces_left |= sides[i].seat.game.totals.pieces < contest->pieces;
    }
  return pieces_left;
}

static void
play_in_turn (const MinoContest *contest, Side *sides, int first)
{
  for (int turn = first; goes_on (contest, sides); turn++)
    {
      Side *side = &sides[turn % contest->n_players];
      int32_t pieces = side->seat.game.totals.pieces;

      while (side->seat.game.totals.pieces == pieces && side->seat.game.state == MINO_PLAYING)
        play_frame (side);
      mino_seat_deliver (&side->seat);
    }
}

static void
play_together (const MinoContest *contest, Side *sides)
{
  while (goes_on (contest, sides))
    {
      for (int i = 0; i < contest->n_players; i++)
        play_frame (&sides[i]);
      for (int i = 0; i < contest->n_players; i++)
        mino_seat_deliver (&sides[i].seat);
    }
}

MinoResult
mino_contest_play (const MinoContest *contest, int64_t seed, int first)
{
  MinoGameOptions options = mino_game_options_default ();

  MinoResult result = { .winner = -1 };
  Side sides[2] = { 0 };

  /* Taking turns, each board has a clock of its own, so nothing may depend on the time. */
  options.instant_garbage = contest->equal_pace;
  if (!contest->equal_pace && contest->n_players == 2)
    mino_game_options_for_versus (&options);
  for (int i = 0; i < contest->n_players; i++)
    {
      mino_seat_init (&sides[i].seat, &options, &contest->start, seed);
      sides[i].seat.opponent = contest->n_players == 2 ? &sides[!i].seat : NULL;
      sides[i].cpu = mino_cpu_new (&contest->players[i], mino_series_seed (seed, i));
    }
  if (contest->equal_pace)
    play_in_turn (contest, sides, first);
  else
    play_together (contest, sides);

  for (int i = 0; i < contest->n_players; i++)
    {
      const MinoGame *game = &sides[i].seat.game;

      result.sides[i] = (MinoSideResult){
        game->totals, mino_cpu_tally (sides[i].cpu), game->state == MINO_TOPPED_OUT,
        game->frame,  sides[i].cpu_seconds,          sides[i].seat.recording
      };
      mino_cpu_free (sides[i].cpu);
    }
  if (contest->n_players == 2 && result.sides[0].died != result.sides[1].died)
    result.winner = result.sides[0].died;
  return result;
}

void
mino_result_clear (MinoResult *result)
{
  for (int i = 0; i < 2; i++)
    g_clear_pointer (&result->sides[i].recording, mino_recording_free);
}

int64_t
mino_series_seed (int64_t seed, int index)
{
  g_autoptr (GRand) mixer = g_rand_new_with_seed_array ((guint32[]){ seed, seed >> 32, index }, 3);

  return g_rand_int_range (mixer, 1, G_MAXINT32);
}

typedef struct
{
  MinoTaskFunc *task;
  gpointer data;
  GAsyncQueue *finished;
} Pool;

static void
run_task (gpointer number, gpointer data)
{
  const Pool *pool = data;

  pool->task (GPOINTER_TO_INT (number) - 1, pool->data);
  g_async_queue_push (pool->finished, number);
}

void
mino_run_on_all_cores (int count, MinoTaskFunc *task, gpointer data, MinoProgressFunc *progress)
{
  Pool pool = { task, data, g_async_queue_new () };
  GThreadPool *threads = g_thread_pool_new (run_task, &pool, g_get_num_processors (), TRUE, NULL);

  for (int i = 0; i < count; i++)
    g_thread_pool_push (threads, GINT_TO_POINTER (i + 1), NULL);
  for (int done = 0; done <= count; done++)
    {
      if (progress)
        progress (done, count);
      if (done < count)
        g_async_queue_pop (pool.finished);
    }
  g_thread_pool_free (threads, FALSE, TRUE);
  g_async_queue_unref (pool.finished);
}

static double
elo_of (double share, double games)
{
  double margin = MIN (0.5 / games, 0.25);

  share = CLAMP (share, margin, 1 - margin);
  return 400 * log10 (share / (1 - share));
}

MinoElo
mino_elo (int wins, int draws, int losses)
{
  const double z = 1.96;
  double games = wins + draws + losses;
  double share = (wins + draws / 2.0) / games;
  double middle = (share + z * z / (2 * games)) / (1 + z * z / games);
  double reach =
      z * sqrt (share * (1 - share) / games + z * z / (4 * games * games)) / (1 + z * z / games);

  /* A sweep's interval has no end on one side; a hundred times the games stands in for that. */
  return (MinoElo){ elo_of (share, games), elo_of (middle - reach, 100 * games),
                    elo_of (middle + reach, 100 * games) };
}
