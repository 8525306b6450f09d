#include "app/play/result-tables.h"

#include "app/widgets/canvas.h"
#include "app/widgets/labels.h"
#include "app/widgets/sizes.h"
#include "draw/chances.h"
#include "words/answers.h"
#include "words/gauges.h"
#include "words/verdict.h"

#include <glib/gi18n.h>

enum
{
  MOST_FAULTS = 6,
  FAULT_CELL = 7
};

static void
add_title (GtkGrid *grid, int row, const char *title)
{
  GtkWidget *label = mino_label_new (title, "dim-label");

  g_object_set (label, "hexpand", TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_grid_attach (grid, label, 0, row, 1, 1);
}

/* Takes the text. `style` may be NULL. */
static GtkWidget *
add_value (GtkGrid *grid, int column, int row, char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "css-classes",
                                   (const char *[]){ "numeric", style, NULL }, NULL);

  gtk_grid_attach (grid, label, column, row, 1, 1);
  g_free (text);
  return label;
}

static void
draw_swatch (MinoPainter *painter, int width, int height, gpointer side)
{
  mino_draw_bar (painter, width, height, 0, 1,
                 mino_side_colour (painter->palette, GPOINTER_TO_UINT (side)));
}

/* Each name over the colour of its line in the pace graph. */
static void
add_names (GtkGrid *grid, const MinoSetup *setup)
{
  for (int side = 0; side < setup->n_seats; side++)
    {
      g_object_set (
          add_value (grid, 1 + side, -2, g_strdup (mino_seat_title (setup, side)), "heading"),
          "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 9, NULL);
      gtk_grid_attach (grid, mino_canvas_new (48, 3, draw_swatch, GUINT_TO_POINTER (side)),
                       1 + side, -1, 1, 1);
    }
}

static int
add_gauges (GtkGrid *grid, int row, const MinoGauge *gauges, const MinoRound *round)
{
  for (int i = 0; i < MINO_MOST_GAUGES; i++)
    if (gauges[i] != MINO_GAUGE_NONE && mino_gauge_title (gauges[i]))
      {
        add_title (grid, row, mino_gauge_title (gauges[i]));
        for (int side = 0; side < round->setup.n_seats; side++)
          {
            const MinoGame *game = &round->sides[side].seat.game;

            add_value (grid, 1 + side, row,
                       gauges[i] == MINO_GAUGE_TIME
                           ? mino_describe_time (mino_game_seconds (game), 3)
                           : mino_gauge_read (gauges[i], game),
                       NULL);
          }
        row++;
      }
  return row;
}

void
mino_fill_figures (GtkGrid *grid, const MinoRound *round, MinoScorecard *const *cards)
{
  MinoGauges gauges = mino_gauges_for (&round->sides[0].seat.game.options);

  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (grid)));)
    gtk_grid_remove (grid, child);
  if (round->setup.n_seats == 2)
    add_names (grid, &round->setup);

  int row = add_gauges (grid, add_gauges (grid, 0, gauges.left, round), gauges.right, round);

  add_title (grid, row, _ ("Keys a piece"));
  add_title (grid, row + 1, _ ("Finesse faults"));
  for (int side = 0; cards && side < round->setup.n_seats; side++)
    {
      const MinoScorecard *card = cards[side];

      add_value (grid, 1 + side, row,
                 g_strdup_printf ("%.2f", card->keys / (double)MAX (card->pieces, 1)), NULL);
      add_value (grid, 1 + side, row + 1, g_strdup_printf ("%u", card->fault_times->len), NULL);
    }
  if (!round->setup.relaxed)
    return;
  add_title (grid, row + 2, _ ("Pieces taken back"));
  add_value (grid, 1, row + 2, g_strdup_printf ("%d", round->undos), NULL);
}

void
mino_fill_splits (GtkGrid *grid, const MinoRound *round)
{
  const MinoChallenge *challenge = &round->challenge;
  const MinoPerformance *run = &round->run, *best = &round->best;

  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (grid)));)
    gtk_grid_remove (grid, child);
  if (best->n_splits > 0)
    add_value (grid, 2, -1, g_strdup (_ ("To Best")), "legend");
  for (int i = 0; i < run->n_splits; i++)
    {
      g_autofree char *mark = challenge->axis == MINO_QUANTITY_SECONDS
                                  ? mino_describe_time (challenge->marks[i], 0)
                                  : mino_describe_quantity (challenge->axis, challenge->marks[i]);
      int lead = i < best->n_splits ? mino_performance_lead (run, best, challenge, i) : 0;

      add_title (grid, i, mark);
      add_value (grid, 1, i, mino_describe_quantity (challenge->split, run->splits[i]), NULL);
      if (i < best->n_splits)
        add_value (grid, 2, i,
                   mino_describe_gap (challenge->split, run->splits[i] - best->splits[i]),
                   lead > 0   ? "success"
                   : lead < 0 ? "error"
                              : NULL);
    }
}

/* The piece in its columns. */
static void
draw_fault (MinoPainter *painter, int width, int height, gpointer pose)
{
  MinoPose low = *(const MinoPose *)pose;

  low.y -= mino_pose_cells (low).at[0].y;
  mino_draw_thumbnail (painter, width, height, &(MinoBoard){ 0 }, low, MINO_PIECE_CELLS);
}

static GtkWidget *
wrapping_label (const char *text, const char *style)
{
  GtkWidget *label = mino_label_new (text, style);

  g_object_set (label, "wrap", TRUE, "max-width-chars", 20, NULL);
  return label;
}

static GtkWidget *
keys_label (const char *title, const MinoCommand *keys, const char *style)
{
  g_autofree char *signs = mino_spell_keys (keys), *text = g_strjoin (" ", title, signs, NULL);

  return wrapping_label (text, style);
}

static GtkWidget *
fault_row (const MinoFinesseFault *fault)
{
  MinoPose *pose = g_memdup2 (&fault->pose, sizeof *pose);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *keys =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  g_autofree char *count = g_strdup_printf ("×%d", fault->count);

  g_object_set_data_full (G_OBJECT (row), "pose", pose, g_free);
  gtk_box_append (GTK_BOX (row), mino_canvas_new (MINO_WIDTH * FAULT_CELL,
                                                  MINO_PIECE_CELLS * FAULT_CELL, draw_fault, pose));
  /* Translators: a list of keys follows each of these two. */
  gtk_box_append (GTK_BOX (keys), keys_label (_ ("Pressed"), &fault->pressed, "dim-label"));
  gtk_box_append (GTK_BOX (keys), keys_label (_ ("Needed"), &fault->needed, NULL));
  gtk_box_append (GTK_BOX (row), keys);
  gtk_box_append (GTK_BOX (row), mino_label_new (count, "numeric"));
  return row;
}

static void
add_faults (GtkBox *box, const char *title, const MinoScorecard *card)
{
  int unlisted = 0;
  gboolean slides = FALSE;
  GtkWidget *heading = mino_label_new (title, "heading");

  gtk_label_set_ellipsize (GTK_LABEL (heading), PANGO_ELLIPSIZE_END);
  gtk_box_append (box, heading);
  for (guint i = 0; i < card->faults->len; i++)
    {
      const MinoFinesseFault *fault = &g_array_index (card->faults, MinoFinesseFault, i);

      if (i < MOST_FAULTS)
        gtk_box_append (box, fault_row (fault));
      slides |= i < MOST_FAULTS && strpbrk (fault->needed.inputs, "LR");
      unlisted += i < MOST_FAULTS ? 0 : fault->count;
    }

  g_autofree char *rest = g_strdup_printf (
      ngettext ("%d more, in the review", "%d more, in the review", unlisted), unlisted);

  if (unlisted > 0)
    gtk_box_append (box, wrapping_label (rest, "legend"));
  if (slides)
    gtk_box_append (box, wrapping_label (_ ("⇤ and ⇥: hold the key down"), "legend"));
}

void
mino_fill_finesse (GtkBox *box, const MinoRound *round, MinoScorecard *const *cards)
{
  mino_unparent_children (box);
  for (int side = 0; cards && side < round->setup.n_seats; side++)
    if (mino_seat_is_local (&round->setup, side) && cards[side]->faults->len > 0)
      {
        g_autofree char *title = mino_seat_is_local (&round->setup, 1)
                                     ? g_strdup_printf (_ ("Finesse Faults of %s"),
                                                        mino_seat_title (&round->setup, side))
                                     : g_strdup (_ ("Finesse Faults"));

        add_faults (box, title, cards[side]);
      }
}
