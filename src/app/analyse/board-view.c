/* The board, and the pointer and keys that act on it. */
#include "app/analyse/views.h"

#include "app/analyse/stroke.h"
#include "app/preferences/keys.h"
#include "config.h"
#include "words/position.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  SPOKEN_PREVIEW = 7
};

#define MINO_TYPE_BOARD_VIEW (mino_board_view_get_type ())
G_DECLARE_FINAL_TYPE (MinoBoardView, mino_board_view, MINO, BOARD_VIEW, AdwBin)

struct _MinoBoardView
{
  AdwBin parent;
  MinoCanvas *canvas;
  MinoAnalyseState *state;

  double x, y; /* the pointer */
  gboolean dragging_piece, outlives_gesture;
  MinoStroke stroke;
  MinoSpot spot;   /* how far the pointer has taken the stroke */
  int stroke_rows; /* the board keeps its scale under a stroke that makes the stack taller */
  MinoPoint cursor;
  gboolean cursor_shown;
};

G_DEFINE_FINAL_TYPE (MinoBoardView, mino_board_view, ADW_TYPE_BIN)

static gboolean
shows_rising_row (MinoBoardView *self)
{
  return mino_analyse_state_scene (self->state).rising_row != NULL;
}

static MinoGrid
grid_of (MinoBoardView *self)
{
  const MinoPosition *position =
      &mino_document_node (mino_analyse_state_document (self->state))->page.position;
  GtkWidget *canvas = GTK_WIDGET (self->canvas);
  int under = shows_rising_row (self);
  int rows = self->stroke_rows ? self->stroke_rows : mino_scene_rows (position);
  MinoGrid grid = mino_scene_grid (position, rows + under, gtk_widget_get_width (canvas),
                                   gtk_widget_get_height (canvas));

  grid.rows = rows;
  grid.floor -= under * grid.cell;
  return grid;
}

static MinoSpot
spot_at (const MinoGrid *grid, double x, double y)
{
  return (MinoSpot){ (x - grid->left) / grid->cell, (grid->floor - y) / grid->cell };
}

static gboolean
shows_cell (MinoBoardView *self, const MinoGrid *grid, int x, int y)
{
  return x >= 0 && x < MINO_WIDTH && y >= -shows_rising_row (self) && y < grid->rows;
}

static void
draw (MinoPainter *painter, int width, int height, gpointer data)
{
  MinoBoardView *self = data;
  MinoScene scene = mino_analyse_state_scene (self->state);
  MinoGrid grid = grid_of (self);

  scene.cursor = self->cursor_shown && mino_analyse_state_tool (self->state) != MINO_TOOL_PIECE
                     ? &self->cursor
                     : NULL;
  if (self->stroke.kind == MINO_STROKE_BOXING)
    {
      scene.box[0] = &self->stroke.first;
      scene.box[1] = &self->stroke.last;
    }
  mino_draw_scene (painter, &grid, &scene);
}

static void
redraw (MinoBoardView *self)
{
  const MinoPage *page = &mino_document_node (mino_analyse_state_document (self->state))->page;
  const MinoPosition *position = &page->position;
  MinoPoint cursor = self->cursor;
  const uint8_t *row = cursor.y < 0 ? page->garbage_row : position->board.cells[cursor.y];

  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  mino_accessible_take_description (self->canvas,
                                    mino_describe_position (position, SPOKEN_PREVIEW));
  mino_accessible_take_label (
      self->canvas,
      self->cursor_shown && mino_analyse_state_tool (self->state) != MINO_TOOL_PIECE
          ? g_strdup_printf (row[cursor.x] == MINO_NONE ? _ ("Board, column %d, row %d: empty")
                                                        : _ ("Board, column %d, row %d: filled"),
                             cursor.x + 1, cursor.y + 1)
          : g_strdup (_ ("Board")));
}

static void
activate (MinoBoardView *self, const char *action, const char *target)
{
  gtk_widget_activate_action (GTK_WIDGET (self), action, target ? "s" : NULL, target);
}

static int
ghost_at (MinoBoardView *self, const MinoGrid *grid, MinoPoint cell)
{
  MinoScene scene = mino_analyse_state_scene (self->state);
  int chosen = mino_analyse_state_chosen (self->state);

  /* Where ghosts overlap, the chosen one gives way, so that each can be reached. */
  for (int i = 1; i <= MINO_OWN_MOVE + 1; i++)
    if (mino_grid_covers (grid, scene.ghosts[(chosen + i) % (MINO_OWN_MOVE + 1)], cell))
      return (chosen + i) % (MINO_OWN_MOVE + 1);
  return -1;
}

static void
snap (MinoBoardView *self, int turns)
{
  MinoHand hand = *mino_analyse_state_hand (self->state);
  MinoFalling before = hand.falling;
  MinoGrid grid = grid_of (self);

  mino_hand_snap (&hand, &grid, self->x, self->y, (before.pose.rotation + turns) % MINO_ROTATIONS);
  if (!mino_pose_equal (before.pose, hand.falling.pose) || before.spin != hand.falling.spin)
    mino_analyse_state_move_hand (self->state, &hand);
}

static void
motion_cb (MinoBoardView *self, double x, double y)
{
  MinoGrid grid = grid_of (self);
  MinoPoint cell;
  gboolean inside = mino_grid_pick (&grid, x, y, &cell);

  /* GTK repeats the last position whenever the page is laid out again. */
  if (x == self->x && y == self->y)
    return;
  self->x = x;
  self->y = y;
  if (self->dragging_piece)
    snap (self, 0);
  else if (!self->stroke_rows)
    mino_analyse_state_point (self->state,
                              inside && mino_analyse_state_tool (self->state) == MINO_TOOL_PIECE
                                  ? ghost_at (self, &grid, cell)
                                  : -1,
                              FALSE);
}

static void
leave_cb (MinoBoardView *self)
{
  mino_analyse_state_point (self->state, -1, FALSE);
}

static void
press_with_piece_tool (MinoBoardView *self, MinoGrid grid, MinoPoint cell, gboolean secondary)
{
  int ghost = ghost_at (self, &grid, cell);

  self->dragging_piece = TRUE;
  if (secondary)
    snap (self, MINO_TURN_CW);
  else if (ghost >= 0)
    mino_analyse_state_choose (self->state, ghost);
  else if (!mino_grid_covers (&grid, mino_analyse_state_hand (self->state)->falling.pose, cell))
    snap (self, 0);
}

static void
press_beside_board (MinoBoardView *self, const MinoGrid *grid)
{
  MinoScene scene = mino_analyse_state_scene (self->state);
  int in_queue = mino_scene_queue_at (grid, &scene, self->x, self->y);

  if (mino_scene_hold_contains (grid, self->x, self->y))
    activate (self, "analyse.input", (char[]){ MINO_INPUT_HOLD, '\0' });
  else if (in_queue >= 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "analyse.mark-bag", "u", in_queue);
  else
    mino_analyse_state_select (self->state, &(MinoSelection){ 0 });
}

static void
drag_begin_cb (MinoBoardView *self, double x, double y, GtkGestureSingle *gesture)
{
  gboolean secondary = gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY;
  int tool = mino_analyse_state_tool (self->state);
  MinoGrid grid = grid_of (self);

  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  self->x = x;
  self->y = y;
  self->cursor_shown = FALSE;
  if (mino_analyse_state_browsing (self->state)->analysis)
    mino_analyse_state_browse (self->state, -1, 0);
  self->spot = spot_at (&grid, x, y);
  if (!shows_cell (self, &grid, floor (self->spot.x), floor (self->spot.y)))
    {
      press_beside_board (self, &grid);
      return;
    }

  MinoPoint cell = { floor (self->spot.x), floor (self->spot.y) };

  if (tool == MINO_TOOL_PIECE)
    press_with_piece_tool (self, grid, cell, secondary);
  else
    {
      self->stroke_rows = grid.rows;
      self->cursor = cell;
      mino_stroke_begin (
          &self->stroke, self->state, secondary ? MINO_NONE : tool, cell,
          gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture)));
    }
}

static void
trace_to (MinoBoardView *self, const MinoGrid *grid, double x, double y, GArray *cells)
{
  MinoSpot spot = spot_at (grid, x, y);

  mino_trace_segment (self->spot, spot, cells);
  self->spot = spot;
}

/* GTK sends one motion for each frame. The way that the pointer took is in that event's history. */
static void
trace_history (MinoBoardView *self, const MinoGrid *grid, GdkEvent *event, double x, double y,
               GArray *cells)
{
  guint count = 0;
  g_autofree GdkTimeCoord *history = event && gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
                                         ? gdk_event_get_history (event, &count)
                                         : NULL;
  double event_x, event_y;

  if (!history || !gdk_event_get_position (event, &event_x, &event_y))
    return;
  for (const GdkTimeCoord *at = history; at < history + count; at++)
    if ((at->flags & GDK_AXIS_FLAG_X) && (at->flags & GDK_AXIS_FLAG_Y))
      trace_to (self, grid, x + at->axes[GDK_AXIS_X] - event_x, y + at->axes[GDK_AXIS_Y] - event_y,
                cells);
}

static void
extend_stroke (MinoBoardView *self, GdkEvent *event, double x, double y)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (MinoPoint));
  MinoGrid grid = grid_of (self);
  MinoPoint nearest;

  if (self->stroke.kind != MINO_STROKE_PAINTING)
    {
      mino_grid_pick (&grid, x, y, &nearest);
      mino_stroke_extend (&self->stroke, self->state, &nearest, 1);
      return;
    }
  trace_history (self, &grid, event, x, y, cells);
  trace_to (self, &grid, x, y, cells);
  for (guint i = cells->len; i > 0; i--)
    if (!shows_cell (self, &grid, 0, g_array_index (cells, MinoPoint, i - 1).y))
      g_array_remove_index (cells, i - 1);
  mino_stroke_extend (&self->stroke, self->state, (const MinoPoint *)cells->data, cells->len);
}

static void
drag_update_cb (MinoBoardView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  if (!gtk_gesture_drag_get_start_point (gesture, &x, &y))
    return;
  /* A finger sends no motion. */
  if (self->dragging_piece && hypot (dx, dy) > grid_of (self).cell / 2)
    motion_cb (self, x + dx, y + dy);
  if (self->stroke_rows)
    extend_stroke (self, gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture)),
                   x + dx, y + dy);
}

static void
end_drag (MinoBoardView *self)
{
  self->dragging_piece = self->outlives_gesture = FALSE;
  self->stroke_rows = 0;
  mino_stroke_end (&self->stroke, self->state);
  redraw (self);
}

/* Under Wayland, GTK 4.8 marks motion with the middle button while the right one is down, and so
 * the gesture ends at the first. The stroke then follows the events themselves. */
static void
drag_end_cb (MinoBoardView *self, double dx, double dy, GtkEventController *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (gesture);

  self->outlives_gesture =
      self->stroke_rows && event && gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY;
  if (!self->outlives_gesture)
    end_drag (self);
}

static gboolean
event_cb (MinoBoardView *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (!self->outlives_gesture)
    return GDK_EVENT_PROPAGATE;
  if (type == GDK_MOTION_NOTIFY && gdk_event_get_modifier_state (event) & GDK_BUTTON2_MASK)
    extend_stroke (self, event, self->x, self->y);
  else if (type == GDK_MOTION_NOTIFY || type == GDK_BUTTON_RELEASE)
    end_drag (self);
  return GDK_EVENT_PROPAGATE;
}

static void
released_cb (MinoBoardView *self, int presses, double x, double y)
{
  MinoGrid grid = grid_of (self);
  MinoPoint cell;

  if (presses == 2 && mino_analyse_state_tool (self->state) == MINO_TOOL_PIECE &&
      mino_grid_pick (&grid, x, y, &cell))
    activate (self, "analyse.play", NULL);
}

static gboolean
scroll_cb (MinoBoardView *self, double dx, double dy)
{
  if (mino_analyse_state_tool (self->state) != MINO_TOOL_PIECE || dy == 0)
    return GDK_EVENT_PROPAGATE;
  snap (self, dy > 0 ? MINO_TURN_CW : MINO_TURN_CCW);
  return GDK_EVENT_STOP;
}

static gboolean
paint_with_key (MinoBoardView *self, guint keyval, gboolean shift)
{
  int dx = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  int dy = (keyval == GDK_KEY_Up) - (keyval == GDK_KEY_Down);
  gboolean use = keyval == GDK_KEY_space;
  int tool = mino_analyse_state_tool (self->state);

  if (keyval == GDK_KEY_Delete && !shift &&
      !mino_selection_is_empty (mino_analyse_state_selection (self->state)))
    return gtk_widget_activate_action (GTK_WIDGET (self), "analyse.clear", NULL);
  if (!dx && !dy && !use)
    return FALSE;
  if (!use && shift && !self->stroke.kind && tool == MINO_TOOL_SELECT)
    mino_stroke_begin_box (&self->stroke, self->state, self->cursor);
  else if (use || (shift && !self->stroke.kind))
    mino_stroke_begin (&self->stroke, self->state, tool, self->cursor, shift ? GDK_SHIFT_MASK : 0);
  self->cursor =
      (MinoPoint){ CLAMP (self->cursor.x + dx, 0, MINO_WIDTH - 1),
                   CLAMP (self->cursor.y + dy, -shows_rising_row (self), grid_of (self).rows - 1) };
  self->cursor_shown = TRUE;
  if (shift && !use)
    mino_stroke_extend (&self->stroke, self->state, &self->cursor, 1);
  else
    mino_stroke_end (&self->stroke, self->state);
  redraw (self);
  return TRUE;
}

static gboolean
key_pressed_cb (MinoBoardView *self, guint keyval, guint keycode, GdkModifierType held,
                GtkEventController *controller)
{
  int button = mino_game_key_for_event (mino_analyse_state_settings (self->state), 0,
                                        gtk_event_controller_get_current_event (controller));
  const MinoGameKey *key = button >= 0 ? &mino_game_keys[button] : NULL;
  gboolean shift = (held & GDK_SHIFT_MASK) != 0;

  if (held & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  if (mino_analyse_state_tool (self->state) != MINO_TOOL_PIECE &&
      paint_with_key (self, keyval, shift))
    return GDK_EVENT_STOP;
  if (key)
    activate (
        self, "analyse.input",
        (char[]){ shift && !mino_game_keys_use_shift (mino_analyse_state_settings (self->state))
                      ? key->held
                      : key->tap,
                  '\0' });
  /* An arrow that is no game key should not take the focus away. */
  return key || (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down);
}

static void
key_released_cb (MinoBoardView *self, guint keyval)
{
  if ((keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R) && !self->stroke_rows)
    {
      mino_stroke_end (&self->stroke, self->state);
      redraw (self);
    }
}

static void
changed_cb (MinoBoardView *self, MinoChanges changes, MinoAnalyseState *state)
{
  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self->canvas),
      mino_analyse_state_tool (state) == MINO_TOOL_PIECE ? NULL : "crosshair");
  self->cursor.y = MAX (self->cursor.y, -shows_rising_row (self));
  redraw (self);
}

static void
mino_board_view_class_init (MinoBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "board-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoBoardView, canvas);
  gtk_widget_class_bind_template_callback (widget_class, motion_cb);
  gtk_widget_class_bind_template_callback (widget_class, leave_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_begin_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_update_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_end_cb);
  gtk_widget_class_bind_template_callback (widget_class, event_cb);
  gtk_widget_class_bind_template_callback (widget_class, released_cb);
  gtk_widget_class_bind_template_callback (widget_class, scroll_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_released_cb);
}

static void
mino_board_view_init (MinoBoardView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mino_board_view_new (MinoAnalyseState *state)
{
  MinoBoardView *self = g_object_new (MINO_TYPE_BOARD_VIEW, NULL);

  self->state = state;
  mino_canvas_set_func (self->canvas, draw, self);
  mino_analyse_state_watch (state, G_CALLBACK (changed_cb), self);
  return GTK_WIDGET (self);
}
