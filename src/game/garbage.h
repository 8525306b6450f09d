/* Incoming attacks: their travel, their holes and their entry. Every draw is made when TETR.IO
 * makes it, also where its chance is 0 or 1, or the holes would differ. */
#pragma once

#include "game/state.h"

void mino_game_receive (MinoGame *game, MinoEvent event);
/* Each returns how many lines it took. */
int mino_game_cancel (MinoGame *game, int lines);
int mino_game_raise_garbage (MinoGame *game);
/* At the start, and after each lock. */
void mino_game_refill (MinoGame *game);
/* At the end of a frame. */
void mino_game_move_garbage (MinoGame *game);
