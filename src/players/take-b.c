/* Take B searches sequences of inputs, by playing them on copies of the real game. */
#include "players/brain.h"

#include <math.h>
#include <stdlib.h>

enum
{
  TRIES = 10,      /* for each column */
  CARRIED = 3,     /* of the best sequences go on to the next piece */
  MOST_RANDOM = 5, /* inputs after the move to the column */
};

/* What makes each weight, from -1 to 1, comparable with the others. */
static const double SCALES[MINO_GENE_RANDOM_INPUT] = { 1, 10, 10, 2, 0.01, 30, 10000 };

typedef struct
{
  MinoPlan plan;
  MinoGame game; /* after it */
  double score;
} Sequence;

static void
pass_frames (MinoGame *game, int frames)
{
  for (int i = 0; i < frames; i++)
    mino_game_end_frame (game);
}

/* Exactly as its hands will do it: see cpu.c. */
static void
press (Sequence *sequence, MinoButton button)
{
  MinoGame *game = &sequence->game;

  sequence->plan.presses[sequence->plan.n_presses++] = button;
  mino_game_apply (game, (MinoEvent){ .kind = MINO_EVENT_PRESS, .value = button });
  pass_frames (game, MINO_TAKE_B_PRESS_FRAMES);
  mino_game_apply (game, (MinoEvent){ .kind = MINO_EVENT_RELEASE, .value = button });
  while (game->state == MINO_PLAYING && !mino_game_has_piece (game))
    pass_frames (game, 1);
}

static bool
cancels (const MinoPlan *plan, MinoButton button)
{
  static const MinoButton opposites[MINO_BUTTONS] = {
    MINO_BUTTON_RIGHT, MINO_BUTTON_LEFT, MINO_BUTTONS,    MINO_BUTTONS,
    MINO_BUTTON_CW,    MINO_BUTTON_CCW,  MINO_BUTTON_180, MINO_BUTTONS,
  };

  return plan->n_presses > 0 && plan->presses[plan->n_presses - 1] == opposites[button];
}

static void
place_piece (MinoBrain *brain, Sequence *sequence, int column)
{
  /* Turns are listed twice, because most placements need one. */
  static const MinoButton extras[] = { MINO_BUTTON_CW,       MINO_BUTTON_CCW,  MINO_BUTTON_CW,
                                       MINO_BUTTON_CCW,      MINO_BUTTON_LEFT, MINO_BUTTON_RIGHT,
                                       MINO_BUTTON_SOFT_DROP };
  double chance = brain->spec.genes[MINO_GENE_RANDOM_INPUT];

  if (sequence->game.position.can_hold && mino_random_draw (&brain->random) < chance / 2)
    press (sequence, MINO_BUTTON_HOLD);

  int away = column - sequence->game.falling.pose.x;

  for (int i = 0; i < abs (away); i++)
    press (sequence, away < 0 ? MINO_BUTTON_LEFT : MINO_BUTTON_RIGHT);
  for (int i = 0; i < MOST_RANDOM && mino_random_draw (&brain->random) < chance; i++)
    {
      MinoButton button =
          extras[mino_random_below (&brain->random, sizeof extras / sizeof *extras)];

      if (!cancels (&sequence->plan, button))
        press (sequence, button);
    }
  press (sequence, MINO_BUTTON_HARD_DROP);
}

static double
judge (const double *genes, const MinoGame *before, const MinoGame *after)
{
  MinoStackShape shape = mino_stack_shape (&after->position.board);
  const double measures[MINO_GENE_RANDOM_INPUT] = {
    shape.total_height,
    after->totals.lines - before->totals.lines,
    shape.holes,
    shape.bumpiness,
    after->totals.score - before->totals.score,
    after->totals.quads - before->totals.quads,
    after->state == MINO_TOPPED_OUT,
  };
  double score = 0;

  for (int i = 0; i < MINO_GENE_RANDOM_INPUT; i++)
    score += genes[i] * SCALES[i] * measures[i];
  return score;
}

/* Keeps the best, in order. An equal score nearly always means the same placement again. */
static void
keep (Sequence *best, const Sequence *sequence)
{
  int at = 0;

  while (at < CARRIED && best[at].score > sequence->score)
    at++;
  if (at == CARRIED ||
      (best[at].score == sequence->score && best[at].plan.n_presses <= sequence->plan.n_presses))
    return;
  for (int i = best[at].score == sequence->score ? at : CARRIED - 1; i > at; i--)
    best[i] = best[i - 1];
  best[at] = *sequence;
}

MinoPlan
mino_plan_by_sequences (MinoBrain *brain, const MinoGame *game)
{
  Sequence best[CARRIED] = { { .game = *game } };
  int n_starts = 1;

  pass_frames (&best[0].game, MINO_TAKE_B_THINK_FRAMES);
  for (int piece = 0; piece < brain->spec.look_ahead; piece++)
    {
      Sequence starts[CARRIED];

      for (int i = 0; i < CARRIED; i++)
        {
          starts[i] = best[i];
          best[i].score = -INFINITY;
        }
      for (int i = 0; i < n_starts * MINO_WIDTH * TRIES; i++)
        {
          Sequence sequence = starts[i % n_starts];

          place_piece (brain, &sequence, i / n_starts % MINO_WIDTH);
          sequence.score = judge (brain->spec.genes, game, &sequence.game);
          keep (best, &sequence);
        }
      for (n_starts = 0; n_starts < CARRIED && best[n_starts].score > -INFINITY;)
        n_starts++;
    }
  return best[0].plan;
}

MinoPlacement
mino_plan_first_lock (const MinoPlan *plan, const MinoGame *game)
{
  Sequence sequence = { .game = *game };

  pass_frames (&sequence.game, MINO_TAKE_B_THINK_FRAMES);
  for (int i = 0; i < plan->n_presses && sequence.game.totals.pieces == game->totals.pieces; i++)
    press (&sequence, plan->presses[i]);
  return sequence.game.last_lock.placement;
}
