#include "app/analyse/layout.h"

#include "app/widgets/sizes.h"

/* The width of the editor that the board, at its usual 23 rows, fills for each pixel of height. */
#define EDITOR_ASPECT 0.73
/* The board gives up this much of its width to keep both columns of panels in view. */
#define EDITOR_YIELD 0.3
#define BEAM_SHARE 0.27
/* Of the height, for a panel under the board. */
#define PANEL_SHARE 0.48

enum
{
  TOOLS_WIDTH = 24,
  BORDER = 1
};

struct _MinoAnalyseLayout
{
  GtkWidget parent;
  GtkWidget *editor, *panels, *bars, *beam, *strip;
  MinoSplit *columns;
  MinoLayoutMode mode;
};

G_DEFINE_FINAL_TYPE (MinoAnalyseLayout, mino_analyse_layout, GTK_TYPE_WIDGET)

void
mino_analyse_layout_bind (MinoAnalyseLayout *self, GtkWidget *strip, MinoSplit *columns)
{
  self->editor = gtk_widget_get_first_child (GTK_WIDGET (self));
  self->panels = gtk_widget_get_next_sibling (self->editor);
  self->bars = gtk_widget_get_next_sibling (self->panels);
  self->beam = gtk_widget_get_next_sibling (self->bars);
  self->strip = strip;
  self->columns = columns;
}

void
mino_analyse_layout_set_mode (MinoAnalyseLayout *self, MinoLayoutMode mode)
{
  if (mode != self->mode)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->mode = mode;
}

static int
least_width_of_panels (MinoAnalyseLayout *self)
{
  int panels = mino_least_width (self->panels), bars = mino_least_width (self->bars);
  int beam = mino_least_width (self->beam);

  return MAX (panels, MAX (bars, beam));
}

static void
mino_analyse_layout_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                             int *minimum, int *natural, int *minimum_baseline,
                             int *natural_baseline)
{
  MinoAnalyseLayout *self = MINO_ANALYSE_LAYOUT (widget);
  gboolean horizontal = orientation == GTK_ORIENTATION_HORIZONTAL;
  int editor = horizontal ? mino_least_width (self->editor) : mino_least_height (self->editor, -1);
  int panels = horizontal
                   ? least_width_of_panels (self)
                   : mino_least_height (self->panels, -1) + mino_least_height (self->bars, -1) +
                         mino_least_height (self->beam, -1);

  *minimum = *natural =
      horizontal && self->mode == MINO_LAYOUT_WIDE ? editor + panels : MAX (editor, panels);
}

/* The board gets all the width that it can use at this height, and the panels get the rest. */
static int
editor_width (MinoAnalyseLayout *self, int width, int height)
{
  int strip = mino_least_width (self->strip), least = mino_least_width (self->editor);
  int wanted =
      MIN (strip + TOOLS_WIDTH + height * EDITOR_ASPECT, width - least_width_of_panels (self));
  int unfolded = width - mino_split_unfolded_width (self->columns) - BORDER;

  if (self->mode == MINO_LAYOUT_WIDE &&
      unfolded >= MAX (wanted - (wanted - strip) * EDITOR_YIELD, least))
    wanted = MIN (wanted, unfolded);
  return MAX (wanted, least);
}

/* The beam has its share of the height, or all that is left if it is alone. */
static void
place_panels (MinoAnalyseLayout *self, GtkAllocation area)
{
  int bars = mino_least_height (self->bars, area.width);
  int room = area.height - bars - mino_least_height (self->panels, area.width);
  int wanted = gtk_widget_get_visible (self->panels) ? MIN (area.height * BEAM_SHARE, room) : room;
  int beam = gtk_widget_get_visible (self->beam)
                 ? MAX (wanted, mino_least_height (self->beam, area.width))
                 : 0;
  int panels = MAX (area.height - bars - beam, 0);

  mino_place_child (self->panels, (GtkAllocation){ area.x, area.y, area.width, panels });
  mino_place_child (self->bars, (GtkAllocation){ area.x, area.y + panels, area.width, bars });
  mino_place_child (self->beam,
                    (GtkAllocation){ area.x, area.y + panels + bars, area.width, beam });
}

/* The board's height over the panels; 0 if it has to go. */
static int
editor_height (MinoAnalyseLayout *self, int width, int height, gboolean has_panel)
{
  int least = mino_least_height (self->panels, width) + mino_least_height (self->bars, width) +
              mino_least_height (self->beam, width);
  int left = height - MAX (least, has_panel ? height * PANEL_SHARE : 0);

  return has_panel && (self->mode == MINO_LAYOUT_PANEL_FIRST ||
                       left < mino_least_height (self->editor, width))
             ? 0
             : left;
}

static void
mino_analyse_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MinoAnalyseLayout *self = MINO_ANALYSE_LAYOUT (widget);
  gboolean has_panel = gtk_widget_get_visible (self->panels) || gtk_widget_get_visible (self->beam);
  int spare = width - mino_least_width (self->editor) - least_width_of_panels (self);

  if (self->mode == MINO_LAYOUT_WIDE || (has_panel && width > height && spare >= 0))
    {
      int split = editor_width (self, width, height);

      mino_place_child (self->editor, (GtkAllocation){ 0, 0, split, height });
      place_panels (self, (GtkAllocation){ split, 0, width - split, height });
      return;
    }

  int top = editor_height (self, width, height, has_panel);

  mino_place_child (self->editor, (GtkAllocation){ 0, 0, top > 0 ? width : 0, top });
  place_panels (self, (GtkAllocation){ 0, top, width, height - top });
}

static void
mino_analyse_layout_dispose (GObject *object)
{
  mino_unparent_children (object);
  G_OBJECT_CLASS (mino_analyse_layout_parent_class)->dispose (object);
}

static void
mino_analyse_layout_class_init (MinoAnalyseLayoutClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mino_analyse_layout_dispose;
  GTK_WIDGET_CLASS (klass)->measure = mino_analyse_layout_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = mino_analyse_layout_size_allocate;
}

static void
mino_analyse_layout_init (MinoAnalyseLayout *self)
{
}
