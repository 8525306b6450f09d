#include "app/play/field-view.h"

#include "app/input/gamepads.h"
#include "app/play/round-picture.h"
#include "app/preferences/keys.h"
#include "app/widgets/canvas.h"
#include "app/widgets/labels.h"
#include "config.h"
#include "words/position.h"

enum
{
  KEYCODES = 1024,
  LONGEST_DELIVERY_MS = 100
};

struct _MinoFieldView
{
  AdwBin parent;
  MinoCanvas *canvas;

  GSettings *settings;
  MinoRound *round;
  const int *wins;
  guint tick;
  gboolean was_moving;
  MinoGrid grid; /* of the first board, as last drawn */
  MinoPiece paint;
  double drag_x, drag_y;
  /* By keycode, because a key's symbol may change while it is down. */
  struct
  {
    gboolean down;
    guint8 side, button;
  } keys[KEYCODES];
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
pad_cb (int pad, int button, gboolean down, gpointer data)
{
  MinoFieldView *self = data;
  static const char *const actions[] = { "play.pause", "play.restart" };
  /* Two people with one gamepad: the keyboard is the first player's. */
  int side = self->round->setup.mode != MINO_MODE_TWO_PLAYERS ? 0
             : mino_gamepads_count () == 1                    ? 1
                                                              : pad;

  if (button < MINO_BUTTONS)
    mino_round_press (self->round, side, button, down, g_get_monotonic_time ());
  else if (button == MINO_PAD_UNPLUGGED)
    mino_round_set_paused (self->round, TRUE, g_get_monotonic_time ());
  else if (down)
    gtk_widget_activate_action (data,
                                button == MINO_PAD_START && self->round->phase == MINO_ROUND_OVER
                                    ? "play.continue"
                                    : actions[button - MINO_PAD_START],
                                NULL);
}

/* A still picture is not drawn again and again. */
static void
redraw_if_moving (MinoFieldView *self)
{
  gboolean moving = !self->round->paused && self->round->phase != MINO_ROUND_OVER;
  const MinoGame *game = &self->round->sides[0].seat.game;

  if (moving || self->was_moving)
    gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  self->was_moving = moving;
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
  mino_gamepads_poll (pad_cb, self);
  mino_round_advance (self->round, g_get_monotonic_time ());
  redraw_if_moving (self);
  g_signal_emit (self, stepped_signal, 0);
  return G_SOURCE_CONTINUE;
}

/* A key counts from when it was pressed, not from when a busy main loop got to it. X11 and Wayland
 * stamp events in milliseconds, nearly always of the monotonic clock. */
static gint64
time_of (GtkEventController *controller)
{
  gint64 now = g_get_monotonic_time ();
  guint32 age = (guint32)(now / 1000) - gtk_event_controller_get_current_event_time (controller);

  return age <= LONGEST_DELIVERY_MS ? now - age * (gint64)1000 : now;
}

static gboolean
key_pressed_cb (MinoFieldView *self, guint keyval, guint keycode, GdkModifierType held,
                GtkEventController *controller)
{
  if (!self->round || keycode >= KEYCODES)
    return GDK_EVENT_PROPAGATE;
  /* The system's key repeat. */
  if (self->keys[keycode].down)
    return GDK_EVENT_STOP;
  for (int side = 0; side <= (self->round->setup.mode == MINO_MODE_TWO_PLAYERS); side++)
    {
      int button = mino_game_key_for_event (self->settings, side,
                                            gtk_event_controller_get_current_event (controller));

      if (button >= 0)
        {
          self->keys[keycode].down = TRUE;
          self->keys[keycode].side = side;
          self->keys[keycode].button = button;
          mino_round_press (self->round, side, button, TRUE, time_of (controller));
          return GDK_EVENT_STOP;
        }
    }
  return keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down;
}

static void
key_released_cb (MinoFieldView *self, guint keyval, guint keycode, GdkModifierType held,
                 GtkEventController *controller)
{
  if (!self->round || keycode >= KEYCODES || !self->keys[keycode].down)
    return;
  self->keys[keycode].down = FALSE;
  mino_round_press (self->round, self->keys[keycode].side, self->keys[keycode].button, FALSE,
                    time_of (controller));
}

/* The release of a key that is let go elsewhere never arrives. */
static void
focus_lost_cb (MinoFieldView *self)
{
  memset (self->keys, 0, sizeof self->keys);
  if (self->round && self->round->setup.mode != MINO_MODE_WATCH)
    mino_round_set_paused (self->round, TRUE, g_get_monotonic_time ());
}

static void
drag_update_cb (MinoFieldView *self, double dx, double dy)
{
  MinoPoint cell;

  if (self->round && self->grid.cell > 0 &&
      mino_grid_pick (&self->grid, self->drag_x + dx, self->drag_y + dy, &cell))
    mino_round_paint (self->round, cell, self->paint);
}

/* A stroke that begins on a filled cell erases. */
static void
drag_begin_cb (MinoFieldView *self, double x, double y)
{
  MinoPoint cell;

  mino_field_view_focus (self);
  if (!self->round || self->grid.cell == 0)
    return;
  self->drag_x = x;
  self->drag_y = y;
  self->paint = mino_grid_pick (&self->grid, x, y, &cell) &&
                        self->round->sides[0].seat.game.position.board.cells[cell.y][cell.x]
                    ? MINO_NONE
                    : MINO_GREY;
  drag_update_cb (self, 0, 0);
}

static void
window_active_cb (MinoFieldView *self, GParamSpec *spec, GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    focus_lost_cb (self);
}

static void
mino_field_view_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mino_field_view_parent_class)->root (widget);
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::is-active",
                           G_CALLBACK (window_active_cb), widget, G_CONNECT_SWAPPED);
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
  for (int keycode = 0; keycode < KEYCODES && round; keycode++)
    if (self->keys[keycode].down && self->keys[keycode].button <= MINO_BUTTON_SOFT_DROP)
      mino_round_press (round, self->keys[keycode].side, self->keys[keycode].button, TRUE,
                        g_get_monotonic_time ());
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
  g_object_unref (MINO_FIELD_VIEW (object)->settings);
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
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "field-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoFieldView, canvas);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_released_cb);
  gtk_widget_class_bind_template_callback (widget_class, focus_lost_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_begin_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_update_cb);
}

static void
mino_field_view_init (MinoFieldView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = g_settings_new (APP_ID);
  mino_canvas_set_func (self->canvas, draw, self);
}
