#include "fuzz.h"

#include "formats/tetrio/config.h"
#include "game/game.h"

/* A held move and a held soft drop bring the piece to the floor under any handling. */
static void
play_with (const MinoHandling *handling)
{
  MinoGameOptions options = mino_game_options_default ();
  MinoPosition start = test_position ("queue: O");
  MinoGame game;

  options.handling = *handling;
  mino_game_init (&game, &options, &start, 1);
  mino_game_apply (&game, (MinoEvent){ .kind = MINO_EVENT_PRESS, .value = MINO_BUTTON_LEFT });
  mino_game_apply (&game, (MinoEvent){ .kind = MINO_EVENT_PRESS, .value = MINO_BUTTON_SOFT_DROP });
  while (game.totals.pieces == 0)
    mino_game_end_frame (&game);
  g_assert_cmpint (game.last_lock.placement.pose.y, ==, 0);
}

gboolean
fuzz_read (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MinoTetrioConfig) config = mino_tetrio_config_read (text, &error);

  if (!config)
    return fuzz_accepted (FALSE, error);
  g_assert_true (mino_is_tetrio_config (text));
  for (int action = 0; action < MINO_TETRIO_ACTIONS; action++)
    for (char **name = config->keys[action]; *name; name++)
      g_assert_cmpstr (*name, !=, "");
  play_with (&config->handling);
  return fuzz_accepted (TRUE, error);
}
