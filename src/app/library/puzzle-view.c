/* Puzzles, one after another, a batch at a time. */
#include "app/library/views.h"

#include "app/library/solving.h"
#include "app/preferences/keys.h"
#include "app/widgets/breakpoint.h"
#include "app/widgets/labels.h"
#include "app/widgets/notices.h"
#include "app/widgets/piece-pad.h"
#include "config.h"
#include "words/habit.h"
#include "words/position.h"

#include <glib/gi18n.h>

enum
{
  BATCH = 20
};

struct _MinoPuzzleView
{
  AdwBin parent;
  GtkStack *stack;
  MinoCanvas *canvas;
  GtkLabel *title, *counts, *task, *origin;
  GtkWidget *all_kinds, *next, *open, *heading;
  MinoBreakpoint *width;
  AdwBin *pad;

  MinoLibrarian *librarian;
  GSimpleAction *hint_action, *reveal_action;
  GSettings *settings;
  MinoJobQueue *jobs;
  MinoGameFilter filter;
  int kind;
  GArray *batch; /* of MinoPuzzle; NULL if it is to be read again */
  guint current;
  MinoPuzzleCounts totals;
  MinoSolving solving;
  gboolean is_noted; /* how it went */
  int tried, solved;
};

G_DEFINE_FINAL_TYPE (MinoPuzzleView, mino_puzzle_view, ADW_TYPE_BIN)

typedef struct
{
  MinoLibraryFunc *run;
  MinoGameFilter filter;
  int kind;
  GArray *batch;
  MinoPuzzleCounts totals;
} Question;

static gint64
now (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
}

static gboolean
has_puzzle (MinoPuzzleView *self)
{
  return self->batch && self->current < self->batch->len;
}

static void
draw (MinoPainter *painter, int width, int height, gpointer self)
{
  if (has_puzzle (self))
    mino_solving_draw (painter, width, height, &MINO_PUZZLE_VIEW (self)->solving);
}

/* The first slip decides, so that leaving does not hide it. */
static void
note_outcome (MinoPuzzleView *self)
{
  if (self->is_noted || !(self->solving.had_help || mino_solving_is_over (&self->solving)))
    return;
  self->is_noted = TRUE;
  self->tried++;
  self->solved += !self->solving.had_help;
  self->totals.due -= self->solving.puzzle.due <= now () && self->totals.due > 0;
  mino_librarian_note_attempt (self->librarian, self->solving.puzzle.id, !self->solving.had_help);
}

static void
show (MinoPuzzleView *self)
{
  const MinoPuzzle *puzzle = &self->solving.puzzle;
  gboolean is_over = mino_solving_is_over (&self->solving);

  note_outcome (self);
  gtk_label_set_text (self->title, self->kind              ? mino_error_kind_title (self->kind)
                                   : puzzle->due == 0      ? _ ("New Puzzle")
                                   : puzzle->due <= now () ? _ ("Due Again")
                                                           : _ ("Ahead of Time"));
  mino_label_printf (self->counts, _ ("Due: %d of %d · Solved at the first try: %d of %d"),
                     self->totals.due, self->totals.all, self->solved, self->tried);
  mino_label_take (self->task, mino_solving_describe (&self->solving));
  mino_label_take_or_hide (self->origin,
                           is_over ? g_strdup_printf (_ ("The move in the game: %s."),
                                                      mino_error_kind_title (puzzle->kind))
                                   : NULL);
  gtk_widget_set_visible (self->all_kinds, self->kind != MINO_REASON_NONE);
  gtk_widget_set_visible (self->open, is_over);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->open), "(xi)", puzzle->game,
                                    puzzle->move);
  gtk_button_set_label (GTK_BUTTON (self->next), is_over ? _ ("Next") : _ ("Skip"));
  mino_widget_set_style (self->next, "suggested-action", is_over);
  g_simple_action_set_enabled (self->hint_action, !is_over);
  g_simple_action_set_enabled (self->reveal_action, !is_over);
  mino_accessible_take_description (self->canvas,
                                    mino_describe_position (&self->solving.position, MINO_PREVIEW));
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
begin (MinoPuzzleView *self, guint index)
{
  self->current = index;
  self->is_noted = FALSE;
  mino_solving_begin (&self->solving, &g_array_index (self->batch, MinoPuzzle, index));
  show (self);
}

/* Not from someone who is typing a search. */
static void
take_focus (MinoPuzzleView *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && !GTK_IS_EDITABLE (gtk_root_get_focus (root)))
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
read_batch (MinoLibrary *library, gpointer data, MinoWork *work)
{
  Question *question = data;

  question->batch =
      mino_library_puzzles (library, &question->filter, question->kind, now (), BATCH);
  question->totals = mino_library_count_puzzles (library, &question->filter, now ());
}

static void
question_free (gpointer data)
{
  g_clear_pointer (&((Question *)data)->batch, g_array_unref);
  g_free (data);
}

static void
read_done (gpointer owner, gpointer data, const GError *error)
{
  MinoPuzzleView *self = owner;
  Question *answer = data;

  if (mino_report_library_error (self, error))
    return;
  g_clear_pointer (&self->batch, g_array_unref);
  self->batch = g_steal_pointer (&answer->batch);
  self->totals = answer->totals;
  gtk_stack_set_visible_child_name (self->stack, self->batch->len > 0 ? "puzzle" : "none");
  if (self->batch->len == 0)
    {
      self->kind = MINO_REASON_NONE;
      return;
    }
  begin (self, 0);
  take_focus (self);
}

static void
ask (MinoPuzzleView *self)
{
  static const MinoJobKind kind = { MINO_JOB_FILES, mino_run_with_library, read_done,
                                    question_free };

  mino_job_queue_replace (
      self->jobs, &kind, NULL,
      g_memdup2 (&(Question){ read_batch, self->filter, self->kind }, sizeof (Question)));
}

void
mino_puzzle_view_show (MinoPuzzleView *self, const MinoGameFilter *filter)
{
  gboolean stays = has_puzzle (self) && mino_filter_equal (filter, &self->filter);

  self->filter = *filter;
  if (!stays)
    ask (self);
}

void
mino_puzzle_view_set_kind (MinoPuzzleView *self, int kind)
{
  self->kind = kind;
  g_clear_pointer (&self->batch, g_array_unref);
}

static gboolean
is_at_work (MinoPuzzleView *self)
{
  return has_puzzle (self) && gtk_widget_get_mapped (GTK_WIDGET (self));
}

static void
input_action (GSimpleAction *action, GVariant *inputs, gpointer self)
{
  if (!is_at_work (self))
    return;
  for (const char *input = g_variant_get_string (inputs, NULL); *input; input++)
    if (strchr ("lrdLRDczxvV", *input))
      mino_solving_input (&MINO_PUZZLE_VIEW (self)->solving, *input);
  show (self);
}

static void
help_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoPuzzleView *self = data;

  if (!is_at_work (self))
    return;
  (action == self->hint_action ? mino_solving_hint : mino_solving_reveal) (&self->solving);
  show (self);
  take_focus (self);
}

static void
next_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoPuzzleView *self = data;

  if (!is_at_work (self))
    return;
  if (self->current + 1 < self->batch->len)
    begin (self, self->current + 1);
  else
    ask (self);
  take_focus (self);
}

static void
copy_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoPuzzleView *self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *fumen = has_puzzle (self) ? mino_puzzles_to_fumen (self->batch, &error) : NULL;

  if (error)
    mino_notify (self, "%s", error->message);
  if (!fumen)
    return;
  gdk_clipboard_set_text (gtk_widget_get_clipboard (data), fumen);
  mino_notify (
      self,
      ngettext ("Copied %u puzzle as a fumen", "Copied %u puzzles as a fumen", self->batch->len),
      self->batch->len);
}

static gboolean
key_pressed_cb (MinoPuzzleView *self, guint keyval, guint keycode, GdkModifierType held,
                GtkEventController *controller)
{
  char input[] = { mino_game_input_for_event (
                       self->settings, gtk_event_controller_get_current_event (controller), held),
                   '\0' };

  if (*input)
    gtk_widget_activate_action (GTK_WIDGET (self), "library.input", "s", input);
  return *input != '\0';
}

static void
drag_update_cb (MinoPuzzleView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  GtkWidget *canvas = GTK_WIDGET (self->canvas);
  double x, y;

  if (!is_at_work (self) || !gtk_gesture_drag_get_start_point (gesture, &x, &y))
    return;
  mino_solving_point (&self->solving, gtk_widget_get_width (canvas), gtk_widget_get_height (canvas),
                      x + dx, y + dy);
  gtk_widget_queue_draw (canvas);
}

static void
drag_begin_cb (MinoPuzzleView *self, double x, double y, GtkGestureDrag *gesture)
{
  take_focus (self);
  drag_update_cb (self, 0, 0, gesture);
}

/* Under the board, the task comes first. */
static void
width_changed_cb (MinoPuzzleView *self)
{
  gtk_box_reorder_child_after (GTK_BOX (gtk_widget_get_parent (self->heading)), self->heading,
                               mino_breakpoint_is_narrow (self->width) ? self->open : NULL);
}

void
mino_puzzle_view_bind (MinoPuzzleView *self, MinoLibrarian *librarian, GActionMap *map)
{
  static const GActionEntry actions[] = {
    { "input", input_action, "s" }, { "hint", help_action },         { "reveal", help_action },
    { "next-puzzle", next_action }, { "copy-puzzles", copy_action },
  };

  self->librarian = g_object_ref (librarian);
  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  self->hint_action = G_SIMPLE_ACTION (g_action_map_lookup_action (map, "hint"));
  self->reveal_action = G_SIMPLE_ACTION (g_action_map_lookup_action (map, "reveal"));
}

static void
mino_puzzle_view_dispose (GObject *object)
{
  MinoPuzzleView *self = MINO_PUZZLE_VIEW (object);

  g_clear_pointer (&self->jobs, mino_job_queue_close);
  g_clear_pointer (&self->batch, g_array_unref);
  g_clear_object (&self->librarian);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (mino_puzzle_view_parent_class)->dispose (object);
}

static void
mino_puzzle_view_class_init (MinoPuzzleViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mino_puzzle_view_dispose;
  g_type_ensure (MINO_TYPE_CANVAS);
  g_type_ensure (MINO_TYPE_BREAKPOINT);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "puzzle-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoPuzzleView, stack);
  gtk_widget_class_bind_template_child (widget_class, MinoPuzzleView, canvas);
  gtk_widget_class_bind_template_child (widget_class, MinoPuzzleView, title);
  gtk_widget_class_bind_template_child (widget_class, MinoPuzzleView, counts);
  gtk_widget_class_bind_template_child (widget_class, MinoPuzzleView, task);
  gtk_widget_class_bind_template_child (widget_class, MinoPuzzleView, origin);
  gtk_widget_class_bind_template_child (widget_class, MinoPuzzleView, all_kinds);
  gtk_widget_class_bind_template_child (widget_class, MinoPuzzleView, next);
  gtk_widget_class_bind_template_child (widget_class, MinoPuzzleView, open);
  gtk_widget_class_bind_template_child (widget_class, MinoPuzzleView, width);
  gtk_widget_class_bind_template_child (widget_class, MinoPuzzleView, pad);
  gtk_widget_class_bind_template_child (widget_class, MinoPuzzleView, heading);
  gtk_widget_class_bind_template_callback (widget_class, drag_begin_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_update_cb);
  gtk_widget_class_bind_template_callback (widget_class, width_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
mino_puzzle_view_init (MinoPuzzleView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->jobs = mino_job_queue_new (self);
  self->settings = g_settings_new (APP_ID);
  adw_bin_set_child (self->pad, mino_piece_pad_new ("library.input", NULL));
  mino_canvas_set_func (self->canvas, draw, self);
  g_signal_connect_swapped (self->canvas, "map", G_CALLBACK (take_focus), self);
}
