#include "app/play/area.h"

#include "app/play/round-picture.h"
#include "app/widgets/sizes.h"

/* The most of the height that a card below the boards takes. */
#define CARD_SHARE 0.55

enum
{
  CARD_WIDTH = 340,
  LEAST_FIELD_WIDTH = 240
};

enum
{
  PROP_FIELD = 1,
  PROP_CARD,
  N_PROPS
};

struct _MinoPlayArea
{
  GtkWidget parent;
  GtkWidget *field, *card;
  int boards;
};

G_DEFINE_FINAL_TYPE (MinoPlayArea, mino_play_area, GTK_TYPE_WIDGET)

void
mino_play_area_set_boards (MinoPlayArea *self, int boards)
{
  self->boards = boards;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
mino_play_area_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  MinoPlayArea *self = MINO_PLAY_AREA (widget);

  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL
          ? MAX (mino_least_width (self->field), mino_least_width (self->card))
          : mino_least_height (self->field, -1) + mino_least_height (self->card, -1);
}

/* Where there is room to spare on both sides, the boards stay where they were played. */
static void
place_beside (MinoPlayArea *self, int width, int height, int card)
{
  int boards = MAX (mino_boards_width (self->boards, height), mino_least_width (self->field));
  int field = MIN (boards, width - card), left = MIN ((width - field) / 2, width - card - field);
  int tall = MIN (mino_natural_height (self->card, card), height);

  mino_place_child (self->field, (GtkAllocation){ left, 0, field, height });
  mino_place_child (self->card, (GtkAllocation){ left + field, (height - tall) / 2, card, tall });
}

static void
place_below (MinoPlayArea *self, int width, int height)
{
  int most = MIN (height * CARD_SHARE, height - mino_least_height (self->field, -1));
  int card = MAX (MIN (mino_natural_height (self->card, width), most),
                  mino_least_height (self->card, width));

  mino_place_child (self->field, (GtkAllocation){ 0, 0, width, height - card });
  mino_place_child (self->card, (GtkAllocation){ 0, height - card, width, card });
}

static void
mino_play_area_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MinoPlayArea *self = MINO_PLAY_AREA (widget);
  int card = MAX (CARD_WIDTH, mino_least_width (self->card));

  if (!gtk_widget_get_visible (self->card))
    mino_place_child (self->field, (GtkAllocation){ 0, 0, width, height });
  else if (width - card >= MAX (self->boards * LEAST_FIELD_WIDTH, mino_least_width (self->field)) ||
           (width > height && width - card >= mino_least_width (self->field)))
    place_beside (self, width, height, card);
  else
    place_below (self, width, height);
}

static void
mino_play_area_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MinoPlayArea *self = MINO_PLAY_AREA (object);

  *(id == PROP_FIELD ? &self->field : &self->card) = g_value_get_object (value);
  gtk_widget_set_parent (g_value_get_object (value), GTK_WIDGET (self));
}

static void
mino_play_area_dispose (GObject *object)
{
  mino_unparent_children (object);
  G_OBJECT_CLASS (mino_play_area_parent_class)->dispose (object);
}

static void
mino_play_area_class_init (MinoPlayAreaClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_FIELD] = g_param_spec_object ("field", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_CARD] = g_param_spec_object ("card", NULL, NULL, GTK_TYPE_WIDGET, flags),
  };

  G_OBJECT_CLASS (klass)->set_property = mino_play_area_set_property;
  G_OBJECT_CLASS (klass)->dispose = mino_play_area_dispose;
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
  GTK_WIDGET_CLASS (klass)->measure = mino_play_area_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = mino_play_area_size_allocate;
}

static void
mino_play_area_init (MinoPlayArea *self)
{
  self->boards = 1;
}
