/* The round's boards side by side, and the keys and the pointer of a retry. */
#include "app/review/views.h"

#include "app/preferences/keys.h"
#include "app/review/retry.h"
#include "config.h"
#include "draw/chances.h"
#include "draw/course.h"
#include "draw/playfield.h"
#include "draw/review-marks.h"
#include "words/position.h"

#include <glib/gi18n.h>
#include <math.h>

/* Of the height: the keys under a board. */
#define KEYS_SHARE 0.045
/* Of the height: a board with its hold and queue, and the win bar with its margins. */
#define BOARD_SHARE 0.8
#define BAR_SHARE 0.045
/* Of the width: the most that the chosen player takes from the other. */
#define CHOSEN_SHARE 0.62
/* Of a board's width with its hold and queue: the well. */
#define WELL_SHARE 0.64

enum
{
  LEAST_BAR_ROOM = 24,
  LEAST_WHOLE_WIDTH = 160, /* under which the other player has only a well */
  WELL_WIDTH = 82
};

#define MINO_TYPE_REVIEW_BOARDS (mino_review_boards_get_type ())
G_DECLARE_FINAL_TYPE (MinoReviewBoards, mino_review_boards, MINO, REVIEW_BOARDS, AdwBin)

struct _MinoReviewBoards
{
  AdwBin parent;
  MinoCanvas *canvas;

  MinoReviewer *reviewer;
  GSettings *settings;
  MinoGrid grids[2]; /* as last drawn, in the canvas */
  double x, y;       /* the pointer */
};

G_DEFINE_FINAL_TYPE (MinoReviewBoards, mino_review_boards, ADW_TYPE_BIN)

static void
draw_move (MinoPainter *painter, MinoGrid grid, MinoReviewer *reviewer, int risen)
{
  const MinoReviewCursor *at = mino_reviewer_cursor (reviewer);
  const MinoReviewLine *line = mino_reviewer_line (reviewer);

  grid.floor -= risen * grid.cell;
  if (at->move >= line->n_moves)
    return;

  MinoQuestion question = mino_review_question (line, at->move);
  MinoExplanation explanation = mino_explain (&question, mino_review_verdict (line, at->move));

  mino_draw_verdict (painter, &grid, question.played.pose, mino_review_verdict (line, at->move));
  if (explanation.n_findings > 0)
    mino_draw_finding (painter, &grid, explanation.findings);
}

static MinoGrid
draw_game (MinoPainter *painter, MinoReviewer *reviewer, guint side, double width, double height)
{
  const MinoReviewCursor *at = mino_reviewer_cursor (reviewer);
  const MinoGame *game = &at->playbacks[side].game;
  const MinoStudyGame *source = at->lines[side]->game;
  gboolean judged = side == at->side && !mino_reviewer_is_playing (reviewer), animated;
  g_autofree char *title = g_strdup_printf (source->mismatch ? _ ("%s (not verified)") : "%s",
                                            source->name ? source->name : "");

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &animated, NULL);

  MinoPlayfield playfield = { game, title,
                              .animated = animated && mino_reviewer_is_playing (reviewer),
                              .shadowless = judged };

  if (mino_reviewer_is_playing (reviewer))
    playfield.feat = game->last_lock;

  MinoGrid grid = mino_draw_playfield (painter, width, height, &playfield);

  mino_draw_buttons (painter, &grid, game->down);
  if (judged)
    draw_move (painter, grid, reviewer, game->risen);
  if (at->n_sides > 1)
    {
      mino_set_colour (painter, mino_side_colour (painter->palette, side),
                       side == at->side ? 1 : 0.55);
      cairo_rectangle (painter->cr, mino_grid_x (&grid, 3), mino_grid_y (&grid, grid.rows - 1) - 2,
                       4 * grid.cell, 3);
      cairo_fill (painter->cr);
    }
  return grid;
}

/* A page of a line without a recording, or the position of a retry. */
static MinoGrid
draw_position (MinoPainter *painter, MinoReviewer *reviewer, double width, double height)
{
  const MinoAttempt *retry = mino_reviewer_attempt (reviewer);
  const MinoStudyNode *node =
      mino_review_node (mino_reviewer_line (reviewer), mino_reviewer_cursor (reviewer)->move);
  const MinoPosition *position =
      retry->phase != MINO_RETRY_OFF ? &retry->question.position : &node->page.position;
  MinoGrid grid = mino_scene_grid (position, mino_scene_rows (position) + 1, width, height);
  MinoScene scene = mino_scene_new (position);

  grid.rows--;
  scene.marks = node->page.marks;
  if (retry->phase == MINO_RETRY_TRYING)
    {
      scene.falling = retry->hand.falling.pose;
      scene.shadow = mino_hand_landing (&retry->hand, position).pose;
      scene.holding = retry->hand.holding;
    }
  mino_draw_scene (painter, &grid, &scene);
  if (retry->phase == MINO_RETRY_TRYING && retry->hinted)
    mino_draw_hint (painter, &grid, retry->answer.best.pose);
  if (retry->phase == MINO_RETRY_OFF || retry->phase == MINO_RETRY_REVEALED)
    draw_move (painter, grid, reviewer, 0);
  else if (retry->phase != MINO_RETRY_TRYING)
    mino_draw_verdict (painter, &grid, retry->question.played.pose,
                       &(MinoVerdict){ retry->phase == MINO_RETRY_JUDGED ? retry->verdict.grade
                                                                         : MINO_GRADE_NONE });
  return grid;
}

static void
draw_side (MinoPainter *painter, MinoReviewBoards *self, guint side, cairo_rectangle_t area,
           gboolean well_only)
{
  const MinoReviewCursor *at = mino_reviewer_cursor (self->reviewer);
  MinoGrid *grid = &self->grids[side];
  gboolean live =
      at->lines[side]->timeline &&
      (mino_reviewer_attempt (self->reviewer)->phase == MINO_RETRY_OFF || side != at->side);

  cairo_save (painter->cr);
  if (well_only)
    {
      cairo_push_group (painter->cr);
      area.x -= (area.width / WELL_SHARE - area.width) / 2;
      area.width /= WELL_SHARE;
    }
  cairo_translate (painter->cr, area.x, 0);
  *grid = live ? draw_game (painter, self->reviewer, side, area.width, area.height)
               : draw_position (painter, self->reviewer, area.width, area.height);
  grid->left += area.x;
  if (well_only)
    {
      cairo_pop_group_to_source (painter->cr);
      cairo_rectangle (painter->cr, grid->left - 1, 0, MINO_WIDTH * grid->cell + 2, area.height);
      cairo_fill (painter->cr);
    }
  cairo_restore (painter->cr);
}

static void
draw_win_bar (MinoPainter *painter, MinoReviewBoards *self, double middle, double room)
{
  const MinoReviewCursor *at = mino_reviewer_cursor (self->reviewer);
  const MinoReviewLine *line = at->lines[at->side];
  const MinoGrid *grid = &self->grids[at->side];
  double height = MINO_VISIBLE_HEIGHT * grid->cell, width = floor (room * 0.4);
  int chance = mino_chance_at (mino_reviewer_chances (self->reviewer), at->frame);

  /* At rest it agrees with the verdict beside it. */
  if (!mino_reviewer_is_playing (self->reviewer) && at->move < line->n_moves &&
      mino_review_verdict (line, at->move)->has_chance)
    chance = mino_review_verdict (line, at->move)->win_chance;
  if (chance >= 0)
    mino_draw_win_bar (
        painter,
        (cairo_rectangle_t){ floor (middle - width / 2), grid->floor - height, width, height },
        at->side, chance);
}

static void
draw (MinoPainter *painter, int width, int height, gpointer data)
{
  MinoReviewBoards *self = data;
  const MinoReviewCursor *at = mino_reviewer_cursor (self->reviewer);

  if (!mino_reviewer_line (self->reviewer))
    return;

  int bar = mino_reviewer_chances (self->reviewer) ? MAX (height * BAR_SHARE, LEAST_BAR_ROOM) : 0;
  int full = height * BOARD_SHARE, room = width - bar, widths[2] = { 0 };
  gboolean cramped = room * (1 - CHOSEN_SHARE) < LEAST_WHOLE_WIDTH;

  widths[at->side] = MIN (full, at->n_sides == 1 ? room
                                : cramped        ? room - WELL_WIDTH
                                                 : room * CHOSEN_SHARE);
  widths[!at->side] = at->n_sides == 1 ? 0
                      : cramped        ? WELL_WIDTH
                                       : MIN (full, room - widths[at->side]);

  int left = (room - widths[0] - widths[1]) / 2;

  for (guint side = 0; side < at->n_sides; side++)
    draw_side (painter, self, side,
               (cairo_rectangle_t){ left + side * (widths[0] + bar), 0, widths[side],
                                    height * (1 - KEYS_SHARE) },
               cramped && side != at->side);
  if (bar > 0)
    draw_win_bar (painter, self, left + widths[0] + bar / 2.0, bar);
}

static void
send_input (MinoReviewBoards *self, MinoInput input)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "review.input", "s", (char[]){ input, '\0' });
}

static gboolean
snap (MinoReviewBoards *self, int turns)
{
  const MinoAttempt *retry = mino_reviewer_attempt (self->reviewer);
  const MinoGrid *grid = &self->grids[mino_reviewer_cursor (self->reviewer)->side];
  MinoPoint cell;

  if (retry->phase != MINO_RETRY_TRYING || !mino_grid_pick (grid, self->x, self->y, &cell))
    return FALSE;
  mino_retry_snap (mino_reviewer_retry (self->reviewer), grid, self->x, self->y, turns);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  return TRUE;
}

static void
motion_cb (MinoReviewBoards *self, double x, double y)
{
  /* GTK repeats the last position whenever the page is laid out again. */
  if (x == self->x && y == self->y)
    return;
  self->x = x;
  self->y = y;
  snap (self, 0);
}

/* A finger only moves the piece, as it cannot point without pressing. The pad drops it. */
static void
drag_update_cb (MinoReviewBoards *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  if (mino_reviewer_attempt (self->reviewer)->phase != MINO_RETRY_TRYING ||
      !gtk_gesture_drag_get_start_point (gesture, &x, &y))
    return;
  motion_cb (self, x + dx, y + dy);
}

static gboolean
scroll_cb (MinoReviewBoards *self, double dx, double dy)
{
  if (mino_reviewer_attempt (self->reviewer)->phase != MINO_RETRY_OFF)
    snap (self, dy > 0 ? MINO_TURN_CW : MINO_TURN_CCW);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "review.step", "i", dy > 0 ? 1 : -1);
  return GDK_EVENT_STOP;
}

static void
released_cb (MinoReviewBoards *self, int presses, double x, double y, GtkGestureSingle *gesture)
{
  MinoReviewer *reviewer = self->reviewer;
  const MinoAttempt *attempt = mino_reviewer_attempt (reviewer);
  const MinoReviewCursor *at = mino_reviewer_cursor (reviewer);
  gboolean is_finger = gtk_gesture_single_get_current_sequence (gesture) != NULL;
  MinoPoint cell;

  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  self->x = x;
  self->y = y;
  if (attempt->phase == MINO_RETRY_OFF)
    {
      if (at->n_sides == 2 && mino_grid_pick (&self->grids[!at->side], x, y, &cell))
        gtk_widget_activate_action (GTK_WIDGET (self), "review.other-player", NULL);
    }
  else if (mino_scene_hold_contains (&self->grids[at->side], x, y))
    send_input (self, MINO_INPUT_HOLD);
  else if (gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY)
    snap (self, MINO_TURN_CW);
  else if (attempt->phase == MINO_RETRY_TRYING && is_finger)
    snap (self, 0);
  else if (snap (self, 0) || attempt->phase != MINO_RETRY_TRYING)
    send_input (self, MINO_INPUT_HARD_DROP);
}

static gboolean
key_pressed_cb (MinoReviewBoards *self, guint keyval, guint keycode, GdkModifierType held,
                GtkEventController *controller)
{
  MinoInput input = mino_game_input_for_event (
      self->settings, gtk_event_controller_get_current_event (controller), held);

  if (mino_reviewer_attempt (self->reviewer)->phase == MINO_RETRY_OFF || !input)
    return GDK_EVENT_PROPAGATE;
  send_input (self, input);
  return GDK_EVENT_STOP;
}

static void
changed_cb (MinoReviewBoards *self, MinoReviewChanges changes, MinoReviewer *reviewer)
{
  if (mino_reviewer_attempt (reviewer)->phase == MINO_RETRY_TRYING &&
      changes == MINO_REVIEW_CHANGED_MOVE)
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  if (mino_reviewer_line (reviewer) && !mino_reviewer_is_playing (reviewer))
    mino_accessible_take_description (
        self->canvas,
        mino_describe_position (
            &mino_review_node (mino_reviewer_line (reviewer), mino_reviewer_cursor (reviewer)->move)
                 ->page.position,
            MINO_MOST_PREVIEW));
}

static void
mino_review_boards_finalize (GObject *object)
{
  g_object_unref (MINO_REVIEW_BOARDS (object)->settings);
  G_OBJECT_CLASS (mino_review_boards_parent_class)->finalize (object);
}

static void
mino_review_boards_class_init (MinoReviewBoardsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mino_review_boards_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "review-boards.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoReviewBoards, canvas);
  gtk_widget_class_bind_template_callback (widget_class, drag_update_cb);
  gtk_widget_class_bind_template_callback (widget_class, motion_cb);
  gtk_widget_class_bind_template_callback (widget_class, scroll_cb);
  gtk_widget_class_bind_template_callback (widget_class, released_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
mino_review_boards_init (MinoReviewBoards *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = g_settings_new (APP_ID);
}

GtkWidget *
mino_review_boards_new (MinoReviewer *reviewer)
{
  MinoReviewBoards *self = g_object_new (MINO_TYPE_REVIEW_BOARDS, NULL);

  self->reviewer = reviewer;
  mino_canvas_set_func (self->canvas, draw, self);
  mino_reviewer_watch (reviewer, G_CALLBACK (changed_cb), self);
  return GTK_WIDGET (self);
}
