/* A socket that carries a channel, on the thread's main context. */
#pragma once

#include "net/channel.h"

#include <gio/gio.h>

typedef struct MinoLink MinoLink;

/* Something has come, or there is room to send. It may free the link. */
typedef void MinoLinkFunc (gpointer data);

/* The socket may still be connecting. */
MinoLink *mino_link_new (GSocket *socket, gint64 now, MinoLinkFunc *wake, gpointer data);
/* NULL if that fails at once. */
MinoLink *mino_link_dial (GSocketAddress *address, gint64 now, MinoLinkFunc *wake, gpointer data);
void mino_link_free (MinoLink *link);

MinoChannel *mino_link_channel (const MinoLink *link);
/* Reads a little, if anything has come. */
void mino_link_receive (MinoLink *link);
/* Sends what it can. Returns FALSE once there is nothing left for it to do. */
gboolean mino_link_flush (MinoLink *link, gint64 now);
