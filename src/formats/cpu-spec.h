#pragma once

#include "formats/error.h"
#include "players/spec.h"

/* `rookie`, `pro`, `nightmare`, `takeb`, or `engine` with any of `:nodes=N,pps=N,params=FILE`.
 * A mistake in the text itself is a G_OPTION_ERROR; one in the file is not. */
gboolean mino_cpu_spec_parse (const char *text, MinoCpuSpec *spec, GError **error);
