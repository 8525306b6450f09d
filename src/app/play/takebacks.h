/* Undo and redo in a game without gravity. The recording goes back and forth with the game, so it
 * always plays out to what is on the board. */
#pragma once

#include "game/seat.h"

typedef struct MinoTakebacks MinoTakebacks;

/* It borrows the seat. */
MinoTakebacks *mino_takebacks_new (MinoSeat *seat);
void mino_takebacks_free (MinoTakebacks *self);

/* At the start, and after each lock. */
void mino_takebacks_note_turn (MinoTakebacks *self);
gboolean mino_takebacks_can_undo (const MinoTakebacks *self);
gboolean mino_takebacks_can_redo (const MinoTakebacks *self);
/* Takes back the last piece, even one that lost. Painting stays. */
void mino_takebacks_undo (MinoTakebacks *self);
void mino_takebacks_redo (MinoTakebacks *self);

/* Returns whether the cell has changed. */
gboolean mino_takebacks_paint (MinoTakebacks *self, MinoPoint cell, MinoPiece colour);
/* The game takes that position's hold, and its queue as the active piece and those after it. */
void mino_takebacks_deal (MinoTakebacks *self, const MinoPosition *pieces);
