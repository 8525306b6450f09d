/* A mode in the lobby: its picture, what it is, and the best result. */
#pragma once

#include "app/play/catalogue.h"

#include <gtk/gtk.h>

#define MINO_TYPE_MODE_CARD (mino_mode_card_get_type ())
G_DECLARE_FINAL_TYPE (MinoModeCard, mino_mode_card, MINO, MODE_CARD, GtkToggleButton)

/* It gives the offer's id to the action "lobby.choose". */
GtkWidget *mino_mode_card_new (const MinoOffer *offer, GSettings *settings);
