#include "net/terms.h"

#include "base/terminal.h"

#include <glib/gi18n.h>

const MinoDuelTiming mino_duel_usual_timing = {
  .clock = g_get_monotonic_time,
  .countdown = 1800 * G_TIME_SPAN_MILLISECOND,
  .interval = 2 * G_TIME_SPAN_SECOND,
  .hello = 5 * G_TIME_SPAN_SECOND,
  .silence = 2500 * G_TIME_SPAN_MILLISECOND,
  .grace = 10 * G_TIME_SPAN_SECOND,
  .patience = 10 * G_TIME_SPAN_SECOND,
};

static const struct
{
  const char *name, *text;
} REASONS[MINO_DUEL_REASONS] = {
  [MINO_DUEL_LEFT] = { "left", N_ ("the player left") },
  [MINO_DUEL_CLOSED] = { "closed", N_ ("the host closed the room") },
  [MINO_DUEL_UNREACHABLE] = { "unreachable", N_ ("no room answers there") },
  [MINO_DUEL_OTHER_VERSION] = { "version", N_ ("the versions of the duel protocol differ") },
  [MINO_DUEL_WRONG_CODE] = { "code", N_ ("the code is wrong") },
  [MINO_DUEL_FULL] = { "full", N_ ("the room is full") },
  [MINO_DUEL_BUSY] = { "busy", N_ ("too many connections are waiting") },
  [MINO_DUEL_NO_HELLO] = { "no-hello", N_ ("no greeting came in time") },
  [MINO_DUEL_LOST] = { "lost", N_ ("the connection dropped and did not resume in time") },
  [MINO_DUEL_OVERSIZED] = { "oversized", N_ ("a message was too long") },
  [MINO_DUEL_MALFORMED] = { "malformed", N_ ("a message was malformed") },
  [MINO_DUEL_FLOOD] = { "flood", N_ ("messages came too fast") },
  [MINO_DUEL_NOT_READING] = { "not-reading", N_ ("messages were left unread") },
  [MINO_DUEL_UNEXPECTED] = { "unexpected", N_ ("a message came out of turn") },
  [MINO_DUEL_BAD_HANDLING] = { "handling", N_ ("a handling setting is out of range") },
  [MINO_DUEL_BAD_INPUT] = { "input", N_ ("an input was illegal") },
  [MINO_DUEL_BAD_GARBAGE] = { "garbage", N_ ("garbage was skipped, delayed or invented") },
  [MINO_DUEL_TOO_FAST] = { "fast", N_ ("a board ran ahead of the clock") },
  [MINO_DUEL_TOO_SLOW] = { "slow", N_ ("a board fell too far behind the clock") },
  [MINO_DUEL_FORGED] = { "forged", N_ ("a player’s inputs or handling were altered") },
  [MINO_DUEL_TOO_LONG] = { "too-long", N_ ("the match went on for too long") },
};

G_DEFINE_QUARK (mino_duel_error, mino_duel_error)

const char *
mino_duel_reason_text (MinoDuelReason reason)
{
  return reason == MINO_DUEL_OK ? "" : _ (REASONS[reason].text);
}

const char *
mino_duel_reason_name (MinoDuelReason reason)
{
  return REASONS[reason].name;
}

MinoDuelReason
mino_duel_reason_from_name (const char *name)
{
  MinoDuelReason reason = MINO_DUEL_REASONS - 1;

  while (reason != MINO_DUEL_OK && g_strcmp0 (name, REASONS[reason].name) != 0)
    reason--;
  return reason;
}

void
mino_name_set (char name[MINO_NAME_SIZE], const char *text)
{
  g_autofree char *printable = mino_printable (text);

  memset (name, 0, MINO_NAME_SIZE);
  g_strchomp (g_utf8_strncpy (name, g_strchug (printable), MINO_MOST_NAME_CHARS));
}
