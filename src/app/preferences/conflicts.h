/* What else a key or a part of a gamepad does. */
#pragma once

#include "app/input/bindings.h"

/* The title of the shortcut that this key is in a game, with no modifier; NULL if there is none. */
typedef const char *MinoShortcutFunc (guint keyval);

/* Whose bindings are being edited. */
typedef struct
{
  GSettings *settings;
  int player;
  MinoShortcutFunc *shortcut_title;
} MinoBinder;

typedef struct
{
  MinoAction own;   /* another action of this player; MINO_NO_ACTION for none */
  MinoAction other; /* of the other player */
  const char *shortcut;
} MinoConflict;

/* Whether it may be bound at all. Escape always pauses. */
gboolean mino_control_is_free (MinoControl control);
/* If the control were to have that action. */
MinoConflict mino_conflict_find (const MinoBinder *binder, MinoControl control, MinoAction action);
/* A sentence on a line for each of its parts; NULL if it has none. */
char *mino_conflict_describe (const MinoBinder *binder, MinoControl control, MinoConflict conflict);
