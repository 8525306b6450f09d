/* A player's handling, as the settings have it. */
#pragma once

#include "game/options.h"

#include <gio/gio.h>

/* The player is 0, or 1 for the second at one keyboard. */
MinoHandling mino_handling_of (GSettings *settings, int player);
void mino_handling_store (const MinoHandling *handling, GSettings *settings, int player);
