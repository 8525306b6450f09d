#include "app/preferences/handling.h"

#include "app/input/bindings.h"

typedef struct
{
  const char *key;
  size_t offset;
} Field;

/* In frames, so that TETR.IO's tenths are kept exactly. */
static const Field TIMES[] = {
  { "das-frames", offsetof (MinoHandling, das) },
  { "arr-frames", offsetof (MinoHandling, arr) },
  { "das-cut-frames", offsetof (MinoHandling, das_cut) },
  { "turn-cut-frames", offsetof (MinoHandling, turn_cut) },
  { "spawn-cut-frames", offsetof (MinoHandling, spawn_cut) },
};

static const Field SWITCHES[] = {
  { "keep-das-charge", offsetof (MinoHandling, keeps_charge) },
  { "safe-lock", offsetof (MinoHandling, safe_lock) },
  { "buffer-inputs", offsetof (MinoHandling, buffers) },
  { "initial-turn", offsetof (MinoHandling, initial_turn) },
  { "initial-hold", offsetof (MinoHandling, initial_hold) },
  { "gentle-soft-drop", offsetof (MinoHandling, gentle_soft_drop) },
};

MinoHandling
mino_handling_of (GSettings *settings, int player)
{
  MinoHandling handling = { 0 };

  handling.soft_drop_factor =
      g_settings_get_int (settings, mino_player_setting (player, "soft-drop-factor"));
  for (const Field *field = TIMES; field < TIMES + G_N_ELEMENTS (TIMES); field++)
    G_STRUCT_MEMBER (double, &handling, field->offset) =
        g_settings_get_double (settings, mino_player_setting (player, field->key));
  for (const Field *field = SWITCHES; field < SWITCHES + G_N_ELEMENTS (SWITCHES); field++)
    G_STRUCT_MEMBER (bool, &handling, field->offset) =
        g_settings_get_boolean (settings, mino_player_setting (player, field->key));
  return handling;
}

void
mino_handling_store (const MinoHandling *handling, GSettings *settings, int player)
{
  g_settings_set_int (settings, mino_player_setting (player, "soft-drop-factor"),
                      handling->soft_drop_factor);
  for (const Field *field = TIMES; field < TIMES + G_N_ELEMENTS (TIMES); field++)
    g_settings_set_double (settings, mino_player_setting (player, field->key),
                           G_STRUCT_MEMBER (double, handling, field->offset));
  for (const Field *field = SWITCHES; field < SWITCHES + G_N_ELEMENTS (SWITCHES); field++)
    g_settings_set_boolean (settings, mino_player_setting (player, field->key),
                            G_STRUCT_MEMBER (bool, handling, field->offset));
}
