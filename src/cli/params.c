#include "cli/cli.h"

#include "formats/params-file.h"

gboolean
mino_cli_params (MinoCli *cli, GError **error)
{
  MinoKnobs knobs;

  if (!mino_cli_parse (cli, MINO_CLI_AI | MINO_CLI_OUTPUT, NULL, error) ||
      !mino_cli_knobs (cli, &knobs, error))
    return FALSE;

  g_autofree char *text = mino_params_to_text (&knobs.params);

  return mino_cli_write (cli, text, strlen (text), error);
}
