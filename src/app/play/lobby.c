#include "app/play/lobby.h"

#include "app/document/document.h"
#include "app/play/cpu-rows.h"
#include "app/play/duel-form.h"
#include "app/play/mode-card.h"
#include "app/widgets/setting-rows.h"
#include "app/widgets/split.h"
#include "app/widgets/wrap-box.h"
#include "config.h"

#include <glib/gi18n.h>

/* A history file's name begins with its time. */
#define TIME_PATTERN "0000-00-00 00.00.00"

struct _MinoLobby
{
  AdwBin parent;
  MinoSplit *split;
  GtkFlowBox *solo, *versus, *training;
  GtkLabel *title;
  MinoCpuRows *left_cpu, *right_cpu;
  MinoDuelForm *duel;
  GtkWidget *set_up, *options;
  GtkWidget *start, *sprint_lines, *cheese_rows, *dig_row, *garbage_row, *opener, *opener_side,
      *opener_bags, *opener_shape, *plan_row, *first_to_row, *level_row, *hints, *rules,
      *allow_180_row;
  GtkAdjustment *first_to, *start_level, *dig_rows, *garbage_seconds;
  GtkSwitch *show_plan, *allow_180;
  GtkListBox *history;

  GSettings *settings;
  GSimpleAction *choose;
  GPtrArray *cards; /* in the order of the offers */
  MinoOpeners *openers;
};

G_DEFINE_FINAL_TYPE (MinoLobby, mino_lobby, ADW_TYPE_BIN)

/* Settings from before each CPU had its own hold one set for both. */
static void
fill_in_left_cpu (GSettings *settings)
{
  const MinoCpuKeys *left = mino_cpu_keys (0), *right = mino_cpu_keys (1);
  const char *const pairs[][2] = { { left->speed, right->speed },
                                   { left->strength, right->strength },
                                   { left->command, right->command } };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (GVariant) own = g_settings_get_user_value (settings, pairs[i][0]);
      g_autoptr (GVariant) shared = g_settings_get_value (settings, pairs[i][1]);

      if (!own)
        g_settings_set_value (settings, pairs[i][0], shared);
    }
}

/* Only the rows that matter to the chosen mode. */
static void
update (MinoLobby *self)
{
  const MinoOffer *offer = mino_offer_chosen (self->settings);
  int drill = offer->mode == MINO_MODE_DRILL ? (int)offer->drill : -1;
  gboolean online = offer->mode == MINO_MODE_ONLINE, engine = FALSE;
  MinoPosition any;

  mino_position_init (&any, NULL);

  MinoSetup setup = mino_setup_new (self->settings, &any);

  for (int i = 0; i < setup.n_seats; i++)
    engine |= setup.seats[i].is_cpu && setup.seats[i].cpu.kind == MINO_ENGINE;
  g_simple_action_set_state (self->choose, g_variant_new_string (offer->id));
  gtk_label_set_text (self->title, _ (offer->title));
  mino_cpu_rows_set_role (self->right_cpu,
                          setup.seats[0].is_cpu ? _ ("On the Right") : _ ("Opponent"));
  gtk_widget_set_visible (self->start, !online);
  gtk_widget_set_visible (GTK_WIDGET (self->duel), online);
  gtk_widget_set_visible (self->options, !online || !mino_duel_form_is_joining (self->duel));
  gtk_widget_set_visible (GTK_WIDGET (self->left_cpu), setup.seats[0].is_cpu);
  gtk_widget_set_visible (GTK_WIDGET (self->right_cpu), setup.seats[1].is_cpu);
  gtk_widget_set_visible (self->plan_row, engine);
  gtk_widget_set_visible (self->first_to_row, setup.n_seats == 2);
  gtk_widget_set_visible (self->sprint_lines, setup.mode == MINO_MODE_SPRINT);
  gtk_widget_set_visible (self->level_row, setup.mode == MINO_MODE_MARATHON);
  gtk_widget_set_visible (self->hints, setup.relaxed);
  gtk_widget_set_visible (self->cheese_rows, drill == MINO_DRILL_CHEESE);
  gtk_widget_set_visible (self->dig_row, drill == MINO_DRILL_DIG);
  gtk_widget_set_visible (self->garbage_row, drill == MINO_DRILL_SURVIVAL);
  gtk_widget_set_visible (self->opener, drill == MINO_DRILL_OPENER);
  gtk_widget_set_visible (self->rules, setup.mode != MINO_MODE_PRACTICE);
  gtk_widget_set_visible (self->allow_180_row, setup.mode != MINO_MODE_PRACTICE && !online);
  if (setup.mode == MINO_MODE_WATCH)
    fill_in_left_cpu (self->settings);
}

static void
focus_set_up (MinoLobby *self)
{
  if (gtk_widget_get_visible (self->start))
    gtk_widget_grab_focus (self->start);
  else
    mino_duel_form_focus (self->duel);
}

static gboolean
refocus_cb (GtkWidget *self, GdkFrameClock *clock, gpointer unused)
{
  mino_lobby_focus (MINO_LOBBY (self));
  return G_SOURCE_REMOVE;
}

/* A narrow window shows the modes or the set-up, and Enter has to lead on from either. This comes
 * during an allocation, when the focus cannot be scrolled to. */
static void
set_up_hidden_cb (MinoLobby *self)
{
  if (!gtk_widget_get_child_visible (self->set_up) &&
      gtk_widget_get_focus_child (GTK_WIDGET (self->split)) == self->set_up)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), refocus_cb, NULL, NULL);
}

static void
choose_cb (MinoLobby *self, GVariant *id)
{
  for (const MinoOffer *offer = mino_offers (); offer->id; offer++)
    if (g_str_equal (offer->id, g_variant_get_string (id, NULL)))
      mino_offer_choose (offer, self->settings);
  mino_split_show_side (self->split, TRUE);
  focus_set_up (self);
}

static void
fill_groups (MinoLobby *self)
{
  GtkFlowBox *boxes[MINO_OFFER_GROUPS] = { self->solo, self->versus, self->training };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->choose =
      g_simple_action_new_stateful ("choose", G_VARIANT_TYPE_STRING, g_variant_new_string (""));
  g_signal_connect_object (self->choose, "activate", G_CALLBACK (choose_cb), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->choose));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "lobby", G_ACTION_GROUP (actions));
  self->cards = g_ptr_array_new ();
  for (const MinoOffer *offer = mino_offers (); offer->id; offer++)
    {
      GtkWidget *card = mino_mode_card_new (offer, self->settings);

      g_ptr_array_add (self->cards, card);
      gtk_flow_box_append (boxes[offer->group], g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable",
                                                              FALSE, "child", card, NULL));
    }
}

static void
list_openers (MinoLobby *self)
{
  GStrv names = mino_book_names (mino_openers_get_book (self->openers));
  g_autoptr (GtkStringList) list = gtk_string_list_new ((const char *const *)names);

  g_settings_unbind (self->opener, "selected");
  adw_combo_row_set_model (ADW_COMBO_ROW (self->opener), G_LIST_MODEL (list));
  mino_setting_bind_choice (self->settings, "drill-opener", self->opener, names);
}

void
mino_lobby_bind (MinoLobby *self, MinoOpeners *openers)
{
  self->openers = g_object_ref (openers);
  g_signal_connect_object (openers, "changed", G_CALLBACK (list_openers), self, G_CONNECT_SWAPPED);
  list_openers (self);
}

static GtkWidget *
history_row (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *name = mino_file_title (file);
  g_autofree char *uri = g_file_get_uri (file);
  gboolean dated = g_pattern_match_simple ("????"
                                           "-??"
                                           "-?? ??.??.?? *",
                                           name) &&
                   strlen (name) > sizeof TIME_PATTERN && name[strlen (TIME_PATTERN)] == ' ';
  g_autofree char *time =
      dated ? g_strdelimit (g_strndup (name, strlen (TIME_PATTERN) - strlen (".00")), ".", ':')
            : g_strdup ("");
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                 "action-target", g_variant_new_string (uri), "action-name",
                                 "win.open-uri", "tooltip-text", _ ("Review This Game"), NULL);

  g_object_set (row, "title", name + (dated ? sizeof TIME_PATTERN : 0), "subtitle", time, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("go-next-symbolic"));
  return row;
}

void
mino_lobby_show_history (MinoLobby *self, GStrv paths)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->history, 0));)
    gtk_list_box_remove (self->history, GTK_WIDGET (row));
  for (int i = 0; paths[i]; i++)
    gtk_list_box_append (self->history, history_row (paths[i]));
}

void
mino_lobby_focus (MinoLobby *self)
{
  if (gtk_widget_get_child_visible (self->set_up))
    focus_set_up (self);
  else
    gtk_widget_grab_focus (self->cards->pdata[mino_offer_chosen (self->settings) - mino_offers ()]);
}

void
mino_lobby_show_failure (MinoLobby *self, const char *cause)
{
  mino_duel_form_show_failure (self->duel, cause);
}

static void
mino_lobby_finalize (GObject *object)
{
  g_object_unref (MINO_LOBBY (object)->settings);
  g_object_unref (MINO_LOBBY (object)->choose);
  g_ptr_array_unref (MINO_LOBBY (object)->cards);
  g_clear_object (&MINO_LOBBY (object)->openers);
  G_OBJECT_CLASS (mino_lobby_parent_class)->finalize (object);
}

static void
mino_lobby_class_init (MinoLobbyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mino_lobby_finalize;
  g_type_ensure (MINO_TYPE_SPLIT);
  g_type_ensure (MINO_TYPE_WRAP_BOX);
  g_type_ensure (MINO_TYPE_CPU_ROWS);
  g_type_ensure (MINO_TYPE_DUEL_FORM);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "lobby.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, split);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, solo);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, versus);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, training);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, title);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, left_cpu);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, right_cpu);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, duel);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, set_up);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, options);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, start);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, sprint_lines);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, cheese_rows);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, dig_row);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, garbage_row);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, opener);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, opener_side);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, opener_bags);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, opener_shape);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, plan_row);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, first_to_row);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, level_row);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, hints);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, rules);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, allow_180_row);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, first_to);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, start_level);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, dig_rows);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, garbage_seconds);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, show_plan);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, allow_180);
  gtk_widget_class_bind_template_child (widget_class, MinoLobby, history);
  gtk_widget_class_bind_template_callback (widget_class, set_up_hidden_cb);
}

static void
mino_lobby_init (MinoLobby *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = g_settings_new (APP_ID);
  fill_groups (self);
  mino_cpu_rows_bind (self->left_cpu, self->settings, 0);
  mino_cpu_rows_bind (self->right_cpu, self->settings, 1);
  mino_cpu_rows_set_role (self->left_cpu, _ ("On the Left"));
  mino_setting_bind (self->settings, "sprint-lines", self->sprint_lines);
  mino_setting_bind (self->settings, "cheese-rows", self->cheese_rows);
  mino_setting_bind (self->settings, "show-plan", self->show_plan);
  mino_setting_bind (self->settings, "first-to", self->first_to);
  mino_setting_bind (self->settings, "start-level", self->start_level);
  mino_setting_bind (self->settings, "drill-opener-side", self->opener_side);
  mino_setting_bind (self->settings, "drill-opener-bags", self->opener_bags);
  mino_setting_bind (self->settings, "drill-opener-shape", self->opener_shape);
  mino_setting_bind (self->settings, "dig-rows", self->dig_rows);
  mino_setting_bind (self->settings, "garbage-seconds", self->garbage_seconds);
  mino_setting_bind (self->settings, "hints", self->hints);
  mino_setting_bind (self->settings, "rules", self->rules);
  mino_setting_bind (self->settings, "allow-180", self->allow_180);
  g_signal_connect_swapped (self->duel, "role-changed", G_CALLBACK (update), self);
  g_signal_connect_object (self->settings, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
