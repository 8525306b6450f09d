#include "app/openers/browser.h"

#include "app/document/opener-progress.h"
#include "app/openers/adder.h"
#include "app/openers/details.h"
#include "app/openers/list.h"
#include "app/openers/path-loading.h"
#include "app/widgets/notices.h"
#include "app/widgets/sizes.h"
#include "book/to-study.h"
#include "book/user-openers.h"
#include "config.h"
#include "formats/fumen/study.h"

#include <glib/gi18n.h>

struct _MinoOpenerBrowser
{
  AdwWindow parent;
  AdwToastOverlay *toasts;
  MinoJobBar *jobs;
  AdwLeaflet *leaflet;
  MinoOpenerList *list;
  AdwWindowTitle *heading;
  MinoOpenerDetails *details;

  MinoOpeners *openers;
  GSettings *settings;
  GSimpleActionGroup *actions;
  MinoJobQueue *loading, *shelving;
};

G_DEFINE_FINAL_TYPE (MinoOpenerBrowser, mino_opener_browser, ADW_TYPE_WINDOW)

static guint practise_signal, study_signal;

static GSimpleAction *
action_named (MinoOpenerBrowser *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static const MinoStage *
first_on_show (MinoOpenerBrowser *self)
{
  return mino_opener_details_path (self->details).stages[0];
}

static void
selected_cb (MinoOpenerBrowser *self)
{
  static const char *const needing_one[] = { "mirror", "practise", "analyse", "copy", "forget" };
  const MinoStage *first = mino_opener_list_selected (self->list);
  MinoBook *book = mino_opener_list_book (self->list);

  mino_opener_details_show (self->details, book, first, mino_opener_list_known (self->list));
  adw_window_title_set_title (self->heading, first ? first->opener : "");
  adw_window_title_set_subtitle (self->heading,
                                 first ? mino_opener_other_names (book, first->opener) : "");
  for (guint i = 0; i < G_N_ELEMENTS (needing_one); i++)
    g_simple_action_set_enabled (action_named (self, needing_one[i]), first != NULL);
  g_simple_action_set_enabled (action_named (self, "remove"),
                               first && mino_opener_is_own (book, first->opener));
  g_simple_action_set_state (action_named (self, "mirror"),
                             g_variant_new_boolean (first && first->mirrored));
}

static void
activated_cb (MinoOpenerBrowser *self)
{
  adw_leaflet_navigate (self->leaflet, ADW_NAVIGATION_DIRECTION_FORWARD);
}

static void
back_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_leaflet_navigate (MINO_OPENER_BROWSER (self)->leaflet, ADW_NAVIGATION_DIRECTION_BACK);
}

static void
leave_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoOpenerBrowser *self = data;

  if (!adw_leaflet_get_folded (self->leaflet) ||
      !adw_leaflet_navigate (self->leaflet, ADW_NAVIGATION_DIRECTION_BACK))
    gtk_window_close (data);
}

static void
search_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  back_action (action, parameter, self);
  mino_opener_list_focus_search (MINO_OPENER_BROWSER (self)->list);
}

static void
sort_change (GSimpleAction *action, GVariant *order, gpointer self)
{
  g_simple_action_set_state (action, order);
  mino_opener_list_sort (MINO_OPENER_BROWSER (self)->list, g_variant_get_string (order, NULL));
}

static void
mirror_change (GSimpleAction *action, GVariant *mirrored, gpointer data)
{
  MinoOpenerBrowser *self = data;

  if (first_on_show (self) && first_on_show (self)->mirrored != g_variant_get_boolean (mirrored))
    {
      g_simple_action_set_state (action, mirrored);
      mino_opener_details_mirror (self->details);
    }
}

static void
practise_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoOpenerBrowser *self = data;
  MinoOpenerPath shapes = mino_opener_details_path (self->details);

  /* The queue chooses among the ways to a perfect clear. */
  shapes.length -= shapes.length > 1 && mino_stage_ends_perfect (shapes.stages[shapes.length - 1]);
  gtk_window_close (data);
  g_signal_emit (self, practise_signal, 0, mino_opener_list_book (self->list), &shapes);
}

static void
loaded_cb (gpointer self, MinoContents *contents)
{
  if (!contents)
    {
      mino_notify (self, _ ("No order of pieces builds these shapes"));
      return;
    }
  gtk_window_close (self);
  g_signal_emit (self, study_signal, 0, contents);
}

static void
analyse_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoOpenerBrowser *self = data;
  MinoOpenerPath path = mino_opener_details_path (self->details);

  mino_opener_path_load (self->loading, &path, mino_opener_list_known (self->list), loaded_cb);
}

static GPtrArray *
stages_of_side (MinoOpenerBrowser *self, gboolean mirrored)
{
  GPtrArray *stages =
      mino_opener_stages (mino_opener_list_book (self->list), first_on_show (self)->opener);

  if (mirrored)
    mino_stages_mirror (stages);
  return stages;
}

static void
copy_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) stages = stages_of_side (self, first_on_show (self)->mirrored);
  g_autoptr (MinoStudy) study = mino_stage_pictures_study (stages);
  g_autofree char *fumen = mino_line_to_fumen (study->root, &error);

  if (!fumen)
    {
      mino_report (self, _ ("Could not copy the opener"), error->message);
      return;
    }
  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), fumen);
  mino_notify (self, _ ("Copied the opener as a fumen"));
}

/* The parameter is a state of `opener-progress`. */
static void
remember_action (GSimpleAction *action, GVariant *progress, gpointer self)
{
  g_settings_set_value (MINO_OPENER_BROWSER (self)->settings, "opener-progress", progress);
}

static void
offer_undo (MinoOpenerBrowser *self, const char *news, const char *action, GVariant *target)
{
  g_autofree char *markup = g_markup_escape_text (news, -1);

  adw_toast_overlay_add_toast (self->toasts,
                               g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label",
                                             _ ("_Undo"), "action-target", target, "action-name",
                                             action, "priority", ADW_TOAST_PRIORITY_HIGH, NULL));
}

static void
forget_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoOpenerBrowser *self = data;
  g_autoptr (GVariant) before = g_settings_get_value (self->settings, "opener-progress");
  g_autoptr (GPtrArray) stages = stages_of_side (self, FALSE);

  for (guint i = 0; i < stages->len; i++)
    {
      mino_shape_set_level (self->settings, stages->pdata[i], 0);
      mino_shape_set_level (self->settings, ((const MinoStage *)stages->pdata[i])->twin, 0);
    }
  offer_undo (self, _ ("The trainer shows these shapes in full again"), "openers.remember", before);
}

static void
added_cb (gpointer data, const MinoShelved *shelved)
{
  MinoOpenerBrowser *self = data;

  if (shelved->error)
    {
      mino_report (self, _ ("Could not add the opener"), shelved->error->message);
      return;
    }
  mino_opener_list_want (self->list, shelved->name);
  mino_notify_opener_added (self, self->openers, shelved);
}

static void
add_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *adder = mino_opener_adder_new (self, MINO_OPENER_BROWSER (self)->openers);

  g_signal_connect_object (adder, "added", G_CALLBACK (added_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (adder);
}

static void
restore_action (GSimpleAction *action, GVariant *opener, gpointer data)
{
  MinoOpenerBrowser *self = data;
  const char *name, *text;

  g_variant_get (opener, "(&s&s)", &name, &text);
  mino_shelf_add_text ((MinoShelf){ self->openers, self->shelving, added_cb }, name, text);
}

static void
removed_cb (gpointer self, const MinoShelved *shelved)
{
  g_autofree char *news = g_strdup_printf (_ ("Removed your shapes of “%s”"), shelved->name);

  if (shelved->error)
    {
      mino_report (self, _ ("Could not remove the opener"), shelved->error->message);
      return;
    }
  back_action (NULL, NULL, self);
  offer_undo (self, news, "openers.restore", g_variant_new ("(ss)", shelved->name, shelved->text));
}

static void
remove_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoOpenerBrowser *self = data;

  mino_shelf_remove ((MinoShelf){ self->openers, self->shelving, removed_cb },
                     first_on_show (self)->opener);
}

GtkWindow *
mino_opener_browser_new (GtkWindow *parent, MinoOpeners *openers)
{
  MinoOpenerBrowser *self = g_object_new (MINO_TYPE_OPENER_BROWSER, "transient-for", parent, NULL);
  g_autofree char *trained = g_settings_get_string (self->settings, "drill-opener");

  mino_fit_to_parent (self);
  self->openers = g_object_ref (openers);
  mino_opener_details_bind (self->details, self->jobs);
  mino_opener_list_want (self->list, trained);
  mino_opener_list_bind (self->list, openers, self->jobs);
  mino_opener_list_focus_search (self->list);
  return GTK_WINDOW (self);
}

static void
mino_opener_browser_dispose (GObject *object)
{
  MinoOpenerBrowser *self = MINO_OPENER_BROWSER (object);

  g_clear_pointer (&self->loading, mino_job_queue_close);
  g_clear_pointer (&self->shelving, mino_job_queue_close);
  G_OBJECT_CLASS (mino_opener_browser_parent_class)->dispose (object);
  g_clear_object (&self->openers);
  g_clear_object (&self->settings);
  g_clear_object (&self->actions);
}

static void
mino_opener_browser_class_init (MinoOpenerBrowserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mino_opener_browser_dispose;
  practise_signal = g_signal_new ("practise", MINO_TYPE_OPENER_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  study_signal = g_signal_new ("study", MINO_TYPE_OPENER_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_type_ensure (MINO_TYPE_JOB_BAR);
  g_type_ensure (MINO_TYPE_OPENER_DETAILS);
  g_type_ensure (MINO_TYPE_OPENER_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "opener-browser.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoOpenerBrowser, toasts);
  gtk_widget_class_bind_template_child (widget_class, MinoOpenerBrowser, jobs);
  gtk_widget_class_bind_template_child (widget_class, MinoOpenerBrowser, leaflet);
  gtk_widget_class_bind_template_child (widget_class, MinoOpenerBrowser, list);
  gtk_widget_class_bind_template_child (widget_class, MinoOpenerBrowser, heading);
  gtk_widget_class_bind_template_child (widget_class, MinoOpenerBrowser, details);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
}

static void
cancel_jobs_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mino_job_bar_cancel (MINO_OPENER_BROWSER (self)->jobs);
}

static void
mino_opener_browser_init (MinoOpenerBrowser *self)
{
  static const GActionEntry actions[] = {
    { "back", back_action },
    { "leave", leave_action },
    { "search", search_action },
    { "sort", NULL, "s", "'book'", sort_change },
    { "mirror", NULL, NULL, "false", mirror_change },
    { "practise", practise_action },
    { "analyse", analyse_action },
    { "copy", copy_action },
    { "forget", forget_action },
    { "remember", remember_action, "a{sv}" },
    { "add", add_action },
    { "remove", remove_action },
    { "restore", restore_action, "(ss)" },
  };
  static const GActionEntry cancel = { "cancel-jobs", cancel_jobs_action };
  g_autoptr (GSimpleActionGroup) window_actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = g_settings_new (APP_ID);
  self->loading = mino_job_queue_new (self);
  self->shelving = mino_job_queue_new (self);
  self->actions = g_simple_action_group_new ();
  mino_job_bar_watch (self->jobs, self->loading);
  mino_job_bar_watch (self->jobs, self->shelving);
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  g_action_map_add_action_entries (G_ACTION_MAP (window_actions), &cancel, 1, self);
  mino_add_notice_actions (G_ACTION_MAP (window_actions), self->toasts);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "openers", G_ACTION_GROUP (self->actions));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "win", G_ACTION_GROUP (window_actions));
}
