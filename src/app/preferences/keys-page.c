#include "app/preferences/keys-page.h"

#include "app/preferences/binding-dialog.h"
#include "app/preferences/binding-row.h"
#include "app/widgets/setting-rows.h"
#include "config.h"

struct _MinoKeysPage
{
  AdwPreferencesPage parent;
  AdwPreferencesGroup *actions;
  GtkAdjustment *dead_zone;
  AdwComboRow *touch_buttons;

  const MinoBinder *binder;
  MinoBindingRow *rows[MINO_ACTIONS];
};

G_DEFINE_FINAL_TYPE (MinoKeysPage, mino_keys_page, ADW_TYPE_PREFERENCES_PAGE)

void
mino_keys_page_update (MinoKeysPage *self)
{
  for (MinoAction action = 0; action < MINO_ACTIONS; action++)
    mino_binding_row_show (self->rows[action], self->binder);
}

static void
ask_for (MinoKeysPage *self, MinoAction action)
{
  if (action != MINO_NO_ACTION)
    gtk_window_present (mino_binding_dialog_new (
        GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->binder, action));
}

static void
add_binding_action (GSimpleAction *action, GVariant *name, gpointer self)
{
  ask_for (self, mino_action_from_name (g_variant_get_string (name, NULL)));
}

/* The first player's buttons are numbered before the second's. */
static void
bind_key_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  int number = g_variant_get_int32 (parameter);

  if (number < 0)
    return;
  gtk_widget_activate_action (self, "preferences.player", "i", number >= MINO_BUTTONS);
  ask_for (self, number % MINO_BUTTONS);
}

static void
remove_binding_action (GSimpleAction *action, GVariant *name, gpointer self)
{
  const MinoBinder *binder = MINO_KEYS_PAGE (self)->binder;
  MinoBindings bindings = mino_bindings_load (binder->settings, binder->player);

  mino_bindings_remove (&bindings, mino_control_from_name (g_variant_get_string (name, NULL)));
  mino_bindings_store (&bindings, binder->settings, binder->player);
}

static void
reset_keys_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const MinoBinder *binder = MINO_KEYS_PAGE (self)->binder;

  g_settings_reset (binder->settings, mino_player_setting (binder->player, "bindings"));
}

void
mino_keys_page_bind (MinoKeysPage *self, const MinoBinder *binder, GActionMap *map)
{
  static const GActionEntry actions[] = {
    { "add-binding", add_binding_action, "s" },
    { "remove-binding", remove_binding_action, "s" },
    { "bind-key", bind_key_action, "i" },
    { "reset-keys", reset_keys_action },
  };

  self->binder = binder;
  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  mino_setting_bind (binder->settings, "dead-zone", self->dead_zone);
  mino_setting_bind (binder->settings, "touch-buttons", self->touch_buttons);
  g_signal_connect_object (binder->settings, "changed::bindings",
                           G_CALLBACK (mino_keys_page_update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (binder->settings, "changed::second-bindings",
                           G_CALLBACK (mino_keys_page_update), self, G_CONNECT_SWAPPED);
}

static void
mino_keys_page_class_init (MinoKeysPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "keys-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoKeysPage, actions);
  gtk_widget_class_bind_template_child (widget_class, MinoKeysPage, dead_zone);
  gtk_widget_class_bind_template_child (widget_class, MinoKeysPage, touch_buttons);
}

static void
mino_keys_page_init (MinoKeysPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (MinoAction action = 0; action < MINO_ACTIONS; action++)
    {
      self->rows[action] = mino_binding_row_new (action);
      adw_preferences_group_add (self->actions, GTK_WIDGET (self->rows[action]));
    }
}
