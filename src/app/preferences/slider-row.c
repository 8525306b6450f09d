#include "app/preferences/slider-row.h"

#include "app/widgets/labels.h"
#include "config.h"
#include "game/options.h"

#include <glib/gi18n.h>
#include <math.h>

struct _MinoSliderRow
{
  GtkListBoxRow parent;
  GtkLabel *title, *meaning;
  GtkScale *scale;
  GtkSpinButton *spin;
  GtkAdjustment *value;

  gboolean is_time;
};

G_DEFINE_FINAL_TYPE (MinoSliderRow, mino_slider_row, GTK_TYPE_LIST_BOX_ROW)

static void
explain (MinoSliderRow *self)
{
  double value = gtk_adjustment_get_value (self->value);

  if (self->is_time)
    mino_label_printf (self->meaning, _ ("%.1f ms"), value / mino_frames_from_ms (1));
  else if (value == MINO_INSTANT_SOFT_DROP)
    gtk_label_set_text (self->meaning, _ ("Instant"));
  else
    mino_label_printf (self->meaning, _ ("%.0f × gravity"), value);
}

/* A whole millisecond is six hundredths of a frame, so nothing is lost. */
static int
input_cb (MinoSliderRow *self, double *value, GtkEditable *spin)
{
  g_autofree char *text = g_ascii_strdown (gtk_editable_get_text (spin), -1);
  char *unit;
  double number = g_ascii_strtod (g_strdelimit (text, ",", '.'), &unit);
  gboolean is_number = unit > text && isfinite (number);

  if (is_number && self->is_time && g_str_equal (g_strstrip (unit), "ms"))
    *value = mino_frames_from_ms (number);
  else if (is_number && (!*g_strstrip (unit) || g_str_equal (unit, "f")))
    *value = self->is_time ? number : round (number);
  else
    *value = gtk_adjustment_get_value (self->value);
  return TRUE;
}

/* Steps of a tenth do not add up exactly. */
static GVariant *
to_hundredths (const GValue *frames, const GVariantType *type, gpointer unused)
{
  return g_variant_new_double (round (g_value_get_double (frames) * 100) / 100);
}

void
mino_slider_row_bind (MinoSliderRow *self, GSettings *settings, const char *key)
{
  /* Or the earlier key would be given this one's value. */
  g_settings_unbind (self->value, "value");
  gtk_widget_set_name (GTK_WIDGET (self->spin), key);
  g_settings_bind_with_mapping (settings, key, self->value, "value", G_SETTINGS_BIND_DEFAULT, NULL,
                                self->is_time ? to_hundredths : NULL, NULL, NULL);
  explain (self);
}

static void
mino_slider_row_class_init (MinoSliderRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "slider-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoSliderRow, title);
  gtk_widget_class_bind_template_child (widget_class, MinoSliderRow, meaning);
  gtk_widget_class_bind_template_child (widget_class, MinoSliderRow, scale);
  gtk_widget_class_bind_template_child (widget_class, MinoSliderRow, spin);
  gtk_widget_class_bind_template_child (widget_class, MinoSliderRow, value);
  gtk_widget_class_bind_template_callback (widget_class, explain);
  gtk_widget_class_bind_template_callback (widget_class, input_cb);
}

/* Scrolling the page past a slider must not change it. */
static void
ignore_scrolling (gpointer widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

static void
mino_slider_row_init (MinoSliderRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ignore_scrolling (self->scale);
  ignore_scrolling (self->spin);
}

MinoSliderRow *
mino_slider_row_new_soft_drop (const char *title)
{
  MinoSliderRow *self = g_object_new (MINO_TYPE_SLIDER_ROW, NULL);

  gtk_label_set_text (self->title, title);
  gtk_adjustment_configure (self->value, 1, 1, MINO_INSTANT_SOFT_DROP, 1, 5, 0);
  return self;
}

MinoSliderRow *
mino_slider_row_new_time (const char *title, int most)
{
  MinoSliderRow *self = g_object_new (MINO_TYPE_SLIDER_ROW, NULL);

  self->is_time = TRUE;
  gtk_label_set_text (self->title, title);
  gtk_adjustment_configure (self->value, 0, 0, most, 0.1, 1, 0);
  gtk_range_set_round_digits (GTK_RANGE (self->scale), 1);
  gtk_spin_button_set_digits (self->spin, 2);
  return self;
}
