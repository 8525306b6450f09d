/* How a budget of nodes is spread over the layers, worked out before they are searched. */
#pragma once

#include "engine/problem.h"

typedef struct
{
  int64_t limits[MINO_MAX_LAYERS];   /* the most nodes that a layer keeps */
  int64_t spent_by[MINO_MAX_LAYERS]; /* the budget used once a layer has had its share */
} MinoSchedule;

/* `first_layer` is the number of first placements, which are all kept. */
MinoSchedule mino_schedule_new (const MinoProblem *problem, int64_t budget, int64_t first_layer);
