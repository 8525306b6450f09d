#include "draw/beam-chart.h"
#include "draw/export.h"
#include "draw/playfield.h"
#include "formats/import.h"
#include "support.h"

#include <gif_lib.h>
#include <math.h>

#define SLOT "queue: TOLSZJ; hold: I; LLLL......; GGG...GGGG; GGGG.GGGGG"

enum
{
  WIDTH = 700,
  HEIGHT = 760
};

typedef struct
{
  cairo_surface_t *surface;
  MinoPainter painter;
  MinoGrid grid;
} Image;

static void
image_clear (Image *image)
{
  mino_painter_clear (&image->painter);
  cairo_destroy (image->painter.cr);
  cairo_surface_destroy (image->surface);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Image, image_clear)

static Image
image_new (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);

  return (Image){ surface, { cairo_create (surface), mino_palette (TRUE) } };
}

static Image
draw (const MinoScene *scene)
{
  Image image = image_new ();

  image.grid = mino_scene_grid (scene->position, mino_scene_rows (scene->position), WIDTH, HEIGHT);
  mino_draw_scene (&image.painter, &image.grid, scene);
  g_assert_cmpint (cairo_status (image.painter.cr), ==, CAIRO_STATUS_SUCCESS);
  return image;
}

static int
count_pixels (const Image *image, MinoColour colour, int left, int top, int width, int height)
{
  const int wanted[] = { lround (colour.blue * 255), lround (colour.green * 255),
                         lround (colour.red * 255) };
  int count = 0;

  cairo_surface_flush (image->surface);
  for (int i = 0; i < width * height; i++)
    {
      guint32 pixel = ((guint32 *)cairo_image_surface_get_data (
          image->surface))[(top + i / width) * WIDTH + left + i % width];

      count += (int)(pixel & 0xffffff) == (wanted[2] << 16 | wanted[1] << 8 | wanted[0]);
    }
  return count;
}

static gboolean
cell_has (const Image *image, int x, int y, MinoColour colour)
{
  return count_pixels (image, colour, mino_grid_x (&image->grid, x), mino_grid_y (&image->grid, y),
                       image->grid.cell, image->grid.cell) > 8;
}

static void
test_board_and_ghosts (void)
{
  const MinoPalette *palette = mino_palette (TRUE);
  MinoPosition position = test_position (SLOT "; GGGGGGGGGG");
  MinoScene scene = mino_scene_new (&position);
  uint16_t marks[MINO_HEIGHT] = { [7] = 1 << 2 };
  MinoPoint picked;

  scene.marks = marks;
  scene.ghosts[0] = (MinoPose){ MINO_T, MINO_SOUTH, 4, 1 };

  g_auto (Image) image = draw (&scene);

  g_assert_true (cell_has (&image, 0, 3, palette->cells[MINO_L]));
  g_assert_true (cell_has (&image, 2, 7, palette->attention));
  /* The ghost steps over the full row, which the engine does not count. */
  g_assert_true (cell_has (&image, 4, 1, palette->candidates[0]));
  g_assert_true (cell_has (&image, 3, 2, palette->candidates[0]));
  g_assert_false (cell_has (&image, 4, 0, palette->candidates[0]));
  g_assert_true (mino_grid_pick (&image.grid, mino_grid_x (&image.grid, 3.5),
                                 mino_grid_y (&image.grid, 5.5), &picked));
  g_assert_cmpint (picked.x * 100 + picked.y, ==, 306);
}

static void
test_line_goes_on_over_cleared_rows (void)
{
  const MinoPalette *palette = mino_palette (TRUE);
  MinoPosition position = test_position (SLOT);
  const MinoStep line[] = { { { { MINO_T, MINO_SOUTH, 4, 1 } } },
                            { { { MINO_O, MINO_NORTH, 8, 0 } } } };
  MinoScene scene = mino_scene_new (&position);

  scene.line = line;
  scene.line_length = 2;

  g_auto (Image) image = draw (&scene);

  g_assert_true (cell_has (&image, 8, 2, palette->cells[MINO_O]));
  g_assert_true (cell_has (&image, 9, 3, palette->cells[MINO_O]));
  g_assert_true (cell_has (&image, MINO_WIDTH, 1, palette->candidates[0]));
  g_assert_false (cell_has (&image, MINO_WIDTH, 2, palette->candidates[0]));
}

static void
test_route_and_landings (void)
{
  const MinoPalette *palette = mino_palette (TRUE);
  MinoPosition position =
      test_position ("active: T; GG........; G.........; G.GGGGGGGG; G..GGGGGGG; G.GGGGGGGG");
  MinoRoute route = mino_route_new (&position, &(MinoCommand){ "DLcV" });
  const MinoPlacement landings[] = { { { MINO_O, MINO_NORTH, 4, 8 }, MINO_SPIN_FULL },
                                     { { MINO_O, MINO_NORTH, 7, 8 }, MINO_SPIN_MINI } };
  MinoScene scene = mino_scene_new (&position);

  scene.route = &route;
  scene.landings = landings;
  scene.n_landings = 2;

  g_auto (Image) image = draw (&scene);

  g_assert_cmpint (route.states[3].kick, ==, MINO_UPGRADING_KICK);
  g_assert_true (cell_has (&image, 1, 1, palette->attention));
  g_assert_true (cell_has (&image, 2, 3, palette->ink));
  g_assert_true (cell_has (&image, 4, 9, palette->bad));
  g_assert_true (cell_has (&image, 7, 8, palette->good));
}

static void
test_beam_chart (void)
{
  MinoPosition position = test_position ("queue: IOSZLJTOSZ; hold: I; GGG....GGG");
  g_autoptr (MinoDecision) decision = test_decide (&position, 60000, 3);
  MinoBeamFrame frame = { WIDTH, 300, 12, -1, -1 };
  g_auto (Image) image = image_new ();
  MinoBeamChart chart;
  int layer, rank;

  mino_beam_chart_init (&chart, decision);
  g_assert_cmpint (chart.agreed_at, ==, chart.n_layers - 1);
  for (int i = 0; i < chart.n_layers; i++)
    {
      int sum = 0;

      for (int ribbon = 0; ribbon < MINO_RIBBONS; ribbon++)
        sum += chart.nodes[i][ribbon];
      g_assert_cmpint (sum, ==, chart.counts[i].kept);
    }
  mino_draw_beam_chart (&image.painter, &chart, &frame);
  g_assert_cmpint (count_pixels (&image, image.painter.palette->candidates[0], 0, 0, WIDTH, 300), >,
                   500);
  mino_beam_chart_pick (&chart, &frame, WIDTH - 0.6 * (WIDTH - 65) / chart.n_layers, 120, &layer,
                        &rank);
  g_assert_cmpint (layer, ==, chart.agreed_at);
  g_assert_cmpint (rank, ==, 0);
}

static int
read_gif (GifFileType *file, GifByteType *bytes, int count)
{
  return g_input_stream_read (file->UserData, bytes, count, NULL, NULL);
}

static void
test_exports (void)
{
  g_autoptr (MinoStudy) study = mino_import ("v115@vhAVQJ", NULL);
  MinoPicture picture = { MINO_PICTURE_SVG, .node = study->root };
  g_autoptr (GMarkupParseContext) xml =
      g_markup_parse_context_new (&(GMarkupParser){ 0 }, 0, NULL, NULL);

  study->root->page.comment = g_strdup ("<b>&%s");

  g_autoptr (GBytes) svg = mino_picture_render (&picture, NULL);

  g_assert_true (g_markup_parse_context_parse (xml, g_bytes_get_data (svg, NULL),
                                               g_bytes_get_size (svg), NULL));
  g_assert_true (g_markup_parse_context_end_parse (xml, NULL));
  g_assert_null (g_strstr_len (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), "<b>"));

  picture.kind = MINO_PICTURE_GIF;

  g_autoptr (GBytes) animation = mino_picture_render (&picture, NULL);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (animation);
  GifFileType *gif = DGifOpen (stream, read_gif, NULL);

  g_assert_cmpint (DGifSlurp (gif), ==, GIF_OK);
  g_assert_cmpint (gif->ImageCount, ==, 2);

  const SavedImage *last = &gif->SavedImages[1];
  GifColorType under_t =
      last->ImageDesc.ColorMap
          ->Colors[last->RasterBits[(gif->SHeight - 62) * gif->SWidth + gif->SWidth / 2 - 10]];

  g_assert_cmpfloat_with_epsilon (under_t.Blue, mino_palette (FALSE)->cells[MINO_T].blue * 255, 1);
  DGifCloseFile (gif, NULL);
}

static Image
draw_game (const MinoPlayfield *playfield)
{
  Image image = image_new ();

  image.grid = mino_draw_playfield (&image.painter, WIDTH, HEIGHT, playfield);
  return image;
}

static void
test_game_in_play (void)
{
  const MinoPalette *palette = mino_palette (TRUE);
  MinoGameOptions options = mino_game_options_default ();
  MinoPosition start = test_position ("queue: TO");
  MinoGame game;

  mino_game_init (&game, &options, &start, 1);

  MinoPlayfield playfield = { &game, "", .warns = TRUE };
  g_auto (Image) plain = draw_game (&playfield);

  g_assert_true (cell_has (&plain, 4, 0, palette->cells[MINO_T]));
  g_assert_false (cell_has (&plain, 5, 21, palette->bad));

  /* A clear's name shows, and changes no pixel of the board. */
  playfield.feat =
      (MinoLock){ .placement.pose.piece = MINO_T,
                  .outcome = { .clear = { .lines = 2, .spin = MINO_SPIN_MINI }, .attack = 1 } };

  g_auto (Image) named = draw_game (&playfield);
  int left = named.grid.left, stride = cairo_image_surface_get_stride (named.surface);

  g_assert_cmpint (count_pixels (&named, palette->cells[MINO_T], 0, 0, left, HEIGHT), >, 0);
  for (gsize y = 0; y < HEIGHT; y++)
    g_assert_true (memcmp (cairo_image_surface_get_data (named.surface) + y * stride + 4L * left,
                           cairo_image_surface_get_data (plain.surface) + y * stride + 4L * left,
                           4L * (WIDTH - left)) == 0);

  /* The crosses are where the O will enter. */
  mino_game_apply (&game, (MinoEvent){ .kind = MINO_EVENT_GARBAGE, .value = 17 });

  g_auto (Image) warned = draw_game (&playfield);

  g_assert_true (cell_has (&warned, 5, 21, palette->bad));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/draw/board-and-ghosts", test_board_and_ghosts);
  g_test_add_func ("/draw/line-goes-on-over-cleared-rows", test_line_goes_on_over_cleared_rows);
  g_test_add_func ("/draw/route-and-landings", test_route_and_landings);
  g_test_add_func ("/draw/beam-chart", test_beam_chart);
  g_test_add_func ("/draw/game-in-play", test_game_in_play);
  g_test_add_func ("/draw/exports", test_exports);
  return g_test_run ();
}
