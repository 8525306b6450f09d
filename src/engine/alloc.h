/* Like GLib, the engine aborts when memory runs out. */
#pragma once

#include <stdlib.h>

static inline void *
mino_alloc0 (size_t count, size_t size)
{
  void *memory = calloc (count ? count : 1, size);

  if (!memory)
    abort ();
  return memory;
}

/* An array that is kept between searches and only grows. */
typedef struct
{
  void *items;
  size_t bytes;
} MinoBuffer;

/* Keeps the contents, and returns where they now are. */
static inline void *
mino_buffer_reserve (MinoBuffer *buffer, size_t count, size_t size)
{
  if (count * size >= buffer->bytes)
    {
      buffer->bytes = (count + count / 2 + 1) * size;
      buffer->items = realloc (buffer->items, buffer->bytes);
      if (!buffer->items)
        abort ();
    }
  return buffer->items;
}
