#include "harness.h"

#include "app/analyse/views.h"
#include "app/shell/application.h"
#include "config.h"

enum
{
  PATIENCE_SECONDS = 60
};

void
test_app_init (int *argc, char ***argv)
{
  test_use_own_home ();
  g_test_init (argc, argv, NULL);
  g_assert_true (g_application_register (
      G_APPLICATION (mino_application_new (G_APPLICATION_NON_UNIQUE)), NULL, NULL));
  /* GNOME's font, as GTK's warnings about sizes depend on it. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-font-name",
                "Cantarell 11", "gtk-xft-dpi", 96 * 1024, NULL);
  /* GTK 4.8 warns if it gives the focus back to a hidden entry whose cursor blinks. */
  g_object_set (gtk_settings_get_default (), "gtk-cursor-blink", FALSE, NULL);
}

void
test_spin (gint64 *deadline, const char *condition)
{
  *deadline = *deadline ? *deadline : g_get_monotonic_time () + PATIENCE_SECONDS * G_USEC_PER_SEC;
  if (g_get_monotonic_time () > *deadline)
    g_error ("gave up waiting for %s", condition);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (500);
}

GSettings *
test_settings (void)
{
  static GSettings *settings;

  return settings ? settings : (settings = g_settings_new (APP_ID));
}

MinoPlayPage *
test_play_page (MinoWindow *window)
{
  return mino_window_play_page (window);
}

MinoRound *
test_round (MinoWindow *window)
{
  return mino_play_page_round (test_play_page (window));
}

MinoGame *
test_game (MinoWindow *window, int side)
{
  return &test_round (window)->sides[side].seat.game;
}

const char *
test_page_name (MinoWindow *window)
{
  g_autoptr (GVariant) page = g_action_group_get_action_state (G_ACTION_GROUP (window), "page");

  return g_intern_string (g_variant_get_string (page, NULL));
}

MinoDocument *
test_document (MinoWindow *window)
{
  return mino_window_document (window);
}

MinoReviewer *
test_reviewer (MinoWindow *window)
{
  return mino_review_page_reviewer (
      mino_document_view_review (mino_tabs_current (mino_window_tabs (window))));
}

MinoAnalyseState *
test_analyse_state (MinoWindow *window)
{
  return mino_analyse_page_state (
      mino_document_view_analyse (mino_tabs_current (mino_window_tabs (window))));
}

const MinoPosition *
test_shown (MinoWindow *window)
{
  return &mino_document_node (mino_window_document (window))->page.position;
}

static void
wait_for_frames (MinoWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_begin_updating (clock);
  TEST_WAIT (gdk_frame_clock_get_frame_counter (clock) > frame + 1);
  gdk_frame_clock_end_updating (clock);
}

static gboolean
is_playing (MinoWindow *window)
{
  const MinoRound *round = test_round (window);

  return round && !round->paused && g_str_equal (test_page_name (window), "play");
}

void
test_settle (MinoWindow *window)
{
  TEST_WAIT (mino_jobs_are_idle () || is_playing (window));
  wait_for_frames (window);
}

MinoWindow *
test_window_new (const char *text)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (GSettingsSchema) schema =
      g_settings_schema_source_lookup (g_settings_schema_source_get_default (), APP_ID, TRUE);
  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);
  g_autofree char *lines = g_strdelimit (g_strdup (text), ";", '\n');

  for (int i = 0; keys[i]; i++)
    g_settings_reset (settings, keys[i]);
  g_settings_set_double (settings, "budget", 0.2);
  g_settings_set_boolean (settings, "review-library", FALSE);
  g_settings_set_boolean (settings, "duel-local-only", TRUE);

  MinoWindow *window = g_object_ref (
      mino_application_present_new_window (MINO_APPLICATION (g_application_get_default ())));

  TEST_WAIT (gtk_widget_get_width (GTK_WIDGET (window)) > 0);
  if (*lines)
    mino_intake_open_text (mino_window_intake (window), lines);
  test_xdotool ("mousemove %d %d", 1399 * test_screen_scale (), 899 * test_screen_scale ());
  test_focus_window ("Minoscope");
  test_settle (window);
  return window;
}

void
test_window_free (MinoWindow *window)
{
  static gpointer tabs;

  g_set_weak_pointer (&tabs, mino_window_tabs (window));
  gtk_window_destroy (GTK_WINDOW (window));
  g_object_unref (window);
  TEST_WAIT (tabs == NULL && mino_jobs_are_idle ());
}

void
test_do (MinoWindow *window, const char *format, ...)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *detailed = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  g_assert_true (g_action_parse_detailed_name (detailed, &name, &target, NULL));
  g_assert_true (gtk_widget_activate_action_variant (GTK_WIDGET (window), name, target));
}

/* Does a search for a window that the commands begin with, and returns the rest of them. */
static char *
search_for_xdotool (const char *commands)
{
  g_auto (GStrv) parts = g_regex_split_simple (
      "^search --sync --onlyvisible --name ('.*?'|\\S+)( windowfocus --sync|) ?", commands, 0, 0);

  if (!parts[1])
    return g_strdup (commands);

  g_autofree char *title = g_shell_unquote (parts[1], NULL);

  if (*parts[2])
    test_focus_window (title);
  else
    test_window_area (title);
  return g_strdup (parts[3]);
}

void
test_xdotool (const char *format, ...)
{
  g_auto (GStrv) argv = NULL;
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *words = g_strdup_vprintf (format, arguments);
  g_autofree char *commands = test_on_wayland () ? search_for_xdotool (words) : g_strdup (words);
  g_autofree char *line = g_strconcat ("xdotool ", commands, NULL);

  va_end (arguments);
  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  if (argv[1])
    g_free (test_run ((const char *const *)argv));
  test_deliver_events ();
  if (strstr (commands, "mouseup"))
    test_refocus_after_drag ();
}

const char *
test_point_in (GtkWidget *widget, double x, double y)
{
  graphene_point_t point = test_screen_point (widget, x, y);
  char *command = g_strdup_printf ("mousemove %d %d sleep 0.05", (int)point.x, (int)point.y);

  g_test_queue_free (command);
  return command;
}

const char *
test_point_at (MinoWindow *window, int x, int y)
{
  GtkWidget *board = test_find_named (window, "board");
  MinoGrid grid = mino_scene_grid (test_shown (window), mino_scene_rows (test_shown (window)),
                                   gtk_widget_get_width (board), gtk_widget_get_height (board));

  return test_point_in (board, mino_grid_x (&grid, x + 0.5), mino_grid_y (&grid, y - 0.5));
}

static GtkWidget *
find (GtkWidget *widget, gboolean (*matches) (GtkWidget *, const char *), const char *text)
{
  GtkWidget *found = matches (widget, text) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find (child, matches, text);
  return found;
}

static gboolean
has_name (GtkWidget *widget, const char *name)
{
  return g_str_equal (gtk_widget_get_name (widget), name);
}

static gboolean
shows_name (GtkWidget *widget, const char *name)
{
  return gtk_widget_get_mapped (widget) && has_name (widget, name);
}

GtkWidget *
test_find_named (gpointer root, const char *name)
{
  GtkWidget *found = find (root, shows_name, name);

  found = found ? found : find (root, has_name, name);
  g_assert_nonnull (found);
  return found;
}

void
test_type_in (gpointer root, const char *name, const char *text)
{
  gtk_editable_set_text (GTK_EDITABLE (test_find_named (root, name)), text);
}

static gboolean
has_text (GtkWidget *widget, const char *part)
{
  return GTK_IS_LABEL (widget) && gtk_widget_get_mapped (widget) &&
         strstr (gtk_label_get_text (GTK_LABEL (widget)), part);
}

gboolean
test_shows_text (gpointer root, const char *part)
{
  return find (root, has_text, part) != NULL;
}

gpointer
test_find_window (GType type)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link; link = link->next)
    if (G_TYPE_CHECK_INSTANCE_TYPE (link->data, type) && gtk_widget_get_mapped (link->data))
      return link->data;
  return NULL;
}

static const char *scratch;

static void
forget_scratch (gpointer unused)
{
  scratch = NULL;
}

const char *
test_scratch_uri (const char *name, const char *contents)
{
  if (!scratch)
    {
      scratch = test_scratch_dir ();
      g_test_queue_destroy (forget_scratch, &scratch);
    }

  g_autofree char *path = g_build_filename (scratch, name, NULL);
  char *uri = g_filename_to_uri (path, NULL, NULL);

  g_assert_true (!contents || g_file_set_contents (path, contents, -1, NULL));
  g_test_queue_free (uri);
  return uri;
}

const char *
test_read_uri (const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  char *contents = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &contents, NULL, NULL, NULL));
  g_test_queue_free (contents);
  return contents;
}

void
test_answer (const char *response)
{
  TEST_WAIT (test_find_window (ADW_TYPE_MESSAGE_DIALOG));

  gpointer dialog = test_find_window (ADW_TYPE_MESSAGE_DIALOG);

  adw_message_dialog_response (dialog, response);
  gtk_window_destroy (dialog);
}

int
test_tab_count (MinoWindow *window)
{
  return adw_tab_view_get_n_pages (mino_tabs_tab_view (mino_window_tabs (window)));
}
