/* The search's move generator, for callers that hold a position. Full rows are removed first. */
#pragma once

#include "engine/geometry.h"
#include "engine/isa.h"
#include "rules/position.h"

/* Every landing of the active piece, or of the one that holding brings, once for each spin grade.
 * `placements` has room for MINO_MAX_MOVES. Returns how many there are. */
int mino_list_placements (const MinoPosition *position, bool hold, MinoIsa isa,
                          MinoPlacement *placements);

/* Counts the sequences of 1 to `depth` placements of the active piece and the queue, without hold.
 * The position must have that many pieces. */
void mino_perft (const MinoPosition *position, int depth, MinoIsa isa, uint64_t *counts);
