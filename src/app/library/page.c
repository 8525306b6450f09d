#include "app/library/page.h"

#include "app/document/document.h"
#include "app/library/views.h"
#include "app/widgets/breakpoint.h"
#include "app/widgets/file-dialog.h"
#include "app/widgets/notices.h"
#include "base/output.h"
#include "config.h"
#include "library/errors.h"
#include "library/export.h"
#include "library/rounds.h"
#include "words/library.h"

#include <glib/gi18n.h>

enum
{
  SWITCHER_WIDTH = 440
};

struct _MinoLibraryPage
{
  AdwBin parent;
  MinoBreakpoint *width;
  GtkWidget *switcher, *filter_row;
  GtkStack *state, *views;
  GtkLabel *trouble;
  MinoFilterBar *filters;
  MinoGameListView *games;
  MinoHabitList *habits;
  MinoStatisticsView *statistics;
  MinoPuzzleView *puzzles;
  MinoLibraryStatus *status;
  GMenu *watched_menu;

  MinoLibrarian *librarian;
  MinoJobQueue *jobs;
  gint64 to_remove; /* the game that the user is being asked about */
};

G_DEFINE_FINAL_TYPE (MinoLibraryPage, mino_library_page, ADW_TYPE_BIN)

static guint study_signal;

typedef struct
{
  MinoLibraryFunc *run;
  gint64 game;
  int move;
  MinoContents *contents;

  MinoGameFilter filter;
  GFile *file;
  GError *write_error;
} Errand;

/* Only what is on show is read. */
/* On a narrow page, a puzzle's board needs their height. */
static void
show_filters_cb (MinoLibraryPage *self)
{
  gboolean narrow = mino_breakpoint_is_narrow (self->width);

  gtk_widget_set_size_request (self->switcher, narrow ? -1 : SWITCHER_WIDTH, -1);
  gtk_widget_set_halign (self->switcher, narrow ? GTK_ALIGN_FILL : GTK_ALIGN_START);
  g_object_set (gtk_widget_get_layout_manager (self->switcher), "homogeneous", !narrow, NULL);
  gtk_widget_set_visible (self->filter_row, !narrow || gtk_stack_get_visible_child (self->views) !=
                                                           GTK_WIDGET (self->puzzles));
}

static void
show_view (MinoLibraryPage *self)
{
  if (!self->jobs || !gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      !mino_librarian_overview (self->librarian) || mino_librarian_trouble (self->librarian))
    return;

  GtkWidget *view = gtk_stack_get_visible_child (self->views);
  MinoGameFilter filter = mino_filter_bar_filter (self->filters);

  if (view == GTK_WIDGET (self->games))
    mino_game_list_view_show (self->games, &filter);
  else if (view == GTK_WIDGET (self->habits))
    mino_habit_list_show (self->habits, &filter);
  else if (view == GTK_WIDGET (self->statistics))
    mino_statistics_view_show (self->statistics, &filter);
  else
    mino_puzzle_view_show (self->puzzles, &filter);
}

static void
library_changed_cb (MinoLibraryPage *self, gboolean games_changed)
{
  const MinoOverview *overview = mino_librarian_overview (self->librarian);
  const char *trouble = mino_librarian_trouble (self->librarian);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  gtk_label_set_text (self->trouble, trouble);
  gtk_stack_set_visible_child_name (self->state, trouble                       ? "trouble"
                                                 : !overview                   ? "unread"
                                                 : overview->progress.all == 0 ? "empty"
                                                                               : "games");
  if (!overview)
    return;
  mino_library_status_show (self->status, overview);
  if (!games_changed)
    return;
  mino_filter_bar_show (self->filters, overview);
  mino_list_watched_folders (self->watched_menu, overview);
  show_view (self);
}

static void
errand_free (gpointer data)
{
  Errand *errand = data;

  g_clear_pointer (&errand->contents, mino_contents_free);
  g_clear_object (&errand->file);
  g_clear_error (&errand->write_error);
  g_free (errand);
}

static void
read_match (MinoLibrary *library, gpointer data, MinoWork *work)
{
  Errand *errand = data;
  g_autoptr (MinoGameList) list = mino_game_list_new ();
  const MinoGameRow *row = mino_game_list_add (list, library, errand->game);

  errand->contents = g_new0 (MinoContents, 1);
  errand->contents->study = mino_library_read_match (library, errand->game, MAX (errand->move, 0));
  errand->contents->name = row ? mino_game_row_title (row) : NULL;
  errand->contents->disposable = TRUE;
}

static void
match_read_cb (gpointer self, gpointer errand, const GError *error)
{
  if (!mino_report_library_error (self, error))
    g_signal_emit (self, study_signal, 0, g_steal_pointer (&((Errand *)errand)->contents));
}

static void
open_game_action (GSimpleAction *action, GVariant *place, gpointer self)
{
  static const MinoJobKind kind = { MINO_JOB_FILES, mino_run_with_library, match_read_cb,
                                    errand_free };
  Errand errand = { read_match };

  g_variant_get (place, "(xi)", &errand.game, &errand.move);
  mino_job_queue_add (MINO_LIBRARY_PAGE (self)->jobs, &kind, _ ("Opening…"),
                      g_memdup2 (&errand, sizeof errand));
}

static void
write_export (MinoLibrary *library, gpointer data, MinoWork *work)
{
  Errand *errand = data;
  g_autofree char *uri = g_file_get_uri (errand->file);
  g_autofree char *lower = g_ascii_strdown (uri, -1);
  g_autofree char *text =
      mino_library_export (library, &errand->filter, g_str_has_suffix (lower, ".json"));
  g_autofree char *path = mino_library_default_path ();
  g_autoptr (GFile) own = g_file_new_for_path (path);

  if (mino_output_same_file (errand->file, own))
    mino_format_fail (&errand->write_error,
                      _ ("“%s” is also an input, which writing would destroy; choose another name"),
                      path);
  else if (!mino_library_has_failed (library))
    mino_output_write_file (errand->file, text, strlen (text), &errand->write_error);
}

static void
exported_cb (gpointer self, gpointer data, const GError *error)
{
  const Errand *errand = data;

  if (error || errand->write_error)
    mino_report (self, _ ("Could not export the games"),
                 (error ? error : errand->write_error)->message);
  else
    mino_notify (self, _ ("Exported the games"));
}

static void
export_to_action (GSimpleAction *action, GVariant *uri, gpointer data)
{
  static const MinoJobKind kind = { MINO_JOB_FILES, mino_run_with_library, exported_cb, errand_free,
                                    .has_effect = TRUE };
  MinoLibraryPage *self = data;
  Errand errand = { write_export, .filter = mino_filter_bar_filter (self->filters),
                    .file = g_file_new_for_uri (g_variant_get_string (uri, NULL)) };

  mino_job_queue_add (self->jobs, &kind, NULL, g_memdup2 (&errand, sizeof errand));
}

static void
export_action (GSimpleAction *action, GVariant *suffix, gpointer self)
{
  g_autofree char *name = g_strconcat (_ ("Games"), ".", g_variant_get_string (suffix, NULL), NULL);

  mino_file_dialog_show (GTK_WINDOW (gtk_widget_get_root (self)),
                         (MinoFileRequest){ _ ("Export the Games"), "library.export-to", name });
}

static void
remove_cb (MinoLibraryPage *self)
{
  mino_librarian_remove_match (self->librarian, self->to_remove);
}

static void
remove_action (GSimpleAction *action, GVariant *game, gpointer self)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (self)), _ ("Remove This Match?"),
      _ ("All its rounds leave the library, with their reviews and puzzles. Its file is not touched.")));

  MINO_LIBRARY_PAGE (self)->to_remove = g_variant_get_int64 (game);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "remove", _ ("_Remove"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "remove", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response::remove", G_CALLBACK (remove_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
me_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoLibraryPage *self = data;
  gint64 player = mino_filter_bar_filter (self->filters).player;

  if (player)
    mino_librarian_set_me (self->librarian, player);
}

static void
switch_to (MinoLibraryPage *self, gpointer view)
{
  if (gtk_stack_get_visible_child (self->views) == view)
    show_view (self);
  else
    gtk_stack_set_visible_child (self->views, view);
}

static void
drill_action (GSimpleAction *action, GVariant *kind, gpointer data)
{
  MinoLibraryPage *self = data;

  mino_puzzle_view_set_kind (self->puzzles,
                             mino_error_kind_from_name (g_variant_get_string (kind, NULL)));
  switch_to (self, self->puzzles);
}

static void
refresh_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mino_librarian_refresh (MINO_LIBRARY_PAGE (self)->librarian);
}

static void
dismiss_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mino_librarian_dismiss_bad_files (MINO_LIBRARY_PAGE (self)->librarian);
}

void
mino_library_page_find (MinoLibraryPage *self, const MinoBoard *board)
{
  mino_game_list_view_look_for (self->games, board);
  switch_to (self, self->games);
}

static gboolean
is_in_active_window (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  GtkApplication *application = window ? gtk_window_get_application (window) : NULL;

  return application && gtk_application_get_active_window (application) == window;
}

static void
added_cb (GtkWidget *self, const char *text)
{
  if (is_in_active_window (self))
    mino_notify (self, "%s", text);
}

static void
failed_cb (GtkWidget *self, const GError *error)
{
  if (is_in_active_window (self))
    mino_report_library_error (self, error);
}

void
mino_library_page_bind (MinoLibraryPage *self, MinoLibrarian *librarian, MinoJobBar *jobs)
{
  static const GActionEntry actions[] = {
    { "open-game", open_game_action, "(xi)" },
    { "remove-match", remove_action, "x" },
    { "export", export_action, "s" },
    { "export-to", export_to_action, "s" },
    { "me", me_action },
    { "drill", drill_action, "s" },
    { "refresh", refresh_action },
    { "dismiss-bad-files", dismiss_action },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (GAction) reviewing = g_settings_create_action (settings, "review-library");
  g_autoptr (GPropertyAction) view =
      g_property_action_new ("view", self->views, "visible-child-name");
  GActionMap *map = G_ACTION_MAP (group);

  self->librarian = g_object_ref (librarian);
  self->jobs = mino_job_queue_new (self);
  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (map, reviewing);
  g_action_map_add_action (map, G_ACTION (view));
  mino_add_library_intake (GTK_WIDGET (self), librarian, map);
  mino_filter_bar_bind (self->filters, map);
  mino_game_list_view_bind (self->games, map);
  mino_puzzle_view_bind (self->puzzles, librarian, map);
  gtk_widget_insert_action_group (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), "library",
                                  G_ACTION_GROUP (group));
  mino_job_bar_watch (jobs, self->jobs);
  mino_job_bar_watch (jobs, mino_librarian_jobs (librarian));
  g_signal_connect_object (librarian, "changed", G_CALLBACK (library_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (librarian, "added", G_CALLBACK (added_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (librarian, "failed", G_CALLBACK (failed_cb), self, G_CONNECT_SWAPPED);
}

/* Trouble stays on show until the user has seen it, and tries again. */
static void
mino_library_page_map (GtkWidget *widget)
{
  MinoLibraryPage *self = MINO_LIBRARY_PAGE (widget);

  GTK_WIDGET_CLASS (mino_library_page_parent_class)->map (widget);
  library_changed_cb (self, TRUE);
  if (!mino_librarian_trouble (self->librarian))
    mino_librarian_refresh (self->librarian);
}

static void
mino_library_page_dispose (GObject *object)
{
  MinoLibraryPage *self = MINO_LIBRARY_PAGE (object);

  if (self->librarian)
    g_signal_handlers_disconnect_by_data (self->librarian, self);
  g_clear_pointer (&self->jobs, mino_job_queue_close);
  g_clear_object (&self->librarian);
  G_OBJECT_CLASS (mino_library_page_parent_class)->dispose (object);
}

static void
mino_library_page_class_init (MinoLibraryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mino_library_page_dispose;
  widget_class->map = mino_library_page_map;
  study_signal = g_signal_new ("study", MINO_TYPE_LIBRARY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_type_ensure (MINO_TYPE_FILTER_BAR);
  g_type_ensure (MINO_TYPE_GAME_LIST_VIEW);
  g_type_ensure (MINO_TYPE_HABIT_LIST);
  g_type_ensure (MINO_TYPE_STATISTICS_VIEW);
  g_type_ensure (MINO_TYPE_PUZZLE_VIEW);
  g_type_ensure (MINO_TYPE_LIBRARY_STATUS);
  g_type_ensure (MINO_TYPE_BREAKPOINT);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "library-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoLibraryPage, state);
  gtk_widget_class_bind_template_child (widget_class, MinoLibraryPage, views);
  gtk_widget_class_bind_template_child (widget_class, MinoLibraryPage, trouble);
  gtk_widget_class_bind_template_child (widget_class, MinoLibraryPage, filters);
  gtk_widget_class_bind_template_child (widget_class, MinoLibraryPage, games);
  gtk_widget_class_bind_template_child (widget_class, MinoLibraryPage, habits);
  gtk_widget_class_bind_template_child (widget_class, MinoLibraryPage, statistics);
  gtk_widget_class_bind_template_child (widget_class, MinoLibraryPage, puzzles);
  gtk_widget_class_bind_template_child (widget_class, MinoLibraryPage, status);
  gtk_widget_class_bind_template_child (widget_class, MinoLibraryPage, watched_menu);
  gtk_widget_class_bind_template_child (widget_class, MinoLibraryPage, width);
  gtk_widget_class_bind_template_child (widget_class, MinoLibraryPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, MinoLibraryPage, filter_row);
  gtk_widget_class_bind_template_callback (widget_class, show_filters_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_view);
}

static void
mino_library_page_init (MinoLibraryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  show_filters_cb (self);
}
