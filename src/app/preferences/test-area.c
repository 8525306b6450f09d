#include "app/preferences/test-area.h"

#include "app/input/gamepads.h"
#include "app/input/switchboard.h"
#include "app/preferences/handling.h"
#include "app/widgets/canvas.h"
#include "app/widgets/labels.h"
#include "config.h"
#include "draw/scene.h"
#include "game/game.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  ROWS = 22,
  MOST_CATCH_UP_FRAMES = 60
};

struct _MinoTestArea
{
  AdwBin parent;
  MinoCanvas *canvas;
  GtkLabel *hint;

  GSettings *settings;
  MinoSwitchboard *switchboard;
  int player;
  MinoGame game;
  gint64 origin; /* the time of frame 0 */
  guint tick;
};

G_DEFINE_FINAL_TYPE (MinoTestArea, mino_test_area, ADW_TYPE_BIN)

static void
draw (MinoPainter *painter, int width, int height, gpointer data)
{
  const MinoGame *game = &MINO_TEST_AREA (data)->game;
  MinoPosition view = mino_game_view (game);
  MinoGrid grid = mino_scene_grid (&view, ROWS, width, height);
  MinoScene scene = { &view, .searched_preview = -1, .lit = -1 };

  if (mino_game_has_piece (game))
    {
      scene.falling = game->falling.pose;
      scene.shadow = mino_drop_pose (&game->position.board, game->falling.pose);
    }
  mino_draw_scene (painter, &grid, &scene);
}

static double
frames_of (MinoTestArea *self, const char *key)
{
  return mino_frames_from_ms (g_settings_get_int (self->settings, key));
}

static void
read_settings (MinoTestArea *self)
{
  MinoGameOptions *options = &self->game.options;

  options->handling = mino_handling_of (self->settings, self->player);
  options->entry_delay = frames_of (self, "entry-delay");
  options->line_clear_delay = frames_of (self, "line-clear-delay");
  options->lock_delay = frames_of (self, "lock-delay");
  options->lock_resets = g_settings_get_int (self->settings, "lock-resets");
}

static void
start (MinoTestArea *self)
{
  MinoGameOptions options = mino_game_options_default ();
  MinoPosition empty;

  mino_position_init (&empty, mino_ruleset_preset (0));
  empty.can_180 = true;
  mino_game_init (&self->game, &options, &empty, g_random_int_range (1, G_MAXINT32));
  read_settings (self);
  self->origin = g_get_monotonic_time ();
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

/* Returns how far into its frame that time is. */
static double
advance (MinoTestArea *self, gint64 when)
{
  double due = mino_frames_from_ms ((when - self->origin) / 1000.0);

  if (due > self->game.frame + MOST_CATCH_UP_FRAMES)
    {
      self->origin = when - (gint64)self->game.frame * G_USEC_PER_SEC / MINO_FRAMES_A_SECOND;
      return 0;
    }
  while (self->game.frame + 1 <= due && self->game.state == MINO_PLAYING)
    mino_game_end_frame (&self->game);
  return CLAMP (floor ((due - self->game.frame) * MINO_SUBFRAMES), 0, MINO_SUBFRAMES - 1) /
         MINO_SUBFRAMES;
}

static void
action_cb (int player, MinoAction action, gboolean down, gint64 when, gpointer data)
{
  MinoTestArea *self = data;

  if (action == MINO_NO_ACTION || action >= MINO_BUTTONS)
    return;

  double subframe = advance (self, when);

  mino_game_apply (&self->game,
                   (MinoEvent){ self->game.frame, MAX (subframe, self->game.subframe),
                                down ? MINO_EVENT_PRESS : MINO_EVENT_RELEASE, action });
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  MinoTestArea *self = MINO_TEST_AREA (widget);

  mino_switchboard_poll (self->switchboard);
  advance (self, g_get_monotonic_time ());
  if (self->game.state != MINO_PLAYING)
    {
      start (self);
      mino_switchboard_press_again (self->switchboard);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  return G_SOURCE_CONTINUE;
}

/* "has-focus" is also false while the window is not active. */
static void
focus_cb (MinoTestArea *self)
{
  gboolean running = gtk_widget_has_focus (GTK_WIDGET (self->canvas));

  if (running == (self->tick != 0))
    return;
  mino_gamepads_reserve (self->switchboard, running);
  mino_widget_set_style (self, "running", running);
  gtk_label_set_text (self->hint,
                      running ? _ ("Play with your keys or gamepad") : _ ("Click here to try it"));
  if (running)
    {
      start (self);
      self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
      return;
    }
  mino_switchboard_release_all (self->switchboard);
  gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = 0;
}

static gboolean
key_cb (MinoTestArea *self, guint keyval, guint keycode, GdkModifierType held,
        GtkEventController *controller)
{
  return mino_switchboard_key (self->switchboard,
                               gtk_event_controller_get_current_event (controller)) ||
         mino_keyval_is_arrow (keyval);
}

static void
pressed_cb (MinoTestArea *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

void
mino_test_area_set_player (MinoTestArea *self, int player)
{
  mino_switchboard_release_all (self->switchboard);
  self->player = player;
  mino_switchboard_set_players (self->switchboard, player, 1);
  start (self);
}

const MinoGame *
mino_test_area_game (MinoTestArea *self)
{
  return &self->game;
}

static void
mino_test_area_finalize (GObject *object)
{
  mino_switchboard_free (MINO_TEST_AREA (object)->switchboard);
  g_object_unref (MINO_TEST_AREA (object)->settings);
  G_OBJECT_CLASS (mino_test_area_parent_class)->finalize (object);
}

static void
mino_test_area_class_init (MinoTestAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mino_test_area_finalize;
  g_type_ensure (MINO_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "test-area.ui");
  gtk_widget_class_bind_template_child (widget_class, MinoTestArea, canvas);
  gtk_widget_class_bind_template_child (widget_class, MinoTestArea, hint);
  gtk_widget_class_bind_template_callback (widget_class, focus_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_cb);
  gtk_widget_class_bind_template_callback (widget_class, pressed_cb);
}

static void
mino_test_area_init (MinoTestArea *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = g_settings_new (APP_ID);
  self->switchboard = mino_switchboard_new (action_cb, self);
  g_signal_connect_object (self->settings, "changed", G_CALLBACK (read_settings), self,
                           G_CONNECT_SWAPPED);
  mino_canvas_set_func (self->canvas, draw, self);
  start (self);
}
