#include "draw/skin.h"

#include <math.h>

enum
{
  TILES = 8
};

/* Okabe and Ito's colours, which stay apart in the common kinds of colour blindness. */
static const MinoColour SAFE_COLOURS[MINO_GREY + 1] = {
  [MINO_I] = { 0.34, 0.71, 0.91 }, [MINO_O] = { 0.94, 0.89, 0.26 },
  [MINO_T] = { 0.8, 0.47, 0.65 },  [MINO_L] = { 0.9, 0.62, 0 },
  [MINO_J] = { 0, 0.45, 0.7 },     [MINO_S] = { 0, 0.62, 0.45 },
  [MINO_Z] = { 0.84, 0.37, 0 },    [MINO_GREY] = { 0.55, 0.55, 0.55 },
};

/* Each piece also has a mark of its own: bit 3y + x of a 3 × 3 grid. */
static const uint16_t MARKS[MINO_GREY + 1] = {
  [MINO_I] = 0070, [MINO_O] = 0757, [MINO_T] = 0272, [MINO_L] = 0711,
  [MINO_J] = 0020, [MINO_S] = 0124, [MINO_Z] = 0421
};

typedef struct
{
  double x, y, width, height;
} Area;

/* `light` runs from -1, black, to 1, white. */
static void
fill_area (MinoPainter *painter, Area area, MinoColour colour, double light, double alpha)
{
  double white = MAX (light, 0);
  double kept = 1 - fabs (light);

  cairo_set_source_rgba (painter->cr, colour.red * kept + white, colour.green * kept + white,
                         colour.blue * kept + white, alpha);
  cairo_rectangle (painter->cr, area.x, area.y, area.width, area.height);
  cairo_fill (painter->cr);
}

static void
draw_bevelled (MinoPainter *painter, Area area, MinoColour colour, double alpha)
{
  double bevel = floor ((area.width + 1) / 10);

  fill_area (painter, (Area){ area.x, area.y + bevel, area.width, area.height - 2 * bevel }, colour,
             0, alpha);
  if (bevel > 0)
    {
      fill_area (painter, (Area){ area.x, area.y, area.width, bevel }, colour, 0.25, alpha);
      fill_area (painter, (Area){ area.x, area.y + area.height - bevel, area.width, bevel }, colour,
                 -0.14, alpha);
    }
}

static void
draw_marked (MinoPainter *painter, Area area, MinoPiece cell, double alpha)
{
  double dot = floor (area.width / 6);
  double margin = floor ((area.width - 3 * dot) / 2);

  fill_area (painter, area, SAFE_COLOURS[cell], 0, alpha);
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (MARKS[cell] >> (3 * row + column) & 1)
        fill_area (painter,
                   (Area){ area.x + margin + column * dot, area.y + margin + row * dot, dot, dot },
                   SAFE_COLOURS[cell], cell == MINO_J ? 0.7 : -0.55, alpha);
}

static void
draw_tile (MinoPainter *painter, Area area, MinoPiece cell, double alpha)
{
  static const int tiles[MINO_GREY + 1] = {
    [MINO_Z] = 0, [MINO_L] = 1, [MINO_O] = 2, [MINO_S] = 3,
    [MINO_I] = 4, [MINO_J] = 5, [MINO_T] = 6, [MINO_GREY] = 7
  };
  cairo_surface_t *image = painter->skin->image;
  cairo_t *cr = painter->cr;
  double side = cairo_image_surface_get_height (image);
  gboolean strip = cairo_image_surface_get_width (image) >= (TILES - 0.5) * side;

  cairo_save (cr);
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_clip (cr);
  cairo_translate (cr, area.x, area.y);
  cairo_scale (cr, area.width / (strip ? side : cairo_image_surface_get_width (image)),
               area.height / side);
  cairo_set_source_surface (cr, image, strip ? -side * tiles[cell] : 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
  if (!strip)
    fill_area (painter, area, painter->palette->cells[cell], 0, 0.6 * alpha);
}

/* Whole-pixel rectangles: they stay crisp, and a full board costs well under a millisecond. */
void
mino_draw_block (MinoPainter *painter, double x, double y, double size, MinoPiece cell,
                 double alpha)
{
  MinoColour colour = painter->palette->cells[cell];
  Area whole = { x, y, size, size };
  Area spaced = size >= 6 ? (Area){ x, y, size - 1, size - 1 } : whole;
  double rim = MAX (floor (size / 9), 1);

  switch (painter->skin && size >= 6 ? painter->skin->style : MINO_SKIN_BEVEL)
    {
    case MINO_SKIN_BEVEL:
      draw_bevelled (painter, spaced, colour, alpha);
      break;
    case MINO_SKIN_FLAT:
      fill_area (painter, whole, colour, 0, alpha);
      break;
    case MINO_SKIN_NEON:
      fill_area (painter, spaced, colour, 0.15, alpha);
      fill_area (painter,
                 (Area){ x + rim, y + rim, spaced.width - 2 * rim, spaced.height - 2 * rim },
                 painter->palette->well, 0, 0.68 * alpha);
      break;
    case MINO_SKIN_COLOUR_BLIND:
      draw_marked (painter, spaced, cell, alpha);
      break;
    case MINO_SKIN_IMAGE:
      draw_tile (painter, whole, cell, alpha);
      break;
    }
}
