#include "app/preferences/preferences.h"

#include "app/preferences/config-import.h"
#include "app/preferences/engine-settings.h"
#include "app/preferences/handling-page.h"
#include "app/preferences/keys-page.h"
#include "app/preferences/player-group.h"
#include "app/widgets/file-dialog.h"
#include "app/widgets/setting-rows.h"
#include "app/widgets/skins.h"
#include "config.h"

#include <glib/gi18n.h>

struct _MinoPreferences
{
  AdwPreferencesWindow parent;
  AdwComboRow *ai, *color_scheme, *skin;
  GtkAdjustment *depth, *budget, *candidates, *seed, *play_on_pieces, *volume;
  GtkSwitch *endless_queue, *learned;
  AdwPreferencesGroup *parameters;
  MinoHandlingPage *handling;
  MinoKeysPage *keys;

  GSettings *settings;
  GPtrArray *parameter_sections;
  MinoRuleset rules;
  MinoBinder binder;
  MinoConfigImport *import;
};

G_DEFINE_FINAL_TYPE (MinoPreferences, mino_preferences, ADW_TYPE_PREFERENCES_WINDOW)

static void
parameter_changed_cb (MinoPreferences *self, GtkSpinButton *spin)
{
  MinoParams params = mino_settings_params (self->settings);
  MinoParams unset = mino_params_default (params.ai);
  int index = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (spin), "index"));

  if (!mino_params_set (&params, index, gtk_spin_button_get_value_as_int (spin)))
    return;
  /* Back at its default, a weight follows the rules again. */
  params.given[index] =
      params.values[index] != mino_params_under (&unset, &self->rules).values[index];
  mino_settings_set_params (self->settings, &params);
}

static GtkWidget *
parameter_row (MinoPreferences *self, const MinoParams *params, int index)
{
  const MinoParamSpec *spec = &params->ai->params[index];
  GtkWidget *spin =
      gtk_spin_button_new_with_range (spec->min, spec->max, spec->term == MINO_NO_TERM ? 1 : 10);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), params->values[index]);
  g_object_set_data (G_OBJECT (spin), "index", GINT_TO_POINTER (index));
  g_signal_connect_object (spin, "value-changed", G_CALLBACK (parameter_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return mino_row_with (_ (spec->title), spin);
}

static void
list_parameters (MinoPreferences *self)
{
  MinoParams stored = mino_settings_params (self->settings);
  MinoParams params = mino_params_under (&stored, &self->rules);
  /* Translators: the name of a set of rules, such as "tetrio". */
  g_autofree char *description = g_markup_printf_escaped (
      _ ("Weights are in thousandths of a line of attack. Those that you have not set follow the position’s rules, now “%s”."),
      self->rules.name);

  adw_preferences_group_set_description (self->parameters, description);
  while (self->parameter_sections->len > 0)
    adw_preferences_group_remove (self->parameters,
                                  g_ptr_array_steal_index (self->parameter_sections, 0));
  for (int term = MINO_NO_TERM; term < params.ai->n_terms - 1; term++)
    {
      GtkWidget *section = g_object_new (
          ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, "title",
          term == MINO_NO_TERM ? _ ("Beam and scaling") : _ (params.ai->terms[term]), NULL);

      for (int i = 0; i < params.ai->n_params; i++)
        if (params.ai->params[i].term == term)
          adw_expander_row_add_row (ADW_EXPANDER_ROW (section), parameter_row (self, &params, i));
      adw_preferences_group_add (self->parameters, section);
      g_ptr_array_add (self->parameter_sections, section);
    }
}

void
mino_preferences_show_rules (MinoPreferences *self, const MinoRuleset *rules)
{
  if (mino_ruleset_equal (rules, &self->rules))
    return;
  self->rules = *rules;
  list_parameters (self);
}

static void
reset_parameters_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MinoPreferences *self = MINO_PREFERENCES (widget);
  MinoParams defaults = mino_params_default (mino_settings_params (self->settings).ai);

  mino_settings_set_params (self->settings, &defaults);
  list_parameters (self);
}

static void
use_skin_action (GtkWidget *widget, const char *name, GVariant *uri)
{
  g_settings_set_value (MINO_PREFERENCES (widget)->settings, "skin-image", uri);
  g_settings_set_enum (MINO_PREFERENCES (widget)->settings, "skin", MINO_SKIN_IMAGE);
}

static void
choose_skin_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Pictures"));
  gtk_file_filter_add_pixbuf_formats (filter);
  mino_file_dialog_show (
      GTK_WINDOW (widget),
      (MinoFileRequest){ _ ("Choose a Skin"), "preferences.use-skin", .filter = filter });
}

static void
list_ais (MinoPreferences *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (int i = 0; mino_ai_get (i); i++)
    {
      gtk_string_list_append (titles, _ (mino_ai_get (i)->title));
      g_strv_builder_add (names, mino_ai_get (i)->name);
    }
  adw_combo_row_set_model (self->ai, G_LIST_MODEL (titles));
  mino_setting_bind_choice (self->settings, "ai", self->ai, g_strv_builder_end (names));
}

static void
player_changed_cb (GSimpleAction *action, GVariant *player, gpointer data)
{
  MinoPreferences *self = data;

  self->binder.player = g_variant_get_int32 (player) > 0;
  g_simple_action_set_state (action, g_variant_new_int32 (self->binder.player));
  mino_handling_page_set_player (self->handling, self->binder.player);
  mino_keys_page_update (self->keys);
}

/* GTK does not tell of a change of layout, which mostly happens outside the window. */
static void
active_cb (MinoPreferences *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)))
    mino_keys_page_update (self->keys);
}

static void
bind_controls (MinoPreferences *self, MinoShortcutFunc *shortcut_title)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GActionMap *map = G_ACTION_MAP (actions);

  self->binder = (MinoBinder){ self->settings, 0, shortcut_title };
  self->import = mino_config_import_new (GTK_WINDOW (self), &self->binder, map);
  mino_keys_page_bind (self->keys, &self->binder, map);
  mino_handling_page_bind (self->handling, self->settings, map);
  g_action_map_add_action_entries (
      map, &(GActionEntry){ "player", NULL, "i", "0", player_changed_cb }, 1, self);
  g_action_group_change_action_state (G_ACTION_GROUP (actions), "player", g_variant_new_int32 (0));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "preferences", G_ACTION_GROUP (actions));
  g_signal_connect (self, "notify::is-active", G_CALLBACK (active_cb), NULL);
}

static void
mino_preferences_dispose (GObject *object)
{
  g_clear_pointer (&MINO_PREFERENCES (object)->import, mino_config_import_free);
  g_clear_object (&MINO_PREFERENCES (object)->settings);
  g_clear_pointer (&MINO_PREFERENCES (object)->parameter_sections, g_ptr_array_unref);
  G_OBJECT_CLASS (mino_preferences_parent_class)->dispose (object);
}

static void
mino_preferences_class_init (MinoPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mino_preferences_dispose;
  g_type_ensure (MINO_TYPE_PLAYER_GROUP);
  g_type_ensure (MINO_TYPE_HANDLING_PAGE);
  g_type_ensure (MINO_TYPE_KEYS_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, ai);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, color_scheme);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, depth);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, budget);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, candidates);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, seed);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, play_on_pieces);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, endless_queue);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, learned);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, parameters);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, keys);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, handling);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, skin);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, volume);
  gtk_widget_class_install_action (widget_class, "preferences.reset-parameters", NULL,
                                   reset_parameters_action);
  gtk_widget_class_install_action (widget_class, "preferences.choose-skin", NULL,
                                   choose_skin_action);
  gtk_widget_class_install_action (widget_class, "preferences.use-skin", "s", use_skin_action);
}

static void
mino_preferences_init (MinoPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rules = *mino_ruleset_preset (0);
  self->settings = g_settings_new (APP_ID);
  self->parameter_sections = g_ptr_array_new ();

  mino_setting_bind (self->settings, "depth", self->depth);
  mino_setting_bind (self->settings, "budget", self->budget);
  mino_setting_bind (self->settings, "candidates", self->candidates);
  mino_setting_bind (self->settings, "learned", self->learned);
  mino_setting_bind (self->settings, "seed", self->seed);
  mino_setting_bind (self->settings, "play-on-pieces", self->play_on_pieces);
  mino_setting_bind (self->settings, "endless-queue", self->endless_queue);
  mino_setting_bind (self->settings, "color-scheme", self->color_scheme);
  mino_setting_bind (self->settings, "skin", self->skin);
  mino_setting_bind (self->settings, "volume", self->volume);
  list_ais (self);
  g_signal_connect_object (self->settings, "changed::ai", G_CALLBACK (list_parameters), self,
                           G_CONNECT_SWAPPED);
  list_parameters (self);
}

GtkWindow *
mino_preferences_new (GtkWindow *parent, MinoShortcutFunc *shortcut_title)
{
  MinoPreferences *self = g_object_new (MINO_TYPE_PREFERENCES, "transient-for", parent, NULL);

  bind_controls (self, shortcut_title);
  return GTK_WINDOW (self);
}
