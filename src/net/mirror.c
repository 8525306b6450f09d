#include "net/mirror.h"

#include "formats/study/events.h"

void
mino_mirror_init (MinoMirror *mirror, const MinoGameOptions *options, const MinoPosition *start,
                  int64_t seed)
{
  *mirror = (MinoMirror){ .attacks = g_array_new (FALSE, FALSE, sizeof (MinoSentAttack)) };
  mino_seat_init (&mirror->seat, options, start, seed);
}

void
mino_mirror_clear (MinoMirror *mirror)
{
  mino_seat_clear (&mirror->seat);
  g_clear_pointer (&mirror->attacks, g_array_unref);
}

const MinoSentAttack *
mino_mirror_attack (const MinoMirror *mirror, guint index, int32_t frame)
{
  const MinoSentAttack *attack =
      index < mirror->attacks->len ? &g_array_index (mirror->attacks, MinoSentAttack, index) : NULL;

  return attack && attack->frame <= frame ? attack : NULL;
}

/* Only the shortest spelling is legal, so that padding cannot swell what is passed on. */
static gboolean
parse_events (const MinoPlay *play, GArray *events)
{
  if (play->to - play->from > MINO_MOST_PLAY_FRAMES ||
      !mino_events_parse (play->events, play->to - play->from, events))
    return FALSE;

  g_autofree char *shortest = mino_events_to_text (events);

  return g_str_equal (shortest, play->events) && !strchr (shortest, '@');
}

static gboolean
is_legal_key (const MinoGame *game, MinoEvent event)
{
  if (event.kind == MINO_EVENT_IDLE)
    return event.id == MINO_TOPPED_OUT;
  return (event.kind == MINO_EVENT_PRESS || event.kind == MINO_EVENT_RELEASE) && event.id == 0 &&
         (game->down >> event.value & 1) == (event.kind == MINO_EVENT_RELEASE);
}

static MinoDuelReason
apply_event (MinoMirror *mirror, const MinoMirror *other, MinoEvent event, int *keys)
{
  const MinoGame *game = &mirror->seat.game;

  if (game->state != MINO_PLAYING || event.hole != 0)
    return MINO_DUEL_BAD_INPUT;
  if (event.kind == MINO_EVENT_GARBAGE)
    {
      const MinoSentAttack *attack = mino_mirror_attack (other, mirror->taken++, game->frame);

      if (!attack || attack->lines != event.value || event.id != 0)
        return MINO_DUEL_BAD_GARBAGE;
    }
  else if (!is_legal_key (game, event) || ++*keys > MINO_MOST_FRAME_KEYS)
    return MINO_DUEL_BAD_INPUT;
  mino_seat_apply (&mirror->seat, event);
  return MINO_DUEL_OK;
}

static MinoDuelReason
end_frame (MinoMirror *mirror, const MinoMirror *other)
{
  MinoSeat *seat = &mirror->seat;
  int32_t heard = seat->game.frame + 1 - MINO_MOST_LEAD;

  if (seat->game.state != MINO_PLAYING)
    return MINO_DUEL_BAD_INPUT;
  if (heard > other->seat.game.frame)
    return MINO_DUEL_TOO_FAST;
  if (mino_mirror_attack (other, mirror->taken, heard))
    return MINO_DUEL_BAD_GARBAGE;
  mino_seat_end_frame (seat);

  MinoSentAttack attack = { seat->game.frame, MIN (seat->outbox, MINO_MAX_ATTACK_LINES) };

  if (attack.lines > 0)
    g_array_append_val (mirror->attacks, attack);
  seat->outbox = 0;
  return MINO_DUEL_OK;
}

static MinoDuelReason
run (MinoMirror *mirror, const MinoMirror *other, const MinoPlay *play, const GArray *events)
{
  const MinoGame *game = &mirror->seat.game;
  MinoDuelReason fault = MINO_DUEL_OK;
  gboolean mid_frame = play->to == play->from;
  int keys = 0;

  for (guint next = 0; !fault && (next < events->len || game->frame < play->to);)
    if (next < events->len &&
        play->from + g_array_index (events, MinoEvent, next).frame == game->frame)
      {
        mid_frame = game->frame == play->to;
        fault = apply_event (mirror, other, g_array_index (events, MinoEvent, next++), &keys);
      }
    else
      {
        fault = end_frame (mirror, other);
        keys = 0;
      }
  /* Only a game's end leaves a frame unfinished. */
  return !fault && mid_frame && game->state == MINO_PLAYING ? MINO_DUEL_BAD_INPUT : fault;
}

MinoDuelReason
mino_mirror_play (MinoMirror *mirror, const MinoMirror *other, const MinoPlay *play)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (MinoEvent));
  MinoRecording *recording = mirror->seat.recording;
  guint n_events = recording->events->len, n_attacks = mirror->attacks->len;

  if (play->from != mirror->seat.game.frame || mirror->seat.game.state != MINO_PLAYING)
    return MINO_DUEL_UNEXPECTED;
  if (!parse_events (play, events))
    return MINO_DUEL_MALFORMED;

  MinoMirror before = *mirror;
  MinoDuelReason fault = run (mirror, other, play, events);

  if (fault)
    {
      *mirror = before;
      recording->frames = before.seat.game.frame;
      g_array_set_size (recording->events, n_events);
      g_array_set_size (mirror->attacks, n_attacks);
    }
  return fault;
}
