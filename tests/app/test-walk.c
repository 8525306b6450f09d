/* A seeded random walk over whatever the window offers. Any warning is fatal, and the sanitizers
 * see the leaks. */
#include "harness.h"

enum
{
  QUICK_STEPS = 500,
  THOROUGH_STEPS = 10000,
  STEPS_A_WINDOW = 500
};

/* These end the walk, or call on the system's file dialog or manager, or on the network. */
static const char *const AVOIDED[] = { "app.quit",        "app.new-window",
                                       "window.",         "win.close-tab(",
                                       "win.open(",       "win.save(",
                                       "win.save-as(",    "win.export(",
                                       "win.choose-bot(", "play.show-folder(",
                                       "library.add-f",   "library.watch-folder(",
                                       "library.export(", "preferences.choose-skin(",
                                       "play.host(",      "duel.join(" };

static const char *const INPUTS[] = {
  "queue: TILJSZOTIL",
  "rules: tetrio\nqueue: TSZL\nhold: I\nincoming: 9 9\nboard: LLL.....SS/GGGGGGGGGG/JOO...ZZTT",
  "v115@vhBVQJTnB",
  "board:",
  "not a position\nat all",
};

typedef struct
{
  GtkWidget *widget;
  char *action; /* NULL to choose from the widget's list */
  GVariant *target;
} Offer;

static void
clear_offer (gpointer data)
{
  Offer *offer = data;

  g_free (offer->action);
  g_clear_pointer (&offer->target, g_variant_unref);
}

static void
offer_action (GArray *offers, GtkWidget *widget, const char *action, GVariant *target)
{
  g_autofree char *call = g_strconcat (action, "(", NULL);

  for (guint i = 0; action && i < G_N_ELEMENTS (AVOIDED); i++)
    if (g_str_has_prefix (call, AVOIDED[i]))
      return;
  if (action)
    g_array_append_vals (
        offers, &(Offer){ widget, g_strdup (action), target ? g_variant_ref (target) : NULL }, 1);
}

static void
offer_shortcuts (GArray *offers, MinoWindow *window, GtkEventController *controller)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (controller)); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (G_LIST_MODEL (controller), i);
      GtkShortcutAction *action = gtk_shortcut_get_action (shortcut);

      if (GTK_IS_NAMED_ACTION (action))
        offer_action (offers, GTK_WIDGET (window),
                      gtk_named_action_get_action_name (GTK_NAMED_ACTION (action)),
                      gtk_shortcut_get_arguments (shortcut));
    }
}

/* A menu's items are buttons too, in a popover that is not on show. */
static void
offer_widgets (GArray *offers, GtkWidget *widget, gboolean in_menu)
{
  in_menu |= GTK_IS_POPOVER_MENU (widget);
  if (!in_menu && !gtk_widget_get_mapped (widget))
    return;
  if (GTK_IS_ACTIONABLE (widget))
    offer_action (offers, widget, gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)),
                  gtk_actionable_get_action_target_value (GTK_ACTIONABLE (widget)));
  if (GTK_IS_DROP_DOWN (widget) || ADW_IS_COMBO_ROW (widget))
    g_array_append_vals (offers, &(Offer){ widget }, 1);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    offer_widgets (offers, child, in_menu);
}

static void
take_an_offer (MinoWindow *window, GRand *rand, GHashTable *taken)
{
  g_autoptr (GArray) offers = g_array_new (FALSE, FALSE, sizeof (Offer));
  g_autoptr (GListModel) choices = NULL;
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));

  g_array_set_clear_func (offers, clear_offer);
  offer_widgets (offers, GTK_WIDGET (window), FALSE);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller) && !gtk_event_controller_get_name (controller) &&
          gtk_event_controller_get_propagation_phase (controller) != GTK_PHASE_NONE)
        offer_shortcuts (offers, window, controller);
    }

  const Offer *offer = &g_array_index (offers, Offer, g_rand_int_range (rand, 0, offers->len));
  double share = g_rand_double (rand);

  if (offer->action)
    {
      g_test_message ("%s", offer->action);
      g_hash_table_add (taken, g_strdup (offer->action));
      gtk_widget_activate_action_variant (offer->widget, offer->action, offer->target);
      return;
    }
  g_object_get (offer->widget, "model", &choices, NULL);
  g_object_set (offer->widget, "selected", (guint)(share * g_list_model_get_n_items (choices)),
                NULL);
}

static void
dismiss_dialogs (MinoWindow *window, GRand *rand)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (int i = g_list_model_get_n_items (windows) - 1; i >= 0; i--)
    {
      g_autoptr (GtkWindow) other = g_list_model_get_item (windows, i);

      if (ADW_IS_MESSAGE_DIALOG (other) &&
          adw_message_dialog_has_response (ADW_MESSAGE_DIALOG (other), "discard") &&
          g_rand_int_range (rand, 0, 4) > 0)
        {
          adw_message_dialog_response (ADW_MESSAGE_DIALOG (other), "discard");
          gtk_window_destroy (other);
        }
      else if (other && other != GTK_WINDOW (window))
        gtk_window_close (other);
    }
}

static void
click_and_type (MinoWindow *window, GRand *rand, int pick)
{
  dismiss_dialogs (window, rand);
  gtk_window_set_focus (GTK_WINDOW (window), NULL);
  test_xdotool ("mousemove %d %d click 1 key space Left x", 200 + pick % 200, 400 + pick / 4);
}

static void
step (MinoWindow *window, GRand *rand, GHashTable *taken)
{
  static const char *const pages[] = { "analyse", "review", "play", "library" };
  static const char inputs[] = "lrdLRDczxvVVVV";
  int kind = g_rand_int_range (rand, 0, 100), pick = g_rand_int_range (rand, 0, 1000);
  g_autoptr (GFile) recording = g_file_new_for_path (g_test_get_filename (
      G_TEST_DIST, "data", pick % 2 ? "recording-v1.minoscope" : "recording-v2.minoscope", NULL));

  if (kind < 4)
    test_do (window, "win.page::%s", pages[pick % G_N_ELEMENTS (pages)]);
  else if (kind < 5)
    mino_intake_open_text (mino_window_intake (window), INPUTS[pick % G_N_ELEMENTS (INPUTS)]);
  else if (kind < 6)
    mino_intake_open_file (mino_window_intake (window), recording);
  else if (kind < 8)
    click_and_type (window, rand, pick);
  else if (kind < 20)
    test_do (window, "%s.input::%c", pages[pick % 2], inputs[pick / 2 % strlen (inputs)]);
  else if (kind < 22 && test_tab_count (window) > 1)
    test_do (window, "win.close-tab");
  else
    take_an_offer (window, rand, taken);
  for (int turns = 0; turns < 20 && g_main_context_iteration (NULL, FALSE); turns++)
    continue;
  dismiss_dialogs (window, rand);
}

static void
test_walk (void)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (20261225);

  /* GTK leaks a task when it reads an empty clipboard. */
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), INPUTS[1]);
  for (int done = 0; done < (g_test_thorough () ? THOROUGH_STEPS : QUICK_STEPS);
       done += STEPS_A_WINDOW)
    {
      g_autoptr (TestWindow) window = test_window_new (INPUTS[0]);

      for (int i = 0; i < STEPS_A_WINDOW; i++)
        step (window, rand, taken);
    }
  g_test_message ("%u different actions", g_hash_table_size (taken));
  g_assert_cmpint (g_hash_table_size (taken), >=, 35);
}

int
main (int argc, char **argv)
{
  test_app_init (&argc, &argv);
  g_test_add_func ("/walk/random-actions", test_walk);
  return g_test_run ();
}
