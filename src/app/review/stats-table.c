/* The round's figures, a column for each player, and each one's costliest moments. */
#include "app/review/views.h"

#include "review/stats.h"
#include "words/verdict.h"

#include <glib/gi18n.h>

enum
{
  ROW_NAME,
  ROW_ACCURACY,
  ROW_OPENER,
  ROW_GRADES,
  ROW_UNGRADED = ROW_GRADES + 3,
  ROW_COSTLIEST,
  ROW_PPS = ROW_COSTLIEST + MINO_COSTLIEST,
  ROW_APM,
  ROW_VS,
  ROW_APP,
  ROW_PRESSES,
  ROW_CLEARS,
  ROWS = ROW_CLEARS + MINO_CLEAR_KINDS
};

static const char *
row_title (int row)
{
  const char *const titles[ROW_CLEARS] = { "",
                                           _ ("Accuracy"),
                                           _ ("Opener"),
                                           _ ("Inaccuracies"),
                                           _ ("Mistakes"),
                                           _ ("Blunders"),
                                           _ ("No Grade"),
                                           _ ("Costliest"),
                                           "",
                                           "",
                                           _ ("PPS"),
                                           _ ("APM"),
                                           _ ("VS score"),
                                           _ ("Attack a piece"),
                                           _ ("Wasted presses") };

  return row < ROW_CLEARS ? titles[row] : mino_clear_kind_title (row - ROW_CLEARS);
}

static gboolean
is_moment (int row)
{
  return row >= ROW_COSTLIEST && row < ROW_PPS;
}

/* NULL if there is nothing to show. */
static char *
figure (const MinoReviewLine *line, const MinoStats *stats, int row)
{
  const double rates[] = { stats->pps, stats->apm, stats->vs };

  if (row == ROW_NAME)
    return g_strdup (line->game->name);
  if (row == ROW_ACCURACY)
    return stats->judged > 0 ? g_strdup_printf ("%.0f%%", stats->accuracy) : g_strdup ("–");
  if (row == ROW_OPENER)
    return g_strdup (line->book.opener);
  if (row == ROW_UNGRADED)
    return stats->unreachable > 0 ? g_strdup_printf ("%d", stats->unreachable) : NULL;
  if (row < ROW_UNGRADED)
    return g_strdup_printf ("%d", stats->grades[MINO_GRADE_INACCURACY + row - ROW_GRADES]);
  if (is_moment (row))
    /* Translators: a piece's number, and the lines that it lost. There is little room. */
    return row - ROW_COSTLIEST < stats->n_costliest
               ? g_strdup_printf (
                     _ ("#%u −%.1f"), stats->costliest[row - ROW_COSTLIEST] + 1,
                     mino_review_verdict (line, stats->costliest[row - ROW_COSTLIEST])->loss /
                         (double)MINO_LINE)
               : NULL;
  if (row == ROW_APP)
    return g_strdup_printf ("%.2f", stats->app);
  if (row >= ROW_CLEARS)
    return stats->clears[row - ROW_CLEARS] > 0
               ? g_strdup_printf ("%d", stats->clears[row - ROW_CLEARS])
               : NULL;
  if (!line->timeline)
    return NULL;
  return row == ROW_PRESSES
             ? g_strdup_printf ("%d", stats->wasted_presses)
             : g_strdup_printf (row == ROW_PPS ? "%.2f" : "%.1f", rates[row - ROW_PPS]);
}

static void
changed_cb (GtkGrid *grid, MinoReviewChanges changes, MinoReviewer *reviewer)
{
  const MinoReviewCursor *at = mino_reviewer_cursor (reviewer);
  gboolean used[ROWS] = { 0 };

  if (!(changes & MINO_REVIEW_CHANGED_VERDICTS) || !mino_reviewer_line (reviewer))
    return;
  for (guint side = 0; side < 2; side++)
    {
      const MinoReviewLine *line = side < at->n_sides ? at->lines[side] : NULL;
      MinoStats stats = line ? mino_review_stats (line) : (MinoStats){ 0 };

      for (int row = 0; row < ROWS; row++)
        {
          GtkWidget *cell = gtk_grid_get_child_at (grid, 1 + side, row);
          char *text = line ? figure (line, &stats, row) : NULL;

          used[row] |= text != NULL;
          gtk_widget_set_visible (cell, text != NULL);
          if (row == ROW_OPENER || row == ROW_NAME)
            gtk_widget_set_tooltip_text (cell, text);
          if (text && is_moment (row))
            gtk_actionable_set_action_target (GTK_ACTIONABLE (cell), "(uu)", side,
                                              stats.costliest[row - ROW_COSTLIEST]);
          if (text)
            mino_label_take (is_moment (row) ? gtk_button_get_child (GTK_BUTTON (cell)) : cell,
                             text);
        }
    }
  for (int row = 0; row < ROWS; row++)
    gtk_widget_set_visible (gtk_grid_get_child_at (grid, 0, row), used[row] || row == ROW_NAME);
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, 0, ROW_NAME)),
                      mino_goal_title (mino_reviewer_line (reviewer)->goal));
}

static GtkWidget *
cell_new (int row)
{
  GtkWidget *label = mino_label_new ("", row <= ROW_ACCURACY ? "heading" : "numeric");

  g_object_set (label, "xalign", 1.0, "max-width-chars", 16, "width-chars", 8, NULL);
  if (!is_moment (row))
    return label;

  GtkAccessible *button = g_object_new (
      GTK_TYPE_BUTTON, "child", label, "focus-on-click", FALSE, "tooltip-text",
      _ ("Go to This Piece"), "css-classes", (const char *[]){ "flat", "moment", NULL },
      "action-target", g_variant_new ("(uu)", 0, 0), "action-name", "review.show-moment", NULL);

  gtk_accessible_update_relation (button, GTK_ACCESSIBLE_RELATION_LABELLED_BY, label, NULL, -1);
  return GTK_WIDGET (button);
}

GtkWidget *
mino_stats_table_new (MinoReviewer *reviewer)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "name", "stats", "column-spacing", 12, "row-spacing",
                                5, "margin-top", 6, NULL);

  for (int row = 0; row < ROWS; row++)
    {
      GtkWidget *title = mino_label_new (row_title (row), row == ROW_NAME       ? "legend"
                                                          : row == ROW_ACCURACY ? "heading"
                                                                                : "dim-label");

      g_object_set (title, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, NULL);
      gtk_grid_attach (grid, title, 0, row, 1, 1);
      for (int side = 0; side < 2; side++)
        gtk_grid_attach (grid, cell_new (row), 1 + side, row, 1, 1);
    }
  mino_reviewer_watch (reviewer, G_CALLBACK (changed_cb), grid);
  return GTK_WIDGET (grid);
}
