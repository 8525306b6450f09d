#pragma once

#include "app/preferences/conflicts.h"
#include "rules/ruleset.h"

#include <adwaita.h>

#define MINO_TYPE_PREFERENCES (mino_preferences_get_type ())
G_DECLARE_FINAL_TYPE (MinoPreferences, mino_preferences, MINO, PREFERENCES, AdwPreferencesWindow)

/* It is not modal, so that the analysis can be watched as it follows each change. */
GtkWindow *mino_preferences_new (GtkWindow *parent, MinoShortcutFunc *shortcut_title);
/* A weight that the user has not set is shown as it is under these rules. */
void mino_preferences_show_rules (MinoPreferences *self, const MinoRuleset *rules);
