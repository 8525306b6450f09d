/* The piece in play. Its pose moves a whole row at a time; `depth` carries the fraction between. */
#pragma once

#include "game/state.h"

/* Puts the active piece, or else the next one, at the spawn. */
void mino_game_enter (MinoGame *game);
/* The same after a lock, with what was pressed meanwhile. */
void mino_game_spawn (MinoGame *game);
void mino_game_hold (MinoGame *game);
void mino_game_shift (MinoGame *game);
void mino_game_turn (MinoGame *game, MinoTurn turn);
/* As far as it goes, for a hard drop's points. */
void mino_game_drop (MinoGame *game);
/* Returns whether it has now rested for long enough to lock. */
bool mino_game_fall (MinoGame *game, double frames);
