/* What the tests of the controls do as a player, and read back. */
#pragma once

#include "harness.h"

/* Practice has no countdown and no gravity. */
void test_practise (MinoWindow *window);
/* The recorded presses, a letter for each. */
const char *test_presses (MinoWindow *window);
/* Its name; empty if the control has none. */
const char *test_action_of (int player, const char *control);
void test_focus (GtkWidget *window);
GtkWidget *test_wait_for_window (GType type);
GtkWidget *test_open_preferences (MinoWindow *window, const char *page);
