#include "net/source.h"

GSource *
mino_source_attach (GSource *source, GSourceFunc func, gpointer data)
{
  g_source_set_priority (source, G_PRIORITY_DEFAULT);
  g_source_set_callback (source, func, data, NULL);
  g_source_attach (source, g_main_context_get_thread_default ());
  return source;
}

GSource *
mino_watch_socket (GSocket *socket, GIOCondition condition, GSocketSourceFunc ready, gpointer data)
{
  return mino_source_attach (g_socket_create_source (socket, condition, NULL),
                             G_SOURCE_FUNC (ready), data);
}

void
mino_source_free (GSource *source)
{
  g_source_destroy (source);
  g_source_unref (source);
}
