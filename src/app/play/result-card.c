#include "app/play/result-card.h"

#include "app/play/duel-words.h"
#include "app/play/result-tables.h"
#include "app/play/result-words.h"
#include "app/widgets/canvas.h"
#include "app/widgets/labels.h"
#include "config.h"
#include "draw/pace-graph.h"

#include <glib/gi18n.h>

struct _MinoResultCard
{
  AdwBin parent;
  GtkScrolledWindow *scroller;
  GtkLabel *caption, *headline, *best, *details;
  GtkButton *proceed;
  GtkWidget *review, *analyse, *report, *splits_part, *pace_part;
  GtkGrid *figures, *splits;
  MinoCanvas *pace;
  GtkBox *finesse;

  MinoJobQueue *jobs;
  const MinoRound *finished; /* NULL unless a result is on show */
  MinoScorecard *cards[2];   /* NULL until they have been worked out */
};

G_DEFINE_FINAL_TYPE (MinoResultCard, mino_result_card, ADW_TYPE_BIN)

typedef struct
{
  MinoRecording *recordings[2];
  MinoScorecard *cards[2];
} Scoring;

static void
draw_pace (MinoPainter *painter, int width, int height, gpointer data)
{
  MinoResultCard *self = data;

  if (self->cards[0])
    mino_draw_pace_graph (painter,
                          (MinoChartArea){ width, height, mino_canvas_text_size (self->pace) },
                          self->cards, self->cards[1] ? 2 : 1);
}

static void
fill_report (MinoResultCard *self)
{
  MinoScorecard *const *cards = self->cards[0] ? self->cards : NULL;

  mino_fill_figures (self->figures, self->finished, cards);
  mino_fill_finesse (self->finesse, self->finished, cards);
  gtk_widget_queue_draw (GTK_WIDGET (self->pace));
}

static gboolean
score_run (gpointer data, MinoWork *work, GCancellable *cancellable, GError **error)
{
  Scoring *scoring = data;

  for (int i = 0; i < 2 && scoring->recordings[i]; i++)
    scoring->cards[i] = mino_scorecard_new (scoring->recordings[i], mino_work_cancel_flag (work));
  return TRUE;
}

static void
score_done (gpointer owner, gpointer data, const GError *error)
{
  MinoResultCard *self = owner;

  for (int i = 0; i < 2; i++)
    self->cards[i] = g_steal_pointer (&((Scoring *)data)->cards[i]);
  fill_report (self);
}

static void
scoring_free (gpointer data)
{
  Scoring *scoring = data;

  for (int i = 0; i < 2; i++)
    {
      g_clear_pointer (&scoring->recordings[i], mino_recording_free);
      g_clear_pointer (&scoring->cards[i], mino_scorecard_free);
    }
  g_free (scoring);
}

static void
forget_result (MinoResultCard *self)
{
  mino_job_queue_cancel (self->jobs);
  self->finished = NULL;
  for (int i = 0; i < 2; i++)
    g_clear_pointer (&self->cards[i], mino_scorecard_free);
}

static void
show_report (MinoResultCard *self, const MinoRound *round)
{
  static const MinoJobKind kind = { MINO_JOB_ASKED, score_run, score_done, scoring_free };
  Scoring *scoring = g_new0 (Scoring, 1);

  self->finished = round;
  for (int i = 0; i < round->setup.n_seats; i++)
    scoring->recordings[i] = mino_recording_copy (round->sides[i].seat.recording);
  mino_job_queue_replace (self->jobs, &kind, NULL, scoring);
  mino_fill_splits (self->splits, round);
  gtk_widget_set_visible (self->splits_part, round->run.n_splits > 0);
  gtk_widget_set_visible (self->pace_part, round->sides[0].seat.game.totals.pieces > 1);
  fill_report (self);
}

/* Takes the first two. `next` is the button that leads on, or NULL. */
static void
say (MinoResultCard *self, char *headline, char *details, const char *next)
{
  mino_label_take (self->headline, headline);
  mino_label_take_or_hide (self->details, details);
  gtk_widget_set_visible (GTK_WIDGET (self->proceed), next != NULL);
  gtk_button_set_label (self->proceed, next ? next : "");
}

void
mino_result_card_refresh (MinoResultCard *self, const MinoSet *set)
{
  const MinoRound *round = set->round;
  const MinoDuelState *duel = set->online ? set->online->state : NULL;
  gboolean over = round->phase == MINO_ROUND_OVER, decided = mino_set_is_decided (set);

  gtk_label_set_text (self->caption, mino_setup_title (&round->setup));
  if (duel && over)
    say (self, mino_duel_headline (duel), mino_duel_details (duel), mino_duel_next_step (duel));
  else if (duel)
    say (self, g_strdup (_ ("The Game Goes On")), mino_duel_menu_details (duel),
         _ ("Back (Enter)"));
  else if (over)
    say (self, mino_round_headline (round, decided),
         mino_round_details (round, set->wins, set->settings),
         !decided                    ? _ ("Next Round (Enter)")
         : round->setup.n_seats == 2 ? _ ("Rematch (Enter)")
                                     : _ ("Play Again (Enter)"));
  else
    say (self, g_strdup (_ ("Paused")), mino_restart_hint (set->settings), _ ("Resume (Enter)"));
  mino_label_take_or_hide (self->best, over ? mino_round_against_best (round, set->is_best) : NULL);
  mino_widget_set_style (self->best, "success", set->is_best);
  gtk_widget_set_visible (self->review, !duel || decided);
  gtk_widget_set_visible (self->analyse, !duel || decided);
}

void
mino_result_card_follow (MinoResultCard *self, const MinoSet *set)
{
  const MinoRound *round = set ? set->round : NULL;
  gboolean over = round && round->phase == MINO_ROUND_OVER;
  gboolean shown = over || (round && (round->paused || set->shows_menu));

  if (shown == gtk_widget_get_visible (GTK_WIDGET (self)) && over == (self->finished != NULL))
    return;
  forget_result (self);
  gtk_widget_set_visible (GTK_WIDGET (self), shown);
  if (!shown)
    return;
  mino_result_card_refresh (self, set);
  gtk_widget_set_visible (self->report, over);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  if (over)
    show_report (self, round);
}

static void
mino_result_card_dispose (GObject *object)
{
  MinoResultCard *self = MINO_RESULT_CARD (object);

  if (self->jobs)
    forget_result (self);
  g_clear_pointer (&self->jobs, mino_job_queue_close);
  G_OBJECT_CLASS (mino_result_card_parent_class)->dispose (object);
}

static void
mino_result_card_class_init (MinoResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mino_result_card_dispose;
  g_type_ensure (MINO_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoResultCard, scroller);
  gtk_widget_class_bind_template_child (widget_class, MinoResultCard, caption);
  gtk_widget_class_bind_template_child (widget_class, MinoResultCard, headline);
  gtk_widget_class_bind_template_child (widget_class, MinoResultCard, best);
  gtk_widget_class_bind_template_child (widget_class, MinoResultCard, details);
  gtk_widget_class_bind_template_child (widget_class, MinoResultCard, proceed);
  gtk_widget_class_bind_template_child (widget_class, MinoResultCard, review);
  gtk_widget_class_bind_template_child (widget_class, MinoResultCard, analyse);
  gtk_widget_class_bind_template_child (widget_class, MinoResultCard, report);
  gtk_widget_class_bind_template_child (widget_class, MinoResultCard, splits_part);
  gtk_widget_class_bind_template_child (widget_class, MinoResultCard, pace_part);
  gtk_widget_class_bind_template_child (widget_class, MinoResultCard, figures);
  gtk_widget_class_bind_template_child (widget_class, MinoResultCard, splits);
  gtk_widget_class_bind_template_child (widget_class, MinoResultCard, pace);
  gtk_widget_class_bind_template_child (widget_class, MinoResultCard, finesse);
}

static void
mino_result_card_init (MinoResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->jobs = mino_job_queue_new (self);
  mino_canvas_set_func (self->pace, draw_pace, self);
}
