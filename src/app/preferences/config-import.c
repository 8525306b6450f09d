#include "app/preferences/config-import.h"

#include "app/jobs/queue.h"
#include "app/preferences/config-taking.h"
#include "app/preferences/handling.h"
#include "app/widgets/file-dialog.h"
#include "base/error.h"
#include "base/input.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum
{
  REPORT_HEIGHT = 280
};

struct MinoConfigImport
{
  GtkWindow *window;
  const MinoBinder *binder;
  MinoJobQueue *jobs;
  GSimpleAction *undo;
  struct
  {
    int player;
    MinoHandling handling;
    MinoBindings bindings;
  } before;
};

typedef struct
{
  GFile *file; /* NULL for a text */
  char *text;
  MinoTetrioConfig *config;
} Reading;

static void
undo_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoConfigImport *self = data;

  mino_handling_store (&self->before.handling, self->binder->settings, self->before.player);
  mino_bindings_store (&self->before.bindings, self->binder->settings, self->before.player);
  g_simple_action_set_enabled (self->undo, FALSE);
}

static void
undo_response_cb (GtkWidget *window)
{
  gtk_widget_activate_action (window, "preferences.undo-import", NULL);
}

static void
show_report (MinoConfigImport *self, const char *report)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (self->window, _ ("TETR.IO Config Imported"), NULL));
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", report, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "yalign", 0.0, NULL);

  adw_message_dialog_set_extra_child (
      dialog, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                            GTK_POLICY_NEVER, "min-content-height", REPORT_HEIGHT, NULL));
  adw_message_dialog_add_responses (dialog, "undo", _ ("_Undo"), "close", _ ("_Keep"), NULL);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect_object (dialog, "response::undo", G_CALLBACK (undo_response_cb), self->window,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
show_failure (MinoConfigImport *self, const GError *error)
{
  g_autofree char *cause = g_utf8_make_valid (error->message, -1);
  g_autofree char *body = g_strdup_printf (_ ("Nothing was changed: %s"), cause);
  GtkWidget *dialog =
      adw_message_dialog_new (self->window, _ ("Could Not Import the Config"), body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

static char *
read_file (GFile *file, GCancellable *cancellable, GError **error)
{
  static const char font_signature[] = { 't', 't', 'c', 'f' };
  g_autoptr (GBytes) bytes = mino_input_read_file_bytes (file, cancellable, error);

  if (bytes && g_bytes_get_size (bytes) >= sizeof font_signature &&
      memcmp (g_bytes_get_data (bytes, NULL), font_signature, sizeof font_signature) == 0)
    {
      mino_format_fail (error, _ ("this is a collection of fonts, and no TETR.IO config"));
      return NULL;
    }
  return bytes ? mino_input_to_text (bytes, error) : NULL;
}

static gboolean
read_run (gpointer data, MinoWork *work, GCancellable *cancellable, GError **error)
{
  Reading *reading = data;

  if (reading->file)
    reading->text = read_file (reading->file, cancellable, error);
  reading->config = reading->text ? mino_tetrio_config_read (reading->text, error) : NULL;
  return reading->config != NULL;
}

static void
read_done (gpointer owner, gpointer data, const GError *error)
{
  MinoConfigImport *self = owner;
  const MinoBinder *binder = self->binder;

  if (error)
    {
      show_failure (self, error);
      return;
    }
  self->before.player = binder->player;
  self->before.handling = mino_handling_of (binder->settings, binder->player);
  self->before.bindings = mino_bindings_load (binder->settings, binder->player);
  g_simple_action_set_enabled (self->undo, TRUE);

  g_autofree char *report = mino_config_take (((Reading *)data)->config, binder);

  show_report (self, report);
}

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_clear_object (&reading->file);
  g_clear_pointer (&reading->config, mino_tetrio_config_free);
  g_free (reading->text);
  g_free (reading);
}

static void
start_reading (MinoConfigImport *self, Reading reading)
{
  static const MinoJobKind kind = { MINO_JOB_FILES, read_run, read_done, reading_free };

  mino_job_queue_replace (self->jobs, &kind, NULL, g_memdup2 (&reading, sizeof reading));
}

static void
import_uri_action (GSimpleAction *action, GVariant *uri, gpointer self)
{
  start_reading (self, (Reading){ g_file_new_for_uri (g_variant_get_string (uri, NULL)) });
}

static void
import_text_action (GSimpleAction *action, GVariant *text, gpointer self)
{
  start_reading (self, (Reading){ NULL, g_variant_dup_string (text, NULL) });
}

static void
import_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("TETR.IO Configs"));
  gtk_file_filter_add_suffix (filter, "ttc");
  gtk_file_filter_add_suffix (filter, "json");
  mino_file_dialog_show (((MinoConfigImport *)self)->window,
                         (MinoFileRequest){ _ ("Import a TETR.IO Config"), "preferences.import-uri",
                                            .filter = filter });
}

static gboolean
drop_cb (GtkWidget *window, const GValue *file)
{
  g_autofree char *uri = g_file_get_uri (g_value_get_object (file));

  return gtk_widget_activate_action (window, "preferences.import-uri", "s", uri);
}

MinoConfigImport *
mino_config_import_new (GtkWindow *window, const MinoBinder *binder, GActionMap *map)
{
  static const GActionEntry actions[] = {
    { "import", import_action },
    { "import-uri", import_uri_action, "s" },
    { "import-text", import_text_action, "s" },
    { "undo-import", undo_action },
  };
  MinoConfigImport *self = g_new (MinoConfigImport, 1);
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  *self = (MinoConfigImport){ window, binder, mino_job_queue_new (self),
                              G_SIMPLE_ACTION (g_action_map_lookup_action (map, "undo-import")) };
  g_simple_action_set_enabled (self->undo, FALSE);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
  return self;
}

void
mino_config_import_free (MinoConfigImport *self)
{
  mino_job_queue_close (self->jobs);
  g_free (self);
}
