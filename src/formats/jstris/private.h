/* The importer's parts. */
#pragma once

#include "formats/jstris/jstris.h"

/* How a game of a mode shows that it was simulated rightly. */
typedef enum
{
  MINO_JSTRIS_NO_PROOF,
  MINO_JSTRIS_BY_LINES,
  MINO_JSTRIS_BY_GARBAGE,
  MINO_JSTRIS_BY_PERFECTS
} MinoJstrisProof;

typedef struct
{
  MinoGameOptions options;
  const char *mode;
  MinoJstrisProof proof;
  int soft_drop_rows;
  gint64 date;     /* in Unix time; 0 if it is not known */
  double duration; /* in milliseconds; negative if it is not known */
} MinoJstrisHeader;

/* Up to the repeat, these are the file's own codes. */
typedef enum
{
  MINO_JSTRIS_LEFT,
  MINO_JSTRIS_RIGHT,
  MINO_JSTRIS_FAR_LEFT,
  MINO_JSTRIS_FAR_RIGHT,
  MINO_JSTRIS_CCW,
  MINO_JSTRIS_CW,
  MINO_JSTRIS_180,
  MINO_JSTRIS_HARD_DROP,
  MINO_JSTRIS_SOFT_DROP, /* on or off */
  MINO_JSTRIS_FALL,
  MINO_JSTRIS_HOLD,
  MINO_JSTRIS_GARBAGE, /* `value` rows, with a hole for each bit of `detail` */
  MINO_JSTRIS_SOLID,
  MINO_JSTRIS_METER,  /* `value` lines */
  MINO_JSTRIS_REPEAT, /* `value` is 1 for the right */
  MINO_JSTRIS_IDLE,
  MINO_JSTRIS_JUMP /* to column `value` and row `detail` */
} MinoJstrisCode;

typedef struct
{
  int32_t time; /* in milliseconds */
  uint8_t code, value;
  uint16_t detail;
} MinoJstrisAction;

typedef struct
{
  GArray *actions; /* of MinoJstrisAction; at least one */
  bool is_cut;     /* it ends within a word or an action */
} MinoJstrisStream;

gboolean mino_jstris_read_header (const cJSON *replay, MinoJstrisHeader *header, GError **error);
/* Appends to the stream's actions. */
gboolean mino_jstris_read_actions (const char *base64, MinoJstrisStream *stream, GError **error);
/* Returns how many of the events it takes to make the last action. */
guint mino_jstris_add_events (const MinoJstrisHeader *header, const GArray *actions,
                              MinoRecording *recording);
/* Adds the event with which the game is over. */
void mino_jstris_add_end (MinoRecording *recording, int32_t time, MinoGameState state);
/* NULL if the game is verified. `needed` is what mino_jstris_add_events() returned. */
char *mino_jstris_find_mismatch (const MinoJstrisHeader *header, const MinoJstrisStream *stream,
                                 const MinoRecording *recording, guint needed);

static inline int32_t
mino_jstris_last_time (const GArray *actions)
{
  return g_array_index (actions, MinoJstrisAction, actions->len - 1).time;
}
