/* A room and its members in one process, on a clock of the test's own, with wires between them that
 * can be slow or cut. Messages are written with ' for ". */
#pragma once

#include "support.h"

#include "net/member.h"
#include "net/room-private.h"
#include "players/cpu.h"

#define TEST_CODE "7KQ2-M90D"
#define TEST_HELLO "{'type':'hello','protocol':'minoscope-duel','version':1,'seen':0,"
#define TEST_HANDLING                                                                              \
  "'handling':{'das':8,'arr':0,'das-cut':0,'turn-cut':0,'spawn-cut':0,'soft-drop-factor':41}"
#define TEST_HELLO_TO_PLAY TEST_HELLO "'code':'" TEST_CODE "','name':'Raw'," TEST_HANDLING "}"
#define TEST_HELLO_TO_WATCH TEST_HELLO "'code':'" TEST_CODE "','watch':true}"

#define TEST_MS(count) ((count)*G_TIME_SPAN_MILLISECOND)

/* One direction. Like TCP, it keeps the order. */
typedef struct
{
  gint64 delay, jitter; /* each way, the delay give or take the jitter */
  GQueue parcels;
  gsize carried;
} TestWire;

/* Takes all of `from`, and appends what is due to `to`. */
void test_wire_carry (TestWire *wire, GString *from, GString *to, gint64 now);
void test_wire_clear (TestWire *wire);

typedef enum
{
  TEST_LINK_UP,
  TEST_LINK_CUT,   /* both ends are told */
  TEST_LINK_SILENT /* nothing passes, and neither is told */
} TestLinkState;

typedef struct
{
  MinoMember *member;
  MinoDuelState state;
  TestWire up, down;
  TestLinkState link;
  MinoChannel *near, *far;
  gboolean doomed; /* this connection has lost bytes, so it never works again */
  gboolean frozen; /* its process does not run */
  gint64 slowness; /* per cent of the time that its clock misses */
  gint64 now;

  MinoCpuSpec spec;
  MinoCpu *cpu;
  int stalls; /* steps spent waiting for the other board */
} TestGuest;

typedef struct
{
  MinoRoom *room;
  gint64 now;
  GPtrArray *guests;
} TestTable;

TestTable *test_table_new (const char *rules, int first_to);
void test_table_free (TestTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestTable, test_table_free)

#define TEST_PERSON "person"
/* A PLAYER, TEST_PERSON for one whose keys the test presses, or NULL for a spectator. It is inside,
 * or has been refused, when this returns. */
TestGuest *test_table_seat (TestTable *table, const char *player, int delay_ms, int jitter_ms);
void test_table_step (TestTable *table);
void test_table_wait (TestTable *table, gint64 span);
/* Presses and releases. */
void test_guest_tap (TestGuest *guest, MinoButton button);
char *test_replay_text (const MinoMatch *match);

/* A connection whose every byte is the test's. */
MinoChannel *test_table_knock (TestTable *table, const char *origin);
void test_say (MinoChannel *channel, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* A string field of the last message of that type, or NULL. */
char *test_last_said (const GString *lines, const char *type, const char *key);
/* The reason that the channel was ended with; MINO_DUEL_OK if it was not. */
MinoDuelReason test_farewell (const GString *lines);

#define TEST_RUN_UNTIL(table, condition)                                                           \
  for (gint64 deadline = (table)->now + 20 * G_TIME_SPAN_MINUTE; !(condition);                     \
       test_table_step (table))                                                                    \
  g_assert_cmpint ((table)->now, <, deadline)
