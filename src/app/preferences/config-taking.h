/* Takes what it can of a TETR.IO config into a player's settings. */
#pragma once

#include "app/preferences/conflicts.h"
#include "formats/tetrio/config.h"

/* Returns what was taken and what was not, as lines of plain text. */
char *mino_config_take (const MinoTetrioConfig *config, const MinoBinder *binder);
