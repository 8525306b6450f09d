#include "app/play/duel-form.h"

#include "app/play/online.h"
#include "app/widgets/labels.h"
#include "app/widgets/setting-rows.h"
#include "config.h"

#include <glib/gi18n.h>

struct _MinoDuelForm
{
  AdwBin parent;
  GtkStack *roles;
  GtkWidget *host, *announce_row;
  GtkSwitch *announce, *local_only, *watch;
  GtkAdjustment *port;
  GtkEditable *address, *code, *player;
  GtkListBox *rooms;
  GtkLabel *no_rooms, *failure;

  GSettings *settings;
  MinoBrowser *browser; /* only while its list is in view */
};

G_DEFINE_FINAL_TYPE (MinoDuelForm, mino_duel_form, ADW_TYPE_BIN)

static guint role_signal;

gboolean
mino_duel_form_is_joining (MinoDuelForm *self)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->roles), "join") == 0;
}

void
mino_duel_form_show_failure (MinoDuelForm *self, const char *cause)
{
  mino_label_take_or_hide (self->failure, g_strdup (cause));
}

void
mino_duel_form_focus (MinoDuelForm *self)
{
  gtk_widget_grab_focus (!mino_duel_form_is_joining (self)        ? self->host
                         : *gtk_editable_get_text (self->address) ? GTK_WIDGET (self->code)
                                                                  : GTK_WIDGET (self->address));
}

static void
role_cb (MinoDuelForm *self)
{
  if (!self->settings)
    return;
  mino_duel_form_show_failure (self, NULL);
  g_signal_emit (self, role_signal, 0);
}

static GtkWidget *
room_row (const MinoNearbyRoom *room)
{
  gboolean fits = room->version == MINO_DUEL_VERSION;
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, "action-target",
                    g_variant_new_string (room->address), "action-name", "duel.pick", NULL);

  g_object_set (row, "title", room->name, "subtitle",
                fits ? room->address : _ ("Another version of Minoscope"), "sensitive", fits, NULL);
  return row;
}

static void
list_rooms (gpointer data)
{
  static const char *const empty[] = {
    [MINO_DISCOVERY_STARTING] = N_ ("Looking…"),
    [MINO_DISCOVERY_WORKING] = N_ ("None is open on this network"),
    [MINO_DISCOVERY_UNAVAILABLE] = N_ ("Finding rooms needs Avahi. Type the address instead."),
  };
  MinoDuelForm *self = data;
  const GArray *rooms = mino_browser_rooms (self->browser);

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->rooms, 0));)
    gtk_list_box_remove (self->rooms, GTK_WIDGET (row));
  for (guint i = 0; i < rooms->len; i++)
    gtk_list_box_append (self->rooms, room_row (&g_array_index (rooms, MinoNearbyRoom, i)));
  gtk_label_set_text (self->no_rooms, _ (empty[mino_browser_status (self->browser)]));
}

static void
browse_cb (MinoDuelForm *self)
{
  self->browser = mino_browser_new (NULL, list_rooms, self);
  list_rooms (self);
}

static void
stop_browsing_cb (MinoDuelForm *self)
{
  g_clear_pointer (&self->browser, mino_browser_free);
}

static void
address_activated_cb (MinoDuelForm *self)
{
  mino_duel_form_focus (self);
}

static void
pick_action (GtkWidget *widget, const char *name, GVariant *address)
{
  gtk_editable_set_text (MINO_DUEL_FORM (widget)->address, g_variant_get_string (address, NULL));
  mino_duel_form_focus (MINO_DUEL_FORM (widget));
}

static void
submit_cb (MinoDuelForm *self)
{
  const char *address = gtk_editable_get_text (self->address),
             *code = gtk_editable_get_text (self->code);

  if (*address && *code)
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "play.join", "(ssb)", address, code,
                                  gtk_switch_get_active (self->watch));
      return;
    }
  mino_duel_form_show_failure (self, *address ? _ ("Type the code that the host sees")
                                              : _ ("Type the host’s address, or pick a room"));
  mino_duel_form_focus (self);
}

static void
join_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  submit_cb (MINO_DUEL_FORM (widget));
}

static void
mino_duel_form_dispose (GObject *object)
{
  stop_browsing_cb (MINO_DUEL_FORM (object));
  g_clear_object (&MINO_DUEL_FORM (object)->settings);
  G_OBJECT_CLASS (mino_duel_form_parent_class)->dispose (object);
}

static void
mino_duel_form_class_init (MinoDuelFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mino_duel_form_dispose;
  role_signal = g_signal_new ("role-changed", MINO_TYPE_DUEL_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "duel.pick", "s", pick_action);
  gtk_widget_class_install_action (widget_class, "duel.join", NULL, join_action);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "duel-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoDuelForm, roles);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelForm, host);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelForm, announce_row);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelForm, announce);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelForm, local_only);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelForm, watch);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelForm, port);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelForm, address);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelForm, code);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelForm, player);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelForm, rooms);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelForm, no_rooms);
  gtk_widget_class_bind_template_child (widget_class, MinoDuelForm, failure);
  gtk_widget_class_bind_template_callback (widget_class, role_cb);
  gtk_widget_class_bind_template_callback (widget_class, browse_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_browsing_cb);
  gtk_widget_class_bind_template_callback (widget_class, address_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, submit_cb);
}

static gboolean
name_to_text (GValue *text, GVariant *name, gpointer settings)
{
  g_value_take_string (text, mino_online_name (settings));
  return TRUE;
}

static void
mino_duel_form_init (MinoDuelForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = g_settings_new (APP_ID);
  mino_setting_bind (self->settings, "duel-announce", self->announce);
  mino_setting_bind (self->settings, "duel-local-only", self->local_only);
  mino_setting_bind (self->settings, "duel-port", self->port);
  g_settings_bind (self->settings, "duel-local-only", self->announce_row, "sensitive",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_INVERT_BOOLEAN);
  g_settings_bind (self->settings, "duel-address", self->address, "text", G_SETTINGS_BIND_DEFAULT);
  /* Read once, and stored only when it is edited: the entry shows the default too. */
  g_settings_bind_with_mapping (self->settings, "player-name", self->player, "text",
                                G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES |
                                    G_SETTINGS_BIND_SET,
                                name_to_text, NULL, self->settings, NULL);
}
