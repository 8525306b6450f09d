/* Seeded games between CPUs, on the simulator that people play on, without a window. */
#pragma once

#include "players/cpu.h"

typedef struct
{
  int n_players; /* one plays alone */
  MinoCpuSpec players[2];
  MinoPosition start;
  int pieces;          /* once each player has placed this many, the game is drawn */
  gboolean equal_pace; /* one piece each in turn, rather than each at its own speed */
} MinoContest;

typedef struct
{
  MinoTotals totals;
  MinoCpuTally tally;
  gboolean died;
  int32_t frames;
  double cpu_seconds; /* spent thinking, which takes no simulated time */
  MinoRecording *recording;
} MinoSideResult;

typedef struct
{
  int winner; /* -1 for a draw, and in a game alone */
  MinoSideResult sides[2];
} MinoResult;

/* Both players get the same pieces. At equal pace, `first` moves first. */
MinoResult mino_contest_play (const MinoContest *contest, int64_t seed, int first);
void mino_result_clear (MinoResult *result);

/* The seed of a series' game. */
int64_t mino_series_seed (int64_t seed, int index);

typedef void MinoTaskFunc (int index, gpointer data);
typedef void MinoProgressFunc (int done, int total);

/* Runs tasks 0 to `count` - 1 on all cores. `progress` is called on this thread, and may be NULL.
 */
void mino_run_on_all_cores (int count, MinoTaskFunc *task, gpointer data,
                            MinoProgressFunc *progress);

typedef struct
{
  double difference, low, high;
} MinoElo;

/* Of the first player, with a 95% Wilson interval. A clean sweep counts as half a game short of
 * one, so that the result is finite. */
MinoElo mino_elo (int wins, int draws, int losses);
