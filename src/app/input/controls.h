/* What can be bound: a key, by its place on the keyboard, or a part of a gamepad. */
#pragma once

#include <gtk/gtk.h>

/* A keycode, or MINO_PAD plus one of the parts below; 0 for none. */
typedef guint16 MinoControl;

enum
{
  /* In the order of a browser's standard gamepad: sixteen buttons, and then four axes, each with
   * its negative direction first. */
  MINO_PAD_FIRST_TRIGGER = 6,
  MINO_PAD_FIRST_ARROW = 12,
  MINO_PAD_BUTTONS = 16,
  MINO_PAD_AXES = 4,
  MINO_PAD_PARTS = MINO_PAD_BUTTONS + 2 * MINO_PAD_AXES,

  MINO_PAD = 776, /* past the last keycode of Linux */
  MINO_CONTROLS = MINO_PAD + MINO_PAD_PARTS
};

static inline gboolean
mino_control_is_key (MinoControl control)
{
  return control < MINO_PAD;
}

/* A key is named as browsers name it, after a US keyboard: "KeyZ", "ShiftLeft". Interned. */
const char *mino_control_name (MinoControl control);
/* In any letter case; 0 if there is none. */
MinoControl mino_control_from_name (const char *name);
/* What the user's layout has on it, such as "W", "Я" or "←". */
char *mino_control_label (MinoControl control);

/* The key of a key event. Labels follow the layout of the last one. */
MinoControl mino_key_of_event (GdkEvent *event);
/* What it gives with no modifier. */
guint mino_key_keyval (MinoControl key);
/* What it stands for in a shortcut: a Latin letter, even if the layout has none, and a digit even
 * if that needs Shift. */
guint mino_key_shortcut_keyval (MinoControl key);
/* The key that gives it in the user's layouts, or else on a US keyboard; 0 if there is none. */
MinoControl mino_key_with_keyval (guint keyval);

/* A board keeps those that are no game keys too, or they would take the focus away. */
static inline gboolean
mino_keyval_is_arrow (guint keyval)
{
  return (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down) ||
         (keyval >= GDK_KEY_KP_Left && keyval <= GDK_KEY_KP_Down);
}
