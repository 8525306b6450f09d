/* What a room and its members refuse, and that refusing it harms nothing else. */
#include "table.h"

#include "net/secret.h"

#define PLAY(from, to, events)                                                                     \
  "{'type':'play','side':1,'round':0,'from':" #from ",'to':" #to ",'events':'" events "'}"
#define TAPS "0L 0l 0L 0l 0L 0l 0L 0l 0L 0l 0L 0l "

typedef struct
{
  const char *said;
  MinoDuelReason reason;
} Offence;

static MinoChannel *
enter (TestTable *table, const char *hello)
{
  MinoChannel *channel = test_table_knock (table, "raw");

  channel->local = TRUE; /* so that it need not ping */
  test_say (channel, "%s", hello);
  test_table_step (table);
  return channel;
}

static void
assert_refused (TestTable *table, const MinoChannel *channel, Offence offence)
{
  test_table_wait (table, TEST_MS (24));
  if (test_farewell (channel->out) != offence.reason)
    g_test_fail_printf ("%.200s: %s", offence.said,
                        mino_duel_reason_text (test_farewell (channel->out)));
}

static void
test_strangers_and_spectators (void)
{
  g_autofree char *huge = g_strnfill (5000, ' '), *deep = g_strnfill (4000, '[');
  const Offence at_door[] = {
    { "GET / HTTP/1.1", MINO_DUEL_MALFORMED },
    { "", MINO_DUEL_MALFORMED },
    { "[1]", MINO_DUEL_MALFORMED },
    { "{'type':'\xff'}", MINO_DUEL_MALFORMED },
    { deep, MINO_DUEL_MALFORMED },
    { huge, MINO_DUEL_OVERSIZED },
    { PLAY (0, 1, ""), MINO_DUEL_UNEXPECTED },
    { "{'type':'hello','protocol':'minoscope-duel','version':2}", MINO_DUEL_OTHER_VERSION },
    { TEST_HELLO "'watch':true}", MINO_DUEL_WRONG_CODE },
    { TEST_HELLO "'code':'7KQ2-M90'}", MINO_DUEL_WRONG_CODE },
    { TEST_HELLO "'token':''}", MINO_DUEL_LOST },
    { TEST_HELLO "'token':'" TEST_CODE "'}", MINO_DUEL_LOST },
    { TEST_HELLO_TO_PLAY, MINO_DUEL_FULL },
    { TEST_HELLO_TO_WATCH "\n" PLAY (0, 1, ""), MINO_DUEL_UNEXPECTED },
    { TEST_HELLO_TO_WATCH "\n{'type':'forfeit','side':0,'reason':'left'}", MINO_DUEL_UNEXPECTED },
    { TEST_HELLO_TO_WATCH "\n{'type':'ping','stamp':1,'seen':1e9,'round-trip':0}",
      MINO_DUEL_MALFORMED },
  };
  g_autoptr (TestTable) table = test_table_new ("guideline", 1);
  TestGuest *first = test_table_seat (table, "nightmare", 0, 0);

  test_table_seat (table, "rookie", 30, 10);
  TEST_RUN_UNTIL (table, first->state.frame > 30);
  for (guint i = 0; i < G_N_ELEMENTS (at_door); i++)
    {
      g_autoptr (MinoChannel) channel = enter (table, at_door[i].said);

      assert_refused (table, channel, at_door[i]);
      g_assert_true (strstr (channel->out->str, "welcome") ||
                     !strstr (channel->out->str, "rookie"));
    }

  g_autoptr (MinoChannel) flooder = enter (table, TEST_HELLO_TO_WATCH);
  g_autoptr (MinoChannel) deaf = enter (table, TEST_HELLO_TO_WATCH);
  g_autoptr (MinoChannel) mute = test_table_knock (table, "raw");

  for (int i = 0; i < 700; i++)
    test_say (flooder, "{'type':'ping','stamp':1,'seen':0,'round-trip':0}");
  assert_refused (table, flooder, (Offence){ "pings", MINO_DUEL_FLOOD });
  TEST_RUN_UNTIL (table, deaf->ended);
  assert_refused (table, mute, (Offence){ "nothing", MINO_DUEL_NO_HELLO });
  assert_refused (table, deaf, (Offence){ "no ping", MINO_DUEL_NOT_READING });
  g_assert_cmpint (deaf->out->len, <, 40000);
  TEST_RUN_UNTIL (table, first->state.phase == MINO_DUEL_MATCH_OVER);
  g_assert_cmpint (first->state.forfeit, ==, MINO_DUEL_OK);
  g_assert_cmpint (first->stalls, ==, 0);
}

static void
test_illegal_plays (void)
{
  static const Offence offences[] = {
    { PLAY (0, 2, "3L 4l 5V 0v"), MINO_DUEL_OK },
    { PLAY (0, 2, "0V 0v 0p5#1"), MINO_DUEL_BAD_INPUT },
    { PLAY (0, 2, "0q1#1"), MINO_DUEL_BAD_INPUT },
    { PLAY (0, 2, "0i#2"), MINO_DUEL_BAD_INPUT },
    { PLAY (0, 2, "0L^"), MINO_DUEL_BAD_INPUT },
    { PLAY (0, 2, "0t4#1"), MINO_DUEL_BAD_INPUT },
    { PLAY (0, 2, "0L 0L"), MINO_DUEL_BAD_INPUT },
    { PLAY (0, 2, "0l"), MINO_DUEL_BAD_INPUT },
    { PLAY (0, 2, "20L"), MINO_DUEL_BAD_INPUT },
    { PLAY (0, 0, ""), MINO_DUEL_BAD_INPUT },
    { PLAY (0, 2, "0i#1"), MINO_DUEL_BAD_INPUT },
    { PLAY (0, 1, TAPS TAPS TAPS "0C"), MINO_DUEL_BAD_INPUT },
    { "{'type':'play','side':0,'round':0,'from':0,'to':1,'events':''}", MINO_DUEL_BAD_INPUT },
    { PLAY (0, 2, "0V 0v 10g4"), MINO_DUEL_BAD_GARBAGE },
    { PLAY (0, 2, "0L@0.55"), MINO_DUEL_MALFORMED },
    { PLAY (0, 2, "0L    0l"), MINO_DUEL_MALFORMED },
    { PLAY (0, 2, "30L"), MINO_DUEL_MALFORMED },
    { PLAY (0, 9, ""), MINO_DUEL_MALFORMED },
    { PLAY (0, 1.5, ""), MINO_DUEL_MALFORMED },
    { PLAY (1, 2, ""), MINO_DUEL_UNEXPECTED },
    { PLAY (0, 100, ""), MINO_DUEL_TOO_FAST },
    { "{'type':'round','seed':1,'wait':0}", MINO_DUEL_UNEXPECTED },
  };

  for (guint i = 0; i < G_N_ELEMENTS (offences); i++)
    {
      g_autoptr (TestTable) table = test_table_new ("guideline", 1);
      TestGuest *honest = test_table_seat (table, TEST_PERSON, 0, 0);
      g_autoptr (MinoChannel) channel = enter (table, TEST_HELLO_TO_PLAY);

      TEST_RUN_UNTIL (table, honest->state.frame > 10);
      test_say (channel, "%s", offences[i].said);
      assert_refused (table, channel, offences[i]);

      g_autofree char *own = test_replay_text (&honest->member->match);
      g_autofree char *rooms = test_replay_text (&table->room->referee.match);

      g_assert_no_error (honest->state.error);
      g_assert_cmpint (honest->state.forfeit, ==, offences[i].reason);
      g_assert_cmpint (honest->state.winner, ==, offences[i].reason ? 0 : MINO_NO_SIDE);
      g_assert_true (!offences[i].reason || g_str_equal (own, rooms));
    }
}

/* The raw player keeps time, and takes the first attack so late and with so many lines less. */
static MinoDuelReason
take_attack (int late, int less)
{
  g_autoptr (TestTable) table = test_table_new ("guideline", 1);
  TestGuest *honest = test_table_seat (table, "nightmare", 0, 0);
  g_autoptr (MinoChannel) channel = enter (table, TEST_HELLO_TO_PLAY);
  const MinoSentAttack *attack = NULL;

  for (int frame = 0; !channel->ended && (!attack || frame <= attack->frame + late); frame++)
    {
      TEST_RUN_UNTIL (table, honest->state.frame > frame || channel->ended);
      attack = mino_mirror_attack (&table->room->referee.match.boards[0], 0, frame);

      g_autofree char *events = attack && frame == attack->frame + late
                                    ? g_strdup_printf ("0g%d", attack->lines - less)
                                    : g_strdup ("");

      g_string_truncate (channel->out, 0);
      test_say (channel, "{'type':'ping','stamp':1,'seen':%d,'round-trip':0}",
                table->room->places[1].peer->sent);
      test_say (channel, "{'type':'play','side':1,'round':0,'from':%d,'to':%d,'events':'%s'}",
                frame, frame + 1, events);
      test_table_step (table);
      attack = mino_mirror_attack (&table->room->referee.match.boards[0], 0, frame);
    }
  return test_farewell (channel->out);
}

static void
test_garbage_is_owed (void)
{
  g_assert_cmpint (take_attack (MINO_MOST_LEAD - 1, 0), ==, MINO_DUEL_OK);
  g_assert_cmpint (take_attack (MINO_MOST_LEAD, 0), ==, MINO_DUEL_BAD_GARBAGE);
  g_assert_cmpint (take_attack (5, -1), ==, MINO_DUEL_BAD_GARBAGE);
}

static void
test_names_and_handling (void)
{
  g_autoptr (TestTable) table = test_table_new ("guideline", 1);
  TestGuest *honest = test_table_seat (table, TEST_PERSON, 0, 0);
  static const char *const handlings[] = { "'das':-1", "'arr':1e999", "'soft-drop-factor':0",
                                           "'das-cut':'0'" };

  for (guint i = 0; i < G_N_ELEMENTS (handlings); i++)
    {
      g_autoptr (GString) hello = g_string_new (TEST_HELLO_TO_PLAY);
      g_autofree char *start = g_strconcat ("'handling':{", handlings[i], ",", NULL);

      g_string_replace (hello, "'handling':{", start, 1);

      g_autoptr (MinoChannel) channel = enter (table, hello->str);

      assert_refused (table, channel, (Offence){ hello->str, MINO_DUEL_BAD_HANDLING });
    }

  mino_channel_unref (enter (
      table, TEST_HELLO "'code':'" TEST_CODE "'," TEST_HANDLING
                        ",'name':'  \\u001b[2J\\u202e<b>%s\\néééééééééééééééééééééééééééééé'}"));
  TEST_RUN_UNTIL (table, honest->state.phase == MINO_DUEL_COUNTING);
  g_assert_cmpstr (honest->state.names[1], ==, "?[2J?<b>%s?ééééééééééééééééééééé");
}

static void
test_codes (void)
{
  g_autofree char *code = mino_code_new (), *other = mino_code_new ();

  g_assert_true (
      g_regex_match_simple ("^[0-9A-HJKMNP-TV-Z]{4}-[0-9A-HJKMNP-TV-Z]{4}$", code, 0, 0));
  g_assert_false (mino_secret_matches (code, other));
  g_assert_true (mino_secret_matches ("1KQ2-M90D", " lkq2 m9od\r\n"));
  g_assert_true (mino_secret_matches ("1KQ2-M90D", "\ufeff１ＫＱ２–Ｍ９０Ｄ"));
  g_assert_false (mino_secret_matches ("1KQ2-M90D", "1KQ2-M90DD"));
  g_assert_false (mino_code_is_usable (" - "));
  g_assert_false (mino_code_is_usable ("\xff"));
}

static void
test_guessing_is_slow (void)
{
  g_autoptr (TestTable) table = test_table_new ("guideline", 1);
  gint64 start = table->now;

  for (int i = 0; i < 100; i++)
    {
      g_autoptr (MinoChannel) channel = enter (table, TEST_HELLO "'code':'guess'}");

      TEST_RUN_UNTIL (table, channel->ended);
    }
  g_assert_cmpint (table->now - start, >, 22 * G_TIME_SPAN_SECOND);
  start = table->now;
  g_assert_cmpint (test_table_seat (table, "pro", 0, 0)->state.phase, ==, MINO_DUEL_WAITING);
  g_assert_cmpint (table->now - start, >, TEST_MS (200));
  g_assert_cmpint (table->now - start, <, TEST_MS (500));
}

static void
test_crowds (void)
{
  g_autoptr (TestTable) table = test_table_new ("guideline", 1);
  g_autoptr (MinoChannel) friend = test_table_knock (table, "friend");
  g_autoptr (MinoChannel) oldest = test_table_knock (table, "crowd");

  for (int i = 0; i < 500; i++, test_table_step (table))
    mino_channel_unref (test_table_knock (table, "crowd"));
  g_assert_cmpint (table->room->peers->len, ==, 32);
  assert_refused (table, oldest, (Offence){ "nothing", MINO_DUEL_BUSY });
  test_say (friend, TEST_HELLO_TO_PLAY);
  assert_refused (table, friend, (Offence){ "hello", MINO_DUEL_OK });
  for (int i = 0; i < 16; i++)
    g_assert_no_error (test_table_seat (table, NULL, 0, 0)->state.error);

  const GError *error = test_table_seat (table, NULL, 0, 0)->state.error;

  g_assert_error (error, MINO_DUEL_ERROR, MINO_DUEL_FULL);
}

/* A guest checks the room as the room checks a guest. */
static void
test_false_room (void)
{
  static const Offence offences[] = {
    { "{'type':'play','side':0,'round':0,'from':0,'to':1,'events':'0V'}", MINO_DUEL_FORGED },
    { PLAY (0, 1, "0p5#1"), MINO_DUEL_BAD_INPUT },
    { PLAY (0, 1, "0g1"), MINO_DUEL_BAD_GARBAGE },
    { "{'type':'round','seed':1,'wait':0}", MINO_DUEL_UNEXPECTED },
    { "{'type':'match','index':9}", MINO_DUEL_UNEXPECTED },
    { "{'type':'room','places':7}", MINO_DUEL_MALFORMED },
    { "{'type':'bye','reason':'\\u001b[2J'}", MINO_DUEL_CLOSED },
  };

  for (guint i = 0; i < G_N_ELEMENTS (offences); i++)
    {
      g_autoptr (TestTable) table = test_table_new ("guideline", 1);
      TestGuest *guest = test_table_seat (table, TEST_PERSON, 0, 0);

      mino_channel_unref (enter (table, TEST_HELLO_TO_PLAY));
      TEST_RUN_UNTIL (table, guest->state.frame > 10);
      test_say (guest->near, "%s", offences[i].said);
      test_table_step (table);
      g_assert_error (guest->state.error, MINO_DUEL_ERROR, (int)offences[i].reason);
    }
}

static void
test_room_that_never_plays (void)
{
  g_autoptr (TestTable) table = test_table_new ("guideline", 1);
  TestGuest *guest = test_table_seat (table, TEST_PERSON, 0, 0);

  mino_channel_unref (enter (table, TEST_HELLO_TO_PLAY));
  TEST_RUN_UNTIL (table, guest->state.stalled);
  for (int i = 0; i < 75 && !guest->member->ended; i++)
    {
      test_say (guest->near, "{'type':'pong','stamp':0,'round-trip':0}");
      mino_member_step (guest->member, guest->now += G_TIME_SPAN_SECOND);
    }
  g_assert_error (guest->member->error, MINO_DUEL_ERROR, MINO_DUEL_TOO_SLOW);
}

static void
test_version_is_named (void)
{
  g_autoptr (MinoMember) member =
      mino_member_new (&(MinoDuelSetup){ .watches = TRUE }, &mino_duel_usual_timing);
  g_autoptr (MinoChannel) channel = mino_channel_new (0);

  mino_member_attach (member, channel, 0);
  test_say (channel, "{'type':'bye','reason':'version','version':7}");
  mino_member_step (member, 1);
  g_assert_error (member->error, MINO_DUEL_ERROR, MINO_DUEL_OTHER_VERSION);
  g_assert_true (g_pattern_match_simple ("*version 7*version 1", member->error->message));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guards/strangers-and-spectators", test_strangers_and_spectators);
  g_test_add_func ("/guards/illegal-plays", test_illegal_plays);
  g_test_add_func ("/guards/garbage-is-owed", test_garbage_is_owed);
  g_test_add_func ("/guards/names-and-handling", test_names_and_handling);
  g_test_add_func ("/guards/codes", test_codes);
  g_test_add_func ("/guards/guessing-is-slow", test_guessing_is_slow);
  g_test_add_func ("/guards/crowds", test_crowds);
  g_test_add_func ("/guards/false-room", test_false_room);
  g_test_add_func ("/guards/room-that-never-plays", test_room_that_never_plays);
  g_test_add_func ("/guards/version", test_version_is_named);
  return g_test_run ();
}
