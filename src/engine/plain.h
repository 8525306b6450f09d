/* The AI that only survives: it keeps the stack low, flat and free of holes. */
#pragma once

#include "engine/ai.h"

enum
{
  PLAIN_CELLS = MINO_BEAM_PARAMS,
  PLAIN_PEAK,
  PLAIN_HOLE,
  PLAIN_COVER,
  PLAIN_BUMP,
  PLAIN_PARAMS
};

enum
{
  PLAIN_FEATURE_SHAPE,
  PLAIN_FEATURE_HEIGHT
};

extern const MinoAi mino_plain_ai;

MINO_DECLARE_KERNEL (MinoMeasureFunc, mino_plain_measure);
MINO_DECLARE_KERNEL (MinoWeighFunc, mino_plain_weigh);
