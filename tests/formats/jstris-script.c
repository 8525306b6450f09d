#include "jstris-script.h"

#include "formats/import.h"

enum
{
  STEP = 100
};

static void
put (GString *bits, int value, int count)
{
  while (count-- > 0)
    g_string_append_c (bits, value >> count & 1 ? '1' : '0');
}

char *
test_jstris_json (const char *config, const char *script)
{
  static const char codes[] = "lrLRzcxV_.hgsbaA";
  g_autoptr (GString) bits = g_string_new (NULL);
  int time = 0;

  for (; *script; script++)
    if (*script == '0' || *script == '1')
      g_string_append_c (bits, *script);
    else if (*script == ',')
      time += STEP;
    else if (*script != ' ')
      {
        time += strchr ("gsb", *script) ? 0 : STEP;
        put (bits, time % 4094, 12);
        put (bits, strchr (codes, *script) - codes, 4);
      }
  while (bits->len % 32 != 0)
    g_string_append_c (bits, '1');

  g_autofree guchar *bytes = g_malloc0 (bits->len / 8 + 1);

  for (gsize i = 0; i < bits->len; i++)
    bytes[i / 8] |= (bits->str[i] == '1') << (7 - i % 8);

  g_autofree char *base64 = g_base64_encode (bytes, bits->len / 8);

  return g_strdelimit (g_strdup_printf ("{'c':{%s,'gameStart':5000,'gameEnd':%d},'d':'%s'}", config,
                                        5000 + time, base64),
                       "'", '"');
}

MinoStudy *
test_jstris_open (const char *config, const char *script)
{
  g_autofree char *json = test_jstris_json (config, script);
  g_autoptr (GError) error = NULL;
  MinoStudy *study = mino_import (json, &error);

  g_assert_no_error (error);
  return study;
}

MinoGame
test_jstris_end (const MinoStudy *study)
{
  MinoGame end;

  mino_recording_play (mino_study_game (study, 0)->recording, &end);
  return end;
}
