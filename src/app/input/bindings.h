/* What each of a player's keys and gamepad parts does. */
#pragma once

#include "app/input/controls.h"
#include "game/state.h"

/* A MinoButton, or one of these. */
typedef int MinoAction;

enum
{
  MINO_NO_ACTION = -1,
  MINO_ACTION_PAUSE = MINO_BUTTONS,
  MINO_ACTION_RESTART,
  MINO_ACTIONS
};

enum
{
  MINO_LOCAL_PLAYERS = 2
};

/* An action may have several controls, and a control has one action. */
typedef struct
{
  int length;
  struct
  {
    MinoControl control;
    guint8 action;
  } entries[MINO_CONTROLS]; /* the oldest first */
} MinoBindings;

/* The name of a player's own setting: the second player's has a prefix. Interned. */
const char *mino_player_setting (int player, const char *key);

/* Such as "turn-left". */
const char *mino_action_name (MinoAction action);
MinoAction mino_action_from_name (const char *name);
const char *mino_action_title (MinoAction action);

MinoBindings mino_bindings_load (GSettings *settings, int player);
void mino_bindings_store (const MinoBindings *bindings, GSettings *settings, int player);

MinoAction mino_bindings_action (const MinoBindings *bindings, MinoControl control);
/* The oldest key of an action; 0 if it has none. */
MinoControl mino_bindings_first_key (const MinoBindings *bindings, MinoAction action);
/* Whether a key that gives GDK_SHIFT_MASK or GDK_CONTROL_MASK has an action. */
gboolean mino_bindings_use_modifier (const MinoBindings *bindings, GdkModifierType modifier);

/* The control loses the action that it had. */
void mino_bindings_add (MinoBindings *bindings, MinoControl control, MinoAction action);
void mino_bindings_remove (MinoBindings *bindings, MinoControl control);
/* Removes every key, or every part of the gamepad. */
void mino_bindings_clear (MinoBindings *bindings, gboolean keys);
