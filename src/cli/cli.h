/* What the subcommands share: their options, their input and their output.
 *
 * A subcommand returns FALSE with an error. One in G_OPTION_ERROR is bad usage, and any other is
 * bad input. Options are all read as file names, which GLib leaves unconverted. */
#pragma once

#include "base/terminal.h"
#include "engine/engine.h"
#include "formats/import.h"
#include "formats/placement-json.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct
{
  const char *summary;
  int argc;
  char **argv;
  gboolean json;

  GStrv operands;
  const char *input; /* the first of those */
  char *page, *round, *player;
  MinoOverrides overrides;
  char *isa, *nodes, *depth, *top, *threads, *ai, *params, *eval, *net;
  GStrv pool;
  char *output;

  MinoImportInfo imported; /* once the input is loaded */
} MinoCli;

typedef enum
{
  MINO_CLI_INPUT = 1 << 0, /* INPUT, --page and the position's keys */
  MINO_CLI_ISA = 1 << 1,
  MINO_CLI_AI = 1 << 2,     /* --ai and --params */
  MINO_CLI_SEARCH = 1 << 3, /* --nodes, --depth, --top and --threads */
  MINO_CLI_OUTPUT = 1 << 4,
  MINO_CLI_PLAYER = 1 << 5,
  MINO_CLI_TWO_PLAYERS = 1 << 6,
  MINO_CLI_VERB = 1 << 7, /* and any number of operands after it */
  MINO_CLI_MORE_INPUTS = 1 << 8,
  MINO_CLI_ROOM = 1 << 9, /* its address, and a player */
} MinoCliOptions;

#define MINO_CLI_VERBS                                                                             \
  "add PATH… | games | find INPUT | me NAME | review | stats | habits | puzzles | export | remove"

#define MINO_CLI_OPTION(name, target, help, placeholder)                                           \
  {                                                                                                \
    name, 0, 0, G_OPTION_ARG_FILENAME, target, help, placeholder                                   \
  }

#define MINO_CLI_FLAG(name, target, help)                                                          \
  {                                                                                                \
    name, 0, 0, G_OPTION_ARG_NONE, target, help                                                    \
  }

#define MINO_CLI_RULES_OPTION(target)                                                              \
  MINO_CLI_OPTION ("rules", target, N_ ("The ruleset"), "guideline|tetrio")

/* `own` may be NULL. */
gboolean mino_cli_parse (MinoCli *cli, MinoCliOptions shared, const GOptionEntry *own,
                         GError **error);

/* An option that takes a whole number; `value` starts as its default. */
typedef struct
{
  const char *name, *help;
  gint64 value, least, most;
} MinoCliNumber;

gboolean mino_cli_parse_numbers (MinoCli *cli, MinoCliOptions shared, const GOptionEntry *own,
                                 MinoCliNumber *numbers, guint count, GError **error);
void mino_cli_clear (MinoCli *cli);
/* Sets a usage error, and returns FALSE. */
gboolean mino_cli_misused (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Leaves `value` alone if the option was not given. */
gboolean mino_cli_number (const char *option, const char *text, gint64 least, gint64 most,
                          gint64 *value, GError **error);
/* The default ruleset if `name` is NULL. */
const MinoRuleset *mino_cli_rules (const char *name, GError **error);
gboolean mino_cli_search_options (const MinoCli *cli, MinoSearchOptions *options, GError **error);

/* The study's current node is the chosen page, with the overrides applied. */
MinoStudy *mino_cli_load (MinoCli *cli, GError **error);
/* The same, for a subcommand that goes through every game that --round and --player leave. Those
 * are appended to `games`, as indices. */
MinoStudy *mino_cli_load_games (MinoCli *cli, GArray *games, GError **error);
/* An object with the game's round, player, name, and whether it is simulated and verified. */
cJSON *mino_cli_game_json (const MinoStudyGame *game);
/* FALSE if the game could not be simulated, so that there is no more to tell. */
gboolean mino_cli_print_game_title (const MinoStudyGame *game);
/* For a search: it must have a piece, and its full rows are removed. */
gboolean mino_cli_load_position (MinoCli *cli, MinoPosition *position, GError **error);

gboolean mino_cli_require_piece (const MinoPosition *position, GError **error);

void mino_cli_print_json (const cJSON *json);
/* One of a list, which is thus never in memory as a whole. */
void mino_cli_print_json_item (const cJSON *json, guint index, guint count);
/* A bar on standard error, if that is a terminal. */
void mino_cli_progress (int done, int total);
/* For before long work: the file can be written, and is none of the inputs by any name.
 * Parsing does this for --output. NULL and `-` are standard output. */
gboolean mino_cli_check_output (const MinoCli *cli, const char *path, GError **error);
/* Refuses an output that is this further input. Either may be NULL. */
gboolean mino_cli_check_distinct (const char *output, const char *input, GError **error);
gboolean mino_cli_is_stdout (const char *path);
/* To --output, atomically, or else to standard output. */
gboolean mino_cli_write (const MinoCli *cli, const char *data, gsize length, GError **error);

typedef gboolean MinoSubcommand (MinoCli *cli, GError **error);

MinoSubcommand mino_cli_think, mino_cli_moves, mino_cli_perft, mino_cli_convert, mino_cli_render,
    mino_cli_replay, mino_cli_review, mino_cli_solve, mino_cli_arena, mino_cli_tbp, mino_cli_tune,
    mino_cli_tune_take_b, mino_cli_params, mino_cli_bench, mino_cli_train, mino_cli_fit_chance,
    mino_cli_rollout, mino_cli_library, mino_cli_cover, mino_cli_setup, mino_cli_spin,
    mino_cli_combo, mino_cli_host, mino_cli_join, mino_cli_rooms;
