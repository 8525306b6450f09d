/* One table of shortcuts, which both binds them and fills the window that lists them. */
#pragma once

#include <gtk/gtk.h>

/* They run after the focused widget, so that typing and Ctrl+V in an entry work as usual.
 * Installs those of one page, or with NULL those of every page. Those of "tabs" should run
 * first instead, because lists have their own use for the keys. */
GtkEventController *mino_shortcuts_install (GtkWidget *window, const char *page);
/* A MinoShortcutFunc. */
const char *mino_play_shortcut_title (guint keyval);
GtkWindow *mino_shortcuts_window_new (GtkWindow *parent, GSettings *settings);
