/* The fewest inputs that bring a piece to a landing with a given spin. */
#pragma once

#include "rules/position.h"

enum
{
  MINO_MAX_COMMAND = 256
};

/* MinoInput letters, ended by a NUL. */
typedef struct
{
  char inputs[MINO_MAX_COMMAND];
} MinoCommand;

/* The position must have no full rows. Returns false if the placement cannot be made. Among
 * commands of one length it prefers the quickest to play: taps, then slides, then soft drops. */
bool mino_find_path (const MinoPosition *position, MinoPlacement placement, MinoCommand *command);
/* Raises the placement's spin to the highest grade with which its cells can be reached. Returns
 * false if they cannot be. */
bool mino_find_best_spin (const MinoPosition *position, MinoPlacement *placement);
