#include "app/preferences/binding-row.h"

#include "app/widgets/labels.h"
#include "app/widgets/sizes.h"
#include "app/widgets/wrap-box.h"
#include "config.h"

#include <glib/gi18n.h>

struct _MinoBindingRow
{
  AdwPreferencesRow parent;
  GtkLabel *title, *warning;
  GtkWidget *caps, *add;

  MinoAction action;
};

G_DEFINE_FINAL_TYPE (MinoBindingRow, mino_binding_row, ADW_TYPE_PREFERENCES_ROW)

static void
append_cap (MinoBindingRow *self, MinoControl control, gboolean conflicts)
{
  g_autofree char *label = mino_control_label (control);
  g_autofree char *tip = g_strdup_printf (_ ("Remove %s"), label);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *cap =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "tooltip-text", tip, "action-target",
                    g_variant_new_string (mino_control_name (control)), "action-name",
                    "preferences.remove-binding", NULL);

  if (!mino_control_is_key (control))
    gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name ("input-gaming-symbolic"));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", label, "ellipsize",
                                               PANGO_ELLIPSIZE_MIDDLE, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_IMAGE, "icon-name", "window-close-symbolic",
                                               "css-name", "cross", NULL));
  mino_accessible_take_label (cap, g_steal_pointer (&tip));
  mino_widget_set_style (cap, "warning", conflicts);
  gtk_widget_set_parent (cap, self->caps);
}

void
mino_binding_row_show (MinoBindingRow *self, const MinoBinder *binder)
{
  MinoBindings bindings = mino_bindings_load (binder->settings, binder->player);
  g_autoptr (GString) warnings = g_string_new (NULL);

  if (gtk_widget_get_focus_child (self->caps))
    gtk_widget_grab_focus (self->add);
  mino_unparent_children (self->caps);
  for (int keys = TRUE; keys >= FALSE; keys--)
    for (int i = 0; i < bindings.length; i++)
      {
        MinoControl control = bindings.entries[i].control;

        if (bindings.entries[i].action != self->action || mino_control_is_key (control) != keys)
          continue;

        g_autofree char *warning = mino_conflict_describe (
            binder, control, mino_conflict_find (binder, control, self->action));

        append_cap (self, control, warning != NULL);
        if (warning)
          g_string_append_printf (warnings, "%s\n", warning);
      }
  /* Escape pauses anyway, and one key restarts for both players. */
  if (!mino_bindings_first_key (&bindings, self->action) &&
      (self->action < MINO_BUTTONS || (self->action == MINO_ACTION_RESTART && binder->player == 0)))
    g_string_append (warnings, _ ("No key does this."));
  mino_label_take_or_hide (self->warning,
                           warnings->len > 0 ? g_strdup (g_strchomp (warnings->str)) : NULL);
}

static void
mino_binding_row_class_init (MinoBindingRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MINO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "binding-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoBindingRow, title);
  gtk_widget_class_bind_template_child (widget_class, MinoBindingRow, warning);
  gtk_widget_class_bind_template_child (widget_class, MinoBindingRow, caps);
  gtk_widget_class_bind_template_child (widget_class, MinoBindingRow, add);
}

static void
mino_binding_row_init (MinoBindingRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MinoBindingRow *
mino_binding_row_new (MinoAction action)
{
  MinoBindingRow *self =
      g_object_new (MINO_TYPE_BINDING_ROW, "name", mino_action_name (action), NULL);

  self->action = action;
  gtk_label_set_text (self->title, mino_action_title (action));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->add), "s", mino_action_name (action));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->add), "preferences.add-binding");
  mino_accessible_take_description (self->add, g_strdup (mino_action_title (action)));
  return self;
}
