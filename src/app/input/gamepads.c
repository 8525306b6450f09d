#include "app/input/gamepads.h"

#include "app/input/sdl.h"

enum
{
  PADS = 2
};

static SDL_GameController *pads[PADS];

static int
pad_of (SDL_JoystickID id)
{
  for (int i = 0; i < PADS; i++)
    if (pads[i] && SDL_JoystickInstanceID (SDL_GameControllerGetJoystick (pads[i])) == id)
      return i;
  return -1;
}

static int
button_of (SDL_GameControllerButton button)
{
  switch (button)
    {
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
      return MINO_BUTTON_LEFT;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
      return MINO_BUTTON_RIGHT;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
      return MINO_BUTTON_SOFT_DROP;
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
      return MINO_BUTTON_HARD_DROP;
    case SDL_CONTROLLER_BUTTON_A:
      return MINO_BUTTON_CCW;
    case SDL_CONTROLLER_BUTTON_B:
      return MINO_BUTTON_CW;
    case SDL_CONTROLLER_BUTTON_Y:
      return MINO_BUTTON_180;
    case SDL_CONTROLLER_BUTTON_X:
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER:
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER:
      return MINO_BUTTON_HOLD;
    case SDL_CONTROLLER_BUTTON_START:
      return MINO_PAD_START;
    case SDL_CONTROLLER_BUTTON_BACK:
      return MINO_PAD_BACK;
    default:
      return -1;
    }
}

static void
plug_in (int index)
{
  int free_place = pads[0] != NULL;

  if (!pads[free_place] && pad_of (SDL_JoystickGetDeviceInstanceID (index)) < 0)
    pads[free_place] = SDL_GameControllerOpen (index);
}

static void
handle (const SDL_Event *event, MinoPadFunc *report, gpointer data)
{
  gboolean is_button =
      event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP;
  int pad = is_button                                    ? pad_of (event->cbutton.which)
            : event->type == SDL_CONTROLLERDEVICEREMOVED ? pad_of (event->cdevice.which)
                                                         : -1;

  if (event->type == SDL_CONTROLLERDEVICEADDED)
    plug_in (event->cdevice.which);
  else if (pad >= 0 && !is_button)
    {
      g_clear_pointer (&pads[pad], SDL_GameControllerClose);
      report (pad, MINO_PAD_UNPLUGGED, TRUE, data);
    }
  else if (pad >= 0 && button_of (event->cbutton.button) >= 0)
    report (pad, button_of (event->cbutton.button), event->cbutton.state == SDL_PRESSED, data);
}

void
mino_gamepads_poll (MinoPadFunc *report, gpointer data)
{
  static gboolean started;
  SDL_Event event;

  if (!started)
    mino_sdl_start (SDL_INIT_GAMECONTROLLER);
  started = TRUE;
  while (SDL_PollEvent (&event))
    handle (&event, report, data);
}

int
mino_gamepads_count (void)
{
  return (pads[0] != NULL) + (pads[1] != NULL);
}

static void
ignore (int pad, int button, gboolean down, gpointer data)
{
}

void
mino_gamepads_discard (void)
{
  mino_gamepads_poll (ignore, NULL);
}
