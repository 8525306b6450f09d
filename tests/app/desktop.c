#include "desktop.h"

#include "harness.h"

gboolean
test_on_wayland (void)
{
  return g_strcmp0 (g_getenv ("GDK_BACKEND"), "wayland") == 0;
}

static void
finished_cb (GObject *process, GAsyncResult *result, gpointer output)
{
  g_assert_true (
      g_subprocess_communicate_utf8_finish (G_SUBPROCESS (process), result, output, NULL, NULL));
}

char *
test_wait_for_output (GSubprocess *process)
{
  char *output = NULL, **slot = &output;

  g_subprocess_communicate_utf8_async (process, NULL, NULL, finished_cb, slot);
  TEST_WAIT (*slot);
  g_assert_true (g_subprocess_get_successful (process));
  return output;
}

char *
test_run (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process =
      g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error);

  g_assert_no_error (error);
  return test_wait_for_output (process);
}

void
test_deliver_events (void)
{
  /* Weston may answer the first round trip before it reads what Xvfb has sent it. */
  for (int trip = 0; trip <= test_on_wayland (); trip++)
    gdk_display_sync (gdk_display_get_default ());
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

typedef struct
{
  int count;
  int depth; /* how many are above the first with the title; -1 if none has it */
  GdkRectangle area;
} Windows;

static Windows
ask_weston (const char *title)
{
  g_autofree char *scene = test_run ((const char *[]){ "weston-debug", "scene-graph", NULL });
  g_autoptr (GRegex) window =
      g_regex_new ("role xdg_toplevel, .*? window(?: '(.*)')?.*\n"
                   "\\s*position: \\((-?\\d+), (-?\\d+)\\) -> \\((-?\\d+), (-?\\d+)\\)",
                   0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  Windows windows = { .depth = -1 };

  for (g_regex_match (window, scene, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL), windows.count++)
    {
      g_auto (GStrv) parts = g_match_info_fetch_all (match);
      int edges[4];

      if (windows.depth >= 0 || !g_regex_match_simple (title, parts[1], G_REGEX_CASELESS, 0))
        continue;
      for (int i = 0; i < 4; i++)
        edges[i] = (int)g_ascii_strtoll (parts[2 + i], NULL, 10);
      windows.depth = windows.count;
      windows.area = (GdkRectangle){ edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1] };
    }
  return windows;
}

static Windows
wait_in_weston (const char *title)
{
  Windows windows;

  TEST_WAIT ((windows = ask_weston (title)).depth >= 0);
  return windows;
}

static char *
run_on_x11_window (const char *title, const char *command, const char *option)
{
  return test_run ((const char *[]){ "xdotool", "search", "--sync", "--onlyvisible", "--name",
                                     title, command, option, NULL });
}

static int
shell_number (const char *lines, const char *assignment)
{
  return (int)g_ascii_strtoll (strstr (lines, assignment) + strlen (assignment), NULL, 10);
}

GdkRectangle
test_window_area (const char *title)
{
  if (test_on_wayland ())
    return wait_in_weston (title).area;

  g_autofree char *lines = run_on_x11_window (title, "getwindowgeometry", "--shell");
  int scale = test_screen_scale ();

  return (GdkRectangle){ shell_number (lines, "\nX=") / scale, shell_number (lines, "\nY=") / scale,
                         shell_number (lines, "\nWIDTH=") / scale,
                         shell_number (lines, "\nHEIGHT=") / scale };
}

int
test_screen_scale (void)
{
  g_autoptr (GdkMonitor) monitor =
      g_list_model_get_item (gdk_display_get_monitors (gdk_display_get_default ()), 0);

  return gdk_monitor_get_scale_factor (monitor);
}

/* Weston gives the focus to a new window, and to the one that Super+Tab brings to the top. */
void
test_focus_window (const char *title)
{
  int depth = test_on_wayland () ? wait_in_weston (title).depth : 0;

  if (!test_on_wayland ())
    g_free (run_on_x11_window (title, "windowfocus", "--sync"));
  if (depth > 0)
    test_xdotool ("keydown super key --repeat %d Tab keyup super", depth);
  test_deliver_events ();
}

void
test_refocus_after_drag (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link; link = link->next)
    if (gtk_window_is_active (link->data))
      return;
  /* Once round all of the windows, and back to the top one. */
  if (test_on_wayland ())
    test_xdotool ("keydown super key --repeat %d Tab keyup super", ask_weston ("").count);
}

/* Without a window manager, X11 puts a window at the screen's corner. Weston picks any place. */
static GdkRectangle
area_of (GtkWindow *window)
{
  if (!test_on_wayland ())
    return (GdkRectangle){ 0 };

  const char *title = gtk_window_get_title (window);
  g_autofree char *escaped = g_regex_escape_string (title ? title : g_get_application_name (), -1);
  g_autofree char *whole = g_strdup_printf ("^%s$", escaped);

  return test_window_area (whole);
}

graphene_point_t
test_screen_point (GtkWidget *widget, double x, double y)
{
  GdkRectangle area = area_of (GTK_WINDOW (gtk_widget_get_root (widget)));
  GtkNative *native = gtk_widget_get_native (widget);
  double left, top, frame_x, frame_y;

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), x, y, &left, &top);
  gtk_native_get_surface_transform (native, &frame_x, &frame_y);
  for (GdkSurface *surface = gtk_native_get_surface (native); GDK_IS_POPUP (surface);
       surface = gdk_popup_get_parent (GDK_POPUP (surface)))
    {
      area.x += gdk_popup_get_position_x (GDK_POPUP (surface));
      area.y += gdk_popup_get_position_y (GDK_POPUP (surface));
    }
  return GRAPHENE_POINT_INIT ((area.x + frame_x + left) * test_screen_scale (),
                              (area.y + frame_y + top) * test_screen_scale ());
}

cairo_surface_t *
test_screenshot (void)
{
  const char *folder = test_scratch_dir ();
  g_autofree char *setting = g_strconcat ("XDG_PICTURES_DIR=", folder, NULL);

  g_free (test_run ((const char *[]){ "env", setting, "weston-screenshooter", NULL }));

  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *path = g_build_filename (folder, g_dir_read_name (dir), NULL);
  cairo_surface_t *picture = cairo_image_surface_create_from_png (path);

  g_assert_cmpint (cairo_surface_status (picture), ==, CAIRO_STATUS_SUCCESS);
  return picture;
}
