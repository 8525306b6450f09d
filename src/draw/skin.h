/* How a cell looks. */
#pragma once

#include "draw/painter.h"

typedef enum
{
  MINO_SKIN_BEVEL,
  MINO_SKIN_FLAT,
  MINO_SKIN_NEON,
  MINO_SKIN_COLOUR_BLIND,
  MINO_SKIN_IMAGE
} MinoSkinStyle;

struct MinoSkin
{
  MinoSkinStyle style;
  /* For MINO_SKIN_IMAGE: a row of square tiles for Z L O S I J T and garbage. A narrower picture is
   * one tile, which is tinted with each piece's colour. */
  cairo_surface_t *image;
};
