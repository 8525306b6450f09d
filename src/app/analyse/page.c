#include "app/analyse/page.h"

#include "app/analyse/actions.h"
#include "app/analyse/fields.h"
#include "app/analyse/layout.h"
#include "app/analyse/study-changes.h"
#include "app/analyse/views.h"
#include "app/solver/view.h"
#include "app/widgets/breakpoint.h"
#include "app/widgets/piece-pad.h"
#include "config.h"
#include "solver/solution.h"

#include <glib/gi18n.h>

enum
{
  PATH_STEP_MS = 380
};

struct _MinoAnalysePage
{
  AdwBin parent;
  MinoBreakpoint *width;
  MinoAnalyseLayout *layout;
  GtkWidget *panels, *bars, *tool_column, *piece_fields;
  AdwBin *turns;
  AdwBin *pages, *tools, *board, *engine, *moves, *form, *setups, *browser, *landings, *path, *beam;
  GtkStack *stack, *side;
  MinoSplit *columns;
  GtkWidget *hold, *queue;

  MinoAnalyseState *state;
  GSimpleActionGroup *actions;
  MinoJobQueue *jobs;
  MinoSolverView *solver; /* NULL until it is first asked for */
  guint animation;
};

G_DEFINE_FINAL_TYPE (MinoAnalysePage, mino_analyse_page, ADW_TYPE_BIN)

static gboolean
animate_cb (gpointer data)
{
  MinoAnalysePage *self = data;
  MinoAnalyseState *state = self->state;
  const MinoChosenPath *path = mino_analyse_state_path (state);
  gboolean over = path->step >= path->route.length;

  self->animation = over ? 0 : self->animation;
  mino_analyse_state_step_path (state, over ? 0 : path->step + 1);
  return !over;
}

static void
animate_path_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoAnalysePage *self = data;

  if (self->animation)
    {
      g_clear_handle_id (&self->animation, g_source_remove);
      return;
    }
  g_settings_set_boolean (mino_analyse_state_settings (self->state), "show-path", TRUE);
  mino_analyse_state_step_path (self->state, 0);
  self->animation = g_timeout_add (PATH_STEP_MS, animate_cb, self);
}

void
mino_analyse_page_focus (MinoAnalysePage *self)
{
  gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (adw_bin_get_child (self->board))));
}

static void
leave_list_cb (gpointer data)
{
  g_autoptr (MinoAnalysePage) self = data;
  GtkWidget *focus =
      gtk_widget_get_root (data) ? gtk_root_get_focus (gtk_widget_get_root (data)) : NULL;

  if (focus && !gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) &&
      (gtk_widget_get_ancestor (focus, GTK_TYPE_LIST_BOX) ||
       gtk_widget_get_ancestor (focus, GTK_TYPE_LIST_VIEW) ||
       gtk_widget_get_ancestor (focus, GTK_TYPE_STACK_SWITCHER)))
    mino_analyse_page_focus (self);
}

/* After a click in a list, the game's keys should still move the piece. */
static gboolean
event_cb (MinoAnalysePage *self, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_BUTTON_RELEASE)
    g_idle_add_once (leave_list_cb, g_object_ref (self));
  return GDK_EVENT_PROPAGATE;
}

static void
reset_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoAnalysePage *self = data;

  mino_analyse_page_focus (self);
  g_clear_handle_id (&self->animation, g_source_remove);
  mino_history_seal (mino_document_history (mino_analyse_state_document (self->state)));
  g_object_set (self->state, "show-line", FALSE, NULL);
  mino_analyse_state_select (self->state, &(MinoSelection){ 0 });
  mino_analyse_state_browse (self->state, -1, 0);
  mino_analyse_state_reset_hand (self->state, FALSE);
}

static void
edit_queue_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_action_group_change_action_state (G_ACTION_GROUP (MINO_ANALYSE_PAGE (self)->actions), "part",
                                      g_variant_new_string ("board"));
  gtk_widget_grab_focus (MINO_ANALYSE_PAGE (self)->queue);
}

static gboolean
is_solving (MinoAnalysePage *self)
{
  g_autoptr (GVariant) shown =
      g_action_group_get_action_state (G_ACTION_GROUP (self->actions), "solver");

  return g_variant_get_boolean (shown);
}

/* What a narrow page shows with the board. */
static gboolean
shows_part (MinoAnalysePage *self, const char *part)
{
  g_autoptr (GVariant) shown =
      g_action_group_get_action_state (G_ACTION_GROUP (self->actions), "part");

  return g_str_equal (g_variant_get_string (shown, NULL), part);
}

static void
set_part (MinoAnalysePage *self, const char *part)
{
  g_simple_action_set_state (mino_action (G_ACTION_MAP (self->actions), "part"),
                             g_variant_new_string (part));
}

/* The solver takes the room of all that is about the engine. */
static void
show_panels (MinoAnalysePage *self)
{
  GSettings *settings = mino_analyse_state_settings (self->state);
  gboolean wide = !mino_breakpoint_is_narrow (self->width);
  gboolean solving = is_solving (self) && (wide || shows_part (self, "engine"));
  gboolean browsing =
      mino_analyse_state_browsing (self->state)->analysis && (wide || shows_part (self, "beam"));
  gboolean editing = wide || shows_part (self, "board");

  gtk_stack_set_visible_child_name (self->stack, solving    ? "solver"
                                                 : browsing ? "browser"
                                                            : "analysis");
  gtk_widget_set_visible (self->panels, wide || browsing || shows_part (self, "engine") ||
                                            shows_part (self, "study"));
  gtk_widget_set_visible (self->tool_column, editing);
  gtk_widget_set_visible (self->piece_fields, editing);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->queue), wide ? NULL : _ ("Queue"));
  gtk_widget_set_visible (self->bars, editing && !solving);
  gtk_widget_set_visible (GTK_WIDGET (self->landings),
                          g_settings_get_boolean (settings, "show-landings"));
  gtk_widget_set_visible (GTK_WIDGET (self->path), g_settings_get_boolean (settings, "show-path"));
  gtk_widget_set_visible (GTK_WIDGET (self->pages),
                          wide ? g_settings_get_boolean (settings, "show-pages")
                               : shows_part (self, "pages"));
  gtk_widget_set_visible (GTK_WIDGET (self->beam),
                          wide ? !solving && g_settings_get_boolean (settings, "show-beam")
                               : !browsing && shows_part (self, "beam"));
  mino_split_set_mode (self->columns, wide ? MINO_SPLIT_FOLDING : MINO_SPLIT_SINGLE);
  if (!wide)
    mino_split_show_side (self->columns, shows_part (self, "study"));
  mino_analyse_layout_set_mode (self->layout, wide                  ? MINO_LAYOUT_WIDE
                                              : solving || browsing ? MINO_LAYOUT_PANEL_FIRST
                                                                    : MINO_LAYOUT_NARROW);
}

static void
part_changed (GSimpleAction *action, GVariant *name, gpointer data)
{
  static const char *const parts[] = { "board", "pages", "engine", "beam", "study", NULL };
  MinoAnalysePage *self = data;

  if (!g_strv_contains (parts, g_variant_get_string (name, NULL)))
    return;
  g_simple_action_set_state (action, name);
  if (shows_part (self, "beam"))
    g_settings_set_boolean (mino_analyse_state_settings (self->state), "show-beam", TRUE);
  else if (!shows_part (self, "board"))
    mino_analyse_state_browse (self->state, -1, 0);
  show_panels (self);
  mino_analyse_page_focus (self);
}

static void
solution_cb (MinoAnalysePage *self, const MinoPosition *start, const MinoSolution *solution)
{
  mino_analyse_add_line (self->state, start, solution->moves, solution->length);
  set_part (self, "board");
  show_panels (self);
  mino_analyse_page_focus (self);
}

static void
solver_changed (GSimpleAction *action, GVariant *shown, gpointer data)
{
  MinoAnalysePage *self = data;

  if (g_variant_get_boolean (shown) == is_solving (self))
    return;
  if (!self->solver)
    {
      self->solver = mino_solver_view_new (mino_analyse_state_document (self->state));
      gtk_stack_add_named (self->stack, GTK_WIDGET (self->solver), "solver");
      g_signal_connect_swapped (self->solver, "solution", G_CALLBACK (solution_cb), self);
    }
  g_simple_action_set_state (action, shown);
  if (is_solving (self))
    set_part (self, "engine");
  show_panels (self);
  if (is_solving (self))
    mino_solver_view_focus (self->solver);
  else
    mino_analyse_page_focus (self);
}

static void
side_action (GSimpleAction *action, GVariant *name, gpointer self)
{
  GtkWidget *child = gtk_stack_get_child_by_name (MINO_ANALYSE_PAGE (self)->side,
                                                  g_variant_get_string (name, NULL));

  if (!child)
    return;
  g_action_group_change_action_state (G_ACTION_GROUP (MINO_ANALYSE_PAGE (self)->actions), "solver",
                                      g_variant_new_boolean (FALSE));
  gtk_stack_set_visible_child (MINO_ANALYSE_PAGE (self)->side, child);
  mino_split_show_side (MINO_ANALYSE_PAGE (self)->columns, TRUE);
  set_part (self, "study");
  show_panels (self);
}

static void
edit_comment_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoAnalysePage *self = data;

  mino_analyse_state_browse (self->state, -1, 0);
  g_action_group_activate_action (G_ACTION_GROUP (self->actions), "side",
                                  g_variant_new_string ("moves"));
  mino_move_list_edit_comment (adw_bin_get_child (self->moves));
}

static void
changed_cb (MinoAnalysePage *self, MinoChanges changes, MinoAnalyseState *state)
{
  const MinoBrowsing *browsing = mino_analyse_state_browsing (state);

  if (changes & MINO_CHANGED_STUDY)
    g_clear_handle_id (&self->animation, g_source_remove);
  if (!browsing->analysis && gtk_widget_get_focus_child (GTK_WIDGET (self->browser)))
    mino_analyse_page_focus (self);
  if (changes & MINO_CHANGED_BROWSING)
    show_panels (self);
}

static void
add_views (MinoAnalysePage *self, MinoAnalyseState *state)
{
  GSettings *settings = mino_analyse_state_settings (state);

  adw_bin_set_child (self->pages, mino_page_strip_new (state, G_ACTION_MAP (self->actions)));
  adw_bin_set_child (self->tools, mino_tool_palette_new (state, self->width));
  adw_bin_set_child (self->board, mino_board_view_new (state));
  adw_bin_set_child (self->engine, mino_engine_panel_new (state, G_ACTION_MAP (self->actions)));
  adw_bin_set_child (self->moves, mino_move_list_new (state));
  adw_bin_set_child (self->form, mino_position_form_new (state));
  adw_bin_set_child (self->setups, mino_setups_panel_new (state));
  adw_bin_set_child (self->browser, mino_layer_browser_new (state));
  adw_bin_set_child (self->landings, mino_landings_bar_new (state));
  adw_bin_set_child (self->path, mino_path_bar_new (state));
  adw_bin_set_child (self->beam, mino_beam_panel_new (state));
  adw_bin_set_child (
      self->turns,
      mino_piece_pad_new ("analyse.input", (char[]){ MINO_INPUT_CCW, MINO_INPUT_CW, '\0' }));
  g_signal_connect_object (settings, "changed::show-pages", G_CALLBACK (show_panels), self,
                           G_CONNECT_SWAPPED);
  mino_field_bind (self->hold, state, MINO_KEY_HOLD);
  mino_field_bind (self->queue, state, MINO_FIELD_PIECES);
}

MinoAnalysePage *
mino_analyse_page_new (MinoDocument *document, MinoOpeners *openers)
{
  static const GActionEntry actions[] = { { "animate-path", animate_path_action },
                                          { "reset", reset_action },
                                          { "edit-queue", edit_queue_action },
                                          { "edit-comment", edit_comment_action },
                                          { "solver", NULL, NULL, "false", solver_changed },
                                          { "part", NULL, "s", "'board'", part_changed },
                                          { "side", side_action, "s" } };
  MinoAnalysePage *self = g_object_new (MINO_TYPE_ANALYSE_PAGE, NULL);
  GActionMap *map = G_ACTION_MAP (self->actions);

  self->state = mino_analyse_state_new (document, openers);
  self->jobs = mino_job_queue_new (self->state);
  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  mino_add_board_actions (map, self->state);
  mino_add_edit_actions (map, self->state);
  mino_add_piece_actions (map, self->state);
  mino_add_page_actions (map, self->state);
  mino_add_paste_pages_action (map, self->jobs, self->state);
  mino_add_move_actions (map, self->state);
  mino_add_view_actions (map, self->state);
  mino_add_play_on_action (map, self->jobs, self->state);
  add_views (self, self->state);
  mino_analyse_state_watch (self->state, G_CALLBACK (changed_cb), self);
  return self;
}

void
mino_analyse_page_close (MinoAnalysePage *self)
{
  g_clear_handle_id (&self->animation, g_source_remove);
  g_clear_pointer (&self->jobs, mino_job_queue_close);
  g_clear_pointer (&self->solver, mino_solver_view_close);
  mino_analyse_state_close (self->state);
}

GActionGroup *
mino_analyse_page_actions (MinoAnalysePage *self)
{
  return G_ACTION_GROUP (self->actions);
}

MinoJobQueue *
mino_analyse_page_jobs (MinoAnalysePage *self)
{
  return self->jobs;
}

MinoAnalyseState *
mino_analyse_page_state (MinoAnalysePage *self)
{
  return self->state;
}

static void
mino_analyse_page_dispose (GObject *object)
{
  mino_analyse_page_close (MINO_ANALYSE_PAGE (object));
  G_OBJECT_CLASS (mino_analyse_page_parent_class)->dispose (object);
}

static void
mino_analyse_page_finalize (GObject *object)
{
  g_clear_object (&MINO_ANALYSE_PAGE (object)->state);
  g_object_unref (MINO_ANALYSE_PAGE (object)->actions);
  G_OBJECT_CLASS (mino_analyse_page_parent_class)->finalize (object);
}

static void
mino_analyse_page_class_init (MinoAnalysePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mino_analyse_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = mino_analyse_page_finalize;
  g_type_ensure (MINO_TYPE_ANALYSE_LAYOUT);
  g_type_ensure (MINO_TYPE_CANVAS);
  g_type_ensure (MINO_TYPE_SPLIT);
  g_type_ensure (MINO_TYPE_BREAKPOINT);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "analyse-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, layout);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, panels);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, pages);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, tools);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, board);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, engine);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, moves);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, form);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, setups);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, side);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, columns);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, browser);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, landings);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, path);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, beam);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, stack);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, hold);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, queue);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, width);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, bars);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, tool_column);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, piece_fields);
  gtk_widget_class_bind_template_child (widget_class, MinoAnalysePage, turns);
  gtk_widget_class_bind_template_callback (widget_class, event_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_panels);
}

static void
mino_analyse_page_init (MinoAnalysePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mino_analyse_layout_bind (self->layout, GTK_WIDGET (self->pages), self->columns);
  self->actions = g_simple_action_group_new ();
}
