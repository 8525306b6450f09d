#include "app/input/controls.h"

#include <glib/gi18n.h>
#include <linux/input-event-codes.h>

#define UNNAMED "Keycode"

enum
{
  /* X11 and Wayland both add this to the kernel's number of a key. */
  KEYCODE_OFFSET = 8,
  MOST_LAYOUTS = 4
};

typedef struct
{
  const char *name;
  guint16 code;
  char us; /* what it types on a US keyboard */
} Key;

/* clang-format off */
static const Key KEYS[] = {
  { "KeyA", KEY_A, 'a' }, { "KeyB", KEY_B, 'b' }, { "KeyC", KEY_C, 'c' }, { "KeyD", KEY_D, 'd' },
  { "KeyE", KEY_E, 'e' }, { "KeyF", KEY_F, 'f' }, { "KeyG", KEY_G, 'g' }, { "KeyH", KEY_H, 'h' },
  { "KeyI", KEY_I, 'i' }, { "KeyJ", KEY_J, 'j' }, { "KeyK", KEY_K, 'k' }, { "KeyL", KEY_L, 'l' },
  { "KeyM", KEY_M, 'm' }, { "KeyN", KEY_N, 'n' }, { "KeyO", KEY_O, 'o' }, { "KeyP", KEY_P, 'p' },
  { "KeyQ", KEY_Q, 'q' }, { "KeyR", KEY_R, 'r' }, { "KeyS", KEY_S, 's' }, { "KeyT", KEY_T, 't' },
  { "KeyU", KEY_U, 'u' }, { "KeyV", KEY_V, 'v' }, { "KeyW", KEY_W, 'w' }, { "KeyX", KEY_X, 'x' },
  { "KeyY", KEY_Y, 'y' }, { "KeyZ", KEY_Z, 'z' },
  { "Digit1", KEY_1, '1' }, { "Digit2", KEY_2, '2' }, { "Digit3", KEY_3, '3' },
  { "Digit4", KEY_4, '4' }, { "Digit5", KEY_5, '5' }, { "Digit6", KEY_6, '6' },
  { "Digit7", KEY_7, '7' }, { "Digit8", KEY_8, '8' }, { "Digit9", KEY_9, '9' },
  { "Digit0", KEY_0, '0' },
  { "Minus", KEY_MINUS, '-' }, { "Equal", KEY_EQUAL, '=' },
  { "BracketLeft", KEY_LEFTBRACE, '[' }, { "BracketRight", KEY_RIGHTBRACE, ']' },
  { "Backslash", KEY_BACKSLASH, '\\' }, { "Semicolon", KEY_SEMICOLON, ';' },
  { "Quote", KEY_APOSTROPHE, '\'' }, { "Backquote", KEY_GRAVE, '`' },
  { "Comma", KEY_COMMA, ',' }, { "Period", KEY_DOT, '.' },
  { "Slash", KEY_SLASH, '/' },
  { "Numpad0", KEY_KP0, '0' }, { "Numpad1", KEY_KP1, '1' }, { "Numpad2", KEY_KP2, '2' },
  { "Numpad3", KEY_KP3, '3' }, { "Numpad4", KEY_KP4, '4' }, { "Numpad5", KEY_KP5, '5' },
  { "Numpad6", KEY_KP6, '6' }, { "Numpad7", KEY_KP7, '7' }, { "Numpad8", KEY_KP8, '8' },
  { "Numpad9", KEY_KP9, '9' },
  { "NumpadAdd", KEY_KPPLUS, '+' }, { "NumpadSubtract", KEY_KPMINUS, '-' },
  { "NumpadMultiply", KEY_KPASTERISK, '*' }, { "NumpadDivide", KEY_KPSLASH, '/' },
  { "NumpadDecimal", KEY_KPDOT, '.' }, { "NumpadEqual", KEY_KPEQUAL, '=' },
  { "NumpadComma", KEY_KPCOMMA, ',' },
  { "IntlBackslash", KEY_102ND }, { "IntlRo", KEY_RO },
  { "IntlYen", KEY_YEN }, { "Convert", KEY_HENKAN },
  { "NonConvert", KEY_MUHENKAN }, { "KanaMode", KEY_KATAKANAHIRAGANA },
  { "Lang1", KEY_HANGEUL }, { "Lang2", KEY_HANJA },
  { "Space", KEY_SPACE }, { "Enter", KEY_ENTER },
  { "Tab", KEY_TAB }, { "Backspace", KEY_BACKSPACE },
  { "Escape", KEY_ESC }, { "CapsLock", KEY_CAPSLOCK },
  { "ShiftLeft", KEY_LEFTSHIFT }, { "ShiftRight", KEY_RIGHTSHIFT },
  { "ControlLeft", KEY_LEFTCTRL }, { "ControlRight", KEY_RIGHTCTRL },
  { "AltLeft", KEY_LEFTALT }, { "AltRight", KEY_RIGHTALT },
  { "MetaLeft", KEY_LEFTMETA }, { "MetaRight", KEY_RIGHTMETA },
  { "ContextMenu", KEY_COMPOSE }, { "ArrowLeft", KEY_LEFT },
  { "ArrowRight", KEY_RIGHT }, { "ArrowUp", KEY_UP },
  { "ArrowDown", KEY_DOWN }, { "Insert", KEY_INSERT },
  { "Delete", KEY_DELETE }, { "Home", KEY_HOME },
  { "End", KEY_END }, { "PageUp", KEY_PAGEUP },
  { "PageDown", KEY_PAGEDOWN }, { "PrintScreen", KEY_SYSRQ },
  { "ScrollLock", KEY_SCROLLLOCK }, { "Pause", KEY_PAUSE },
  { "NumLock", KEY_NUMLOCK }, { "NumpadEnter", KEY_KPENTER },
  { "F1", KEY_F1 }, { "F2", KEY_F2 }, { "F3", KEY_F3 }, { "F4", KEY_F4 },
  { "F5", KEY_F5 }, { "F6", KEY_F6 }, { "F7", KEY_F7 }, { "F8", KEY_F8 },
  { "F9", KEY_F9 }, { "F10", KEY_F10 }, { "F11", KEY_F11 }, { "F12", KEY_F12 },
};
/* clang-format on */

static const struct
{
  const char *name, *label;
} PAD_PARTS[MINO_PAD_PARTS] = {
  { "PadSouth", "A" },
  { "PadEast", "B" },
  { "PadWest", "X" },
  { "PadNorth", "Y" },
  { "PadLeftShoulder", "LB" },
  { "PadRightShoulder", "RB" },
  { "PadLeftTrigger", "LT" },
  { "PadRightTrigger", "RT" },
  { "PadBack", "Back" },
  { "PadStart", "Start" },
  { "PadLeftClick", "L3" },
  { "PadRightClick", "R3" },
  { "PadUp", N_ ("D-pad ↑") },
  { "PadDown", N_ ("D-pad ↓") },
  { "PadLeft", N_ ("D-pad ←") },
  { "PadRight", N_ ("D-pad →") },
  { "LeftStickLeft", N_ ("Left Stick ←") },
  { "LeftStickRight", N_ ("Left Stick →") },
  { "LeftStickUp", N_ ("Left Stick ↑") },
  { "LeftStickDown", N_ ("Left Stick ↓") },
  { "RightStickLeft", N_ ("Right Stick ←") },
  { "RightStickRight", N_ ("Right Stick →") },
  { "RightStickUp", N_ ("Right Stick ↑") },
  { "RightStickDown", N_ ("Right Stick ↓") },
};

/* Where GTK's own label is not what is printed on the key. */
static const struct
{
  guint keyval;
  const char *label;
} CAPS[] = {
  { GDK_KEY_Left, "←" },
  { GDK_KEY_Up, "↑" },
  { GDK_KEY_Right, "→" },
  { GDK_KEY_Down, "↓" },
  { GDK_KEY_Shift_L, N_ ("Left Shift") },
  { GDK_KEY_Shift_R, N_ ("Right Shift") },
  { GDK_KEY_Control_L, N_ ("Left Ctrl") },
  { GDK_KEY_Control_R, N_ ("Right Ctrl") },
  { GDK_KEY_Return, N_ ("Enter") },
  { GDK_KEY_ISO_Level3_Shift, "AltGr" },
  { GDK_KEY_dead_circumflex, "^" },
  { GDK_KEY_dead_acute, "´" },
  { GDK_KEY_dead_grave, "`" },
  { GDK_KEY_dead_diaeresis, "¨" },
  { GDK_KEY_dead_tilde, "~" },
};

/* GTK tells which of the user's layouts is in use only with a key event. */
static int active_layout;

static const Key *
named_key (MinoControl control)
{
  for (const Key *key = KEYS; key < KEYS + G_N_ELEMENTS (KEYS); key++)
    if (key->code + KEYCODE_OFFSET == control)
      return key;
  return NULL;
}

const char *
mino_control_name (MinoControl control)
{
  if (!mino_control_is_key (control))
    return PAD_PARTS[control - MINO_PAD].name;
  if (named_key (control))
    return named_key (control)->name;

  g_autofree char *name = g_strdup_printf (UNNAMED "%d", control);

  return g_intern_string (name);
}

MinoControl
mino_control_from_name (const char *name)
{
  guint64 keycode = 0;

  for (const Key *key = KEYS; key < KEYS + G_N_ELEMENTS (KEYS); key++)
    if (g_ascii_strcasecmp (key->name, name) == 0)
      return key->code + KEYCODE_OFFSET;
  for (int part = 0; part < MINO_PAD_PARTS; part++)
    if (g_ascii_strcasecmp (PAD_PARTS[part].name, name) == 0)
      return MINO_PAD + part;
  if (g_str_has_prefix (name, UNNAMED))
    g_ascii_string_to_unsigned (name + strlen (UNNAMED), 10, KEYCODE_OFFSET, MINO_PAD - 1, &keycode,
                                NULL);
  return keycode;
}

MinoControl
mino_key_of_event (GdkEvent *event)
{
  guint keycode = gdk_key_event_get_keycode (event);

  active_layout = gdk_key_event_get_layout (event);
  return keycode < MINO_PAD ? keycode : 0;
}

static guint
keyval_in (MinoControl key, int layout, GdkModifierType held)
{
  guint keyval;

  return gdk_display_translate_key (gdk_display_get_default (), key, held, layout, &keyval, NULL,
                                    NULL, NULL)
             ? gdk_keyval_to_lower (keyval)
             : 0;
}

guint
mino_key_keyval (MinoControl key)
{
  return keyval_in (key, active_layout, 0);
}

static gboolean
is_of_another_script (guint keyval)
{
  GUnicodeScript script = g_unichar_get_script (gdk_keyval_to_unicode (keyval));

  return script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_COMMON;
}

guint
mino_key_shortcut_keyval (MinoControl key)
{
  const Key *named = named_key (key);
  guint keyval = mino_key_keyval (key);

  if (!named || !named->us)
    return keyval;
  if (g_ascii_isdigit (named->us) &&
      keyval_in (key, active_layout, GDK_SHIFT_MASK) == (guint)named->us)
    return named->us;
  for (int layout = 0; layout < MOST_LAYOUTS && is_of_another_script (keyval); layout++)
    keyval = keyval_in (key, layout, 0) ? keyval_in (key, layout, 0) : keyval;
  return is_of_another_script (keyval) ? (guint)named->us : keyval;
}

MinoControl
mino_key_with_keyval (guint keyval)
{
  g_autofree GdkKeymapKey *keys = NULL;
  const GdkKeymapKey *best = NULL;
  int count = 0;

  gdk_display_map_keyval (gdk_display_get_default (), keyval, &keys, &count);
  for (int i = 0; i < count; i++)
    if (!best ||
        keys[i].level * MOST_LAYOUTS + keys[i].group < best->level * MOST_LAYOUTS + best->group)
      best = &keys[i];
  if (best)
    return best->keycode < MINO_PAD ? best->keycode : 0;
  for (const Key *key = KEYS; key < KEYS + G_N_ELEMENTS (KEYS); key++)
    if (key->us && (guint)key->us == keyval)
      return key->code + KEYCODE_OFFSET;
  return 0;
}

char *
mino_control_label (MinoControl control)
{
  if (!mino_control_is_key (control))
    return g_strdup (control - MINO_PAD < MINO_PAD_FIRST_ARROW
                         ? PAD_PARTS[control - MINO_PAD].label
                         : _ (PAD_PARTS[control - MINO_PAD].label));

  const Key *key = named_key (control);
  guint keyval = mino_key_keyval (control);

  if (key && g_str_has_prefix (key->name, "Numpad"))
    /* Translators: a key of the number pad, such as "Num 4". */
    return g_strdup_printf (_ ("Num %s"), key->us ? (char[]){ key->us, '\0' } : _ ("Enter"));
  for (guint i = 0; i < G_N_ELEMENTS (CAPS); i++)
    if (CAPS[i].keyval == keyval)
      return g_strdup (_ (CAPS[i].label));
  return keyval && keyval != GDK_KEY_VoidSymbol ? gtk_accelerator_get_label (keyval, 0)
                                                : g_strdup (mino_control_name (control));
}
