#include "app/widgets/split.h"

#include "app/widgets/sizes.h"

enum
{
  MAIN,
  SIDE,
  PARTS
};

enum
{
  PROP_PART = 1,
  PROP_TITLE = PROP_PART + PARTS,
  PROP_SHARE = PROP_TITLE + PARTS,
  N_PROPS
};

struct _MinoSplit
{
  GtkWidget parent;
  GtkWidget *switcher, *parts[PARTS];
  GtkToggleButton *buttons[PARTS];
  double share;
  MinoSplitMode mode;
};

G_DEFINE_FINAL_TYPE (MinoSplit, mino_split, GTK_TYPE_WIDGET)

int
mino_split_unfolded_width (MinoSplit *self)
{
  return mino_least_width (self->parts[MAIN]) + mino_least_width (self->parts[SIDE]);
}

void
mino_split_set_mode (MinoSplit *self, MinoSplitMode mode)
{
  if (mode != self->mode)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->mode = mode;
  gtk_widget_set_visible (self->switcher, mode == MINO_SPLIT_FOLDING);
}

void
mino_split_show_side (MinoSplit *self, gboolean side)
{
  gtk_toggle_button_set_active (self->buttons[side ? SIDE : MAIN], TRUE);
}

static GtkSizeRequestMode
mino_split_get_request_mode (GtkWidget *widget)
{
  return MINO_SPLIT (widget)->mode == MINO_SPLIT_STACKED ? GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH
                                                         : GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
mino_split_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  MinoSplit *self = MINO_SPLIT (widget);
  GtkWidget *first = self->parts[MAIN], *side = self->parts[SIDE];

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      int part = MAX (mino_least_width (first), mino_least_width (side));

      *minimum = *natural = MAX (part, mino_least_width (self->switcher));
    }
  else if (self->mode == MINO_SPLIT_STACKED)
    {
      *minimum = mino_least_height (first, for_size) + mino_least_height (side, for_size);
      *natural = mino_natural_height (first, for_size) + mino_natural_height (side, for_size);
    }
  else
    *minimum = *natural = MAX (mino_least_height (first, -1), mino_least_height (side, -1)) +
                          mino_least_height (self->switcher, -1);
}

static void
stack_parts (MinoSplit *self, int width, int height)
{
  int side = MIN (mino_natural_height (self->parts[SIDE], width),
                  height - mino_least_height (self->parts[MAIN], width));

  mino_place_child (self->parts[MAIN], (GtkAllocation){ 0, 0, width, height - side });
  mino_place_child (self->parts[SIDE], (GtkAllocation){ 0, height - side, width, side });
}

static void
mino_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MinoSplit *self = MINO_SPLIT (widget);
  gboolean folded = self->mode == MINO_SPLIT_SINGLE || width < mino_split_unfolded_width (self);
  int top = folded ? mino_least_height (self->switcher, -1) : 0;
  int side = gtk_toggle_button_get_active (self->buttons[SIDE]) ? width : 0;

  if (self->mode == MINO_SPLIT_STACKED)
    {
      stack_parts (self, width, height);
      return;
    }
  if (!folded)
    side = CLAMP (width * self->share, mino_least_width (self->parts[SIDE]),
                  width - mino_least_width (self->parts[MAIN]));
  mino_place_child (self->switcher, (GtkAllocation){ 0, 0, folded ? width : 0, top });
  mino_place_child (self->parts[MAIN], (GtkAllocation){ 0, top, width - side, height - top });
  mino_place_child (self->parts[SIDE], (GtkAllocation){ width - side, top, side, height - top });
}

static void
mino_split_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MinoSplit *self = MINO_SPLIT (object);

  if (id == PROP_SHARE)
    self->share = g_value_get_double (value);
  else if (id >= PROP_TITLE)
    gtk_button_set_label (GTK_BUTTON (self->buttons[id - PROP_TITLE]), g_value_get_string (value));
  else
    {
      self->parts[id - PROP_PART] = g_value_get_object (value);
      gtk_widget_set_parent (self->parts[id - PROP_PART], GTK_WIDGET (self));
    }
}

static void
mino_split_dispose (GObject *object)
{
  mino_unparent_children (object);
  G_OBJECT_CLASS (mino_split_parent_class)->dispose (object);
}

static void
mino_split_class_init (MinoSplitClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_PART + MAIN] = g_param_spec_object ("main", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_PART + SIDE] = g_param_spec_object ("side", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_TITLE + MAIN] = g_param_spec_string ("main-title", NULL, NULL, NULL, flags),
    [PROP_TITLE + SIDE] = g_param_spec_string ("side-title", NULL, NULL, NULL, flags),
    [PROP_SHARE] = g_param_spec_double ("share", NULL, NULL, 0, 1, 0, flags),
  };

  G_OBJECT_CLASS (klass)->set_property = mino_split_set_property;
  G_OBJECT_CLASS (klass)->dispose = mino_split_dispose;
  GTK_WIDGET_CLASS (klass)->get_request_mode = mino_split_get_request_mode;
  GTK_WIDGET_CLASS (klass)->measure = mino_split_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = mino_split_size_allocate;
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
mino_split_init (MinoSplit *self)
{
  self->switcher = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "css-classes",
                                 (const char *[]){ "switcher", "linked", NULL }, NULL);
  gtk_widget_set_parent (self->switcher, GTK_WIDGET (self));
  for (int part = MAIN; part < PARTS; part++)
    {
      self->buttons[part] =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "active", part == MAIN, "focus-on-click", FALSE,
                        "group", part == MAIN ? NULL : self->buttons[MAIN], NULL);
      gtk_box_append (GTK_BOX (self->switcher), GTK_WIDGET (self->buttons[part]));
    }
  g_signal_connect_object (self->buttons[SIDE], "toggled", G_CALLBACK (gtk_widget_queue_allocate),
                           self, G_CONNECT_SWAPPED);
}
