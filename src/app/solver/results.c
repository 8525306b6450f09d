#include "app/solver/results.h"

#include "app/solver/board-card.h"
#include "app/solver/export.h"
#include "app/widgets/labels.h"
#include "app/widgets/rows.h"
#include "app/widgets/wrap-box.h"
#include "config.h"
#include "words/solver.h"

#include <glib/gi18n.h>

enum
{
  LIST_FAILURES = MINO_LIST_SMALLEST + 1,
  MOST_SHOWN_QUEUES = 1000
};

struct _MinoSolverResults
{
  AdwBin parent;
  GtkLabel *headline, *details, *failures;
  GtkWidget *lists, *grid, *share, *copy_failures;
  GtkButton *all, *minimal, *fewest, *failing;
  GtkStack *stack;

  MinoRowsModel *model;
  MinoJobQueue *exports;
  MinoInquiry *inquiry;
  int listing; /* a MinoListing, or LIST_FAILURES */
  GArray *list;
};

G_DEFINE_FINAL_TYPE (MinoSolverResults, mino_solver_results, ADW_TYPE_BIN)

static guint chosen_signal;

static void
fill_card (GtkWidget *card, guint at, gpointer data)
{
  MinoSolverResults *self = data;
  guint index = g_array_index (self->list, guint, at);
  const MinoSolution *solution = mino_inquiry_solution (self->inquiry, index);
  g_autofree char *caption = mino_inquiry_caption (self->inquiry, index);
  g_autofree char *order = mino_describe_order (solution);

  mino_board_card_show (card, &solution->picture, self->inquiry->rows, caption);
  gtk_widget_set_tooltip_text (card, *order ? order : NULL);
}

static char *
describe_failures (const MinoInquiry *inquiry)
{
  guint count = mino_inquiry_count_failures (inquiry);
  g_autofree char *queues =
      count > 0 ? mino_answer_failures (inquiry->answer, MOST_SHOWN_QUEUES, "  ") : g_strdup ("");

  return g_strconcat (queues, count > MOST_SHOWN_QUEUES ? "  …" : "", NULL);
}

static void
show_list (MinoSolverResults *self)
{
  gboolean failures = self->listing == LIST_FAILURES;

  mino_rows_update (self->model, 0);
  g_clear_pointer (&self->list, g_array_unref);
  self->list = mino_inquiry_list (self->inquiry, failures ? MINO_LIST_ALL : self->listing);
  mino_rows_update (self->model, failures ? 0 : self->list->len);
  mino_label_take (self->failures, failures ? describe_failures (self->inquiry) : NULL);
  gtk_stack_set_visible_child_name (self->stack, failures ? "failures" : "solutions");
  gtk_widget_set_visible (self->share, !failures && self->list->len > 0);
  gtk_widget_set_visible (self->copy_failures,
                          failures && mino_inquiry_count_failures (self->inquiry) > 0);
  g_signal_emit (self, chosen_signal, 0, -1);
}

static void
label_list (GtkButton *button, const char *name, guint count)
{
  g_autofree char *label = g_strdup_printf ("%s %u", name, count);

  gtk_button_set_label (button, label);
  gtk_widget_set_visible (GTK_WIDGET (button), count > 0);
}

void
mino_solver_results_show (MinoSolverResults *self, MinoInquiry *inquiry)
{
  const MinoClears *clears = inquiry->answer ? inquiry->answer->clears : NULL;
  gboolean has_paths = clears && inquiry->solutions->len > 0;
  char *details = mino_inquiry_details (inquiry);

  mino_rows_update (self->model, 0);
  g_clear_pointer (&self->inquiry, mino_inquiry_unref);
  self->inquiry = mino_inquiry_ref (inquiry);
  mino_label_take (self->headline, mino_inquiry_headline (inquiry));
  gtk_widget_set_visible (GTK_WIDGET (self->details), *details != '\0');
  mino_label_take (self->details, details);
  label_list (self->all, C_ ("solutions", "All"), has_paths ? inquiry->solutions->len : 0);
  label_list (self->minimal, C_ ("solutions", "Minimal"), has_paths ? clears->minimal->len : 0);
  label_list (self->fewest, C_ ("solutions", "Fewest"), has_paths ? clears->smallest->len : 0);
  label_list (self->failing, C_ ("queues", "Failing"), mino_inquiry_count_failures (inquiry));
  gtk_widget_set_visible (self->lists, has_paths || mino_inquiry_count_failures (inquiry) > 0);
  g_object_set (self, "listing", clears && !has_paths ? LIST_FAILURES : MINO_LIST_ALL, NULL);
}

void
mino_solver_results_close (MinoSolverResults *self)
{
  g_clear_pointer (&self->exports, mino_job_queue_close);
}

static void
choose_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MinoSolverResults *self = MINO_SOLVER_RESULTS (widget);
  guint at = g_variant_get_uint32 (parameter);

  if (!self->list || at >= self->list->len)
    return;

  int index = g_array_index (self->list, guint, at);

  mino_rows_select (self->model, at);
  g_signal_emit (self, chosen_signal, 0,
                 mino_inquiry_solution (self->inquiry, index)->length > 0 ? index : -1);
}

static void
selected_cb (MinoSolverResults *self)
{
  gtk_widget_activate_action (
      GTK_WIDGET (self), "results.choose", "u",
      gtk_single_selection_get_selected (mino_rows_selection (self->model)));
}

static void
activate_cb (GtkWidget *self, guint at)
{
  gtk_widget_activate_action (self, "results.choose", "u", at);
}

static void
export_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  static const char *const NAMES[] = { [MINO_COPY_PICTURES] = "pictures",
                                       [MINO_COPY_STEPS] = "steps",
                                       [MINO_OPEN_PICTURES] = "pages",
                                       [MINO_COPY_FAILURES] = "failures" };
  MinoSolverResults *self = MINO_SOLVER_RESULTS (widget);

  for (MinoAnswerExport how = 0; how < G_N_ELEMENTS (NAMES) && self->list && self->exports; how++)
    if (g_str_equal (NAMES[how], g_variant_get_string (parameter, NULL)) &&
        (how == MINO_COPY_FAILURES ? mino_inquiry_count_failures (self->inquiry)
                                   : self->list->len) > 0)
      mino_export_answer (self->exports, self->inquiry, self->list, how);
}

static void
mino_solver_results_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_int (value, MINO_SOLVER_RESULTS (object)->listing);
}

static void
mino_solver_results_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MinoSolverResults *self = MINO_SOLVER_RESULTS (object);

  self->listing = g_value_get_int (value);
  if (self->inquiry)
    show_list (self);
}

static void
mino_solver_results_finalize (GObject *object)
{
  MinoSolverResults *self = MINO_SOLVER_RESULTS (object);

  mino_solver_results_close (self);
  g_clear_pointer (&self->inquiry, mino_inquiry_unref);
  g_clear_pointer (&self->list, g_array_unref);
  G_OBJECT_CLASS (mino_solver_results_parent_class)->finalize (object);
}

static void
mino_solver_results_class_init (MinoSolverResultsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = mino_solver_results_finalize;
  object_class->get_property = mino_solver_results_get_property;
  object_class->set_property = mino_solver_results_set_property;
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_int ("listing", NULL, NULL, 0, LIST_FAILURES, 0,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_install_property_action (widget_class, "results.list", "listing");
  gtk_widget_class_install_action (widget_class, "results.choose", "u", choose_action);
  gtk_widget_class_install_action (widget_class, "results.export", "s", export_action);
  g_type_ensure (MINO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "solver-results.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoSolverResults, headline);
  gtk_widget_class_bind_template_child (widget_class, MinoSolverResults, details);
  gtk_widget_class_bind_template_child (widget_class, MinoSolverResults, failures);
  gtk_widget_class_bind_template_child (widget_class, MinoSolverResults, lists);
  gtk_widget_class_bind_template_child (widget_class, MinoSolverResults, grid);
  gtk_widget_class_bind_template_child (widget_class, MinoSolverResults, share);
  gtk_widget_class_bind_template_child (widget_class, MinoSolverResults, copy_failures);
  gtk_widget_class_bind_template_child (widget_class, MinoSolverResults, all);
  gtk_widget_class_bind_template_child (widget_class, MinoSolverResults, minimal);
  gtk_widget_class_bind_template_child (widget_class, MinoSolverResults, fewest);
  gtk_widget_class_bind_template_child (widget_class, MinoSolverResults, failing);
  gtk_widget_class_bind_template_child (widget_class, MinoSolverResults, stack);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
mino_solver_results_init (MinoSolverResults *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->exports = mino_job_queue_new (self);
  self->model = mino_rows_attach (self->grid, mino_board_card_new, fill_card, self);
  gtk_single_selection_set_autoselect (mino_rows_selection (self->model), FALSE);
  g_signal_connect_object (mino_rows_selection (self->model), "notify::selected",
                           G_CALLBACK (selected_cb), self, G_CONNECT_SWAPPED);
}
