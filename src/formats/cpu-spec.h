#pragma once

#include "base/error.h"
#include "players/spec.h"

/* `rookie`, `pro`, `nightmare`, `takeb` with or without `:pieces=N`, `engine` with any of
 * `:nodes=N,pps=N,params=FILE`, or `tbp:COMMAND`, for which the spec borrows the text. A mistake in
 * the text itself is a G_OPTION_ERROR; one in the file is not. */
gboolean mino_cpu_spec_parse (const char *text, MinoCpuSpec *spec, GError **error);
/* The parameter file that a player is read from; NULL if it names none. */
char *mino_cpu_spec_params_file (const char *text);
