#include "cli/cli.h"

#include "formats/cpu-spec.h"
#include "formats/study-file.h"
#include "lab/arena.h"

#include <math.h>

enum
{
  MOST_GAMES = 100000
};

typedef struct
{
  MinoContest contest;
  GStrv names;
  gint64 games, seed;
  gboolean records;
  MinoResult *results;
} Series;

typedef struct
{
  gint64 wins, deaths, pieces, lines, attack, holds, frames, blunders;
  double cpu_seconds;
} Sums;

static void
play_game (int index, gpointer data)
{
  Series *series = data;

  series->results[index] =
      mino_contest_play (&series->contest, mino_series_seed (series->seed, index), index % 2);
  if (!series->records)
    mino_result_clear (&series->results[index]);
}

static Sums
add_up (const Series *series, int player)
{
  Sums sums = { 0 };

  for (int i = 0; i < series->games; i++)
    {
      const MinoSideResult *side = &series->results[i].sides[player];

      sums.wins += series->results[i].winner == player;
      sums.deaths += side->died;
      sums.pieces += side->totals.pieces;
      sums.lines += side->totals.lines;
      sums.attack += side->totals.attack;
      sums.holds += side->totals.holds;
      sums.frames += side->frames;
      sums.blunders += side->tally.blunders;
      sums.cpu_seconds += side->cpu_seconds;
    }
  return sums;
}

static cJSON *
report_player (const MinoCli *cli, const char *name, Sums sums)
{
  g_autofree char *valid_name = g_utf8_make_valid (name, -1);
  double pieces = MAX (sums.pieces, 1);
  const struct
  {
    const char *name;
    double value;
  } fields[] = {
    { "wins", sums.wins },
    { "pieces", sums.pieces },
    { "lines", sums.lines },
    { "attack", sums.attack },
    { "deaths", sums.deaths },
    { "cpu_ms_per_move", round (1e6 * sums.cpu_seconds / pieces) / 1000 },
    { "holds", sums.holds },
    { "blunders", sums.blunders },
    { "frames", sums.frames },
  };
  cJSON *json = cJSON_CreateObject ();

  cJSON_AddStringToObject (json, "name", valid_name);
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    cJSON_AddNumberToObject (json, fields[i].name, fields[i].value);
  if (!cli->json)
    printf (_("%s: won %ld, died %ld; %ld pieces at %.2f a second, %ld lines, %.3f attack a piece, %.2f ms a move\n"),
        valid_name, (long)sums.wins, (long)sums.deaths, (long)sums.pieces,
        sums.pieces * (double)MINO_FRAMES_A_SECOND / MAX (sums.frames, 1), (long)sums.lines,
        sums.attack / pieces, 1e3 * sums.cpu_seconds / pieces);
  return json;
}

static void
report (const MinoCli *cli, const Series *series)
{
  g_autoptr (cJSON) json = cJSON_CreateObject ();
  cJSON *players = cJSON_AddArrayToObject (json, "players");
  gboolean duel = series->contest.n_players == 2;
  int wins = add_up (series, 0).wins, losses = add_up (series, 1).wins;
  int draws = duel ? series->games - wins - losses : 0;
  MinoElo elo = mino_elo (wins, series->games - wins - losses, losses);

  for (int i = 0; i < series->contest.n_players; i++)
    cJSON_AddItemToArray (players, report_player (cli, series->names[i], add_up (series, i)));
  cJSON_AddNumberToObject (json, "draws", draws);
  cJSON_AddItemToObject (json, "elo",
                         duel ? cJSON_CreateNumber (round (elo.difference)) : cJSON_CreateNull ());
  cJSON_AddItemToObject (
      json, "elo_interval",
      duel ? cJSON_CreateDoubleArray ((double[]){ round (elo.low), round (elo.high) }, 2)
           : cJSON_CreateNull ());
  if (cli->json)
    mino_cli_print_json (json);
  else if (duel)
    printf (_("Draws: %d. Elo of the first: %+.0f (95%%: %+.0f to %+.0f)\n"), draws,
               elo.difference, elo.low, elo.high);
}

static gboolean
record (const MinoCli *cli, Series *series, GError **error)
{
  g_autoptr (MinoStudy) study = mino_study_new (NULL);

  for (int i = 0; i < series->games; i++)
    for (int player = 0; player < series->contest.n_players; player++)
      mino_study_add_game (
          study, (MinoStudyGame){ i, player, g_utf8_make_valid (series->names[player], -1),
                                  g_steal_pointer (&series->results[i].sides[player].recording) });

  g_autofree char *text = mino_study_to_text (study, error);

  return text && mino_cli_write (cli, text, strlen (text), error);
}

static gboolean
set_up (const MinoCli *cli, Series *series, const char *rules, const char *pace, GError **error)
{
  MinoContest *contest = &series->contest;

  series->names = cli->operands;
  contest->n_players = cli->operands ? g_strv_length (cli->operands) : 0;
  contest->equal_pace = g_strcmp0 (pace, "equal") == 0;
  if (contest->n_players == 0)
    return mino_cli_misused (error, _("give one player, or two"));
  if (pace && !contest->equal_pace && !g_str_equal (pace, "real"))
    return mino_cli_misused (error, _("--pace takes real or equal"));
  if (rules && !mino_ruleset_find (rules))
    return mino_cli_misused (error, _("--rules takes guideline or tetrio"));
  mino_position_init (&contest->start, rules ? mino_ruleset_find (rules) : NULL);
  for (int i = 0; i < contest->n_players; i++)
    if (!mino_cpu_spec_parse (cli->operands[i], &contest->players[i], error))
      return FALSE;
  return TRUE;
}

gboolean
mino_cli_arena (MinoCli *cli, GError **error)
{
  g_autofree char *games = NULL, *pieces = NULL, *seed = NULL, *rules = NULL, *pace = NULL;
  const GOptionEntry own[] = {
    MINO_CLI_OPTION (
        "games", &games, N_("Games to play"), "N"),
        MINO_CLI_OPTION (
            "pieces", &pieces, N_("Pieces each, after which a game is drawn"), "N"),
            MINO_CLI_OPTION (
                "seed", &seed, N_("The seed of the series"), "N"),
                MINO_CLI_OPTION (
                    "rules", &rules, N_("The ruleset"), "guideline|tetrio"),
                    MINO_CLI_OPTION (
                        "pace", &pace,
                        N_("Each player’s own speed, or one piece each in turn"), "real|equal"),
                        MINO_CLI_OPTION ("record", &cli->output,
                                         N_("Write the games as a study"), N_("FILE")), { NULL },
                        };
  Series series = { .games = 1, .seed = 1 };
  gint64 most_pieces = 1500;

  if (!mino_cli_parse (cli, MINO_CLI_PLAYERS, own, error) ||
      !mino_cli_number ("games", games, 1, MOST_GAMES, &series.games, error) ||
      !mino_cli_number ("pieces", pieces, 1, MINO_MAX_COUNT, &most_pieces, error) ||
      !mino_cli_number ("seed", seed, G_MININT64, G_MAXINT64, &series.seed, error) ||
      !set_up (cli, &series, rules, pace, error))
    return FALSE;

  g_autofree MinoResult *results = g_new0 (MinoResult, series.games);

  series.contest.pieces = most_pieces;
  series.records = cli->output != NULL;
  series.results = results;
  mino_run_on_all_cores (series.games, play_game, &series, mino_cli_progress);
  report (cli, &series);
  return !series.records || record (cli, &series, error);
}
