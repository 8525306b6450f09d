/* Writes cairo images as the frames of an endless animation. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct MinoGif MinoGif;

/* Appends to `out`. */
MinoGif *mino_gif_new (GByteArray *out, int width, int height);
/* The image is RGB24, of the animation's size. */
void mino_gif_add (MinoGif *gif, cairo_surface_t *image, int milliseconds);
/* Ends the file and frees the writer. */
void mino_gif_finish (MinoGif *gif);
