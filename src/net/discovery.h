/* Rooms on the local network, through Avahi's D-Bus service. Nothing else needs Avahi. All of it
 * runs on the thread's main context, and never blocks it. */
#pragma once

#include "net/terms.h"

#include <gio/gio.h>

typedef enum
{
  MINO_DISCOVERY_STARTING,
  MINO_DISCOVERY_WORKING,    /* the room is announced, or the first search is complete */
  MINO_DISCOVERY_UNAVAILABLE /* Avahi is not running, or refuses; it is used if it starts later */
} MinoDiscoveryStatus;

typedef struct
{
  char name[MINO_NAME_SIZE]; /* plain text */
  char *address;             /* HOST:PORT, to join */
  int version;               /* of its protocol; only MINO_DUEL_VERSION can be joined */
} MinoNearbyRoom;

/* The status or the rooms have changed. It is called from the main loop, and may free the object.
 */
typedef void MinoDiscoveryFunc (gpointer data);

typedef struct MinoAnnouncer MinoAnnouncer;
typedef struct MinoBrowser MinoBrowser;

/* Tells the network of a room's name and port, never its code, until it is freed. A NULL `bus` is
 * the system's. */
MinoAnnouncer *mino_announcer_new (GDBusConnection *bus, const char *name, int port,
                                   MinoDiscoveryFunc *changed, gpointer data);
void mino_announcer_free (MinoAnnouncer *announcer);
MinoDiscoveryStatus mino_announcer_status (const MinoAnnouncer *announcer);

/* Keeps a list of the rooms that are announced, until it is freed. */
MinoBrowser *mino_browser_new (GDBusConnection *bus, MinoDiscoveryFunc *changed, gpointer data);
void mino_browser_free (MinoBrowser *browser);
MinoDiscoveryStatus mino_browser_status (const MinoBrowser *browser);
/* Of MinoNearbyRoom, by name. It is valid until the next change. */
const GArray *mino_browser_rooms (const MinoBrowser *browser);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinoAnnouncer, mino_announcer_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinoBrowser, mino_browser_free)
