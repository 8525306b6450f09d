#include "app/widgets/sizes.h"

int
mino_least_width (GtkWidget *widget)
{
  int minimum;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
measure_height (GtkWidget *widget, int width, int *minimum, int *natural)
{
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL,
                      width < 0 ? -1 : MAX (width, mino_least_width (widget)), minimum, natural,
                      NULL, NULL);
}

int
mino_least_height (GtkWidget *widget, int width)
{
  int minimum;

  measure_height (widget, width, &minimum, NULL);
  return minimum;
}

int
mino_natural_height (GtkWidget *widget, int width)
{
  int natural;

  measure_height (widget, width, NULL, &natural);
  return natural;
}

void
mino_place_child (GtkWidget *child, GtkAllocation area)
{
  GtkWidget *parent = gtk_widget_get_parent (child);

  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    area.x = gtk_widget_get_width (parent) - area.x - area.width;
  gtk_widget_set_child_visible (child, area.width > 0);
  if (area.width > 0)
    gtk_widget_size_allocate (child, &area, -1);
}

void
mino_unparent_children (gpointer widget)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (widget));)
    gtk_widget_unparent (child);
}

void
mino_fit_to_parent (gpointer dialog)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (dialog));
  int width, height;

  gtk_window_get_default_size (dialog, &width, &height);
  gtk_window_set_default_size (dialog, MIN (width, gtk_widget_get_width (parent)),
                               MIN (height, gtk_widget_get_height (parent)));
}
