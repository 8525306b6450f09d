/* One object in Avahi's daemon, an entry group or a browser, for as long as the daemon runs. It is
 * made again if the daemon restarts; the daemon is never started for it. */
#pragma once

#include "net/discovery.h"

#define MINO_SERVICE_TYPE "_minoscope._tcp"
#define MINO_VERSION_KEY "version="

enum
{
  MINO_AVAHI_ANY = -1 /* interface or protocol */
};

typedef struct MinoAvahi MinoAvahi;

typedef struct
{
  const char *interface; /* the object's */
  const char *maker;     /* the server's method */
  GVariant *(*maker_arguments) (void);
  void (*made) (gpointer client);
  void (*lost) (gpointer client);
  void (*signalled) (gpointer client, const char *name, GVariant *arguments);
} MinoAvahiKind;

/* Either the reply or the error is NULL. It is not called once the object is lost. */
typedef void MinoAvahiReply (gpointer client, GVariant *reply, const GError *error, guint tag);

MinoAvahi *mino_avahi_new (const MinoAvahiKind *kind, gpointer client, GDBusConnection *bus,
                           MinoDiscoveryFunc *changed, gpointer data);
void mino_avahi_free (MinoAvahi *avahi);

/* These take floating arguments. `done` may be NULL. */
void mino_avahi_call_object (MinoAvahi *avahi, const char *method, GVariant *arguments,
                             MinoAvahiReply *done);
void mino_avahi_call_server (MinoAvahi *avahi, const char *method, GVariant *arguments,
                             const char *reply_type, MinoAvahiReply *done, guint tag);

MinoDiscoveryStatus mino_avahi_status (const MinoAvahi *avahi);
/* Sets the status, and tells of a change soon. */
void mino_avahi_report (MinoAvahi *avahi, MinoDiscoveryStatus status);
