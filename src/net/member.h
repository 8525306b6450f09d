/* A player's or a spectator's end of the connection to a room. It trusts the room with the order
 * of the log and with the clock, and checks the rest. It knows no sockets, and no clock but the
 * times that it is given. */
#pragma once

#include "net/channel.h"
#include "net/live.h"

typedef struct
{
  char name[MINO_NAME_SIZE];
  gboolean ready;
  gint64 away_until; /* 0 while its player is there */
} MinoPlaceNews;

typedef struct
{
  const MinoDuelTiming *timing;
  char *code, *token;
  gboolean watches;
  MinoEntrant entrant;

  MinoChannel *channel; /* NULL between two attempts */
  gboolean has_entered, inside;
  gint64 tried_at, lost_at;
  gint64 pinged_at, round_trip, other_round_trip;
  gboolean leaving, ended;
  GError *error;

  int side;
  MinoDuelTerms terms;
  MinoPlaceNews places[2];
  int spectators;
  gboolean wants_rematch;

  MinoMatch match;
  int seen; /* entries of the log */
  gsize log_bytes;
  gint64 progressed_at, round_starts, resumes_at;
  MinoLive live;
} MinoMember;

/* The timing is borrowed. */
MinoMember *mino_member_new (const MinoDuelSetup *setup, const MinoDuelTiming *timing);
void mino_member_free (MinoMember *member);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinoMember, mino_member_free)

/* Whether it is time to try a dropped link again. */
gboolean mino_member_wants_channel (const MinoMember *member, gint64 now);
void mino_member_attach (MinoMember *member, MinoChannel *channel, gint64 now);
/* Reads what has come, plays up to now, and writes what is to go. */
void mino_member_step (MinoMember *member, gint64 now);
void mino_member_ask_rematch (MinoMember *member);
/* It ends once the room has answered, so that it has the end of the log. */
void mino_member_leave (MinoMember *member, gint64 now);
/* These end it at once. The second takes the error. */
void mino_member_end (MinoMember *member, MinoDuelReason reason);
void mino_member_fail (MinoMember *member, GError *error);

/* Fills in all but what only a host has, `delivered` and `closed`. */
void mino_member_describe (const MinoMember *member, gint64 now, MinoDuelState *state);
