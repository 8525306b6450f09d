/* Who plays, and how. */
#pragma once

#include "engine/ai.h"

typedef enum
{
  MINO_ROOKIE,
  MINO_PRO,
  MINO_NIGHTMARE,
  MINO_TAKE_B,
  MINO_ENGINE,
  MINO_OUTSIDE_BOT, /* a program that speaks the Tetris Bot Protocol */
  MINO_CPU_KINDS
} MinoCpuKind;

/* Take B's chromosome. The weights are from -1 to 1, and the chance from 0 to 1. */
typedef enum
{
  MINO_GENE_HEIGHT,
  MINO_GENE_LINES,
  MINO_GENE_HOLES,
  MINO_GENE_BUMPINESS,
  MINO_GENE_SCORE,
  MINO_GENE_QUADS,
  MINO_GENE_GAME_OVER,
  MINO_GENE_RANDOM_INPUT,
  MINO_GENES,
} MinoGene;

/* With hold, this many take all of the preview. */
enum
{
  MINO_MOST_LOOK_AHEAD = 5
};

typedef struct
{
  MinoCpuKind kind;
  double genes[MINO_GENES]; /* Take B's */
  int look_ahead;           /* likewise: the pieces that a sequence places */
  int64_t nodes;            /* the engine's */
  MinoParams params;        /* likewise */
  double pieces_a_second;   /* the engine's, or an outside bot's */
  const char *command;      /* an outside bot's; borrowed until mino_cpu_new() */
  int think_ms;             /* likewise */
} MinoCpuSpec;

MinoCpuSpec mino_cpu_spec_default (MinoCpuKind kind);
const char *mino_cpu_name (MinoCpuKind kind);
/* Not yet translated. */
const char *mino_cpu_title (MinoCpuKind kind);
const char *mino_gene_name (MinoGene gene);
