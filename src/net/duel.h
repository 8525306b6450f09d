/* A duel over the network, as its host, a guest or a spectator has it. It runs by itself on the
 * thread's main context, and never blocks it. Times are in microseconds of the timing's clock. */
#pragma once

#include "game/seat.h"
#include "net/terms.h"
#include "study/study.h"

/* To listen on every network that this machine is on. */
#define MINO_ANY_ADDRESS "any"

enum
{
  MINO_DUEL_PORT = 17474,
  MINO_USUAL_PORT = -1 /* that one, or a free one if it is taken */
};

typedef enum
{
  MINO_DUEL_CONNECTING,
  MINO_DUEL_WAITING,  /* for players */
  MINO_DUEL_COUNTING, /* before a round, or in one after a link has resumed */
  MINO_DUEL_PLAYING,
  MINO_DUEL_ROUND_OVER, /* the next begins by itself */
  MINO_DUEL_MATCH_OVER,
  MINO_DUEL_RECONNECTING, /* this link or a player's has dropped, and play is paused */
  MINO_DUEL_ENDED         /* for good */
} MinoDuelPhase;

/* Presses a CPU's buttons, once a frame. */
typedef void MinoDuelHands (MinoSeat *seat, gpointer data);

/* It is copied. */
typedef struct
{
  /* To host: an IP address, MINO_ANY_ADDRESS, or NULL for this machine alone.
   * To join: HOST or HOST:PORT. */
  const char *address;
  const char *code; /* a host's is random if this is NULL */
  gboolean watches; /* a host that does has a room for two guests */
  const char *name;
  MinoHandling handling;

  int port; /* the host's; 0 picks a free one */
  MinoDuelTerms terms;

  /* Anything in the state has changed but the boards and `frame`. It is called from the main loop,
   * never from a function below, and may free the duel. */
  void (*changed) (gpointer data);
  MinoDuelHands *hands; /* NULL for a person */
  gpointer data;
  const MinoDuelTiming *timing; /* NULL for the usual */
} MinoDuelSetup;

/* Side 0 is the host's, or the first guest's. A side that there is none of is MINO_NO_SIDE. */
typedef struct
{
  MinoDuelPhase phase;
  int side;                      /* that is played here */
  MinoDuelTerms terms;           /* once connected */
  char names[2][MINO_NAME_SIZE]; /* plain text; empty while the side waits for a player */
  gboolean seated[2];            /* FALSE once a player has gone, so there is no rematch */
  gboolean rematch[2];           /* who has asked for one */
  int spectators;
  int round_trip_ms; /* to the other player and back; a spectator's is to the room */

  int match, round;         /* each from 0, and -1 before the first */
  const MinoSeat *seats[2]; /* to draw; NULL before the first round */
  int count;                /* 3, 2 or 1 while counting, else 0 */
  gboolean stalled;         /* this board waits, for nothing has come from the other for a second */
  int away, seconds_left;   /* while reconnecting: whose link it is, and how long it still has */

  int wins[2];            /* a forfeit gives the other side all that it needs */
  int round_winner;       /* once the round is over; none for a draw */
  int winner;             /* of the match; it stays when the duel ends */
  MinoDuelReason forfeit; /* why the loser did not play on */

  const GError *error; /* why it has ended, translated; NULL after mino_duel_leave() */
  gboolean delivered;  /* no guest who plays has yet to hear how the match ended */
  gboolean closed;     /* it has ended, and its last messages are out */

  const char *code;             /* these three are the host's */
  int port;                     /* that it listens on */
  const char *const *addresses; /* each HOST:PORT, the likeliest first */

  int32_t frame; /* of this board, or for a spectator of the one that is behind */
} MinoDuelState;

typedef struct MinoDuel MinoDuel;

/* Listens from now until it ends. */
MinoDuel *mino_duel_host (const MinoDuelSetup *setup, GError **error);
/* Returns at once. A failure ends the duel with an error, and freeing it cancels. */
MinoDuel *mino_duel_join (const MinoDuelSetup *setup);
/* Leaves first, without waiting for a slow link. */
void mino_duel_free (MinoDuel *duel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinoDuel, mino_duel_free)

/* The same pointer for as long as the duel lives. */
const MinoDuelState *mino_duel_state (const MinoDuel *duel);

/* Before drawing, so that the boards are those of that moment. */
void mino_duel_advance (MinoDuel *duel, gint64 now);
/* Takes effect at once. A direction or a soft drop that is down when play starts counts. */
void mino_duel_press (MinoDuel *duel, MinoButton button, gboolean down, gint64 when);
void mino_duel_release_all (MinoDuel *duel, gint64 when);

/* Once a match is over. The next begins when both have asked; if the other player has gone, the
 * room waits for a new one. */
void mino_duel_ask_rematch (MinoDuel *duel);
/* A player forfeits a match that is under way, and a host closes the room. */
void mino_duel_leave (MinoDuel *duel);

/* The rounds of the latest match; NULL before the first. Once the match has a winner it is the same
 * for everybody in the room, so no game in it has an account. */
MinoStudy *mino_duel_study (const MinoDuel *duel);
