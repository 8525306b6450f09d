#include "app/play/duel-room.h"

#include "app/play/duel-words.h"
#include "app/widgets/labels.h"
#include "app/widgets/notices.h"
#include "config.h"

#include <glib/gi18n.h>

enum
{
  MOST_ADDRESSES = 3
};

struct _MinoDuelRoom
{
  AdwBin parent;
  GtkWidget *scroller, *invitation;
  GtkLabel *title, *terms;
  GtkListBox *code, *addresses;
  AdwPreferencesGroup *where;
  GtkButton *leave;
};

G_DEFINE_FINAL_TYPE (MinoDuelRoom, mino_duel_room, ADW_TYPE_BIN)

static GtkWidget *
copying_row (const char *text)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                 "action-target", g_variant_new_string (text), "action-name",
                                 "room.copy", "tooltip-text", _ ("Copy"), NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), text);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("edit-copy-symbolic"));
  return row;
}

/* Rows that are right stay, and so does the focus on one. */
static void
list_texts (GtkListBox *list, const char *const *texts, int most)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (list, 0);

  if (row && g_strcmp0 (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)), texts[0]) == 0)
    return;
  while ((row = gtk_list_box_get_row_at_index (list, 0)))
    gtk_list_box_remove (list, GTK_WIDGET (row));
  for (int i = 0; i < most && texts[i]; i++)
    gtk_list_box_append (list, copying_row (texts[i]));
}

static const char *
listing_of (const MinoAnnouncer *announcer)
{
  if (!announcer || mino_announcer_status (announcer) == MINO_DISCOVERY_STARTING)
    return NULL;
  return mino_announcer_status (announcer) == MINO_DISCOVERY_WORKING
             ? _ ("The room is also listed on this network")
             : _ ("Without Avahi the room cannot be listed nearby");
}

void
mino_duel_room_show (MinoDuelRoom *self, const MinoOnline *online)
{
  const MinoDuelState *state = online->state;
  gboolean connecting =
      state->phase == MINO_DUEL_CONNECTING || state->phase == MINO_DUEL_RECONNECTING;

  gtk_label_set_text (self->title, connecting                    ? _ ("Connecting…")
                                   : state->side == MINO_NO_SIDE ? _ ("Waiting for the Players")
                                                                 : _ ("Waiting for an Opponent"));
  mino_label_take_or_hide (self->terms,
                           connecting || !state->terms.rules ? NULL : mino_duel_terms_text (state));
  gtk_button_set_label (self->leave, state->code  ? _ ("Close the Room")
                                     : connecting ? _ ("Cancel")
                                                  : _ ("Leave"));
  gtk_widget_set_visible (self->invitation, state->code != NULL);
  if (!state->code)
    return;
  list_texts (self->code, &state->code, 1);
  list_texts (self->addresses, state->addresses, MOST_ADDRESSES);
  adw_preferences_group_set_description (self->where, listing_of (online->announcer));
}

void
mino_duel_room_focus (MinoDuelRoom *self)
{
  gtk_widget_grab_focus (self->scroller);
}

static void
copy_action (GtkWidget *self, const char *name, GVariant *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), g_variant_get_string (text, NULL));
  mino_notify (self, "%s", _ ("Copied"));
}

static void
mino_duel_room_class_init (MinoDuelRoomClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "room.copy", "s", copy_action);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "duel-room.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoDuelRoom, scroller);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelRoom, invitation);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelRoom, title);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelRoom, terms);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelRoom, code);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelRoom, addresses);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelRoom, where);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelRoom, leave);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_start);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_stop);
}

static void
mino_duel_room_init (MinoDuelRoom *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
