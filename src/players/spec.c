#include "players/spec.h"

#include <stddef.h>

MinoCpuSpec
mino_cpu_spec_default (MinoCpuKind kind)
{
  return (MinoCpuSpec){
    .kind = kind,
    /* The output of `minoscope-cli tune takeb`, as docs/play.md gives it. */
    .genes = { 0.719, 0.506, -0.650, -0.668, 0.371, 0.100, -0.128, 0.861 },
    .look_ahead = 2,
    .nodes = 100000,
    .think_ms = 10,
    .pieces_a_second = 3,
    .params = mino_params_default (NULL),
  };
}

const char *
mino_cpu_name (MinoCpuKind kind)
{
  static const char *const names[MINO_CPU_KINDS] = { "rookie", "pro",    "nightmare",
                                                     "takeb",  "engine", "tbp" };

  return names[kind];
}

const char *
mino_cpu_title (MinoCpuKind kind)
{
  static const char *const titles[MINO_CPU_KINDS] = { N_ ("Rookie"),    N_ ("Pro"),
                                                      N_ ("Nightmare"), N_ ("Take B"),
                                                      N_ ("Engine"),    N_ ("Outside Bot") };

  return titles[kind];
}

const char *
mino_gene_name (MinoGene gene)
{
  static const char *const names[MINO_GENES] = { "height", "lines", "holes",     "bumpiness",
                                                 "score",  "quads", "game-over", "random-input" };

  return names[gene];
}
