/* A room with an honest spectator, and an honest player unless the first line is "alone". Each line
 * is one of these:
 *   a TEXT, b TEXT, c TEXT   that connection says it, with $ for the token that it was last given
 *   A, B, C                  that connection drops
 *   p TEXT, s TEXT           the player or the spectator hears it, as if from the room
 *   P, S                     that one's link drops
 *   r                        the player asks for a rematch
 *   +N                       N tenths of a second pass */
#include "fuzz.h"

#include "formats/study/study-file.h"
#include "table.h"

enum
{
  CONNECTIONS = 3,
  MOST_TENTHS = 250,
  MOST_SECONDS = 60
};

typedef struct
{
  TestTable *table;
  TestGuest *player, *spectator;
  MinoChannel *channels[CONNECTIONS];
  char *tokens[CONNECTIONS];
  gboolean misled, refused;
} Scene;

static void
hang_up (Scene *scene, int index)
{
  MinoChannel *channel = scene->channels[index];
  char *token = channel ? test_last_said (channel->out, "welcome", "token") : NULL;

  if (!channel)
    return;
  if (token)
    {
      g_free (scene->tokens[index]);
      scene->tokens[index] = token;
    }
  g_assert_cmpint (channel->ended, ==, test_farewell (channel->out) != MINO_DUEL_OK);
  scene->refused |= test_farewell (channel->out) > MINO_DUEL_CLOSED;
  channel->broken = TRUE;
  g_clear_pointer (&scene->channels[index], mino_channel_unref);
}

static void
say (Scene *scene, int index, const char *text)
{
  g_autoptr (GString) line = g_string_new (text);

  if (scene->channels[index] && scene->channels[index]->ended)
    hang_up (scene, index);
  if (!scene->channels[index])
    scene->channels[index] = test_table_knock (scene->table, "raw");
  scene->channels[index]->local = TRUE;
  g_string_replace (line, "$", scene->tokens[index] ? scene->tokens[index] : "", 0);
  test_say (scene->channels[index], "%s", line->str);
}

static void
obey (Scene *scene, char verb, const char *text)
{
  TestGuest *guest = g_ascii_tolower (verb) == 'p' ? scene->player : scene->spectator;

  if (verb >= 'a' && verb < 'a' + CONNECTIONS)
    say (scene, verb - 'a', text);
  else if (verb >= 'A' && verb < 'A' + CONNECTIONS)
    hang_up (scene, verb - 'A');
  else if (guest && (verb == 'p' || verb == 's'))
    test_say (guest->near, "%s", text);
  else if (guest && (verb == 'P' || verb == 'S'))
    guest->near->broken = TRUE;
  else if (scene->player && verb == 'r')
    mino_member_ask_rematch (scene->player->member);
  else if (verb == '+')
    test_table_wait (scene->table,
                     TEST_MS (100) * MIN (g_ascii_strtoull (text, NULL, 10), MOST_TENTHS));
  scene->misled |= verb == 'p' || verb == 's' || verb == 'P';
  test_table_step (scene->table);
}

/* Whatever others say, the honest are never turned out, and have the room's replay. */
static void
check_guest (Scene *scene, const TestGuest *guest)
{
  const MinoMatch *match = &scene->table->room->referee.match;
  g_autofree char *own = test_replay_text (&guest->member->match),
                  *rooms = test_replay_text (match);
  g_autoptr (MinoStudy) opened = own ? mino_study_parse (own, NULL) : NULL;

  g_assert_true (!own || opened);
  scene->refused |= guest->state.error && guest->state.error->code > MINO_DUEL_CLOSED;
  if (scene->misled)
    return;
  g_assert_error (guest->state.error, MINO_DUEL_ERROR, MINO_DUEL_CLOSED);
  g_assert_cmpstr (own, ==, rooms);
}

gboolean
fuzz_read (const char *text)
{
  g_autoptr (TestTable) table = test_table_new (strlen (text) % 2 ? "tetrio" : "guideline", 2);
  g_auto (GStrv) lines = g_strsplit (text, "\n", 0);
  gint64 end = table->now + MOST_SECONDS * G_TIME_SPAN_SECOND;
  Scene scene = { table,
                  g_str_has_prefix (text, "alone") ? NULL
                                                   : test_table_seat (table, TEST_PERSON, 0, 0),
                  test_table_seat (table, NULL, 0, 0) };

  for (int i = !scene.player; lines[i] && table->now < end; i++)
    if (*lines[i])
      obey (&scene, *lines[i], lines[i] + 1);
  /* A spectator whose link was dropped may have to wait behind wrong codes. */
  for (int i = 0; i < 500 && scene.spectator->state.phase == MINO_DUEL_RECONNECTING; i++)
    test_table_step (table);
  mino_room_close (table->room, MINO_DUEL_CLOSED, table->now);
  test_table_wait (table, TEST_MS (300));
  for (guint i = 0; i < table->guests->len; i++)
    check_guest (&scene, table->guests->pdata[i]);
  for (int i = 0; i < CONNECTIONS; i++)
    {
      hang_up (&scene, i);
      g_free (scene.tokens[i]);
    }
  return !scene.refused;
}
