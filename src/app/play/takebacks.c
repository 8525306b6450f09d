#include "app/play/takebacks.h"

typedef struct
{
  MinoGame game;
  guint events;
  guint events_at_lock; /* fewer, if its pieces have been chosen since */
} Turn;

/* All that an undo took away. */
typedef struct
{
  Turn turn;
  MinoGame game;
  GArray *events; /* those since the turn before */
} Undone;

struct MinoTakebacks
{
  MinoSeat *seat;
  GArray *turns, *undone;
};

static void
undone_clear (gpointer undone)
{
  g_array_unref (((Undone *)undone)->events);
}

MinoTakebacks *
mino_takebacks_new (MinoSeat *seat)
{
  MinoTakebacks *self = g_new (MinoTakebacks, 1);

  *self = (MinoTakebacks){ seat, g_array_new (FALSE, FALSE, sizeof (Turn)),
                           g_array_new (FALSE, FALSE, sizeof (Undone)) };
  g_array_set_clear_func (self->undone, undone_clear);
  return self;
}

void
mino_takebacks_free (MinoTakebacks *self)
{
  g_array_unref (self->turns);
  g_array_unref (self->undone);
  g_free (self);
}

static Turn *
last_turn (const MinoTakebacks *self)
{
  return &g_array_index (self->turns, Turn, self->turns->len - 1);
}

void
mino_takebacks_note_turn (MinoTakebacks *self)
{
  guint events = self->seat->recording->events->len;

  g_array_append_vals (self->turns, &(Turn){ self->seat->game, events, events }, 1);
  g_array_set_size (self->undone, 0);
}

gboolean
mino_takebacks_can_undo (const MinoTakebacks *self)
{
  return self->turns->len > 1;
}

gboolean
mino_takebacks_can_redo (const MinoTakebacks *self)
{
  return self->undone->len > 0;
}

/* Only what takes effect is recorded, so that it can be done again after an undo. */
static gboolean
paint (MinoSeat *seat, MinoEvent stroke)
{
  MinoGame tried = seat->game;

  stroke.subframe = 0;
  mino_game_apply (&tried, stroke);
  if (memcmp (&tried.position.board, &seat->game.position.board, sizeof (MinoBoard)) == 0)
    return FALSE;
  mino_seat_apply (seat, stroke);
  return TRUE;
}

/* Goes back to the last turn, and paints again what has been painted since. Strokes made after the
 * lock that led to `after`, which may be NULL, go up with the rows that it cleared. Returns the
 * events that were dropped. */
static GArray *
rewind_turn (MinoTakebacks *self, const Turn *after)
{
  const Turn *turn = last_turn (self);
  const GArray *events = self->seat->recording->events;
  GArray *dropped = g_array_new (FALSE, FALSE, sizeof (MinoEvent));

  for (guint i = turn->events; i < events->len; i++)
    g_array_append_val (dropped, g_array_index (events, MinoEvent, i));
  mino_seat_rewind (self->seat, &turn->game, turn->events);
  for (guint i = 0; i < dropped->len; i++)
    {
      MinoEvent stroke = g_array_index (dropped, MinoEvent, i);
      MinoRows cleared =
          after && turn->events + i >= after->events_at_lock ? after->game.last_lock.rows : 0;

      if (stroke.kind != MINO_EVENT_PAINT)
        continue;
      for (int y = 0; y <= stroke.value / MINO_WIDTH && y < MINO_HEIGHT; y++)
        stroke.value += (cleared >> y & 1) * MINO_WIDTH;
      if (stroke.value < MINO_WIDTH * MINO_HEIGHT)
        paint (self->seat, stroke);
    }
  return dropped;
}

void
mino_takebacks_undo (MinoTakebacks *self)
{
  Undone undone = { *last_turn (self), self->seat->game };

  g_array_set_size (self->turns, self->turns->len - 1);
  undone.events = rewind_turn (self, &undone.turn);
  g_array_append_val (self->undone, undone);
}

void
mino_takebacks_redo (MinoTakebacks *self)
{
  const Undone *undone = &g_array_index (self->undone, Undone, self->undone->len - 1);
  GArray *events = self->seat->recording->events;

  g_array_set_size (events, last_turn (self)->events);
  g_array_append_vals (events, undone->events->data, undone->events->len);
  mino_seat_rewind (self->seat, &undone->game, events->len);
  g_array_append_val (self->turns, undone->turn);
  g_array_set_size (self->undone, self->undone->len - 1);
}

gboolean
mino_takebacks_paint (MinoTakebacks *self, MinoPoint cell, MinoPiece colour)
{
  if (!paint (self->seat, (MinoEvent){ .kind = MINO_EVENT_PAINT,
                                       .value = cell.y * MINO_WIDTH + cell.x,
                                       .id = colour }))
    return FALSE;
  g_array_set_size (self->undone, 0);
  return TRUE;
}

static void
deal (MinoSeat *seat, int place, MinoPiece piece)
{
  mino_seat_apply (seat, (MinoEvent){ .kind = MINO_EVENT_DEAL, .value = place, .id = piece });
}

/* The turn begins again with those pieces, so hold is free, and an undo comes back to them. */
void
mino_takebacks_deal (MinoTakebacks *self, const MinoPosition *pieces)
{
  MinoSeat *seat = self->seat;

  if (seat->game.swapped)
    g_array_unref (rewind_turn (self, NULL));
  deal (seat, MINO_DEAL_HOLD, pieces->hold);
  for (int i = 1; i <= pieces->queue_length; i++)
    deal (seat, MINO_DEAL_QUEUE + i - 1, i < pieces->queue_length ? pieces->queue[i] : MINO_NONE);
  deal (seat, MINO_DEAL_ACTIVE, pieces->queue[0]);
  last_turn (self)->game = seat->game;
  last_turn (self)->events = seat->recording->events->len;
  g_array_set_size (self->undone, 0);
}
