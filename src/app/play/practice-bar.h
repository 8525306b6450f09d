/* Under a game without gravity: undo and redo, and in free play the pieces to type. */
#pragma once

#include "app/play/round.h"

#include <adwaita.h>

#define MINO_TYPE_PRACTICE_BAR (mino_practice_bar_get_type ())
G_DECLARE_FINAL_TYPE (MinoPracticeBar, mino_practice_bar, MINO, PRACTICE_BAR, AdwBin)

/* After each frame. It shows and hides itself, and gives what is typed to "play.set-pieces". */
void mino_practice_bar_follow (MinoPracticeBar *self, const MinoRound *round, gboolean settled);
void mino_practice_bar_edit (MinoPracticeBar *self);
gboolean mino_practice_bar_is_editing (MinoPracticeBar *self);
