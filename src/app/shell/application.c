#include "app/shell/application.h"

#include "app/document/autosave.h"
#include "app/preferences/migration.h"
#include "app/preferences/preferences.h"
#include "app/shell/shortcuts.h"
#include "config.h"

#include <glib/gi18n.h>

struct _MinoApplication
{
  AdwApplication parent;
  GSettings *settings;
  MinoOpeners *openers;
  MinoLibrarian
      *librarian;         /* NULL without a window, or its work would keep the application alive */
  GtkWindow *preferences; /* weak */
};

G_DEFINE_FINAL_TYPE (MinoApplication, mino_application, ADW_TYPE_APPLICATION)

/* Preferences shows the weights for the position that is on show in its window. */
static void
show_rules (MinoApplication *self, MinoWindow *window)
{
  if (self->preferences && gtk_window_get_transient_for (self->preferences) == GTK_WINDOW (window))
    mino_preferences_show_rules (
        MINO_PREFERENCES (self->preferences),
        &mino_document_node (mino_window_document (window))->page.position.rules);
}

static void
window_added_cb (MinoApplication *self, GtkWindow *window)
{
  if (MINO_IS_WINDOW (window))
    g_signal_connect_swapped (window, "position", G_CALLBACK (show_rules), self);
}

static void
window_removed_cb (MinoApplication *self)
{
  if (!gtk_application_get_windows (GTK_APPLICATION (self)))
    g_clear_pointer (&self->librarian, mino_librarian_close);
}

MinoWindow *
mino_application_present_new_window (MinoApplication *self)
{
  self->librarian = self->librarian ? self->librarian : mino_librarian_new (self->openers);

  MinoWindow *window = mino_window_new (GTK_APPLICATION (self), self->openers, self->librarian);

  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static MinoWindow *
active_window (MinoApplication *self)
{
  return MINO_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (self)));
}

/* The first window gets the work that a kill left. Without any, a window gets the sample, if named.
 */
static MinoWindow *
start_window (MinoApplication *self, const char *sample)
{
  g_auto (GStrv) orphans = active_window (self) ? NULL : mino_autosave_list_orphans ();
  MinoWindow *window = mino_application_present_new_window (self);

  for (int i = 0; orphans && orphans[i]; i++)
    mino_intake_recover (mino_window_intake (window), orphans[i]);
  if (sample && !(orphans && orphans[0]))
    mino_intake_open_sample (mino_window_intake (window), sample);
  return window;
}

static void
mino_application_activate (GApplication *application)
{
  start_window (MINO_APPLICATION (application), "t-spin-double");
}

static int
mino_application_command_line (GApplication *application, GApplicationCommandLine *line)
{
  MinoApplication *self = MINO_APPLICATION (application);
  g_auto (GStrv) arguments = g_application_command_line_get_arguments (line, NULL);

  if (!arguments[0] || !arguments[1])
    {
      mino_application_activate (application);
      return EXIT_SUCCESS;
    }

  MinoWindow *window = active_window (self) ? active_window (self) : start_window (self, NULL);

  gtk_window_present (GTK_WINDOW (window));
  for (int i = 1; arguments[i]; i++)
    {
      g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (line, arguments[i]);

      mino_intake_open_either (mino_window_intake (window), arguments[i], file);
    }
  return EXIT_SUCCESS;
}

static int
mino_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("minoscope %s\n", VERSION);
  return EXIT_SUCCESS;
}

static void
new_window_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mino_application_present_new_window (self);
}

static void
preferences_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoApplication *self = data;

  if (!self->preferences)
    g_set_weak_pointer (
        &self->preferences,
        mino_preferences_new (gtk_application_get_active_window (data), mino_play_shortcut_title));
  if (active_window (self))
    show_rules (self, active_window (self));
  gtk_window_present (self->preferences);
}

static void
preferences_page_action (GSimpleAction *action, GVariant *page, gpointer self)
{
  preferences_action (action, NULL, self);
  adw_preferences_window_set_visible_page_name (
      ADW_PREFERENCES_WINDOW (MINO_APPLICATION (self)->preferences),
      g_variant_get_string (page, NULL));
}

/* A config that is opened is the first player's. */
static void
import_config_action (GSimpleAction *action, GVariant *text, gpointer self)
{
  g_action_group_activate_action (self, "preferences-page", g_variant_new_string ("handling"));

  GtkWidget *preferences = GTK_WIDGET (MINO_APPLICATION (self)->preferences);

  gtk_widget_activate_action (preferences, "preferences.player", "i", 0);
  gtk_widget_activate_action_variant (preferences, "preferences.import-text", text);
}

static void
about_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_show_about_window (
      gtk_application_get_active_window (self), "application-name", _ ("Minoscope"),
      "application-icon", APP_ID, "version", VERSION, "comments",
      _ ("Set up a position of modern Tetris, ask the engine, and see how it thinks."),
      "developer-name", _ ("The Minoscope contributors"), "license-type", GTK_LICENSE_MIT_X11,
      "translator-credits", _ ("translator-credits"), NULL);
}

/* Each window gets to ask about its unsaved work. */
static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  for (const GList *link = windows; link; link = link->next)
    gtk_window_close (link->data);
}

static void
apply_color_scheme (MinoApplication *self)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_settings_get_enum (self->settings, "color-scheme"));
}

static void
mino_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "new-window", new_window_action },
    { "preferences", preferences_action },
    { "preferences-page", preferences_page_action, "s" },
    { "import-config", import_config_action, "s" },
    { "about", about_action },
    { "quit", quit_action },
  };
  MinoApplication *self = MINO_APPLICATION (application);

  G_APPLICATION_CLASS (mino_application_parent_class)->startup (application);
  gtk_window_set_default_icon_name (APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  self->settings = g_settings_new (APP_ID);
  mino_settings_migrate (self->settings);
  self->openers = mino_openers_new ();
  g_signal_connect (self, "window-added", G_CALLBACK (window_added_cb), NULL);
  g_signal_connect_after (self, "window-removed", G_CALLBACK (window_removed_cb), NULL);
  g_signal_connect_object (self->settings, "changed::color-scheme", G_CALLBACK (apply_color_scheme),
                           self, G_CONNECT_SWAPPED);
  apply_color_scheme (self);
}

static void
mino_application_dispose (GObject *object)
{
  g_clear_object (&MINO_APPLICATION (object)->settings);
  g_clear_object (&MINO_APPLICATION (object)->openers);
  g_clear_weak_pointer (&MINO_APPLICATION (object)->preferences);
  G_OBJECT_CLASS (mino_application_parent_class)->dispose (object);
}

static void
mino_application_class_init (MinoApplicationClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mino_application_dispose;
  G_APPLICATION_CLASS (klass)->startup = mino_application_startup;
  G_APPLICATION_CLASS (klass)->activate = mino_application_activate;
  G_APPLICATION_CLASS (klass)->command_line = mino_application_command_line;
  G_APPLICATION_CLASS (klass)->handle_local_options = mino_application_handle_local_options;
}

static void
mino_application_init (MinoApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE or FUMEN…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
}

MinoApplication *
mino_application_new (GApplicationFlags flags)
{
  g_set_application_name (_ ("Minoscope"));
  return g_object_new (MINO_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       flags | G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
