/* In the lobby: opening a room, or finding one and joining it. */
#pragma once

#include <adwaita.h>

#define MINO_TYPE_DUEL_FORM (mino_duel_form_get_type ())
G_DECLARE_FINAL_TYPE (MinoDuelForm, mino_duel_form, MINO, DUEL_FORM, AdwBin)

/* It emits "role-changed" when this changes. */
gboolean mino_duel_form_is_joining (MinoDuelForm *self);
/* Why the last try failed; NULL for nothing. */
void mino_duel_form_show_failure (MinoDuelForm *self, const char *cause);
void mino_duel_form_focus (MinoDuelForm *self);
