/* A small game on which a player feels their handling while they set it. It runs while it has the
 * focus. */
#pragma once

#include "game/state.h"

#include <adwaita.h>

#define MINO_TYPE_TEST_AREA (mino_test_area_get_type ())
G_DECLARE_FINAL_TYPE (MinoTestArea, mino_test_area, MINO, TEST_AREA, AdwBin)

void mino_test_area_set_player (MinoTestArea *self, int player);
const MinoGame *mino_test_area_game (MinoTestArea *self);
