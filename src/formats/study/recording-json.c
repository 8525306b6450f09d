#include "formats/study/recording-json.h"

#include "formats/position/text.h"
#include "formats/study/events.h"

#include <glib/gi18n.h>

enum
{
  MOST_FRAMES_OF_DELAY = 3600,
  REQUIRED_OPTIONS = 17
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
  { "lock-delay", DOUBLE, offsetof (MinoGameOptions, lock_delay), G_MAXINT },
  { "lock-resets", INT, offsetof (MinoGameOptions, lock_resets), G_MAXINT / 2 },
  { "gravity", DOUBLE, offsetof (MinoGameOptions, gravity), MINO_MAX_COUNT },
  { "gravity-increase", DOUBLE, offsetof (MinoGameOptions, gravity_increase), MINO_MAX_COUNT },
  { "gravity-margin", INT, offsetof (MinoGameOptions, gravity_margin), G_MAXINT },
  { "instant-garbage", BOOL, offsetof (MinoGameOptions, instant_garbage) },
  { "start-level", INT, offsetof (MinoGameOptions, start_level), 100 },
  { "goal-lines", INT, offsetof (MinoGameOptions, goal_lines), MINO_MAX_COUNT },
  /* The rest are left out where they have their default. */
  { "initial-turn", BOOL, offsetof (MinoGameOptions, handling.initial_turn) },
  { "initial-hold", BOOL, offsetof (MinoGameOptions, handling.initial_hold) },
  { "gentle-soft-drop", BOOL, offsetof (MinoGameOptions, handling.gentle_soft_drop) },
  { "level-lines", INT, offsetof (MinoGameOptions, level_lines), MINO_MAX_COUNT },
  { "level-growth", DOUBLE, offsetof (MinoGameOptions, level_growth), 100 },
  { "level-base", DOUBLE, offsetof (MinoGameOptions, level_base), 100 },
  { "level-slope", DOUBLE, offsetof (MinoGameOptions, level_slope), 100 },
  { "goal", INT, offsetof (MinoGameOptions, goal), MINO_GOALS - 1 },
  { "preview", INT, offsetof (MinoGameOptions, preview), MINO_MOST_PREVIEW },
  { "bag", INT, offsetof (MinoGameOptions, bag), MINO_BAG_KINDS - 1 },
  { "fair-start", BOOL, offsetof (MinoGameOptions, fair_start) },
  { "no-hold", BOOL, offsetof (MinoGameOptions, no_hold) },
  { "plain-perfects", BOOL, offsetof (MinoGameOptions, plain_perfects) },
  { "endless-hold", BOOL, offsetof (MinoGameOptions, endless_hold) },
  { "gentle-gravity", BOOL, offsetof (MinoGameOptions, gentle_gravity) },
  { "multiplier-increase", DOUBLE, offsetof (MinoGameOptions, garbage.multiplier_increase), 100 },
  { "multiplier-margin", INT, offsetof (MinoGameOptions, garbage.multiplier_margin), G_MAXINT },
  { "cap", DOUBLE, offsetof (MinoGameOptions, garbage.cap), MINO_MAX_COUNT },
  { "cap-increase", DOUBLE, offsetof (MinoGameOptions, garbage.cap_increase), 100 },
  { "cap-margin", INT, offsetof (MinoGameOptions, garbage.cap_margin), G_MAXINT },
  { "most-cap", INT, offsetof (MinoGameOptions, garbage.most_cap), UINT8_MAX },
  { "hole-change", DOUBLE, offsetof (MinoGameOptions, garbage.change), 100 },
  { "hole-scatter", DOUBLE, offsetof (MinoGameOptions, garbage.scatter), 100 },
  { "never-same-hole", BOOL, offsetof (MinoGameOptions, garbage.never_same_hole) },
  { "first-hole", INT, offsetof (MinoGameOptions, garbage.first_hole), MINO_WIDTH },
  { "cancel-keeps-hole", BOOL, offsetof (MinoGameOptions, garbage.cancel_keeps_hole) },
  { "random-rounding", BOOL, offsetof (MinoGameOptions, garbage.random_rounding) },
  { "continuous-garbage", BOOL, offsetof (MinoGameOptions, garbage.continuous) },
  { "row-delay", INT, offsetof (MinoGameOptions, garbage.row_delay), MOST_FRAMES_OF_DELAY },
  { "clear-delay", INT, offsetof (MinoGameOptions, garbage.clear_delay), MOST_FRAMES_OF_DELAY },
  { "garbage-interval", INT, offsetof (MinoGameOptions, garbage.interval), MINO_MAX_FRAMES },
  { "garbage-by-clock", BOOL, offsetof (MinoGameOptions, garbage.by_clock) },
  { "refill-height", INT, offsetof (MinoGameOptions, garbage.refill_height), MINO_VISIBLE_HEIGHT },
  { "refill-supply", INT, offsetof (MinoGameOptions, garbage.refill_supply), MINO_MAX_COUNT },
  { "goal-garbage", INT, offsetof (MinoGameOptions, goal_garbage), MINO_MAX_COUNT },
  { "goal-frames", INT, offsetof (MinoGameOptions, goal_frames), MINO_MAX_FRAMES },
  { "turn-cut", DOUBLE, offsetof (MinoGameOptions, handling.turn_cut), MOST_FRAMES_OF_DELAY },
  { "spawn-cut", DOUBLE, offsetof (MinoGameOptions, handling.spawn_cut), MOST_FRAMES_OF_DELAY },
  { "tetrio-version", INT, offsetof (MinoGameOptions, tetrio_version), MINO_MAX_COUNT },
  { "scripted", BOOL, offsetof (MinoGameOptions, scripted) },
  { "first-swap", INT, offsetof (MinoGameOptions, first_swap), MINO_PIECE_KINDS - 1 },
};

static double
option_value (const MinoGameOptions *options, guint index)
{
  const void *field = (const char *)options + OPTIONS[index].offset;

  return OPTIONS[index].type == BOOL  ? *(const bool *)field
         : OPTIONS[index].type == INT ? *(const int *)field
                                      : *(const double *)field;
}

cJSON *
mino_recording_to_json (const MinoRecording *recording)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GINT64_FORMAT, recording->seed);
  g_autofree char *start = mino_position_to_text (&recording->start);
  g_autofree char *events = mino_events_to_text (recording->events);
  MinoGameOptions defaults = mino_game_options_default ();
  cJSON *json = cJSON_CreateObject ();
  cJSON *options = cJSON_AddObjectToObject (json, "options");

  for (guint i = 0; i < G_N_ELEMENTS (OPTIONS); i++)
    {
      double value = option_value (&recording->options, i);
      char decimal[G_ASCII_DTOSTR_BUF_SIZE];

      if (i >= REQUIRED_OPTIONS && value == option_value (&defaults, i))
        continue;
      if (OPTIONS[i].type == BOOL)
        cJSON_AddBoolToObject (options, OPTIONS[i].name, value != 0);
      else /* cJSON would round off a double's last digit, and a replay needs it. */
        cJSON_AddRawToObject (options, OPTIONS[i].name,
                              g_ascii_dtostr (decimal, sizeof decimal, value));
    }
  if (recording->options.scripted)
    cJSON_AddStringToObject (options, "jstris-seed", recording->options.jstris_seed);
  cJSON_AddStringToObject (json, "start", start);
  if (recording->opener)
    cJSON_AddStringToObject (json, "opener", recording->opener);
  cJSON_AddStringToObject (json, "seed", seed);
  cJSON_AddNumberToObject (json, "frames", recording->frames);
  cJSON_AddStringToObject (json, "events", events);
  return json;
}

static gboolean
read_option (const cJSON *item, guint index, MinoGameOptions *options)
{
  void *field = (char *)options + OPTIONS[index].offset;

  if (!item)
    return index >= REQUIRED_OPTIONS;

  if (OPTIONS[index].type == DOUBLE)
    return mino_json_get_double (item, 0, OPTIONS[index].most, field);
  if (OPTIONS[index].type == INT)
    return mino_json_get_int (item, 0, OPTIONS[index].most, field);
  *(bool *)field = cJSON_IsTrue (item);
  return cJSON_IsBool (item);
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
  if (recording->options.scripted &&
      !mino_game_options_set_jstris_seed (&recording->options,
                                          mino_json_text (json, "options.jstris-seed")))
    return "jstris-seed";
  /* Version 1 has no goal, and its only games with a number of lines are these two. */
  if (recording->options.goal == MINO_GOAL_VERSUS && recording->options.goal_lines > 0)
    recording->options.goal =
        recording->options.start_level > 0 ? MINO_GOAL_SCORE : MINO_GOAL_LINES;
  if (!seed || !g_ascii_string_to_signed (seed, 10, G_MININT64, G_MAXINT64, &recording->seed, NULL))
    return "seed";
  if (!start || !mino_position_parse (start, NULL, &recording->start, NULL))
    return "start";
  if (!mino_json_get_int (cJSON_GetObjectItem (json, "frames"), 0, MINO_MAX_FRAMES,
                          &recording->frames))
    return "frames";
  return mino_events_parse (cJSON_GetStringValue (cJSON_GetObjectItem (json, "events")),
                            recording->frames, recording->events)
             ? NULL
             : "events";
}

MinoRecording *
mino_recording_from_json (const cJSON *json, GError **error)
{
  MinoRecording *recording = g_new0 (MinoRecording, 1);

  recording->options = mino_game_options_default ();
  recording->opener = g_intern_string (cJSON_GetStringValue (mino_json_at (json, "opener")));
  recording->events = g_array_new (FALSE, FALSE, sizeof (MinoEvent));

  const char *damaged = read_fields (json, recording);

  if (!damaged)
    return recording;
  mino_format_fail (error, _ ("“%s” is missing or damaged"), damaged);
  mino_recording_free (recording);
  return NULL;
}
