#include "app/play/mode-card.h"

#include "app/play/bests.h"
#include "app/widgets/canvas.h"
#include "app/widgets/labels.h"
#include "config.h"

#include <glib/gi18n.h>

struct _MinoModeCard
{
  GtkToggleButton parent;
  MinoCanvas *picture;
  GtkLabel *title, *blurb, *best;

  const MinoOffer *offer;
};

G_DEFINE_FINAL_TYPE (MinoModeCard, mino_mode_card, GTK_TYPE_TOGGLE_BUTTON)

static void
draw (MinoPainter *painter, int width, int height, gpointer data)
{
  const char *picture = MINO_MODE_CARD (data)->offer->picture;
  int cell = width / MINO_WIDTH;

  mino_rounded_rectangle (painter->cr, 0, 0, width, height, 4);
  cairo_clip (painter->cr);
  mino_set_colour (painter, painter->palette->well, 1);
  cairo_paint (painter->cr);
  for (int i = 0; picture[i]; i++)
    {
      int x = i % (MINO_WIDTH + 1), y = i / (MINO_WIDTH + 1);
      MinoPiece piece =
          g_ascii_toupper (picture[i]) == 'G' ? MINO_GREY : mino_piece_from_letter (picture[i]);

      if (piece != MINO_NONE)
        mino_draw_block (painter, x * cell, y * cell, cell, piece,
                         g_ascii_islower (picture[i]) ? 0.4 : 1);
    }
}

/* Which of the mode's bests it is, where the set-up has a say; else NULL. */
static char *
variant_of (const MinoSetup *setup)
{
  const MinoDrill *drill = &setup->drill;

  if (setup->mode == MINO_MODE_VERSUS)
    return g_strdup (mino_seat_title (setup, 1));
  if (setup->mode == MINO_MODE_SPRINT)
    return mino_describe_quantity (MINO_QUANTITY_LINES, setup->seats[0].options.goal_lines);
  if (setup->mode != MINO_MODE_DRILL)
    return NULL;
  if ((drill->kind == MINO_DRILL_DIG || drill->kind == MINO_DRILL_CHEESE) && drill->dig_rows > 0)
    return mino_describe_quantity (MINO_QUANTITY_ROWS, drill->dig_rows);
  return drill->kind == MINO_DRILL_OPENER ? g_strdup (drill->opener) : NULL;
}

static void
show_best (MinoModeCard *self, const char *key, GSettings *settings)
{
  MinoPosition any;

  mino_position_init (&any, NULL);

  MinoSetup setup = mino_setup_for_mode (settings, self->offer->mode, self->offer->drill, &any);
  MinoChallenge challenge = mino_challenge_of (&setup);
  double best = mino_best_load (settings, &challenge).value;
  g_autofree char *result = mino_describe_quantity (challenge.measure, best);
  g_autofree char *variant = variant_of (&setup);

  /* Translators: a result, and what it was set at, such as "40 lines" or an opponent. */
  mino_label_take_or_hide (self->best, best <= 0 ? NULL
                                       : variant
                                           ? g_strdup_printf (_ ("Best %s · %s"), result, variant)
                                           : g_strdup_printf (_ ("Best %s"), result));
  mino_accessible_take_description (
      self, g_strjoin (". ", _ (self->offer->blurb),
                       best > 0 ? gtk_label_get_text (self->best) : NULL, NULL));
}

GtkWidget *
mino_mode_card_new (const MinoOffer *offer, GSettings *settings)
{
  MinoModeCard *self =
      g_object_new (MINO_TYPE_MODE_CARD, "name", offer->id, "action-target",
                    g_variant_new_string (offer->id), "action-name", "lobby.choose", NULL);

  self->offer = offer;
  gtk_label_set_text (self->title, _ (offer->title));
  gtk_label_set_text (self->blurb, _ (offer->blurb));
  mino_accessible_take_label (self, g_strdup (_ (offer->title)));
  mino_canvas_set_func (self->picture, draw, self);
  g_signal_connect_object (settings, "changed", G_CALLBACK (show_best), self, G_CONNECT_SWAPPED);
  show_best (self, NULL, settings);
  return GTK_WIDGET (self);
}

static void
mino_mode_card_class_init (MinoModeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MINO_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "mode-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoModeCard, picture);
  gtk_widget_class_bind_template_child (widget_class, MinoModeCard, title);
  gtk_widget_class_bind_template_child (widget_class, MinoModeCard, blurb);
  gtk_widget_class_bind_template_child (widget_class, MinoModeCard, best);
}

static void
mino_mode_card_init (MinoModeCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
