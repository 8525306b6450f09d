/* One end of a connection, as the bytes that have come and those that are to go. The room and its
 * members know only this, so they run alike on a socket, in one process and under a fuzzer. */
#pragma once

#include "base/json.h"
#include "net/terms.h"

enum
{
  MINO_MOST_LINE_BYTES = 4096
};

typedef struct
{
  GString *in, *out;
  gboolean local;  /* the other end is in this process, so it is never silent */
  gboolean ended;  /* this end says and hears no more, but `out` is still to be sent */
  gboolean broken; /* nothing more passes, though `in` may still be read */
  gint64 heard;    /* when the last whole message came */
  gint64 paid_until;
} MinoChannel;

MinoChannel *mino_channel_new (gint64 now);
MinoChannel *mino_channel_ref (MinoChannel *channel);
void mino_channel_unref (MinoChannel *channel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinoChannel, mino_channel_unref)

/* The next message. NULL if none is complete, or with `fault` if it is no message. */
cJSON *mino_channel_take (MinoChannel *channel, gint64 now, MinoDuelReason *fault);
/* Counts a message against the rate that is allowed. */
gboolean mino_channel_floods (MinoChannel *channel, gint64 now);
gboolean mino_channel_is_dead (const MinoChannel *channel, gint64 now, gint64 silence);
/* Takes the message. */
void mino_channel_send (MinoChannel *channel, cJSON *message);
/* Says why, and ends. */
void mino_channel_end (MinoChannel *channel, MinoDuelReason reason);
/* Between two ends in one process: each hears what the other has said. */
void mino_channel_exchange (MinoChannel *one, MinoChannel *other);
