#include "net/address.h"
#include "net/avahi.h"

enum
{
  MOST_SIGHTINGS = 256
};

/* Avahi sees a room once for each interface and protocol. */
typedef struct
{
  guint tag;
  int interface, protocol;
  char *name;
  gboolean resolving;
  char *address; /* NULL unless it has been resolved */
  int version;
  int merit; /* of the address */
} Sighting;

struct MinoBrowser
{
  MinoAvahi *avahi;
  GArray *sightings, *rooms;
  guint tags;
  gboolean searched;
};

static void
clear_sighting (gpointer data)
{
  g_free (((Sighting *)data)->name);
  g_free (((Sighting *)data)->address);
}

static void
clear_room (gpointer data)
{
  g_free (((MinoNearbyRoom *)data)->address);
}

static Sighting *
sighting_at (const MinoBrowser *self, guint index)
{
  return &g_array_index (self->sightings, Sighting, index);
}

static gint
by_name_and_merit (gconstpointer a, gconstpointer b)
{
  const Sighting *first = a, *second = b;
  int order = g_utf8_collate (first->name, second->name);

  order = order ? order : strcmp (first->name, second->name);
  return order ? order : second->merit - first->merit;
}

static void
list_rooms (MinoBrowser *self)
{
  gboolean complete = self->searched;
  const char *listed = NULL;

  g_array_sort (self->sightings, by_name_and_merit);
  g_array_set_size (self->rooms, 0);
  for (guint i = 0; i < self->sightings->len; i++)
    {
      const Sighting *sighting = sighting_at (self, i);

      complete &= !sighting->resolving;
      if (!sighting->address || g_strcmp0 (listed, sighting->name) == 0)
        continue;

      MinoNearbyRoom room = { .address = g_strdup (sighting->address), sighting->version };

      mino_name_set (room.name, listed = sighting->name);
      g_array_append_val (self->rooms, room);
    }
  mino_avahi_report (self->avahi,
                     complete ? MINO_DISCOVERY_WORKING : mino_avahi_status (self->avahi));
}

static int
version_in (GVariant *texts)
{
  guint64 version = 0;

  for (gsize i = 0, length; i < g_variant_n_children (texts); i++)
    {
      g_autoptr (GVariant) bytes = g_variant_get_child_value (texts, i);
      const char *start = g_variant_get_fixed_array (bytes, &length, 1);
      g_autofree char *text = g_strndup (start, length);

      if (text && g_str_has_prefix (text, MINO_VERSION_KEY))
        g_ascii_string_to_unsigned (text + strlen (MINO_VERSION_KEY), 10, 0, G_MAXINT, &version,
                                    NULL);
    }
  return version;
}

static void
read_resolution (Sighting *sighting, GVariant *reply)
{
  g_autoptr (GVariant) texts = NULL;
  const char *text;
  guint16 port;

  g_variant_get (reply, "(iissssi&sq@aayu)", NULL, NULL, NULL, NULL, NULL, NULL, NULL, &text, &port,
                 &texts, NULL);

  g_autoptr (GInetAddress) host = g_inet_address_new_from_string (text);

  if (!host || port == 0)
    return;

  gboolean is_v4 = g_inet_address_get_family (host) == G_SOCKET_FAMILY_IPV4;
  g_autofree char *scoped = !is_v4 && g_inet_address_get_is_link_local (host)
                                ? g_strdup_printf ("%s%%%d", text, sighting->interface)
                                : g_strdup (text);

  sighting->address = mino_address_text (scoped, port);
  sighting->version = version_in (texts);
  sighting->merit = 2 * !g_inet_address_get_is_loopback (host) + is_v4;
}

static void
resolved (gpointer client, GVariant *reply, const GError *error, guint tag)
{
  MinoBrowser *self = client;

  for (guint i = 0; i < self->sightings->len; i++)
    if (sighting_at (self, i)->tag == tag)
      {
        sighting_at (self, i)->resolving = FALSE;
        if (reply)
          read_resolution (sighting_at (self, i), reply);
      }
  list_rooms (self);
}

static void
hear_item (MinoBrowser *self, GVariant *item, gboolean is_new)
{
  int interface, protocol;
  const char *name, *type, *domain;

  g_variant_get (item, "(ii&s&s&su)", &interface, &protocol, &name, &type, &domain, NULL);
  for (guint i = self->sightings->len; i-- > 0;)
    if (sighting_at (self, i)->interface == interface &&
        sighting_at (self, i)->protocol == protocol &&
        g_str_equal (sighting_at (self, i)->name, name))
      g_array_remove_index (self->sightings, i);
  if (!is_new || self->sightings->len == MOST_SIGHTINGS)
    return;

  Sighting sighting = { ++self->tags, interface, protocol, g_strdup (name), .resolving = TRUE };

  g_array_append_val (self->sightings, sighting);
  mino_avahi_call_server (
      self->avahi, "ResolveService",
      g_variant_new ("(iisssiu)", interface, protocol, name, type, domain, protocol, 0),
      "(iissssisqaayu)", resolved, sighting.tag);
}

static void
signalled (gpointer client, const char *name, GVariant *arguments)
{
  MinoBrowser *self = client;

  if (g_variant_is_of_type (arguments, G_VARIANT_TYPE ("(iisssu)")))
    hear_item (self, arguments, g_str_equal (name, "ItemNew"));
  self->searched |= g_str_equal (name, "AllForNow");
  list_rooms (self);
  if (g_str_equal (name, "Failure"))
    mino_avahi_report (self->avahi, MINO_DISCOVERY_UNAVAILABLE);
}

static void
start_afresh (gpointer client)
{
  MinoBrowser *self = client;

  self->searched = FALSE;
  g_array_set_size (self->sightings, 0);
  g_array_set_size (self->rooms, 0);
}

static GVariant *
what_to_browse (void)
{
  return g_variant_new ("(iissu)", MINO_AVAHI_ANY, MINO_AVAHI_ANY, MINO_SERVICE_TYPE, "", 0);
}

MinoBrowser *
mino_browser_new (GDBusConnection *bus, MinoDiscoveryFunc *changed, gpointer data)
{
  static const MinoAvahiKind kind = { "org.freedesktop.Avahi.ServiceBrowser",
                                      "ServiceBrowserNew",
                                      what_to_browse,
                                      .made = start_afresh,
                                      .lost = start_afresh,
                                      .signalled = signalled };
  MinoBrowser *self = g_new0 (MinoBrowser, 1);

  self->sightings = g_array_new (FALSE, FALSE, sizeof (Sighting));
  self->rooms = g_array_new (FALSE, FALSE, sizeof (MinoNearbyRoom));
  g_array_set_clear_func (self->sightings, clear_sighting);
  g_array_set_clear_func (self->rooms, clear_room);
  self->avahi = mino_avahi_new (&kind, self, bus, changed, data);
  return self;
}

void
mino_browser_free (MinoBrowser *browser)
{
  mino_avahi_free (browser->avahi);
  g_array_unref (browser->sightings);
  g_array_unref (browser->rooms);
  g_free (browser);
}

MinoDiscoveryStatus
mino_browser_status (const MinoBrowser *browser)
{
  return mino_avahi_status (browser->avahi);
}

const GArray *
mino_browser_rooms (const MinoBrowser *browser)
{
  return browser->rooms;
}
