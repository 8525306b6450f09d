#include "app/input/touch-frame.h"

#include "app/input/bindings.h"
#include "app/widgets/sizes.h"
#include "config.h"

/* The width of a board with its hold and queue, over its height. */
#define BOARD_ASPECT 0.68

typedef enum
{
  SHOW_AFTER_A_TOUCH,
  SHOW_ALWAYS,
  SHOW_NEVER
} Showing;

enum
{
  WIDEST_CLUSTER = 220
};

struct _MinoTouchFrame
{
  GtkWidget parent;
  GtkWidget *content, *moves, *commands, *turns, *undo;

  GSettings *settings;
  gboolean touched, resting;
  int boards;
};

G_DEFINE_FINAL_TYPE (MinoTouchFrame, mino_touch_frame, GTK_TYPE_WIDGET)

static guint button_signal;

static void
update (MinoTouchFrame *self)
{
  Showing showing = g_settings_get_enum (self->settings, "touch-buttons");
  gboolean shown = !self->resting &&
                   (showing == SHOW_ALWAYS || (showing == SHOW_AFTER_A_TOUCH && self->touched));

  gtk_widget_set_visible (self->commands, shown);
  gtk_widget_set_visible (self->moves, shown && self->boards > 0);
  gtk_widget_set_visible (self->turns, shown && self->boards > 0);
}

void
mino_touch_frame_set_touched (MinoTouchFrame *self, gboolean touched)
{
  if (touched == self->touched)
    return;
  self->touched = touched;
  update (self);
}

void
mino_touch_frame_set_resting (MinoTouchFrame *self, gboolean resting)
{
  if (resting == self->resting)
    return;
  self->resting = resting;
  update (self);
}

gboolean
mino_touch_frame_shows_buttons (MinoTouchFrame *self)
{
  return gtk_widget_get_visible (self->moves);
}

void
mino_touch_frame_set_game (MinoTouchFrame *self, int boards, gboolean can_undo)
{
  self->boards = boards;
  gtk_widget_set_visible (self->undo, can_undo);
  update (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
set_held (GtkGesture *gesture, gboolean held)
{
  GtkWidget *button =
      gtk_widget_get_first_child (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture)));
  GVariant *name = gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button));

  (held ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (button, "held");
  g_signal_emit (gtk_widget_get_ancestor (button, MINO_TYPE_TOUCH_FRAME), button_signal, 0,
                 mino_action_from_name (g_variant_get_string (name, NULL)), held);
}

/* A button acts as the finger lands and until it lifts, so its own click must not follow. */
static void
finger_down_cb (GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  set_held (gesture, TRUE);
}

static void
finger_up_cb (GtkGesture *gesture)
{
  set_held (gesture, FALSE);
}

/* Each button has a gesture of its own, and so can have a finger of its own. It is on a bin round
 * the button, as only from there can it take a touch away from the button. */
static void
watch_fingers (GtkWidget *cluster)
{
  for (GtkWidget *bin = gtk_widget_get_first_child (cluster); bin;
       bin = gtk_widget_get_next_sibling (bin))
    {
      GtkEventController *finger = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

      gtk_event_controller_set_propagation_phase (finger, GTK_PHASE_CAPTURE);
      g_signal_connect (finger, "drag-begin", G_CALLBACK (finger_down_cb), NULL);
      g_signal_connect (finger, "drag-end", G_CALLBACK (finger_up_cb), NULL);
      gtk_widget_add_controller (bin, finger);
    }
}

/* For a screen reader's click. */
static void
tap_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MinoAction action = mino_action_from_name (g_variant_get_string (parameter, NULL));

  for (int down = TRUE; down >= FALSE && action != MINO_NO_ACTION && action < MINO_BUTTONS; down--)
    g_signal_emit (widget, button_signal, 0, action, down);
}

static GtkRequisition
size_of (GtkWidget *part)
{
  GtkRequisition least;

  gtk_widget_get_preferred_size (part, &least, NULL);
  return least;
}

static void
place (GtkWidget *part, int x, int y, int width, int height)
{
  if (gtk_widget_get_visible (part))
    gtk_widget_size_allocate (part, &(GtkAllocation){ x, y, width, height }, -1);
}

/* The least size is that of the buttons under the content. */
static void
mino_touch_frame_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  MinoTouchFrame *self = MINO_TOUCH_FRAME (widget);
  GtkRequisition content = size_of (self->content), commands = size_of (self->commands);
  GtkRequisition moves = size_of (self->moves), turns = size_of (self->turns);

  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL
          ? MAX (content.width, 2 * MAX (moves.width, turns.width) + commands.width)
          : content.height + MAX (commands.height, MAX (moves.height, turns.height));
}

/* The buttons go where they leave the boards larger. */
static void
mino_touch_frame_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MinoTouchFrame *self = MINO_TOUCH_FRAME (widget);
  GtkRequisition content = size_of (self->content), commands = size_of (self->commands);
  GtkRequisition moves = size_of (self->moves), turns = size_of (self->turns);
  int least = MAX (moves.width, turns.width), tall = MAX (moves.height, turns.height);
  int side = MAX (least, commands.width), bar = MAX (tall, commands.height);
  double aspect = MAX (self->boards, 1) * BOARD_ASPECT;
  gboolean beside = height >= tall + commands.height && width - 2 * side >= content.width &&
                    MIN (width - 2 * side, height * aspect) > MIN (width, (height - bar) * aspect);
  int room = (width - (beside ? MAX ((int)(height * aspect), content.width) : commands.width)) / 2;
  int cluster = MAX (MIN (room, WIDEST_CLUSTER), beside ? side : least);

  if (beside)
    place (self->content, cluster, 0, width - 2 * cluster, height);
  else
    place (self->content, 0, 0, width, height - bar);
  place (self->moves, 0, height - tall, cluster, tall);
  place (self->turns, width - cluster, height - tall, cluster, tall);
  place (self->commands, beside ? width - commands.width : (width - commands.width) / 2,
         beside ? 0 : height - bar, commands.width, commands.height);
}

static void
mino_touch_frame_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MinoTouchFrame *self = MINO_TOUCH_FRAME (object);

  self->content = g_value_get_object (value);
  gtk_widget_insert_after (self->content, GTK_WIDGET (self), NULL);
}

static void
mino_touch_frame_dispose (GObject *object)
{
  mino_unparent_children (object);
  g_clear_object (&MINO_TOUCH_FRAME (object)->settings);
  G_OBJECT_CLASS (mino_touch_frame_parent_class)->dispose (object);
}

static void
mino_touch_frame_class_init (MinoTouchFrameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mino_touch_frame_dispose;
  G_OBJECT_CLASS (klass)->set_property = mino_touch_frame_set_property;
  widget_class->measure = mino_touch_frame_measure;
  widget_class->size_allocate = mino_touch_frame_size_allocate;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  button_signal = g_signal_new ("button", MINO_TYPE_TOUCH_FRAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_BOOLEAN);
  gtk_widget_class_install_action (widget_class, "touch.tap", "s", tap_action);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "touch-frame.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoTouchFrame, moves);
  gtk_widget_class_bind_template_child (widget_class, MinoTouchFrame, commands);
  gtk_widget_class_bind_template_child (widget_class, MinoTouchFrame, turns);
  gtk_widget_class_bind_template_child (widget_class, MinoTouchFrame, undo);
}

/* Left is left in any language. */
static void
keep_unmirrored (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    keep_unmirrored (child);
}

static void
mino_touch_frame_init (MinoTouchFrame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = g_settings_new (APP_ID);
  keep_unmirrored (GTK_WIDGET (self));
  watch_fingers (self->moves);
  watch_fingers (self->turns);
  g_signal_connect_object (self->settings, "changed::touch-buttons", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}
