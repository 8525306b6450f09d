#include "app/library/habit-card.h"

#include "app/widgets/canvas.h"
#include "app/widgets/labels.h"
#include "app/widgets/wrap-box.h"
#include "config.h"
#include "draw/charts.h"
#include "words/habit.h"

#include <glib/gi18n.h>

enum
{
  PICTURE_WIDTH = 80,
  PICTURE_HEIGHT = 96
};

struct _MinoHabitCard
{
  AdwBin parent;
  GtkLabel *title, *cost, *setting;
  GtkWidget *drill, *examples;

  MinoError errors[MINO_HABIT_EXAMPLES];
};

G_DEFINE_FINAL_TYPE (MinoHabitCard, mino_habit_card, ADW_TYPE_BIN)

static void
draw_example (MinoPainter *painter, int width, int height, gpointer error)
{
  mino_draw_error (painter, (MinoChartArea){ width, height }, error);
}

static void
show_example (GtkWidget *button, const MinoError *error)
{
  char *words = g_strdup_printf (_ ("Go to piece %d of this game, which lost %.1f lines"),
                                 error->move + 1, error->loss);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(xi)", error->game, error->move);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "library.open-game");
  gtk_widget_set_tooltip_text (button, words);
  mino_accessible_take_label (button, words);
  gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (button)));
}

void
mino_habit_card_show (MinoHabitCard *self, const MinoHabit *habit, int games, int puzzles)
{
  GtkWidget *button = gtk_widget_get_first_child (self->examples);
  g_autofree char *drill =
      g_strdup_printf (ngettext ("Drill %d Puzzle", "Drill %d Puzzles", puzzles), puzzles);

  gtk_label_set_text (self->title, mino_error_kind_title (habit->kind));
  mino_label_take (self->cost, mino_describe_habit_cost (habit, games));
  mino_label_take_or_hide (self->setting, mino_describe_habit_setting (habit));
  gtk_button_set_label (GTK_BUTTON (self->drill), puzzles > 0 ? drill : _ ("No Puzzles Yet"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->drill), "s",
                                    mino_error_kind_name (habit->kind));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->drill),
                                  puzzles > 0 ? "library.drill" : NULL);
  gtk_widget_set_sensitive (self->drill, puzzles > 0);
  memcpy (self->errors, habit->examples, sizeof self->errors);
  for (int i = 0; i < MINO_HABIT_EXAMPLES; i++, button = gtk_widget_get_next_sibling (button))
    {
      gtk_widget_set_visible (button, i < habit->n_examples);
      if (i < habit->n_examples)
        show_example (button, &self->errors[i]);
    }
}

static void
mino_habit_card_class_init (MinoHabitCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MINO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "habit-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoHabitCard, title);
  gtk_widget_class_bind_template_child (widget_class, MinoHabitCard, cost);
  gtk_widget_class_bind_template_child (widget_class, MinoHabitCard, setting);
  gtk_widget_class_bind_template_child (widget_class, MinoHabitCard, drill);
  gtk_widget_class_bind_template_child (widget_class, MinoHabitCard, examples);
}

static void
mino_habit_card_init (MinoHabitCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < MINO_HABIT_EXAMPLES; i++)
    gtk_widget_set_parent (g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "child",
                                         mino_canvas_new (PICTURE_WIDTH, PICTURE_HEIGHT,
                                                          draw_example, &self->errors[i]),
                                         NULL),
                           self->examples);
}
