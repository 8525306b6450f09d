#include "net/live.h"

#include "formats/study/events.h"

enum
{
  QUIET_FRAMES = 3, /* between plays without events */
  /* A board that had to wait goes on waiting until the other is this near. Otherwise it would stay
   * at the edge, stopping at every jitter, and its attacks would land a second late. */
  RESUMING_LEAD = MINO_MOST_LEAD / 3,
  /* A press can be followed by its release, and other buttons may be down already. */
  MOST_FRAME_PRESSES = (MINO_MOST_FRAME_KEYS - MINO_BUTTONS) / 2
};

void
mino_live_forget_plays (MinoLive *live)
{
  g_queue_clear_full (&live->plays, (GDestroyNotify)cJSON_Delete);
  live->unsent = 0;
}

void
mino_live_clear (MinoLive *live)
{
  mino_seat_clear (&live->seat);
  mino_live_forget_plays (live);
}

void
mino_live_begin (MinoLive *live, gint64 now)
{
  MinoMirror *boards = live->match->boards;
  const MinoRecording *fresh = boards[live->side].seat.recording;

  mino_live_clear (live);
  *live = (MinoLive){ .match = live->match,
                      live->side,
                      live->hands,
                      live->hands_data,
                      live->held,
                      .now = now,
                      .halted = TRUE };
  mino_seat_init (&live->seat, &fresh->options, &fresh->start, fresh->seed);
  /* For a CPU to look at. Nothing is delivered this way. */
  live->seat.opponent = &boards[!live->side].seat;
}

static gboolean
is_playing (const MinoLive *live)
{
  /* A spectator has no board. */
  return live->seat.recording && live->match->in_round && live->seat.game.state == MINO_PLAYING;
}

static int
lead (const MinoLive *live)
{
  return live->seat.game.frame - live->seat.opponent->game.frame;
}

/* Between two frames, or at the game's end. */
static void
tell (MinoLive *live)
{
  const GArray *all = live->seat.recording->events;
  const MinoGame *game = &live->seat.game;

  if (game->state == MINO_PLAYING && all->len == live->told_events &&
      game->frame - live->told_frames < QUIET_FRAMES)
    return;

  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (MinoEvent));

  for (; live->told_events < all->len; live->told_events++)
    {
      MinoEvent event = g_array_index (all, MinoEvent, live->told_events);

      event.frame -= live->told_frames;
      g_array_append_val (events, event);
    }

  g_autofree char *text = mino_events_to_text (events);
  MinoPlay play = { live->side, live->match->round, live->told_frames, game->frame, text };

  g_queue_push_tail (&live->plays, mino_play_to_message (&play));
  live->unsent++;
  live->told_frames = game->frame;
}

static void
take_garbage (MinoLive *live)
{
  const MinoMirror *other = &live->match->boards[!live->side];

  for (const MinoSentAttack *attack;
       (attack = mino_mirror_attack (other, live->taken, live->seat.game.frame)); live->taken++)
    mino_seat_apply (&live->seat,
                     (MinoEvent){ .kind = MINO_EVENT_GARBAGE, .value = attack->lines });
}

static void
press (MinoLive *live, MinoButton button, gboolean down, int subframe)
{
  if (!is_playing (live) || (down && live->frame_presses++ >= MOST_FRAME_PRESSES))
    return;
  mino_seat_press (&live->seat, button, down, subframe);
  if (!is_playing (live))
    tell (live);
}

/* A turn or a drop that was pressed while the board stood still is not made up for. */
static void
go_on (MinoLive *live, gint64 when)
{
  live->halted = live->stalled = FALSE;
  live->origin = when - mino_time_of_frames (live->seat.game.frame);
  for (MinoButton button = 0; !live->hands && button < MINO_BUTTONS; button++)
    if (button <= MINO_BUTTON_SOFT_DROP || !(live->held >> button & 1))
      press (live, button, live->held >> button & 1, 0);
}

static void
play_frame (MinoLive *live)
{
  take_garbage (live);
  if (live->hands)
    live->hands (&live->seat, live->hands_data);
  mino_seat_end_frame (&live->seat);
  live->seat.outbox = live->frame_presses = 0;
  tell (live);
}

void
mino_live_advance (MinoLive *live, gint64 now, gint64 start)
{
  const MinoGame *game = &live->seat.game;
  gint64 before = live->now;

  live->now = now;
  if (!is_playing (live) || now < start)
    {
      live->halted = TRUE;
      live->stalled = FALSE;
      return;
    }
  if (live->halted && lead (live) > RESUMING_LEAD)
    {
      live->stalled = TRUE;
      live->waited += now - before;
      return;
    }
  if (live->halted)
    go_on (live, MAX (start, before));
  /* After a long sleep the other board has waited, so there is no more than this to catch up. */
  live->origin = MAX (live->origin, now - mino_time_of_frames (game->frame + MINO_MOST_LEAD));
  while (is_playing (live) && !live->halted &&
         now - live->origin >= mino_time_of_frames (game->frame + 1))
    if (lead (live) < MINO_MOST_LEAD)
      play_frame (live);
    else
      live->halted = live->stalled = TRUE;
  take_garbage (live);
}

void
mino_live_press (MinoLive *live, MinoButton button, gboolean down, gint64 when)
{
  gint64 late = when - live->origin - mino_time_of_frames (live->seat.game.frame);
  gint64 subframe = late * MINO_SUBFRAMES * MINO_FRAMES_A_SECOND / G_USEC_PER_SEC;

  if ((live->held >> button & 1) == (down != FALSE))
    return;
  live->held ^= 1U << button;
  if (!live->halted)
    press (live, button, down, CLAMP (subframe, 0, MINO_SUBFRAMES - 1));
}

gboolean
mino_live_confirm (MinoLive *live, const cJSON *entry)
{
  g_autoptr (cJSON) play = g_queue_pop_head (&live->plays);

  live->unsent = MIN (live->unsent, live->plays.length);
  return cJSON_Compare (play, entry, TRUE);
}
