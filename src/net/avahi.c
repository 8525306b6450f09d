#include "net/avahi.h"

#include "net/source.h"

#define AVAHI "org.freedesktop.Avahi"

struct MinoAvahi
{
  const MinoAvahiKind *kind;
  gpointer client;
  MinoDiscoveryFunc *changed;
  gpointer data;
  MinoDiscoveryStatus status;
  GSource *notifier;

  GDBusConnection *bus;
  guint watch, subscription;
  char *owner, *path;
  GPtrArray *early; /* signals that came before the path did, as (ssv) */
  guint epoch;      /* it grows when the object is lost; calls hold a reference, and outlive that */
};

typedef struct
{
  MinoAvahi *avahi;
  guint epoch;
  char *owner;
  MinoAvahiReply *done;
  guint tag;
} Call;

static void
clear (gpointer data)
{
  MinoAvahi *avahi = data;

  g_clear_object (&avahi->bus);
  g_ptr_array_unref (avahi->early);
}

static void
call_free (Call *call)
{
  g_rc_box_release_full (call->avahi, clear);
  g_free (call->owner);
  g_free (call);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Call, call_free)

static Call *
call_new (MinoAvahi *avahi, MinoAvahiReply *done, guint tag)
{
  Call call = { g_rc_box_acquire (avahi), avahi->epoch, g_strdup (avahi->owner), done, tag };

  return g_memdup2 (&call, sizeof call);
}

static gboolean
notify_cb (gpointer data)
{
  MinoAvahi *avahi = data;

  g_clear_pointer (&avahi->notifier, mino_source_free);
  avahi->changed (avahi->data);
  return G_SOURCE_REMOVE;
}

void
mino_avahi_report (MinoAvahi *avahi, MinoDiscoveryStatus status)
{
  avahi->status = status;
  if (avahi->changed && !avahi->notifier)
    avahi->notifier = mino_source_attach (g_idle_source_new (), notify_cb, avahi);
}

MinoDiscoveryStatus
mino_avahi_status (const MinoAvahi *avahi)
{
  return avahi->status;
}

static void
replied_cb (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (Call) call = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, &error);

  if (call->done && call->epoch == call->avahi->epoch)
    call->done (call->avahi->client, reply, error, call->tag);
}

void
mino_avahi_call_object (MinoAvahi *avahi, const char *method, GVariant *arguments,
                        MinoAvahiReply *done)
{
  g_dbus_connection_call (avahi->bus, avahi->owner, avahi->path, avahi->kind->interface, method,
                          arguments, NULL, G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, replied_cb,
                          call_new (avahi, done, 0));
}

void
mino_avahi_call_server (MinoAvahi *avahi, const char *method, GVariant *arguments,
                        const char *reply_type, MinoAvahiReply *done, guint tag)
{
  g_dbus_connection_call (avahi->bus, avahi->owner, "/", AVAHI ".Server", method, arguments,
                          G_VARIANT_TYPE (reply_type), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL,
                          replied_cb, call_new (avahi, done, tag));
}

static void
free_object (MinoAvahi *avahi, const char *owner, const char *path)
{
  g_dbus_connection_call (avahi->bus, owner, path, avahi->kind->interface, "Free", NULL, NULL,
                          G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL, NULL);
}

static void
signal_cb (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
           const char *name, GVariant *arguments, gpointer data)
{
  MinoAvahi *avahi = data;

  if (!avahi->path && avahi->status == MINO_DISCOVERY_STARTING)
    g_ptr_array_add (avahi->early,
                     g_variant_ref_sink (g_variant_new ("(ssv)", path, name, arguments)));
  else if (g_strcmp0 (path, avahi->path) == 0)
    avahi->kind->signalled (avahi->client, name, arguments);
}

static void
made_cb (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (Call) call = data;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  MinoAvahi *avahi = call->avahi;
  const char *path = NULL, *name;

  if (reply)
    g_variant_get (reply, "(&o)", &path);
  if (call->epoch != avahi->epoch && path)
    free_object (avahi, call->owner, path);
  if (call->epoch == avahi->epoch && !path)
    mino_avahi_report (avahi, MINO_DISCOVERY_UNAVAILABLE);
  if (call->epoch != avahi->epoch || !path)
    return;
  avahi->path = g_strdup (path);
  avahi->kind->made (avahi->client);
  for (guint i = 0; i < avahi->early->len; i++)
    {
      g_autoptr (GVariant) arguments = NULL;

      g_variant_get (avahi->early->pdata[i], "(&s&sv)", &path, &name, &arguments);
      signal_cb (NULL, NULL, path, NULL, name, arguments, avahi);
    }
  g_ptr_array_set_size (avahi->early, 0);
}

static void
appeared_cb (GDBusConnection *bus, const char *name, const char *owner, gpointer data)
{
  MinoAvahi *avahi = data;
  const MinoAvahiKind *kind = avahi->kind;

  avahi->owner = g_strdup (owner);
  /* A browser's signals begin at once, so this cannot wait for its path. */
  avahi->subscription = g_dbus_connection_signal_subscribe (bus, owner, kind->interface, NULL, NULL,
                                                            NULL, 0, signal_cb, avahi, NULL);
  mino_avahi_report (avahi, MINO_DISCOVERY_STARTING);
  g_dbus_connection_call (bus, owner, "/", AVAHI ".Server", kind->maker,
                          kind->maker_arguments ? kind->maker_arguments () : NULL,
                          G_VARIANT_TYPE ("(o)"), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL,
                          made_cb, call_new (avahi, NULL, 0));
}

static void
forget_daemon (MinoAvahi *avahi)
{
  if (avahi->subscription)
    g_dbus_connection_signal_unsubscribe (avahi->bus, avahi->subscription);
  avahi->subscription = 0;
  avahi->epoch++;
  g_clear_pointer (&avahi->owner, g_free);
  g_clear_pointer (&avahi->path, g_free);
  g_ptr_array_set_size (avahi->early, 0);
}

static void
vanished_cb (GDBusConnection *bus, const char *name, gpointer data)
{
  MinoAvahi *avahi = data;

  forget_daemon (avahi);
  if (avahi->kind->lost)
    avahi->kind->lost (avahi->client);
  mino_avahi_report (avahi, MINO_DISCOVERY_UNAVAILABLE);
}

static void
watch (MinoAvahi *avahi, GDBusConnection *bus)
{
  avahi->bus = g_object_ref (bus);
  avahi->watch = g_bus_watch_name_on_connection (bus, AVAHI, G_BUS_NAME_WATCHER_FLAGS_NONE,
                                                 appeared_cb, vanished_cb, avahi, NULL);
}

static void
got_bus_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Call) call = data;
  g_autoptr (GDBusConnection) bus = g_bus_get_finish (result, NULL);

  if (bus)
    g_dbus_connection_set_exit_on_close (bus, FALSE);
  if (call->epoch != call->avahi->epoch)
    return;
  if (bus)
    watch (call->avahi, bus);
  else
    mino_avahi_report (call->avahi, MINO_DISCOVERY_UNAVAILABLE);
}

MinoAvahi *
mino_avahi_new (const MinoAvahiKind *kind, gpointer client, GDBusConnection *bus,
                MinoDiscoveryFunc *changed, gpointer data)
{
  MinoAvahi *avahi = g_rc_box_new (MinoAvahi);

  *avahi = (MinoAvahi){ kind, client, changed, data,
                        .early = g_ptr_array_new_with_free_func ((GDestroyNotify)g_variant_unref) };
  if (bus)
    watch (avahi, bus);
  else
    g_bus_get (G_BUS_TYPE_SYSTEM, NULL, got_bus_cb, call_new (avahi, NULL, 0));
  return avahi;
}

void
mino_avahi_free (MinoAvahi *avahi)
{
  if (avahi->path)
    free_object (avahi, avahi->owner, avahi->path);
  forget_daemon (avahi);
  g_clear_handle_id (&avahi->watch, g_bus_unwatch_name);
  g_clear_pointer (&avahi->notifier, mino_source_free);
  g_rc_box_release_full (avahi, clear);
}
