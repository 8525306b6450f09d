/* The pages of the line, as thumbnails. */
#include "app/analyse/views.h"

#include "app/analyse/page-drag.h"
#include "app/analyse/page-thumbnail.h"
#include "app/widgets/rows.h"
#include "config.h"

#include <glib/gi18n.h>

#define MINO_TYPE_PAGE_STRIP (mino_page_strip_get_type ())
G_DECLARE_FINAL_TYPE (MinoPageStrip, mino_page_strip, MINO, PAGE_STRIP, GtkBox)

struct _MinoPageStrip
{
  GtkBox parent;
  GtkWidget *list;
  GtkMenuButton *finder;
  GtkLabel *place;
  GtkEditable *wanted;
  GMenuModel *page_menu;
  GtkWidget *context_menu;

  MinoAnalyseState *state;
  GPtrArray *line;
  MinoRowsModel *model;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (MinoPageStrip, mino_page_strip, GTK_TYPE_BOX)

static GtkWidget *
create_row (gpointer data)
{
  return g_object_new (MINO_TYPE_PAGE_THUMBNAIL, NULL);
}

static void
fill_row (GtkWidget *row, guint index, gpointer data)
{
  if (index < MINO_PAGE_STRIP (data)->line->len)
    mino_page_thumbnail_show (MINO_PAGE_THUMBNAIL (row), MINO_PAGE_STRIP (data)->line, index);
}

static void
changed_cb (MinoPageStrip *self, MinoChanges changes, MinoAnalyseState *state)
{
  MinoStudyNode *node = mino_document_node (mino_analyse_state_document (state));
  guint index = 0;

  if (!(changes & MINO_CHANGED_STUDY))
    return;
  g_ptr_array_unref (self->line);
  self->line = mino_study_node_line (node);
  g_ptr_array_find (self->line, node, &index);
  self->updating = TRUE;
  mino_rows_update (self->model, self->line->len);
  mino_rows_select (self->model, index);
  self->updating = FALSE;

  guint pages = mino_line_count_pages (self->line);

  /* Translators: a page's number, and how many there are. There is little room. */
  mino_label_printf (self->place, _ ("%u/%u"), MIN (index + 1, pages), pages);
}

static void
go_to (MinoPageStrip *self, guint index)
{
  if (!self->updating && index < self->line->len)
    mino_document_go_to (mino_analyse_state_document (self->state), self->line->pdata[index]);
}

static void
selected_cb (MinoPageStrip *self)
{
  go_to (self, gtk_single_selection_get_selected (mino_rows_selection (self->model)));
}

static void
find_cb (MinoPageStrip *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->wanted)));

  gtk_menu_button_popdown (self->finder);
  if (*text)
    gtk_widget_activate_action (GTK_WIDGET (self), "analyse.go-to-page", "s", text);
  gtk_widget_activate_action (GTK_WIDGET (self), "analyse.reset", NULL);
}

static void
show_menu (MinoPageStrip *self, double x, double y)
{
  MinoPageThumbnail *page = mino_page_thumbnail_at (self->list, x, y);

  if (page)
    go_to (self, mino_page_thumbnail_index (page));
  if (!self->context_menu)
    {
      self->context_menu = gtk_popover_menu_new_from_model (self->page_menu);
      g_object_set (self->context_menu, "has-arrow", FALSE, "position", GTK_POS_RIGHT, NULL);
      gtk_box_append (GTK_BOX (self), self->context_menu);
    }
  gtk_widget_translate_coordinates (self->list, GTK_WIDGET (self), x, y, &x, &y);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->context_menu), &(GdkRectangle){ x, y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->context_menu));
}

static void
secondary_pressed_cb (MinoPageStrip *self, int presses, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  show_menu (self, x, y);
}

static void
find_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoPageStrip *self = data;

  g_settings_set_boolean (mino_analyse_state_settings (self->state), "show-pages", TRUE);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_activate_action (GTK_WIDGET (self), "analyse.part", "s", "pages");
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_menu_button_popup (self->finder);
}

static void
mino_page_strip_finalize (GObject *object)
{
  g_ptr_array_unref (MINO_PAGE_STRIP (object)->line);
  G_OBJECT_CLASS (mino_page_strip_parent_class)->finalize (object);
}

static void
mino_page_strip_class_init (MinoPageStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mino_page_strip_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "page-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoPageStrip, list);
  gtk_widget_class_bind_template_child (widget_class, MinoPageStrip, finder);
  gtk_widget_class_bind_template_child (widget_class, MinoPageStrip, place);
  gtk_widget_class_bind_template_child (widget_class, MinoPageStrip, wanted);
  gtk_widget_class_bind_template_child (widget_class, MinoPageStrip, page_menu);
  gtk_widget_class_bind_template_callback (widget_class, find_cb);
  gtk_widget_class_bind_template_callback (widget_class, secondary_pressed_cb);
}

static void
mino_page_strip_init (MinoPageStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->line = g_ptr_array_new ();
}

GtkWidget *
mino_page_strip_new (MinoAnalyseState *state, GActionMap *map)
{
  static const GActionEntry actions[] = { { "find-page", find_action } };
  MinoPageStrip *self = g_object_new (MINO_TYPE_PAGE_STRIP, NULL);

  self->state = state;
  self->model = mino_rows_attach (self->list, create_row, fill_row, self);
  mino_page_drag_attach (self->list, state);
  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (mino_rows_selection (self->model), "notify::selected",
                           G_CALLBACK (selected_cb), self, G_CONNECT_SWAPPED);
  mino_analyse_state_watch (state, G_CALLBACK (changed_cb), self);
  return GTK_WIDGET (self);
}
