/* Asks the engine for one move:
 *
 *   cc best-move.c $(pkg-config --cflags --libs minoscope)
 */
#include <minoscope.h>
#include <stdio.h>

int
main (void)
{
  /* GGGG......
   * GGG...GGGG
   * GGGG.GGGGG, floor row first, with bit x for column x */
  const uint16_t rows[] = { 0x3ef, 0x3c7, 0x00f };
  MinoscopeState state = MINOSCOPE_STATE_INIT;
  MinoscopeAnswer answer = MINOSCOPE_ANSWER_INIT;

  state.rows = rows;
  state.n_rows = 3;
  state.active = 'T';
  state.queue = "OLJSZ";
  state.nodes = 100000;

  MinoscopeStatus status = minoscope_think (0, &state, &answer);

  if (status == MINOSCOPE_OK)
    printf ("%s: %c clears %d and sends %d\n", answer.command, answer.piece, answer.lines,
            answer.attack);
  else if (status == MINOSCOPE_INVALID)
    fprintf (stderr, "%s\n", answer.error);
  minoscope_release (0);
  return status != MINOSCOPE_OK;
}
