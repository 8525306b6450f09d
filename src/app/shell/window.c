#include "app/openers/shelving.h"
#include "app/shell/opener-dialog.h"
#include "app/shell/recent-files.h"
#include "app/shell/sharing.h"
#include "app/shell/shortcuts.h"
#include "app/shell/tab-actions.h"
#include "app/shell/tab-drag.h"
#include "app/shell/window-private.h"
#include "app/widgets/labels.h"
#include "app/widgets/notices.h"
#include "app/widgets/sizes.h"
#include "app/widgets/skins.h"
#include "config.h"

#include <glib/gi18n.h>

static const char *const PAGES[MINO_PAGES] = { "analyse", "review", "library", "play" };

G_DEFINE_FINAL_TYPE (MinoWindow, mino_window, ADW_TYPE_APPLICATION_WINDOW)

static guint position_signal;

static MinoWindow *empty_window_new (GtkApplication *application, MinoOpeners *openers,
                                     MinoLibrarian *librarian);

MinoTabs *
mino_window_tabs (MinoWindow *self)
{
  return self->tabs;
}

MinoIntake *
mino_window_intake (MinoWindow *self)
{
  return self->intake;
}

MinoPlayPage *
mino_window_play_page (MinoWindow *self)
{
  return self->play;
}

MinoDocument *
mino_window_document (MinoWindow *self)
{
  return mino_document_view_document (self->view);
}

/* Each page has the keys, and the header bar, to itself. */
static void
page_changed_cb (MinoWindow *self)
{
  if (!self->view)
    return;

  const char *page = adw_view_stack_get_visible_child_name (self->pages);
  gboolean playing = g_str_equal (page, "play"), browsing = g_str_equal (page, "library");

  for (guint i = 0; i < G_N_ELEMENTS (PAGES); i++)
    gtk_event_controller_set_propagation_phase (
        self->page_shortcuts[i], g_str_equal (page, PAGES[i]) ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
  gtk_widget_set_visible (self->history_buttons, g_str_equal (page, "analyse"));
  gtk_widget_set_visible (self->study_buttons, !playing && !browsing);
  gtk_stack_set_visible_child (self->content, playing    ? GTK_WIDGET (self->play)
                                              : browsing ? GTK_WIDGET (self->library)
                                                         : GTK_WIDGET (self->tabs));
  mino_window_show_bars (self);
  if (!playing)
    mino_play_page_blur (self->play);
  mino_document_view_show (self->view, playing || browsing ? NULL : page);
  if (playing)
    mino_play_page_focus (self->play);
}

static void
show_page (MinoWindow *self, const char *page)
{
  if (g_str_equal (page, adw_view_stack_get_visible_child_name (self->pages)))
    page_changed_cb (self);
  else
    adw_view_stack_set_visible_child_name (self->pages, page);
}

static void
position_changed_cb (MinoWindow *self)
{
  g_signal_emit (self, position_signal, 0);
}

/* The actions and the header bar are those of the current tab. */
static void
tab_changed_cb (MinoWindow *self)
{
  MinoDocumentView *view = mino_tabs_current (self->tabs);

  if (self->view)
    mino_document_view_show (self->view, NULL);
  g_set_weak_pointer (&self->view, view);
  g_binding_group_set_source (self->view_bindings, view);
  g_signal_group_set_target (self->document_signals, view ? mino_window_document (self) : NULL);
  gtk_widget_insert_action_group (
      GTK_WIDGET (self), "analyse",
      view ? mino_analyse_page_actions (mino_document_view_analyse (view)) : NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "review",
                                  view ? mino_review_page_actions (mino_document_view_review (view))
                                       : NULL);
  if (!view)
    return;
  mino_play_page_set_document (self->play, mino_window_document (self));
  show_page (self, mino_document_view_page (view));
  position_changed_cb (self);
}

static void
play_from_cb (MinoWindow *self, MinoContinuation *continuation)
{
  g_set_weak_pointer (&self->played_from, self->view);
  show_page (self, "play");
  mino_play_page_continue (self->play, continuation);
}

static void
joined_cb (MinoWindow *self, MinoDocumentView *view)
{
  mino_document_view_show_jobs (view, self->jobs, TRUE);
  g_signal_connect_object (mino_document_view_review (view), "play", G_CALLBACK (play_from_cb),
                           self, G_CONNECT_SWAPPED);
}

static void
left_cb (MinoWindow *self, MinoDocumentView *view)
{
  const MinoRound *round = mino_play_page_round (self->play);

  /* More of that game would have no study to go to. */
  if (view == self->played_from && round && round->setup.continuation)
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "play.leave", NULL);
      page_changed_cb (self);
    }
  mino_document_view_show_jobs (view, self->jobs, FALSE);
  g_signal_handlers_disconnect_by_data (mino_document_view_review (view), self);
}

static AdwTabView *
create_window_cb (MinoWindow *self)
{
  MinoWindow *window = empty_window_new (gtk_window_get_application (GTK_WINDOW (self)),
                                         self->openers, self->librarian);

  gtk_window_present (GTK_WINDOW (window));
  return mino_tabs_tab_view (window->tabs);
}

/* The tab, in any window, that already has the file which this document was read from. */
static MinoDocumentView *
find_twin (MinoWindow *self, MinoDocument *document)
{
  GFile *origin = mino_document_is_modified (document) ? NULL : mino_document_origin (document);
  MinoDocumentView *twin = NULL;

  for (const GList *link =
           gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));
       origin && link && !twin; link = link->next)
    twin = MINO_IS_WINDOW (link->data) ? mino_tabs_find (MINO_WINDOW (link->data)->tabs, origin)
                                       : NULL;
  return twin;
}

/* A file that is open already is read again only if it has changed, and its tab has not. */
static void
show_document (MinoWindow *self, MinoDocument *document)
{
  MinoDocumentView *twin = find_twin (self, document);
  MinoWindow *window = twin ? MINO_WINDOW (gtk_widget_get_root (GTK_WIDGET (twin))) : self;
  MinoDocument *open = twin ? mino_document_view_document (twin) : NULL;
  gboolean reviewing = g_str_equal (adw_view_stack_get_visible_child_name (self->pages), "review");

  mino_play_page_blur (window->play);
  if (window != self)
    gtk_window_present (GTK_WINDOW (window));
  if (open && (mino_document_is_modified (open) ||
               g_strcmp0 (mino_document_etag (open), mino_document_etag (document)) == 0))
    {
      mino_tabs_select (window->tabs, twin);
      show_page (window, mino_document_view_page (twin));
      return;
    }
  mino_tabs_replace (window->tabs, twin ? twin : mino_tabs_pristine (self->tabs),
                     mino_document_view_new (document, self->openers));
  if (reviewing && !mino_document_is_for_analysis (document) &&
      mino_study_node_next (mino_document_study (document)->root))
    show_page (window, "review");
}

/* A match that has not been looked into opens on the user's side. */
static void
opened_cb (MinoWindow *self, MinoDocument *document)
{
  g_autofree char *account = g_settings_get_string (self->settings, "my-account");
  MinoStudy *study = mino_document_study (document);

  if (study->current == study->root)
    mino_study_open_side (study, account);
  show_document (self, document);
}

void
mino_window_show_study (MinoWindow *self, MinoContents *contents)
{
  g_autoptr (MinoDocument) document = mino_document_new_from (contents);

  show_document (self, document);
}

static void
new_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoWindow *self = data;
  g_autoptr (MinoDocument) document = mino_document_new ();

  mino_tabs_add (self->tabs, mino_document_view_new (document, self->openers));
}

static void
find_surface_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoWindow *self = data;

  mino_library_page_find (self->library,
                          &mino_document_view_commit (self->view)->page.position.board);
  show_page (self, "library");
}

static void
cancel_jobs_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mino_job_bar_cancel (MINO_WINDOW (self)->jobs);
}

static void
shortcuts_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *list = mino_shortcuts_window_new (self, MINO_WINDOW (self)->settings);

  mino_fit_to_parent (list);
  gtk_window_present (list);
}

static void
play_failed_cb (MinoWindow *self, const char *cause)
{
  mino_report (self, _ ("Could not save the game"), cause);
}

static void
skin_failed_cb (MinoWindow *self, const char *cause)
{
  mino_report (self, _ ("Could not load the skin"), cause);
}

static gboolean
label_to_title (GBinding *binding, const GValue *label, GValue *title, gpointer unused)
{
  /* Translators: the window's title, with the study's name. */
  g_value_take_string (title, g_strdup_printf (_ ("%s – Minoscope"), g_value_get_string (label)));
  return TRUE;
}

/* No one way of loading a style for high contrast works in both libadwaita 1.2 and 1.9. */
static void
follow_contrast (GtkWidget *window)
{
  mino_widget_set_style (window, "high-contrast",
                         adw_style_manager_get_high_contrast (adw_style_manager_get_default ()));
}

static gboolean
mino_window_close_request (GtkWindow *window)
{
  mino_tabs_close_all (MINO_WINDOW (window)->tabs);
  return GDK_EVENT_STOP;
}

/* Whoever still holds the window must not keep its documents open, or its work running. */
static void
shut_down (MinoWindow *self)
{
  if (!self->intake)
    return;
  g_clear_pointer (&self->intake, mino_intake_close);
  if (self->browser)
    gtk_window_destroy (self->browser);
  g_clear_weak_pointer (&self->browser);
  g_action_map_remove_action (G_ACTION_MAP (self), "page");
  g_action_map_remove_action (G_ACTION_MAP (self), "fullscreen");
  g_clear_weak_pointer (&self->view);
  g_clear_weak_pointer (&self->played_from);
  g_clear_object (&self->view_bindings);
  g_clear_object (&self->document_signals);
  mino_play_page_stop (self->play);
  g_signal_handlers_disconnect_by_data (mino_tabs_tab_view (self->tabs), self);
  mino_tabs_shut_down (self->tabs);
}

static void
mino_window_unrealize (GtkWidget *widget)
{
  shut_down (MINO_WINDOW (widget));
  GTK_WIDGET_CLASS (mino_window_parent_class)->unrealize (widget);
}

static void
mino_window_dispose (GObject *object)
{
  MinoWindow *self = MINO_WINDOW (object);

  shut_down (self);
  g_clear_object (&self->openers);
  g_clear_object (&self->librarian);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (mino_window_parent_class)->dispose (object);
}

static void
mino_window_class_init (MinoWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mino_window_dispose;
  widget_class->unrealize = mino_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = mino_window_close_request;
  position_signal = g_signal_new ("position", MINO_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  g_type_ensure (MINO_TYPE_JOB_BAR);
  g_type_ensure (MINO_TYPE_LIBRARY_PAGE);
  g_type_ensure (MINO_TYPE_PLAY_PAGE);
  g_type_ensure (MINO_TYPE_TABS);
  g_type_ensure (MINO_TYPE_BREAKPOINT);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "window.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, jobs);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, history_buttons);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, study_buttons);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, content);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, tabs);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, library);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, play);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, width);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, header);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, tab_bar);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, switcher_bar);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, narrow_title);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, restore);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, restore_over_game);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, narrow_section);
  gtk_widget_class_bind_template_child (widget_class, MinoWindow, narrow_menu);
}

static void
add_actions (MinoWindow *self)
{
  static const GActionEntry actions[] = {
    { "new", new_action },
    { "find-surface", find_surface_action },
    { "cancel-jobs", cancel_jobs_action },
    { "shortcuts", shortcuts_action },
  };
  GActionMap *map = G_ACTION_MAP (self);
  g_autoptr (GPropertyAction) page =
      g_property_action_new ("page", self->pages, "visible-child-name");
  g_autoptr (GPropertyAction) fullscreen =
      g_property_action_new ("fullscreen", self, "fullscreened");

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (map, G_ACTION (page));
  g_action_map_add_action (map, G_ACTION (fullscreen));
  mino_add_notice_actions (map, self->toasts);
  mino_add_training_actions (map, self);
  mino_add_tab_actions (map, self->tabs);
  mino_add_share_actions (map, self->tabs);
  mino_add_opener_actions (map, self->tabs);
  mino_shortcuts_install (GTK_WIDGET (self), NULL);
  gtk_event_controller_set_propagation_phase (mino_shortcuts_install (GTK_WIDGET (self), "tabs"),
                                              GTK_PHASE_CAPTURE);
  for (guint i = 0; i < G_N_ELEMENTS (PAGES); i++)
    self->page_shortcuts[i] = mino_shortcuts_install (GTK_WIDGET (self), PAGES[i]);
}

static void
follow (MinoWindow *self, gpointer object, const char *signal, GCallback callback)
{
  g_signal_connect_object (object, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
mino_window_init (MinoWindow *self)
{
  const GSettingsBindFlags remembered =
      G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = g_settings_new (APP_ID);
  self->intake = mino_intake_new (self->tabs, self->jobs);
  add_actions (self);
  mino_rescue_dragged_tabs (mino_tabs_tab_view (self->tabs));
  mino_recent_files_bind (self->recent_menu, self->settings);
  g_settings_bind (self->settings, "window-width", self, "default-width", remembered);
  g_settings_bind (self->settings, "window-height", self, "default-height", remembered);

  self->view_bindings = g_binding_group_new ();
  g_binding_group_bind (self->view_bindings, "label", self->title, "label", G_BINDING_DEFAULT);
  g_binding_group_bind_full (self->view_bindings, "label", self, "title", G_BINDING_DEFAULT,
                             label_to_title, NULL, NULL, NULL);
  self->document_signals = g_signal_group_new (MINO_TYPE_DOCUMENT);
  g_signal_group_connect_swapped (self->document_signals, "changed",
                                  G_CALLBACK (position_changed_cb), self);

  follow (self, self, "notify::fullscreened", G_CALLBACK (mino_window_show_bars));
  follow (self, self->width, "notify::narrow", G_CALLBACK (mino_window_fit_bars));
  follow (self, self->intake, "document", G_CALLBACK (opened_cb));
  follow (self, self->tabs, "notify::current", G_CALLBACK (tab_changed_cb));
  follow (self, self->tabs, "joined", G_CALLBACK (joined_cb));
  follow (self, self->tabs, "left", G_CALLBACK (left_cb));
  follow (self, self->tabs, "finished", G_CALLBACK (gtk_window_destroy));
  g_signal_connect_object (self->tabs, "settle", G_CALLBACK (mino_play_page_blur), self->play,
                           G_CONNECT_SWAPPED);
  follow (self, mino_tabs_tab_view (self->tabs), "create-window", G_CALLBACK (create_window_cb));
  follow (self, self->pages, "notify::visible-child", G_CALLBACK (page_changed_cb));
  follow (self, self->library, "study", G_CALLBACK (mino_window_show_study));
  follow (self, self->play, "study", G_CALLBACK (mino_window_show_study));
  follow (self, self->play, "failed", G_CALLBACK (play_failed_cb));
  follow (self, mino_skins_get_default (), "failed", G_CALLBACK (skin_failed_cb));
  follow (self, adw_style_manager_get_default (), "notify::high-contrast",
          G_CALLBACK (follow_contrast));
  follow_contrast (GTK_WIDGET (self));
}

static MinoWindow *
empty_window_new (GtkApplication *application, MinoOpeners *openers, MinoLibrarian *librarian)
{
  MinoWindow *self = g_object_new (MINO_TYPE_WINDOW, "application", application, NULL);

  self->openers = g_object_ref (openers);
  self->librarian = g_object_ref (librarian);
  mino_library_page_bind (self->library, librarian, self->jobs);
  mino_play_page_bind (self->play, openers, self->jobs);
  return self;
}

MinoWindow *
mino_window_new (GtkApplication *application, MinoOpeners *openers, MinoLibrarian *librarian)
{
  MinoWindow *self = empty_window_new (application, openers, librarian);

  new_action (NULL, NULL, self);
  mino_report_opener_trouble (self, openers);
  return self;
}
