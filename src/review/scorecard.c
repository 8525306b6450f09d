#include "review/scorecard.h"

#include <math.h>

/* In rows a frame. */
#define MOST_JUDGED_GRAVITY 0.5
/* The pace at a moment is that of this share of the game around it, and of some seconds at least.
 */
#define PACE_SHARE 0.08
#define LEAST_PACE_SECONDS 3.0

int
mino_finesse_wasted (const MinoPosition *turn, MinoPlacement placement, int presses, double gravity,
                     MinoCommand *needed)
{
  *needed =
      gravity <= MOST_JUDGED_GRAVITY ? mino_keys_needed (turn, placement) : (MinoCommand){ "" };

  /* Neither hold nor the hard drop is among a lock's presses. */
  int least = (int)strlen (needed->inputs) - placement.hold - 1;

  return *needed->inputs ? MAX (presses - least, 0) : 0;
}

static const char *
after_hold (const MinoCommand *keys)
{
  return keys->inputs + (*keys->inputs == MINO_INPUT_HOLD);
}

static MinoFinesseFault *
group_of (GArray *faults, MinoPiece piece, const MinoCommand *needed)
{
  for (guint i = 0; i < faults->len; i++)
    {
      MinoFinesseFault *fault = &g_array_index (faults, MinoFinesseFault, i);

      if (fault->pose.piece == piece &&
          g_str_equal (after_hold (&fault->needed), after_hold (needed)))
        return fault;
    }
  g_array_set_size (faults, faults->len + 1);
  return &g_array_index (faults, MinoFinesseFault, faults->len - 1);
}

static void
judge_keys (MinoScorecard *card, const MinoReviewLine *line, guint index, double gravity)
{
  const MinoReviewMove *move = &line->moves[index];
  MinoPlacement placement = move->after->page.arrival.placement;
  MinoCommand needed;
  int wasted = mino_finesse_wasted (&move->before->page.position, placement, move->presses, gravity,
                                    &needed);
  double time = move->frame / (double)MINO_FRAMES_A_SECOND;

  if (wasted == 0)
    return;

  MinoFinesseFault *fault = group_of (card->faults, placement.pose.piece, &needed);

  if (wasted > fault->most_wasted)
    *fault = (MinoFinesseFault){ placement.pose, mino_keys_pressed (line, index),
                                 needed,         wasted,
                                 fault->count,   fault->wasted };
  fault->count++;
  fault->wasted += wasted;
  g_array_append_val (card->fault_times, time);
}

/* Each piece is spread over the time that it took. */
static double
pieces_by (const GArray *locks, double seconds)
{
  double frame = seconds * MINO_FRAMES_A_SECOND, from = 0;

  for (guint i = 0; i < locks->len; i++)
    {
      double to = g_array_index (locks, MinoTimedLock, i).lock.frame;

      if (frame < to)
        return i + (frame - from) / (to - from);
      from = to;
    }
  return locks->len;
}

static void
measure_pace (MinoScorecard *card, const GArray *locks)
{
  double span = fmin (fmax (card->seconds * PACE_SHARE, LEAST_PACE_SECONDS), card->seconds);

  for (int i = 0; i < MINO_PACE_POINTS && span > 0; i++)
    {
      double from =
          CLAMP (card->seconds * i / (MINO_PACE_POINTS - 1) - span / 2, 0, card->seconds - span);

      card->pace[i] = (pieces_by (locks, from + span) - pieces_by (locks, from)) / span;
    }
}

static gint
most_wasteful_first (gconstpointer a, gconstpointer b)
{
  return ((const MinoFinesseFault *)b)->wasted - ((const MinoFinesseFault *)a)->wasted;
}

MinoScorecard *
mino_scorecard_new (const MinoRecording *recording, const atomic_bool *cancel)
{
  g_autoptr (MinoStudy) study = mino_study_new (NULL);

  mino_study_add_game (study, (MinoStudyGame){ .recording = mino_recording_copy (recording) });

  g_autoptr (MinoReviewLine) line = mino_review_line_new (study, 0, NULL);
  const MinoTimeline *timeline = line->timeline;
  g_autoptr (MinoScorecard) card = g_new (MinoScorecard, 1);
  MinoPlayback playback;

  *card = (MinoScorecard){ timeline->locks->len, timeline->presses->len,
                           mino_game_seconds (&timeline->end.game),
                           g_array_new (FALSE, TRUE, sizeof (MinoFinesseFault)),
                           g_array_new (FALSE, FALSE, sizeof (double)) };
  mino_playback_start (&playback, recording);
  for (guint i = 0; i < line->n_moves; i++)
    {
      if (cancel && atomic_load (cancel))
        return NULL;
      judge_keys (card, line, i, playback.game.gravity);
      while (playback.game.totals.pieces <= (int)i && mino_playback_step (&playback, recording))
        continue;
    }
  g_array_sort (card->faults, most_wasteful_first);
  measure_pace (card, timeline->locks);
  return g_steal_pointer (&card);
}

void
mino_scorecard_free (MinoScorecard *card)
{
  g_array_unref (card->faults);
  g_array_unref (card->fault_times);
  g_free (card);
}
