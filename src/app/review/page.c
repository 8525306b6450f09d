#include "app/review/page.h"

#include "app/review/views.h"
#include "app/widgets/breakpoint.h"
#include "app/widgets/comment-box.h"
#include "app/widgets/piece-pad.h"
#include "app/widgets/split.h"
#include "app/widgets/wrap-box.h"
#include "config.h"
#include "formats/fumen/study.h"
#include "review/continuation.h"

#include <glib/gi18n.h>

struct _MinoReviewPage
{
  AdwBin parent;
  GtkStack *stack;
  MinoBreakpoint *width;
  MinoSplit *split;
  GtkViewport *side_viewport;
  AdwBin *side_unrolled;
  GtkWidget *side_content, *game_row;
  AdwBin *boards, *transport, *chooser, *verdict, *stats, *summary, *homework, *pad;
  MinoCommentBox *comment;
  GtkLabel *mismatch, *stage;
  GtkWidget *annotating;
  GtkProgressBar *progress;
  GtkButton *annotate;

  MinoReviewer *reviewer;
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (MinoReviewPage, mino_review_page, ADW_TYPE_BIN)

static guint play_signal;

void
mino_review_page_focus (MinoReviewPage *self)
{
  if (mino_reviewer_is_summarising (self->reviewer))
    gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (adw_bin_get_child (self->summary))));
  else if (mino_reviewer_line (self->reviewer))
    gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (adw_bin_get_child (self->boards))));
}

static void
reset_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoReviewPage *self = data;

  mino_reviewer_start_stretch (self->reviewer, -1);
  mino_reviewer_go_to_move (self->reviewer, mino_reviewer_cursor (self->reviewer)->move);
  mino_review_page_focus (self);
}

static void
analyse_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mino_reviewer_commit (MINO_REVIEW_PAGE (self)->reviewer);
  gtk_widget_activate_action (self, "win.page", "s", "analyse");
}

static void
play_from_here_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MinoReviewer *reviewer = MINO_REVIEW_PAGE (self)->reviewer;

  mino_document_pin_game (mino_reviewer_document (reviewer));
  g_signal_emit (
      self, play_signal, 0,
      mino_continuation_new (mino_reviewer_line (reviewer), mino_reviewer_cursor (reviewer)->move,
                             g_str_has_suffix (g_action_get_name (G_ACTION (action)), "attacked")));
}

static void
comment_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_child_focus (GTK_WIDGET (MINO_REVIEW_PAGE (self)->comment), GTK_DIR_TAB_FORWARD);
}

/* Without a start, the stretch is the game so far. */
static void
copy_stretch_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MinoReviewer *reviewer = MINO_REVIEW_PAGE (self)->reviewer;
  g_autoptr (GPtrArray) nodes = mino_study_node_line (mino_reviewer_line (reviewer)->last);
  g_autoptr (GError) error = NULL;
  guint first;
  int pages = mino_reviewer_stretch (reviewer, &first);
  g_autofree char *fumen = mino_stretch_to_fumen (nodes, first, first + pages - 1, &error);
  g_autofree char *notice =
      fumen
          ? g_strdup_printf (
                ngettext ("Copied %d page as a fumen", "Copied %d pages as a fumen", pages), pages)
          : g_strdup_printf (_ ("%s: %s"), _ ("Could not copy"), error->message);

  if (fumen)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (self), fumen);
  gtk_widget_activate_action (self, "win.notice", "s", notice);
}

static void
show_mismatch (MinoReviewPage *self)
{
  MinoReviewer *reviewer = self->reviewer;
  const MinoReviewCursor *at = mino_reviewer_cursor (reviewer);
  const MinoStudyGame *game = at->lines[at->side]->game;

  game = game->mismatch || at->n_sides == 1 ? game : at->lines[!at->side]->game;
  gtk_widget_set_visible (GTK_WIDGET (self->mismatch), game->mismatch != NULL);
  if (game->mismatch)
    mino_label_printf (
        self->mismatch,
        _ ("The game of %s does not replay as its file says, so its boards may be wrong (%s)"),
        game->name ? game->name : "", game->mismatch);
}

static void
show_part (MinoReviewPage *self)
{
  const char *part = !mino_reviewer_line (self->reviewer)            ? "empty"
                     : mino_reviewer_is_summarising (self->reviewer) ? "summary"
                                                                     : "game";

  if (!mino_reviewer_is_active (self->reviewer) ||
      g_str_equal (part, gtk_stack_get_visible_child_name (self->stack)))
    return;
  gtk_stack_set_visible_child_name (self->stack, part);
  mino_review_page_focus (self);
}

static void
show_progress (MinoReviewPage *self)
{
  const MinoAnnotation *annotation = mino_reviewer_annotation (self->reviewer);

  if (annotation)
    {
      gtk_progress_bar_set_fraction (self->progress, mino_annotation_progress (annotation));
      gtk_label_set_text (self->stage, mino_annotation_is_checking (annotation)
                                           ? _ ("Playing the errors out")
                                           : _ ("Grading the moves"));
    }
  gtk_widget_set_visible (self->annotating, mino_reviewer_line (self->reviewer) &&
                                                gtk_progress_bar_get_fraction (self->progress) < 1);
  gtk_button_set_label (self->annotate, annotation ? _ ("Stop") : _ ("Resume"));
}

/* On a narrow page, the buttons of a retry take the place of those of time. */
static void
show_pad (MinoReviewPage *self)
{
  gboolean retrying = mino_reviewer_attempt (self->reviewer)->phase != MINO_RETRY_OFF;

  gtk_widget_set_visible (GTK_WIDGET (self->pad), retrying);
  gtk_widget_set_visible (GTK_WIDGET (self->transport),
                          !retrying || !mino_breakpoint_is_narrow (self->width));
}

/* A narrow page is one column that scrolls, with the verdict right under the boards. */
static void
width_changed_cb (MinoReviewPage *self)
{
  gboolean narrow = mino_breakpoint_is_narrow (self->width);
  g_autoptr (GtkWidget) side = g_object_ref (self->side_content);

  mino_split_set_mode (self->split, narrow ? MINO_SPLIT_STACKED : MINO_SPLIT_FOLDING);
  /* Even a scrolled window that does not scroll would keep the wheel from the page's. */
  gtk_viewport_set_child (self->side_viewport, NULL);
  adw_bin_set_child (self->side_unrolled, narrow ? side : NULL);
  gtk_viewport_set_child (self->side_viewport, narrow ? NULL : side);
  gtk_box_reorder_child_after (GTK_BOX (side), self->game_row,
                               narrow ? GTK_WIDGET (self->verdict) : NULL);
  show_pad (self);
}

static void
changed_cb (MinoReviewPage *self, MinoReviewChanges changes, MinoReviewer *reviewer)
{
  const MinoReviewLine *line = mino_reviewer_line (reviewer);

  if (changes & MINO_REVIEW_CHANGED_MOVE)
    mino_comment_box_show (self->comment, mino_reviewer_document (reviewer),
                           line ? mino_review_node (line, mino_reviewer_cursor (reviewer)->move)
                                : NULL);
  show_part (self);
  show_pad (self);
  if (changes & MINO_REVIEW_CHANGED_VERDICTS)
    show_progress (self);
  if (!line)
    gtk_widget_hide (GTK_WIDGET (self->mismatch));
  else if (changes & MINO_REVIEW_CHANGED_GAME)
    {
      show_mismatch (self);
      mino_review_page_focus (self);
    }
}

MinoReviewPage *
mino_review_page_new (MinoDocument *document, MinoOpeners *openers)
{
  static const GActionEntry actions[] = {
    { "reset", reset_action },
    { "analyse", analyse_action },
    { "play-from-here", play_from_here_action },
    { "play-from-here-attacked", play_from_here_action },
    { "comment", comment_action },
    { "copy-stretch", copy_stretch_action },
  };
  MinoReviewPage *self = g_object_new (MINO_TYPE_REVIEW_PAGE, NULL);
  GActionMap *map = G_ACTION_MAP (self->actions);

  self->reviewer = mino_reviewer_new (document, openers);
  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  adw_bin_set_child (self->boards, mino_review_boards_new (self->reviewer));
  adw_bin_set_child (self->transport, mino_transport_new (self->reviewer));
  adw_bin_set_child (self->pad, mino_piece_pad_new ("review.input", NULL));
  adw_bin_set_child (self->chooser, mino_round_chooser_new (self->reviewer));
  adw_bin_set_child (self->verdict, mino_verdict_card_new (self->reviewer, map));
  adw_bin_set_child (self->summary, mino_summary_view_new (self->reviewer, map));
  adw_bin_set_child (self->homework, mino_homework_bar_new (self->reviewer, map));
  adw_bin_set_child (self->stats, mino_stats_table_new (self->reviewer));
  mino_add_review_actions (map, self->reviewer);
  mino_reviewer_watch (self->reviewer, G_CALLBACK (changed_cb), self);
  return self;
}

GActionGroup *
mino_review_page_actions (MinoReviewPage *self)
{
  return G_ACTION_GROUP (self->actions);
}

MinoReviewer *
mino_review_page_reviewer (MinoReviewPage *self)
{
  return self->reviewer;
}

static void
mino_review_page_finalize (GObject *object)
{
  g_clear_object (&MINO_REVIEW_PAGE (object)->actions);
  g_clear_object (&MINO_REVIEW_PAGE (object)->reviewer);
  G_OBJECT_CLASS (mino_review_page_parent_class)->finalize (object);
}

static void
mino_review_page_class_init (MinoReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mino_review_page_finalize;
  play_signal = g_signal_new ("play", MINO_TYPE_REVIEW_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_type_ensure (MINO_TYPE_COMMENT_BOX);
  g_type_ensure (MINO_TYPE_SPLIT);
  g_type_ensure (MINO_TYPE_BREAKPOINT);
  g_type_ensure (MINO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, boards);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, transport);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, stats);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, summary);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, homework);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, stage);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, comment);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, mismatch);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, annotating);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, progress);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, annotate);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, width);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, split);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, side_content);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, side_viewport);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, side_unrolled);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, game_row);
  gtk_widget_class_bind_template_child (widget_class, MinoReviewPage, pad);
  gtk_widget_class_bind_template_callback (widget_class, width_changed_cb);
}

static void
mino_review_page_init (MinoReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
}
