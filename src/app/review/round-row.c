#include "app/review/round-row.h"

#include "app/widgets/canvas.h"
#include "app/widgets/labels.h"
#include "app/widgets/wrap-box.h"
#include "config.h"
#include "draw/chances.h"
#include "words/summary.h"

struct _MinoRoundRow
{
  GtkListBoxRow parent;
  GtkLabel *title, *cause, *details;
  MinoCanvas *chart;

  const MinoSummary *summary;
  guint game;
};

G_DEFINE_FINAL_TYPE (MinoRoundRow, mino_round_row, GTK_TYPE_LIST_BOX_ROW)

static void
draw (MinoPainter *painter, int width, int height, gpointer data)
{
  MinoRoundRow *self = data;

  mino_draw_round_chances (painter, width, height, mino_canvas_text_size (self->chart),
                           self->summary, mino_summary_find (self->summary, self->game));
}

static guint
key_move (const MinoEnding *ending)
{
  return ending->cause != MINO_CAUSE_MISDROP && ending->has_turned ? ending->turn.move
                                                                   : ending->move;
}

void
mino_round_row_show (MinoRoundRow *self, const MinoSummary *summary, const MinoGameSummary *game)
{
  g_autofree char *turn = mino_describe_turn (summary, game);
  g_autofree char *luck = mino_describe_skill_and_luck (summary, game);

  self->summary = summary;
  self->game = game->game;
  mino_label_take (self->title, mino_round_title (summary, game));
  mino_label_take_or_hide (self->cause, mino_describe_cause (summary, game));
  mino_label_take_or_hide (self->details,
                           turn ? g_strjoin ("\n", turn, luck, NULL) : g_strdup (luck));
  mino_canvas_set_func (self->chart, draw, self);
  gtk_widget_set_visible (GTK_WIDGET (self->chart), mino_summary_opponent (summary, game) != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->chart));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "(uu)", game->game,
                                    key_move (&game->ending));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "review.show-move");
}

static void
mino_round_row_class_init (MinoRoundRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MINO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "round-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoRoundRow, title);
  gtk_widget_class_bind_template_child (widget_class, MinoRoundRow, cause);
  gtk_widget_class_bind_template_child (widget_class, MinoRoundRow, details);
  gtk_widget_class_bind_template_child (widget_class, MinoRoundRow, chart);
}

static void
mino_round_row_init (MinoRoundRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
