/* An action with its keys, and a warning if one of them does something else too. */
#pragma once

#include "app/preferences/conflicts.h"

#include <adwaita.h>

#define MINO_TYPE_BINDING_ROW (mino_binding_row_get_type ())
G_DECLARE_FINAL_TYPE (MinoBindingRow, mino_binding_row, MINO, BINDING_ROW, AdwPreferencesRow)

/* Its buttons use "preferences.add-binding" and "preferences.remove-binding". */
MinoBindingRow *mino_binding_row_new (MinoAction action);
void mino_binding_row_show (MinoBindingRow *self, const MinoBinder *binder);
