/* Taking pieces back, and choosing them. */
#include "app/play/page-private.h"
#include "app/widgets/notices.h"
#include "formats/position/keys.h"

#include <glib/gi18n.h>

static void
undo_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (mino_play_page_round (self) && !MINO_PLAY_PAGE (self)->set->settled)
    mino_round_undo (mino_play_page_round (self), g_get_monotonic_time ());
}

static void
redo_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (mino_play_page_round (self) && !MINO_PLAY_PAGE (self)->set->settled)
    mino_round_redo (mino_play_page_round (self), g_get_monotonic_time ());
}

static gboolean
is_free_play (MinoPlayPage *self)
{
  return mino_play_page_round (self) && self->set->round->setup.mode == MINO_MODE_FREE;
}

static void
edit_queue_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (is_free_play (self))
    mino_practice_bar_edit (MINO_PLAY_PAGE (self)->bar);
}

/* The piece in hold, and the queue from the piece in play on, as a position's text has them. */
static void
set_pieces_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GError) error = NULL;
  const char *hold, *queue;
  MinoPosition pieces;

  if (!is_free_play (self))
    return;
  g_variant_get (parameter, "(&s&s)", &hold, &queue);
  mino_position_init (&pieces, NULL);
  if (!mino_key_read (MINO_KEY_HOLD, hold, &pieces, &error) ||
      !mino_key_read (MINO_KEY_QUEUE, queue, &pieces, &error))
    mino_notify (self, _ ("Could not deal: %s"), error->message);
  else if (pieces.queue_length == 0)
    mino_notify (self, "%s", _ ("Type at least one piece"));
  else
    {
      mino_round_deal (mino_play_page_round (self), &pieces, g_get_monotonic_time ());
      mino_play_page_set_paused (self, FALSE);
    }
}

void
mino_add_practice_actions (GActionMap *map, MinoPlayPage *self)
{
  static const GActionEntry actions[] = {
    { "undo", undo_action },
    { "redo", redo_action },
    { "edit-queue", edit_queue_action },
    { "set-pieces", set_pieces_action, "(ss)" },
  };

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
}
