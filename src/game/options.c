#include "game/options.h"

#include <string.h>

MinoGameOptions
mino_game_options_default (void)
{
  return (MinoGameOptions){
    .handling = { .das = mino_frames_from_ms (167),
                  .arr = mino_frames_from_ms (33),
                  .soft_drop_factor = 20,
                  .keeps_charge = true,
                  .safe_lock = true,
                  .buffers = true },
    .lock_delay = mino_frames_from_ms (500),
    .lock_resets = 15,
    .gravity = 0.02,
    .level_lines = 10,
    .level_base = 0.8,
    .level_slope = 0.007,
    .preview = MINO_PREVIEW,
    .garbage = { .change = 1 },
  };
}

void
mino_game_options_for_versus (MinoGameOptions *options, const MinoRuleset *rules)
{
  options->gravity_margin = 120 * MINO_FRAMES_A_SECOND;
  options->gravity_increase = 0.0035;
  if (strcmp (rules->name, "tetrio") == 0)
    {
      options->garbage.multiplier_margin = 180 * MINO_FRAMES_A_SECOND;
      options->garbage.multiplier_increase = 0.008;
    }
}

bool
mino_game_options_set_jstris_seed (MinoGameOptions *options, const char *seed)
{
  size_t length = 0;

  while (seed[length] >= ' ' && seed[length] <= '~')
    length++;
  if (length == 0 || length > MINO_LONGEST_JSTRIS_SEED || seed[length])
    return false;
  memcpy (options->jstris_seed, seed, length + 1);
  return true;
}
