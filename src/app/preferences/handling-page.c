#include "app/preferences/handling-page.h"

#include "app/input/bindings.h"
#include "app/preferences/slider-row.h"
#include "app/preferences/test-area.h"
#include "app/widgets/setting-rows.h"
#include "app/widgets/wrap-box.h"
#include "config.h"

#include <glib/gi18n.h>

static const struct
{
  const char *key, *title;
  int most_frames; /* 0 for the soft drop */
} SLIDERS[] = {
  { "das-frames", N_ ("DAS, the delay before a held move repeats"), 30 },
  { "arr-frames", N_ ("ARR, the time between repeats"), 12 },
  { "soft-drop-factor", N_ ("Soft-drop factor") },
  { "das-cut-frames", N_ ("DAS cut at a wall (DCD)"), 30 },
  { "turn-cut-frames", N_ ("DAS cut after a turn"), 30 },
  { "spawn-cut-frames", N_ ("DAS cut after a spawn"), 30 },
};

static const struct
{
  const char *key, *title;
} SWITCHES[] = {
  { "keep-das-charge", N_ ("Keep DAS charged when changing direction") },
  { "safe-lock", N_ ("Ignore a hard drop just after an automatic lock") },
  { "gentle-soft-drop", N_ ("Let a held move go before an instant soft drop") },
  { "buffer-inputs", N_ ("Buffer turns and hold during a delay") },
  { "initial-turn", N_ ("Turn a new piece if the key is still down (IRS)") },
  { "initial-hold", N_ ("Hold a new piece if the key is still down (IHS)") },
};

static const struct
{
  const char *key, *title;
  int most, classic;
  gboolean is_time;
} TIMING[] = {
  { "entry-delay", N_ ("Entry delay (ARE)"), 1000, 100, TRUE },
  { "line-clear-delay", N_ ("Line-clear delay"), 1000, 500, TRUE },
  { "lock-delay", N_ ("Lock delay"), 5000, 500, TRUE },
  { "lock-resets", N_ ("Moves that reset the lock delay"), 100, 15 },
};

struct _MinoHandlingPage
{
  AdwPreferencesPage parent;
  GtkListBox *slider_list;
  MinoTestArea *test_area;
  AdwPreferencesGroup *switch_group, *timing;

  GSettings *settings;
  MinoSliderRow *sliders[G_N_ELEMENTS (SLIDERS)];
  GtkWidget *switches[G_N_ELEMENTS (SWITCHES)];
};

G_DEFINE_FINAL_TYPE (MinoHandlingPage, mino_handling_page, ADW_TYPE_PREFERENCES_PAGE)

void
mino_handling_page_set_player (MinoHandlingPage *self, int player)
{
  for (guint i = 0; i < G_N_ELEMENTS (SLIDERS); i++)
    mino_slider_row_bind (self->sliders[i], self->settings,
                          mino_player_setting (player, SLIDERS[i].key));
  for (guint i = 0; i < G_N_ELEMENTS (SWITCHES); i++)
    {
      g_settings_unbind (self->switches[i], "active");
      mino_setting_bind (self->settings, mino_player_setting (player, SWITCHES[i].key),
                         self->switches[i]);
    }
  mino_test_area_set_player (self->test_area, player);
}

static void
show_frames (AdwActionRow *row, GtkAdjustment *milliseconds)
{
  g_autofree char *text =
      g_strdup_printf (_ ("%.0f ms is %.1f frames"), gtk_adjustment_get_value (milliseconds),
                       mino_frames_from_ms (gtk_adjustment_get_value (milliseconds)));

  adw_action_row_set_subtitle (row, text);
}

static void
preset_action (GSimpleAction *action, GVariant *preset, gpointer settings)
{
  gboolean classic = g_str_equal (g_variant_get_string (preset, NULL), "classic");

  for (guint i = 0; i < G_N_ELEMENTS (TIMING); i++)
    if (classic)
      g_settings_set_int (settings, TIMING[i].key, TIMING[i].classic);
    else
      g_settings_reset (settings, TIMING[i].key);
}

void
mino_handling_page_bind (MinoHandlingPage *self, GSettings *settings, GActionMap *map)
{
  self->settings = settings;
  g_action_map_add_action_entries (map, &(GActionEntry){ "preset", preset_action, "s" }, 1,
                                   settings);
  for (guint i = 0; i < G_N_ELEMENTS (TIMING); i++)
    {
      GtkWidget *spin = gtk_spin_button_new_with_range (0, TIMING[i].most, 1);
      GtkWidget *row = mino_row_with (_ (TIMING[i].title), spin);
      GtkAdjustment *value = gtk_spin_button_get_adjustment (GTK_SPIN_BUTTON (spin));

      mino_setting_bind (settings, TIMING[i].key, value);
      adw_preferences_group_add (self->timing, row);
      if (TIMING[i].is_time)
        {
          g_signal_connect_object (value, "value-changed", G_CALLBACK (show_frames), row,
                                   G_CONNECT_SWAPPED);
          show_frames (ADW_ACTION_ROW (row), value);
        }
    }
}

static void
mino_handling_page_class_init (MinoHandlingPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MINO_TYPE_TEST_AREA);
  g_type_ensure (MINO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "handling-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoHandlingPage, slider_list);
  gtk_widget_class_bind_template_child (widget_class, MinoHandlingPage, test_area);
  gtk_widget_class_bind_template_child (widget_class, MinoHandlingPage, switch_group);
  gtk_widget_class_bind_template_child (widget_class, MinoHandlingPage, timing);
}

static void
mino_handling_page_init (MinoHandlingPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (SLIDERS); i++)
    {
      self->sliders[i] =
          SLIDERS[i].most_frames
              ? mino_slider_row_new_time (_ (SLIDERS[i].title), SLIDERS[i].most_frames)
              : mino_slider_row_new_soft_drop (_ (SLIDERS[i].title));
      gtk_list_box_append (self->slider_list, GTK_WIDGET (self->sliders[i]));
    }
  for (guint i = 0; i < G_N_ELEMENTS (SWITCHES); i++)
    {
      self->switches[i] = gtk_switch_new ();
      adw_preferences_group_add (self->switch_group,
                                 mino_row_with (_ (SWITCHES[i].title), self->switches[i]));
    }
}
