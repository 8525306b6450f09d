#include "app/preferences.h"

#include "app/keys.h"
#include "app/settings.h"
#include "config.h"

#include <glib/gi18n.h>

struct _MinoPreferences
{
  AdwPreferencesWindow parent;
  AdwComboRow *ai, *color_scheme;
  GtkAdjustment *depth, *budget, *candidates, *seed, *play_on_pieces;
  GtkSwitch *endless_queue;
  AdwPreferencesGroup *parameters, *keys;

  GSettings *settings;
  GPtrArray *parameter_sections;
  GtkWidget *key_buttons[MINO_GAME_KEYS];
  int listening; /* the key that the next press is for, or -1 */
};

G_DEFINE_FINAL_TYPE (MinoPreferences, mino_preferences, ADW_TYPE_PREFERENCES_WINDOW)

static void
parameter_changed_cb (MinoPreferences *self, GtkSpinButton *spin)
{
  MinoParams params = mino_settings_params (self->settings);

  if (mino_params_set (&params, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (spin), "index")),
                       gtk_spin_button_get_value_as_int (spin)))
    mino_settings_set_params (self->settings, &params);
}

static GtkWidget *
row_with (const char *title, GtkWidget *control)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), control);
  return row;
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
  return row_with (_(spec->title), spin);
}

static void
list_parameters (MinoPreferences *self)
{
  MinoParams params = mino_settings_params (self->settings);

  while (self->parameter_sections->len > 0)
    adw_preferences_group_remove (self->parameters,
                                  g_ptr_array_steal_index (self->parameter_sections, 0));
  for (int term = MINO_NO_TERM; term < params.ai->n_terms; term++)
    {
      GtkWidget *section = g_object_new (ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, "title",
                                         term == MINO_NO_TERM ? _("Beam and scaling")
                                                              : _(params.ai->terms[term]), NULL);

      for (int i = 0; i < params.ai->n_params; i++)
        if (params.ai->params[i].term == term)
          adw_expander_row_add_row (ADW_EXPANDER_ROW (section), parameter_row (self, &params, i));
      adw_preferences_group_add (self->parameters, section);
      g_ptr_array_add (self->parameter_sections, section);
    }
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
listen_for (MinoPreferences *self, int key)
{
  self->listening = key;
  for (int i = 0; i < MINO_GAME_KEYS; i++)
    {
      g_autofree char *label = mino_game_key_label (self->settings, &mino_game_keys[i]);

      gtk_button_set_label (GTK_BUTTON (self->key_buttons[i]),
                            i == key ? _("Press a Key…") : label);
    }
}

static void
bind_key_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  listen_for (MINO_PREFERENCES (widget),
              CLAMP (g_variant_get_int32 (parameter), -1, MINO_GAME_KEYS - 1));
}

static void
reset_keys_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (int i = 0; i < MINO_GAME_KEYS; i++)
    g_settings_reset (MINO_PREFERENCES (widget)->settings, mino_game_keys[i].setting);
  listen_for (MINO_PREFERENCES (widget), -1);
}

static gboolean
key_pressed_cb (MinoPreferences *self, guint keyval)
{
  if (self->listening < 0)
    return GDK_EVENT_PROPAGATE;
  if (keyval != GDK_KEY_Escape && keyval != GDK_KEY_Tab && gdk_keyval_name (keyval))
    mino_game_key_bind (self->settings, &mino_game_keys[self->listening], keyval);
  listen_for (self, -1);
  return GDK_EVENT_STOP;
}

/* `names` are the setting's values, in the order of the row's choices. */
static gboolean
name_to_index (GValue *index, GVariant *name, gpointer names)
{
  for (guint i = 0; ((GStrv)names)[i]; i++)
    if (g_str_equal (((GStrv)names)[i], g_variant_get_string (name, NULL)))
      g_value_set_uint (index, i);
  return TRUE;
}

static GVariant *
index_to_name (const GValue *index, const GVariantType *type, gpointer names)
{
  return g_value_get_uint (index) < g_strv_length (names)
             ? g_variant_new_string (((GStrv)names)[g_value_get_uint (index)])
             : NULL;
}

static void
bind_choice (MinoPreferences *self, const char *key, AdwComboRow *row, GStrv names)
{
  g_settings_bind_with_mapping (self->settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                name_to_index, index_to_name, names, (GDestroyNotify)g_strfreev);
}

static void
list_ais (MinoPreferences *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (int i = 0; mino_ai_get (i); i++)
    {
      gtk_string_list_append (titles, _(mino_ai_get (i)->title));
      g_strv_builder_add (names, mino_ai_get (i)->name);
    }
  adw_combo_row_set_model (self->ai, G_LIST_MODEL (titles));
  bind_choice (self, "ai", self->ai, g_strv_builder_end (names));
}

static void
mino_preferences_dispose (GObject *object)
{
  g_clear_object (&MINO_PREFERENCES (object)->settings);
  g_clear_pointer (&MINO_PREFERENCES (object)->parameter_sections, g_ptr_array_unref);
  G_OBJECT_CLASS (mino_preferences_parent_class)->dispose (object);
}

static void
mino_preferences_class_init (MinoPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mino_preferences_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, ai);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, color_scheme);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, depth);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, budget);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, candidates);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, seed);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, play_on_pieces);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, endless_queue);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, parameters);
  gtk_widget_class_bind_template_child (widget_class, MinoPreferences, keys);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_install_action (widget_class, "preferences.reset-parameters", NULL,
                                   reset_parameters_action);
  gtk_widget_class_install_action (widget_class, "preferences.bind-key", "i", bind_key_action);
  gtk_widget_class_install_action (widget_class, "preferences.reset-keys", NULL, reset_keys_action);
}

static void
mino_preferences_init (MinoPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = g_settings_new (APP_ID);
  self->parameter_sections = g_ptr_array_new ();

  g_settings_bind (self->settings, "depth", self->depth, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "budget", self->budget, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "candidates", self->candidates, "value",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "seed", self->seed, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "play-on-pieces", self->play_on_pieces, "value",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "endless-queue", self->endless_queue, "active",
                   G_SETTINGS_BIND_DEFAULT);
  bind_choice (self, "color-scheme", self->color_scheme,
               g_strsplit ("default force-light force-dark", " ", 0));
  list_ais (self);
  g_signal_connect_object (self->settings, "changed::ai", G_CALLBACK (list_parameters), self,
                           G_CONNECT_SWAPPED);
  list_parameters (self);

  for (int i = 0; i < MINO_GAME_KEYS; i++)
    {
      self->key_buttons[i] =
          g_object_new (GTK_TYPE_BUTTON, "width-request", 130, "action-target",
                        g_variant_new_int32 (i), "action-name", "preferences.bind-key", NULL);
      adw_preferences_group_add (self->keys,
                                 row_with (_(mino_game_keys[i].title), self->key_buttons[i]));
    }
  listen_for (self, -1);
}

GtkWindow *
mino_preferences_new (GtkWindow *parent)
{
  return g_object_new (MINO_TYPE_PREFERENCES, "transient-for", parent, NULL);
}
