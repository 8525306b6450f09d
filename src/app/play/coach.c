#include "app/play/coach.h"

#include "app/jobs/queue.h"
#include "engine/movegen.h"
#include "review/judge.h"

struct MinoCoach
{
  MinoJobQueue *jobs;
  MinoHints hints;
  MinoGoal goal;
  gboolean trains;
  MinoDrill drill; /* it holds a reference to the book, if it trains */
  MinoDrillStep step;
  guint steps; /* how many it has seen */
  MinoTutor *tutor;

  MinoPosition position;
  MinoVerdict verdict;
  MinoDrillState state;
  gboolean has_erred; /* on the last judged move, or anywhere in a trainer */
  gboolean has_hint;
  MinoPlacement hint;
};

typedef struct
{
  MinoQuestion question;
  MinoVerdict verdict;
} Judgement;

typedef struct
{
  MinoDrill drill; /* with a reference to the book */
  MinoDrillStep step;
  guint number;
  MinoDrillState state;
  MinoDrillAdvice advice;
} Check;

static gboolean
wants_hint (const MinoCoach *self)
{
  return self->hints == MINO_HINTS_ALWAYS || (self->hints != MINO_HINTS_NEVER && self->has_erred);
}

static gboolean
judge_run (gpointer data, MinoWork *work, GCancellable *cancellable, GError **error)
{
  Judgement *judgement = data;
  MinoEngine *engine = mino_engine_new ();

  judgement->verdict =
      mino_judge (engine, &judgement->question, MINO_REVIEW_NODES, mino_work_cancel_flag (work));
  mino_engine_free (engine);
  return TRUE;
}

static void
ask_judge (MinoCoach *self, const MinoJobKind *kind, MinoPlacement move)
{
  Judgement judgement = { { .position = self->position, .played = move, .goal = self->goal } };

  mino_job_queue_add (self->jobs, kind, NULL, g_memdup2 (&judgement, sizeof judgement));
}

static void
hint_done (gpointer owner, gpointer data, const GError *error)
{
  MinoCoach *self = owner;
  const MinoVerdict *verdict = &((Judgement *)data)->verdict;

  self->has_hint = verdict->grade != MINO_GRADE_NONE;
  self->hint = verdict->best;
}

/* The verdict on any move names the best one. */
static void
ask_for_hint (MinoCoach *self)
{
  static const MinoJobKind kind = { MINO_JOB_ASKED, judge_run, hint_done, g_free };
  MinoPlacement moves[MINO_MAX_MOVES];

  if (wants_hint (self) &&
      mino_list_placements (&self->position, false, mino_isa_best (), moves) > 0)
    ask_judge (self, &kind, moves[0]);
}

static void
verdict_done (gpointer owner, gpointer data, const GError *error)
{
  MinoCoach *self = owner;

  self->verdict = ((Judgement *)data)->verdict;
  self->has_erred = mino_coach_fault (self) != NULL;
  ask_for_hint (self);
}

static void
ask_for_verdict (MinoCoach *self, MinoPlacement played)
{
  static const MinoJobKind kind = { MINO_JOB_ASKED, judge_run, verdict_done, g_free };

  /* After painting, the position that it last saw may be from after the hold. */
  played.hold &= self->position.can_hold;
  ask_judge (self, &kind, played);
}

static gboolean
check_run (gpointer data, MinoWork *work, GCancellable *cancellable, GError **error)
{
  Check *check = data;

  check->state = mino_drill_check (&check->drill, &check->step, &check->advice);
  return TRUE;
}

static void
check_done (gpointer owner, gpointer data, const GError *error)
{
  MinoCoach *self = owner;
  const Check *check = data;

  if (self->state == MINO_DRILL_DONE)
    return;
  self->state = check->state;
  self->has_erred |= check->state == MINO_DRILL_SPOILT;
  self->has_hint = check->state == MINO_DRILL_ON_TRACK && check->number == self->steps;
  self->hint = check->advice.next;
  self->step.expected = check->advice.stage ? check->advice.stage : self->step.expected;
  if (self->tutor)
    mino_tutor_hear (self->tutor, check->state, &check->advice);
}

static void
check_free (gpointer check)
{
  mino_book_unref (((Check *)check)->drill.book);
  g_free (check);
}

static void
check_drill (MinoCoach *self, const MinoPosition *position, const MinoPlacement *played)
{
  static const MinoJobKind kind = { MINO_JOB_ASKED, check_run, check_done, check_free };

  mino_drill_advance (&self->drill, &self->step, position, played);

  Check check = { self->drill, self->step, ++self->steps };

  if (!played)
    self->state = MINO_DRILL_ON_TRACK;
  if (self->tutor)
    mino_tutor_see (self->tutor, &self->step);
  mino_book_ref (check.drill.book);
  mino_job_queue_add (self->jobs, &kind, NULL, g_memdup2 (&check, sizeof check));
}

void
mino_coach_see (MinoCoach *self, const MinoPosition *position, const MinoPlacement *played)
{
  /* The tutor counts every move, however fast the next one follows. */
  if (!self->tutor || !played)
    mino_job_queue_cancel (self->jobs);
  self->has_hint = FALSE;
  self->verdict = (MinoVerdict){ 0 };
  if (self->trains)
    check_drill (self, position, played);
  else if (played && self->hints != MINO_HINTS_NEVER)
    ask_for_verdict (self, *played);
  self->position = *position;
  if (!self->trains && !played)
    ask_for_hint (self);
}

void
mino_coach_hush (MinoCoach *self)
{
  mino_job_queue_cancel (self->jobs);
  self->has_hint = FALSE;
  self->verdict = (MinoVerdict){ 0 };
  if (self->state == MINO_DRILL_SPOILT)
    self->state = MINO_DRILL_ON_TRACK;
}

const MinoPlacement *
mino_coach_hint (const MinoCoach *self)
{
  return self->has_hint && wants_hint (self) ? &self->hint : NULL;
}

const MinoVerdict *
mino_coach_fault (const MinoCoach *self)
{
  return self->verdict.grade >= MINO_GRADE_INACCURACY ? &self->verdict : NULL;
}

MinoDrillState
mino_coach_drill_state (const MinoCoach *self)
{
  return self->state;
}

const MinoTutor *
mino_coach_tutor (const MinoCoach *self)
{
  return self->tutor;
}

MinoCoach *
mino_coach_new (const MinoSetup *setup)
{
  MinoCoach *self = g_new (MinoCoach, 1);

  *self = (MinoCoach){ mino_job_queue_new (self), setup->hints, setup->seats[0].options.goal,
                       mino_setup_is_trainer (setup), setup->drill };
  if (self->trains)
    mino_book_ref (self->drill.book);
  if (self->trains && self->drill.kind == MINO_DRILL_OPENER)
    self->tutor = mino_tutor_new ();
  return self;
}

void
mino_coach_free (MinoCoach *self)
{
  mino_job_queue_close (self->jobs);
  g_clear_pointer (&self->tutor, mino_tutor_free);
  if (self->trains)
    mino_book_unref (self->drill.book);
  g_free (self);
}
