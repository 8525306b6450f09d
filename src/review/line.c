#include "review/line.h"

#include "review/script-finesse.h"

enum
{
  PACE_PIECES = 6
};

static void
add_recorded_moves (MinoReviewLine *line, GArray *moves)
{
  for (MinoStudyNode *next; moves->len < line->timeline->locks->len &&
                            (next = mino_study_node_next_recorded (line->last));
       line->last = next)
    {
      const MinoTimedLock *timed =
          &g_array_index (line->timeline->locks, MinoTimedLock, moves->len);
      MinoReviewMove move = { line->last,
                              next,
                              timed->lock.frame,
                              timed->lock.outcome,
                              timed->garbage_cleared,
                              timed->lock.presses,
                              timed->pending,
                              timed->late };

      if (line->timeline->recording->options.scripted &&
          !mino_script_allows_path (&move.before->page.position, next->page.arrival.placement))
        move.presses = -1;
      g_array_append_val (moves, move);
    }
}

static void
add_studied_moves (MinoReviewLine *line, GArray *moves)
{
  g_autoptr (GPtrArray) nodes = mino_study_node_line (line->last);

  for (guint i = 1; i < nodes->len; i++)
    {
      MinoStudyNode *node = line->last = nodes->pdata[i];
      const MinoTransition *arrival = &node->page.arrival;

      if (arrival->has_placement && !arrival->unlocked)
        {
          MinoReviewMove move = {
            node->parent, node, (moves->len + 1) * MINO_FRAMES_A_PAGE,
            mino_position_outcome (&node->parent->page.position, arrival->placement), .presses = -1
          };

          g_array_append_val (moves, move);
        }
    }
}

static void
find_book_move (MinoReviewLine *line, const MinoBook *book)
{
  MinoQuestion question = mino_review_question (line, line->book.length);
  g_autoptr (GArray) plans = mino_book_list (book, &question.position);

  line->has_book_move = plans->len > 0;
  if (line->has_book_move)
    line->book_move = g_array_index (plans, MinoOpenerPlan, 0).moves[0];
}

static void
follow_book (MinoReviewLine *line, const MinoBook *book)
{
  guint count = MIN (line->n_moves, MINO_MAX_PLAN + 1);
  const MinoBoard *boards[MINO_MAX_PLAN + 1];
  MinoPlacement moves[MINO_MAX_PLAN + 1];

  for (guint i = 0; i < count; i++)
    {
      boards[i] = &line->moves[i].before->page.position.board;
      moves[i] = line->moves[i].after->page.arrival.placement;
    }
  line->book =
      mino_book_follow (book, boards, moves, count,
                        line->goal == MINO_GOAL_OPENER ? line->game->recording->opener : NULL);
  if (line->goal == MINO_GOAL_OPENER && line->book.left && line->book.length < line->n_moves)
    find_book_move (line, book);
  /* The book may have changed since the line was judged. */
  for (guint i = 0; i < count; i++)
    if ((mino_review_verdict (line, i)->grade == MINO_GRADE_BOOK) != (i < line->book.length))
      line->moves[i].after->verdict = (MinoVerdict){ 0 };
}

static const MinoStudyGame *
find_opponent (const MinoStudy *study, const MinoStudyGame *game)
{
  const MinoStudyGame *opponent = NULL;
  int others = 0;

  for (guint i = 0; i < study->games->len; i++)
    if (mino_study_game (study, i) != game && mino_study_game (study, i)->round == game->round)
      {
        opponent = mino_study_game (study, i);
        others++;
      }
  return others == 1 && opponent->recording ? opponent : NULL;
}

MinoReviewLine *
mino_review_line_new (MinoStudy *study, guint game, const MinoBook *book)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (MinoReviewMove));
  MinoReviewLine *line = g_new0 (MinoReviewLine, 1);

  line->game = mino_study_game (study, game);
  line->index = game;
  line->last = game == study->game && !line->game->recording ? study->current
                                                             : mino_study_game_root (line->game);
  if (line->game->recording)
    {
      line->timeline = mino_timeline_new (line->game->recording);
      line->goal = line->game->recording->options.goal;
      line->opponent = line->goal == MINO_GOAL_VERSUS ? find_opponent (study, line->game) : NULL;
    }
  (line->timeline ? add_recorded_moves : add_studied_moves) (line, moves);
  line->n_moves = moves->len;
  line->moves = (MinoReviewMove *)g_array_free (moves, FALSE);
  if (book && (line->goal == MINO_GOAL_VERSUS || line->goal == MINO_GOAL_SCORE ||
               line->goal == MINO_GOAL_OPENER))
    follow_book (line, book);
  return line;
}

void
mino_review_line_free (MinoReviewLine *line)
{
  g_clear_pointer (&line->timeline, mino_timeline_free);
  g_free (line->moves);
  g_free (line);
}

MinoQuestion
mino_review_question (const MinoReviewLine *line, guint index)
{
  const MinoTransition *arrival = &line->moves[index].after->page.arrival;
  MinoQuestion question = { line->moves[index].before->page.position,
                            arrival->placement,
                            line->goal,
                            index < line->book.length,
                            line->has_book_move && index == line->book.length,
                            line->book_move,
                            .by_keys = line->timeline != NULL };
  MinoRows full = mino_board_full_rows (&question.position.board);
  int pending = mino_position_status (&question.position).pending;
  int arrived = line->moves[index].pending - line->moves[index].late;

  /* What came while the piece fell is not in the position, and is the last to land. */
  question.late_lines = line->timeline ? MAX (pending - arrived, 0) : 0;
  /* A fumen's piece counts the full rows under it. */
  if (!arrival->after_full_rows)
    question.played.pose.y -=
        __builtin_popcountll (full & (((MinoRows)1 << MAX (question.played.pose.y, 0)) - 1));
  mino_board_remove_full_rows (&question.position.board);
  return question;
}

MinoStudyNode *
mino_review_node (const MinoReviewLine *line, guint index)
{
  return index < line->n_moves ? line->moves[index].before : line->last;
}

double
mino_review_frames (const MinoReviewLine *line)
{
  return line->timeline ? mino_game_seconds (&line->timeline->end.game) * MINO_FRAMES_A_SECOND
                        : line->n_moves * MINO_FRAMES_A_PAGE;
}

guint
mino_review_move_at (const MinoReviewLine *line, double frame)
{
  guint index = 0;

  while (index < line->n_moves && line->moves[index].frame <= frame)
    index++;
  return index;
}

int
mino_review_find_mistake (const MinoReviewLine *line, int from, int by)
{
  for (int index = MIN (from + by, (int)line->n_moves - (by < 0));
       index >= 0 && index < (int)line->n_moves; index += by)
    if (mino_review_verdict (line, index)->grade >= MINO_GRADE_MISTAKE ||
        (mino_review_verdict (line, index)->reason == MINO_REASON_MISSES_PERFECT &&
         mino_review_verdict (line, index)->grade > MINO_GRADE_GOOD))
      return index;
  return -1;
}

double
mino_review_pace (const MinoReviewLine *line, guint index)
{
  guint count = MIN (index + 1, PACE_PIECES);
  int frames = line->moves[index].frame - (count <= index ? line->moves[index - count].frame : 0);

  return line->timeline ? count * MINO_FRAMES_A_SECOND / (double)MAX (frames, 1) : 0;
}

int
mino_review_wasted_presses (const MinoReviewMove *move)
{
  return move->after->verdict.grade != MINO_GRADE_NONE
             ? MAX (move->presses - move->after->verdict.least_presses, 0)
             : 0;
}
