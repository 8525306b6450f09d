/* The figures, the splits and the finesse faults of a finished round, as rows of labels. Each of
 * these empties its container first. */
#pragma once

#include "app/play/round.h"
#include "review/scorecard.h"

#include <gtk/gtk.h>

/* `cards` has one for each seat, or is NULL while they are being worked out. */
void mino_fill_figures (GtkGrid *grid, const MinoRound *round, MinoScorecard *const *cards);
void mino_fill_splits (GtkGrid *grid, const MinoRound *round);
void mino_fill_finesse (GtkBox *box, const MinoRound *round, MinoScorecard *const *cards);
