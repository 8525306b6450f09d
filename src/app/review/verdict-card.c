/* The verdict on the move on show, or the state of its retry. */
#include "app/review/views.h"

#include "app/review/course-pair.h"
#include "app/widgets/notices.h"
#include "config.h"
#include "draw/review-marks.h"
#include "review/difficulty.h"
#include "review/keys.h"
#include "review/variation.h"
#include "words/verdict.h"

#include <glib/gi18n.h>

#define MINO_TYPE_VERDICT_CARD (mino_verdict_card_get_type ())
G_DECLARE_FINAL_TYPE (MinoVerdictCard, mino_verdict_card, MINO, VERDICT_CARD, AdwBin)

struct _MinoVerdictCard
{
  AdwBin parent;
  MinoCanvas *badge;
  MinoCoursePair *courses;
  GtkLabel *grade, *number, *cost, *why, *difficulty, *presses;
  GtkWidget *answers, *tools;
  GtkStack *buttons;

  MinoReviewer *reviewer;
  MinoGrade shown;
};

G_DEFINE_FINAL_TYPE (MinoVerdictCard, mino_verdict_card, ADW_TYPE_BIN)

static void
draw_badge (MinoPainter *painter, int width, int height, gpointer self)
{
  mino_draw_grade (painter, width / 2.0, height / 2.0, width / 2.0,
                   MINO_VERDICT_CARD (self)->shown);
}

static char *
describe_why (const MinoQuestion *question, const MinoVerdict *verdict)
{
  if (verdict->reason != MINO_REASON_NONE)
    return mino_describe_reason (question, verdict);
  if (verdict->well_found)
    return g_strdup (_ ("Well found: the move that looks best at first sight is clearly worse."));
  if (verdict->grade == MINO_GRADE_GOOD)
    return g_strdup_printf (_ ("Within %.1f lines of the best."),
                            verdict->loss / (double)MINO_LINE);
  return g_strdup (
      verdict->grade == MINO_GRADE_BEST ? _ ("The engine finds nothing clearly better.") : "");
}

static char *
describe_with_book (const MinoReviewLine *line, const MinoQuestion *question,
                    const MinoVerdict *verdict)
{
  g_autofree char *why = describe_why (question, verdict);

  if (question->in_book)
    return g_strdup_printf (_ ("Part of %s"), line->book.opener);
  /* Translators: an opener's name, and then the verdict. */
  return question->leaves_book ? g_strdup_printf (_ ("Leaves %s. %s"), line->book.opener, why)
                               : g_steal_pointer (&why);
}

static char *
describe_presses (const MinoReviewLine *line, guint index, const MinoQuestion *question)
{
  const MinoVerdict *verdict = mino_review_verdict (line, index);
  int wasted = mino_review_wasted_presses (&line->moves[index]);

  if (verdict->slip != MINO_SLIP_NONE)
    {
      MinoCommand pressed = mino_keys_pressed (line, index);

      return mino_describe_keys (question, verdict, &pressed);
    }
  return wasted > 0 ? g_strdup_printf (ngettext ("%d key press wasted: %d would do",
                                                 "%d key presses wasted: %d would do", wasted),
                                       wasted, line->moves[index].presses - wasted)
                    : NULL;
}

static void
show_heading (MinoVerdictCard *self, MinoGrade grade, const char *title)
{
  self->shown = grade;
  gtk_label_set_text (self->grade, title);
  gtk_widget_queue_draw (GTK_WIDGET (self->badge));
}

static void
show_verdict (MinoVerdictCard *self, const MinoReviewLine *line, guint index)
{
  MinoQuestion question = mino_review_question (line, index);
  const MinoVerdict *verdict = mino_review_verdict (line, index);
  gboolean is_error = verdict->grade > MINO_GRADE_GOOD;

  show_heading (self, verdict->grade,
                verdict->reason == MINO_REASON_UNREACHABLE ? _ ("No Grade")
                                                           : mino_grade_title (verdict->grade));
  mino_label_take_or_hide (self->cost, is_error ? mino_describe_cost (verdict) : NULL);
  mino_label_take (self->why, describe_with_book (line, &question, verdict));
  mino_course_pair_show (self->courses, &question, verdict);
  gtk_widget_set_visible (self->tools, verdict->better_sequel.length > 0);
  gtk_label_set_text (self->difficulty,
                      is_error && verdict->slip == MINO_SLIP_NONE
                          ? mino_difficulty_title (mino_review_difficulty (line, index))
                          : "");
  mino_label_take_or_hide (self->presses, describe_presses (line, index, &question));
}

static char *
describe_task (const MinoQuestion *question, const MinoAttempt *attempt)
{
  g_autofree char *played = mino_describe_answer (question, question->played);

  if (attempt->hinted)
    return g_strdup_printf (
        _ ("The game’s move: %s. A better one puts the %c in the shaded columns."),
        mino_verdict_title (&attempt->answer) ? mino_verdict_title (&attempt->answer) : played,
        mino_piece_letter (attempt->answer.best.pose.piece));
  return g_strdup_printf (
      _ ("The game had: %s. Place the piece with your game keys, the buttons or the pointer; the wheel turns it."),
      played);
}

static void
show_try (MinoVerdictCard *self, const MinoQuestion *question, const MinoAttempt *attempt)
{
  gboolean solved = mino_retry_is_solved (attempt);

  if (attempt->phase != MINO_RETRY_JUDGED)
    {
      show_heading (self, MINO_GRADE_NONE,
                    attempt->phase == MINO_RETRY_JUDGING ? _ ("Playing It Out…")
                                                         : _ ("Find a Better Move"));
      mino_label_take (self->why, describe_task (question, attempt));
      return;
    }

  /* The reasons would give the answer away. */
  show_heading (self, attempt->verdict.grade,
                solved ? _ ("Solved") : mino_grade_title (attempt->verdict.grade));
  mino_label_take_or_hide (self->cost, solved ? NULL : mino_describe_cost (&attempt->verdict));
  mino_label_take (self->why,
                   solved ? describe_why (&attempt->question, &attempt->verdict)
                          : g_strdup (_ ("There is a better move. Move the piece to try again.")));
}

static void
changed_cb (MinoVerdictCard *self, MinoReviewChanges changes, MinoReviewer *reviewer)
{
  const MinoAttempt *attempt = mino_reviewer_attempt (reviewer);
  const MinoReviewCursor *at = mino_reviewer_cursor (reviewer);
  const MinoReviewLine *line = mino_reviewer_line (reviewer);

  if (!line || changes == MINO_REVIEW_CHANGED_TIME)
    return;

  gboolean over = at->move >= line->n_moves, hidden = mino_retry_hides_answer (attempt);

  gtk_widget_set_visible (self->answers, !over && !hidden);
  gtk_widget_set_visible (GTK_WIDGET (self->badge), !over);
  gtk_stack_set_visible_child_name (self->buttons,
                                    attempt->phase == MINO_RETRY_OFF ? "review" : "retry");
  mino_label_take_or_hide (
      self->number,
      over ? NULL : g_strdup_printf (_ ("Piece %u of %u"), at->move + 1, line->n_moves));
  if (!over && !hidden)
    {
      show_verdict (self, line, at->move);
      return;
    }
  gtk_widget_hide (GTK_WIDGET (self->cost));
  gtk_widget_hide (GTK_WIDGET (self->presses));
  if (over)
    {
      show_heading (self, MINO_GRADE_NONE,
                    line->timeline && line->timeline->end.game.state == MINO_TOPPED_OUT
                        ? _ ("Topped Out")
                        : _ ("The End"));
      gtk_label_set_text (self->why, "");
      return;
    }

  MinoQuestion question = mino_review_question (line, at->move);

  show_try (self, &question, attempt);
}

static void
step_courses_action (GSimpleAction *action, GVariant *by, gpointer self)
{
  mino_course_pair_step (MINO_VERDICT_CARD (self)->courses, g_variant_get_int32 (by));
}

static void
animate_courses_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mino_course_pair_animate (MINO_VERDICT_CARD (self)->courses);
}

static void
add_course_action (GSimpleAction *action, GVariant *which, gpointer self)
{
  MinoReviewer *reviewer = MINO_VERDICT_CARD (self)->reviewer;
  MinoDocument *document = mino_reviewer_document (reviewer);
  gboolean added = mino_add_course (mino_document_history (document), mino_reviewer_line (reviewer),
                                    mino_reviewer_cursor (reviewer)->move,
                                    g_str_equal (g_variant_get_string (which, NULL), "played"));

  mino_document_changed (document);
  mino_notify (self, "%s",
               added ? _ ("Added as a variation. Analyse shows it.") : _ ("The study is full"));
}

static void
mino_verdict_card_class_init (MinoVerdictCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MINO_TYPE_COURSE_PAIR);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "verdict-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoVerdictCard, badge);
  gtk_widget_class_bind_template_child (widget_class, MinoVerdictCard, courses);
  gtk_widget_class_bind_template_child (widget_class, MinoVerdictCard, grade);
  gtk_widget_class_bind_template_child (widget_class, MinoVerdictCard, number);
  gtk_widget_class_bind_template_child (widget_class, MinoVerdictCard, cost);
  gtk_widget_class_bind_template_child (widget_class, MinoVerdictCard, why);
  gtk_widget_class_bind_template_child (widget_class, MinoVerdictCard, difficulty);
  gtk_widget_class_bind_template_child (widget_class, MinoVerdictCard, presses);
  gtk_widget_class_bind_template_child (widget_class, MinoVerdictCard, answers);
  gtk_widget_class_bind_template_child (widget_class, MinoVerdictCard, tools);
  gtk_widget_class_bind_template_child (widget_class, MinoVerdictCard, buttons);
}

static void
mino_verdict_card_init (MinoVerdictCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mino_canvas_set_func (self->badge, draw_badge, self);
}

GtkWidget *
mino_verdict_card_new (MinoReviewer *reviewer, GActionMap *map)
{
  static const GActionEntry actions[] = {
    { "step-courses", step_courses_action, "i" },
    { "animate-courses", animate_courses_action },
    { "add-course", add_course_action, "s" },
  };
  MinoVerdictCard *self = g_object_new (MINO_TYPE_VERDICT_CARD, NULL);

  self->reviewer = reviewer;
  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  mino_reviewer_watch (reviewer, G_CALLBACK (changed_cb), self);
  return GTK_WIDGET (self);
}
