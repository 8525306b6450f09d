/* SDL as a guest in a GTK program. */
#pragma once

#include <SDL.h>
#include <glib.h>

/* On the main thread only: SDL counts the users of each subsystem without a lock, and sound and
 * gamepads share the one for events. */
gboolean mino_sdl_start (Uint32 subsystem);
