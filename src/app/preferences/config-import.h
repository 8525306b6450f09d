/* The import of a TETR.IO config in Preferences: choosing or dropping it, its report, and undo. */
#pragma once

#include "app/preferences/conflicts.h"

typedef struct MinoConfigImport MinoConfigImport;

/* It adds the actions "import", "import-uri", "import-text" and "undo-import", and the window's
 * drop target. The binder must outlive it. */
MinoConfigImport *mino_config_import_new (GtkWindow *window, const MinoBinder *binder,
                                          GActionMap *map);
void mino_config_import_free (MinoConfigImport *self);
