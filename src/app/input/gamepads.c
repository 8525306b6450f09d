#include "app/input/gamepads.h"

#include "app/input/sdl.h"
#include "app/input/stick.h"

#define TRIGGER_PRESSED 0.6
#define TRIGGER_RELEASED 0.4

typedef struct
{
  SDL_GameController *device;
  MinoStick sticks[2];
  guint32 analogue; /* a bit for each trigger and direction that is down */
} Pad;

/* By part. The triggers are axes to SDL. */
static const SDL_GameControllerButton BUTTONS[MINO_PAD_BUTTONS] = {
  SDL_CONTROLLER_BUTTON_A,
  SDL_CONTROLLER_BUTTON_B,
  SDL_CONTROLLER_BUTTON_X,
  SDL_CONTROLLER_BUTTON_Y,
  SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
  SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
  SDL_CONTROLLER_BUTTON_INVALID,
  SDL_CONTROLLER_BUTTON_INVALID,
  SDL_CONTROLLER_BUTTON_BACK,
  SDL_CONTROLLER_BUTTON_START,
  SDL_CONTROLLER_BUTTON_LEFTSTICK,
  SDL_CONTROLLER_BUTTON_RIGHTSTICK,
  SDL_CONTROLLER_BUTTON_DPAD_UP,
  SDL_CONTROLLER_BUTTON_DPAD_DOWN,
  SDL_CONTROLLER_BUTTON_DPAD_LEFT,
  SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
};

static Pad pads[MINO_PADS];
static gpointer reserved_for;

static int
pad_of (SDL_JoystickID id)
{
  for (int i = 0; i < MINO_PADS; i++)
    if (pads[i].device &&
        SDL_JoystickInstanceID (SDL_GameControllerGetJoystick (pads[i].device)) == id)
      return i;
  return -1;
}

static void
plug_in (int index)
{
  Pad *free_place = &pads[pads[0].device != NULL];

  if (!free_place->device && pad_of (SDL_JoystickGetDeviceInstanceID (index)) < 0)
    *free_place = (Pad){ SDL_GameControllerOpen (index) };
}

static void
report (const MinoPadListener *listener, int pad, MinoControl control, gboolean down)
{
  if (listener)
    listener->report (pad, control, down, listener->data);
}

static void
handle (const SDL_Event *event, const MinoPadListener *listener)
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
      g_clear_pointer (&pads[pad].device, SDL_GameControllerClose);
      report (listener, pad, 0, FALSE);
    }
  for (int part = 0; part < MINO_PAD_BUTTONS && is_button && pad >= 0; part++)
    if (BUTTONS[part] == event->cbutton.button)
      report (listener, pad, MINO_PAD + part, event->cbutton.state == SDL_PRESSED);
}

static double
axis_of (const Pad *pad, SDL_GameControllerAxis axis)
{
  return SDL_GameControllerGetAxis (pad->device, axis) / (double)SDL_JOYSTICK_AXIS_MAX;
}

/* Both axes of a stick are read at once: their events come one by one, so a push towards a corner
 * would begin as a straight one. */
static guint32
read_analogue (Pad *pad, double dead_zone, guint32 guarded)
{
  guint32 down = 0;

  for (int side = 0; side < 2; side++)
    {
      int trigger = MINO_PAD_FIRST_TRIGGER + side;
      int first = MINO_PAD_BUTTONS + side * MINO_STICK_DIRECTIONS;

      down |= (axis_of (pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT + side) >
               (pad->analogue >> trigger & 1 ? TRIGGER_RELEASED : TRIGGER_PRESSED))
              << trigger;
      mino_stick_move (&pad->sticks[side], axis_of (pad, SDL_CONTROLLER_AXIS_LEFTX + 2 * side),
                       axis_of (pad, SDL_CONTROLLER_AXIS_LEFTY + 2 * side), dead_zone,
                       guarded >> first, g_get_monotonic_time ());
      down |= pad->sticks[side].held << first;
    }
  return down;
}

static void
handle_events (const MinoPadListener *listener)
{
  static gboolean started;
  SDL_Event event;

  if (!started)
    mino_sdl_start (SDL_INIT_GAMECONTROLLER);
  started = TRUE;
  while (SDL_PollEvent (&event))
    handle (&event, listener);
}

void
mino_gamepads_poll (const MinoPadListener *listener)
{
  if (reserved_for && reserved_for != listener->data)
    return;
  handle_events (listener);
  for (int pad = 0; pad < MINO_PADS; pad++)
    {
      guint32 before = pads[pad].analogue;
      guint32 now = pads[pad].device
                        ? read_analogue (&pads[pad], listener->dead_zone, listener->guarded[pad])
                        : before;

      pads[pad].analogue = now;
      for (int down = FALSE; down <= TRUE; down++)
        for (int part = 0; part < MINO_PAD_PARTS; part++)
          if ((down ? now & ~before : before & ~now) >> part & 1)
            report (listener, pad, MINO_PAD + part, down);
    }
}

gboolean
mino_gamepads_is_down (int pad, MinoControl control)
{
  int part = control - MINO_PAD;

  if (!pads[pad].device)
    return FALSE;
  return part < MINO_PAD_BUTTONS && BUTTONS[part] != SDL_CONTROLLER_BUTTON_INVALID
             ? SDL_GameControllerGetButton (pads[pad].device, BUTTONS[part])
             : pads[pad].analogue >> part & 1;
}

int
mino_gamepads_count (void)
{
  return (pads[0].device != NULL) + (pads[1].device != NULL);
}

void
mino_gamepads_discard (void)
{
  handle_events (NULL);
}

void
mino_gamepads_reserve (gpointer data, gboolean reserved)
{
  if (reserved)
    {
      mino_gamepads_discard ();
      reserved_for = data;
    }
  else if (reserved_for == data)
    reserved_for = NULL;
}
