#include "app/play/setup.h"

#include "app/preferences/handling.h"
#include "base/error.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  MARATHON_LINES = 150,
  BLITZ_FRAMES = 120 * MINO_FRAMES_A_SECOND,
  WEAKEST_NODES = 100,
  BOT_MS = 60
};

/* For the settings whose choices are numbers; 0 for one that is a word. */
static int
chosen_number (GSettings *settings, const char *key)
{
  g_autofree char *choice = g_settings_get_string (settings, key);

  return (int)g_ascii_strtoll (choice, NULL, 10);
}

/* TETR.IO's: a level takes 3, 5, 7, 9… lines. */
static void
make_blitz (MinoGameOptions *options)
{
  options->goal = MINO_GOAL_SCORE;
  options->goal_frames = BLITZ_FRAMES;
  options->start_level = 1;
  options->level_lines = 0;
  options->level_growth = 0.42;
  options->level_base = 0.65;
  options->fair_start = true;
}

static double
frames (GSettings *settings, const char *key)
{
  return mino_frames_from_ms (g_settings_get_int (settings, key));
}

/* The delays are the match's, and bind the CPUs too. Handling is a person's own. */
static MinoGameOptions
options_of (GSettings *settings, const MinoSetup *setup, int seat)
{
  MinoMode mode = setup->mode;
  MinoGameOptions options = mino_game_options_default ();

  options.handling =
      setup->seats[seat].is_cpu ? options.handling : mino_handling_of (settings, seat);
  options.entry_delay = frames (settings, "entry-delay");
  options.line_clear_delay = frames (settings, "line-clear-delay");
  options.lock_delay = frames (settings, "lock-delay");
  options.lock_resets = g_settings_get_int (settings, "lock-resets");
  if (mode == MINO_MODE_MARATHON)
    {
      options.start_level = g_settings_get_int (settings, "start-level");
      options.goal_lines = MARATHON_LINES;
      options.goal = MINO_GOAL_SCORE;
    }
  else if (mode == MINO_MODE_SPRINT)
    {
      options.goal_lines = chosen_number (settings, "sprint-lines");
      options.goal = MINO_GOAL_LINES;
      options.fair_start = true;
    }
  else if (mode == MINO_MODE_BLITZ)
    make_blitz (&options);
  else if (mode == MINO_MODE_PRACTICE || mode == MINO_MODE_FREE)
    options.gravity = 0;
  else if (mode != MINO_MODE_DRILL)
    mino_game_options_for_versus (&options, &setup->start.rules);
  return options;
}

static MinoDrill
drill_of (GSettings *settings, MinoDrillKind kind)
{
  g_autofree char *opener = g_settings_get_string (settings, "drill-opener");

  return (MinoDrill){
    kind,
    kind == MINO_DRILL_CHEESE ? chosen_number (settings, "cheese-rows")
                              : g_settings_get_int (settings, "dig-rows"),
    lround (g_settings_get_double (settings, "garbage-seconds") * MINO_FRAMES_A_SECOND),
    g_intern_string (opener),
    .side = g_settings_get_enum (settings, "drill-opener-side"),
    .bags = g_settings_get_enum (settings, "drill-opener-bags"),
  };
}

const MinoCpuKeys *
mino_cpu_keys (int seat)
{
  static const MinoCpuKeys keys[] = {
    { "left-cpu", "left-engine-speed", "left-engine-strength", "left-look-ahead",
      "left-bot-command" },
    { "opponent", "engine-speed", "engine-strength", "look-ahead", "bot-command" },
  };

  return &keys[seat];
}

static void
seat_cpu (MinoSetup *setup, GSettings *settings, int seat)
{
  const MinoCpuKeys *keys = mino_cpu_keys (seat);
  g_autofree char *command = g_settings_get_string (settings, keys->command);
  MinoCpuSpec *cpu = &setup->seats[seat].cpu;

  *cpu = mino_cpu_spec_default (g_settings_get_enum (settings, keys->kind));
  cpu->pieces_a_second = g_settings_get_double (settings, keys->speed);
  cpu->look_ahead = g_settings_get_int (settings, keys->look_ahead);
  cpu->think_ms = BOT_MS;
  /* From one piece ahead at strength 1 to half a million nodes at 10. */
  cpu->nodes = WEAKEST_NODES * pow (2.6, g_settings_get_int (settings, keys->strength) - 1);
  g_strlcpy (setup->seats[seat].bot_command, command, MINO_LONGEST_BOT_COMMAND);
}

MinoSetup
mino_setup_for_mode (GSettings *settings, MinoMode mode, MinoDrillKind drill,
                     const MinoPosition *studied)
{
  g_autofree char *rules = g_settings_get_string (settings, "rules");
  gboolean duel = mode == MINO_MODE_VERSUS || mode == MINO_MODE_TWO_PLAYERS ||
                  mode == MINO_MODE_WATCH || mode == MINO_MODE_ONLINE;
  MinoSetup setup = {
    .mode = mode,
    .start = *studied,
    .n_seats = 1 + duel,
    .first_to = duel ? g_settings_get_int (settings, "first-to") : 1,
    .drill = drill_of (settings, drill),
    .shows_plan = g_settings_get_boolean (settings, "show-plan"),
  };

  setup.relaxed =
      mode == MINO_MODE_PRACTICE || mode == MINO_MODE_FREE || mino_setup_is_trainer (&setup);
  setup.hints = setup.relaxed ? g_settings_get_enum (settings, "hints") : MINO_HINTS_NEVER;
  if (mode != MINO_MODE_PRACTICE)
    {
      mino_position_init (&setup.start, mino_ruleset_find (rules));
      setup.start.can_180 = g_settings_get_boolean (settings, "allow-180");
    }
  for (int i = 0; i < setup.n_seats; i++)
    {
      setup.seats[i].is_cpu = mode == MINO_MODE_WATCH || (mode == MINO_MODE_VERSUS && i == 1);
      setup.seats[i].options = options_of (settings, &setup, i);
      if (setup.seats[i].is_cpu)
        seat_cpu (&setup, settings, i);
    }
  return setup;
}

MinoSetup
mino_setup_new (GSettings *settings, const MinoPosition *studied)
{
  return mino_setup_for_mode (settings, g_settings_get_enum (settings, "mode"),
                              g_settings_get_enum (settings, "drill"), studied);
}

MinoSetup
mino_setup_for_continuation (GSettings *settings, const MinoContinuation *continuation)
{
  MinoSetup setup =
      mino_setup_for_mode (settings, MINO_MODE_PRACTICE, MINO_DRILL_DIG, &continuation->start);
  MinoGameOptions *options = &setup.seats[0].options;

  setup.continuation = continuation;
  options->instant_garbage = true;
  options->garbage.first_hole = continuation->first_hole;
  options->preview = continuation->preview;
  options->goal = continuation->goal;
  return setup;
}

gboolean
mino_setup_deal (MinoSetup *setup, MinoBook *book, int64_t seed, const atomic_bool *cancel,
                 GError **error)
{
  g_auto (GStrv) names = mino_book_names (book);

  /* The lobby shows the first in place of one that has been removed. */
  if (names[0] && !g_strv_contains ((const char *const *)names, setup->drill.opener))
    setup->drill.opener = g_intern_string (names[0]);

  MinoDrill drill = setup->drill;

  drill.book = setup->drill.book = book;
  drill.cancel = cancel;
  return mino_drill_deal (&drill, seed, &setup->seats[0].options, &setup->start) ||
         mino_format_fail (error, _ ("No queue was found that builds “%s”"), setup->drill.opener);
}

char *
mino_bot_command_for (GFile *program)
{
  const char *path = g_file_peek_path (program);

  return path && g_utf8_validate (path, -1, NULL) ? g_shell_quote (path) : NULL;
}

char *
mino_bot_command_fault (const char *command)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) words = NULL;

  if (!g_shell_parse_argv (command, NULL, &words, &error))
    return g_strdup (g_error_matches (error, G_SHELL_ERROR, G_SHELL_ERROR_EMPTY_STRING)
                         ? _ ("Type the command that starts the bot")
                         : _ ("The bot’s command has an unfinished quotation"));

  g_autofree char *program = g_find_program_in_path (words[0]);

  return program ? NULL : g_strdup_printf (_ ("There is no program “%s”"), words[0]);
}

char *
mino_setup_fault (const MinoSetup *setup)
{
  char *fault = NULL;

  for (int i = 0; i < setup->n_seats && !fault; i++)
    if (setup->seats[i].is_cpu && setup->seats[i].cpu.kind == MINO_OUTSIDE_BOT)
      fault = mino_bot_command_fault (setup->seats[i].bot_command);
  return fault;
}

MinoCpuSpec
mino_setup_cpu (const MinoSetup *setup, int seat)
{
  MinoCpuSpec spec = setup->seats[seat].cpu;

  spec.command = setup->seats[seat].bot_command;
  return spec;
}

const char *
mino_setup_title (const MinoSetup *setup)
{
  static const char *const modes[MINO_MODES] = {
    [MINO_MODE_MARATHON] = N_ ("Marathon"),
    [MINO_MODE_VERSUS] = N_ ("Versus CPU"),
    [MINO_MODE_TWO_PLAYERS] = N_ ("Two Players"),
    [MINO_MODE_WATCH] = N_ ("Watch CPUs"),
    [MINO_MODE_PRACTICE] = N_ ("Practice"),
    [MINO_MODE_FREE] = N_ ("Free Play"),
    [MINO_MODE_BLITZ] = N_ ("Blitz"),
    [MINO_MODE_ONLINE] = N_ ("Network Duel"),
  };
  static const char *const drills[MINO_DRILLS] = {
    [MINO_DRILL_DIG] = N_ ("Dig Race"),        [MINO_DRILL_SURVIVAL] = N_ ("Survival"),
    [MINO_DRILL_FOUR_WIDE] = N_ ("Four-Wide"), [MINO_DRILL_PERFECT] = N_ ("Perfect-Clear Trainer"),
    [MINO_DRILL_CHEESE] = N_ ("Cheese Race"),
  };
  int lines = setup->seats[0].options.goal_lines;

  if (setup->mode == MINO_MODE_SPRINT)
    return lines == 20 ? _ ("20 Lines") : lines == 40 ? _ ("40 Lines") : _ ("100 Lines");
  if (setup->mode != MINO_MODE_DRILL)
    return _ (modes[setup->mode]);
  return setup->drill.kind == MINO_DRILL_OPENER ? setup->drill.opener
                                                : _ (drills[setup->drill.kind]);
}

const char *
mino_seat_title (const MinoSetup *setup, int seat)
{
  if (*setup->seats[seat].name)
    return setup->seats[seat].name;
  if (setup->seats[seat].is_cpu)
    return _ (mino_cpu_title (setup->seats[seat].cpu.kind));
  if (setup->mode == MINO_MODE_TWO_PLAYERS)
    return seat == 0 ? _ ("Player 1") : _ ("Player 2");
  return _ ("You");
}
