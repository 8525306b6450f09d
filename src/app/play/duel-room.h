/* A room before its match: the code and the address to pass on, and who is being waited for. */
#pragma once

#include "app/play/online.h"

#include <adwaita.h>

#define MINO_TYPE_DUEL_ROOM (mino_duel_room_get_type ())
G_DECLARE_FINAL_TYPE (MinoDuelRoom, mino_duel_room, MINO, DUEL_ROOM, AdwBin)

void mino_duel_room_show (MinoDuelRoom *self, const MinoOnline *online);
void mino_duel_room_focus (MinoDuelRoom *self);
