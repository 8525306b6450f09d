/* The host's end of every connection: two places for players, some for spectators, and a referee.
 * It knows no sockets, and no clock but the times that it is given. */
#pragma once

#include "net/channel.h"

typedef struct MinoRoom MinoRoom;

/* The timing is borrowed. */
MinoRoom *mino_room_new (const MinoDuelTerms *terms, const char *code,
                         const MinoDuelTiming *timing);
void mino_room_free (MinoRoom *room);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinoRoom, mino_room_free)

/* A new connection, from a machine that `origin` tells from others. */
void mino_room_admit (MinoRoom *room, MinoChannel *channel, const char *origin, gint64 now);
/* Reads what has come on every channel, does what is due, and writes what is to go. */
void mino_room_step (MinoRoom *room, gint64 now);
/* Everybody is sent the rest of the log, over the next steps, and then the reason. */
void mino_room_close (MinoRoom *room, MinoDuelReason reason, gint64 now);

/* Whether each player has confirmed the whole log. */
gboolean mino_room_has_delivered (const MinoRoom *room);
gboolean mino_room_is_empty (const MinoRoom *room);
