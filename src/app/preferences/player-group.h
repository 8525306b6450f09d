/* The top of the pages that are for one player: whose they are, and the import of a config. */
#pragma once

#include <adwaita.h>

#define MINO_TYPE_PLAYER_GROUP (mino_player_group_get_type ())
G_DECLARE_FINAL_TYPE (MinoPlayerGroup, mino_player_group, MINO, PLAYER_GROUP, AdwPreferencesGroup)
