/* The keys and the handling of a config that TETR.IO exported (.ttc). */
#pragma once

#include "game/state.h"

#include <glib.h>

enum
{
  MINO_TETRIO_EXIT = MINO_BUTTONS,
  MINO_TETRIO_RETRY,
  MINO_TETRIO_ACTIONS
};

typedef struct
{
  MinoHandling handling;
  /* By MinoButton, then the two above; in capitals, such as KEYZ, BUTTON_3 or AXIS_0_NEG. */
  GStrv keys[MINO_TETRIO_ACTIONS];
  char *unknown_style;     /* if it is set, there are no keys */
  gboolean splits_buffers; /* only one of turns and hold is buffered, which `handling` cannot say */
} MinoTetrioConfig;

/* By its contents, as font collections have the same suffix. It may still be damaged. */
gboolean mino_is_tetrio_config (const char *text);
MinoTetrioConfig *mino_tetrio_config_read (const char *text, GError **error);
void mino_tetrio_config_free (MinoTetrioConfig *config);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinoTetrioConfig, mino_tetrio_config_free)
