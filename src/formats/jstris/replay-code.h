/* What is around a Jstris replay as people pass it on: other words, and the packing of its replay
 * code, which is LZ-string's for URIs. */
#pragma once

#include <glib.h>

/* The first sign of a replay, packed or not, within `length` bytes; NULL if there is none. */
const char *mino_jstris_find (const char *text, size_t length);
/* The JSON of the replay that was `found` in the text. */
char *mino_jstris_unwrap (const char *text, const char *found, GError **error);
gboolean mino_jstris_check_size (gsize bytes, GError **error);
