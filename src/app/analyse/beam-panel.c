/* The chart of the beam. A click or the arrow keys pick a layer to browse. */
#include "app/analyse/views.h"

#include "config.h"

#include <math.h>

#define TEXT_SCALE 0.8

#define MINO_TYPE_BEAM_PANEL (mino_beam_panel_get_type ())
G_DECLARE_FINAL_TYPE (MinoBeamPanel, mino_beam_panel, MINO, BEAM_PANEL, AdwBin)

struct _MinoBeamPanel
{
  AdwBin parent;
  MinoCanvas *canvas;
  MinoAnalyseState *state;
  int lit;
};

G_DEFINE_FINAL_TYPE (MinoBeamPanel, mino_beam_panel, ADW_TYPE_BIN)

static const MinoBeamChart *
chart_of (MinoBeamPanel *self)
{
  const MinoBrowsing *browsing = mino_analyse_state_browsing (self->state);
  static const MinoBeamChart empty;
  const MinoAnalysis *analysis =
      browsing->analysis ? browsing->analysis
                         : mino_analyser_result (mino_analyse_state_analyser (self->state));

  return analysis ? &analysis->chart : &empty;
}

static MinoBeamFrame
frame_of (MinoBeamPanel *self)
{
  const MinoBrowsing *browsing = mino_analyse_state_browsing (self->state);

  return (MinoBeamFrame){
    .width = gtk_widget_get_width (GTK_WIDGET (self->canvas)),
    .height = gtk_widget_get_height (GTK_WIDGET (self->canvas)),
    .text_size = round (TEXT_SCALE * mino_canvas_text_size (self->canvas)),
    .lit = self->lit,
    .selected = browsing->analysis ? browsing->layer : -1,
  };
}

static void
draw (MinoPainter *painter, int width, int height, gpointer self)
{
  MinoBeamFrame frame = frame_of (self);

  mino_draw_beam_chart (painter, chart_of (self), &frame);
}

static void
motion_cb (MinoBeamPanel *self, double x, double y)
{
  MinoBeamFrame frame = frame_of (self);
  int layer, rank;

  mino_beam_chart_pick (chart_of (self), &frame, x, y, &layer, &rank);
  mino_analyse_state_point (self->state,
                            mino_analyse_state_browsing (self->state)->analysis ? -1 : rank, TRUE);
}

static void
leave_cb (MinoBeamPanel *self)
{
  mino_analyse_state_point (self->state, -1, FALSE);
}

/* Not on the press, with which a finger also starts to scroll. */
static void
released_cb (MinoBeamPanel *self, int presses, double x, double y)
{
  MinoBeamFrame frame = frame_of (self);
  int layer, rank;

  mino_beam_chart_pick (chart_of (self), &frame, x, y, &layer, &rank);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  gtk_widget_activate_action (GTK_WIDGET (self), "analyse.browse", "i",
                              layer == frame.selected ? 0 : layer + 1);
}

static gboolean
key_pressed_cb (MinoBeamPanel *self, guint keyval, guint keycode, GdkModifierType held)
{
  int by = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);

  if (by == 0 || (held & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  gtk_widget_activate_action (GTK_WIDGET (self), "analyse.browse", "i",
                              frame_of (self).selected + by + 1);
  return GDK_EVENT_STOP;
}

static void
changed_cb (MinoBeamPanel *self, MinoChanges changes, MinoAnalyseState *state)
{
  int lit = mino_analyse_state_browsing (state)->analysis ? mino_analyse_state_scene (state).lit
                                                          : mino_analyse_state_lit (state);

  if (lit == self->lit && !(changes & (MINO_CHANGED_RESULT | MINO_CHANGED_BROWSING)))
    return;
  self->lit = lit;
  if (chart_of (self)->n_layers > 0)
    gtk_drawing_area_set_content_width (
        GTK_DRAWING_AREA (self->canvas),
        mino_beam_chart_least_width (chart_of (self), frame_of (self).text_size));
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
mino_beam_panel_class_init (MinoBeamPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "beam-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoBeamPanel, canvas);
  gtk_widget_class_bind_template_callback (widget_class, motion_cb);
  gtk_widget_class_bind_template_callback (widget_class, leave_cb);
  gtk_widget_class_bind_template_callback (widget_class, released_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
mino_beam_panel_init (MinoBeamPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas), "pointer");
}

GtkWidget *
mino_beam_panel_new (MinoAnalyseState *state)
{
  MinoBeamPanel *self = g_object_new (MINO_TYPE_BEAM_PANEL, NULL);

  self->state = state;
  mino_canvas_set_func (self->canvas, draw, self);
  mino_analyse_state_watch (state, G_CALLBACK (changed_cb), self);
  return GTK_WIDGET (self);
}
