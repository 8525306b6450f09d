/* A fixed search over fixed positions, on one thread. */
#pragma once

#include "engine/isa.h"

#include <stdint.h>

enum
{
  MINO_BENCH_NODES = 1000000
};

typedef struct
{
  char signature[17]; /* of the moves, scores and node counts: it changes when play does */
  int64_t nodes;
  double seconds; /* of CPU time */
} MinoBench;

MinoBench mino_bench_run (MinoIsa isa, int64_t nodes_per_move);
/* This thread's CPU time. */
double mino_cpu_seconds (void);
