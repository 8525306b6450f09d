/* The match in brief: the score, how each round was decided, and each player's lessons. */
#include "app/review/views.h"

#include "app/jobs/budget.h"
#include "app/review/handouts.h"
#include "app/review/lesson-list.h"
#include "app/review/round-row.h"
#include "app/widgets/file-dialog.h"
#include "app/widgets/wrap-box.h"
#include "config.h"
#include "draw/report.h"
#include "review/difficulty.h"
#include "words/finding.h"
#include "words/summary.h"

#include <glib/gi18n.h>

enum
{
  MOST_ROUNDS = 50,
  MOST_PLAYERS = 8,
  RETRY_MS = 300
};

#define MINO_TYPE_SUMMARY_VIEW (mino_summary_view_get_type ())
G_DECLARE_FINAL_TYPE (MinoSummaryView, mino_summary_view, MINO, SUMMARY_VIEW, AdwBin)

struct _MinoSummaryView
{
  AdwBin parent;
  GtkLabel *score, *legend, *pictures;
  GtkDropDown *level;
  GtkListBox *rounds;
  GtkBox *players;

  MinoReviewer *reviewer;
  MinoJobQueue *jobs;
  guint retry;
  GSettings *settings; /* NULL until the levels are listed */
};

G_DEFINE_FINAL_TYPE (MinoSummaryView, mino_summary_view, ADW_TYPE_BIN)

static int
rank_of (MinoSummaryView *self)
{
  g_autofree char *level = g_settings_get_string (self->settings, "level");

  return mino_rank_find (level);
}

static void
show_rounds (MinoSummaryView *self, const MinoSummary *summary)
{
  int count = 0, told = 0;

  for (guint i = 0; i < summary->games->len; i++)
    if (mino_game_tells_round (summary, summary->games->pdata[i]) && told++ < MOST_ROUNDS)
      {
        if (!gtk_list_box_get_row_at_index (self->rounds, count))
          gtk_list_box_append (self->rounds, g_object_new (MINO_TYPE_ROUND_ROW, NULL));
        mino_round_row_show (MINO_ROUND_ROW (gtk_list_box_get_row_at_index (self->rounds, count++)),
                             summary, summary->games->pdata[i]);
      }
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->rounds, count));)
    gtk_list_box_remove (self->rounds, GTK_WIDGET (row));
  mino_label_take_or_hide (
      self->legend,
      told > count
          ? g_strdup_printf (_ ("The first %d of %d rounds. The report has them all."), count, told)
          : mino_describe_chance_charts (summary));
}

/* The user, if the match has them. */
static guint
first_player (MinoSummaryView *self, const MinoSummary *summary)
{
  g_autofree char *account = g_settings_get_string (self->settings, "my-account");

  for (guint i = 0; *account && i < summary->games->len; i++)
    {
      const MinoGameSummary *game = summary->games->pdata[i];

      if (g_str_equal (account,
                       mino_study_game (mino_reviewer_study (self->reviewer), game->game)->account))
        return game->player;
    }
  return 0;
}

static void
show_players (MinoSummaryView *self, const MinoSummary *summary)
{
  GtkWidget *list = gtk_widget_get_first_child (GTK_WIDGET (self->players));
  guint first = first_player (self, summary);

  for (guint player = 0; player < MIN (summary->players->len, MOST_PLAYERS); player++)
    {
      if (!list)
        {
          list = mino_lesson_list_new (self->jobs);
          gtk_box_append (self->players, list);
        }
      mino_lesson_list_show (MINO_LESSON_LIST (list), summary,
                             (first + player) % summary->players->len,
                             mino_rank_reach (rank_of (self)));
      list = gtk_widget_get_next_sibling (list);
    }
}

static void
show (MinoSummaryView *self)
{
  const MinoSummary *summary = mino_reviewer_summary (self->reviewer);

  gtk_drop_down_set_selected (self->level, rank_of (self) + 1);
  if (!mino_reviewer_is_summarising (self->reviewer))
    return;
  mino_label_take (self->score, mino_describe_match (summary));
  show_rounds (self, summary);
  show_players (self, summary);
}

/* Laying the page out takes several frames, which a game in another window would lose. */
static gboolean
show_between_games (gpointer data)
{
  MinoSummaryView *self = data;
  GtkRoot *window = gtk_widget_get_root (data);

  g_clear_handle_id (&self->retry, g_source_remove);
  if (mino_budget_has_games () && window && !gtk_window_is_active (GTK_WINDOW (window)))
    self->retry = g_timeout_add (RETRY_MS, show_between_games, self);
  else
    show (self);
  return G_SOURCE_REMOVE;
}

static void
changed_cb (MinoSummaryView *self, MinoReviewChanges changes, MinoReviewer *reviewer)
{
  if (changes == (MINO_REVIEW_CHANGED_VERDICTS | MINO_REVIEW_CHANGED_SUMMARY))
    show_between_games (self);
  else if (changes & MINO_REVIEW_CHANGED_SUMMARY)
    show (self);
}

static void
level_cb (MinoSummaryView *self)
{
  int rank = (int)gtk_drop_down_get_selected (self->level) - 1;

  if (self->settings && rank != rank_of (self))
    g_settings_set_string (self->settings, "level", rank >= 0 ? mino_rank_name (rank) : "");
}

static void
chosen_cb (gpointer data, GFile *file)
{
  MinoSummaryView *self = data;

  if (file)
    mino_hand_out_report (self->jobs, mino_reviewer_summary (self->reviewer),
                          mino_rank_reach (rank_of (self)), file);
}

static void
export_to_action (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  chosen_cb (self, file);
}

static void
export_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *name = g_strconcat (
      mino_document_title (mino_reviewer_document (MINO_SUMMARY_VIEW (self)->reviewer)),
      MINO_REPORT_SUFFIX, NULL);

  mino_file_dialog_show (
      GTK_WINDOW (gtk_widget_get_root (self)),
      (MinoFileRequest){ _ ("Export Report"), NULL, name, .chosen = chosen_cb, .owner = self });
}

static void
mino_summary_view_dispose (GObject *object)
{
  g_clear_handle_id (&MINO_SUMMARY_VIEW (object)->retry, g_source_remove);
  g_clear_pointer (&MINO_SUMMARY_VIEW (object)->jobs, mino_job_queue_close);
  g_clear_object (&MINO_SUMMARY_VIEW (object)->settings);
  G_OBJECT_CLASS (mino_summary_view_parent_class)->dispose (object);
}

static void
mino_summary_view_class_init (MinoSummaryViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mino_summary_view_dispose;
  g_type_ensure (MINO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "summary-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoSummaryView, score);
  gtk_widget_class_bind_template_child (widget_class, MinoSummaryView, legend);
  gtk_widget_class_bind_template_child (widget_class, MinoSummaryView, pictures);
  gtk_widget_class_bind_template_child (widget_class, MinoSummaryView, level);
  gtk_widget_class_bind_template_child (widget_class, MinoSummaryView, rounds);
  gtk_widget_class_bind_template_child (widget_class, MinoSummaryView, players);
  gtk_widget_class_bind_template_callback (widget_class, level_cb);
}

static void
mino_summary_view_init (MinoSummaryView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  GtkStringList *levels = GTK_STRING_LIST (gtk_drop_down_get_model (self->level));

  gtk_string_list_append (levels, _ ("Any Level"));
  for (int rank = 0; mino_rank_name (rank); rank++)
    gtk_string_list_take (levels, g_strdup_printf (_ ("Rank %s"), mino_rank_name (rank)));
  gtk_label_set_text (self->pictures, mino_describe_course_pictures ());
  self->jobs = mino_job_queue_new (self);
  self->settings = g_settings_new (APP_ID);
}

GtkWidget *
mino_summary_view_new (MinoReviewer *reviewer, GActionMap *map)
{
  static const GActionEntry actions[] = {
    { "export-report", export_action },
    { "export-report-to", export_to_action, "s" },
  };
  MinoSummaryView *self = g_object_new (MINO_TYPE_SUMMARY_VIEW, NULL);
  g_autoptr (GAction) level = g_settings_create_action (self->settings, "level");

  self->reviewer = reviewer;
  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (map, level);
  g_signal_connect_object (self->settings, "changed::level", G_CALLBACK (show), self,
                           G_CONNECT_SWAPPED);
  mino_reviewer_watch (reviewer, G_CALLBACK (changed_cb), self);
  return GTK_WIDGET (self);
}
