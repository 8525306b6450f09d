#include "cli/duel.h"

#include "formats/cpu-spec.h"
#include "formats/study/study-file.h"
#include "net/discovery.h"
#include "net/secret.h"

#include <glib-unix.h>

typedef struct
{
  MinoCli *cli;
  MinoDuelSetup setup;
  MinoDuel *duel;
  MinoDuelState told;
  MinoDuelCpu *cpu;
  int cpu_round;
  MinoAnnouncer *announcer;
} Run;

#define NAME_OPTION(target)                                                                        \
  MINO_CLI_OPTION ("name", target, N_ ("The name that others see"), N_ ("NAME"))
#define RECORD_OPTION(target)                                                                      \
  MINO_CLI_OPTION ("record", target, N_ ("Write the games as a study"), N_ ("FILE"))

static void
follow_round (Run *run)
{
  int round = mino_duel_state (run->duel)->round;

  if (run->cpu && round != run->cpu_round)
    mino_duel_cpu_begin_round (run->cpu);
  run->cpu_round = round;
}

static void
hands (MinoSeat *seat, gpointer data)
{
  Run *run = data;

  follow_round (run);
  mino_duel_cpu_act (run->cpu, seat);
}

static void
changed_cb (gpointer data)
{
  Run *run = data;
  const MinoDuelState *state = mino_duel_state (run->duel);

  follow_round (run);
  if (!run->cli->json)
    mino_cli_print_duel_news (&run->told, state);
  run->told = *state;
  if (state->match >= 0)
    g_clear_pointer (&run->announcer, mino_announcer_free);
  if (state->delivered)
    mino_duel_leave (run->duel);
}

static void
announced_cb (gpointer data)
{
  const Run *run = data;

  if (mino_announcer_status (run->announcer) == MINO_DISCOVERY_UNAVAILABLE)
    fputs (_ ("Avahi is not available, so guests need the room’s address\n"), stderr);
}

static gboolean
interrupted_cb (gpointer duel)
{
  mino_duel_leave (duel);
  return G_SOURCE_CONTINUE;
}

/* Without a PLAYER it watches. A bot's command stays off the network. */
static gboolean
set_up (Run *run, const char *player, const char *name, GError **error)
{
  MinoDuelSetup *setup = &run->setup;
  MinoCpuSpec spec;

  if (setup->code && !mino_code_is_usable (setup->code))
    return mino_cli_misused (error, _ ("--code takes from 1 to 64 letters or digits"));
  if (player && !mino_cpu_spec_parse (player, &spec, error))
    return FALSE;
  setup->watches = !player;
  setup->name = name || !player ? name : mino_cpu_name (spec.kind);
  setup->handling = mino_game_options_default ().handling;
  setup->changed = changed_cb;
  setup->hands = hands;
  setup->data = run;
  run->cpu = player ? mino_duel_cpu_new (&spec) : NULL;
  run->cpu_round = run->told.match = run->told.round = -1;
  return TRUE;
}

static void
run_clear (Run *run)
{
  g_clear_pointer (&run->announcer, mino_announcer_free);
  g_clear_pointer (&run->duel, mino_duel_free);
  g_clear_pointer (&run->cpu, mino_duel_cpu_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

static gboolean
record (const Run *run, GError **error)
{
  g_autoptr (MinoStudy) study = run->cli->output ? mino_duel_study (run->duel) : NULL;
  g_autofree char *text = study ? mino_study_to_text (study, error) : NULL;

  return !study || (text && mino_cli_write (run->cli, text, strlen (text), error));
}

/* A match that was seen to its end is a success, whoever won. */
static gboolean
check_ending (const MinoDuelState *state, GError **error)
{
  if (state->winner != MINO_NO_SIDE && !(state->forfeit && state->side == !state->winner))
    return TRUE;
  if (state->error)
    g_propagate_error (error, g_error_copy (state->error));
  else
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("interrupted"));
  return FALSE;
}

static gboolean
play (Run *run, GError **error)
{
  const MinoDuelState *state = mino_duel_state (run->duel);
  guint interrupt = g_unix_signal_add (SIGINT, interrupted_cb, run->duel);
  guint termination = g_unix_signal_add (SIGTERM, interrupted_cb, run->duel);

  if (state->code)
    mino_cli_print_room (run->cli, state);
  while (!state->closed)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (interrupt);
  g_source_remove (termination);
  changed_cb (run);

  gboolean recorded = record (run, error);

  if (state->match >= 0)
    mino_cli_print_duel_result (run->cli, state);
  return recorded && check_ending (state, error);
}

gboolean
mino_cli_host (MinoCli *cli, GError **error)
{
  g_autofree char *address = NULL, *code = NULL, *name = NULL, *rules = NULL;
  gboolean announces = FALSE;
  const GOptionEntry own[] = {
    MINO_CLI_OPTION (
        "address", &address,
        N_ ("The IP address to listen on, or “any”; without it only this machine can join"),
        N_ ("ADDRESS")),
    MINO_CLI_OPTION ("code", &code, N_ ("The room’s code"), N_ ("CODE")),
    MINO_CLI_FLAG ("announce", &announces, N_ ("List the room on the local network")),
    MINO_CLI_RULES_OPTION (&rules),
    NAME_OPTION (&name),
    RECORD_OPTION (&cli->output),
    { NULL },
  };
  MinoCliNumber numbers[] = {
    { "port", N_ ("The port; 0 picks a free one"), MINO_USUAL_PORT, 0, G_MAXUINT16 },
    { "first-to", N_ ("The rounds that win the match"), 1, 1, MINO_MOST_FIRST_TO },
  };
  g_auto (Run) run = { cli };

  if (!mino_cli_parse_numbers (cli, MINO_CLI_PLAYER, own, numbers, G_N_ELEMENTS (numbers), error) ||
      !mino_cli_rules (rules, error))
    return FALSE;
  if (announces && !address)
    return mino_cli_misused (
        error, _ ("--announce needs an --address that others can reach, such as “any”"));
  run.setup =
      (MinoDuelSetup){ address, code, .port = numbers[0].value,
                       .terms = { mino_cli_rules (rules, NULL), .first_to = numbers[1].value } };
  if (!set_up (&run, cli->operands ? cli->operands[0] : NULL, name, error) ||
      !(run.duel = mino_duel_host (&run.setup, error)))
    return FALSE;
  if (announces)
    run.announcer = mino_announcer_new (NULL, run.setup.name, mino_duel_state (run.duel)->port,
                                        announced_cb, &run);
  return play (&run, error);
}

gboolean
mino_cli_join (MinoCli *cli, GError **error)
{
  g_autofree char *code = NULL, *name = NULL;
  gboolean watches = FALSE;
  const GOptionEntry own[] = {
    MINO_CLI_OPTION ("code", &code, N_ ("The room’s code"), N_ ("CODE")),
    MINO_CLI_FLAG ("watch", &watches, N_ ("Watch, instead of playing")),
    NAME_OPTION (&name),
    RECORD_OPTION (&cli->output),
    { NULL },
  };
  g_auto (Run) run = { cli };

  if (!mino_cli_parse (cli, MINO_CLI_ROOM, own, error))
    return FALSE;
  if (!cli->operands || !code || watches == (cli->operands[1] != NULL))
    return mino_cli_misused (error, _ ("give HOST:PORT, --code, and either a PLAYER or --watch"));
  run.setup = (MinoDuelSetup){ cli->operands[0], code };
  if (!set_up (&run, cli->operands[1], name, error))
    return FALSE;
  run.duel = mino_duel_join (&run.setup);
  return play (&run, error);
}
