/* The window on a Wayland screen of scale 2, as the compositor shows it. */
#include "harness.h"

#include "app/analyse/views.h"

#include <math.h>

enum
{
  SCALE = 2,
  RUN = 8,       /* pixels of one colour on each side of an edge */
  CONTRAST = 64, /* in green */
};

static int
green_at (cairo_surface_t *screen, int x, int y)
{
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data (screen);

  return pixels[y * cairo_image_surface_get_stride (screen) / 4 + x] >> 8 & 255;
}

static gboolean
is_hard_edge (cairo_surface_t *screen, int x, int y)
{
  int left = green_at (screen, x, y), right = green_at (screen, x + 1, y);

  for (int i = 1; i < RUN; i++)
    if (green_at (screen, x - i, y) != left || green_at (screen, x + 1 + i, y) != right)
      return FALSE;
  return ABS (left - right) >= CONTRAST / 2;
}

/* A picture that was painted at scale 1 and then enlarged is either smoothed, which leaves no hard
 * edge, or not, which leaves no detail within a square of four pixels. */
static void
assert_sharp (MinoWindow *window, const char *name)
{
  GtkWidget *widget = test_find_named (window, name);
  graphene_point_t corner = test_screen_point (widget, 0, 0);
  cairo_surface_t *screen = test_screenshot ();
  int hard_edges = 0, details = 0;

  g_assert_cmpint (gtk_widget_get_scale_factor (widget), ==, SCALE);
  for (int row = RUN; row < gtk_widget_get_height (widget) - RUN; row++)
    for (int column = RUN; column < gtk_widget_get_width (widget) - RUN; column++)
      {
        int x = (int)corner.x + SCALE * column, y = (int)corner.y + SCALE * row;

        hard_edges += is_hard_edge (screen, x + 1, y);
        details += ABS (green_at (screen, x, y) - green_at (screen, x + 1, y + 1)) >= CONTRAST;
      }
  cairo_surface_destroy (screen);
  g_test_message ("%s: %d hard edges, %d details", name, hard_edges, details);
  g_assert_cmpint (hard_edges, >=, 20);
  g_assert_cmpint (details, >=, 20);
}

static void
test_boards_are_sharp (void)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: TJZ; JJJ.....ZZ; GGGG.GGGGG");

  assert_sharp (window, "board");
  test_do (window, "win.page::play");
  test_do (window, "play.mode::free");
  test_do (window, "play.start");
  TEST_WAIT (test_round (window));
  test_settle (window);
  assert_sharp (window, "field");
}

/* One device pixel inside a cell's lower left corner, or its upper right one. */
static void
click_corner (MinoWindow *window, int x, int y, gboolean upper_right)
{
  GtkWidget *board = test_find_named (window, "board");
  MinoGrid grid = mino_scene_grid (test_shown (window), mino_scene_rows (test_shown (window)),
                                   gtk_widget_get_width (board), gtk_widget_get_height (board));
  double inset = (upper_right ? -1.0 : 1.0) / SCALE;

  test_xdotool ("%s click 1", test_point_in (board, mino_grid_x (&grid, x + upper_right) + inset,
                                             mino_grid_y (&grid, y - !upper_right) - inset));
}

static void
test_clicks_hit_their_cells (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");

  test_xdotool ("key g");
  click_corner (window, 0, 0, FALSE);
  click_corner (window, 9, 0, TRUE);
  click_corner (window, 3, 1, TRUE);
  click_corner (window, 6, 2, FALSE);
  test_assert_key (test_shown (window), MINO_KEY_BOARD, "......G.../...G....../G........G");

  /* On the screen, a cell begins at the very pixel at which clicks on it do. */
  test_xdotool ("%s", test_point_at (window, 5, 10));
  test_settle (window);

  GtkWidget *board = test_find_named (window, "board");
  MinoGrid grid = mino_scene_grid (test_shown (window), mino_scene_rows (test_shown (window)),
                                   gtk_widget_get_width (board), gtk_widget_get_height (board));
  graphene_point_t cell =
      test_screen_point (board, mino_grid_x (&grid, 3), mino_grid_y (&grid, 0.5));
  cairo_surface_t *screen = test_screenshot ();

  g_assert_cmpint (green_at (screen, cell.x, cell.y), ==,
                   lround (255 * mino_palette (FALSE)->cells[MINO_GREY].green));
  g_assert_cmpint (green_at (screen, cell.x - 1, cell.y), >, 200);
  cairo_surface_destroy (screen);
}

int
main (int argc, char **argv)
{
  test_app_init (&argc, &argv);
  g_test_add_func ("/scale/boards-are-sharp", test_boards_are_sharp);
  g_test_add_func ("/scale/clicks-hit-their-cells", test_clicks_hit_their_cells);
  return g_test_run ();
}
