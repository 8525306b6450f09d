#include "draw/gif.h"

#include <gif_lib.h>

enum
{
  COLOURS = 256,
  BINS = 1 << 15
};

struct MinoGif
{
  GifFileType *file;
};

/* The pixels that are equal in the top five bits of each channel. */
typedef struct
{
  guint32 count;
  guint32 pixel;
  int index; /* in the colour map */
} Bin;

static int
append (GifFileType *file, const GifByteType *bytes, int length)
{
  g_byte_array_append (file->UserData, bytes, length);
  return length;
}

MinoGif *
mino_gif_new (GByteArray *out, int width, int height)
{
  MinoGif *gif = g_new (MinoGif, 1);

  /* Writing to memory fails only when there is none. */
  gif->file = EGifOpen (out, append, NULL);
  EGifSetGifVersion (gif->file, true);
  EGifPutScreenDesc (gif->file, width, height, 8, 0, NULL);
  EGifPutExtensionLeader (gif->file, APPLICATION_EXT_FUNC_CODE);
  EGifPutExtensionBlock (gif->file, 11, "NETSCAPE2.0");
  EGifPutExtensionBlock (gif->file, 3, (guint8[]){ 1, 0, 0 });
  EGifPutExtensionTrailer (gif->file);
  return gif;
}

static Bin *
bin_of (Bin *bins, guint32 pixel)
{
  return &bins[(pixel >> 9 & 0x7c00) | (pixel >> 6 & 0x3e0) | (pixel >> 3 & 0x1f)];
}

static int
by_count (gconstpointer a, gconstpointer b)
{
  return (int)(*(Bin *const *)b)->count - (int)(*(Bin *const *)a)->count;
}

static int
nearest (const GifColorType *colours, guint32 pixel)
{
  int best = 0, least = G_MAXINT;

  for (int i = 0; i < COLOURS; i++)
    {
      int distance = ABS (colours[i].Red - (int)(pixel >> 16 & 255)) +
                     ABS (colours[i].Green - (int)(pixel >> 8 & 255)) +
                     ABS (colours[i].Blue - (int)(pixel & 255));

      best = distance < least ? i : best;
      least = MIN (distance, least);
    }
  return best;
}

/* The pictures are flat colours with a little antialiasing, so the commonest colours are enough.
 * giflib's own quantiser is not in every build of version 5.2. */
static void
choose_colours (const guint32 *pixels, int count, Bin *bins, GifColorType *colours)
{
  g_autoptr (GPtrArray) used = g_ptr_array_new ();

  for (int i = 0; i < count; i++)
    {
      Bin *bin = bin_of (bins, pixels[i]);

      if (bin->count++ == 0)
        g_ptr_array_add (used, bin);
      /* A flat area, rather than an edge, names the bin's colour. */
      if (bin->count == 1 || pixels[i] == pixels[i - 1])
        bin->pixel = pixels[i];
    }
  g_ptr_array_sort (used, by_count);
  for (guint i = 0; i < used->len; i++)
    {
      Bin *bin = used->pdata[i];

      if (i < COLOURS)
        colours[i] = (GifColorType){ bin->pixel >> 16, bin->pixel >> 8, bin->pixel };
      bin->index = i < COLOURS ? (int)i : nearest (colours, bin->pixel);
    }
}

void
mino_gif_add (MinoGif *gif, cairo_surface_t *image, int milliseconds)
{
  int width = gif->file->SWidth, height = gif->file->SHeight;
  GraphicsControlBlock control = { .DelayTime = milliseconds / 10,
                                   .TransparentColor = NO_TRANSPARENT_COLOR };
  GifColorType colours[COLOURS] = { 0 };
  GifByteType extension[4];
  g_autofree Bin *bins = g_new0 (Bin, BINS);
  g_autofree GifPixelType *row = g_new (GifPixelType, width);

  cairo_surface_flush (image);
  g_assert (cairo_image_surface_get_stride (image) == width * 4);

  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data (image);

  choose_colours (pixels, width * height, bins, colours);
  EGifPutExtension (gif->file, GRAPHICS_EXT_FUNC_CODE, EGifGCBToExtension (&control, extension),
                    extension);
  EGifPutImageDesc (gif->file, 0, 0, width, height, false,
                    &(ColorMapObject){ COLOURS, 8, false, colours });
  for (int y = 0; y < height; y++)
    {
      for (int x = 0; x < width; x++)
        row[x] = bin_of (bins, *pixels++)->index;
      EGifPutLine (gif->file, row, width);
    }
}

void
mino_gif_finish (MinoGif *gif)
{
  EGifCloseFile (gif->file, NULL);
  g_free (gif);
}
