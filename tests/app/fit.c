#include "fit.h"

static void
complain (GtkWidget *widget, const char *place, const char *fault)
{
  g_autoptr (GString) path =
      g_string_new (GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "");

  for (; widget; widget = gtk_widget_get_parent (widget))
    g_string_append_printf (path, " < %s", gtk_widget_get_name (widget));
  g_test_message ("%s: %s: %s", place, fault, path->str);
  g_test_fail ();
}

static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_EDITABLE (widget) ||
         GTK_IS_RANGE (widget) || GTK_IS_SWITCH (widget) || GTK_IS_LABEL (widget) ||
         GTK_IS_DRAWING_AREA (widget);
}

/* Whether a scrollbar can bring it into view, along each orientation. */
static void
find_scrolling (GtkWidget *widget, gboolean scrolls[2])
{
  for (; widget; widget = gtk_widget_get_parent (widget))
    if (GTK_IS_SCROLLED_WINDOW (widget))
      {
        GtkPolicyType policies[2];

        gtk_scrolled_window_get_policy (GTK_SCROLLED_WINDOW (widget), &policies[0], &policies[1]);
        for (int i = 0; i < 2; i++)
          scrolls[i] |= policies[i] != GTK_POLICY_NEVER;
      }
}

static void
check_control (GtkWidget *widget, const char *place)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  gboolean scrolls[2] = { FALSE };
  graphene_rect_t at;
  int least;

  find_scrolling (widget, scrolls);
  g_assert_true (gtk_widget_compute_bounds (widget, window, &at));
  if (!scrolls[0] &&
      (at.origin.x < 0 || at.origin.x + at.size.width > gtk_widget_get_width (window)))
    complain (widget, place, "beside the window");
  if (!scrolls[1] &&
      (at.origin.y < 0 || at.origin.y + at.size.height > gtk_widget_get_height (window)))
    complain (widget, place, "over or under the window");
  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  if (at.size.width == 0 && least > 0 && !GTK_IS_LABEL (widget))
    complain (widget, place, "has no room");
}

static void
check_menu (GtkMenuButton *button, int width, const char *place)
{
  GtkPopover *menu = gtk_menu_button_get_popover (button);
  int least = 0;

  if (menu && gtk_popover_get_child (menu))
    gtk_widget_measure (gtk_popover_get_child (menu), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL,
                        NULL, NULL);
  if (least > width)
    complain (GTK_WIDGET (button), place, "its menu is too wide");
}

void
test_assert_inside (GtkWidget *widget, int width, const char *place)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  if (GTK_IS_MENU_BUTTON (widget))
    check_menu (GTK_MENU_BUTTON (widget), width, place);
  if (is_control (widget))
    check_control (widget, place);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
         child = gtk_widget_get_next_sibling (child))
      test_assert_inside (child, width, place);
}

graphene_size_t
test_window_size (gpointer window)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (window, window, &bounds));
  return bounds.size;
}

void
test_assert_fits (gpointer window, int width, int height, const char *place)
{
  if (test_window_size (window).width > width || test_window_size (window).height > height)
    complain (window, place, "larger than the screen");
  test_assert_inside (window, width, place);
}
