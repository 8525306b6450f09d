#include "app/analyse/views.h"

#include "app/analyse/actions.h"

#include <glib/gi18n.h>

enum
{
  ICON = 20
};

static void
draw_piece_icon (MinoPainter *painter)
{
  static const MinoPoint arrow[] = { { 5, 2 },   { 16, 12 }, { 11, 12 }, { 14, 17 },
                                     { 11, 18 }, { 9, 13 },  { 5, 16 } };

  for (guint i = 0; i < G_N_ELEMENTS (arrow); i++)
    cairo_line_to (painter->cr, arrow[i].x, arrow[i].y);
  cairo_fill (painter->cr);
}

static void
draw_erase_icon (cairo_t *cr)
{
  cairo_translate (cr, 10, 10);
  cairo_rotate (cr, -G_PI_4);
  mino_rounded_rectangle (cr, -8, -4, 16, 8, 2);
  cairo_set_line_width (cr, 1.6);
  cairo_stroke (cr);
  cairo_rectangle (cr, -2, -4, 10, 8);
  cairo_fill (cr);
}

static void
draw_select_icon (cairo_t *cr)
{
  cairo_rectangle (cr, 3, 3, 14, 14);
  cairo_set_dash (cr, (double[]){ 4, 3 }, 2, 2);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static void
draw_icon (MinoPainter *painter, int width, int height, gpointer data)
{
  int tool = GPOINTER_TO_INT (data);

  mino_set_ink (painter, 0.9);
  if (tool == MINO_TOOL_PIECE)
    draw_piece_icon (painter);
  else if (tool == MINO_NONE)
    draw_erase_icon (painter->cr);
  else if (tool == MINO_TOOL_SELECT)
    draw_select_icon (painter->cr);
  else if (tool == MINO_TOOL_SHAPE)
    {
      mino_draw_piece (painter, 10.5, 10, 7, MINO_T, 1);
      mino_draw_block (painter, 0, 10, 7, MINO_GREY, 1);
    }
  else if (tool == MINO_TOOL_ROW)
    for (int i = 0; i < 8; i++)
      mino_draw_block (painter, i % 4 * 5, i < 4 ? 5 : 11, 5, MINO_GREY, i != 2 && i != 5);
  else if (tool == MINO_TOOL_MARK)
    {
      mino_set_colour (painter, painter->palette->attention, 1);
      cairo_set_line_width (painter->cr, 2.5);
      cairo_arc (painter->cr, 10, 10, 6.5, 0, 2 * G_PI);
      cairo_stroke (painter->cr);
    }
  else
    {
      mino_draw_block (painter, 1, 1, 19, tool, 1);
      cairo_set_source_rgba (painter->cr, 0, 0, 0, tool == MINO_GREY ? 0 : 0.7);
      mino_draw_text (painter, 10, 10, (MinoTextStyle){ 12, 0.5, TRUE },
                      (char[]){ mino_piece_letter (tool), '\0' });
    }
}

static char *
describe (int tool)
{
  static const char *const titles[MINO_TOOLS] = {
    [MINO_NONE] = N_ ("Erase (E, or the right button)"),
    [MINO_GREY] = N_ ("Paint Grey (G)"),
    [MINO_TOOL_PIECE] =
        N_ ("Move the Piece (P): drag it, scroll to turn it, double-click to play it"),
    [MINO_TOOL_SHAPE] = N_ ("Paint Shapes (B): four cells in a piece’s shape take its colour"),
    [MINO_TOOL_ROW] = N_ ("Fill a Row but for One Hole (R)"),
    [MINO_TOOL_MARK] = N_ ("Mark Cells (M)"),
    [MINO_TOOL_SELECT] = N_ ("Select Cells (S): click a piece or drag a box, then drag it"),
  };

  if (titles[tool])
    return g_strdup (_ (titles[tool]));
  return g_strdup_printf (_ ("Paint %c (Alt+%c)"), mino_piece_letter (tool),
                          mino_piece_letter (tool));
}

/* The colours go beside the other tools, as a narrow page is short of height. */
static void
width_changed_cb (GtkOrientable *box, GParamSpec *spec, MinoBreakpoint *width)
{
  gtk_orientable_set_orientation (box, mino_breakpoint_is_narrow (width)
                                           ? GTK_ORIENTATION_HORIZONTAL
                                           : GTK_ORIENTATION_VERTICAL);
}

GtkWidget *
mino_tool_palette_new (MinoAnalyseState *state, MinoBreakpoint *width)
{
  static const int order[MINO_TOOLS] = {
    MINO_TOOL_PIECE, MINO_TOOL_SELECT, MINO_TOOL_SHAPE, MINO_NONE, MINO_TOOL_ROW,
    MINO_TOOL_MARK,  MINO_GREY,        MINO_I,          MINO_O,    MINO_T,
    MINO_L,          MINO_J,           MINO_S,          MINO_Z
  };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *halves[] = { gtk_box_new (GTK_ORIENTATION_VERTICAL, 2),
                          gtk_box_new (GTK_ORIENTATION_VERTICAL, 2) };
  GtkWidget *separator = gtk_separator_new (GTK_ORIENTATION_HORIZONTAL);

  gtk_box_append (GTK_BOX (box), halves[0]);
  gtk_box_append (GTK_BOX (box), separator);
  gtk_box_append (GTK_BOX (box), halves[1]);
  g_object_bind_property (width, "narrow", separator, "visible", G_BINDING_INVERT_BOOLEAN);
  g_signal_connect_object (width, "notify::narrow", G_CALLBACK (width_changed_cb), box,
                           G_CONNECT_SWAPPED);
  for (int i = 0; i < MINO_TOOLS; i++)
    {
      g_autofree char *title = describe (order[i]);
      GtkWidget *button = g_object_new (
          GTK_TYPE_TOGGLE_BUTTON, "child",
          mino_canvas_new (ICON, ICON, draw_icon, GINT_TO_POINTER (order[i])), "action-target",
          g_variant_new_string (mino_tool_name (order[i])), "action-name", "analyse.tool",
          "tooltip-text", title, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                      -1);
      gtk_box_append (GTK_BOX (halves[2 * i / MINO_TOOLS]), button);
    }
  return box;
}
