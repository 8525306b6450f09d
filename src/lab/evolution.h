/* A genetic algorithm for Take B's chromosome. Each generation depends only on the seed and the one
 * before, so a run that is resumed ends as if it had never stopped. */
#pragma once

#include "lab/arena.h"

enum
{
  MINO_MAX_POPULATION = 1000
};

typedef struct
{
  double genes[MINO_GENES];
  double fitness;
} MinoChromosome;

typedef struct
{
  int seed, population, games, pieces;
  int generation;                              /* how many have been played */
  MinoChromosome members[MINO_MAX_POPULATION]; /* the last of those, fittest first */
} MinoEvolution;

/* Breeds the next generation, and has each member play its games alone, on the default timings. */
void mino_evolution_step (MinoEvolution *evolution, MinoProgressFunc *progress);

char *mino_evolution_to_text (const MinoEvolution *evolution);
gboolean mino_evolution_parse (const char *text, MinoEvolution *evolution, GError **error);
