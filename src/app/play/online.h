/* This window's place in a room on the network: it hosts or joins as the settings say, and keeps
 * each match in the history. */
#pragma once

#include "app/play/archive.h"
#include "app/play/setup.h"
#include "net/discovery.h"
#include "net/duel.h"

typedef struct
{
  GSettings *settings; /* these two are borrowed */
  MinoArchive *archive;
  void (*changed) (gpointer data); /* it may free the object */
  gpointer data;
} MinoOnlineClient;

/* Others only read it. */
typedef struct
{
  MinoOnlineClient client;
  MinoDuel *duel;
  const MinoDuelState *state;
  MinoAnnouncer *announcer; /* NULL unless the room is to be listed nearby */
  int kept;                 /* the last match that went into the history */
} MinoOnline;

MinoOnline *mino_online_host (MinoOnlineClient client, GError **error);
MinoOnline *mino_online_join (MinoOnlineClient client, const char *address, const char *code,
                              gboolean watches);
/* It leaves the room, which forfeits a match that is under way. */
void mino_online_free (MinoOnline *self);

/* For the present round. The player at this window has the first seat. */
MinoSetup mino_online_setup (const MinoOnline *self);
/* The latest match, with that player's games marked as theirs. */
MinoStudy *mino_online_study (const MinoOnline *self);
/* What the others see: the setting, or the user's login name. */
char *mino_online_name (GSettings *settings);
