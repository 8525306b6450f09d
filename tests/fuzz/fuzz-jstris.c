#include "fuzz.h"

#include "formats/import.h"

/* Through the table of importers, which finds a replay among other words and unpacks it. */
gboolean
fuzz_read (const char *text)
{
  if (!mino_text_is_jstris (text))
    return FALSE;

  g_autoptr (GError) error = NULL;
  g_autoptr (MinoStudy) study = mino_import (text, &error);

  if (study)
    fuzz_use_study (study);
  return fuzz_accepted (study != NULL, error);
}
