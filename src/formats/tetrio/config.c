#include "formats/tetrio/config.h"

#include "base/json.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

enum
{
  MOST_BYTES = 256 << 10,
  MOST_DAS = 30,
  MOST_ARR = 12
};

static const struct
{
  const char *name, *guideline, *wasd;
} ACTIONS[MINO_TETRIO_ACTIONS] = {
  { "moveLeft", "ARROWLEFT NUMPAD4", "KEYA NUMPAD4" },
  { "moveRight", "ARROWRIGHT NUMPAD6", "KEYD NUMPAD6" },
  { "softDrop", "ARROWDOWN NUMPAD2", "KEYW NUMPAD8" },
  { "hardDrop", "SPACE NUMPAD8", "KEYS NUMPAD5" },
  { "rotateCCW", "KEYZ CONTROLLEFT CONTROLRIGHT NUMPAD3 NUMPAD7", "ARROWLEFT NUMPAD7" },
  { "rotateCW", "ARROWUP KEYX NUMPAD5 NUMPAD9", "ARROWRIGHT NUMPAD9" },
  { "rotate180", "KEYA", "ARROWUP NUMPAD2" },
  { "hold", "KEYC SHIFTLEFT SHIFTRIGHT NUMPAD0", "SHIFTLEFT SHIFTRIGHT NUMPADENTER" },
  { "exit", "ESCAPE", "ESCAPE" },
  { "retry", "KEYR", "KEYR" },
};

typedef struct
{
  const cJSON *json;
  GError *error; /* the first */
} Reader;

static void
refuse (Reader *reader, const char *path)
{
  if (!reader->error)
    mino_format_fail (&reader->error, _ ("“%s” is missing or damaged"), path);
}

/* The value in lower case, whether or not it was written as a string; NULL if there is none. */
static char *
word_at (const Reader *reader, const char *path)
{
  const cJSON *item = mino_json_at (reader->json, path);
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (!item || cJSON_IsNull (item))
    return NULL;
  if (cJSON_IsNumber (item))
    return g_strdup (g_ascii_dtostr (number, sizeof number, item->valuedouble));
  if (cJSON_IsBool (item))
    return g_strdup (cJSON_IsTrue (item) ? "true" : "false");
  return g_strstrip (g_ascii_strdown (mino_json_text (item, ""), -1));
}

static double
read_number (Reader *reader, const char *path, double usual, int least, int most)
{
  g_autofree char *word = word_at (reader, path);
  char *end = NULL;
  double value = word ? g_ascii_strtod (g_strdelimit (word, ",", '.'), &end) : usual;

  if ((!word || (*word && !*end)) && value >= least && value <= most)
    return value;
  if (!reader->error)
    mino_format_fail (&reader->error, _ ("“%s” is not a number from %d to %d"), path, least, most);
  return usual;
}

/* Its index among `choices`, of which the first is the default. */
static int
read_choice (Reader *reader, const char *path, const char *const *choices)
{
  g_autofree char *word = word_at (reader, path);

  for (int i = 0; choices[i]; i++)
    if (!word || g_str_equal (word, choices[i]))
      return i;
  refuse (reader, path);
  return 0;
}

static void
read_handling (Reader *reader, MinoTetrioConfig *config)
{
  enum
  {
    TAP,
    HOLD
  };
  static const char *const on[] = { "true", "false", NULL }, *const off[] = { "false", "true",
                                                                              NULL };
  static const char *const early[] = { "tap", "hold", "off", NULL };
  MinoHandling *handling = &config->handling;
  int turn = read_choice (reader, "handling.irs", early);
  int hold = read_choice (reader, "handling.ihs", early);

  handling->das = read_number (reader, "handling.das", 10, 0, MOST_DAS);
  handling->arr = read_number (reader, "handling.arr", 2, 0, MOST_ARR);
  handling->das_cut = read_number (reader, "handling.dcd", 0, 0, MOST_DAS);
  handling->soft_drop_factor =
      lround (read_number (reader, "handling.sdf", 6, 1, MINO_INSTANT_SOFT_DROP));
  handling->keeps_charge = read_choice (reader, "handling.cancel", off) == 0;
  handling->safe_lock = read_choice (reader, "handling.safelock", on) == 0;
  handling->gentle_soft_drop = read_choice (reader, "handling.may20g", on) != 0;
  handling->buffers = turn == TAP;
  handling->initial_turn = turn == HOLD;
  handling->initial_hold = hold == HOLD;
  config->splits_buffers = (turn == TAP) != (hold == TAP);
}

/* A list may have blanks, even before a real key. */
static GStrv
read_custom_keys (Reader *reader, const char *action)
{
  g_autofree char *path = g_strconcat ("controls.custom.", action, NULL);
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();
  const cJSON *list = mino_json_at (reader->json, path);

  if (list && !cJSON_IsArray (list) && !cJSON_IsNull (list))
    refuse (reader, path);
  for (const cJSON *item = list ? list->child : NULL; item; item = item->next)
    {
      g_autofree char *name = g_strstrip (g_ascii_strup (mino_json_text (item, ""), -1));

      if (!cJSON_IsString (item) && !cJSON_IsNull (item))
        refuse (reader, path);
      if (*name)
        g_strv_builder_add (keys, name);
    }
  return g_strv_builder_end (keys);
}

static void
read_keys (Reader *reader, MinoTetrioConfig *config)
{
  g_autofree char *style = word_at (reader, "controls.style");
  gboolean is_custom = g_strcmp0 (style, "custom") == 0;
  gboolean is_wasd = g_strcmp0 (style, "wasd") == 0;

  if (!style || !*style)
    refuse (reader, "controls.style");
  else if (is_custom && !cJSON_IsObject (mino_json_at (reader->json, "controls.custom")))
    refuse (reader, "controls.custom");
  else if (!is_custom && !is_wasd && !g_str_equal (style, "guideline"))
    config->unknown_style = g_steal_pointer (&style);
  for (int i = 0; i < MINO_TETRIO_ACTIONS; i++)
    if (is_custom)
      config->keys[i] = read_custom_keys (reader, ACTIONS[i].name);
    else if (config->unknown_style)
      config->keys[i] = g_new0 (char *, 1);
    else
      config->keys[i] = g_strsplit (is_wasd ? ACTIONS[i].wasd : ACTIONS[i].guideline, " ", -1);
}

static cJSON *
parse (const char *text, GError **error)
{
  if (strnlen (text, MOST_BYTES + 1) > MOST_BYTES)
    {
      g_set_error (error, MINO_FORMAT_ERROR, MINO_FORMAT_ERROR_TOO_LARGE,
                   _ ("this is no TETR.IO config: it is larger than %d KiB"), MOST_BYTES >> 10);
      return NULL;
    }

  g_autoptr (cJSON) json = mino_json_parse (text, error);

  if (!json || mino_json_at (json, "controls") || mino_json_at (json, "handling"))
    return g_steal_pointer (&json);
  mino_format_fail (error, _ ("this is no TETR.IO config: it has neither controls nor handling"));
  return NULL;
}

gboolean
mino_is_tetrio_config (const char *text)
{
  g_autoptr (cJSON) json = parse (text, NULL);

  return json != NULL;
}

MinoTetrioConfig *
mino_tetrio_config_read (const char *text, GError **error)
{
  g_autoptr (cJSON) json = parse (text, error);
  g_autoptr (MinoTetrioConfig) config = g_new0 (MinoTetrioConfig, 1);
  Reader reader = { json };

  if (!json)
    return NULL;
  if (!cJSON_IsObject (mino_json_at (json, "handling")))
    refuse (&reader, "handling");
  read_handling (&reader, config);
  read_keys (&reader, config);
  if (!reader.error)
    return g_steal_pointer (&config);
  g_propagate_error (error, reader.error);
  return NULL;
}

void
mino_tetrio_config_free (MinoTetrioConfig *config)
{
  for (int i = 0; i < MINO_TETRIO_ACTIONS; i++)
    g_strfreev (config->keys[i]);
  g_free (config->unknown_style);
  g_free (config);
}
