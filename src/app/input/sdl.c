#include "app/input/sdl.h"

gboolean
mino_sdl_start (Uint32 subsystem)
{
  /* SDL has no window of its own here, and signals are not its business. */
  SDL_SetHint (SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  SDL_SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  return SDL_InitSubSystem (subsystem) == 0;
}
