/* Setting up positions, with real keys and clicks. */
#include "harness.h"

#include "app/preferences/keys.h"

static void
assert_board (MinoWindow *window, const char *rows)
{
  test_settle (window);
  test_assert_key (test_shown (window), MINO_KEY_BOARD, rows);
}

static void
test_paint_with_the_pointer (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");

  test_xdotool ("key r %s click 1", test_point_at (window, 4, 0));
  assert_board (window, "GGGG.GGGGG");
  test_xdotool ("key b %s mousedown 1 %s %s mouseup 1", test_point_at (window, 0, 2),
                test_point_at (window, 0, 1), test_point_at (window, 2, 1));
  assert_board (window, "J........./JJJ......./GGGG.GGGGG");
  test_xdotool ("%s mousedown 1 %s mouseup 1", test_point_at (window, 9, 1),
                test_point_at (window, 4, 1));
  assert_board (window, "J........./JJJ.GGGGGG/GGGG.GGGGG");
  test_xdotool ("%s mousedown 3 %s mouseup 3", test_point_at (window, 4, 1),
                test_point_at (window, 5, 1));
  assert_board (window, "J........./JJJ...GGGG/GGGG.GGGGG");
  test_xdotool ("key alt+s %s click 1 key m %s click 1", test_point_at (window, 9, 2),
                test_point_at (window, 4, 0));
  assert_board (window, "J........S/JJJ...GGGG/GGGG.GGGGG");
  g_assert_cmpint (mino_document_node (test_document (window))->page.marks[0], ==, 1 << 4);

  /* Each stroke is one step. */
  test_xdotool ("key ctrl+z ctrl+z ctrl+z ctrl+z");
  assert_board (window, "J........./JJJ......./GGGG.GGGGG");
  g_assert_cmpint (mino_document_node (test_document (window))->page.marks[0], ==, 0);
  test_xdotool ("key ctrl+shift+z");
  assert_board (window, "J........./JJJ.GGGGGG/GGGG.GGGGG");
}

static void
test_paint_with_the_keyboard (void)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: L");

  test_xdotool ("key b keydown shift key Right Right Up keyup shift key g Right space");
  assert_board (window, "..LG....../LLL.......");
  test_xdotool ("key m space ctrl+Right ctrl+Up ctrl+m");
  test_settle (window);
  g_assert_cmpint (mino_document_node (test_document (window))->page.marks[2], ==, 1 << 5);
  assert_board (window, ".....GJ.../......JJJ./..........");
  test_assert_key (test_shown (window), MINO_KEY_ACTIVE, "J");
  test_xdotool ("key ctrl+Delete ctrl+g ctrl+g ctrl+shift+g");
  test_settle (window);

  const MinoBoard *board = &test_shown (window)->board;

  g_assert_cmpint (mino_board_garbage_rows (board), ==, 7);
  g_assert_cmpmem (board->cells[1], MINO_WIDTH, board->cells[2], MINO_WIDTH);
  g_assert_true (memcmp (board->cells[0], board->cells[1], MINO_WIDTH) != 0);
}

static void
test_type_the_pieces (void)
{
  g_autoptr (TestWindow) window = test_window_new ("");

  g_assert_true (test_shows_text (window, "no piece to place"));
  test_xdotool ("key q t i l e");
  test_settle (window);
  g_assert_true (gtk_widget_has_css_class (test_find_named (window, "queue"), "error"));
  test_xdotool ("key BackSpace z Return ctrl+b");
  test_settle (window);
  test_assert_key (test_shown (window), MINO_KEY_ACTIVE, "T");
  g_assert_cmpint (test_shown (window)->queue_length, ==, 10);
  g_assert_true (g_str_has_prefix (
      gtk_editable_get_text (GTK_EDITABLE (test_find_named (window, "queue"))), "TILZ"));
  test_xdotool ("key ctrl+z ctrl+z");
  test_settle (window);
  test_assert_key (test_shown (window), MINO_KEY_ACTIVE, "");
}

static void
test_form (void)
{
  g_autoptr (TestWindow) window = test_window_new ("queue: TI");
  const char *const typed[][2] = { { "hold", "s" },
                                   { "incoming", "4 2" },
                                   { "bag", "Z" },
                                   { "pose", "4 10 east" },
                                   { "combo-table", "0 2" } };
  MinoPosition expected = test_position (
      "active: T 4 10 east; queue: I; hold: S; incoming: 4 2; bag: Z; combo-table: 0 2; b2b: 3; can-hold: no; can-180: yes");

  for (guint i = 0; i < G_N_ELEMENTS (typed); i++)
    gtk_editable_set_text (GTK_EDITABLE (test_find_named (window, typed[i][0])), typed[i][1]);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (test_find_named (window, "b2b")), 3);
  gtk_switch_set_active (GTK_SWITCH (test_find_named (window, "can-hold")), FALSE);
  test_do (window, "analyse.set-key(('can-180', 'yes'))");
  g_assert_true (mino_position_equal (test_shown (window), &expected));
  g_assert_true (gtk_switch_get_active (GTK_SWITCH (test_find_named (window, "can-180"))));

  test_settle (window);
  g_assert_cmpint (mino_analyser_result (mino_analyse_state_analyser (test_analyse_state (window)))
                       ->decision->deduced,
                   ==, MINO_Z);
  while (mino_history_can_undo (mino_document_history (test_document (window))))
    test_do (window, "win.undo");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (test_find_named (window, "pose"))), ==, "");
  g_assert_false (mino_document_is_modified (test_document (window)));
}

static void
test_game_keys (void)
{
  g_autoptr (TestWindow) window =
      test_window_new ("queue: TO; hold: I; GGGG......; GGG...GGGG; GGGG.GGGGG");

  test_xdotool ("key x shift+Down x space");
  assert_board (window, "GGGG......");
  g_assert_cmpint (test_shown (window)->b2b, ==, 1);

  MinoBindings bindings = mino_bindings_load (test_settings (), 0);

  mino_bindings_remove (&bindings, mino_control_from_name ("KeyC"));
  mino_bindings_add (&bindings, mino_control_from_name ("KeyH"), MINO_BUTTON_HOLD);
  mino_bindings_store (&bindings, test_settings (), 0);
  test_xdotool ("key c h shift+Right Left space");
  assert_board (window, "GGGG.IIII.");
  test_settle (window);
  g_assert_true (test_shows_text (test_find_named (window, "candidates"), "\u00a0H\u00a0"));
}

static void
test_drag_the_piece (void)
{
  g_autoptr (TestWindow) window =
      test_window_new ("queue: TOLS; GGGG......; GGG...GGGG; GGGG.GGGGG");
  MinoAnalyseState *state = test_analyse_state (window);

  test_xdotool ("%s mousedown 1 %s click 5 mouseup 1", test_point_at (window, 4, 20),
                test_point_at (window, 0, 4));
  test_settle (window);

  const MinoCandidate *own =
      mino_analyse_state_candidate (state, mino_analyse_state_own_rank (state));

  g_assert_true (
      mino_pose_equal (own->steps[0].placement.pose, (MinoPose){ MINO_T, MINO_EAST, 0, 4 }));
  g_assert_cmpint (own->n_steps, ==, mino_analyse_state_candidate (state, 0)->n_steps);
  g_assert_true (test_shows_text (window, "Yours"));
  g_assert_false (mino_document_is_modified (test_document (window)));
  test_xdotool ("key Return");
  assert_board (window, "T........./TT......../T........./GGGG....../GGG...GGGG/GGGG.GGGGG");
}

int
main (int argc, char **argv)
{
  test_app_init (&argc, &argv);
  g_test_add_func ("/editor/paint-with-the-pointer", test_paint_with_the_pointer);
  g_test_add_func ("/editor/paint-with-the-keyboard", test_paint_with_the_keyboard);
  g_test_add_func ("/editor/type-the-pieces", test_type_the_pieces);
  g_test_add_func ("/editor/form", test_form);
  g_test_add_func ("/editor/game-keys", test_game_keys);
  g_test_add_func ("/editor/drag-the-piece", test_drag_the_piece);
  return g_test_run ();
}
