/* The beam as a picture: a column for each layer, and a ribbon for each first placement. */
#pragma once

#include "draw/painter.h"
#include "engine/engine.h"

/* The candidates, the strongest other first placements, and one for all the rest. */
enum
{
  MINO_RIBBONS = MINO_CANDIDATE_COLOURS + 9
};

/* Small however large the search was, so that drawing it takes no longer. */
typedef struct
{
  int n_layers;
  int agreed_at; /* the first layer that has one first placement left, or -1 */
  int n_candidates;
  MinoLayerCounts counts[MINO_MAX_LAYERS];
  int32_t nodes[MINO_MAX_LAYERS][MINO_RIBBONS]; /* a candidate's ribbon has its rank */
} MinoBeamChart;

/* Visits every node of the trace. */
void mino_beam_chart_init (MinoBeamChart *chart, const MinoDecision *decision);
/* The candidate that begins with this first placement, or -1. */
int mino_rank_of_first (const MinoDecision *decision, int first);

typedef struct
{
  double width, height;
  double text_size;
  int lit;      /* a rank, or -1 */
  int selected; /* a layer, or -1 */
} MinoBeamFrame;

double mino_beam_chart_least_width (const MinoBeamChart *chart, double text_size);
/* The layer and the candidate under a point; -1 where there is none. */
void mino_beam_chart_pick (const MinoBeamChart *chart, const MinoBeamFrame *frame, double x,
                           double y, int *layer, int *rank);
void mino_draw_beam_chart (MinoPainter *painter, const MinoBeamChart *chart,
                           const MinoBeamFrame *frame);
