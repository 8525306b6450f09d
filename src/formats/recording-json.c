#include "formats/recording-json.h"

#include "formats/position-text.h"

#include <glib/gi18n.h>

/* By MinoButton: a capital is a press, and a small letter a release. */
static const char BUTTON_LETTERS[MINO_BUTTONS + 1] = "LRDVZCXH";

enum
{
  GARBAGE_LETTER = 'g',
  MOST_FRAMES_OF_DELAY = 3600
};

typedef enum
{
  DOUBLE,
  INT,
  BOOL
} FieldType;

static const struct
{
  const char *name;
  FieldType type;
  size_t offset;
  double most;
} OPTIONS[] = {
  { "das", DOUBLE, offsetof (MinoGameOptions, handling.das), MOST_FRAMES_OF_DELAY },
  { "arr", DOUBLE, offsetof (MinoGameOptions, handling.arr), MOST_FRAMES_OF_DELAY },
  { "das-cut", DOUBLE, offsetof (MinoGameOptions, handling.das_cut), MOST_FRAMES_OF_DELAY },
  { "soft-drop-factor", INT, offsetof (MinoGameOptions, handling.soft_drop_factor),
    MINO_INSTANT_SOFT_DROP },
  { "keeps-charge", BOOL, offsetof (MinoGameOptions, handling.keeps_charge) },
  { "safe-lock", BOOL, offsetof (MinoGameOptions, handling.safe_lock) },
  { "buffers", BOOL, offsetof (MinoGameOptions, handling.buffers) },
  { "entry-delay", DOUBLE, offsetof (MinoGameOptions, entry_delay), MOST_FRAMES_OF_DELAY },
  { "line-clear-delay", DOUBLE, offsetof (MinoGameOptions, line_clear_delay),
    MOST_FRAMES_OF_DELAY },
  { "lock-delay", DOUBLE, offsetof (MinoGameOptions, lock_delay), MOST_FRAMES_OF_DELAY },
  { "lock-resets", INT, offsetof (MinoGameOptions, lock_resets), MINO_MAX_COUNT },
  { "gravity", DOUBLE, offsetof (MinoGameOptions, gravity), MINO_HEIGHT },
  { "gravity-increase", DOUBLE, offsetof (MinoGameOptions, gravity_increase), 1 },
  { "gravity-margin", INT, offsetof (MinoGameOptions, gravity_margin), MINO_MAX_FRAMES },
  { "instant-garbage", BOOL, offsetof (MinoGameOptions, instant_garbage) },
  { "start-level", INT, offsetof (MinoGameOptions, start_level), 100 },
  { "goal-lines", INT, offsetof (MinoGameOptions, goal_lines), MINO_MAX_COUNT },
};

/* Each event is a word: the tenths of a frame since the last, its letter, and any lines of garbage.
 */
static char *
write_events (const GArray *events)
{
  GString *text = g_string_new (NULL);
  int last = 0;

  for (guint i = 0; i < events->len; i++)
    {
      MinoEvent event = g_array_index (events, MinoEvent, i);
      int time = event.frame * MINO_SUBFRAMES + event.subframe;

      g_string_append_printf (text, i > 0 ? " %d" : "%d", time - last);
      if (event.kind == MINO_EVENT_GARBAGE)
        g_string_append_printf (text, "%c%d", GARBAGE_LETTER, event.value);
      else
        g_string_append_c (text, event.kind == MINO_EVENT_PRESS
                                     ? BUTTON_LETTERS[event.value]
                                     : g_ascii_tolower (BUTTON_LETTERS[event.value]));
      last = time;
    }
  return g_string_free (text, FALSE);
}

cJSON *
mino_recording_to_json (const MinoRecording *recording)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GINT64_FORMAT, recording->seed);
  g_autofree char *start = mino_position_to_text (&recording->start);
  g_autofree char *events = write_events (recording->events);
  cJSON *json = cJSON_CreateObject ();
  cJSON *options = cJSON_AddObjectToObject (json, "options");

  for (guint i = 0; i < G_N_ELEMENTS (OPTIONS); i++)
    {
      const void *field = (const char *)&recording->options + OPTIONS[i].offset;
      char decimal[G_ASCII_DTOSTR_BUF_SIZE];

      if (OPTIONS[i].type == BOOL)
        cJSON_AddBoolToObject (options, OPTIONS[i].name, *(const bool *)field);
      else /* cJSON would round off a double's last digit, and a replay needs it. */
        cJSON_AddRawToObject (
            options, OPTIONS[i].name,
            g_ascii_dtostr (decimal, sizeof decimal,
                            OPTIONS[i].type == INT ? *(const int *)field : *(const double *)field));
    }
  cJSON_AddStringToObject (json, "start", start);
  cJSON_AddStringToObject (json, "seed", seed);
  cJSON_AddNumberToObject (json, "frames", recording->frames);
  cJSON_AddStringToObject (json, "events", events);
  return json;
}

static gboolean
read_option (const cJSON *item, guint index, MinoGameOptions *options)
{
  void *field = (char *)options + OPTIONS[index].offset;

  if (OPTIONS[index].type == DOUBLE)
    return mino_json_get_double (item, 0, OPTIONS[index].most, field);
  if (OPTIONS[index].type == INT)
    return mino_json_get_int (item, 0, OPTIONS[index].most, field);
  *(bool *)field = cJSON_IsTrue (item);
  return cJSON_IsBool (item);
}

static gboolean
read_events (const char *text, MinoRecording *recording)
{
  guint64 time = 0;

  while (text && g_ascii_isdigit (*text))
    {
      char *end;
      guint64 wait = g_ascii_strtoull (text, &end, 10);
      char letter = *end;
      const char *button = letter ? strchr (BUTTON_LETTERS, g_ascii_toupper (letter)) : NULL;
      guint64 lines = letter == GARBAGE_LETTER ? g_ascii_strtoull (end + 1, &end, 10) : 0;

      time += MIN (wait, G_MAXINT32);
      if (time / MINO_SUBFRAMES > (guint64)recording->frames ||
          (!button && (lines == 0 || lines > MINO_MAX_ATTACK_LINES)))
        return FALSE;

      MinoEvent event = { time / MINO_SUBFRAMES, time % MINO_SUBFRAMES, MINO_EVENT_GARBAGE, lines };

      if (button)
        {
          event.kind = g_ascii_isupper (letter) ? MINO_EVENT_PRESS : MINO_EVENT_RELEASE;
          event.value = button - BUTTON_LETTERS;
          end++;
        }
      g_array_append_val (recording->events, event);
      text = end + strspn (end, " ");
    }
  return text && !*text;
}

static const char *
read_fields (const cJSON *json, MinoRecording *recording)
{
  const char *seed = cJSON_GetStringValue (cJSON_GetObjectItem (json, "seed"));
  const char *start = cJSON_GetStringValue (cJSON_GetObjectItem (json, "start"));

  for (guint i = 0; i < G_N_ELEMENTS (OPTIONS); i++)
    if (!read_option (cJSON_GetObjectItem (cJSON_GetObjectItem (json, "options"), OPTIONS[i].name),
                      i, &recording->options))
      return OPTIONS[i].name;
  if (!seed || !g_ascii_string_to_signed (seed, 10, G_MININT64, G_MAXINT64, &recording->seed, NULL))
    return "seed";
  if (!start || !mino_position_parse (start, NULL, &recording->start, NULL))
    return "start";
  if (!mino_json_get_int (cJSON_GetObjectItem (json, "frames"), 0, MINO_MAX_FRAMES,
                          &recording->frames))
    return "frames";
  return read_events (cJSON_GetStringValue (cJSON_GetObjectItem (json, "events")), recording)
             ? NULL
             : "events";
}

MinoRecording *
mino_recording_from_json (const cJSON *json, GError **error)
{
  MinoRecording *recording = g_new0 (MinoRecording, 1);

  recording->events = g_array_new (FALSE, FALSE, sizeof (MinoEvent));

  const char *damaged = read_fields (json, recording);

  if (!damaged)
    return recording;
  mino_format_fail (error, _("“%s” is missing or damaged"), damaged);
  mino_recording_free (recording);
  return NULL;
}
