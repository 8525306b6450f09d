#include "net/messages.h"

#include "game/recording.h"

enum
{
  MOST_DELAY_FRAMES = 120
};

typedef struct
{
  const char *name;
  size_t offset;
} Field;

static const Field HANDLING_TIMES[] = {
  { "das", offsetof (MinoHandling, das) },
  { "arr", offsetof (MinoHandling, arr) },
  { "das-cut", offsetof (MinoHandling, das_cut) },
  { "turn-cut", offsetof (MinoHandling, turn_cut) },
  { "spawn-cut", offsetof (MinoHandling, spawn_cut) },
};

static const Field HANDLING_SWITCHES[] = {
  { "keeps-charge", offsetof (MinoHandling, keeps_charge) },
  { "safe-lock", offsetof (MinoHandling, safe_lock) },
  { "buffers", offsetof (MinoHandling, buffers) },
  { "initial-turn", offsetof (MinoHandling, initial_turn) },
  { "initial-hold", offsetof (MinoHandling, initial_hold) },
  { "gentle-soft-drop", offsetof (MinoHandling, gentle_soft_drop) },
};

cJSON *
mino_message_new (const char *type)
{
  cJSON *message = cJSON_CreateObject ();

  cJSON_AddStringToObject (message, "type", type);
  return message;
}

gboolean
mino_message_is (const cJSON *message, const char *type)
{
  return g_str_equal (mino_json_text (message, "type"), type);
}

gboolean
mino_message_int (const cJSON *message, const char *key, int least, int most, int *value)
{
  return mino_json_get_int (mino_json_at (message, key), least, most, value);
}

void
mino_message_add_span (cJSON *message, const char *key, gint64 span)
{
  gint64 milliseconds = (span + G_TIME_SPAN_MILLISECOND - 1) / G_TIME_SPAN_MILLISECOND;

  cJSON_AddNumberToObject (message, key, CLAMP (milliseconds, 0, MINO_MOST_WAIT_MS));
}

gboolean
mino_message_span (const cJSON *message, const char *key, gint64 *span)
{
  int milliseconds = 0;
  gboolean valid = mino_message_int (message, key, 0, MINO_MOST_WAIT_MS, &milliseconds);

  *span = milliseconds * G_TIME_SPAN_MILLISECOND;
  return valid;
}

/* cJSON would round off the last digit, and both sides have to simulate alike. */
static void
add_frames (cJSON *object, const char *key, double frames)
{
  char decimal[G_ASCII_DTOSTR_BUF_SIZE];

  cJSON_AddRawToObject (object, key, g_ascii_dtostr (decimal, sizeof decimal, frames));
}

static gboolean
read_frames (const cJSON *object, const char *key, double *frames)
{
  return mino_json_get_double (mino_json_at (object, key), 0, MOST_DELAY_FRAMES, frames);
}

void
mino_terms_write (const MinoDuelTerms *terms, cJSON *message)
{
  cJSON_AddStringToObject (message, "rules", terms->rules->name);
  add_frames (message, "entry-delay", terms->entry_delay);
  add_frames (message, "line-clear-delay", terms->line_clear_delay);
  cJSON_AddNumberToObject (message, "first-to", terms->first_to);
}

gboolean
mino_terms_read (const cJSON *message, MinoDuelTerms *terms)
{
  terms->rules = mino_ruleset_find (mino_json_text (message, "rules"));
  return terms->rules && read_frames (message, "entry-delay", &terms->entry_delay) &&
         read_frames (message, "line-clear-delay", &terms->line_clear_delay) &&
         mino_message_int (message, "first-to", 1, MINO_MOST_FIRST_TO, &terms->first_to);
}

static cJSON *
handling_to_json (const MinoHandling *handling)
{
  cJSON *json = cJSON_CreateObject ();

  for (guint i = 0; i < G_N_ELEMENTS (HANDLING_TIMES); i++)
    add_frames (json, HANDLING_TIMES[i].name,
                G_STRUCT_MEMBER (double, handling, HANDLING_TIMES[i].offset));
  cJSON_AddNumberToObject (json, "soft-drop-factor", handling->soft_drop_factor);
  for (guint i = 0; i < G_N_ELEMENTS (HANDLING_SWITCHES); i++)
    cJSON_AddBoolToObject (json, HANDLING_SWITCHES[i].name,
                           G_STRUCT_MEMBER (bool, handling, HANDLING_SWITCHES[i].offset));
  return json;
}

void
mino_entrant_write (const MinoEntrant *entrant, cJSON *object)
{
  cJSON_AddStringToObject (object, "name", entrant->name);
  cJSON_AddItemToObject (object, "handling", handling_to_json (&entrant->handling));
}

gboolean
mino_entrant_read (const cJSON *object, MinoEntrant *entrant)
{
  const cJSON *json = mino_json_at (object, "handling");
  MinoHandling *handling = &entrant->handling;

  *entrant = (MinoEntrant){ 0 };
  mino_name_set (entrant->name, mino_json_text (object, "name"));
  for (guint i = 0; i < G_N_ELEMENTS (HANDLING_TIMES); i++)
    if (!read_frames (json, HANDLING_TIMES[i].name,
                      G_STRUCT_MEMBER_P (handling, HANDLING_TIMES[i].offset)))
      return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (HANDLING_SWITCHES); i++)
    G_STRUCT_MEMBER (bool, handling, HANDLING_SWITCHES[i].offset) =
        cJSON_IsTrue (mino_json_at (json, HANDLING_SWITCHES[i].name));
  return mino_message_int (json, "soft-drop-factor", 1, MINO_INSTANT_SOFT_DROP,
                           &handling->soft_drop_factor);
}

gboolean
mino_handling_equal (const MinoHandling *a, const MinoHandling *b)
{
  g_autoptr (cJSON) first = handling_to_json (a), second = handling_to_json (b);

  return cJSON_Compare (first, second, TRUE);
}

cJSON *
mino_play_to_message (const MinoPlay *play)
{
  cJSON *message = mino_message_new ("play");

  cJSON_AddNumberToObject (message, "side", play->side);
  cJSON_AddNumberToObject (message, "round", play->round);
  cJSON_AddNumberToObject (message, "from", play->from);
  cJSON_AddNumberToObject (message, "to", play->to);
  cJSON_AddStringToObject (message, "events", play->events);
  return message;
}

gboolean
mino_play_read (const cJSON *message, MinoPlay *play)
{
  play->events = cJSON_GetStringValue (mino_json_at (message, "events"));
  return play->events && mino_message_int (message, "side", 0, 1, &play->side) &&
         mino_message_int (message, "round", 0, G_MAXINT, &play->round) &&
         mino_message_int (message, "from", 0, MINO_MAX_FRAMES, &play->from) &&
         mino_message_int (message, "to", play->from, MINO_MAX_FRAMES, &play->to);
}
