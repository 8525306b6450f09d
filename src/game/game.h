/* One board, stepped 60 times a second: a pure function of its options, its seed and its timed
 * events. It follows TETR.IO's model, with entry and line-clear delays added. This file keeps the
 * time and the keys, and calls piece.h, lock.h, garbage.h and script.h, none of which calls back.
 */
#pragma once

#include "game/state.h"

/* `start` gives the rules, and may give a board and pieces to begin with. */
void mino_game_init (MinoGame *game, const MinoGameOptions *options, const MinoPosition *start,
                     int64_t seed);
/* The event happens in the present frame, and no earlier in it than the last. */
void mino_game_apply (MinoGame *game, MinoEvent event);
/* Lets the time pass that the event would, and no more. Each call of these three locks at most one
 * piece, if this one comes before each event. */
void mino_game_advance (MinoGame *game, MinoEvent event);
void mino_game_end_frame (MinoGame *game);

/* The piece that comes after the queue, which it does not join. */
MinoPiece mino_game_deal (MinoGame *game);

/* The incoming lines that cannot enter within so many frames. */
int mino_game_late_lines (const MinoGame *game, int frames);

/* What the player sees: the preview, and the piece where it is now. */
MinoPosition mino_game_view (const MinoGame *game);
/* What they can know as a piece enters: the preview, and what its 7-bag has left. */
MinoPosition mino_game_turn_view (const MinoGame *game);
