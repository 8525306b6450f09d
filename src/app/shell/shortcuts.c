#include "app/shell/shortcuts.h"

#include "app/input/bindings.h"
#include "config.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum
{
  MOST_KEYS_SHOWN = 2
};

/* A row with only a title starts a group. One without an action is handled by the board, and one
 * without a title is bound but not listed. */
typedef struct
{
  const char *title;
  const char *keys; /* alternatives, with spaces between them */
  const char *action;
} Shortcut;

static const Shortcut SHORTCUTS[] = {
  { N_ ("Analysis") },
  { N_ ("Play the chosen placement"), "Return KP_Enter", "analyse.play" },
  { N_ ("Choose a candidate"), "1...8" },
  { NULL, "1", "analyse.choose(1)" },
  { NULL, "2", "analyse.choose(2)" },
  { NULL, "3", "analyse.choose(3)" },
  { NULL, "4", "analyse.choose(4)" },
  { NULL, "5", "analyse.choose(5)" },
  { NULL, "6", "analyse.choose(6)" },
  { NULL, "7", "analyse.choose(7)" },
  { NULL, "8", "analyse.choose(8)" },
  { N_ ("Show the chosen placement’s line"), "v", "analyse.show-line" },
  { N_ ("Previous landing"), "bracketleft", "analyse.step-landing(-1)" },
  { N_ ("Next landing"), "bracketright", "analyse.step-landing(1)" },
  { N_ ("Previous input of the path"), "comma", "analyse.step-path(-1)" },
  { N_ ("Next input of the path"), "period", "analyse.step-path(1)" },
  { N_ ("Animate the path"), "slash", "analyse.animate-path" },
  { N_ ("Roll the candidates out"), "<Control>r", "analyse.roll-out" },
  { N_ ("Pause or resume the engine"), "<Control>e", "analyse.paused" },
  { N_ ("Back to the board and the best move"), "Escape", "analyse.reset" },

  { N_ ("Moves") },
  { N_ ("Previous move"), "Page_Up BackSpace", "analyse.go::previous" },
  { N_ ("Next move"), "Page_Down", "analyse.go::next" },
  { N_ ("Start of the line"), "Home", "analyse.go::first" },
  { N_ ("End of the line"), "End", "analyse.go::last" },
  { N_ ("Previous variation"), "<Shift>Page_Up", "analyse.go::previous-variation" },
  { N_ ("Next variation"), "<Shift>Page_Down", "analyse.go::next-variation" },
  { N_ ("Make this the main line"), "<Control>p", "analyse.promote" },
  { N_ ("Delete from this move on"), "<Shift>Delete", "analyse.delete" },
  { N_ ("Let the engine play on"), "<Control>Return", "analyse.play-on" },
  { N_ ("Type the queue"), "q", "analyse.edit-queue" },
  { N_ ("Add a bag to the queue"), "<Control>b", "analyse.top-up" },

  { N_ ("Pages") },
  { N_ ("New page"), "n", "analyse.insert-page::next" },
  { N_ ("New blank page"), "<Shift>n", "analyse.insert-page::blank" },
  { N_ ("Duplicate the page"), "<Control>d", "analyse.duplicate-page" },
  { N_ ("Paste pages after this one"), "<Control><Shift>v", "analyse.paste-pages" },
  { N_ ("Move the page earlier"), "<Alt>Up", "analyse.move-page(-1)" },
  { N_ ("Move the page later"), "<Alt>Down", "analyse.move-page(1)" },
  { N_ ("Move the page to the start"), "<Alt>Home", "analyse.move-page(-1000000)" },
  { N_ ("Move the page to the end"), "<Alt>End", "analyse.move-page(1000000)" },
  { N_ ("Delete the page, or the selected cells"), "Delete", "analyse.delete-page" },
  { N_ ("Make the selection or the chosen placement the page’s piece"), "<Shift>Return",
    "analyse.set-piece" },
  { N_ ("Write a comment"), "F2", "analyse.edit-comment" },
  { N_ ("Go to a page by its number or comment"), "<Control>f", "analyse.find-page" },
  { N_ ("Show or hide the pages"), "F9", "analyse.show-pages" },

  { N_ ("Tools") },
  { N_ ("Move the piece"), "p", "analyse.tool::piece" },
  { N_ ("Select cells"), "s", "analyse.tool::select" },
  { N_ ("Paint shapes"), "b", "analyse.tool::shape" },
  { N_ ("Paint grey"), "g", "analyse.tool::G" },
  { N_ ("Paint in a piece’s colour, by its letter"), "<Alt>t", "analyse.tool::T" },
  { NULL, "<Alt>i", "analyse.tool::I" },
  { NULL, "<Alt>o", "analyse.tool::O" },
  { NULL, "<Alt>l", "analyse.tool::L" },
  { NULL, "<Alt>j", "analyse.tool::J" },
  { NULL, "<Alt>s", "analyse.tool::S" },
  { NULL, "<Alt>z", "analyse.tool::Z" },
  { N_ ("Erase"), "e", "analyse.tool::erase" },
  { N_ ("Fill a row but for one hole"), "r", "analyse.tool::row" },
  { N_ ("Mark cells"), "m", "analyse.tool::mark" },
  { N_ ("Move the cursor; with Shift, paint or select on the way"), "Left Right Up Down" },
  { N_ ("Use the tool at the cursor"), "space" },

  { N_ ("Board") },
  { N_ ("Shift left"), "<Control>Left", "analyse.shift::left" },
  { N_ ("Shift right"), "<Control>Right", "analyse.shift::right" },
  { N_ ("Shift up"), "<Control>Up", "analyse.shift::up" },
  { N_ ("Shift down"), "<Control>Down", "analyse.shift::down" },
  { N_ ("Mirror"), "<Control>m", "analyse.mirror" },
  { N_ ("Mirror all pages"), "<Control><Shift>m", "analyse.mirror-all" },
  { N_ ("Grey out"), "<Shift>g", "analyse.grey-out" },
  { N_ ("Select all cells"), "<Control>a", "analyse.select-all" },
  { N_ ("Add a garbage row"), "<Control>g", "analyse.add-garbage::clean" },
  { N_ ("Add a messy garbage row"), "<Control><Shift>g", "analyse.add-garbage::messy" },
  { N_ ("Clear"), "<Control>Delete", "analyse.clear" },
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y", "win.redo" },

  { N_ ("Views") },
  { N_ ("Candidate scores"), "<Control>1", "analyse.show-scores" },
  { N_ ("Beam layers"), "<Control>2", "analyse.show-beam" },
  { N_ ("Landings"), "<Control>3", "analyse.show-landings" },
  { N_ ("Input path"), "<Control>4", "analyse.show-path" },

  { N_ ("Moves"), "<Control>5", "analyse.side::moves" },
  { N_ ("Position"), "<Control>6", "analyse.side::position" },
  { N_ ("Openers and perfect clears"), "<Control>7", "analyse.side::setups" },
  { N_ ("Solver"), "<Control>8", "analyse.solver" },

  { N_ ("Review") },
  { N_ ("Summary, or back to the boards"), "u", "review.summary" },
  { N_ ("Play or pause"), "space", "review.play" },
  { N_ ("Previous piece"), "Left", "review.step(-1)" },
  { N_ ("Next piece"), "Right", "review.step(1)" },
  { N_ ("Previous input"), "<Shift>Left comma", "review.step-input(-1)" },
  { N_ ("Next input"), "<Shift>Right period", "review.step-input(1)" },
  { N_ ("Start of the game"), "Home", "review.step(-1000000)" },
  { N_ ("End of the game"), "End", "review.step(1000000)" },
  { N_ ("Next exercise of the homework"), "Return KP_Enter", "review.next-exercise" },
  { N_ ("Previous mistake"), "Up bracketleft", "review.previous-mistake" },
  { N_ ("Next mistake"), "Down bracketright Return", "review.next-mistake" },
  { N_ ("Slower"), "minus", "review.scale-speed(0.5)" },
  { N_ ("Faster"), "plus equal", "review.scale-speed(2.0)" },
  { N_ ("Previous round"), "Page_Up", "review.step-round(-1)" },
  { N_ ("Next round"), "Page_Down", "review.step-round(1)" },
  { N_ ("The other player"), "o", "review.other-player" },
  { N_ ("Previous piece of both lines"), "j", "review.step-courses(-1)" },
  { N_ ("Next piece of both lines"), "k", "review.step-courses(1)" },
  { N_ ("Animate both lines"), "l", "review.animate-courses" },
  { N_ ("Add the better line as a variation"), "v", "review.add-course::better" },
  { N_ ("Add the played line as a variation"), "<Shift>v", "review.add-course::played" },
  { N_ ("Retry the mistakes"), "r", "review.retry" },
  { N_ ("Show a hint"), "h", "review.hint" },
  { N_ ("Show the answer"), "s", "review.reveal" },
  { N_ ("Stop retrying"), "Escape", "review.reset" },
  { N_ ("Analyse this position"), "a", "review.analyse" },
  { N_ ("Play from here"), "p", "review.play-from-here" },
  { N_ ("The same, under the real attacks"), "<Shift>p", "review.play-from-here-attacked" },
  { N_ ("Write a comment"), "c", "review.comment" },
  { N_ ("Start a stretch here"), "m", "review.mark" },
  { N_ ("Copy the stretch as a fumen"), "f", "review.copy-stretch" },

  { N_ ("Library") },
  { N_ ("Search"), "<Control>f", "library.search" },
  { N_ ("Show a hint"), "h", "library.hint" },
  { N_ ("Show the answer"), "s", "library.reveal" },
  { N_ ("Next puzzle"), "Return KP_Enter", "library.next-puzzle" },

  { N_ ("Play") },
  { N_ ("Start, resume or go on"), "Return KP_Enter", "play.continue" },
  { N_ ("Pause, or leave a finished game"), "Escape", "play.pause" },
  { N_ ("Start again with the same queue"), "t", "play.repeat" },
  { N_ ("Review a game that is over or paused"), "v F2", "play.review" },
  { N_ ("Take a piece back, in practice"), "BackSpace <Control>z", "play.undo" },
  { N_ ("Put it back again"), "<Control><Shift>z <Control>y", "play.redo" },
  { N_ ("Type the queue, in free play"), "F3", "play.edit-queue" },

  { N_ ("General") },
  { N_ ("Analyse"), "<Alt>1", "win.page::analyse" },
  { N_ ("Review"), "<Alt>2", "win.page::review" },
  { N_ ("Play"), "<Alt>3", "win.page::play" },
  { N_ ("Library"), "<Alt>4", "win.page::library" },
  { N_ ("Openers"), "<Control><Shift>b", "win.openers" },
  { N_ ("Find this surface in the library"), "<Control><Shift>f", "win.find-surface" },
  { N_ ("Practise from this position"), "<Control><Shift>p", "win.practise" },
  { N_ ("New study, in a new tab"), "<Control>t <Control>n", "win.new" },
  { N_ ("Open"), "<Control>o", "win.open" },
  { N_ ("Save"), "<Control>s", "win.save" },
  { N_ ("Save as"), "<Control><Shift>s", "win.save-as" },
  { N_ ("Paste a fumen, a position or a screenshot"), "<Control>v", "win.paste" },
  { N_ ("Copy the line as a fumen"), "<Control>c", "win.copy-line" },
  { N_ ("Copy the position as text"), "<Control><Shift>c", "win.copy-position" },
  { N_ ("Full screen"), "F11", "win.fullscreen" },
  { N_ ("Preferences"), "<Control>comma", "app.preferences" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "win.shortcuts" },
  { N_ ("Next tab"), "<Control>Page_Down <Control>Tab", "win.step-tab(1)" },
  { N_ ("Previous tab"), "<Control>Page_Up <Control><Shift>Tab", "win.step-tab(-1)" },
  { N_ ("Close the tab"), "<Control>w", "win.close-tab" },
  { N_ ("Close the window"), "<Control><Shift>w", "window.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
};

static GtkShortcut *
shortcut_new (const Shortcut *row)
{
  g_autofree char *trigger = g_strdelimit (g_strdup (row->keys), " ", '|');
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (row->action, &name, &target, NULL);

  GtkShortcut *shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger), gtk_named_action_new (name));

  gtk_shortcut_set_arguments (shortcut, target);
  return shortcut;
}

/* The page that a shortcut belongs to; NULL if it works everywhere. */
static const char *
page_of (const Shortcut *row)
{
  if (g_str_has_prefix (row->action, "win.step-tab"))
    return "tabs";
  if (g_str_has_prefix (row->action, "play."))
    return "play";
  if (g_str_has_prefix (row->action, "library."))
    return "library";
  if (g_str_has_prefix (row->action, "review."))
    return "review";
  return g_str_has_prefix (row->action, "analyse.") ||
                 g_strv_contains ((const char *const[]){ "win.undo", "win.redo", NULL },
                                  row->action)
             ? "analyse"
             : NULL;
}

static gboolean
has_keys (const Shortcut *row, guint keyval, GdkModifierType held)
{
  g_auto (GStrv) alternatives = g_strsplit (row->keys, " ", -1);
  GdkModifierType own_held;
  guint own;

  for (char **keys = alternatives; *keys; keys++)
    if (gtk_accelerator_parse (*keys, &own, &own_held) && own == keyval && own_held == held)
      return TRUE;
  return FALSE;
}

static const Shortcut *
find (const char *page, guint keyval, GdkModifierType held)
{
  for (const Shortcut *row = SHORTCUTS; row < SHORTCUTS + G_N_ELEMENTS (SHORTCUTS); row++)
    if (row->action && g_strcmp0 (page_of (row), page) == 0 && has_keys (row, keyval, held))
      return row;
  return NULL;
}

const char *
mino_play_shortcut_title (guint keyval)
{
  const Shortcut *row = find ("play", keyval, 0);

  row = row ? row : find (NULL, keyval, 0);
  return row ? _ (row->title) : NULL;
}

/* GTK finds a shortcut only if one of the user's layouts has its very symbol, which leaves out the
 * letters of a Russian keyboard and the digits of a French one. */
static gboolean
foreign_key_cb (GtkEventController *controller, guint keyval, guint keycode, GdkModifierType held,
                gpointer page)
{
  MinoControl key = mino_key_of_event (gtk_event_controller_get_current_event (controller));
  guint meant = mino_key_shortcut_keyval (key);
  const Shortcut *row = meant == mino_key_keyval (key)
                            ? NULL
                            : find (page, meant, held & gtk_accelerator_get_default_mod_mask ());
  g_autoptr (GtkShortcut) shortcut = row ? shortcut_new (row) : NULL;

  return shortcut && gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0,
                                                   gtk_event_controller_get_widget (controller),
                                                   gtk_shortcut_get_arguments (shortcut));
}

/* The keys that the players have bound to pause and restart. A modifier may be held as a game key.
 */
static gboolean
bound_key_cb (GtkEventController *controller, guint keyval, guint keycode, GdkModifierType held)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  MinoControl key = mino_key_of_event (gtk_event_controller_get_current_event (controller));

  if (keyval == GDK_KEY_Escape && (held & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)))
    return gtk_widget_activate_action (window, "play.pause", NULL);
  if (held & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;
  for (int player = 0; player < MINO_LOCAL_PLAYERS; player++)
    {
      MinoBindings bindings = mino_bindings_load (settings, player);
      MinoAction action = mino_bindings_action (&bindings, key);

      if (action >= MINO_BUTTONS)
        return gtk_widget_activate_action (
            window, action == MINO_ACTION_PAUSE ? "play.pause" : "play.restart", NULL);
    }
  return GDK_EVENT_PROPAGATE;
}

/* It is on whenever the shortcuts are. */
static void
add_key_handler (GtkWidget *window, GtkEventController *shortcuts, GCallback handler,
                 const char *page)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect (keys, "key-pressed", handler, (gpointer)g_intern_string (page));
  g_object_bind_property (shortcuts, "propagation-phase", keys, "propagation-phase",
                          G_BINDING_DEFAULT);
  gtk_widget_add_controller (window, keys);
}

GtkEventController *
mino_shortcuts_install (GtkWidget *window, const char *page)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (const Shortcut *row = SHORTCUTS; row < SHORTCUTS + G_N_ELEMENTS (SHORTCUTS); row++)
    if (row->action && g_strcmp0 (page_of (row), page) == 0)
      gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller),
                                            shortcut_new (row));
  /* What is added last runs first. */
  add_key_handler (window, controller, G_CALLBACK (foreign_key_cb), page);
  gtk_widget_add_controller (window, controller);
  if (g_strcmp0 (page, "play") == 0)
    add_key_handler (window, controller, G_CALLBACK (bound_key_cb), page);
  return controller;
}

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

static void
add_row (AdwPreferencesGroup *group, const char *title, const char *keys)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);

  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", keys,
                                                "valign", GTK_ALIGN_CENTER, NULL));
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

static void
add_bound_row (AdwPreferencesGroup *group, const char *title, const MinoBindings *bindings,
               MinoAction action)
{
  g_autoptr (GString) keys = g_string_new (NULL);

  for (int i = 0, shown = 0; i < bindings->length && shown < MOST_KEYS_SHOWN; i++)
    if (bindings->entries[i].action == action && mino_control_is_key (bindings->entries[i].control))
      {
        g_autofree char *key =
            gtk_accelerator_name (mino_key_keyval (bindings->entries[i].control), 0);

        if (gtk_accelerator_parse (key, NULL, NULL))
          g_string_append_printf (keys, "%s%s", shown++ > 0 ? " " : "", key);
      }
  add_row (group, title, keys->str);
}

/* A list that scrolls and can be searched. GtkShortcutsWindow is too large for a small screen, and
 * cannot be filled from code. */
GtkWindow *
mino_shortcuts_window_new (GtkWindow *parent, GSettings *settings)
{
  AdwPreferencesWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Keyboard Shortcuts"), "transient-for",
                    parent, "destroy-with-parent", TRUE, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = add_group (page, _ ("Moving the Piece"));
  MinoBindings bindings = mino_bindings_load (settings, 0);

  for (MinoButton button = 0; button < MINO_BUTTONS; button++)
    add_bound_row (group, mino_action_title (button), &bindings, button);
  add_row (group, _ ("In analysis, with a move or a soft drop: all the way"), "Shift_L");
  for (const Shortcut *row = SHORTCUTS; row < SHORTCUTS + G_N_ELEMENTS (SHORTCUTS); row++)
    if (!row->keys)
      group = add_group (page, _ (row->title));
    else if (g_strcmp0 (row->action, "play.repeat") == 0)
      {
        add_bound_row (group, _ ("Start again with a new queue"), &bindings, MINO_ACTION_RESTART);
        add_row (group, _ (row->title), row->keys);
      }
    else if (row->title)
      add_row (group, _ (row->title), row->keys);
  adw_preferences_window_add (window, page);
  return GTK_WINDOW (window);
}
