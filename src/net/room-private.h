/* What room.c, which serves those who are inside, shares with door.c, which lets them in. */
#pragma once

#include "net/referee.h"
#include "net/room.h"

typedef enum
{
  MINO_PEER_STRANGER,
  MINO_PEER_KNOCKING, /* its code waits for its turn to be checked */
  MINO_PEER_INSIDE,
  MINO_PEER_LEAVING,
  MINO_PEER_GONE
} MinoPeerStage;

typedef struct
{
  MinoChannel *channel;
  char *origin;
  MinoPeerStage stage;
  gint64 since; /* it came or began to leave; inside, it was last known to be reading */
  cJSON *hello;
  int side;
  int sent, seen; /* entries of the log */
  guint told;     /* the room's `news` when it last got them */
  gint64 round_trip;
  MinoDuelReason farewell;
} MinoPeer;

typedef struct
{
  char *token;    /* NULL while the place is free */
  MinoPeer *peer; /* NULL while its player is away */
  MinoEntrant player;
  gboolean ready;
  gint64 last_heard, kept_until; /* while away */
  gint64 absence;                /* in this match so far */
} MinoPlace;

struct MinoRoom
{
  const MinoDuelTiming *timing;
  MinoDuelTerms terms;
  char *code;
  MinoReferee referee;
  GPtrArray *peers; /* the oldest first */
  MinoPlace places[2];
  gint64 resumes_at;
  gint64 guesses_paid_until;
  guint news, published; /* they count changes to who is there */
  gint64 published_at;
  gboolean closed;
};

MinoDuelReason mino_door_hear (MinoRoom *room, MinoPeer *peer, const cJSON *message, gint64 now);
void mino_door_step (MinoRoom *room, gint64 now);
/* Turns one away if too many wait outside. */
void mino_door_make_way (MinoRoom *room, gint64 now);

/* A player loses its place, and any match. */
void mino_room_dismiss (MinoRoom *room, MinoPeer *peer, MinoDuelReason reason, gint64 now);
/* Its link is dead. A player's place is kept for a while. */
void mino_room_drop (MinoRoom *room, MinoPeer *peer, gint64 now);
int mino_room_count_spectators (const MinoRoom *room);
void mino_room_tell_news (const MinoRoom *room, MinoPeer *peer, gint64 now);
