/* The controls and the legend of the landings view. */
#include "app/analyse/views.h"

#include "app/widgets/wrap-box.h"
#include "config.h"

#include <glib/gi18n.h>

#define MINO_TYPE_LANDINGS_BAR (mino_landings_bar_get_type ())
G_DECLARE_FINAL_TYPE (MinoLandingsBar, mino_landings_bar, MINO, LANDINGS_BAR, AdwBin)

struct _MinoLandingsBar
{
  AdwBin parent;
  GtkLabel *count;
  GtkBox *legend;
};

G_DEFINE_FINAL_TYPE (MinoLandingsBar, mino_landings_bar, ADW_TYPE_BIN)

static void
changed_cb (MinoLandingsBar *self, MinoChanges changes, MinoAnalyseState *state)
{
  int count = mino_analyse_state_hand (state)->n_landings;
  int index =
      mino_hand_index (mino_analyse_state_hand (state), mino_analyse_state_position (state));
  gboolean spins_only;

  g_object_get (state, "spins-only", &spins_only, NULL);
  if (index >= 0)
    mino_label_printf (self->count, _ ("%d of %d"), index + 1, count);
  else
    mino_label_printf (self->count,
                       spins_only ? ngettext ("%d spin", "%d spins", count)
                                  : ngettext ("%d landing", "%d landings", count),
                       count);
}

static void
mino_landings_bar_class_init (MinoLandingsBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MINO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "landings-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoLandingsBar, count);
  gtk_widget_class_bind_template_child (widget_class, MinoLandingsBar, legend);
}

static void
mino_landings_bar_init (MinoLandingsBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_append (self->legend, mino_legend_item_new (MINO_SYMBOL_LANDING, _ ("no spin")));
  gtk_box_append (self->legend, mino_legend_item_new (MINO_SYMBOL_MINI, _ ("mini")));
  gtk_box_append (self->legend, mino_legend_item_new (MINO_SYMBOL_FULL, _ ("full spin")));
}

GtkWidget *
mino_landings_bar_new (MinoAnalyseState *state)
{
  GtkWidget *self = g_object_new (MINO_TYPE_LANDINGS_BAR, NULL);

  mino_analyse_state_watch (state, G_CALLBACK (changed_cb), self);
  return self;
}
