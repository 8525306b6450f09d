#include "player.h"

#include "app/input/bindings.h"
#include "app/preferences/preferences.h"

void
test_practise (MinoWindow *window)
{
  test_do (window, "win.practise");
  TEST_WAIT (test_round (window));
  test_settle (window);
}

const char *
test_presses (MinoWindow *window)
{
  const GArray *events = test_round (window)->sides[0].seat.recording->events;
  g_autoptr (GString) presses = g_string_new (NULL);

  for (guint i = 0; i < events->len; i++)
    if (g_array_index (events, MinoEvent, i).kind == MINO_EVENT_PRESS)
      g_string_append_c (presses, "<>dVzcxh"[g_array_index (events, MinoEvent, i).value]);
  return g_intern_string (presses->str);
}

const char *
test_action_of (int player, const char *control)
{
  MinoBindings bindings = mino_bindings_load (test_settings (), player);
  MinoAction action = mino_bindings_action (&bindings, mino_control_from_name (control));

  return action == MINO_NO_ACTION ? "" : mino_action_name (action);
}

void
test_focus (GtkWidget *window)
{
  TEST_WAIT (gtk_widget_get_width (window) > 0);
  test_focus_window (gtk_window_get_title (GTK_WINDOW (window)));
  TEST_WAIT (gtk_window_is_active (GTK_WINDOW (window)));
}

GtkWidget *
test_wait_for_window (GType type)
{
  TEST_WAIT (test_find_window (type));
  return test_find_window (type);
}

GtkWidget *
test_open_preferences (MinoWindow *window, const char *page)
{
  test_do (window, "app.preferences-page::%s", page);
  test_focus (test_wait_for_window (MINO_TYPE_PREFERENCES));
  return test_wait_for_window (MINO_TYPE_PREFERENCES);
}
