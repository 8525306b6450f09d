#include "app/library/solving.h"

#include "draw/review-marks.h"
#include "draw/scene.h"
#include "words/answers.h"

#include <glib/gi18n.h>

static void
take_piece (MinoSolving *solving, bool holding)
{
  mino_hand_reset (&solving->hand, &solving->position, holding, false);
}

void
mino_solving_begin (MinoSolving *solving, const MinoPuzzle *puzzle)
{
  *solving = (MinoSolving){ *puzzle, puzzle->position };
  take_piece (solving, false);
}

static void
drop (MinoSolving *solving)
{
  MinoPlacement played = mino_hand_landing (&solving->hand, &solving->position);
  MinoPlacement wanted = solving->puzzle.solution.moves[solving->found];

  /* A spin that clears nothing earns nothing. */
  solving->was_wrong = !mino_pose_same_cells (played.pose, wanted.pose) ||
                       mino_position_outcome (&solving->position, played).attack <
                           mino_position_outcome (&solving->position, wanted).attack;
  solving->had_help |= solving->was_wrong;
  if (!solving->was_wrong)
    {
      mino_position_play (&solving->position, wanted, NULL);
      solving->found++;
      solving->is_hinted = FALSE;
    }
  take_piece (solving, false);
}

void
mino_solving_input (MinoSolving *solving, MinoInput input)
{
  if (mino_solving_is_over (solving))
    return;
  if (input == MINO_INPUT_HOLD)
    take_piece (solving, !solving->hand.holding);
  else if (input != MINO_INPUT_HARD_DROP)
    mino_hand_input (&solving->hand, &solving->position, input);
  else if (solving->hand.n_landings > 0)
    drop (solving);
}

static MinoGrid
grid_of (const MinoSolving *solving, int width, int height)
{
  const MinoPosition *start = &solving->puzzle.position;

  return mino_scene_grid (start, mino_scene_rows (start), width, height);
}

void
mino_solving_point (MinoSolving *solving, int width, int height, double x, double y)
{
  MinoGrid grid = grid_of (solving, width, height);
  MinoPoint cell;

  if (!mino_solving_is_over (solving) && mino_grid_pick (&grid, x, y, &cell))
    mino_hand_snap (&solving->hand, &grid, x, y, solving->hand.falling.pose.rotation);
}

void
mino_solving_hint (MinoSolving *solving)
{
  if (mino_solving_is_over (solving))
    return;
  solving->is_hinted = solving->had_help = TRUE;
  take_piece (solving, solving->puzzle.solution.moves[solving->found].hold);
}

void
mino_solving_reveal (MinoSolving *solving)
{
  if (!mino_solving_is_over (solving))
    solving->is_revealed = solving->had_help = TRUE;
}

static void
list_steps (const MinoPuzzle *puzzle, MinoStep steps[MINO_MAX_SEQUEL])
{
  MinoPosition position = puzzle->position;

  for (int i = 0; i < puzzle->solution.length; i++)
    steps[i] = (MinoStep){ puzzle->solution.moves[i],
                           mino_position_play (&position, puzzle->solution.moves[i], NULL) };
}

void
mino_solving_draw (MinoPainter *painter, int width, int height, const MinoSolving *solving)
{
  const MinoPuzzle *puzzle = &solving->puzzle;
  gboolean is_over = mino_solving_is_over (solving);
  MinoGrid grid = grid_of (solving, width, height);
  MinoScene scene = mino_scene_new (is_over ? &puzzle->position : &solving->position);
  MinoStep steps[MINO_MAX_SEQUEL];

  list_steps (puzzle, steps);
  if (is_over)
    {
      scene.line = steps;
      scene.line_length = puzzle->solution.length;
    }
  else
    {
      scene.falling = solving->hand.falling.pose;
      scene.shadow = mino_hand_landing (&solving->hand, &solving->position).pose;
      scene.holding = solving->hand.holding;
    }
  mino_draw_scene (painter, &grid, &scene);
  if (!is_over && solving->is_hinted)
    mino_draw_hint (painter, &grid, puzzle->solution.moves[solving->found].pose);
}

char *
mino_solving_describe (const MinoSolving *solving)
{
  int length = solving->puzzle.solution.length;
  MinoStep steps[MINO_MAX_SEQUEL];

  if (!mino_solving_is_over (solving))
    return solving->was_wrong ? g_strdup (_ ("There is a better move. Try again."))
           : solving->found > 0
               ? g_strdup_printf (_ ("Right. Now piece %d of %d."), solving->found + 1, length)
               : g_strdup_printf (ngettext ("Find the best move: %d piece.",
                                            "Find the best line: %d pieces.", length),
                                  length);

  GString *text = g_string_new (solving->is_revealed ? _ ("The solution:")
                                : solving->had_help  ? _ ("Solved with help. It comes back soon.")
                                                     : _ ("Solved!"));

  list_steps (&solving->puzzle, steps);
  for (int i = 0; i < length; i++)
    {
      g_autofree char *move = mino_describe_placement (steps[i].placement, &steps[i].outcome);

      g_string_append_printf (text, "\n%d. %s", i + 1, move);
    }
  return g_string_free (text, FALSE);
}
