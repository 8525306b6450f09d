#include "review/drill.h"

#include "book/opener.h"
#include "game/lock.h"
#include "solver/solver.h"
#include "study/paint.h"

enum
{
  MOST_DEALS = 20000,
  OPENER_QUEUE = 4 * MINO_PIECE_KINDS,
  PERFECT_PIECES = 10,
  PERFECT_LEFT = 6,
  MOST_ROWS_AT_ONCE = 18,
  REFILL_HEIGHT = 10
};

static MinoPosition
dealt (const MinoPosition *start, int length, MinoRandom *random)
{
  MinoPosition position = *start;

  mino_position_top_up (&position, length, random);
  return position;
}

static gboolean
deal_opener (const MinoDrill *drill, MinoRandom *random, MinoPosition *start)
{
  MinoOpenerAim aim = { drill->opener, drill->bags > 0 ? drill->bags : MINO_PLAN_STAGES,
                        drill->side, drill->shapes };
  g_autoptr (GPtrArray) first = mino_opener_first_stages (drill->book, drill->opener);
  MinoOpenerPlan plan;

  if (first->len == 0)
    return FALSE;

  const MinoStage *stage = first->pdata[0];

  if (drill->shapes.length > 0)
    stage = drill->shapes.stages[0];
  else if (drill->side == MINO_MIRRORED)
    stage = stage->twin;
  /* A user's setup may begin on a stack. */
  start->board = mino_stage_base (stage);
  /* If no queue builds all of it, it is trained as far as one does. */
  for (; aim.stages > 0; aim.stages--)
    for (int i = 0; i < MOST_DEALS && !(drill->cancel && atomic_load (drill->cancel)); i++)
      {
        MinoPosition position = dealt (start, OPENER_QUEUE - 1, random);

        if (mino_book_plan_for (drill->book, &position, aim, &plan) && plan.whole)
          {
            *start = position;
            return TRUE;
          }
      }
  return FALSE;
}

/* The first pieces of a solution are placed already, and all of the rest are in sight. */
static void
deal_perfect (MinoRandom *random, MinoGameOptions *options, MinoPosition *start)
{
  options->preview = PERFECT_LEFT;
  for (;;)
    {
      MinoPosition position = dealt (start, PERFECT_PIECES + PERFECT_LEFT, random);
      g_autoptr (GArray) solutions =
          mino_solve (&position, 1, &(MinoSolveOptions){ MINO_USUAL_SOLVE_LINES });

      if (solutions->len == 0 ||
          g_array_index (solutions, MinoSolution, 0).length != PERFECT_PIECES)
        continue;
      for (int i = 0; i < PERFECT_PIECES - PERFECT_LEFT; i++)
        mino_position_play (&position, g_array_index (solutions, MinoSolution, 0).moves[i], NULL);
      *start = position;
      return;
    }
}

/* A dig that does not fit the board comes up bit by bit, as cheese does. */
static void
deal_garbage (const MinoDrill *drill, MinoRandom *random, MinoGameOptions *options,
              MinoPosition *start)
{
  options->goal_garbage = drill->dig_rows;
  if (drill->kind == MINO_DRILL_DIG && drill->dig_rows <= MOST_ROWS_AT_ONCE)
    {
      for (int i = 0; i < drill->dig_rows; i++)
        mino_paint_garbage (&start->board, true, random);
      return;
    }
  options->garbage.never_same_hole = true;
  options->garbage.refill_height = REFILL_HEIGHT;
  options->garbage.refill_supply = drill->kind == MINO_DRILL_DIG ? drill->dig_rows : 0;
}

gboolean
mino_drill_deal (const MinoDrill *drill, int64_t seed, MinoGameOptions *options,
                 MinoPosition *start)
{
  static const MinoGoal goals[MINO_DRILLS] = { MINO_GOAL_DIG,     MINO_GOAL_SURVIVAL,
                                               MINO_GOAL_COMBO,   MINO_GOAL_OPENER,
                                               MINO_GOAL_PERFECT, MINO_GOAL_DIG };
  MinoRandom random = mino_random_new (seed * 48271);

  options->goal = goals[drill->kind];
  if (mino_drill_is_trainer (drill))
    options->gravity = 0;
  if (options->goal == MINO_GOAL_DIG)
    deal_garbage (drill, &random, options, start);
  if (drill->kind == MINO_DRILL_SURVIVAL)
    {
      options->garbage.interval = drill->garbage_frames;
      options->garbage.never_same_hole = options->garbage.by_clock = true;
    }
  if (drill->kind == MINO_DRILL_FOUR_WIDE)
    {
      mino_raise_combo_walls (&start->board);
      /* Three cells, as in any four-wide. */
      start->board.cells[0][3] = start->board.cells[0][4] = start->board.cells[0][5] = MINO_GREY;
    }
  if (drill->kind == MINO_DRILL_PERFECT)
    deal_perfect (&random, options, start);
  return drill->kind != MINO_DRILL_OPENER || deal_opener (drill, &random, start);
}

void
mino_drill_advance (const MinoDrill *drill, MinoDrillStep *step, const MinoPosition *position,
                    const MinoPlacement *played)
{
  int left = drill->kind == MINO_DRILL_OPENER
                 ? mino_book_pieces_to_perfect (drill->book, drill->opener, &position->board)
                 : 0;

  step->before = step->position.board;
  step->position = *position;
  step->has_move = played != NULL;
  step->move = played ? *played : (MinoPlacement){ 0 };
  if (position->pieces < step->perfect_from || position->pieces > step->perfect_by)
    step->perfect_from = step->perfect_by = 0;
  if (left > 0)
    {
      step->perfect_from = step->perfect_by > 0 ? step->perfect_from : position->pieces;
      step->perfect_by = position->pieces + left;
    }
}

/* `by` is the number of pieces that will have been placed at the clear. */
static MinoDrillState
check_perfect (const MinoPosition *position, int by, MinoDrillAdvice *advice)
{
  MinoPosition usable = *position;
  int left = by - usable.pieces;
  MinoSequel way;

  if (mino_board_height (&usable.board) == 0)
    return MINO_DRILL_DONE;
  usable.queue_length = CLAMP (left - (usable.hold != MINO_NONE), 0, usable.queue_length);
  if (left <= 0 || !mino_perfect_clear_in_sight (&usable, &way))
    return MINO_DRILL_SPOILT;
  advice->next = way.moves[0];
  advice->guide = mino_guide_new (&position->board, way.moves, way.length);
  return MINO_DRILL_ON_TRACK;
}

/* It leads as far as the queue allows, by the chosen shapes and side if it can. But only the
 * present shape has to work: the pieces of later ones are out of the player's sight. */
static gboolean
advise_opener (const MinoDrill *drill, const MinoPosition *position, MinoDrillAdvice *advice)
{
  const MinoOpenerAim aims[] = { { drill->opener, MINO_PLAN_STAGES, drill->side, drill->shapes },
                                 { drill->opener, MINO_PLAN_STAGES, MINO_EITHER_SIDE } };
  MinoOpenerPlan plan;

  for (guint i = 0; i < G_N_ELEMENTS (aims); i++)
    for (MinoOpenerAim aim = aims[i]; aim.stages > 0; aim.stages--)
      if (mino_book_plan_for (drill->book, position, aim, &plan))
        {
          advice->next = plan.moves[0];
          advice->guide =
              mino_guide_new (&position->board, plan.moves, MIN (plan.first_length, plan.length));
          advice->stage = plan.stage;
          return TRUE;
        }
  return FALSE;
}

/* A shape may leave one piece of its bag in hold, or take one of the next. */
static gboolean
has_bags_left (const MinoDrill *drill, const MinoPosition *position)
{
  return drill->bags == 0 || position->pieces <= (drill->bags - 1) * MINO_PIECE_KINDS + 1;
}

static MinoDrillState
check_opener (const MinoDrill *drill, const MinoDrillStep *step, MinoDrillAdvice *advice)
{
  const MinoPosition *position = &step->position;
  MinoBookMove move = { TRUE };

  if (step->has_move)
    move = mino_book_judge (drill->book, drill->opener, &step->before, step->move, step->expected);

  gboolean in_book = move.follows && !move.misses_spin;

  advice->finished = in_book ? move.finished : NULL;
  if (advice->finished && (!has_bags_left (drill, position) ||
                           !mino_book_goes_on (drill->book, drill->opener, &position->board)))
    return MINO_DRILL_DONE;
  if (in_book && advise_opener (drill, position, advice))
    return MINO_DRILL_ON_TRACK;

  MinoDrillState state =
      step->perfect_by > 0 ? check_perfect (position, step->perfect_by, advice) : MINO_DRILL_SPOILT;

  /* It is no fault of the player's if the queue has no way on from a finished shape. */
  return state == MINO_DRILL_SPOILT && advice->finished ? MINO_DRILL_DONE : state;
}

MinoDrillState
mino_drill_check (const MinoDrill *drill, const MinoDrillStep *step, MinoDrillAdvice *advice)
{
  *advice = (MinoDrillAdvice){ 0 };
  return drill->kind == MINO_DRILL_OPENER ? check_opener (drill, step, advice)
                                          : check_perfect (&step->position, PERFECT_PIECES, advice);
}
