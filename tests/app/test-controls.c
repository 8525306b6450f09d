/* Keys, handling and their settings, in the real window. Keys are sent by their keycodes. */
#include "player.h"

#include "app/input/bindings.h"
#include "app/preferences/handling.h"
#include "app/preferences/migration.h"
#include "app/preferences/preferences.h"
#include "app/preferences/test-area.h"
#include "config.h"
#include "formats/tetrio/config.h"

#define KEY(name) mino_control_from_name (name)
#define CONFIG(controls, handling) "{\"controls\":{" controls "},\"handling\":{" handling "}}"

static void
bind_control (int player, const char *control, MinoAction action)
{
  MinoBindings bindings = mino_bindings_load (test_settings (), player);

  mino_bindings_add (&bindings, KEY (control), action);
  mino_bindings_store (&bindings, test_settings (), player);
}

static gboolean
has_label (const char *control, const char *expected)
{
  g_autofree char *label = mino_control_label (KEY (control));

  return g_str_equal (label, expected);
}

/* Waits until the key at the place of Z shows that it has come. */
static void
use_layout (const char *layout, const char *z)
{
  g_free (test_run ((const char *const[]){ "setxkbmap", layout, NULL }));
  TEST_WAIT (has_label ("KeyZ", z));
}

static void
test_layouts (void)
{
  static const char *const layouts[][3] = { { "fr", "W", "Q" }, { "ru", "Я", "Ф" } };
  g_autoptr (TestWindow) window = test_window_new ("queue: TILJSZO; can-180: yes");

  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      use_layout (layouts[i][0], layouts[i][1]);
      g_assert_true (has_label ("KeyA", layouts[i][2]));
      test_xdotool ("key %d+%d", KEY ("AltLeft"), KEY ("Digit1"));
      TEST_WAIT (g_str_equal (test_page_name (window), "analyse"));
      test_practise (window);
      test_xdotool ("key %d %d %d %d space", KEY ("KeyZ"), KEY ("KeyX"), KEY ("KeyA"),
                    KEY ("KeyC"));
      g_assert_cmpstr (test_presses (window), ==, "zcxhV");
      /* Undo is by the letter, which France has elsewhere. */
      test_xdotool ("key %d+%d", KEY ("ControlLeft"), KEY (i == 0 ? "KeyW" : "KeyZ"));
      TEST_WAIT (test_game (window, 0)->totals.pieces == 0);
      for (int again = 0; again < 2; again++)
        {
          test_xdotool ("key space");
          TEST_WAIT (test_game (window, 0)->totals.pieces == 1);
          test_xdotool ("key %d", KEY (again ? "KeyT" : "KeyR"));
          TEST_WAIT (test_game (window, 0)->totals.pieces == 0);
        }
    }
  use_layout ("us", "Z");
}

static void
test_several_keys (void)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: TILJSZO");

  bind_control (0, "KeyQ", MINO_BUTTON_LEFT);
  bind_control (0, "ControlLeft", MINO_BUTTON_CCW);
  bind_control (0, "KeyR", MINO_BUTTON_CW);
  bind_control (0, "Enter", MINO_BUTTON_HARD_DROP);
  bind_control (0, "Backquote", MINO_ACTION_RESTART);
  test_practise (window);
  test_xdotool ("keydown Left keydown q keyup Left");
  g_assert_cmpint (test_game (window, 0)->down, ==, 1 << MINO_BUTTON_LEFT);
  test_xdotool ("keyup q");
  g_assert_cmpint (test_game (window, 0)->down, ==, 0);
  test_xdotool ("key Return ctrl+z r");
  g_assert_cmpstr (test_presses (window), ==, "<<Vzzc");

  /* Enter is the page's during a pause. */
  test_xdotool ("key ctrl+Escape");
  g_assert_true (test_round (window)->paused);
  test_xdotool ("key Return");
  g_assert_false (test_round (window)->paused);
  g_assert_cmpint (test_game (window, 0)->totals.pieces, ==, 1);
  test_xdotool ("key grave");
  TEST_WAIT (test_game (window, 0)->totals.pieces == 0);
}

static GtkWidget *
offer_key (GtkWidget *preferences, const char *key)
{
  gtk_widget_activate_action (preferences, "preferences.add-binding", "s", "hold");

  GtkWidget *dialog = test_wait_for_window (ADW_TYPE_MESSAGE_DIALOG);

  gtk_window_set_title (GTK_WINDOW (dialog), "Asking");
  test_focus (dialog);
  test_xdotool ("key %s", key);
  return test_find_window (ADW_TYPE_MESSAGE_DIALOG);
}

static void
test_conflicts (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");
  GtkWidget *preferences = test_open_preferences (window, "keys");
  GtkWidget *row = test_find_named (preferences, "hold");

  g_assert_null (offer_key (preferences, "Shift_L"));
  g_assert_true (test_shows_text (row, "Left Shift"));
  g_assert_cmpstr (test_action_of (0, "KeyC"), ==, "hold");
  g_assert_null (offer_key (preferences, "Escape"));
  g_assert_cmpstr (test_action_of (0, "Escape"), ==, "");

  g_assert_true (test_shows_text (offer_key (preferences, "r"), "R is already “Start Again”"));
  test_answer ("cancel");
  g_assert_cmpstr (test_action_of (0, "KeyR"), ==, "restart");
  offer_key (preferences, "r");
  test_answer ("replace");
  g_assert_cmpstr (test_action_of (0, "KeyR"), ==, "hold");
  g_assert_true (test_shows_text (test_find_named (preferences, "restart"), "No key does this"));

  g_assert_true (test_shows_text (offer_key (preferences, "j"), "player 2’s “Move Left”"));
  test_answer ("replace");
  g_assert_cmpstr (test_action_of (1, "KeyJ"), ==, "");
  g_assert_false (test_shows_text (row, "is also"));

  g_assert_true (test_shows_text (offer_key (preferences, "F11"), "“Full screen”"));
  test_answer ("share");
  g_assert_true (test_shows_text (row, "F11 is also"));
  gtk_widget_activate_action (preferences, "preferences.remove-binding", "s", "F11");
  g_assert_false (test_shows_text (row, "F11"));
  gtk_widget_activate_action (preferences, "preferences.reset-keys", NULL);
  g_assert_cmpstr (test_action_of (0, "KeyR"), ==, "restart");
  gtk_window_destroy (GTK_WINDOW (preferences));
}

static void
load_settings (const char *name)
{
  const char *group = "io/github/minoscope/Minoscope";
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_assert_true (g_key_file_load_from_file (
      file, g_test_get_filename (G_TEST_DIST, "data", name, NULL), G_KEY_FILE_NONE, NULL));

  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);

  for (char **key = keys; *key; key++)
    {
      g_autofree char *text = g_key_file_get_value (file, group, *key, NULL);
      g_autoptr (GVariant) value = g_variant_parse (NULL, text, NULL, NULL, NULL);

      g_settings_set_value (test_settings (), *key, value);
    }
}

static void
test_migration (void)
{
  test_window_free (test_window_new (""));
  load_settings ("settings-v1.ini");
  use_layout ("fr", "W");
  mino_settings_migrate (test_settings ());
  use_layout ("us", "Z");
  g_assert_cmpstr (test_action_of (0, "KeyQ"), ==, "hard-drop");
  g_assert_cmpstr (test_action_of (0, "KeyZ"), ==, "right");
  g_assert_cmpstr (test_action_of (0, "KeyR"), ==, "turn-left");
  g_assert_cmpstr (test_action_of (0, "ShiftLeft"), ==, "turn-right");
  g_assert_cmpstr (test_action_of (0, "Space"), ==, "");
  g_assert_cmpstr (test_action_of (0, "PadSouth"), ==, "turn-left");
  g_assert_cmpstr (test_action_of (1, "Numpad4"), ==, "hard-drop");
  for (int player = 0; player < MINO_LOCAL_PLAYERS; player++)
    {
      MinoHandling handling = mino_handling_of (test_settings (), player);

      g_assert_true (handling.das == 30 && handling.arr == 12 && handling.das_cut == 30);
      g_assert_cmpint (handling.soft_drop_factor, ==, MINO_INSTANT_SOFT_DROP);
      g_assert_false (handling.keeps_charge || handling.safe_lock || handling.buffers);
    }

  /* Only once. */
  g_settings_reset (test_settings (), "bindings");
  mino_settings_migrate (test_settings ());
  g_assert_cmpstr (test_action_of (0, "Space"), ==, "hard-drop");

  /* A layout that has no Latin letters, and a file of this version. */
  test_window_free (test_window_new (""));
  g_settings_set_string (test_settings (), "key-hold", "Cyrillic_ve");
  use_layout ("ru", "Я");
  mino_settings_migrate (test_settings ());
  use_layout ("us", "Z");
  g_assert_cmpstr (test_action_of (0, "KeyD"), ==, "hold");
  g_assert_cmpstr (test_action_of (0, "KeyZ"), ==, "turn-left");
  load_settings ("settings-v2.ini");
  mino_settings_migrate (test_settings ());
  g_assert_cmpstr (test_action_of (0, "Keycode200"), ==, "hold");
  g_assert_cmpfloat (mino_handling_of (test_settings (), 1).spawn_cut, ==, 1.5);
}

static void
type_number (GtkWidget *preferences, const char *key, const char *text)
{
  test_type_in (preferences, key, text);
  gtk_spin_button_update (GTK_SPIN_BUTTON (test_find_named (preferences, key)));
}

static void
test_handling (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");
  GtkWidget *preferences = test_open_preferences (window, "handling");
  GtkWidget *canvas = test_find_named (preferences, "test-area");
  const MinoGame *game =
      mino_test_area_game (MINO_TEST_AREA (gtk_widget_get_ancestor (canvas, MINO_TYPE_TEST_AREA)));

  type_number (preferences, "das-frames", "6,5");
  gtk_widget_activate_action (preferences, "preferences.player", "i", 1);
  type_number (preferences, "second-das-frames", "83 ms");
  type_number (preferences, "second-arr-frames", "0");
  type_number (preferences, "second-arr-frames", "fast");
  type_number (preferences, "second-turn-cut-frames", "2");
  g_assert_cmpfloat (mino_handling_of (test_settings (), 0).das, ==, 6.5);
  g_assert_cmpfloat (mino_handling_of (test_settings (), 0).arr, ==,
                     mino_game_options_default ().handling.arr);
  g_assert_cmpfloat (game->options.handling.das, ==, mino_frames_from_ms (83));
  g_assert_cmpfloat (game->options.handling.arr, ==, 0);

  /* The area is the second player's, keys and all. */
  test_xdotool ("%s click 1 key space keydown j", test_point_in (canvas, 50, 50));
  TEST_WAIT (game->at_wall);
  test_xdotool ("keyup j key i");
  g_assert_cmpint (game->totals.pieces, ==, 1);
  g_assert_cmpint (game->last_lock.placement.pose.x, <=, 1);
  gtk_window_destroy (GTK_WINDOW (preferences));

  test_do (window, "win.page::play");
  g_settings_set_string (test_settings (), "mode", "two-players");
  test_do (window, "play.start");
  TEST_WAIT (test_round (window));
  g_assert_cmpfloat (test_game (window, 0)->options.handling.turn_cut, ==, 0);
  g_assert_cmpfloat (test_game (window, 1)->options.handling.turn_cut, ==, 2);
}

static void
test_import (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");
  const char *config = test_scratch_uri (
      "mine.ttc",
      "\xef\xbb\xbf\r\n" CONFIG (
          "\"style\":\"Custom\",\"custom\":{\"moveLeft\":[\"KEYJ\",null,\"AXIS_2_NEG\"],"
          "\"hardDrop\":[\"\",\"space\",\"<b>%s\"],\"hold\":[\"SPACE\",\"BUTTON_7\"],"
          "\"exit\":[\"ESCAPE\"],\"retry\":[\"BACKQUOTE\"]}",
          "\"das\":\" 7.3\",\"arr\":0.1,\"dcd\":1,\"sdf\":\"41\",\"cancel\":true,\"ihs\":\"hold\""));

  g_settings_set_double (test_settings (), "turn-cut-frames", 4);
  test_do (window, "win.open-uri::%s", config);

  GtkWidget *report = test_wait_for_window (ADW_TYPE_MESSAGE_DIALOG);
  GtkWidget *preferences = test_wait_for_window (MINO_TYPE_PREFERENCES);
  MinoHandling taken = mino_handling_of (test_settings (), 0);

  g_assert_true (taken.das == 7.3 && taken.arr == 0.1 && taken.das_cut == 1 && taken.turn_cut == 0);
  g_assert_true (taken.soft_drop_factor == 41 && !taken.keeps_charge && taken.initial_hold);
  g_assert_cmpstr (test_action_of (0, "Space"), ==, "hard-drop");
  g_assert_cmpstr (test_action_of (0, "RightStickLeft"), ==, "left");
  g_assert_cmpstr (test_action_of (0, "PadRightTrigger"), ==, "hold");
  g_assert_cmpstr (test_action_of (0, "Backquote"), ==, "restart");
  g_assert_cmpstr (test_action_of (0, "ArrowLeft"), ==, "");
  g_assert_true (test_shows_text (report, "“<B>%S” for “Hard Drop”: no such key"));
  g_assert_true (test_shows_text (report, "Space for “Hold”: it is already “Hard Drop”"));
  g_assert_true (test_shows_text (report, "J is also player 2’s"));
  g_assert_true (test_shows_text (report, "“Soft Drop” has no key"));
  g_assert_cmpint (test_tab_count (window), ==, 1);
  test_answer ("undo");
  g_assert_cmpfloat (mino_handling_of (test_settings (), 0).turn_cut, ==, 4);
  g_assert_cmpstr (test_action_of (0, "ArrowLeft"), ==, "left");

  const char *const bad[][2] = {
    { CONFIG ("\"style\":\"wasd\"", "\"das\":5,\"arr\":-1"), "“handling.arr” is not a number" },
    { "{\"controls\":{\"style\":\"wasd\"},\"handl", "cut short" },
    { "{\"replay\":{}}", "no TETR.IO config" },
    { "ttcf\1", "fonts" },
  };

  gtk_widget_activate_action (preferences, "preferences.player", "i", 1);
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      gtk_widget_activate_action (preferences, "preferences.import-uri", "s",
                                  test_scratch_uri ("bad.ttc", bad[i][0]));
      g_assert_true (test_shows_text (test_wait_for_window (ADW_TYPE_MESSAGE_DIALOG), bad[i][1]));
      test_answer ("close");
      g_assert_null (g_settings_get_user_value (test_settings (), "second-bindings"));
      g_assert_null (g_settings_get_user_value (test_settings (), "second-das-frames"));
    }

  /* A preset names nothing of a gamepad. */
  gtk_widget_activate_action (preferences, "preferences.import-text", "s",
                              CONFIG ("\"style\":\"wasd\"", ""));
  test_answer ("close");
  g_assert_cmpstr (test_action_of (1, "NumpadEnter"), ==, "hold");
  g_assert_cmpstr (test_action_of (1, "PadSouth"), ==, "turn-left");
  g_assert_cmpint (mino_handling_of (test_settings (), 1).soft_drop_factor, ==, 6);
  g_assert_cmpint (mino_handling_of (test_settings (), 0).soft_drop_factor, ==, 20);
  gtk_window_destroy (GTK_WINDOW (preferences));
}

static void
test_real_configs (void)
{
  static const struct
  {
    const char *name, *left;
    double das, cut;
    int soft_drop;
  } samples[] = { { "tetrio/config-strings.ttc", "ARROWLEFT", 5.5, 3, 41 },
                  { "tetrio/config-gamepad.ttc", "KEYJ", 6.5, 0, 40 } };

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *text = test_read_reference (samples[i].name);
      g_autoptr (MinoTetrioConfig) config = text ? mino_tetrio_config_read (text, NULL) : NULL;

      if (!text)
        return;
      g_assert_true (config->handling.das == samples[i].das && config->handling.arr == 0 &&
                     config->handling.das_cut == samples[i].cut);
      g_assert_cmpint (config->handling.soft_drop_factor, ==, samples[i].soft_drop);
      g_assert_cmpstr (config->keys[MINO_BUTTON_LEFT][0], ==, samples[i].left);
    }
}

static void
test_preferences_fit_a_phone (void)
{
  static const char *const pages[] = { "engine", "general", "handling", "keys" };
  g_autoptr (TestWindow) window = test_window_new ("");
  GtkWidget *preferences = test_open_preferences (window, "keys");

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      AdwPreferencesWindow *shown = ADW_PREFERENCES_WINDOW (preferences);
      int least;

      adw_preferences_window_set_visible_page_name (shown, pages[i]);
      gtk_widget_measure (GTK_WIDGET (adw_preferences_window_get_visible_page (shown)),
                          GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
      g_assert_cmpint (least, <=, 350);
    }
  gtk_window_destroy (GTK_WINDOW (preferences));
}

int
main (int argc, char **argv)
{
  test_app_init (&argc, &argv);
  g_test_add_func ("/controls/several-keys", test_several_keys);
  g_test_add_func ("/controls/layouts", test_layouts);
  g_test_add_func ("/controls/conflicts", test_conflicts);
  g_test_add_func ("/controls/migration", test_migration);
  g_test_add_func ("/controls/handling", test_handling);
  g_test_add_func ("/controls/import", test_import);
  g_test_add_func ("/controls/real-configs", test_real_configs);
  g_test_add_func ("/controls/preferences-fit-a-phone", test_preferences_fit_a_phone);
  return g_test_run ();
}
