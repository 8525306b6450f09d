/* The game's keys, as the user has bound them. */
#pragma once

#include "engine/pathgen.h"

#include <gtk/gtk.h>

typedef struct
{
  const char *setting;
  const char *title;
  MinoInput tap;
  MinoInput held; /* what it does when held down; the same if nothing more */
} MinoGameKey;

enum
{
  MINO_GAME_KEYS = 8
};

extern const MinoGameKey mino_game_keys[MINO_GAME_KEYS];

/* Such as "←" or "Space". */
char *mino_game_key_label (GSettings *settings, const MinoGameKey *key);
/* Takes the key from whichever action has it now, which gets this one's in exchange. */
void mino_game_key_bind (GSettings *settings, const MinoGameKey *key, guint keyval);
/* The key that a press is, with or without Shift; NULL if it is none. */
const MinoGameKey *mino_game_key_for_event (GSettings *settings, GdkEvent *event);

gboolean mino_game_keys_use_shift (GSettings *settings);

/* Key caps in Pango markup. The input at index `lit` stands out; -1 for none. */
char *mino_command_markup (GSettings *settings, const MinoCommand *command, int lit);
