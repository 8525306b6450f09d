#include "app/play/cpu-rows.h"

#include "app/play/setup.h"
#include "app/widgets/file-dialog.h"
#include "app/widgets/labels.h"
#include "app/widgets/setting-rows.h"
#include "config.h"

#include <glib/gi18n.h>

struct _MinoCpuRows
{
  AdwPreferencesGroup parent;
  AdwComboRow *kind;
  GtkWidget *command, *speed_row, *strength_row, *look_ahead_row;
  GtkAdjustment *speed, *strength, *look_ahead;
  GtkLabel *fault;
};

G_DEFINE_FINAL_TYPE (MinoCpuRows, mino_cpu_rows, ADW_TYPE_PREFERENCES_GROUP)

static void
update (MinoCpuRows *self)
{
  MinoCpuKind kind = adw_combo_row_get_selected (self->kind);
  char *fault = kind == MINO_OUTSIDE_BOT
                    ? mino_bot_command_fault (gtk_editable_get_text (GTK_EDITABLE (self->command)))
                    : NULL;

  gtk_widget_set_visible (self->command, kind == MINO_OUTSIDE_BOT);
  gtk_widget_set_visible (self->speed_row, kind == MINO_ENGINE || kind == MINO_OUTSIDE_BOT);
  gtk_widget_set_visible (self->strength_row, kind == MINO_ENGINE);
  gtk_widget_set_visible (self->look_ahead_row, kind == MINO_TAKE_B);
  mino_widget_set_style (self->command, "error", fault != NULL);
  mino_label_take_or_hide (self->fault, fault);
}

void
mino_cpu_rows_bind (MinoCpuRows *self, GSettings *settings, int seat)
{
  const MinoCpuKeys *keys = mino_cpu_keys (seat);

  mino_setting_bind (settings, keys->kind, self->kind);
  mino_setting_bind (settings, keys->speed, self->speed);
  mino_setting_bind (settings, keys->strength, self->strength);
  mino_setting_bind (settings, keys->look_ahead, self->look_ahead);
  g_settings_bind (settings, keys->command, self->command, "text", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_swapped (self->kind, "notify::selected", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->command, "changed", G_CALLBACK (update), self);
  update (self);
}

void
mino_cpu_rows_set_role (MinoCpuRows *self, const char *title)
{
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->kind), title);
}

static void
chosen_cb (gpointer self, GFile *file)
{
  g_autofree char *command = file ? mino_bot_command_for (file) : NULL;

  if (command)
    gtk_editable_set_text (GTK_EDITABLE (MINO_CPU_ROWS (self)->command), command);
}

static void
choose_bot_action (GtkWidget *self, const char *name, GVariant *parameter)
{
  mino_file_dialog_show (
      GTK_WINDOW (gtk_widget_get_root (self)),
      (MinoFileRequest){ _ ("Choose a Bot’s Program"), .chosen = chosen_cb, .owner = self });
}

static void
mino_cpu_rows_class_init (MinoCpuRowsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "cpu.choose-bot", NULL, choose_bot_action);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "cpu-rows.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoCpuRows, kind);
  gtk_widget_class_bind_template_child (widget_class, MinoCpuRows, command);
  gtk_widget_class_bind_template_child (widget_class, MinoCpuRows, speed_row);
  gtk_widget_class_bind_template_child (widget_class, MinoCpuRows, strength_row);
  gtk_widget_class_bind_template_child (widget_class, MinoCpuRows, look_ahead_row);
  gtk_widget_class_bind_template_child (widget_class, MinoCpuRows, speed);
  gtk_widget_class_bind_template_child (widget_class, MinoCpuRows, strength);
  gtk_widget_class_bind_template_child (widget_class, MinoCpuRows, look_ahead);
  gtk_widget_class_bind_template_child (widget_class, MinoCpuRows, fault);
}

static void
mino_cpu_rows_init (MinoCpuRows *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
