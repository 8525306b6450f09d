#include "app/play/field-view.h"

#include "app/input/swipe.h"
#include "app/input/switchboard.h"
#include "app/input/touch-frame.h"
#include "app/play/round-picture.h"
#include "app/widgets/canvas.h"
#include "app/widgets/labels.h"
#include "config.h"
#include "words/position.h"

enum
{
  SHORTEST_SWIPE_STEP = 20,
  LATE_KEY_MICROSECONDS = 700000
};

struct _MinoFieldView
{
  AdwBin parent;
  MinoTouchFrame *frame;
  MinoCanvas *canvas;

  MinoSwitchboard *switchboard;
  MinoRound *round;
  const int *wins;
  guint tick;
  gboolean was_moving;
  gint64 moved_at;
  MinoGrid grid; /* of the first board, as last drawn */
  gboolean painting;
  MinoPiece paint;
  double drag_x, drag_y;
  MinoSwipe swipe;
};

G_DEFINE_FINAL_TYPE (MinoFieldView, mino_field_view, ADW_TYPE_BIN)

static guint stepped_signal;

static void
draw (MinoPainter *painter, int width, int height, gpointer data)
{
  MinoFieldView *self = data;

  if (self->round)
    self->grid = mino_draw_round (painter, width, height, self->round, self->wins,
                                  adw_get_enable_animations (data));
}

static void
action_cb (int player, MinoAction action, gboolean down, gint64 when, gpointer data)
{
  MinoFieldView *self = data;

  if (!self->round)
    return;
  if (action == MINO_NO_ACTION)
    mino_round_set_paused (self->round, TRUE, when);
  else if (action < MINO_BUTTONS)
    mino_round_press (self->round, player, action, down, when);
  else
    gtk_widget_activate_action (data,
                                action == MINO_ACTION_RESTART           ? "play.restart"
                                : self->round->phase == MINO_ROUND_OVER ? "play.continue"
                                                                        : "play.pause",
                                NULL);
}

gboolean
mino_field_view_has_just_ended (MinoFieldView *self)
{
  return self->round->phase == MINO_ROUND_OVER &&
         g_get_monotonic_time () - self->moved_at <= LATE_KEY_MICROSECONDS;
}

/* A still picture is not drawn again and again. */
static void
redraw_if_moving (MinoFieldView *self)
{
  gboolean moving = !self->round->paused && self->round->phase != MINO_ROUND_OVER;
  const MinoGame *game = &self->round->sides[0].seat.game;

  if (moving || self->was_moving)
    gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  mino_touch_frame_set_resting (self->frame, !moving);
  self->was_moving = moving;
  self->moved_at = moving ? g_get_monotonic_time () : self->moved_at;
  /* Under gravity, speech could not keep up. */
  if (self->round->setup.relaxed)
    mino_accessible_take_description (
        self->canvas, mino_describe_position (&game->position, game->options.preview));
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  MinoFieldView *self = MINO_FIELD_VIEW (widget);

  if (!gtk_widget_get_mapped (widget))
    return G_SOURCE_CONTINUE;
  mino_switchboard_poll (self->switchboard);
  /* A button of the gamepad may have ended the round. */
  if (!self->round)
    return G_SOURCE_CONTINUE;
  mino_round_advance (self->round, g_get_monotonic_time ());
  redraw_if_moving (self);
  g_signal_emit (self, stepped_signal, 0);
  return G_SOURCE_CONTINUE;
}

/* A game key that is also a shortcut is the page's while the game stands still. */
static gboolean
key_pressed_cb (MinoFieldView *self, guint keyval, guint keycode, GdkModifierType held,
                GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  if (!self->round)
    return GDK_EVENT_PROPAGATE;
  if (mino_switchboard_repeats (self->switchboard, event))
    return GDK_EVENT_STOP;

  gboolean still = self->round->paused || (self->round->phase == MINO_ROUND_OVER &&
                                           !mino_field_view_has_just_ended (self));

  if (!mino_switchboard_key (self->switchboard, event))
    return mino_keyval_is_arrow (keyval);
  mino_touch_frame_set_touched (self->frame, FALSE);
  return !still || mino_keyval_is_arrow (keyval);
}

static void
key_released_cb (MinoFieldView *self, guint keyval, guint keycode, GdkModifierType held,
                 GtkEventController *controller)
{
  mino_switchboard_key (self->switchboard, gtk_event_controller_get_current_event (controller));
}

/* The release of a key that is let go elsewhere never arrives. */
static void
focus_lost_cb (MinoFieldView *self)
{
  mino_switchboard_release_all (self->switchboard);
  if (self->round && self->round->setup.mode != MINO_MODE_WATCH)
    mino_round_set_paused (self->round, TRUE, g_get_monotonic_time ());
}

static void
touch_button_cb (MinoFieldView *self, int button, gboolean down)
{
  mino_switchboard_touch (self->switchboard, button, FALSE, down);
}

static void
swipe_cb (MinoButton button, gboolean down, gpointer self)
{
  mino_switchboard_touch (MINO_FIELD_VIEW (self)->switchboard, button, TRUE, down);
}

static void
drag_update_cb (MinoFieldView *self, double dx, double dy, GtkEventController *gesture)
{
  MinoPoint cell;

  mino_swipe_move (&self->swipe, dx, dy, gtk_event_controller_get_current_event_time (gesture));
  if (self->round && self->painting &&
      mino_grid_pick (&self->grid, self->drag_x + dx, self->drag_y + dy, &cell))
    mino_round_paint (self->round, cell, self->paint);
}

/* In free play a stroke on the board paints, or erases if it begins on a filled cell. Any other is
 * a swipe, if a finger makes it, or the mouse that plays with the on-screen buttons. */
static void
drag_begin_cb (MinoFieldView *self, double x, double y, GtkEventController *gesture)
{
  gboolean by_finger =
      gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)) != NULL;
  MinoPoint cell;

  mino_field_view_focus (self);
  self->painting = FALSE;
  if (!self->round || self->grid.cell == 0)
    return;

  gboolean on_board = mino_grid_pick (&self->grid, x, y, &cell);

  if ((by_finger || mino_touch_frame_shows_buttons (self->frame)) &&
      !(on_board && self->round->setup.mode == MINO_MODE_FREE))
    {
      self->swipe = (MinoSwipe){ swipe_cb, self, MAX (self->grid.cell, SHORTEST_SWIPE_STEP),
                                 x < mino_grid_x (&self->grid, MINO_WIDTH / 2.0) ? MINO_BUTTON_CCW
                                                                                 : MINO_BUTTON_CW,
                                 gtk_event_controller_get_current_event_time (gesture) };
      return;
    }
  self->painting = TRUE;
  self->drag_x = x;
  self->drag_y = y;
  self->paint = on_board && self->round->sides[0].seat.game.position.board.cells[cell.y][cell.x]
                    ? MINO_NONE
                    : MINO_GREY;
  drag_update_cb (self, 0, 0, gesture);
}

static void
drag_end_cb (MinoFieldView *self, double dx, double dy, GtkEventController *gesture)
{
  mino_swipe_end (&self->swipe, dx, dy, gtk_event_controller_get_current_event_time (gesture));
}

static void
drag_cancel_cb (MinoFieldView *self)
{
  mino_swipe_cancel (&self->swipe);
}

static void
window_active_cb (MinoFieldView *self, GParamSpec *spec, GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    focus_lost_cb (self);
}

/* Anywhere in the window, so that a game which a finger starts has its buttons. They come when the
 * finger lifts, as the board moves to make room. */
static gboolean
window_event_cb (MinoFieldView *self, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_TOUCH_END)
    mino_touch_frame_set_touched (self->frame, TRUE);
  return GDK_EVENT_PROPAGATE;
}

static void
mino_field_view_root (GtkWidget *widget)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  GTK_WIDGET_CLASS (mino_field_view_parent_class)->root (widget);
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::is-active",
                           G_CALLBACK (window_active_cb), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (events, "event", G_CALLBACK (window_event_cb), widget,
                           G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (widget)), events);
}

static void
mino_field_view_unmap (GtkWidget *widget)
{
  if (MINO_FIELD_VIEW (widget)->round)
    mino_round_set_paused (MINO_FIELD_VIEW (widget)->round, TRUE, g_get_monotonic_time ());
  GTK_WIDGET_CLASS (mino_field_view_parent_class)->unmap (widget);
}

void
mino_field_view_set_round (MinoFieldView *self, MinoRound *round, const int *wins)
{
  self->round = round;
  self->wins = wins;
  if (self->tick)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = round ? gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL) : 0;
  if (!round)
    return;
  mino_switchboard_set_players (self->switchboard, 0,
                                round->setup.mode == MINO_MODE_TWO_PLAYERS ? 2 : 1);
  mino_switchboard_press_again (self->switchboard);
  mino_touch_frame_set_game (self->frame,
                             mino_seat_is_local (&round->setup, 0) ? round->setup.n_seats : 0,
                             round->setup.relaxed);
}

void
mino_field_view_redraw (MinoFieldView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

void
mino_field_view_focus (MinoFieldView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
mino_field_view_finalize (GObject *object)
{
  mino_switchboard_free (MINO_FIELD_VIEW (object)->switchboard);
  G_OBJECT_CLASS (mino_field_view_parent_class)->finalize (object);
}

static void
mino_field_view_class_init (MinoFieldViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mino_field_view_finalize;
  widget_class->root = mino_field_view_root;
  widget_class->unmap = mino_field_view_unmap;
  stepped_signal = g_signal_new ("stepped", MINO_TYPE_FIELD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  g_type_ensure (MINO_TYPE_CANVAS);
  g_type_ensure (MINO_TYPE_TOUCH_FRAME);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "field-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoFieldView, frame);
  gtk_widget_class_bind_template_child (widget_class, MinoFieldView, canvas);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_released_cb);
  gtk_widget_class_bind_template_callback (widget_class, focus_lost_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_begin_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_update_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_end_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_cancel_cb);
  gtk_widget_class_bind_template_callback (widget_class, touch_button_cb);
}

static void
mino_field_view_init (MinoFieldView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->switchboard = mino_switchboard_new (action_cb, self);
  mino_canvas_set_func (self->canvas, draw, self);
}
