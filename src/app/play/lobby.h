/* The modes with their best results, beside the chosen one's set-up and the history. */
#pragma once

#include "app/document/openers.h"

#include <adwaita.h>

#define MINO_TYPE_LOBBY (mino_lobby_get_type ())
G_DECLARE_FINAL_TYPE (MinoLobby, mino_lobby, MINO, LOBBY, AdwBin)

/* Once. */
void mino_lobby_bind (MinoLobby *self, MinoOpeners *openers);
void mino_lobby_show_history (MinoLobby *self, GStrv paths);
void mino_lobby_focus (MinoLobby *self);
/* Why hosting or joining has failed; NULL for nothing. */
void mino_lobby_show_failure (MinoLobby *self, const char *cause);
