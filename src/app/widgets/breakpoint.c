#include "app/widgets/breakpoint.h"

#include "app/widgets/labels.h"
#include "app/widgets/sizes.h"

enum
{
  LEAST_HEIGHT = 200
};

enum
{
  PROP_BELOW = 1,
  PROP_NARROW,
  PROP_ORIENTATION,
  N_PROPS
};

struct _MinoBreakpoint
{
  AdwBin parent;
  int below;
  int needed; /* by the child, when it was last wide */
  gboolean narrow;
  gboolean decided; /* it is on show, and has been given its width */
};

G_DEFINE_FINAL_TYPE (MinoBreakpoint, mino_breakpoint, ADW_TYPE_BIN)

static GParamSpec *properties[N_PROPS];

gboolean
mino_breakpoint_is_narrow (MinoBreakpoint *self)
{
  return self->narrow;
}

/* GTK forgets a resize that is asked for during an allocation. */
static gboolean
measure_again_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  gtk_widget_queue_resize (widget);
  return G_SOURCE_REMOVE;
}

static void
set_narrow (MinoBreakpoint *self, gboolean narrow)
{
  if (narrow == self->narrow)
    return;
  self->narrow = narrow;
  mino_widget_set_style (self, "narrow", narrow);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NARROW]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ORIENTATION]);
}

/* The size of the wide layout must not keep the window from becoming narrow. */
static void
mino_breakpoint_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  MinoBreakpoint *self = MINO_BREAKPOINT (widget);

  gtk_widget_measure (adw_bin_get_child (ADW_BIN (self)), orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL && !self->narrow)
    *minimum = MIN (*minimum, MINO_LEAST_WIDTH);
  else if (orientation == GTK_ORIENTATION_VERTICAL && !self->decided)
    *minimum = MIN (*minimum, LEAST_HEIGHT);
}

static void
mino_breakpoint_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MinoBreakpoint *self = MINO_BREAKPOINT (widget);
  GtkWidget *child = adw_bin_get_child (ADW_BIN (self));
  gboolean was_narrow = self->narrow;

  if (width >= MAX (self->below, self->needed))
    set_narrow (self, FALSE);
  if (!self->narrow)
    self->needed = mino_least_width (child);
  set_narrow (self, width < MAX (self->below, self->needed));
  if (!self->decided || self->narrow != was_narrow)
    gtk_widget_add_tick_callback (widget, measure_again_cb, NULL, NULL);
  self->decided = TRUE;
  width = MAX (width, mino_least_width (child));
  gtk_widget_allocate (child, width, MAX (height, mino_least_height (child, width)), -1, NULL);
}

static void
mino_breakpoint_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mino_breakpoint_parent_class)->unmap (widget);
  MINO_BREAKPOINT (widget)->decided = FALSE;
  gtk_widget_queue_resize (widget);
}

static void
mino_breakpoint_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  gboolean narrow = MINO_BREAKPOINT (object)->narrow;

  if (id == PROP_NARROW)
    g_value_set_boolean (value, narrow);
  else
    g_value_set_enum (value, narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

static void
mino_breakpoint_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MINO_BREAKPOINT (object)->below = g_value_get_int (value);
}

static void
mino_breakpoint_class_init (MinoBreakpointClass *klass)
{
  const GParamFlags read = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  G_OBJECT_CLASS (klass)->get_property = mino_breakpoint_get_property;
  G_OBJECT_CLASS (klass)->set_property = mino_breakpoint_set_property;
  GTK_WIDGET_CLASS (klass)->measure = mino_breakpoint_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = mino_breakpoint_size_allocate;
  GTK_WIDGET_CLASS (klass)->unmap = mino_breakpoint_unmap;
  properties[PROP_BELOW] = g_param_spec_int ("below", NULL, NULL, 0, G_MAXINT, 0,
                                             G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, read);
  properties[PROP_ORIENTATION] = g_param_spec_enum ("orientation", NULL, NULL, GTK_TYPE_ORIENTATION,
                                                    GTK_ORIENTATION_HORIZONTAL, read);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
mino_breakpoint_init (MinoBreakpoint *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
