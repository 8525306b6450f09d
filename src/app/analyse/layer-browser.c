/* The nodes of one layer as small boards, best first, over the selected node's ancestry. */
#include "app/analyse/views.h"

#include "app/widgets/rows.h"
#include "app/widgets/wrap-box.h"
#include "config.h"
#include "words/answers.h"

#include <glib/gi18n.h>

enum
{
  THUMBNAIL_WIDTH = 70,
  THUMBNAIL_HEIGHT = 70,
  CAPTION_HEIGHT = 20,
  LEAST_ROWS = 10
};

/* One small board. It holds copies, so it never depends on a result that has been replaced. */
typedef struct
{
  MinoBoard board;
  MinoPose placed;
  int rows, rank;
  char caption[32];
} Thumbnail;

#define MINO_TYPE_LAYER_BROWSER (mino_layer_browser_get_type ())
G_DECLARE_FINAL_TYPE (MinoLayerBrowser, mino_layer_browser, MINO, LAYER_BROWSER, AdwBin)

struct _MinoLayerBrowser
{
  AdwBin parent;
  GtkLabel *title;
  GtkWidget *grid;
  GtkBox *ancestry;

  MinoAnalyseState *state;
  MinoRowsModel *nodes;
  int layer; /* the one in the grid, or -1 */
};

G_DEFINE_FINAL_TYPE (MinoLayerBrowser, mino_layer_browser, ADW_TYPE_BIN)

static void
draw_thumbnail (MinoPainter *painter, int width, int height, gpointer data)
{
  const Thumbnail *thumbnail = data;
  double middle = height - CAPTION_HEIGHT / 2.0 + 1;

  mino_draw_thumbnail (painter, width, height - CAPTION_HEIGHT, &thumbnail->board,
                       thumbnail->placed, thumbnail->rows);
  if (thumbnail->rank >= 0)
    mino_draw_badge (painter, 8, middle, 7.5, thumbnail->rank);
  mino_set_ink (painter, 1);
  mino_draw_text (painter, width, middle, (MinoTextStyle){ 12, 1 }, thumbnail->caption);
}

static GtkWidget *
create_thumbnail (gpointer unused)
{
  Thumbnail *thumbnail = g_new (Thumbnail, 1);
  GtkWidget *canvas = mino_canvas_new (THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT + CAPTION_HEIGHT,
                                       draw_thumbnail, thumbnail);

  *thumbnail = (Thumbnail){ .rows = LEAST_ROWS, .rank = -1 };
  gtk_widget_set_halign (canvas, GTK_ALIGN_CENTER);
  g_object_set_data_full (G_OBJECT (canvas), "thumbnail", thumbnail, g_free);
  return canvas;
}

/* Shows the node's own piece in place, before any rows clear. */
static void
fill_thumbnail (MinoAnalyseState *state, GtkWidget *canvas, int layer, guint index)
{
  const MinoBrowsing *browsing = mino_analyse_state_browsing (state);
  Thumbnail *thumbnail = g_object_get_data (G_OBJECT (canvas), "thumbnail");
  const MinoDecision *decision = browsing->analysis->decision;
  const MinoTraceNode *node = &decision->trace.nodes[layer][index];
  MinoStep steps[MINO_MAX_LAYERS];
  MinoPosition before = layer > 0 ? mino_analyse_state_follow (state, browsing->analysis, layer - 1,
                                                               node->parent, steps)
                                  : *mino_analyse_state_position (state);
  MinoOutcome outcome = mino_position_outcome (&before, node->placement);
  g_autofree char *score = mino_describe_score (node->score);
  g_autofree char *what = mino_describe_placement (node->placement, &outcome);
  int top = MAX (mino_board_height (&before.board),
                 mino_pose_cells (node->placement.pose).at[MINO_PIECE_CELLS - 1].y + 1);

  *thumbnail = (Thumbnail){ before.board, node->placement.pose, MAX (top, LEAST_ROWS),
                            mino_rank_of_first (decision, node->first) };
  g_strlcpy (thumbnail->caption, score, sizeof thumbnail->caption);
  gtk_widget_set_tooltip_text (canvas, what);
  gtk_widget_queue_draw (canvas);
}

static void
fill_node (GtkWidget *canvas, guint index, gpointer data)
{
  MinoAnalyseState *state = MINO_LAYER_BROWSER (data)->state;
  const MinoBrowsing *browsing = mino_analyse_state_browsing (state);

  if (browsing->analysis &&
      index < browsing->analysis->decision->trace.counts[browsing->layer].kept)
    fill_thumbnail (state, canvas, browsing->layer, index);
}

static void
show_ancestry (MinoLayerBrowser *self)
{
  MinoAnalyseState *state = self->state;
  const MinoBrowsing *browsing = mino_analyse_state_browsing (state);
  guint index = browsing->node;

  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self->ancestry)));)
    gtk_box_remove (self->ancestry, child);
  for (int layer = browsing->layer; layer >= 0; layer--)
    {
      GtkWidget *canvas = create_thumbnail (NULL);

      fill_thumbnail (state, canvas, layer, index);
      gtk_box_prepend (self->ancestry, canvas);
      if (layer > 0)
        gtk_box_prepend (self->ancestry, mino_label_new ("›", "dim-label"));
      index = browsing->analysis->decision->trace.nodes[layer][index].parent;
    }
}

static void
changed_cb (MinoLayerBrowser *self, MinoChanges changes, MinoAnalyseState *state)
{
  const MinoBrowsing *browsing = mino_analyse_state_browsing (state);
  int layer = browsing->analysis ? browsing->layer : -1;
  int count = browsing->analysis ? browsing->analysis->decision->trace.counts[layer].kept : 0;

  if (!(changes & MINO_CHANGED_BROWSING))
    return;
  if (layer != self->layer)
    {
      /* Meanwhile the grid's selection is not the user's. */
      self->layer = -1;
      mino_rows_update (self->nodes, count);
      mino_rows_select (self->nodes, 0);
      self->layer = layer;
    }
  if (!browsing->analysis)
    return;
  mino_label_printf (
      self->title,
      ngettext ("Piece %d · %d node kept", "Piece %d · %d nodes kept, best first", count),
      layer + 1, count);
  show_ancestry (self);
}

static void
selected_cb (MinoLayerBrowser *self)
{
  if (self->layer >= 0)
    mino_analyse_state_browse (
        self->state, self->layer,
        gtk_single_selection_get_selected (mino_rows_selection (self->nodes)));
}

static void
activate_cb (GtkWidget *self)
{
  gtk_widget_activate_action (self, "analyse.play", NULL);
}

static void
mino_layer_browser_class_init (MinoLayerBrowserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MINO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "layer-browser.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoLayerBrowser, title);
  gtk_widget_class_bind_template_child (widget_class, MinoLayerBrowser, grid);
  gtk_widget_class_bind_template_child (widget_class, MinoLayerBrowser, ancestry);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
mino_layer_browser_init (MinoLayerBrowser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mino_layer_browser_new (MinoAnalyseState *state)
{
  MinoLayerBrowser *self = g_object_new (MINO_TYPE_LAYER_BROWSER, NULL);

  self->state = state;
  self->layer = -1;
  self->nodes = mino_rows_attach (self->grid, create_thumbnail, fill_node, self);
  g_signal_connect_object (mino_rows_selection (self->nodes), "notify::selected",
                           G_CALLBACK (selected_cb), self, G_CONNECT_SWAPPED);
  mino_analyse_state_watch (state, G_CALLBACK (changed_cb), self);
  return GTK_WIDGET (self);
}
