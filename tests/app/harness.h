/* Runs the real window, under a virtual display, with its own settings and folders. */
#pragma once

#include "app/shell/window.h"
#include "desktop.h"
#include "support.h"

void test_app_init (int *argc, char ***argv);

/* Mapped and focused, with the given position text or fumen in it. */
MinoWindow *test_window_new (const char *text);
/* Destroys it without asking, and waits until nothing is left of it. */
void test_window_free (MinoWindow *window);

typedef MinoWindow TestWindow;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestWindow, test_window_free)

GSettings *test_settings (void);
MinoPlayPage *test_play_page (MinoWindow *window);
/* NULL outside a game. */
MinoRound *test_round (MinoWindow *window);
MinoGame *test_game (MinoWindow *window, int side);
/* "analyse", "review" or "play". */
const char *test_page_name (MinoWindow *window);
/* These are of the tab on show. */
MinoDocument *test_document (MinoWindow *window);
MinoReviewer *test_reviewer (MinoWindow *window);
MinoAnalyseState *test_analyse_state (MinoWindow *window);
const MinoPosition *test_shown (MinoWindow *window);
/* A detailed action, such as "analyse.go::next". */
void test_do (MinoWindow *window, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Runs xdotool while the window keeps working. Under Wayland too, its commands may begin with
 * "search --sync --onlyvisible --name TITLE", and then "windowfocus --sync". */
void test_xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* An xdotool command that moves the pointer to a point of a widget, or to a cell of the board. */
const char *test_point_in (GtkWidget *widget, double x, double y);
const char *test_point_at (MinoWindow *window, int x, int y);

/* One turn of the main loop. It fails the test once the deadline, set if it is 0, has passed. */
void test_spin (gint64 *deadline, const char *condition);
#define TEST_WAIT(condition)                                                                       \
  for (gint64 deadline_ = 0; !(condition);)                                                        \
  test_spin (&deadline_, #condition)
/* Until no job is running, but for those of a game in play. */
void test_settle (MinoWindow *window);

/* One that is on show, if there is such a one. */
GtkWidget *test_find_named (gpointer root, const char *name);
void test_type_in (gpointer root, const char *name, const char *text);
/* Whether a visible label's text has this in it. */
gboolean test_shows_text (gpointer root, const char *part);
/* Waits for a message dialog, and gives that response. */
void test_answer (const char *response);
int test_tab_count (MinoWindow *window);
/* Of a file in the test's scratch folder, which is written unless `contents` is NULL. */
const char *test_scratch_uri (const char *name, const char *contents);
const char *test_read_uri (const char *uri);
/* The other open window of that type, or NULL. */
gpointer test_find_window (GType type);
