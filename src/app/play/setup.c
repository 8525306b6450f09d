#include "app/play/setup.h"

#include "app/preferences/handling.h"
#include "base/error.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  MARATHON_LINES = 150,
  SPRINT_LINES = 40,
  WEAKEST_NODES = 100,
  BOT_MS = 60
};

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
      options.goal_lines = SPRINT_LINES;
      options.goal = MINO_GOAL_LINES;
    }
  else if (mode == MINO_MODE_PRACTICE || mode == MINO_MODE_FREE)
    options.gravity = 0;
  else if (mode != MINO_MODE_DRILL)
    mino_game_options_for_versus (&options, &setup->start.rules);
  return options;
}

static MinoDrill
drill_of (GSettings *settings)
{
  g_autofree char *opener = g_settings_get_string (settings, "drill-opener");

  return (MinoDrill){
    g_settings_get_enum (settings, "drill"),
    g_settings_get_int (settings, "dig-rows"),
    lround (g_settings_get_double (settings, "garbage-seconds") * MINO_FRAMES_A_SECOND),
    g_intern_string (opener),
    .side = g_settings_get_enum (settings, "drill-opener-side"),
    .bags = g_settings_get_enum (settings, "drill-opener-bags"),
  };
}

static MinoSetup
setup_of (GSettings *settings, MinoMode mode, const MinoPosition *studied)
{
  g_autofree char *rules = g_settings_get_string (settings, "rules");
  g_autofree char *command = g_settings_get_string (settings, "bot-command");

  gboolean duel =
      mode == MINO_MODE_VERSUS || mode == MINO_MODE_TWO_PLAYERS || mode == MINO_MODE_WATCH;
  MinoSetup setup = {
    .mode = mode,
    .start = *studied,
    .n_seats = 1 + duel,
    .first_to = duel ? g_settings_get_int (settings, "first-to") : 1,
    .drill = drill_of (settings),
    .shows_plan = g_settings_get_boolean (settings, "show-plan"),
  };

  setup.relaxed =
      mode == MINO_MODE_PRACTICE || mode == MINO_MODE_FREE || mino_setup_is_trainer (&setup);
  setup.hints = setup.relaxed ? g_settings_get_enum (settings, "hints") : MINO_HINTS_NEVER;
  g_strlcpy (setup.bot_command, command, sizeof setup.bot_command);
  if (mode != MINO_MODE_PRACTICE)
    {
      mino_position_init (&setup.start, mino_ruleset_find (rules));
      setup.start.can_180 = g_settings_get_boolean (settings, "allow-180");
    }
  for (int i = 0; i < setup.n_seats; i++)
    {
      setup.seats[i].is_cpu = mode == MINO_MODE_WATCH || (mode == MINO_MODE_VERSUS && i == 1);
      setup.seats[i].options = options_of (settings, &setup, i);
      setup.seats[i].cpu =
          mino_cpu_spec_default (g_settings_get_enum (settings, i == 0 ? "left-cpu" : "opponent"));
      setup.seats[i].cpu.pieces_a_second = g_settings_get_double (settings, "engine-speed");
      setup.seats[i].cpu.think_ms = BOT_MS;
      /* From one piece ahead at strength 1 to half a million nodes at 10. */
      setup.seats[i].cpu.nodes =
          WEAKEST_NODES * pow (2.6, g_settings_get_int (settings, "engine-strength") - 1);
    }
  return setup;
}

MinoSetup
mino_setup_new (GSettings *settings, const MinoPosition *studied)
{
  return setup_of (settings, g_settings_get_enum (settings, "mode"), studied);
}

MinoSetup
mino_setup_for_continuation (GSettings *settings, const MinoContinuation *continuation)
{
  MinoSetup setup = setup_of (settings, MINO_MODE_PRACTICE, &continuation->start);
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

MinoCpuSpec
mino_setup_cpu (const MinoSetup *setup, int seat)
{
  MinoCpuSpec spec = setup->seats[seat].cpu;

  spec.command = setup->bot_command;
  return spec;
}

const char *
mino_setup_title (const MinoSetup *setup)
{
  static const char *const modes[] = { N_ ("Marathon"),
                                       N_ ("40 Lines"),
                                       N_ ("Versus CPU"),
                                       N_ ("Two Players"),
                                       N_ ("Watch CPUs"),
                                       N_ ("Practice"),
                                       NULL,
                                       N_ ("Free Play") };
  static const char *const drills[MINO_DRILLS] = { N_ ("Dig Race"), N_ ("Survival"),
                                                   N_ ("Four-Wide"), NULL, N_ ("Perfect Clear") };

  if (setup->mode != MINO_MODE_DRILL)
    return _ (modes[setup->mode]);
  return setup->drill.kind == MINO_DRILL_OPENER ? setup->drill.opener
                                                : _ (drills[setup->drill.kind]);
}

const char *
mino_seat_title (const MinoSetup *setup, int seat)
{
  if (setup->seats[seat].is_cpu)
    return _ (mino_cpu_title (setup->seats[seat].cpu.kind));
  if (setup->mode == MINO_MODE_TWO_PLAYERS)
    return seat == 0 ? _ ("Player 1") : _ ("Player 2");
  return _ ("You");
}
