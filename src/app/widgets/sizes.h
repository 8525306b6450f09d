/* For widgets that lay their children out themselves. A hidden widget measures nothing. */
#pragma once

#include <gtk/gtk.h>

int mino_least_width (GtkWidget *widget);
/* At that width, or at any for -1. */
int mino_least_height (GtkWidget *widget, int width);
int mino_natural_height (GtkWidget *widget, int width);
/* Gives a child that area, mirrored in a right-to-left language. An empty one hides it. */
void mino_place_child (GtkWidget *child, GtkAllocation area);
void mino_unparent_children (gpointer widget);
/* Cuts a dialog's default size down to that of its parent. */
void mino_fit_to_parent (gpointer dialog);
