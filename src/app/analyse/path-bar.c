/* The keys of the chosen placement, and the legend of the input path. */
#include "app/analyse/views.h"

#include "app/preferences/keys.h"
#include "app/widgets/wrap-box.h"
#include "config.h"

#include <glib/gi18n.h>

#define MINO_TYPE_PATH_BAR (mino_path_bar_get_type ())
G_DECLARE_FINAL_TYPE (MinoPathBar, mino_path_bar, MINO, PATH_BAR, AdwBin)

struct _MinoPathBar
{
  AdwBin parent;
  GtkLabel *keys;
  GtkBox *legend;
};

G_DEFINE_FINAL_TYPE (MinoPathBar, mino_path_bar, ADW_TYPE_BIN)

static void
changed_cb (MinoPathBar *self, MinoChanges changes, MinoAnalyseState *state)
{
  const MinoChosenPath *path = mino_analyse_state_path (state);

  mino_label_take (self->keys,
                   mino_command_markup (mino_analyse_state_settings (state), &path->command,
                                        path->step > 0 ? path->route.holds + path->step - 1 : -1));
}

static void
mino_path_bar_class_init (MinoPathBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MINO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "path-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoPathBar, keys);
  gtk_widget_class_bind_template_child (widget_class, MinoPathBar, legend);
}

static void
mino_path_bar_init (MinoPathBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_append (self->legend, mino_legend_item_new (MINO_SYMBOL_CW, _ ("turn")));
  gtk_box_append (self->legend, mino_legend_item_new (MINO_SYMBOL_KICK, _ ("kick")));
  gtk_box_append (self->legend, mino_label_new (_ ("… keep held"), "legend"));
}

GtkWidget *
mino_path_bar_new (MinoAnalyseState *state)
{
  GtkWidget *self = g_object_new (MINO_TYPE_PATH_BAR, NULL);

  mino_analyse_state_watch (state, G_CALLBACK (changed_cb), self);
  return self;
}
