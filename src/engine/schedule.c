/* Integers only: every machine has to arrive at the same limits. */
#include "engine/schedule.h"

enum
{
  ONE = 1 << 16,
  FLOOR_PERCENT = 5,
  SPARE_PLACEMENTS = 20
};

/* exp (-x), as (1 - x / 256) to the 256th power. */
static int64_t
decay (int64_t x)
{
  int64_t value = MINO_MAX (ONE - x / 256, 0);

  for (int i = 0; i < 8; i++)
    value = value * value / ONE;
  return value;
}

static void
bell_curve (const MinoProblem *problem, int64_t *weights)
{
  const int32_t *params = problem->params.values;
  int64_t exponents[MINO_MAX_LAYERS];
  int64_t least = INT64_MAX;

  for (int layer = 1; layer < problem->n_layers; layer++)
    {
      int64_t percent = (int64_t)100 * ONE * layer / (problem->n_layers - 1);
      int64_t z =
          (percent - (int64_t)params[MINO_PARAM_BEAM_PEAK] * ONE) / params[MINO_PARAM_BEAM_SPREAD];

      exponents[layer] = z * z / ONE / 2;
      least = MINO_MIN (least, exponents[layer]);
    }
  for (int layer = 1; layer < problem->n_layers; layer++)
    weights[layer] = MINO_MAX (decay (exponents[layer] - least), ONE * FLOOR_PERCENT / 100);
}

/* Children for each parent, a little on the low side: a parent too many only goes unexpanded,
 * while one too few leaves budget unspent. */
static int64_t
branching (const MinoProblem *problem, int layer)
{
  static const int placements[MINO_GREY] = {
    [MINO_I] = 17, [MINO_O] = 9,  [MINO_T] = 34, [MINO_L] = 34,
    [MINO_J] = 34, [MINO_S] = 17, [MINO_Z] = 17
  };

  return placements[problem->pieces[layer]] + SPARE_PLACEMENTS;
}

static MinoSchedule
with_peak (const MinoProblem *problem, const int64_t *weights, int64_t peak, int64_t first_layer)
{
  MinoSchedule schedule = { .limits = { first_layer }, .spent_by = { first_layer } };
  /* A budget too small to expand all of the first layer is shared fairly with the others. */
  int64_t parents = MINO_MIN (first_layer, peak);

  for (int layer = 1; layer < problem->n_layers; layer++)
    {
      int64_t share = parents * branching (problem, layer);

      schedule.limits[layer] = MINO_MAX (peak * weights[layer] / ONE, 1);
      schedule.spent_by[layer] = schedule.spent_by[layer - 1] + share;
      parents = MINO_MIN (schedule.limits[layer], share);
    }
  return schedule;
}

MinoSchedule
mino_schedule_new (const MinoProblem *problem, int64_t budget, int64_t first_layer)
{
  int last = problem->n_layers - 1;
  int64_t weights[MINO_MAX_LAYERS];
  int64_t low = 1;
  int64_t high = MINO_MAX (budget / SPARE_PLACEMENTS / 2, 1);

  /* The widest peak that the budget pays for. */
  bell_curve (problem, weights);
  while (low < high)
    {
      int64_t peak = (low + high + 1) / 2;

      if (with_peak (problem, weights, peak, first_layer).spent_by[last] <= budget)
        low = peak;
      else
        high = peak - 1;
    }

  MinoSchedule schedule = with_peak (problem, weights, low, first_layer);
  int64_t planned = MINO_MAX (schedule.spent_by[last], 1);

  /* What a shallow search cannot use stays available to every layer. */
  for (int layer = 1; layer <= last && planned < budget; layer++)
    schedule.spent_by[layer] = schedule.spent_by[layer] * budget / planned;
  return schedule;
}
