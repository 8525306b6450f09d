/* The layers of one beam search: its counts, and each node that it kept. */
#pragma once

#include "engine/problem.h"

typedef enum
{
  MINO_STOP_DEPTH,
  MINO_STOP_BUDGET,
  MINO_STOP_AGREED,
  MINO_STOP_DEAD,
  MINO_STOP_CANCELLED
} MinoStop;

typedef struct
{
  int64_t limit;
  int64_t generated;
  int64_t merged; /* good enough to be kept, but the same state as a better node */
  int64_t kept;
} MinoLayerCounts;

typedef struct
{
  uint32_t parent; /* in the layer before */
  int32_t score;
  uint16_t first; /* its ancestor in the first layer */
  MinoMove move;
  MinoPlacement placement;
} MinoTraceNode;

typedef struct
{
  int depth;    /* layers completed */
  int n_layers; /* one more, if every node of the last one died */
  MinoStop stop;
  MinoLayerCounts counts[MINO_MAX_LAYERS];
  MinoTraceNode *nodes[MINO_MAX_LAYERS]; /* best first */
} MinoTrace;

const char *mino_stop_name (MinoStop stop);

/* Writes the ancestors of a node and then the node itself: layer + 1 in all. */
void mino_trace_line (const MinoTrace *trace, int layer, uint32_t index, MinoTraceNode *line);
int64_t mino_trace_generated (const MinoTrace *trace);
void mino_trace_clear (MinoTrace *trace);
