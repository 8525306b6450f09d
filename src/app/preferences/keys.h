/* The first player's keys, where they move a piece that is not falling, and name its inputs. */
#pragma once

#include "app/input/bindings.h"
#include "engine/pathgen.h"

typedef struct
{
  MinoInput tap;
  MinoInput held; /* what it does when held down; the same if nothing more */
} MinoGameKey;

/* By MinoButton. */
extern const MinoGameKey mino_game_keys[MINO_BUTTONS];

/* An action's first key, such as "←" or "Space"; its title if it has none. */
char *mino_game_key_label (GSettings *settings, int player, MinoAction action);
gboolean mino_game_keys_use_shift (GSettings *settings);

/* The MinoButton that a press is; -1 if it is none. */
int mino_game_key_for_event (GSettings *settings, int player, GdkEvent *event);
/* The MinoInput that a press gives a piece which is not falling; 0 if it is none. With Shift a move
 * goes all the way. */
char mino_game_input_for_event (GSettings *settings, GdkEvent *event, GdkModifierType held);

/* The first player's key caps in Pango markup. The input at index `lit` stands out; -1 for none. */
char *mino_command_markup (GSettings *settings, const MinoCommand *command, int lit);
