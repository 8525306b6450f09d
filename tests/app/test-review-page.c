#include "harness.h"

#include "app/jobs/budget.h"
#include "app/widgets/canvas.h"
#include "formats/import.h"
#include "formats/study/study-file.h"
#include "lab/arena.h"

static MinoWindow *
window_with_match (int rounds, int pieces)
{
  MinoContest contest = { 2,
                          { mino_cpu_spec_default (MINO_ROOKIE),
                            mino_cpu_spec_default (MINO_NIGHTMARE) },
                          test_position (""),
                          pieces,
                          TRUE };
  g_autoptr (MinoStudy) study = mino_study_new (NULL);

  for (int round = 0; round < rounds; round++)
    {
      MinoResult result = mino_contest_play (&contest, 3 + round, 0);

      for (int i = 0; i < 2; i++)
        mino_study_add_game (
            study,
            (MinoStudyGame){ round, i, g_strdup (i == round ? "<b>ann" : "bob"),
                             result.sides[i].recording,
                             .mismatch = g_strdup (round == 1 && i == 1 ? "lines differ" : NULL) });
    }

  g_autofree char *text = mino_study_to_text (study, NULL);
  MinoWindow *window = test_window_new (text);

  TEST_WAIT (mino_reviewer_line (test_reviewer (window)));
  return window;
}

static void
wait_for_verdicts (MinoWindow *window)
{
  TEST_WAIT (mino_annotation_progress (mino_reviewer_annotation (test_reviewer (window))) == 1);
}

static void
test_stepping (void)
{
  g_autoptr (TestWindow) window = window_with_match (2, 14);
  MinoReviewer *reviewer = test_reviewer (window);
  const MinoReviewCursor *at = mino_reviewer_cursor (reviewer);

  test_do (window, "review.annotate");
  g_assert_null (mino_reviewer_annotation (reviewer));
  test_xdotool ("key Right Right Right Left");
  TEST_WAIT (at->move == 2 && at->playbacks[0].game.totals.pieces == 2);
  g_assert_cmpint (at->playbacks[1].game.frame, ==, at->playbacks[0].game.frame);

  int32_t step = at->playbacks[0].step;

  test_do (window, "review.step-input(1)");
  g_assert_cmpint (at->playbacks[0].step, >, step);
  test_do (window, "review.step-input(-1)");
  g_assert_cmpint (at->playbacks[0].step, ==, step);

  test_do (window, "review.speed(4.0)");
  test_do (window, "review.play");
  TEST_WAIT (at->move > 3);
  test_do (window, "review.other-player");
  g_assert_cmpint (at->side, ==, 1);
  g_assert_true (mino_reviewer_is_playing (reviewer));
  g_assert_cmpfloat (at->frame, >, 0);

  /* The players change places in the file, but not on the screen. */
  g_assert_false (test_shows_text (window, "lines differ"));
  test_do (window, "review.step-round(1)");
  g_assert_cmpstr (at->lines[1]->game->name, ==, "bob");
  g_assert_cmpint (at->side, ==, 1);
  g_assert_true (test_shows_text (window, "<b>ann does not replay as its file says"));
  test_do (window, "review.annotate");
  wait_for_verdicts (window);

  const MinoStudyGame *left = mino_study_game (mino_reviewer_study (reviewer), 0);

  g_assert_true (mino_study_game_is_judged (left, false));
  g_assert_null (left->root);
}

static void
test_retry (void)
{
  g_autoptr (TestWindow) window = window_with_match (1, 20);
  MinoReviewer *reviewer = test_reviewer (window);
  const MinoAttempt *attempt = mino_reviewer_attempt (reviewer);
  const MinoReviewCursor *at = mino_reviewer_cursor (reviewer);
  MinoCommand command;

  wait_for_verdicts (window);
  test_do (window, "review.retry");
  g_assert_true (test_shows_text (window, "Find a Better Move"));
  for (int better = 0; better < 2; better++)
    {
      const MinoReviewLine *line = mino_reviewer_line (reviewer);
      MinoQuestion question = mino_review_question (line, at->move);

      g_assert_true (mino_find_path (
          &question.position, better ? mino_review_verdict (line, at->move)->best : question.played,
          &command));
      test_do (window, "review.retry");
      for (const char *input = command.inputs; *input; input++)
        test_do (window, "review.input::%c", *input);
      TEST_WAIT (attempt->phase == MINO_RETRY_JUDGED);
      g_assert_cmpint (mino_retry_is_solved (attempt), ==, better);
    }
  g_assert_false (mino_document_is_modified (test_document (window)));
}

static void
play_answer (MinoWindow *window)
{
  const MinoAttempt *attempt = mino_reviewer_attempt (test_reviewer (window));
  MinoCommand command;

  g_assert_true (mino_find_path (&attempt->question.position, attempt->answer.best, &command));
  for (const char *input = command.inputs; *input; input++)
    test_do (window, "review.input::%c", *input);
  TEST_WAIT (mino_retry_is_solved (attempt));
}

static void
test_summary_and_homework (void)
{
  g_autoptr (TestWindow) window = window_with_match (1, 20);
  MinoReviewer *reviewer = test_reviewer (window);
  const char *uri = test_scratch_uri ("report.html", NULL);

  g_assert_true (mino_reviewer_is_summarising (reviewer));
  wait_for_verdicts (window);
  TEST_WAIT (test_shows_text (window, "Lessons for <b>ann"));
  test_do (window, "review.export-report-to('%s')", uri);
  test_settle (window);
  g_assert_nonnull (strstr (test_read_uri (uri), "Lessons for &lt;b&gt;ann"));

  int move = mino_review_find_mistake (mino_reviewer_line (reviewer), -1, 1);

  test_do (window, "review.solve([(uint32 0, uint32 %d), (0, %d), (0, %d)])", move, move, move);
  g_assert_true (test_shows_text (window, "Exercise 1 of 3"));
  play_answer (window);
  test_xdotool ("key Return h");
  TEST_WAIT (mino_reviewer_attempt (reviewer)->hinted);
  play_answer (window);
  test_xdotool ("key Return Return");
  TEST_WAIT (test_shows_text (window, "Score: 1 of 3 at the first try, and 1 more with help"));

  test_do (window, "review.reset");
  test_xdotool ("key v");
  TEST_WAIT (mino_review_node (mino_reviewer_line (reviewer), move)->children->len == 2);
}

static void
test_retry_is_cancelled (void)
{
  g_autoptr (TestWindow) window = window_with_match (1, 20);
  const MinoAttempt *attempt = mino_reviewer_attempt (test_reviewer (window));
  MinoCommand command;

  wait_for_verdicts (window);
  test_do (window, "review.retry");
  g_assert_true (mino_find_path (&attempt->question.position, attempt->question.played, &command));
  for (const char *input = command.inputs; *input; input++)
    test_do (window, "review.input::%c", *input);
  g_assert_cmpint (attempt->phase, ==, MINO_RETRY_JUDGING);
  test_do (window, "review.reset");
  test_settle (window);
  g_assert_cmpint (attempt->phase, ==, MINO_RETRY_OFF);
}

static void
test_refused_game_is_told (void)
{
  MinoPosition empty = test_position ("");
  g_autoptr (MinoStudy) study = mino_study_new_from_position (&empty);

  mino_study_game (study, 0)->mismatch = g_strdup ("the board is 4 wide");

  g_autofree char *text = mino_study_to_text (study, NULL);
  g_autoptr (TestWindow) window = test_window_new (text);

  g_assert_true (test_shows_text (window, "1 game cannot be replayed: the board is 4 wide"));
}

static void
test_analysis_scrolls_to_the_move (void)
{
  g_autoptr (TestWindow) window = window_with_match (1, 45);
  GtkScrollable *moves = GTK_SCROLLABLE (test_find_named (window, "moves"));

  test_do (window, "review.step(30)");
  test_do (window, "review.analyse");
  TEST_WAIT (gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (moves)) > 0);
  g_assert_cmpint (gtk_single_selection_get_selected (
                       GTK_SINGLE_SELECTION (gtk_list_view_get_model (GTK_LIST_VIEW (moves)))),
                   ==, mino_reviewer_cursor (test_reviewer (window))->move);
}

static void
test_variations_leave_the_replay_whole (void)
{
  g_autoptr (TestWindow) window = window_with_match (1, 20);
  MinoReviewer *reviewer = test_reviewer (window);
  guint n_moves = mino_reviewer_line (reviewer)->n_moves;

  test_do (window, "review.step(5)");

  MinoStudyNode *node = mino_review_node (mino_reviewer_line (reviewer), 5);

  test_do (window, "review.comment");
  test_xdotool ("type 'a r'");
  TEST_WAIT (g_strcmp0 (node->page.comment, "a r") == 0);
  test_do (window, "review.analyse");
  g_assert_true (mino_position_equal (test_shown (window), &node->page.position));
  test_do (window, "analyse.delete");
  g_assert_true (mino_document_node (test_document (window)) == node);

  test_do (window, "win.page::review");
  test_do (window, "review.play-from-here-attacked");

  MinoRound *round = test_round (window);

  g_assert_cmpint (round->sides[0].seat.game.position.active, ==, node->page.position.active);
  test_xdotool ("key c space space Escape v");
  TEST_WAIT (mino_reviewer_is_active (reviewer));
  g_assert_cmpint (node->children->len, ==, 2);
  g_assert_true (mino_document_node (test_document (window))->parent == node->children->pdata[1]);
  g_assert_cmpint (mino_reviewer_cursor (reviewer)->move, ==, 5);
  g_assert_cmpint (mino_reviewer_line (reviewer)->n_moves, ==, n_moves);

  test_do (window, "review.mark");
  test_do (window, "review.step(2)");
  test_do (window, "review.copy-stretch");
  TEST_WAIT (test_shows_text (window, "Copied 3 pages"));
}

static void
test_fumen_line (void)
{
  g_autoptr (TestWindow) window = test_window_new ("v115@vhBVQJTnB");

  test_do (window, "win.page::review");
  wait_for_verdicts (window);
  g_assert_true (test_shows_text (window, "Piece 1 of 2"));
  test_do (window, "review.step(5)");
  g_assert_true (test_shows_text (window, "The End"));
  test_do (window, "win.new");
  test_do (window, "win.page::review");
  g_assert_true (test_shows_text (window, "No Game to Review"));
}

static void
test_unreachable_move_has_no_grade (void)
{
  MinoPosition position = test_position ("queue: OI; board: GGGGGGGGG./..GGGGGGG./..GGGGGGG.");
  g_autoptr (MinoHistory) history = mino_history_new (mino_study_new_from_position (&position));
  MinoPlacement buried = { { .piece = MINO_O } };

  for (int i = 0; !mino_board_fits (&position.board, buried.pose); i++)
    buried.pose = (MinoPose){ .piece = MINO_O, .x = i % 2, .y = i / 2 };
  mino_position_play (&position, buried, NULL);
  mino_history_begin (history, NULL);
  mino_history_play (history, buried, &position);
  mino_history_study (history)->current = mino_history_study (history)->root;

  g_autofree char *text = mino_study_to_text (mino_history_study (history), NULL);
  g_autoptr (TestWindow) window = test_window_new (text);

  test_do (window, "win.page::review");
  wait_for_verdicts (window);
  g_assert_true (test_shows_text (window, "No Grade"));
  g_assert_true (test_shows_text (window, "cannot get there"));
}

/* Games in play have taken every core. */
static void
test_annotation_yields_cores (void)
{
  mino_budget_add_games (1000);

  g_autoptr (TestWindow) window = test_window_new ("v115@vhBVQJTnB");
  const MinoAnnotation *annotation;

  test_do (window, "win.page::review");
  annotation = mino_reviewer_annotation (test_reviewer (window));
  test_xdotool ("sleep 0.5");
  g_assert_cmpfloat (mino_annotation_progress (annotation), ==, 0);
  mino_budget_add_games (-1000);
  wait_for_verdicts (window);
}

static void
test_closing_keeps_a_game_played_from_here (gconstpointer action)
{
  g_autoptr (TestWindow) window = test_window_new ("v115@vhBVQJTnB");
  const char *uri = test_scratch_uri ("played.minoscope", "");

  test_do (window, "win.save-to('%s')", uri);
  test_settle (window);

  gsize before = strlen (test_read_uri (uri));

  test_do (window, "win.new");
  test_do (window, "win.step-tab(-1)");
  test_do (window, "win.page::review");
  test_do (window, "review.play-from-here");
  TEST_WAIT (test_round (window)->phase == MINO_ROUND_RUNNING);
  test_xdotool ("key Left Left Left space");
  TEST_WAIT (test_game (window, 0)->totals.pieces == 1);
  test_do (window, "%s", (const char *)action);
  test_answer ("save");
  TEST_WAIT (!gtk_widget_get_visible (GTK_WIDGET (window)) || test_tab_count (window) == 1);
  g_assert_cmpint (strlen (test_read_uri (uri)), >, before);
  g_assert_null (test_round (window));
}

static void
test_pictures_grow_only_if_there_is_room (void)
{
  g_autoptr (GtkWidget) canvas = g_object_ref_sink (mino_canvas_new (50, 110, NULL, NULL));
  int minimum, natural;

  mino_canvas_set_aspect (MINO_CANVAS (canvas), 0.5);
  gtk_widget_measure (canvas, GTK_ORIENTATION_VERTICAL, 800, &minimum, &natural, NULL, NULL);
  g_assert_cmpint (minimum, ==, 110);
  g_assert_cmpint (natural, ==, 400);
}

int
main (int argc, char **argv)
{
  test_app_init (&argc, &argv);
  g_test_add_func ("/review-page/stepping", test_stepping);
  g_test_add_func ("/review-page/retry", test_retry);
  g_test_add_func ("/review-page/summary-and-homework", test_summary_and_homework);
  g_test_add_func ("/review-page/analysis-scrolls-to-the-move", test_analysis_scrolls_to_the_move);
  g_test_add_func ("/review-page/variations-leave-the-replay-whole",
                   test_variations_leave_the_replay_whole);
  g_test_add_func ("/review-page/retry-is-cancelled", test_retry_is_cancelled);
  g_test_add_func ("/review-page/refused-game-is-told", test_refused_game_is_told);
  g_test_add_func ("/review-page/fumen-line", test_fumen_line);
  g_test_add_func ("/review-page/unreachable-move-has-no-grade",
                   test_unreachable_move_has_no_grade);
  g_test_add_func ("/review-page/annotation-yields-cores", test_annotation_yields_cores);
  g_test_add_data_func ("/review-page/closing-a-tab-keeps-the-game", "win.close-tab",
                        test_closing_keeps_a_game_played_from_here);
  g_test_add_data_func ("/review-page/quitting-keeps-the-game", "app.quit",
                        test_closing_keeps_a_game_played_from_here);
  g_test_add_func ("/review-page/pictures-grow-only-if-there-is-room",
                   test_pictures_grow_only_if_there_is_room);
  return g_test_run ();
}
