/* A replay records no totals, but its time and its mode's goal, which a wrong simulation misses. */
#include "formats/jstris/private.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  SLACK_MILLISECONDS = 100,
  PIECES_TO_A_PERFECT = 10
};

typedef struct
{
  MinoPlayback playback;
  int32_t reached_by; /* the piece that reached the goal; 0 for none */
  int32_t perfects;
  int32_t longest_wait; /* in pieces, for a perfect clear or the end */
} Course;

static int
goal_of (const MinoGame *game)
{
  return MAX (game->options.goal_lines, game->options.goal_garbage);
}

static int
progress_of (const MinoGame *game)
{
  return game->options.goal_lines > 0 ? game->totals.lines : game->totals.garbage_cleared;
}

static void
follow (const MinoRecording *recording, Course *course)
{
  const MinoGame *game = &course->playback.game;
  int32_t pieces = 0, last_perfect = 0;

  for (mino_playback_start (&course->playback, recording);
       mino_playback_step (&course->playback, recording);)
    {
      if (game->totals.pieces == pieces)
        continue;
      pieces = game->totals.pieces;
      if (course->reached_by == 0 && progress_of (game) >= goal_of (game))
        course->reached_by = pieces;
      course->longest_wait = MAX (course->longest_wait, pieces - last_perfect);
      course->perfects += game->last_lock.outcome.clear.perfect;
      last_perfect = game->last_lock.outcome.clear.perfect ? pieces : last_perfect;
    }
}

static char *
check_goal (MinoJstrisProof proof, const Course *course)
{
  const MinoGame *game = &course->playback.game;

  if (proof == MINO_JSTRIS_NO_PROOF)
    return g_strdup (_ ("Jstris records nothing that this mode can be checked against"));
  if (proof == MINO_JSTRIS_BY_PERFECTS)
    return course->perfects > 0 && course->longest_wait <= PIECES_TO_A_PERFECT
               ? NULL
               : g_strdup (_ ("the simulation does not make a perfect clear every ten pieces"));
  if (course->reached_by == 0)
    return g_strdup_printf (_ ("the game ends short of its goal, with %d of %d lines"),
                            progress_of (game), goal_of (game));
  return course->reached_by < game->totals.pieces
             ? g_strdup (_ ("the simulation reaches the goal before the game ends"))
             : NULL;
}

static char *
check_time (double duration, int32_t last_time)
{
  if (duration < 0)
    return g_strdup (_ ("the file records no time to check"));
  return fabs (duration - last_time) > SLACK_MILLISECONDS
             ? g_strdup_printf (_ ("%s: the file records %.0f, the simulation gives %d"),
                                _ ("milliseconds"), duration, last_time)
             : NULL;
}

char *
mino_jstris_find_mismatch (const MinoJstrisHeader *header, const MinoJstrisStream *stream,
                           const MinoRecording *recording, guint needed)
{
  Course course = { 0 };

  follow (recording, &course);
  if (stream->is_cut)
    return g_strdup (_ ("the list of moves is cut short"));
  if (course.playback.next_event < needed)
    return g_strdup (_ ("the simulation tops out before the game ends"));
  if (course.playback.game.solid_rows > 0)
    return g_strdup (_ ("the solid rows that rise are left out from under the stack"));

  char *mismatch = check_goal (header->proof, &course);

  return mismatch ? mismatch
                  : check_time (header->duration, mino_jstris_last_time (stream->actions));
}
