/* Sources on the thread's main context. Each is attached, and kept until it is freed. */
#pragma once

#include <gio/gio.h>

GSource *mino_source_attach (GSource *source, GSourceFunc func, gpointer data);
GSource *mino_watch_socket (GSocket *socket, GIOCondition condition, GSocketSourceFunc ready,
                            gpointer data);
void mino_source_free (GSource *source);
