/* Makes a document of a file or a text, in the background, through the table of importers. */
#pragma once

#include "app/document/document.h"

typedef enum
{
  MINO_LOAD_FILE,
  MINO_LOAD_TEXT,
  MINO_LOAD_SAMPLE,
  MINO_LOAD_AUTOSAVE
} MinoLoadKind;

typedef struct
{
  MinoLoadKind kind;
  GFile *file; /* NULL for a text */
  const char *text;
  const char *name; /* NULL for the file's own */
} MinoLoad;

typedef struct
{
  MinoDocument *document; /* NULL if it failed, or the input is no study */
  const GError *error;
  const char *set_aside; /* where an autosave that failed is now; may be NULL */
  GBytes *picture;       /* the file, if it is one */
  const char *config;    /* the text, if it is a TETR.IO config */
} MinoLoaded;

/* With the queue's owner. Everything is borrowed. */
typedef void MinoLoadedFunc (gpointer owner, const MinoLoad *load, const MinoLoaded *loaded);

/* It copies the request. The documents of one queue arrive in the order of asking. */
void mino_document_load (MinoJobQueue *queue, MinoLoad load, MinoLoadedFunc *loaded);
