#include "app/input/gamepads.h"
#include "app/play/dealer.h"
#include "app/play/duel-words.h"
#include "app/play/page-private.h"
#include "app/play/result-words.h"
#include "app/widgets/notices.h"
#include "config.h"
#include "library/database.h"

#include <glib/gi18n.h>

/* For which a watched round's result stays before the next round. */
#define WATCHED_RESULT_TIME (3 * G_TIME_SPAN_SECOND)

G_DEFINE_FINAL_TYPE (MinoPlayPage, mino_play_page, ADW_TYPE_BIN)

static guint study_signal, failed_signal;

static void
listed_cb (gpointer self, GStrv paths)
{
  mino_lobby_show_history (MINO_PLAY_PAGE (self)->lobby, paths);
}

static void
failed_cb (gpointer self, const char *cause)
{
  g_signal_emit (self, failed_signal, 0, cause);
}

void
mino_play_page_blur (MinoPlayPage *self)
{
  if (self->set)
    mino_set_graft (self->set);
}

void
mino_play_page_stop (MinoPlayPage *self)
{
  if (!self->set)
    return;
  mino_job_queue_cancel (self->dealing);
  mino_result_card_follow (self->card, NULL);
  mino_field_view_set_round (self->field, NULL, NULL);
  g_clear_pointer (&self->set, mino_set_free);
  g_clear_pointer (&self->shapes_book, mino_book_unref);
  self->shapes.length = 0;
}

void
mino_play_page_show_round (MinoPlayPage *self, const MinoSetup *setup, int64_t seed)
{
  mino_field_view_set_round (self->field, NULL, NULL);
  mino_result_card_follow (self->card, NULL);
  mino_play_area_set_boards (self->area, setup->n_seats);
  gtk_stack_set_visible_child_name (self->stack, "game");
  mino_field_view_focus (self->field);
  mino_gamepads_discard ();
  mino_set_begin_round (self->set, setup, seed);
  mino_field_view_set_round (self->field, self->set->round, self->set->wins);
  mino_practice_bar_follow (self->bar, self->set->round, FALSE);
}

static void
dealt_cb (gpointer self, const MinoSetup *setup, int64_t seed, const GError *error)
{
  if (error)
    gtk_widget_activate_action (self, "win.notice", "s", error->message);
  else
    mino_play_page_show_round (self, setup, seed);
}

static void
begin_round (MinoPlayPage *self, int64_t seed)
{
  const MinoContinuation *continuation = self->set->continuation;
  /* Read each time, so that a change of handling takes effect in the next game. */
  MinoSetup setup =
      continuation
          ? mino_setup_for_continuation (self->settings, continuation)
          : mino_setup_new (self->settings, &mino_document_node (self->document)->page.position);
  MinoBook *book = self->shapes_book ? self->shapes_book : mino_openers_get_book (self->openers);
  g_autofree char *fault = mino_setup_fault (&setup);

  setup.drill.shapes = self->shapes;
  mino_job_queue_cancel (self->dealing);
  if (self->set->round)
    mino_coach_hush (self->set->round->coach);
  mino_field_view_redraw (self->field);
  if (fault)
    mino_notify (self, "%s", fault);
  else if (setup.mode == MINO_MODE_ONLINE)
    gtk_widget_activate_action (GTK_WIDGET (self), "play.leave", NULL);
  else if (setup.mode == MINO_MODE_DRILL)
    mino_deal (self->dealing, &setup, book, seed, dealt_cb);
  else
    mino_play_page_show_round (self, &setup, continuation ? continuation->seed : seed);
}

static int64_t
new_seed (void)
{
  return g_random_int_range (1, G_MAXINT32);
}

static void
stepped_cb (MinoPlayPage *self)
{
  MinoSet *set = self->set;
  const MinoRound *round = set->round;
  gboolean over = round->phase == MINO_ROUND_OVER;

  /* A practice game that was lost may still be taken back, so it is recorded when it is left. */
  if (over && (!round->setup.relaxed || round->winner == 0))
    mino_set_settle (set);
  mino_practice_bar_follow (self->bar, round, set->settled);
  mino_result_card_follow (self->card, mino_practice_bar_is_editing (self->bar) ? NULL : set);
  gtk_widget_set_can_target (GTK_WIDGET (self->card),
                             !mino_field_view_has_just_ended (self->field));
  if (over && round->setup.mode == MINO_MODE_WATCH && !mino_set_is_decided (set) &&
      !mino_round_forfeit (round) &&
      g_get_monotonic_time () - set->settled_at > WATCHED_RESULT_TIME)
    begin_round (self, new_seed ());
}

void
mino_play_page_continue (MinoPlayPage *self, MinoContinuation *continuation)
{
  mino_play_page_stop (self);
  self->set = mino_set_new (self->settings, self->archive, continuation, self->document);
  begin_round (self, new_seed ());
}

void
mino_play_page_train (MinoPlayPage *self, MinoBook *book, const MinoOpenerPath *shapes)
{
  mino_play_page_stop (self);
  self->set = mino_set_new (self->settings, self->archive, NULL, self->document);
  self->shapes = *shapes;
  self->shapes_book = mino_book_ref (book);
  begin_round (self, new_seed ());
}

static void
start_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoPlayPage *self = data;

  /* A room is opened or joined only by asking for just that. */
  if (g_settings_get_enum (self->settings, "mode") == MINO_MODE_ONLINE)
    mino_play_page_focus (self);
  else
    mino_play_page_continue (self, NULL);
}

static gboolean
is_online (MinoPlayPage *self)
{
  return self->set && self->set->online;
}

static void
repeat_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (mino_play_page_round (self) && !is_online (self))
    begin_round (self, MINO_PLAY_PAGE (self)->set->seed);
}

static void
restart_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (mino_play_page_round (self) && !is_online (self))
    begin_round (self, new_seed ());
}

void
mino_play_page_set_paused (MinoPlayPage *self, gboolean paused)
{
  mino_field_view_focus (self->field);
  mino_round_set_paused (self->set->round, paused, g_get_monotonic_time ());
}

static void
continue_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const MinoRound *round = mino_play_page_round (self);

  if (is_online (self))
    mino_play_page_continue_duel (self);
  else if (!round)
    start_action (action, parameter, self);
  else if (round->phase == MINO_ROUND_OVER)
    begin_round (self, new_seed ());
  else
    mino_play_page_set_paused (self, FALSE);
}

static void
leave_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoPlayPage *self = data;

  mino_play_page_stop (self);
  gtk_stack_set_visible_child_name (self->stack, "lobby");
  mino_lobby_focus (self->lobby);
}

static void
pause_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const MinoRound *round = mino_play_page_round (self);

  if (is_online (self))
    mino_play_page_pause_duel (self);
  else if (round && round->phase == MINO_ROUND_OVER)
    leave_action (action, parameter, self);
  else if (round)
    mino_play_page_set_paused (self, !round->paused);
}

/* A continuation is seen in its document, if that is on show. Any other game becomes a study of its
 * own. */
static void
study_round (MinoPlayPage *self, gboolean for_analysis)
{
  /* A match on the network would go on behind the study. */
  if (is_online (self) && !mino_set_is_decided (self->set))
    return;
  mino_set_graft (self->set);
  if (self->set->origin == self->document && self->set->is_variation)
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s",
                                  for_analysis ? "analyse" : "review");
      return;
    }

  MinoContents *contents = g_new0 (MinoContents, 1);

  contents->study = mino_set_study (self->set);
  contents->name = is_online (self) ? mino_duel_summary (self->set->online->state)
                                    : mino_round_summary (self->set->round);
  contents->for_analysis = for_analysis;
  mino_study_open_game (contents->study, 0);
  mino_study_open_side (contents->study, MINO_LOCAL_ACCOUNT);
  g_signal_emit (self, study_signal, 0, contents);
}

static void
analyse_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (mino_play_page_round (self))
    study_round (self, TRUE);
}

/* Not from a running game: its key is near the game's own. */
static void
review_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const MinoRound *round = mino_play_page_round (self);

  if (round && (round->paused || round->phase == MINO_ROUND_OVER))
    study_round (self, FALSE);
}

static void
show_folder_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *folder = mino_library_play_folder ();
  g_autofree char *uri = g_filename_to_uri (folder, NULL, NULL);

  g_mkdir_with_parents (folder, 0700);
  gtk_show_uri (GTK_WINDOW (gtk_widget_get_root (self)), uri, GDK_CURRENT_TIME);
}

void
mino_play_page_set_document (MinoPlayPage *self, MinoDocument *document)
{
  g_set_weak_pointer (&self->document, document);
}

void
mino_play_page_bind (MinoPlayPage *self, MinoOpeners *openers, MinoJobBar *jobs)
{
  static const GActionEntry actions[] = {
    { "start", start_action },
    { "restart", restart_action },
    { "repeat", repeat_action },
    { "continue", continue_action },
    { "pause", pause_action },
    { "leave", leave_action },
    { "analyse", analyse_action },
    { "review", review_action },
    { "show-folder", show_folder_action },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GAction) mode = g_settings_create_action (self->settings, "mode");

  self->openers = g_object_ref (openers);
  mino_lobby_bind (self->lobby, openers);
  mino_job_bar_watch (jobs, self->dealing);
  mino_job_bar_watch (jobs, mino_archive_jobs (self->archive));
  g_action_map_add_action_entries (G_ACTION_MAP (group), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (group), mode);
  mino_add_practice_actions (G_ACTION_MAP (group), self);
  mino_add_duel_actions (G_ACTION_MAP (group), self);
  gtk_widget_insert_action_group (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), "play",
                                  G_ACTION_GROUP (group));
}

void
mino_play_page_focus (MinoPlayPage *self)
{
  const char *shown = gtk_stack_get_visible_child_name (self->stack);

  if (g_str_equal (shown, "game"))
    mino_field_view_focus (self->field);
  else if (g_str_equal (shown, "room"))
    mino_duel_room_focus (self->room);
  else
    mino_lobby_focus (self->lobby);
  mino_archive_list (self->archive);
  mino_sound_start ();
}

MinoRound *
mino_play_page_round (MinoPlayPage *self)
{
  return self->set ? self->set->round : NULL;
}

static void
mino_play_page_dispose (GObject *object)
{
  MinoPlayPage *self = MINO_PLAY_PAGE (object);

  mino_play_page_stop (self);
  g_clear_pointer (&self->dealing, mino_job_queue_close);
  g_clear_pointer (&self->archive, mino_archive_free);
  g_clear_weak_pointer (&self->document);
  g_clear_object (&self->openers);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (mino_play_page_parent_class)->dispose (object);
}

static void
mino_play_page_class_init (MinoPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mino_play_page_dispose;
  study_signal = g_signal_new ("study", MINO_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
  failed_signal = g_signal_new ("failed", MINO_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  g_type_ensure (MINO_TYPE_LOBBY);
  g_type_ensure (MINO_TYPE_DUEL_ROOM);
  g_type_ensure (MINO_TYPE_FIELD_VIEW);
  g_type_ensure (MINO_TYPE_PLAY_AREA);
  g_type_ensure (MINO_TYPE_RESULT_CARD);
  g_type_ensure (MINO_TYPE_PRACTICE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoPlayPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MinoPlayPage, lobby);
  gtk_widget_class_bind_template_child (widget_class, MinoPlayPage, room);
  gtk_widget_class_bind_template_child (widget_class, MinoPlayPage, field);
  gtk_widget_class_bind_template_child (widget_class, MinoPlayPage, card);
  gtk_widget_class_bind_template_child (widget_class, MinoPlayPage, area);
  gtk_widget_class_bind_template_child (widget_class, MinoPlayPage, bar);
  gtk_widget_class_bind_template_callback (widget_class, stepped_cb);
}

static void
mino_play_page_init (MinoPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = g_settings_new (APP_ID);
  self->dealing = mino_job_queue_new (self);
  self->archive = mino_archive_new ((MinoArchiveClient){ listed_cb, failed_cb, self });
}
