/* Hosting and joining, and the page that each phase of a room calls for. */
#include "app/play/page-private.h"

static void
show_room (MinoPlayPage *self)
{
  mino_duel_room_show (self->room, self->set->online);
  if (gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->room))
    return;
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->room));
  mino_duel_room_focus (self->room);
}

static void
give_up (MinoPlayPage *self, const GError *error)
{
  g_autofree char *cause = g_strdup (error ? error->message : NULL);

  gtk_widget_activate_action (GTK_WIDGET (self), "play.leave", NULL);
  mino_lobby_show_failure (self->lobby, cause);
}

/* A player who has gone to another page while waiting is called back. */
static void
show_new_round (MinoPlayPage *self)
{
  MinoSetup setup = mino_online_setup (self->set->online);

  if (mino_seat_is_local (&setup, 0))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "play");
  mino_play_page_show_round (self, &setup, 1);
}

static void
room_changed_cb (gpointer data)
{
  MinoPlayPage *self = data;
  MinoSet *set = self->set;
  const MinoDuelState *state = set->online->state;
  gboolean moved_on = mino_set_follow_room (set);
  gboolean in_room = gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->room);

  if (state->phase == MINO_DUEL_ENDED && in_room)
    give_up (self, state->error);
  else if (state->phase == MINO_DUEL_WAITING || (in_room && !moved_on))
    show_room (self);
  else if (moved_on)
    show_new_round (self);
  else
    {
      mino_round_advance (set->round, g_get_monotonic_time ());
      mino_result_card_refresh (self->card, set);
      mino_field_view_redraw (self->field);
    }
}

static MinoOnlineClient
client_of (MinoPlayPage *self)
{
  return (MinoOnlineClient){ self->settings, self->archive, room_changed_cb, self };
}

static void
enter_room (MinoPlayPage *self, MinoOnline *online)
{
  self->set = mino_set_new_online (online);
  g_settings_set_enum (self->settings, "mode", MINO_MODE_ONLINE);
  mino_lobby_show_failure (self->lobby, NULL);
  show_room (self);
}

static void
host_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GError) error = NULL;

  mino_play_page_stop (self);

  MinoOnline *online = mino_online_host (client_of (self), &error);

  if (online)
    enter_room (self, online);
  else
    give_up (self, error);
}

/* The address, the code, and whether only to watch. */
static void
join_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *address, *code;
  gboolean watches;

  g_variant_get (parameter, "(&s&sb)", &address, &code, &watches);
  mino_play_page_stop (self);
  enter_room (self, mino_online_join (client_of (self), address, code, watches));
}

void
mino_add_duel_actions (GActionMap *map, MinoPlayPage *self)
{
  static const GActionEntry actions[] = { { "host", host_action },
                                          { "join", join_action, "(ssb)" } };

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
}

void
mino_play_page_continue_duel (MinoPlayPage *self)
{
  self->set->shows_menu = FALSE;
  if (self->set->online->state->phase == MINO_DUEL_MATCH_OVER)
    mino_duel_ask_rematch (self->set->online->duel);
}

/* The key alone never forfeits a match, nor closes a room that could still have one. */
void
mino_play_page_pause_duel (MinoPlayPage *self)
{
  MinoDuelPhase phase = self->set->online->state->phase;

  if (phase == MINO_DUEL_ENDED || phase == MINO_DUEL_CONNECTING)
    gtk_widget_activate_action (GTK_WIDGET (self), "play.leave", NULL);
  else
    self->set->shows_menu = !self->set->shows_menu;
}
