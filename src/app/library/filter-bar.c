/* Whose games, and which of them. */
#include "app/library/views.h"

#include "app/widgets/labels.h"
#include "app/widgets/wrap-box.h"
#include "config.h"
#include "words/library.h"

#include <glib/gi18n.h>

enum
{
  DAY = 24 * 3600
};

/* By the choices in the template. */
static const int PERIOD_DAYS[] = { 0, 1, 7, 30, 90, 365 };
static const double ACCURACIES[][2] = { { 0, 0 }, { 85, 0 }, { 75, 85 }, { 65, 75 }, { 0, 65 } };

struct _MinoFilterBar
{
  AdwBin parent;
  GtkDropDown *player, *result, *mode, *opener, *cause, *period, *accuracy;
  GtkWidget *me;
  GtkEditable *search;
  GtkMenuButton *filters;

  GArray *players; /* of MinoPlayer; after them comes everyone */
  gint64 chosen;   /* by the user; -1 until then */
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (MinoFilterBar, mino_filter_bar, ADW_TYPE_BIN)

static guint changed_signal;

static const MinoPlayer *
player_of (MinoFilterBar *self)
{
  guint index = gtk_drop_down_get_selected (self->player);

  return self->players && index < self->players->len
             ? &g_array_index (self->players, MinoPlayer, index)
             : NULL;
}

static GtkStringList *
list_of (GtkDropDown *drop_down)
{
  return GTK_STRING_LIST (gtk_drop_down_get_model (drop_down));
}

MinoGameFilter
mino_filter_bar_filter (MinoFilterBar *self)
{
  int days = PERIOD_DAYS[gtk_drop_down_get_selected (self->period)];
  const double *accuracy = ACCURACIES[gtk_drop_down_get_selected (self->accuracy)];
  guint opener = gtk_drop_down_get_selected (self->opener);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  /* By the hour, so that the filter stays the same from one moment to the next. */
  gint64 hour = g_date_time_to_unix (now) / 3600 * 3600;
  MinoGameFilter filter = { player_of (self) ? player_of (self)->id : 0,
                            .result = gtk_drop_down_get_selected (self->result),
                            .mode = gtk_drop_down_get_selected (self->mode),
                            .cause = gtk_drop_down_get_selected (self->cause),
                            .since = days > 0 ? hour - (gint64)days * DAY : 0,
                            .least_accuracy = accuracy[0],
                            .accuracy_under = accuracy[1] };

  g_utf8_strncpy (filter.text, gtk_editable_get_text (self->search), sizeof filter.text / 4 - 1);
  if (opener > 0 && opener != GTK_INVALID_LIST_POSITION)
    g_strlcpy (filter.opener, gtk_string_list_get_string (list_of (self->opener), opener),
               sizeof filter.opener);
  return filter;
}

static void
show_state (MinoFilterBar *self)
{
  GtkDropDown *choices[] = { self->result, self->mode,   self->opener,
                             self->cause,  self->period, self->accuracy };
  int count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    count += gtk_drop_down_get_selected (choices[i]) > 0;

  g_autofree char *label = g_strdup_printf (_ ("Filters (%d)"), count);
  const MinoPlayer *first = (const MinoPlayer *)self->players->data;
  gboolean is_known = self->players->len > 0 && mino_player_is_chosen (first);

  gtk_menu_button_set_label (self->filters, count > 0 ? label : _ ("Filters"));
  gtk_widget_set_visible (self->me, player_of (self) && !player_of (self)->is_me);
  mino_widget_set_style (self->me, "suggested-action", !is_known);
}

static void
changed_cb (MinoFilterBar *self)
{
  if (self->filling || !self->players)
    return;
  show_state (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
player_cb (MinoFilterBar *self)
{
  if (!self->filling && self->players)
    self->chosen = player_of (self) ? player_of (self)->id : 0;
  changed_cb (self);
}

/* It leaves alone a list that is right, whose popover may be open. */
static void
set_strings (GtkDropDown *drop_down, const char *const *strings)
{
  GtkStringList *list = list_of (drop_down);
  guint count = g_list_model_get_n_items (G_LIST_MODEL (list)), same = 0;

  while (same < count && g_strcmp0 (strings[same], gtk_string_list_get_string (list, same)) == 0)
    same++;
  if (same < count || strings[same])
    gtk_string_list_splice (list, same, count - same, strings + same);
}

static void
list_players (MinoFilterBar *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  guint selected = self->chosen == 0 ? self->players->len : 0;

  for (guint i = 0; i < self->players->len; i++)
    {
      const MinoPlayer *player = &g_array_index (self->players, MinoPlayer, i);

      g_ptr_array_add (names, mino_player_is_chosen (player)
                                  ? g_strdup_printf (_ ("%s (me)"), player->name)
                                  : g_strdup (player->name));
      selected = player->id == self->chosen ? i : selected;
    }
  g_ptr_array_add (names, g_strdup (_ ("Everyone")));
  set_strings (self->player, (const char *const *)names->pdata);
  gtk_drop_down_set_selected (self->player, selected);
}

static void
list_openers (MinoFilterBar *self, GStrv openers)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  MinoGameFilter filter = mino_filter_bar_filter (self);
  guint selected = 0;

  g_ptr_array_add (names, _ ("Any Opener"));
  for (guint i = 0; openers[i]; i++)
    {
      g_ptr_array_add (names, openers[i]);
      selected = g_str_equal (openers[i], filter.opener) ? i + 1 : selected;
    }
  set_strings (self->opener, (const char *const *)names->pdata);
  gtk_drop_down_set_selected (self->opener, selected);
}

void
mino_filter_bar_show (MinoFilterBar *self, const MinoOverview *overview)
{
  self->filling = TRUE;
  g_clear_pointer (&self->players, g_array_unref);
  self->players = g_array_ref (overview->players);
  list_players (self);
  list_openers (self, overview->openers);
  self->filling = FALSE;
  show_state (self);
}

static void
reset_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoFilterBar *self = data;
  GtkDropDown *choices[] = { self->result, self->mode,   self->opener,
                             self->cause,  self->period, self->accuracy };

  gtk_editable_set_text (self->search, "");
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    gtk_drop_down_set_selected (choices[i], 0);
}

static void
search_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *search = GTK_WIDGET (MINO_FILTER_BAR (self)->search);

  /* An empty library has no filters on show. */
  if (gtk_widget_get_mapped (search))
    gtk_widget_grab_focus (search);
}

void
mino_filter_bar_bind (MinoFilterBar *self, GActionMap *map)
{
  static const GActionEntry actions[] = { { "reset-filters", reset_action },
                                          { "search", search_action } };

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
}

static void
mino_filter_bar_dispose (GObject *object)
{
  g_clear_pointer (&MINO_FILTER_BAR (object)->players, g_array_unref);
  G_OBJECT_CLASS (mino_filter_bar_parent_class)->dispose (object);
}

static void
mino_filter_bar_class_init (MinoFilterBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mino_filter_bar_dispose;
  changed_signal = g_signal_new ("changed", MINO_TYPE_FILTER_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  g_type_ensure (MINO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "filter-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoFilterBar, player);
  gtk_widget_class_bind_template_child (widget_class, MinoFilterBar, result);
  gtk_widget_class_bind_template_child (widget_class, MinoFilterBar, mode);
  gtk_widget_class_bind_template_child (widget_class, MinoFilterBar, opener);
  gtk_widget_class_bind_template_child (widget_class, MinoFilterBar, cause);
  gtk_widget_class_bind_template_child (widget_class, MinoFilterBar, period);
  gtk_widget_class_bind_template_child (widget_class, MinoFilterBar, accuracy);
  gtk_widget_class_bind_template_child (widget_class, MinoFilterBar, me);
  gtk_widget_class_bind_template_child (widget_class, MinoFilterBar, search);
  gtk_widget_class_bind_template_child (widget_class, MinoFilterBar, filters);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, player_cb);
}

static void
mino_filter_bar_init (MinoFilterBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->chosen = -1;
  for (MinoRoundResult result = 0; result <= MINO_RESULT_LOST; result++)
    gtk_string_list_append (list_of (self->result), mino_result_title (result));
  for (MinoGameKind kind = 0; kind < MINO_KINDS; kind++)
    gtk_string_list_append (list_of (self->mode), mino_game_kind_title (kind));
  for (MinoCause cause = 0; cause < MINO_CAUSES; cause++)
    gtk_string_list_append (list_of (self->cause), mino_cause_title (cause));

  g_autoptr (GtkExpression) name =
      gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string");

  gtk_drop_down_set_expression (self->player, name);
  mino_drop_down_ellipsize (self->player);
  mino_drop_down_ellipsize (self->opener);
}
