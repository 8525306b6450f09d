/* The games that pass the filter, or those that have a surface. */
#include "app/library/views.h"

#include "app/widgets/breakpoint.h"
#include "app/widgets/rows.h"
#include "app/widgets/wrap-box.h"
#include "config.h"
#include "library/surfaces.h"
#include "words/library.h"

#include <glib/gi18n.h>

typedef struct
{
  MinoLibraryFunc *run;
  MinoGameFilter filter;
  MinoGameOrder order;
  gboolean reversed, has_board;
  MinoBoard board;
  MinoGameList *list;
} Question;

struct _MinoGameListView
{
  AdwBin parent;
  GtkLabel *count;
  GtkWidget *sorting, *end_search, *view;
  GtkDropDown *order;
  GtkToggleButton *reversed;
  GtkStack *stack;

  MinoJobQueue *jobs;
  MinoRowsModel *rows;
  Question asked, shown;
};

G_DEFINE_FINAL_TYPE (MinoGameListView, mino_game_list_view, ADW_TYPE_BIN)

static GtkWidget *
next_part (GtkWidget **part)
{
  GtkWidget *this = *part;

  *part = gtk_widget_get_next_sibling (this);
  return this;
}

static GtkWidget *
create_row (gpointer self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (UI_PATH "game-row.ui");
  GtkWidget *row = GTK_WIDGET (g_object_ref (gtk_builder_get_object (builder, "row")));

  g_object_force_floating (G_OBJECT (row));
  return row;
}

static void
fill_row (GtkWidget *widget, guint index, gpointer data)
{
  static const char *const styles[][3] = { { "heading" },
                                           { "heading", "success" },
                                           { "heading", "error" } };
  const Question *shown = &MINO_GAME_LIST_VIEW (data)->shown;
  const MinoGameRow *row = mino_game_list_row (shown->list, index);
  GtkWidget *result = gtk_widget_get_first_child (gtk_widget_get_first_child (widget));
  GtkWidget *texts = gtk_widget_get_next_sibling (result);
  GtkWidget *part = gtk_widget_get_first_child (gtk_widget_get_last_child (widget));
  g_autofree char *title = mino_game_row_title (row);
  g_autofree char *place = shown->has_board ? mino_describe_find (row) : NULL;

  gtk_label_set_text (GTK_LABEL (result), row->result ? mino_result_title (row->result) : "");
  gtk_widget_set_css_classes (result, (const char **)styles[row->result]);
  mino_label_take (gtk_widget_get_first_child (texts), g_strjoin (" · ", title, place, NULL));
  mino_label_take (gtk_widget_get_last_child (texts), mino_describe_game_row (row));
  for (MinoFigure figure = 0; figure < G_N_ELEMENTS (row->figures); figure++)
    mino_label_take (gtk_widget_get_first_child (next_part (&part)),
                     mino_describe_figure (figure, row->figures[figure]));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (part), "x", row->id);
}

static void
activate_cb (MinoGameListView *self, guint index)
{
  const MinoGameRow *row = mino_game_list_row (self->shown.list, index);

  gtk_widget_activate_action (GTK_WIDGET (self), "library.open-game", "(xi)", row->id, row->move);
}

static void
read_games (MinoLibrary *library, gpointer data, MinoWork *work)
{
  Question *question = data;

  question->list =
      question->has_board
          ? mino_library_find_surface (library, &question->filter, &question->board)
          : mino_library_games (library, &question->filter, question->order, question->reversed);
}

static void
question_free (gpointer data)
{
  g_clear_pointer (&((Question *)data)->list, mino_game_list_free);
  g_free (data);
}

static void
read_done (gpointer owner, gpointer data, const GError *error)
{
  MinoGameListView *self = owner;
  Question *answer = data;
  guint count = answer->list->rows->len;

  if (mino_report_library_error (self, error))
    return;
  /* Another question begins at the top. */
  if (!mino_filter_equal (&answer->filter, &self->shown.filter) ||
      answer->order != self->shown.order || answer->reversed != self->shown.reversed ||
      answer->has_board != self->shown.has_board)
    mino_rows_update (self->rows, 0);
  g_clear_pointer (&self->shown.list, mino_game_list_free);
  self->shown = *answer;
  answer->list = NULL;
  mino_rows_update (self->rows, count);
  mino_label_printf (self->count,
                     answer->has_board
                         ? ngettext ("%u game comes near this surface or its mirror",
                                     "%u games come near this surface or its mirror", count)
                         : ngettext ("%u game", "%u games", count),
                     count);
  gtk_widget_set_visible (self->sorting, !answer->has_board);
  gtk_widget_set_visible (self->end_search, answer->has_board);
  gtk_stack_set_visible_child_name (self->stack, count > 0 ? "list" : "none");
}

static void
ask (MinoGameListView *self)
{
  static const MinoJobKind kind = { MINO_JOB_FILES, mino_run_with_library, read_done,
                                    question_free };

  if (!self->asked.run || !self->jobs)
    return;
  self->asked.order = gtk_drop_down_get_selected (self->order);
  self->asked.reversed = gtk_toggle_button_get_active (self->reversed);
  mino_job_queue_replace (self->jobs, &kind, NULL, g_memdup2 (&self->asked, sizeof self->asked));
}

void
mino_game_list_view_show (MinoGameListView *self, const MinoGameFilter *filter)
{
  self->asked.run = read_games;
  self->asked.filter = *filter;
  ask (self);
}

void
mino_game_list_view_look_for (MinoGameListView *self, const MinoBoard *board)
{
  self->asked.has_board = TRUE;
  self->asked.board = *board;
}

static void
end_search_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MINO_GAME_LIST_VIEW (self)->asked.has_board = FALSE;
  ask (self);
}

void
mino_game_list_view_bind (MinoGameListView *self, GActionMap *map)
{
  static const GActionEntry actions[] = { { "all-games", end_search_action } };
  g_autoptr (GPropertyAction) order = g_property_action_new ("order", self->order, "selected");
  g_autoptr (GPropertyAction) reversed =
      g_property_action_new ("reversed", self->reversed, "active");

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (map, G_ACTION (order));
  g_action_map_add_action (map, G_ACTION (reversed));
}

static void
mino_game_list_view_dispose (GObject *object)
{
  g_clear_pointer (&MINO_GAME_LIST_VIEW (object)->jobs, mino_job_queue_close);
  G_OBJECT_CLASS (mino_game_list_view_parent_class)->dispose (object);
}

static void
mino_game_list_view_finalize (GObject *object)
{
  g_clear_pointer (&MINO_GAME_LIST_VIEW (object)->shown.list, mino_game_list_free);
  G_OBJECT_CLASS (mino_game_list_view_parent_class)->finalize (object);
}

static void
mino_game_list_view_class_init (MinoGameListViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mino_game_list_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = mino_game_list_view_finalize;
  g_type_ensure (MINO_TYPE_BREAKPOINT);
  g_type_ensure (MINO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "game-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoGameListView, count);
  gtk_widget_class_bind_template_child (widget_class, MinoGameListView, sorting);
  gtk_widget_class_bind_template_child (widget_class, MinoGameListView, end_search);
  gtk_widget_class_bind_template_child (widget_class, MinoGameListView, view);
  gtk_widget_class_bind_template_child (widget_class, MinoGameListView, order);
  gtk_widget_class_bind_template_child (widget_class, MinoGameListView, reversed);
  gtk_widget_class_bind_template_child (widget_class, MinoGameListView, stack);
  gtk_widget_class_bind_template_callback (widget_class, ask);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
mino_game_list_view_init (MinoGameListView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (MinoGameOrder order = 0; order < MINO_GAME_ORDERS; order++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->order)),
                            mino_game_order_title (order));
  self->jobs = mino_job_queue_new (self);
  self->rows = mino_rows_attach (self->view, create_row, fill_row, self);
}
