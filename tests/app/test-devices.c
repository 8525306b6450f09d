/* Sticks, gamepads, swipes and on-screen buttons. */
#include "player.h"

#include "app/input/gamepads.h"
#include "app/input/stick.h"
#include "app/input/swipe.h"

#include <SDL.h>
#include <math.h>

enum
{
  LEFT = 1,
  RIGHT = 2,
  UP = 4,
  DOWN = 8
};

/* Degrees count clockwise from straight up, which is guarded. Each move takes a frame. */
static guint
tilt (MinoStick *stick, double share, double degrees)
{
  static gint64 now;

  now += G_USEC_PER_SEC / MINO_FRAMES_A_SECOND;
  mino_stick_move (stick, share * sin (degrees * G_PI / 180), -share * cos (degrees * G_PI / 180),
                   0.4, UP, now);
  return stick->held;
}

static void
test_stick (void)
{
  MinoStick stick = { 0 };
  int frames = 0;

  g_assert_cmpint (tilt (&stick, 0.38, 90), ==, 0);
  g_assert_cmpint (tilt (&stick, 0.42, 90), ==, RIGHT);
  g_assert_cmpint (tilt (&stick, 0.32, 90), ==, RIGHT);
  g_assert_cmpint (tilt (&stick, 0.28, 90), ==, 0);
  g_assert_cmpint (tilt (&stick, 1, 225), ==, LEFT | DOWN);
  /* Springing back past the middle. */
  g_assert_cmpint (tilt (&stick, 0.6, 0), ==, 0);
  for (int degrees = 25; degrees <= 335; degrees += 5)
    {
      tilt (&stick, 0, 0);
      g_assert_false (tilt (&stick, 1, degrees) & UP);
    }
  /* From one side to the other over the top, in a quarter of a second. */
  for (int degrees = -90; degrees <= 90; degrees += 12)
    g_assert_false (tilt (&stick, 1, degrees) & UP);
  while (tilt (&stick, 1, 0) != UP)
    g_assert_cmpint (++frames, <=, 7);
  g_assert_true (tilt (&stick, 1, 40) & UP);
  tilt (&stick, 0, 0);
  g_assert_cmpint (tilt (&stick, 0.8, 10), ==, UP);
}

static void
push (MinoWindow *window, SDL_Joystick *pad, double x, double y)
{
  SDL_JoystickSetVirtualAxis (pad, SDL_CONTROLLER_AXIS_LEFTY, y * SDL_JOYSTICK_AXIS_MAX);
  SDL_JoystickSetVirtualAxis (pad, SDL_CONTROLLER_AXIS_LEFTX, x * SDL_JOYSTICK_AXIS_MAX);
  test_settle (window);
}

static void
test_gamepad (void)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: TILJSZO");

  test_practise (window);

  int device = SDL_JoystickAttachVirtual (SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
  SDL_Joystick *pad = SDL_JoystickOpen (device);

  TEST_WAIT (mino_gamepads_count () == 1);
  push (window, pad, -0.3, 0);
  g_assert_cmpstr (test_presses (window), ==, "");
  g_settings_set_int (test_settings (), "dead-zone", 20);
  TEST_WAIT (test_game (window, 0)->at_wall);
  push (window, pad, 0, 0);
  push (window, pad, 0.7, -0.7);
  push (window, pad, 0, 0);
  push (window, pad, 0, -1);
  push (window, pad, 0, 0);
  g_assert_cmpstr (test_presses (window), ==, "<>V");

  /* What Preferences waits for does not reach the game. */
  GtkWidget *preferences = test_open_preferences (window, "keys");

  gtk_widget_activate_action (preferences, "preferences.add-binding", "s", "hold");
  test_wait_for_window (ADW_TYPE_MESSAGE_DIALOG);
  SDL_JoystickSetVirtualAxis (pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
  TEST_WAIT (g_str_equal (test_action_of (0, "PadRightTrigger"), "hold"));
  gtk_window_destroy (GTK_WINDOW (preferences));
  test_focus (GTK_WIDGET (window));
  SDL_JoystickSetVirtualButton (pad, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
  TEST_WAIT (!test_round (window)->paused && test_round (window)->phase == MINO_ROUND_RUNNING);

  push (window, pad, 1, 0);
  TEST_WAIT (test_game (window, 0)->down == 1 << MINO_BUTTON_RIGHT);
  SDL_JoystickClose (pad);
  SDL_JoystickDetachVirtual (device);
  TEST_WAIT (test_round (window)->paused);
  g_assert_cmpint (test_game (window, 0)->down, ==, 0);
  test_do (window, "play.restart");
  g_assert_cmpstr (test_presses (window), ==, "");
}

static void
note_button (MinoButton button, gboolean down, gpointer text)
{
  if (down || button == MINO_BUTTON_SOFT_DROP)
    g_string_append_c (text, down ? "<>dVzcxh"[button] : '.');
}

static void
test_swipes (void)
{
  static const struct
  {
    const char *expected;
    double points[4][3]; /* x, y and time; the last is where the finger lifts */
  } strokes[] = {
    { "c", { { 3, -4, 90 } } },
    { "", { { 3, -4, 900 } } },
    { ">>><", { { 25, 4, 50 }, { 65, 9, 100 }, { 38, 12, 200 } } },
    { "d.V", { { 6, 35, 40 }, { 22, 90, 80 }, { 30, 140, 110 } } },
    { "d.V", { { 1, 1, 700 }, { 2, 45, 740 }, { 3, 120, 800 } } },
    { "d.", { { 0, 35, 200 }, { 0, 70, 500 }, { 0, 110, 800 } } },
    { "d.<", { { 0, 40, 60 }, { -25, 45, 120 }, { -28, 46, 150 } } },
    { "<<d.V", { { -45, 0, 300 }, { -46, 2, 900 }, { -50, 90, 980 } } },
    { "h", { { 5, -60, 80 }, { 60, -130, 160 } } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (strokes); i++)
    {
      g_autoptr (GString) pressed = g_string_new (NULL);
      MinoSwipe swipe = { note_button, pressed, 20, MINO_BUTTON_CW };

      for (const double (*point)[3] = strokes[i].points; (*point)[2] > 0; point++)
        (point[1][2] > 0 ? mino_swipe_move : mino_swipe_end) (&swipe, (*point)[0], (*point)[1],
                                                              (*point)[2]);
      g_assert_cmpstr (pressed->str, ==, strokes[i].expected);
    }
}

static void
assert_buttons_are_clear_of (GtkWidget *field, MinoWindow *window)
{
  static const char *const names[] = { "touch-left", "touch-soft-drop", "touch-turn-left",
                                       "touch-hard-drop", "touch-pause" };
  graphene_rect_t board, button;

  g_assert_true (gtk_widget_compute_bounds (field, GTK_WIDGET (window), &board));
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_assert_true (gtk_widget_compute_bounds (test_find_named (window, names[i]),
                                                GTK_WIDGET (window), &button));
      g_assert_false (graphene_rect_intersection (&board, &button, NULL));
      g_assert_cmpfloat (MIN (button.size.width, button.size.height), >=, 40);
    }
}

static const char *
point_on (MinoWindow *window, const char *name)
{
  return test_point_in (test_find_named (window, name), 20, 20);
}

static void
test_touch (void)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: TILJSZO");

  test_practise (window);

  GtkWidget *field = test_find_named (window, "field");
  int whole = gtk_widget_get_width (field), least;

  g_assert_false (gtk_widget_get_mapped (test_find_named (window, "touch-left")));
  g_settings_set_string (test_settings (), "touch-buttons", "always");
  TEST_WAIT (gtk_widget_get_width (field) < whole);
  assert_buttons_are_clear_of (field, window);
  gtk_widget_measure (gtk_widget_get_parent (field), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL,
                      NULL, NULL);
  g_assert_cmpint (least, <=, 350);

  test_xdotool ("%s mousedown 1", point_on (window, "touch-left"));
  TEST_WAIT (test_game (window, 0)->at_wall);
  gtk_widget_activate_action (field, "touch.tap", "s", "turn-right");
  g_assert_cmpint (test_game (window, 0)->down, ==, 1 << MINO_BUTTON_LEFT);
  test_xdotool ("mouseup 1 %s click 1", point_on (window, "touch-hard-drop"));
  g_assert_cmpint (test_game (window, 0)->down, ==, 0);
  test_xdotool ("%s mousedown 1 %s mouseup 1", test_point_in (field, 100, 400),
                test_point_in (field, 100, 200));
  g_assert_cmpstr (test_presses (window), ==, "<cVh");
  g_assert_false (test_round (window)->paused);
  test_xdotool ("%s click 1", point_on (window, "touch-pause"));
  TEST_WAIT (test_round (window)->paused);
}

int
main (int argc, char **argv)
{
  test_app_init (&argc, &argv);
  g_test_add_func ("/devices/stick", test_stick);
  g_test_add_func ("/devices/gamepad", test_gamepad);
  g_test_add_func ("/devices/swipes", test_swipes);
  g_test_add_func ("/devices/touch", test_touch);
  return g_test_run ();
}
