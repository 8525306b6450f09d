#include "net/avahi.h"

#define COLLISION_ERROR "org.freedesktop.Avahi.CollisionError"

enum
{
  MOST_LABEL_BYTES = 63,
  MOST_RENAMINGS = 32,
  /* AvahiEntryGroupState */
  GROUP_ESTABLISHED = 2,
  GROUP_COLLISION,
  GROUP_FAILURE
};

struct MinoAnnouncer
{
  MinoAvahi *avahi;
  char *name;
  int port, renamings;
};

static void add_service (gpointer client);

static void
renamed (gpointer client, GVariant *reply, const GError *error, guint tag)
{
  MinoAnnouncer *self = client;

  if (!reply)
    {
      mino_avahi_report (self->avahi, MINO_DISCOVERY_UNAVAILABLE);
      return;
    }
  g_free (self->name);
  g_variant_get (reply, "(s)", &self->name);
  mino_avahi_call_object (self->avahi, "Reset", NULL, NULL);
  add_service (self);
}

static void
take_other_name (MinoAnnouncer *self)
{
  if (self->renamings++ < MOST_RENAMINGS)
    mino_avahi_call_server (self->avahi, "GetAlternativeServiceName",
                            g_variant_new ("(s)", self->name), "(s)", renamed, 0);
  else
    mino_avahi_report (self->avahi, MINO_DISCOVERY_UNAVAILABLE);
}

static void
committed (gpointer client, GVariant *reply, const GError *error, guint tag)
{
  if (error)
    mino_avahi_report (((MinoAnnouncer *)client)->avahi, MINO_DISCOVERY_UNAVAILABLE);
}

/* A name that is taken on this machine fails here; one that is taken elsewhere, by a signal. */
static void
added (gpointer client, GVariant *reply, const GError *error, guint tag)
{
  MinoAnnouncer *self = client;
  g_autofree char *cause = error ? g_dbus_error_get_remote_error (error) : NULL;

  if (!error)
    mino_avahi_call_object (self->avahi, "Commit", NULL, committed);
  else if (g_strcmp0 (cause, COLLISION_ERROR) == 0)
    take_other_name (self);
  else
    mino_avahi_report (self->avahi, MINO_DISCOVERY_UNAVAILABLE);
}

static void
add_service (gpointer client)
{
  MinoAnnouncer *self = client;
  g_autofree char *version = g_strdup_printf (MINO_VERSION_KEY "%d", MINO_DUEL_VERSION);
  GVariant *text = g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, version, strlen (version), 1);

  mino_avahi_call_object (self->avahi, "AddService",
                          g_variant_new ("(iiussssq@aay)", MINO_AVAHI_ANY, MINO_AVAHI_ANY, 0,
                                         self->name, MINO_SERVICE_TYPE, "", "", self->port,
                                         g_variant_new_array (NULL, &text, 1)),
                          added);
}

static void
signalled (gpointer client, const char *name, GVariant *arguments)
{
  MinoAnnouncer *self = client;
  int state = 0;

  if (g_str_equal (name, "StateChanged") &&
      g_variant_is_of_type (arguments, G_VARIANT_TYPE ("(is)")))
    g_variant_get_child (arguments, 0, "i", &state);
  if (state == GROUP_COLLISION)
    take_other_name (self);
  else if (state == GROUP_ESTABLISHED || state == GROUP_FAILURE)
    mino_avahi_report (self->avahi, state == GROUP_FAILURE ? MINO_DISCOVERY_UNAVAILABLE
                                                           : MINO_DISCOVERY_WORKING);
}

MinoAnnouncer *
mino_announcer_new (GDBusConnection *bus, const char *name, int port, MinoDiscoveryFunc *changed,
                    gpointer data)
{
  static const MinoAvahiKind kind = { "org.freedesktop.Avahi.EntryGroup", "EntryGroupNew",
                                      .made = add_service, .signalled = signalled };
  MinoAnnouncer *self = g_new (MinoAnnouncer, 1);
  char label[MINO_NAME_SIZE];
  const char *end;

  mino_name_set (label, name);
  g_utf8_validate_len (label, MIN (strlen (label), MOST_LABEL_BYTES), &end);
  *self = (MinoAnnouncer){ .name = *label ? g_strndup (label, end - label) : g_strdup ("Minoscope"),
                           .port = port };
  self->avahi = mino_avahi_new (&kind, self, bus, changed, data);
  return self;
}

void
mino_announcer_free (MinoAnnouncer *announcer)
{
  mino_avahi_free (announcer->avahi);
  g_free (announcer->name);
  g_free (announcer);
}

MinoDiscoveryStatus
mino_announcer_status (const MinoAnnouncer *announcer)
{
  return mino_avahi_status (announcer->avahi);
}
