/* The window's actions that set up a game: practice, openers, and a bot to play against. */
#include "app/openers/browser.h"
#include "app/shell/window-private.h"
#include "app/widgets/file-dialog.h"

#include <glib/gi18n.h>

static void
set_up_game (MinoWindow *self, MinoMode mode)
{
  g_settings_set_enum (self->settings, "mode", mode);
  adw_view_stack_set_visible_child_name (self->pages, "play");
}

static void
practise_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  set_up_game (self, MINO_MODE_PRACTICE);
  gtk_widget_activate_action (self, "play.start", NULL);
}

static void
practise_opener_cb (MinoWindow *self, MinoBook *book, const MinoOpenerPath *shapes)
{
  const MinoStage *first = shapes->stages[0];

  g_settings_set_enum (self->settings, "drill", MINO_DRILL_OPENER);
  g_settings_set_string (self->settings, "drill-opener", first->opener);
  g_settings_set_enum (self->settings, "drill-opener-side",
                       first->mirrored ? MINO_MIRRORED : MINO_AS_DRAWN);
  set_up_game (self, MINO_MODE_DRILL);
  mino_play_page_train (self->play, book, shapes);
}

static void
openers_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinoWindow *self = data;

  if (!self->browser)
    {
      g_set_weak_pointer (&self->browser, mino_opener_browser_new (data, self->openers));
      g_signal_connect_swapped (self->browser, "practise", G_CALLBACK (practise_opener_cb), self);
      g_signal_connect_swapped (self->browser, "study", G_CALLBACK (mino_window_show_study), self);
    }
  gtk_window_present (self->browser);
}

/* The lobby has its own, for each CPU. These two were released, and so stay. */
static void
choose_bot_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mino_file_dialog_show (self, (MinoFileRequest){ _ ("Choose a Bot’s Program"), "win.use-bot" });
}

static void
use_bot_action (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) program = g_file_new_for_uri (g_variant_get_string (uri, NULL));
  g_autofree char *command = mino_bot_command_for (program);

  if (command)
    g_settings_set_string (MINO_WINDOW (self)->settings, "bot-command", command);
}

void
mino_add_training_actions (GActionMap *map, MinoWindow *self)
{
  static const GActionEntry actions[] = {
    { "practise", practise_action },
    { "openers", openers_action },
    { "choose-bot", choose_bot_action },
    { "use-bot", use_bot_action, "s" },
  };

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
}
