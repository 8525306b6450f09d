/* The page of Preferences for keys, gamepads and touch. */
#pragma once

#include "app/preferences/conflicts.h"

#include <adwaita.h>

#define MINO_TYPE_KEYS_PAGE (mino_keys_page_get_type ())
G_DECLARE_FINAL_TYPE (MinoKeysPage, mino_keys_page, MINO, KEYS_PAGE, AdwPreferencesPage)

/* It adds the actions "add-binding", "remove-binding", "bind-key" and "reset-keys". The binder must
 * outlive the page. */
void mino_keys_page_bind (MinoKeysPage *self, const MinoBinder *binder, GActionMap *map);
/* After the binder's player or the keyboard's layout has changed. */
void mino_keys_page_update (MinoKeysPage *self);
