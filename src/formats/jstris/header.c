/* A replay's version, mode and rules. */
#include "formats/jstris/private.h"

#include "game/game.h"

#include <glib/gi18n.h>

#define FIRST_VERSION 3
#define LAST_VERSION 3.3
#define LAST_MILLISECOND 253402300799999.0 /* of the year 9999 */

enum
{
  SPRINT = 1,
  PRACTICE,
  CHEESE,
  SURVIVAL,
  ULTRA,
  MAP,
  TWENTY_TSD,
  PERFECT_CLEARS,
  USER_MODE,
  LIVE = 100,
  ANY = -1
};

typedef struct
{
  int number, variant;
  const char *name;
  MinoGoal goal;
  MinoJstrisProof proof;
  int rows;
} Mode;

static const Mode MODES[] = {
  { SPRINT, 1, "jstris-sprint-40", MINO_GOAL_LINES, MINO_JSTRIS_BY_LINES, 40 },
  { SPRINT, 2, "jstris-sprint-20", MINO_GOAL_LINES, MINO_JSTRIS_BY_LINES, 20 },
  { SPRINT, 3, "jstris-sprint-100", MINO_GOAL_LINES, MINO_JSTRIS_BY_LINES, 100 },
  { SPRINT, 4, "jstris-sprint-1000", MINO_GOAL_LINES, MINO_JSTRIS_BY_LINES, 1000 },
  { PRACTICE, ANY, "jstris-practice", MINO_GOAL_VERSUS },
  { CHEESE, 1, "jstris-cheese-10", MINO_GOAL_DIG, MINO_JSTRIS_BY_GARBAGE, 10 },
  { CHEESE, 2, "jstris-cheese-18", MINO_GOAL_DIG, MINO_JSTRIS_BY_GARBAGE, 18 },
  { CHEESE, 3, "jstris-cheese-100", MINO_GOAL_DIG, MINO_JSTRIS_BY_GARBAGE, 100 },
  { CHEESE, 100, "jstris-cheese-endless", MINO_GOAL_DIG },
  { SURVIVAL, ANY, "jstris-survival", MINO_GOAL_SURVIVAL },
  { ULTRA, ANY, "jstris-ultra", MINO_GOAL_SCORE },
  { TWENTY_TSD, ANY, "jstris-20-tsd", MINO_GOAL_VERSUS },
  { PERFECT_CLEARS, ANY, "jstris-perfect-clears", MINO_GOAL_PERFECT, MINO_JSTRIS_BY_PERFECTS },
  { LIVE, ANY, "jstris-live", MINO_GOAL_VERSUS },
};

static gboolean
fail_on_key (GError **error, const char *key)
{
  return mino_format_fail (error, _ ("“%s” is missing or damaged"), key);
}

static gboolean
read_version (const cJSON *config, double *version, GError **error)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (!mino_json_get_double (mino_json_at (config, "v"), 0, G_MAXINT, version))
    return fail_on_key (error, "v");
  return (*version >= FIRST_VERSION && *version <= LAST_VERSION) ||
         mino_format_fail (
             error, _ ("Jstris replays of version %s are not supported, only those of 3 to 3.3"),
             g_ascii_formatd (text, sizeof text, "%g", *version));
}

static gboolean
has_map (const cJSON *object)
{
  return mino_json_at (object, "map") && !cJSON_IsNull (mino_json_at (object, "map"));
}

static const Mode *
read_mode (const cJSON *replay, GError **error)
{
  const cJSON *config = mino_json_at (replay, "c");
  int packed = 0;
  gboolean is_sound = mino_json_get_int (mino_json_at (config, "m"), 0, G_MAXINT, &packed);
  int number = MAX (packed >> 16, SPRINT), variant = packed & 0xffff;
  const Mode *mode = MODES, *end = MODES + G_N_ELEMENTS (MODES);

  while (mode < end &&
         (mode->number != number || (mode->variant != ANY && mode->variant != variant)))
    mode++;
  if (!is_sound)
    fail_on_key (error, "m");
  else if (number == USER_MODE)
    mino_format_fail (error, _ ("Jstris’s user modes are not supported"));
  else if (number == MAP || has_map (replay) || has_map (config))
    mino_format_fail (error, _ ("Jstris’s maps are not supported"));
  else if (mode == end)
    mino_format_fail (error, _ ("Jstris’s mode %d with goal %d is not supported"), number, variant);
  else
    return mode;
  return NULL;
}

static gboolean
check_rules (const cJSON *config, GError **error)
{
  const char *const rule_sets[] = { _ ("rule set"), _ ("big mode"), _ ("pentomino mode"),
                                    _ ("mode without bag, preview or hold") };
  const char *const settings[][2] = { { "r", rule_sets[0] },
                                      { "bbs", _ ("other set of pieces") },
                                      { "rnd", _ ("other randomizer") } };

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      const cJSON *item = mino_json_at (config, settings[i][0]);
      int value = 0;

      if (item && !cJSON_IsNull (item) && !mino_json_get_int (item, 0, G_MAXINT, &value))
        return fail_on_key (error, settings[i][0]);
      if (value != 0)
        /* Translators: such as "big mode", and then its key and value in the file. */
        return mino_format_fail (error, _ ("Jstris’s %s (%s = %d) is not supported"),
                                 i == 0 && value < (int)G_N_ELEMENTS (rule_sets) ? rule_sets[value]
                                                                                 : settings[i][1],
                                 settings[i][0], value);
    }
  return TRUE;
}

/* A seed of digits alone may have lost its quotes. */
static gboolean
read_seed (const cJSON *config, MinoGameOptions *options)
{
  int number;
  g_autofree char *digits = mino_json_get_int (mino_json_at (config, "seed"), 0, G_MAXINT, &number)
                                ? g_strdup_printf ("%d", number)
                                : NULL;

  return mino_game_options_set_jstris_seed (options,
                                            digits ? digits : mino_json_text (config, "seed"));
}

static gboolean
is_s_or_z (MinoPiece piece)
{
  return piece == MINO_S || piece == MINO_Z;
}

/* Some modes spare the player an S or a Z on an empty board. */
static int
find_first_swap (const MinoGameOptions *options, int mode, double version)
{
  MinoPosition start;
  MinoGame game;

  mino_position_init (&start, NULL);
  mino_game_init (&game, options, &start, 0);
  if (!is_s_or_z (game.position.active))
    return 0;
  if (!is_s_or_z (game.position.queue[0]))
    return mode == SPRINT ? 1 : 0;
  return mode == SPRINT || (mode != PRACTICE && version < LAST_VERSION) ? 2 : 0;
}

static void
read_times (const cJSON *config, MinoJstrisHeader *header)
{
  double start, end;

  if (!mino_json_get_double (mino_json_at (config, "gameStart"), 0, LAST_MILLISECOND, &start))
    return;
  header->date = (gint64)(start / 1000);
  if (mino_json_get_double (mino_json_at (config, "gameEnd"), start, LAST_MILLISECOND, &end))
    header->duration = end - start;
}

gboolean
mino_jstris_read_header (const cJSON *replay, MinoJstrisHeader *header, GError **error)
{
  static const int soft_drop_rows[] = { 1, 1, 2, 3, 21 };
  const cJSON *config = mino_json_at (replay, "c");
  double version;
  const Mode *mode = read_version (config, &version, error) ? read_mode (replay, error) : NULL;
  int soft_drop;

  if (!mode || !check_rules (config, error))
    return FALSE;
  if (!mino_json_get_int (mino_json_at (config, "softDropId"), 0, G_N_ELEMENTS (soft_drop_rows) - 1,
                          &soft_drop))
    return fail_on_key (error, "softDropId");
  *header = (MinoJstrisHeader){ mino_game_options_default (), mode->name, mode->proof,
                                soft_drop_rows[soft_drop], .duration = -1 };

  MinoGameOptions *options = &header->options;

  if (!read_seed (config, options))
    return fail_on_key (error, "seed");
  options->scripted = true;
  options->goal = mode->goal;
  options->goal_lines = mode->proof == MINO_JSTRIS_BY_LINES ? mode->rows : 0;
  options->goal_garbage = mode->proof == MINO_JSTRIS_BY_GARBAGE ? mode->rows : 0;
  options->first_swap = find_first_swap (options, mode->number, version);
  read_times (config, header);
  return TRUE;
}
