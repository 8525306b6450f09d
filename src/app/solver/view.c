#include "app/solver/view.h"

#include "app/solver/form.h"
#include "app/solver/results.h"
#include "app/solver/stepper.h"
#include "app/widgets/labels.h"
#include "config.h"
#include "words/solver.h"

enum
{
  POLL_MS = 150
};

struct _MinoSolverView
{
  AdwBin parent;
  GtkWidget *under_answer;
  MinoSolverForm *form;
  GtkStack *outcome;
  GtkProgressBar *progress;
  GtkWidget *failure, *outdated;
  MinoSolverResults *results;
  MinoStepper *stepper;

  MinoDocument *document;
  MinoJobQueue *jobs; /* NULL once it is closed */
  MinoInquiry *answered;
  guint poll;
};

G_DEFINE_FINAL_TYPE (MinoSolverView, mino_solver_view, ADW_TYPE_BIN)

static guint solution_signal;

/* The best moves are also of the pieces. */
static gboolean
is_about (const MinoInquiry *inquiry, MinoPosition position)
{
  const MinoPosition *asked = &inquiry->position;

  mino_board_remove_full_rows (&position.board);
  return memcmp (&position.board, &asked->board, sizeof position.board) == 0 &&
         (inquiry->answer || (position.active == asked->active && position.hold == asked->hold &&
                              position.queue_length == asked->queue_length &&
                              memcmp (position.queue, asked->queue, position.queue_length) == 0));
}

static void
follow (MinoSolverView *self)
{
  const MinoStudyNode *node = mino_document_node (self->document);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  mino_solver_form_follow (self->form, node);
  gtk_widget_set_visible (self->outdated,
                          self->answered && !is_about (self->answered, node->page.position));
}

static void
show_outcome (MinoSolverView *self, const char *name)
{
  g_clear_handle_id (&self->poll, g_source_remove);
  gtk_stack_set_visible_child_name (self->outcome, name);
}

static void
show_failure (MinoSolverView *self, const GError *error)
{
  mino_label_take (self->failure, mino_describe_failure (error));
  show_outcome (self, "failure");
}

static void
inquiry_done (gpointer data, gpointer inquiry, const GError *error)
{
  MinoSolverView *self = data;

  if (error)
    {
      show_failure (self, error);
      return;
    }
  g_clear_pointer (&self->answered, mino_inquiry_unref);
  self->answered = mino_inquiry_ref (inquiry);
  show_outcome (self, "answer");
  mino_solver_results_show (self->results, inquiry);
  follow (self);
}

/* The first comes late, so that a quick answer does not flash the bar. */
static gboolean
poll_cb (gpointer data)
{
  MinoSolverView *self = data;
  double progress = mino_job_queue_get_progress (self->jobs);

  if (progress > 0 && progress < 1)
    gtk_progress_bar_set_fraction (self->progress, progress);
  else
    gtk_progress_bar_pulse (self->progress);
  gtk_stack_set_visible_child_name (self->outcome, "busy");
  return G_SOURCE_CONTINUE;
}

static void
cancel_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MinoSolverView *self = MINO_SOLVER_VIEW (widget);

  if (!self->poll)
    return;
  mino_job_queue_cancel (self->jobs);
  show_outcome (self, "none");
}

static void
ask_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  static const MinoJobKind kind = { MINO_JOB_ASKED, mino_inquiry_run, inquiry_done,
                                    mino_inquiry_unref, .parallel = TRUE };
  MinoSolverView *self = MINO_SOLVER_VIEW (widget);
  g_autoptr (GError) error = NULL;

  if (!self->jobs)
    return;
  cancel_action (widget, name, parameter);

  MinoInquiry *inquiry =
      mino_solver_form_read (self->form, mino_document_node (self->document), &error);

  if (!inquiry)
    {
      show_failure (self, error);
      return;
    }
  self->poll = g_timeout_add (POLL_MS, poll_cb, self);
  mino_job_queue_add (self->jobs, &kind, NULL, inquiry);
}

/* The stepper stays in view while the answer scrolls. */
static void
outcome_changed_cb (MinoSolverView *self, GParamSpec *spec, GtkStack *outcome)
{
  if (self->under_answer)
    gtk_widget_set_visible (self->under_answer,
                            g_strcmp0 (gtk_stack_get_visible_child_name (outcome), "answer") == 0);
}

static void
chosen_cb (MinoSolverView *self, int index)
{
  gtk_widget_set_visible (GTK_WIDGET (self->stepper), index >= 0);
  if (index < 0)
    return;

  MinoPosition start = mino_inquiry_start (self->answered, index);

  mino_stepper_show (self->stepper, &start, mino_inquiry_solution (self->answered, index));
}

static void
add_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MinoStepper *stepper = MINO_SOLVER_VIEW (widget)->stepper;

  if (gtk_widget_get_visible (GTK_WIDGET (stepper)))
    g_signal_emit (widget, solution_signal, 0, mino_stepper_start (stepper),
                   mino_stepper_solution (stepper));
}

void
mino_solver_view_focus (MinoSolverView *self)
{
  mino_solver_form_focus (self->form);
}

void
mino_solver_view_close (MinoSolverView *self)
{
  if (!self->jobs)
    return;
  g_clear_handle_id (&self->poll, g_source_remove);
  g_clear_pointer (&self->jobs, mino_job_queue_close);
  mino_solver_results_close (self->results);
}

static void
mino_solver_view_dispose (GObject *object)
{
  mino_solver_view_close (MINO_SOLVER_VIEW (object));
  G_OBJECT_CLASS (mino_solver_view_parent_class)->dispose (object);
}

static void
mino_solver_view_finalize (GObject *object)
{
  g_clear_pointer (&MINO_SOLVER_VIEW (object)->answered, mino_inquiry_unref);
  g_clear_object (&MINO_SOLVER_VIEW (object)->document);
  G_OBJECT_CLASS (mino_solver_view_parent_class)->finalize (object);
}

static void
mino_solver_view_class_init (MinoSolverViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mino_solver_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = mino_solver_view_finalize;
  solution_signal = g_signal_new ("solution", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  g_type_ensure (MINO_TYPE_SOLVER_FORM);
  g_type_ensure (MINO_TYPE_SOLVER_RESULTS);
  g_type_ensure (MINO_TYPE_STEPPER);
  gtk_widget_class_install_action (widget_class, "solver.ask", NULL, ask_action);
  gtk_widget_class_install_action (widget_class, "solver.cancel", NULL, cancel_action);
  gtk_widget_class_install_action (widget_class, "solver.add", NULL, add_action);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "solver-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoSolverView, form);
  gtk_widget_class_bind_template_child (widget_class, MinoSolverView, outcome);
  gtk_widget_class_bind_template_child (widget_class, MinoSolverView, progress);
  gtk_widget_class_bind_template_child (widget_class, MinoSolverView, failure);
  gtk_widget_class_bind_template_child (widget_class, MinoSolverView, outdated);
  gtk_widget_class_bind_template_child (widget_class, MinoSolverView, results);
  gtk_widget_class_bind_template_child (widget_class, MinoSolverView, stepper);
  gtk_widget_class_bind_template_child (widget_class, MinoSolverView, under_answer);
  gtk_widget_class_bind_template_callback (widget_class, outcome_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, follow);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
}

static void
mino_solver_view_init (MinoSolverView *self)
{
  self->jobs = mino_job_queue_new (self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

MinoSolverView *
mino_solver_view_new (MinoDocument *document)
{
  MinoSolverView *self = g_object_new (MINO_TYPE_SOLVER_VIEW, "name", "solver", NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  return self;
}
