/* Buttons in place of the game's keys, for a piece that waits to be placed. */
#pragma once

#include <gtk/gtk.h>

/* A button for each of the `inputs`, or for all if it is NULL, which gives its letter to the
 * action. */
GtkWidget *mino_piece_pad_new (const char *action, const char *inputs);
