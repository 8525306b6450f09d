#include "fuzz.h"

#include "formats/tetrio/tetrio.h"

gboolean
fuzz_read (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (cJSON) json = mino_json_parse (text, &error);
  g_autoptr (MinoStudy) study = json ? mino_study_from_tetrio (json, &error) : NULL;

  if (study)
    fuzz_use_study (study);
  return fuzz_accepted (study != NULL, error);
}
