/* The personal bests, kept in the settings. */
#pragma once

#include "app/play/challenge.h"

/* Its value is 0 if there is none yet. */
MinoPerformance mino_best_load (GSettings *settings, const MinoChallenge *challenge);
/* Stores the run if it beats the best, and returns whether it did. */
gboolean mino_best_offer (GSettings *settings, const MinoChallenge *challenge,
                          const MinoPerformance *run);
