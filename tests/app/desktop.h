/* What differs between X11 and Wayland for a test, which `with-display` chooses between. Under
 * Wayland, xdotool still works the keys and the pointer, but cannot see any window. */
#pragma once

#include <gtk/gtk.h>

gboolean test_on_wayland (void);
int test_screen_scale (void);
/* These wait for a program to succeed while the windows keep working, and return what it printed.
 */
char *test_wait_for_output (GSubprocess *process);
char *test_run (const char *const *argv);
/* Handles every event that the keys and the pointer have caused so far. */
void test_deliver_events (void);

/* These two wait for a window of any program. `title` is a regular expression. */
void test_focus_window (const char *title);
/* Where its surface is on the screen, with any shadow, before scaling. */
GdkRectangle test_window_area (const char *title);
/* Weston takes the keys from every window when a drag begins, and does not give them back. */
void test_refocus_after_drag (void);
/* Where a point of one of our own widgets is on the screen, in device pixels. */
graphene_point_t test_screen_point (GtkWidget *widget, double x, double y);
/* What the compositor shows, in device pixels. Only under Wayland. */
cairo_surface_t *test_screenshot (void);
