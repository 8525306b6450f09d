#pragma once

#include <gio/gio.h>

/* Replaces the file whole or not at all: a failure or a kill leaves what was there. */
gboolean mino_output_write_file (GFile *file, const char *data, gsize length, GError **error);
