/* Reads whatever the user brings, telling the formats apart by their contents. */
#pragma once

#include "base/input.h"
#include "formats/position/text.h"
#include "study/study.h"
#include "vision/vision.h"

typedef struct MinoSource MinoSource;

/* A format is a row of the table in import.c. */
typedef struct
{
  const char *name; /* for a file filter, to be translated; NULL if it has no files */
  gboolean (*sniff) (const MinoSource *source);
  MinoStudy *(*read) (MinoSource *source, GError **error);
  const char *suffixes[3]; /* each with its dot; NULL ends them */
  gboolean saves_back;     /* Save may write to the file that was opened */
  gboolean is_link;        /* an argument or a dropped address is itself the text to import */
} MinoImporter;

typedef struct
{
  const MinoImporter *importer; /* also if the reading failed, unless the input is of no format */
  gboolean took_overrides;      /* otherwise they are still to be applied to a page */
  int clear_rows;               /* the height of the perfect clear that the input asks for, or 0 */
  gboolean is_picture;
  MinoSighting sightings[MINO_MAX_BOARDS]; /* of a picture, for each game */
} MinoImportInfo;

/* NULL past the last. */
const MinoImporter *mino_importer_at (guint index);
/* Never NULL: what no other recognises is taken for a position. */
const MinoImporter *mino_importer_for (const char *text);
/* Also if it is damaged. Jstris has no suffix of its own to tell by. */
gboolean mino_text_is_jstris (const char *text);

/* `text` is UTF-8. An empty one is refused. */
MinoStudy *mino_import (const char *text, GError **error);
/* `overrides` may be NULL. */
MinoStudy *mino_import_full (const char *text, const MinoOverrides *overrides, MinoImportInfo *info,
                             GError **error);
/* The same, for what may also be a picture. */
MinoStudy *mino_import_bytes (GBytes *bytes, const MinoOverrides *overrides, MinoImportInfo *info,
                              GError **error);
