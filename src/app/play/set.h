/* The rounds from a start until the player leaves: their score, and keeping each one, in the
 * history and in the document that it went on from. */
#pragma once

#include "app/document/document.h"
#include "app/play/online.h"
#include "app/play/round.h"

/* Others only read it. */
typedef struct
{
  MinoRound *round; /* NULL until the first begins */
  int64_t seed;
  int wins[2];
  int number;       /* of the round, from 0 */
  gboolean settled; /* its result has been counted and recorded */
  gint64 settled_at;
  gboolean is_best;

  MinoContinuation *continuation; /* NULL unless it goes on from a reviewed game */
  MinoDocument *origin;           /* that game's; weak */
  guint grafted;                  /* the round's `turns` when it last became a variation */
  gboolean is_variation;          /* the origin had room for all of it */

  MinoOnline *online;  /* NULL unless it is played on the network, where the room keeps the score */
  gboolean shows_menu; /* there, in place of a pause */

  GSettings *settings;
  MinoArchive *archive;
} MinoSet;

/* Takes the continuation, which may be NULL, and borrows the rest. */
MinoSet *mino_set_new (GSettings *settings, MinoArchive *archive, MinoContinuation *continuation,
                       MinoDocument *origin);
/* Takes `online`. */
MinoSet *mino_set_new_online (MinoOnline *online);
/* Settles first. */
void mino_set_free (MinoSet *self);

/* Settles, and begins the next round. One that was broken off is played again; the score stands
 * until the set is decided. */
void mino_set_begin_round (MinoSet *self, const MinoSetup *setup, int64_t seed);
/* On the network: takes the room's score. Returns whether the room is in another round by now. */
gboolean mino_set_follow_room (MinoSet *self);
/* Counts and records the round as it stands, once. */
void mino_set_settle (MinoSet *self);
gboolean mino_set_is_decided (const MinoSet *self);
/* Adds a continuation to its document, as far as it has been played. */
void mino_set_graft (MinoSet *self);
/* A study of the round's recordings, or on the network the match's, with no game opened yet. */
MinoStudy *mino_set_study (const MinoSet *self);
