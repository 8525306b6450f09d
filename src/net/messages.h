/* The parts of messages that both the room and its members read or write. docs/duels.md has the
 * protocol. Whatever reads returns FALSE for what is missing or out of range. */
#pragma once

#include "base/json.h"
#include "net/terms.h"

#define MINO_PROTOCOL_NAME "minoscope-duel"

enum
{
  MINO_MOST_WAIT_MS = 60000
};

typedef struct
{
  char name[MINO_NAME_SIZE];
  MinoHandling handling;
} MinoEntrant;

/* What one board did from the start of one frame to the start of another. */
typedef struct
{
  int side, round, from, to;
  const char *events; /* borrowed; as in a study, timed from `from` */
} MinoPlay;

cJSON *mino_message_new (const char *type);
gboolean mino_message_is (const cJSON *message, const char *type);
gboolean mino_message_int (const cJSON *message, const char *key, int least, int most, int *value);
/* A span of time, which travels in milliseconds. */
void mino_message_add_span (cJSON *message, const char *key, gint64 span);
gboolean mino_message_span (const cJSON *message, const char *key, gint64 *span);

void mino_terms_write (const MinoDuelTerms *terms, cJSON *message);
gboolean mino_terms_read (const cJSON *message, MinoDuelTerms *terms);

void mino_entrant_write (const MinoEntrant *entrant, cJSON *object);
gboolean mino_entrant_read (const cJSON *object, MinoEntrant *entrant);
gboolean mino_handling_equal (const MinoHandling *a, const MinoHandling *b);

cJSON *mino_play_to_message (const MinoPlay *play);
gboolean mino_play_read (const cJSON *message, MinoPlay *play);
