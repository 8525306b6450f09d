/* What a duel is played under, and why one can end. */
#pragma once

#include "game/options.h"

#include <glib.h>

enum
{
  MINO_DUEL_VERSION = 1, /* of the protocol, and so of how the simulator plays a duel */
  MINO_MOST_FIRST_TO = 99,
  MINO_MOST_NAME_CHARS = 32,
  MINO_NAME_SIZE = 4 * MINO_MOST_NAME_CHARS + 1,
  MINO_NO_SIDE = -1
};

/* What the host chooses. */
typedef struct
{
  const MinoRuleset *rules;             /* a preset */
  double entry_delay, line_clear_delay; /* in frames, up to 120 */
  int first_to;
} MinoDuelTerms;

/* In microseconds. */
typedef struct
{
  gint64 (*clock) (void);
  gint64 countdown; /* before a round, and after a link has resumed */
  gint64 interval;  /* from the end of a round to the next countdown */
  gint64 hello;     /* for a new connection to say who it is */
  gint64 silence;   /* after which a link counts as dropped */
  gint64 grace;     /* for a dropped link to resume */
  gint64 patience;  /* how much time a slow board may lose in a round */
} MinoDuelTiming;

/* Its clock is g_get_monotonic_time(). */
extern const MinoDuelTiming mino_duel_usual_timing;

#define MINO_DUEL_ERROR (mino_duel_error_quark ())

typedef enum
{
  MINO_DUEL_OK,
  MINO_DUEL_LEFT,
  MINO_DUEL_CLOSED,
  MINO_DUEL_UNREACHABLE,
  MINO_DUEL_OTHER_VERSION,
  MINO_DUEL_WRONG_CODE,
  MINO_DUEL_FULL,
  MINO_DUEL_BUSY,
  MINO_DUEL_NO_HELLO,
  MINO_DUEL_LOST,
  MINO_DUEL_OVERSIZED,
  MINO_DUEL_MALFORMED,
  MINO_DUEL_FLOOD,
  MINO_DUEL_NOT_READING,
  MINO_DUEL_UNEXPECTED,
  MINO_DUEL_BAD_HANDLING,
  MINO_DUEL_BAD_INPUT,
  MINO_DUEL_BAD_GARBAGE,
  MINO_DUEL_TOO_FAST,
  MINO_DUEL_TOO_SLOW,
  MINO_DUEL_FORGED,
  MINO_DUEL_TOO_LONG,
  MINO_DUEL_REASONS
} MinoDuelReason;

GQuark mino_duel_error_quark (void);
/* Translated, in lower case, to follow a colon. */
const char *mino_duel_reason_text (MinoDuelReason reason);
/* As the protocol spells it; NULL for MINO_DUEL_OK. */
const char *mino_duel_reason_name (MinoDuelReason reason);
/* MINO_DUEL_OK for a name that is none of them. */
MinoDuelReason mino_duel_reason_from_name (const char *name);

/* Makes anybody's text a name: short, on one line, and safe in a terminal. It may end up empty. */
void mino_name_set (char name[MINO_NAME_SIZE], const char *text);

static inline gint64
mino_time_of_frames (gint64 frames)
{
  return frames * G_USEC_PER_SEC / MINO_FRAMES_A_SECOND;
}
