/* Actions become the events of a scripted game. A replay tells when each key went down, but only
 * of the soft drop when it came up. Any other is shown as down for a moment, and a direction for as
 * long as it is seen to repeat. */
#include "formats/jstris/private.h"

enum
{
  TAP_MILLISECONDS = 40,
  /* Garbage that comes this soon after a lock came with it. */
  LOCK_MILLISECONDS = 20,
  UNTIL_SWITCHED = G_MAXINT32
};

typedef struct
{
  GArray *events;
  int32_t time;                  /* of the last event */
  int32_t release[MINO_BUTTONS]; /* when each comes up; 0 if it is up */
} Writer;

/* To a tenth of a frame, which a study stores briefly. */
static void
add (Writer *writer, int32_t time, MinoEventKind kind, int value, int id)
{
  gint64 tenths = (gint64)time * MINO_FRAMES_A_SECOND * MINO_SUBFRAMES / 1000;
  MinoEvent event = { tenths / MINO_SUBFRAMES, tenths % MINO_SUBFRAMES / (double)MINO_SUBFRAMES,
                      kind, value, id };

  g_array_append_val (writer->events, event);
  writer->time = time;
}

static void
release (Writer *writer, MinoButton button, int32_t time)
{
  add (writer, MAX (time, writer->time), MINO_EVENT_RELEASE, button, 0);
  writer->release[button] = 0;
}

static void
release_due (Writer *writer, int32_t time)
{
  for (;;)
    {
      const int32_t *first = NULL;

      for (const int32_t *due = writer->release; due < writer->release + MINO_BUTTONS; due++)
        if (*due > 0 && *due <= time && (!first || *due < *first))
          first = due;
      if (!first)
        return;
      release (writer, first - writer->release, *first);
    }
}

static void
press (Writer *writer, MinoButton button, int32_t time, int32_t until)
{
  if (writer->release[button] > 0)
    release (writer, button, time);
  add (writer, time, MINO_EVENT_PRESS, button, 0);
  writer->release[button] = until;
}

/* -1 if it is no repeat. */
static int
repeated_direction (const MinoJstrisAction *action)
{
  return action->code == MINO_JSTRIS_REPEAT      ? action->value
         : action->code == MINO_JSTRIS_FAR_LEFT  ? MINO_BUTTON_LEFT
         : action->code == MINO_JSTRIS_FAR_RIGHT ? MINO_BUTTON_RIGHT
                                                 : -1;
}

static void
press_direction (Writer *writer, const MinoJstrisAction *action, const MinoJstrisAction *end)
{
  MinoButton button = action->code == MINO_JSTRIS_LEFT ? MINO_BUTTON_LEFT : MINO_BUTTON_RIGHT;
  int32_t until = action->time + TAP_MILLISECONDS;

  for (const MinoJstrisAction *later = action + 1; later < end && later->code != action->code;
       later++)
    if (repeated_direction (later) == (int)button)
      until = MAX (until, later->time + 1);
  press (writer, button, action->time, until);
}

static void
add_move (Writer *writer, const MinoJstrisHeader *header, const MinoJstrisAction *action,
          const MinoJstrisAction *end)
{
  static const MinoButton taps[] = { [MINO_JSTRIS_CCW] = MINO_BUTTON_CCW,
                                     [MINO_JSTRIS_CW] = MINO_BUTTON_CW,
                                     [MINO_JSTRIS_180] = MINO_BUTTON_180,
                                     [MINO_JSTRIS_HARD_DROP] = MINO_BUTTON_HARD_DROP,
                                     [MINO_JSTRIS_HOLD] = MINO_BUTTON_HOLD };
  gboolean soft_dropping = writer->release[MINO_BUTTON_SOFT_DROP] > 0;
  int32_t time = action->time;

  if (action->code <= MINO_JSTRIS_RIGHT)
    press_direction (writer, action, end);
  else if (repeated_direction (action) >= 0)
    add (writer, time, MINO_EVENT_SHIFT, repeated_direction (action),
         action->code == MINO_JSTRIS_REPEAT ? 1 : MINO_WIDTH);
  else if (action->code == MINO_JSTRIS_SOFT_DROP && soft_dropping)
    release (writer, MINO_BUTTON_SOFT_DROP, time);
  else if (action->code == MINO_JSTRIS_SOFT_DROP)
    press (writer, MINO_BUTTON_SOFT_DROP, time, UNTIL_SWITCHED);
  else if (action->code == MINO_JSTRIS_FALL)
    add (writer, time, MINO_EVENT_FALL, soft_dropping ? header->soft_drop_rows : 1, 0);
  else if (action->code == MINO_JSTRIS_JUMP)
    add (writer, time, MINO_EVENT_JUMP, action->value, action->detail);
  else if (action->code != MINO_JSTRIS_IDLE)
    press (writer, taps[action->code], time, time + TAP_MILLISECONDS);
}

guint
mino_jstris_add_events (const MinoJstrisHeader *header, const GArray *actions,
                        MinoRecording *recording)
{
  const MinoJstrisAction *action = (const MinoJstrisAction *)actions->data;
  const MinoJstrisAction *end = action + actions->len;
  Writer writer = { recording->events };
  gboolean after_lock = TRUE;

  for (; action < end; action++)
    {
      gboolean is_garbage =
          action->code >= MINO_JSTRIS_GARBAGE && action->code <= MINO_JSTRIS_METER;

      after_lock = after_lock && is_garbage && action->time - writer.time <= LOCK_MILLISECONDS;
      if (!after_lock)
        release_due (&writer, action->time);
      if (is_garbage)
        add (&writer, after_lock ? writer.time : action->time,
             action->code == MINO_JSTRIS_METER ? MINO_EVENT_METER : MINO_EVENT_RISE,
             action->code == MINO_JSTRIS_SOLID ? 1 : action->value, action->detail);
      else
        add_move (&writer, header, action, end);
      after_lock |= action->code == MINO_JSTRIS_HARD_DROP;
    }
  recording->frames = (int32_t)mino_frames_from_ms (mino_jstris_last_time (actions));
  return recording->events->len;
}

void
mino_jstris_add_end (MinoRecording *recording, int32_t time, MinoGameState state)
{
  double frames = MIN (mino_frames_from_ms (time), MINO_MAX_FRAMES);
  MinoEvent event = { (int32_t)frames, frames - (int32_t)frames, MINO_EVENT_IDLE, .id = state };

  recording->frames = event.frame;
  g_array_append_val (recording->events, event);
}
