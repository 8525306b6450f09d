/* A scripted game, as Jstris records one. A key acts once, when it goes down; every repeat, fall
 * and row of garbage is an event of its own, and only a hard drop locks. The spawn, the half turns,
 * the spins and the top of the board are Jstris's. */
#pragma once

#include "game/state.h"

/* Fills the first bag. */
void mino_script_seed (MinoGame *game);
MinoPiece mino_script_deal (MinoGame *game);
/* Puts the active piece, or else the next one, at the spawn. */
void mino_script_enter (MinoGame *game);
/* Takes the piece up out of what has risen into it. That waits for the last of a run of rows. */
void mino_script_lift (MinoGame *game);
/* Any button but hold. A hard drop leaves the piece ready to lock. */
void mino_script_press (MinoGame *game, MinoButton button);
/* After a lock: what stands too high is lost, or ends the game. */
void mino_script_trim (MinoGame *game);
/* Counts the rows that have risen since that lock as brought in by it. */
void mino_script_begin_turn (MinoGame *game);
/* An event from MINO_EVENT_SHIFT on. */
void mino_script_apply (MinoGame *game, MinoEvent event);

/* Where these MinoInput letters take a piece from its spawn. A hold among them is passed over. */
MinoPose mino_script_follow (const MinoPosition *position, MinoPiece piece, const char *inputs);
