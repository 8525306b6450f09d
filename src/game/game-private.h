/* The simulator's parts: piece.c moves the piece, lock.c locks it, and game.c keeps the time. */
#pragma once

#include "game/game.h"

void mino_game_spawn (MinoGame *game);
void mino_game_hold (MinoGame *game);
void mino_game_shift (MinoGame *game);
void mino_game_turn (MinoGame *game, MinoTurn turn);
void mino_game_hard_drop (MinoGame *game);
void mino_game_fall (MinoGame *game, double frames);

void mino_game_lock (MinoGame *game);
void mino_game_set_level (MinoGame *game);
void mino_game_receive (MinoGame *game, int lines);
