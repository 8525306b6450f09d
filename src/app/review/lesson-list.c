#include "app/review/lesson-list.h"

#include "app/review/handouts.h"
#include "app/review/lesson-card.h"
#include "app/widgets/file-dialog.h"
#include "app/widgets/labels.h"
#include "app/widgets/notices.h"
#include "app/widgets/wrap-box.h"
#include "config.h"
#include "formats/study/study-file.h"
#include "words/summary.h"

#include <glib/gi18n.h>

struct _MinoLessonList
{
  AdwBin parent;
  GtkLabel *title, *figures;
  GtkWidget *homework, *none;
  GtkFlowBox *cards;

  MinoJobQueue *jobs;
  guint count;
};

G_DEFINE_FINAL_TYPE (MinoLessonList, mino_lesson_list, ADW_TYPE_BIN)

static MinoLessonCard *
card_at (MinoLessonList *self, guint index)
{
  return MINO_LESSON_CARD (
      gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (self->cards, index)));
}

void
mino_lesson_list_show (MinoLessonList *self, const MinoSummary *summary, guint player, double reach)
{
  const MinoPlayerSummary *figures = mino_summary_player (summary, player);
  g_autoptr (GPtrArray) lessons = mino_summary_lessons (summary, player, reach);

  self->count = lessons->len;
  mino_label_take (self->title, mino_lessons_title (figures));
  mino_label_take (self->figures, mino_describe_player (figures));
  gtk_widget_set_visible (self->homework, lessons->len > 0);
  gtk_widget_set_visible (self->none, lessons->len == 0 && figures->judged > 0);
  for (guint i = 0; i < MINO_MAX_LESSONS; i++)
    {
      gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (card_at (self, i))),
                              i < lessons->len);
      if (i < lessons->len)
        mino_lesson_card_show (card_at (self, i), lessons->pdata[i]);
    }
}

/* NULL, with a notice, if none is ticked. */
static GPtrArray *
picked_lessons (MinoLessonList *self)
{
  g_autoptr (GPtrArray) picked = g_ptr_array_new ();

  for (guint i = 0; i < self->count; i++)
    if (mino_lesson_card_picked (card_at (self, i)))
      g_ptr_array_add (picked, mino_lesson_card_picked (card_at (self, i)));
  if (picked->len > 0)
    return g_steal_pointer (&picked);
  mino_notify (self, _ ("Tick a lesson first"));
  return NULL;
}

static void
solve_action (GtkWidget *self, const char *name, GVariant *parameter)
{
  g_autoptr (GPtrArray) picked = picked_lessons (MINO_LESSON_LIST (self));
  GVariantBuilder moves;

  if (!picked)
    return;
  g_variant_builder_init (&moves, G_VARIANT_TYPE ("a(uu)"));
  for (guint i = 0; i < picked->len; i++)
    {
      const MinoEpisode *episode = picked->pdata[i];

      g_variant_builder_add (&moves, "(uu)", episode->game, episode->move);
    }
  gtk_widget_activate_action (self, "review.solve", "a(uu)", &moves);
}

static void
copy_action (GtkWidget *self, const char *name, GVariant *parameter)
{
  g_autoptr (GPtrArray) picked = picked_lessons (MINO_LESSON_LIST (self));

  if (picked)
    mino_copy_homework (self, picked);
}

static void
chosen_cb (gpointer self, GFile *file)
{
  g_autoptr (GPtrArray) picked = file ? picked_lessons (self) : NULL;

  if (picked)
    mino_hand_out_homework (MINO_LESSON_LIST (self)->jobs, picked, file);
}

static void
save_to_action (GtkWidget *self, const char *name, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  chosen_cb (self, file);
}

static void
save_action (GtkWidget *self, const char *name, GVariant *parameter)
{
  g_autoptr (GPtrArray) picked = picked_lessons (MINO_LESSON_LIST (self));
  g_autofree char *file_name = g_strconcat (_ ("Homework"), MINO_STUDY_SUFFIX, NULL);

  if (picked)
    mino_file_dialog_show (GTK_WINDOW (gtk_widget_get_root (self)),
                           (MinoFileRequest){ _ ("Save Homework"), NULL, file_name,
                                              .chosen = chosen_cb, .owner = self });
}

static void
mino_lesson_list_class_init (MinoLessonListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MINO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "lesson-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoLessonList, title);
  gtk_widget_class_bind_template_child (widget_class, MinoLessonList, figures);
  gtk_widget_class_bind_template_child (widget_class, MinoLessonList, homework);
  gtk_widget_class_bind_template_child (widget_class, MinoLessonList, none);
  gtk_widget_class_bind_template_child (widget_class, MinoLessonList, cards);
  gtk_widget_class_install_action (widget_class, "lessons.solve", NULL, solve_action);
  gtk_widget_class_install_action (widget_class, "lessons.copy", NULL, copy_action);
  gtk_widget_class_install_action (widget_class, "lessons.save", NULL, save_action);
  gtk_widget_class_install_action (widget_class, "lessons.save-to", "s", save_to_action);
}

static void
mino_lesson_list_init (MinoLessonList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < MINO_MAX_LESSONS; i++)
    gtk_flow_box_append (self->cards,
                         g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child",
                                       g_object_new (MINO_TYPE_LESSON_CARD, NULL), NULL));
}

GtkWidget *
mino_lesson_list_new (MinoJobQueue *jobs)
{
  MinoLessonList *self = g_object_new (MINO_TYPE_LESSON_LIST, NULL);

  self->jobs = jobs;
  return GTK_WIDGET (self);
}
