/* Brings the settings that an earlier version stored up to date. */
#pragma once

#include <gio/gio.h>

/* It needs the display, for the keyboard's layout. The old keys stay as they are. */
void mino_settings_migrate (GSettings *settings);
