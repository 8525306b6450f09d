/* The page of Preferences for a player's handling and the game's timing. */
#pragma once

#include <adwaita.h>

#define MINO_TYPE_HANDLING_PAGE (mino_handling_page_get_type ())
G_DECLARE_FINAL_TYPE (MinoHandlingPage, mino_handling_page, MINO, HANDLING_PAGE, AdwPreferencesPage)

/* It adds the action "preset". The settings must outlive the page. */
void mino_handling_page_bind (MinoHandlingPage *self, GSettings *settings, GActionMap *map);
void mino_handling_page_set_player (MinoHandlingPage *self, int player);
