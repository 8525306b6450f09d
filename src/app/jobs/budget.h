/* The one place that shares the cores among running jobs. For the main thread only. */
#pragma once

#include "app/jobs/job.h"

/* From now until it leaves, the work's `cores` follows its share. */
void mino_budget_enter (MinoWork *work, const MinoJobKind *kind);
void mino_budget_leave (MinoWork *work);
/* A game in play holds a core for drawing and keys, from +1 until -1. */
void mino_budget_add_games (int change);
gboolean mino_budget_has_games (void);
/* Until this is called, there are as many as the machine has. */
void mino_budget_set_cores (int count);
