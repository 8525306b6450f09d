/* Whether what a window shows fits a screen. A fault fails the test, and is told with `place`. */
#pragma once

#include <gtk/gtk.h>

/* With its border, and without its shadow. */
graphene_size_t test_window_size (gpointer window);
/* Each control is in its window or can be scrolled to, and no menu is wider than `width`. */
void test_assert_inside (GtkWidget *widget, int width, const char *place);
/* That, for a window or a dialog that is also no larger than the screen. */
void test_assert_fits (gpointer window, int width, int height, const char *place);
