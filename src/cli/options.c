#include "cli/cli.h"

#include "config.h"
#include "engine/expand.h"
#include "formats/net-file.h"
#include "formats/params-file.h"

gboolean
mino_cli_misused (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return FALSE;
}

static void
add_key_options (GOptionContext *context, MinoCli *cli)
{
  GOptionGroup *group =
      g_option_group_new ("position", _ ("Keys of the position, which override the input:"),
                          _ ("Show the position’s keys"), NULL, NULL);

  for (MinoKey key = 0; key < MINO_KEYS; key++)
    {
      GOptionEntry entries[] = { MINO_CLI_OPTION (mino_key_name (key), &cli->overrides.values[key],
                                                  NULL, _ ("VALUE")),
                                 { NULL } };

      g_option_group_add_entries (group, entries);
    }
  g_option_context_add_group (context, group);
}

static void
add_shared_options (GOptionContext *context, MinoCli *cli, MinoCliOptions shared)
{
  const struct
  {
    MinoCliOptions set;
    GOptionEntry entry;
  } options[] = {
    { MINO_CLI_SEARCH,
      MINO_CLI_OPTION ("nodes", &cli->nodes, N_ ("The budget, in scored placements"), "N") },
    { MINO_CLI_SEARCH, MINO_CLI_OPTION ("depth", &cli->depth,
                                        N_ ("Preview pieces to look through, at most 60"), "N") },
    { MINO_CLI_SEARCH,
      MINO_CLI_OPTION ("top", &cli->top, N_ ("Candidates to score at equal depth"), "N") },
    { MINO_CLI_SEARCH,
      MINO_CLI_OPTION ("threads", &cli->threads, N_ ("Threads to search on"), "N") },
    { MINO_CLI_AI, MINO_CLI_OPTION ("ai", &cli->ai, N_ ("The AI"), "versus|plain") },
    { MINO_CLI_AI,
      MINO_CLI_OPTION ("params", &cli->params, N_ ("The AI’s parameters"), N_ ("FILE")) },
    { MINO_CLI_SEARCH | MINO_CLI_AI,
      MINO_CLI_OPTION ("eval", &cli->eval, N_ ("The evaluation: by hand, or learned"),
                       "hand|net") },
    { MINO_CLI_SEARCH | MINO_CLI_AI,
      MINO_CLI_OPTION ("net", &cli->net, N_ ("A net that “train” made"), N_ ("FILE")) },
    { MINO_CLI_ISA,
      MINO_CLI_OPTION ("isa", &cli->isa, N_ ("The instruction set"), "scalar|avx2|avx512") },
    { MINO_CLI_INPUT, MINO_CLI_OPTION ("page", &cli->page, N_ ("The input’s page, from 1"), "N") },
    { MINO_CLI_INPUT,
      MINO_CLI_OPTION ("round", &cli->round, N_ ("The round of a recording, from 0"), "N") },
    { MINO_CLI_INPUT,
      MINO_CLI_OPTION ("player", &cli->player, N_ ("The player of a recording, from 0"), "N") },
    { MINO_CLI_OUTPUT,
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &cli->output, N_ ("The file to write"),
        N_ ("FILE") } },
    { 0, { "json", 0, 0, G_OPTION_ARG_NONE, &cli->json, N_ ("Print JSON") } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    if ((options[i].set & shared) == options[i].set)
      g_option_context_add_main_entries (context, (GOptionEntry[]){ options[i].entry, { NULL } },
                                         GETTEXT_PACKAGE);
  if (shared & MINO_CLI_INPUT)
    add_key_options (context, cli);
}

static gboolean
has_overrides (const MinoCli *cli)
{
  for (MinoKey key = 0; key < MINO_KEYS; key++)
    if (cli->overrides.values[key])
      return TRUE;
  return FALSE;
}

gboolean
mino_cli_parse (MinoCli *cli, MinoCliOptions shared, const GOptionEntry *own, GError **error)
{
  g_autoptr (GOptionContext) context =
      g_option_context_new (shared & MINO_CLI_MORE_INPUTS   ? _ ("INPUT…")
                            : shared & MINO_CLI_INPUT       ? _ ("INPUT")
                            : shared & MINO_CLI_PLAYER      ? _ ("[PLAYER]")
                            : shared & MINO_CLI_TWO_PLAYERS ? _ ("PLAYER [PLAYER]")
                            : shared & MINO_CLI_ROOM        ? _ ("HOST:PORT [PLAYER]")
                            : shared & MINO_CLI_VERB        ? MINO_CLI_VERBS
                                                            : NULL);

  GOptionEntry rest[] = { { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &cli->operands },
                          { NULL } };
  guint allowed = shared & (MINO_CLI_VERB | MINO_CLI_MORE_INPUTS)   ? G_MAXUINT
                  : shared & (MINO_CLI_INPUT | MINO_CLI_PLAYER)     ? 1
                  : shared & (MINO_CLI_TWO_PLAYERS | MINO_CLI_ROOM) ? 2
                                                                    : 0;

  g_option_context_set_summary (context, cli->summary);
  if (own)
    g_option_context_add_main_entries (context, own, GETTEXT_PACKAGE);
  add_shared_options (context, cli, shared);
  g_option_context_add_main_entries (context, rest, NULL);
  if (!g_option_context_parse (context, &cli->argc, &cli->argv, error))
    return FALSE;

  if (cli->operands && g_strv_length (cli->operands) > allowed)
    return mino_cli_misused (error, _ ("unexpected argument “%s”"), cli->operands[allowed]);
  cli->input = cli->operands && (shared & MINO_CLI_INPUT) ? cli->operands[0] : NULL;
  if ((shared & MINO_CLI_INPUT) && !cli->input && !has_overrides (cli))
    return mino_cli_misused (error,
                             _ ("INPUT is missing: give a file, a fumen, or - for standard input"));
  return mino_cli_check_output (cli, cli->output, error);
}

gboolean
mino_cli_parse_numbers (MinoCli *cli, MinoCliOptions shared, const GOptionEntry *own,
                        MinoCliNumber *numbers, guint count, GError **error)
{
  g_autoptr (GArray) entries = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_set_size (texts, count);
  for (; own && own->long_name; own++)
    g_array_append_vals (entries, own, 1);
  for (guint i = 0; i < count; i++)
    g_array_append_vals (
        entries,
        &(GOptionEntry)MINO_CLI_OPTION (numbers[i].name, &texts->pdata[i], numbers[i].help, "N"),
        1);

  gboolean valid = mino_cli_parse (cli, shared, (const GOptionEntry *)entries->data, error);

  for (guint i = 0; valid && i < count; i++)
    valid = mino_cli_number (numbers[i].name, texts->pdata[i], numbers[i].least, numbers[i].most,
                             &numbers[i].value, error);
  return valid;
}

void
mino_cli_clear (MinoCli *cli)
{
  char *owned[] = { cli->round,  cli->player, cli->page,    cli->isa, cli->nodes,
                    cli->depth,  cli->top,    cli->threads, cli->ai,  cli->params,
                    cli->output, cli->eval,   cli->net };

  g_strfreev (cli->operands);
  g_strfreev (cli->pool);
  for (guint i = 0; i < G_N_ELEMENTS (owned); i++)
    g_free (owned[i]);
  for (MinoKey key = 0; key < MINO_KEYS; key++)
    g_free (cli->overrides.values[key]);
}

gboolean
mino_cli_number (const char *option, const char *text, gint64 least, gint64 most, gint64 *value,
                 GError **error)
{
  if (!text || g_ascii_string_to_signed (text, 10, least, most, value, NULL))
    return TRUE;
  return mino_cli_misused (error, _ ("--%s takes a whole number from %ld to %ld, not “%s”"), option,
                           (long)least, (long)most, text);
}

const MinoRuleset *
mino_cli_rules (const char *name, GError **error)
{
  const MinoRuleset *rules = name ? mino_ruleset_find (name) : mino_ruleset_preset (0);

  if (!rules)
    mino_cli_misused (error, _ ("--rules takes guideline or tetrio"));
  return rules;
}

static gboolean
choose_isa (const char *name, MinoIsa *isa, GError **error)
{
  for (MinoIsa each = 0; each < MINO_ISAS; each++)
    if (g_ascii_strcasecmp (name, mino_isa_name (each)) == 0)
      {
        *isa = each;
        return mino_isa_supported (each) ||
               mino_cli_misused (error, _ ("this processor lacks “%s”"), name);
      }
  return mino_cli_misused (error, _ ("--isa takes scalar, avx2 or avx512, not “%s”"), name);
}

static gboolean
choose_params (const MinoCli *cli, MinoParams *params, GError **error)
{
  const MinoAi *ai = cli->ai ? mino_ai_find (cli->ai) : NULL;

  if (cli->ai && !ai)
    return mino_cli_misused (error, _ ("--ai takes versus or plain, not “%s”"), cli->ai);
  *params = mino_params_default (ai);
  if (!cli->params)
    return TRUE;

  return mino_params_load (cli->params, params, error) &&
         (!ai || ai == params->ai ||
          mino_cli_misused (error, _ ("“%s” is for the AI %s, not %s"), cli->params,
                            params->ai->name, ai->name));
}

static gboolean
choose_eval (const MinoCli *cli, MinoParams *params, GError **error)
{
  if (cli->eval && !mino_params_choose_eval (params, cli->eval))
    return mino_cli_misused (error, _ ("--eval takes hand or net, not “%s”"), cli->eval);
  if (cli->net && !params->learned)
    return mino_cli_misused (error, _ ("--net does not go with the hand evaluation"));
  return !cli->net || mino_params_load_net (cli->net, params, error);
}

gboolean
mino_cli_search_options (const MinoCli *cli, MinoSearchOptions *options, GError **error)
{
  *options = mino_search_options_default ();

  gint64 nodes = options->nodes, preview = options->preview, top = options->top,
         threads = options->threads;

  if (!mino_cli_number ("nodes", cli->nodes, 1, MINO_MAX_NODES, &nodes, error) ||
      !mino_cli_number ("depth", cli->depth, 0, MINO_MAX_QUEUE, &preview, error) ||
      !mino_cli_number ("top", cli->top, 1, G_MAXINT, &top, error) ||
      !mino_cli_number ("threads", cli->threads, 1, MINO_MAX_THREADS, &threads, error))
    return FALSE;
  options->nodes = nodes;
  options->preview = preview;
  options->top = top;
  options->threads = threads;
  return (!cli->isa || choose_isa (cli->isa, &options->isa, error)) &&
         choose_params (cli, &options->params, error) && choose_eval (cli, &options->params, error);
}
