#include "app/shell/intake.h"

#include "app/document/loading.h"
#include "app/document/screenshot.h"
#include "app/shell/picture-reading.h"
#include "app/shell/recent-files.h"
#include "app/widgets/file-dialog.h"
#include "app/widgets/notices.h"
#include "config.h"
#include "formats/import.h"

#include <glib/gi18n.h>

struct _MinoIntake
{
  GObject parent;
  GtkWindow *window;
  MinoTabs *tabs;
  MinoJobQueue *jobs; /* NULL once it is closed */
};

G_DEFINE_FINAL_TYPE (MinoIntake, mino_intake, G_TYPE_OBJECT)

static guint document_signal;

/* A screenshot does not tell its rules, so they are those of the position on show. */
static void
position_chosen_cb (MinoIntake *self, const MinoPosition *read)
{
  const MinoPosition *shown =
      &mino_document_view_commit (mino_tabs_current (self->tabs))->page.position;
  MinoPosition position = *read;
  MinoContents *contents = g_new0 (MinoContents, 1);

  position.rules = shown->rules;
  position.can_180 = shown->can_180;
  mino_position_draw (&position);
  contents->study = mino_study_new_from_position (&position);
  contents->unsaved = TRUE;

  g_autoptr (MinoDocument) document = mino_document_new_from (contents);

  g_signal_emit (self, document_signal, 0, document);
  gtk_widget_activate_action (GTK_WIDGET (self->window), "analyse.tool", "s", "shape");
}

static void
report_failure (MinoIntake *self, const MinoLoad *load, const MinoLoaded *loaded)
{
  g_autofree char *path = load->file ? g_file_get_parse_name (load->file) : NULL;
  g_autofree char *name = path ? g_path_get_basename (path) : NULL;
  g_autofree char *what = name ? g_strdup_printf (_ ("Could not open “%s”"), name)
                               : g_strdup (_ ("Could not read the text"));

  if (load->kind != MINO_LOAD_AUTOSAVE)
    {
      mino_report (self->window, what, loaded->error->message);
      return;
    }

  g_autofree char *place =
      loaded->set_aside ? g_filename_display_name (loaded->set_aside) : g_steal_pointer (&path);
  g_autofree char *cause = g_utf8_make_valid (loaded->error->message, -1);
  g_autofree char *body = g_strdup_printf (
      _ ("Its safety copy cannot be read (%s). The copy is kept as %s"), cause, place);

  gtk_widget_activate_action (GTK_WIDGET (self->window), "win.show-failure", "(ss)",
                              _ ("Could Not Recover Unsaved Work"), body);
}

static void
tell_of_refused_games (MinoIntake *self, const MinoStudy *study)
{
  const char *cause = NULL;
  int refused = 0;

  for (guint i = 0; i < study->games->len; i++)
    {
      const MinoStudyGame *game = mino_study_game (study, i);

      if (game->mismatch && !game->recording && refused++ == 0)
        cause = game->mismatch;
    }
  if (refused == 0)
    return;

  g_autofree char *what = g_strdup_printf (
      ngettext ("%d game cannot be replayed", "%d games cannot be replayed", refused), refused);

  mino_report (self->window, what, cause);
}

static void
loaded_cb (gpointer owner, const MinoLoad *load, const MinoLoaded *loaded)
{
  MinoIntake *self = owner;

  if (loaded->error)
    report_failure (self, load, loaded);
  else if (loaded->config)
    gtk_widget_activate_action (GTK_WIDGET (self->window), "app.import-config", "s",
                                loaded->config);
  else if (loaded->picture)
    mino_read_picture (self->jobs, self->window, loaded->picture, G_CALLBACK (position_chosen_cb));
  else
    {
      g_signal_emit (self, document_signal, 0, loaded->document);
      tell_of_refused_games (self, mino_document_study (loaded->document));
      if (load->kind == MINO_LOAD_FILE)
        mino_recent_files_note (load->file);
      if (load->kind == MINO_LOAD_AUTOSAVE)
        mino_notify (self->window, _ ("Recovered work that was not saved"));
    }
}

void
mino_intake_open_file (MinoIntake *self, GFile *file)
{
  mino_document_load (self->jobs, (MinoLoad){ MINO_LOAD_FILE, file }, loaded_cb);
}

void
mino_intake_open_text (MinoIntake *self, const char *text)
{
  mino_document_load (self->jobs, (MinoLoad){ MINO_LOAD_TEXT, NULL, text, _ ("Pasted Study") },
                      loaded_cb);
}

void
mino_intake_open_either (MinoIntake *self, const char *text, GFile *file)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  gboolean is_web = g_file_has_uri_scheme (file, "http") || g_file_has_uri_scheme (file, "https");
  /* Any other address, and a path that exists, is a file whatever its name holds. */
  gboolean is_file = !is_web && (!g_file_is_native (file) || g_str_has_prefix (text, "file:") ||
                                 g_file_query_exists (file, NULL));

  if (!is_file && mino_importer_for (valid)->is_link)
    mino_intake_open_text (self, text);
  else
    mino_intake_open_file (self, file);
}

void
mino_intake_open_sample (MinoIntake *self, const char *name)
{
  const char *const titles[][2] = {
    { "t-spin-double", _ ("T-Spin Double") },           { "t-spin-triple", _ ("T-Spin Triple") },
    { "perfect-clear", _ ("Perfect Clear") },           { "dig", _ ("Dig Under Pressure") },
    { "all-spin", _ ("All-Spin Under TETR.IO Rules") },
  };
  g_autofree char *uri = g_strconcat ("resource://" RESOURCE_PATH "samples/", name, ".txt", NULL);
  g_autoptr (GFile) file = g_file_new_for_uri (uri);

  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    if (g_str_equal (name, titles[i][0]))
      mino_document_load (self->jobs, (MinoLoad){ MINO_LOAD_SAMPLE, file, NULL, titles[i][1] },
                          loaded_cb);
}

void
mino_intake_recover (MinoIntake *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  mino_document_load (
      self->jobs, (MinoLoad){ MINO_LOAD_AUTOSAVE, file, NULL, _ ("Recovered Study") }, loaded_cb);
}

static void
add_to_library (MinoIntake *self, const char *uri)
{
  gtk_widget_activate_action (GTK_WIDGET (self->window), "win.page", "s", "library");
  gtk_widget_activate_action (GTK_WIDGET (self->window), "library.add-uri", "s", uri);
}

static gboolean
open_value (MinoIntake *self, const GValue *value)
{
  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    for (const GSList *link = g_value_get_boxed (value); link; link = link->next)
      {
        g_autofree char *uri = g_file_get_uri (link->data);

        if (g_file_is_native (link->data) &&
            g_file_test (g_file_peek_path (link->data), G_FILE_TEST_IS_DIR))
          add_to_library (self, uri);
        else
          mino_intake_open_either (self, uri, link->data);
      }
  else if (G_VALUE_HOLDS (value, MINO_TYPE_SCREENSHOT))
    mino_read_picture (self->jobs, self->window, g_value_get_boxed (value),
                       G_CALLBACK (position_chosen_cb));
  else if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value))
    mino_intake_open_text (self, g_value_get_string (value));
  return TRUE;
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (MinoIntake) self = data;
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (!self->jobs)
    return;
  if (value)
    open_value (self, value);
  else if (error->domain == MINO_FORMAT_ERROR)
    mino_report (self->window, _ ("Could not read the picture"), error->message);
  else
    mino_notify (self->window, _ ("There is no fumen, position or screenshot on the clipboard"));
}

static void
paste_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (MINO_INTAKE (self)->window));
  g_autoptr (GdkContentFormats) formats = gdk_content_formats_union_deserialize_gtypes (
      gdk_content_formats_ref (gdk_clipboard_get_formats (clipboard)));
  GType type = gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST) ? GDK_TYPE_FILE_LIST
               : gdk_content_formats_contain_gtype (formats, MINO_TYPE_SCREENSHOT)
                   ? MINO_TYPE_SCREENSHOT
                   : G_TYPE_STRING;

  gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, pasted_cb,
                                  g_object_ref (self));
}

static GtkFileFilter *
add_filter (GListStore *filters, const char *name)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  g_list_store_append (filters, filter);
  return filter;
}

static GListModel *
list_filters (void)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  GtkFileFilter *known = add_filter (filters, _ ("All Supported Files"));

  for (guint i = 0; mino_importer_at (i); i++)
    {
      const MinoImporter *importer = mino_importer_at (i);
      GtkFileFilter *own = importer->name ? add_filter (filters, _ (importer->name)) : NULL;

      for (const char *const *suffix = importer->suffixes; own && *suffix; suffix++)
        {
          gtk_file_filter_add_suffix (own, *suffix + 1);
          gtk_file_filter_add_suffix (known, *suffix + 1);
        }
    }
  gtk_file_filter_add_suffix (known, "ttc");
  gtk_file_filter_add_suffix (add_filter (filters, _ ("TETR.IO Configs")), "ttc");
  gtk_file_filter_add_pixbuf_formats (known);
  gtk_file_filter_add_pixbuf_formats (add_filter (filters, _ ("Pictures")));
  gtk_file_filter_add_pattern (add_filter (filters, _ ("All Files")), "*");
  return G_LIST_MODEL (filters);
}

static void
open_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoIntake *self = data;
  g_autoptr (GListModel) filters = list_filters ();
  g_autoptr (GFile) folder =
      mino_keeper_dup_folder (mino_document_view_keeper (mino_tabs_current (self->tabs)));

  mino_file_dialog_show (self->window,
                         (MinoFileRequest){ _ ("Open a Replay, Study, Fumen or Screenshot"),
                                            "win.open-uri", .folder = folder, .filters = filters,
                                            .several = TRUE });
}

static void
open_uri_action (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  mino_intake_open_file (self, file);
}

static void
open_text_action (GSimpleAction *action, GVariant *text, gpointer self)
{
  mino_intake_open_text (self, g_variant_get_string (text, NULL));
}

static void
open_sample_action (GSimpleAction *action, GVariant *name, gpointer self)
{
  mino_intake_open_sample (self, g_variant_get_string (name, NULL));
}

void
mino_intake_close (MinoIntake *self)
{
  g_clear_pointer (&self->jobs, mino_job_queue_close);
  g_object_unref (self);
}

static void
mino_intake_class_init (MinoIntakeClass *klass)
{
  document_signal = g_signal_new ("document", MINO_TYPE_INTAKE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, MINO_TYPE_DOCUMENT);
}

static void
mino_intake_init (MinoIntake *self)
{
  self->jobs = mino_job_queue_new (self);
}

MinoIntake *
mino_intake_new (MinoTabs *tabs, MinoJobBar *bar)
{
  static const GActionEntry actions[] = {
    { "open", open_action },
    { "open-uri", open_uri_action, "s" },
    { "open-text", open_text_action, "s" },
    { "open-sample", open_sample_action, "s" },
    { "paste", paste_action },
  };
  MinoIntake *self = g_object_new (MINO_TYPE_INTAKE, NULL);
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = { GDK_TYPE_FILE_LIST, MINO_TYPE_SCREENSHOT, G_TYPE_STRING };

  self->tabs = tabs;
  self->window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (tabs)));
  mino_job_bar_watch (bar, self->jobs);
  g_action_map_add_action_entries (G_ACTION_MAP (self->window), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_object (target, "drop", G_CALLBACK (open_value), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self->window), GTK_EVENT_CONTROLLER (target));
  return self;
}
