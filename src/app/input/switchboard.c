#include "app/input/switchboard.h"

#include "app/input/gamepads.h"
#include "config.h"

/* What can be held: the keys, each gamepad's parts, and each button by a finger and by a swipe. */
enum
{
  FIRST_TOUCH = MINO_PAD + MINO_PADS * MINO_PAD_PARTS,
  SOURCES = FIRST_TOUCH + 2 * MINO_BUTTONS
};

enum
{
  LONGEST_DELIVERY_MS = 100
};

struct MinoSwitchboard
{
  MinoActionFunc *act;
  gpointer data;
  GSettings *settings;
  MinoBindings bindings[MINO_LOCAL_PLAYERS];
  double dead_zone;
  int first, count;
  struct
  {
    bool down;
    guint8 player, button;
  } sources[SOURCES];
  int holders[MINO_LOCAL_PLAYERS][MINO_BUTTONS];
};

static void
read_settings (MinoSwitchboard *self)
{
  for (int player = 0; player < MINO_LOCAL_PLAYERS; player++)
    self->bindings[player] = mino_bindings_load (self->settings, player);
  self->dead_zone = g_settings_get_int (self->settings, "dead-zone") / 100.0;
}

MinoSwitchboard *
mino_switchboard_new (MinoActionFunc *act, gpointer data)
{
  MinoSwitchboard *self = g_new (MinoSwitchboard, 1);

  *self = (MinoSwitchboard){ act, data, g_settings_new (APP_ID), .count = 1 };
  g_signal_connect_swapped (self->settings, "changed", G_CALLBACK (read_settings), self);
  read_settings (self);
  return self;
}

void
mino_switchboard_free (MinoSwitchboard *self)
{
  mino_gamepads_reserve (self, FALSE);
  g_signal_handlers_disconnect_by_data (self->settings, self);
  g_object_unref (self->settings);
  g_free (self);
}

void
mino_switchboard_set_players (MinoSwitchboard *self, int first, int count)
{
  self->first = first;
  self->count = count;
}

/* A second key of a button that is down presses it anew, as players who tap with two expect. */
static void
press (MinoSwitchboard *self, int source, int player, MinoButton button, gint64 when)
{
  if (self->sources[source].down)
    return;
  self->sources[source].down = true;
  self->sources[source].player = player;
  self->sources[source].button = button;
  if (self->holders[player][button]++ > 0)
    self->act (player, button, FALSE, when, self->data);
  self->act (player, button, TRUE, when, self->data);
}

static gboolean
release (MinoSwitchboard *self, int source, gint64 when)
{
  int player = self->sources[source].player, button = self->sources[source].button;

  if (!self->sources[source].down)
    return FALSE;
  self->sources[source].down = false;
  if (--self->holders[player][button] == 0)
    self->act (player, button, FALSE, when, self->data);
  return TRUE;
}

/* A key counts from when it was pressed, not from when a busy main loop got to it. X11 and Wayland
 * stamp events in milliseconds, nearly always of the monotonic clock. */
static gint64
time_of (GdkEvent *event)
{
  gint64 now = g_get_monotonic_time ();
  guint32 age = (guint32)(now / 1000) - gdk_event_get_time (event);

  return age <= LONGEST_DELIVERY_MS ? now - age * (gint64)1000 : now;
}

/* Control is part of a shortcut, unless it is someone's game key. */
static gboolean
is_shortcut (const MinoSwitchboard *self, GdkEvent *event)
{
  if (!(gdk_event_get_modifier_state (event) & GDK_CONTROL_MASK))
    return FALSE;
  for (int player = self->first; player < self->first + self->count; player++)
    if (mino_bindings_use_modifier (&self->bindings[player], GDK_CONTROL_MASK))
      return FALSE;
  return TRUE;
}

gboolean
mino_switchboard_repeats (MinoSwitchboard *self, GdkEvent *event)
{
  return self->sources[mino_key_of_event (event)].down;
}

gboolean
mino_switchboard_key (MinoSwitchboard *self, GdkEvent *event)
{
  MinoControl key = mino_key_of_event (event);

  if (gdk_event_get_event_type (event) == GDK_KEY_RELEASE)
    return release (self, key, time_of (event));
  if (self->sources[key].down)
    return TRUE;
  for (int player = self->first; player < self->first + self->count; player++)
    {
      MinoAction action = mino_bindings_action (&self->bindings[player], key);

      if (action != MINO_NO_ACTION && action < MINO_BUTTONS && !is_shortcut (self, event))
        {
          press (self, key, player, action, time_of (event));
          return TRUE;
        }
    }
  return FALSE;
}

void
mino_switchboard_touch (MinoSwitchboard *self, MinoButton button, gboolean swiped, gboolean down)
{
  int source = FIRST_TOUCH + swiped * MINO_BUTTONS + button;

  if (down)
    press (self, source, self->first, button, g_get_monotonic_time ());
  else
    release (self, source, g_get_monotonic_time ());
}

/* Two people with one gamepad: the keyboard is the first player's. */
static int
player_with (const MinoSwitchboard *self, int pad)
{
  return self->count == 1 ? self->first : mino_gamepads_count () == 1 ? 1 : pad;
}

/* Whether or not that was reported: a gamepad may be gone, or its events discarded. */
static void
release_what_is_up (MinoSwitchboard *self)
{
  for (int pad = 0; pad < MINO_PADS; pad++)
    for (int control = MINO_PAD; control < MINO_CONTROLS; control++)
      if (self->sources[control + pad * MINO_PAD_PARTS].down &&
          !mino_gamepads_is_down (pad, control))
        release (self, control + pad * MINO_PAD_PARTS, g_get_monotonic_time ());
}

static void
pad_cb (int pad, MinoControl control, gboolean down, gpointer data)
{
  MinoSwitchboard *self = data;
  int player = player_with (self, pad), source = control + pad * MINO_PAD_PARTS;
  MinoAction action = mino_bindings_action (&self->bindings[player], control);
  gint64 now = g_get_monotonic_time ();

  if (!control)
    {
      release_what_is_up (self);
      self->act (player, MINO_NO_ACTION, TRUE, now, self->data);
    }
  else if (!down)
    release (self, source, now);
  else if (action >= MINO_BUTTONS)
    self->act (player, action, TRUE, now, self->data);
  else if (action != MINO_NO_ACTION)
    press (self, source, player, action, now);
}

void
mino_switchboard_poll (MinoSwitchboard *self)
{
  MinoPadListener listener = { pad_cb, self, self->dead_zone };

  for (int pad = 0; pad < MINO_PADS; pad++)
    for (int part = MINO_PAD_BUTTONS; part < MINO_PAD_PARTS; part++)
      {
        MinoAction action =
            mino_bindings_action (&self->bindings[player_with (self, pad)], MINO_PAD + part);

        listener.guarded[pad] |= (action == MINO_BUTTON_HARD_DROP || action >= MINO_BUTTON_HOLD)
                                 << part;
      }
  mino_gamepads_poll (&listener);
}

void
mino_switchboard_release_all (MinoSwitchboard *self)
{
  for (int source = 0; source < SOURCES; source++)
    release (self, source, g_get_monotonic_time ());
}

void
mino_switchboard_press_again (MinoSwitchboard *self)
{
  release_what_is_up (self);
  for (int player = self->first; player < self->first + self->count; player++)
    for (MinoButton button = 0; button <= MINO_BUTTON_SOFT_DROP; button++)
      if (self->holders[player][button] > 0)
        self->act (player, button, TRUE, g_get_monotonic_time (), self->data);
}
