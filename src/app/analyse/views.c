#include "app/analyse/views.h"

enum
{
  LEGEND_SYMBOL = 16
};

static void
draw_legend_symbol (MinoPainter *painter, int width, int height, gpointer symbol)
{
  mino_draw_symbol (painter, width / 2.0, height / 2.0, width * 0.45, GPOINTER_TO_INT (symbol));
}

GtkWidget *
mino_legend_item_new (MinoSymbol symbol, const char *meaning)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3);

  gtk_box_append (GTK_BOX (box), mino_canvas_new (LEGEND_SYMBOL, LEGEND_SYMBOL, draw_legend_symbol,
                                                  GINT_TO_POINTER (symbol)));
  gtk_box_append (GTK_BOX (box), mino_label_new (meaning, "legend"));
  return box;
}

GtkWidget *
mino_label_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  if (style)
    gtk_widget_add_css_class (label, style);
  return label;
}

void
mino_label_take (gpointer label, char *text)
{
  /* Setting the same text again would lay the whole page out again. */
  if (g_strcmp0 (text, gtk_label_get_label (label)) != 0)
    gtk_label_set_label (label, text);
  g_free (text);
}

void
mino_label_printf (gpointer label, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  mino_label_take (label, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}
