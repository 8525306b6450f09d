#include "app/widgets/wrap-box.h"

#include "app/widgets/sizes.h"

enum
{
  PROP_SPACING = 1,
  PROP_LINE_SPACING,
  PROP_XALIGN,
  N_PROPS
};

struct _MinoWrapBox
{
  GtkWidget parent;
  int spacing, line_spacing;
  double xalign;
};

G_DEFINE_FINAL_TYPE (MinoWrapBox, mino_wrap_box, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *first, *end;
  int spare, n_expanding;
} Line;

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static gboolean
expands (GtkWidget *child)
{
  return gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);
}

static int
wanted_width (GtkWidget *child, int room)
{
  int minimum, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  return MAX (minimum, MIN (natural, room));
}

static Line
line_from (MinoWrapBox *self, GtkWidget *first, int width)
{
  Line line = { first, first, width + self->spacing };

  for (; line.end; line.end = next (line.end))
    {
      int taken = wanted_width (line.end, width) + self->spacing;

      if (taken > line.spare && line.end != first)
        break;
      line.spare = MAX (line.spare - taken, 0);
      line.n_expanding += expands (line.end);
    }
  return line;
}

static int
width_in (const Line *line, GtkWidget *child, int width)
{
  return wanted_width (child, width) +
         (expands (child) ? line->spare / MAX (line->n_expanding, 1) : 0);
}

/* Returns the height of all lines. */
static int
lay_out (MinoWrapBox *self, int width, gboolean allocate)
{
  int y = 0;

  for (GtkWidget *first = skip_hidden (gtk_widget_get_first_child (GTK_WIDGET (self))); first;)
    {
      Line line = line_from (self, first, width);
      int height = 0, x = line.n_expanding ? 0 : line.spare * self->xalign;

      for (GtkWidget *child = first; child != line.end; child = next (child))
        height = MAX (height, mino_least_height (child, width_in (&line, child, width)));
      for (GtkWidget *child = first; allocate && child != line.end; child = next (child))
        {
          GtkAllocation area = { x, y, width_in (&line, child, width), height };

          mino_place_child (child, area);
          x += area.width + self->spacing;
        }
      first = line.end;
      y += height + (first ? self->line_spacing : 0);
    }
  return y;
}

static GtkSizeRequestMode
mino_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mino_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  MinoWrapBox *self = MINO_WRAP_BOX (widget);

  *minimum = *natural = 0;
  for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget)); child;
       child = next (child))
    {
      *minimum = MAX (*minimum, mino_least_width (child));
      *natural += wanted_width (child, G_MAXINT) + (next (child) ? self->spacing : 0);
    }
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = lay_out (self, for_size < 0 ? *natural : for_size, FALSE);
}

static void
mino_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (MINO_WRAP_BOX (widget), width, TRUE);
}

/* So that it expands if a child does, as a box would. */
static void
mino_wrap_box_compute_expand (GtkWidget *widget, gboolean *horizontally, gboolean *vertically)
{
  *horizontally = *vertically = FALSE;
  for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget)); child;
       child = next (child))
    *horizontally |= expands (child);
}

static void
mino_wrap_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MinoWrapBox *self = MINO_WRAP_BOX (object);

  if (id == PROP_XALIGN)
    self->xalign = g_value_get_double (value);
  else
    *(id == PROP_SPACING ? &self->spacing : &self->line_spacing) = g_value_get_int (value);
}

static void
mino_wrap_box_dispose (GObject *object)
{
  mino_unparent_children (object);
  G_OBJECT_CLASS (mino_wrap_box_parent_class)->dispose (object);
}

static void
mino_wrap_box_class_init (MinoWrapBoxClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamSpec *properties[N_PROPS] = {
    [PROP_SPACING] = g_param_spec_int ("spacing", NULL, NULL, 0, G_MAXINT, 0, flags),
    [PROP_LINE_SPACING] = g_param_spec_int ("line-spacing", NULL, NULL, 0, G_MAXINT, 0, flags),
    [PROP_XALIGN] = g_param_spec_double ("xalign", NULL, NULL, 0, 1, 0, flags),
  };

  G_OBJECT_CLASS (klass)->set_property = mino_wrap_box_set_property;
  G_OBJECT_CLASS (klass)->dispose = mino_wrap_box_dispose;
  widget_class->get_request_mode = mino_wrap_box_get_request_mode;
  widget_class->measure = mino_wrap_box_measure;
  widget_class->size_allocate = mino_wrap_box_size_allocate;
  widget_class->compute_expand = mino_wrap_box_compute_expand;
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
mino_wrap_box_init (MinoWrapBox *self)
{
}
