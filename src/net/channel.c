#include "net/channel.h"

#include "net/messages.h"

enum
{
  MESSAGES_A_SECOND = 200,
  BURST_MESSAGES = 600
};

MinoChannel *
mino_channel_new (gint64 now)
{
  MinoChannel *channel = g_rc_box_new (MinoChannel);

  *channel =
      (MinoChannel){ g_string_new (NULL), g_string_new (NULL), .heard = now, .paid_until = now };
  return channel;
}

MinoChannel *
mino_channel_ref (MinoChannel *channel)
{
  return g_rc_box_acquire (channel);
}

static void
clear (gpointer data)
{
  MinoChannel *channel = data;

  g_string_free (channel->in, TRUE);
  g_string_free (channel->out, TRUE);
}

void
mino_channel_unref (MinoChannel *channel)
{
  g_rc_box_release_full (channel, clear);
}

cJSON *
mino_channel_take (MinoChannel *channel, gint64 now, MinoDuelReason *fault)
{
  GString *in = channel->in;
  char *end = memchr (in->str, '\n', MIN (in->len, MINO_MOST_LINE_BYTES));

  if (!end)
    {
      *fault = in->len >= MINO_MOST_LINE_BYTES ? MINO_DUEL_OVERSIZED : MINO_DUEL_OK;
      return NULL;
    }
  *end = '\0';

  cJSON *message =
      g_utf8_validate_len (in->str, end - in->str, NULL) ? mino_json_parse (in->str, NULL) : NULL;

  g_string_erase (in, 0, end + 1 - in->str);
  channel->heard = now;
  if (!cJSON_IsObject (message) || !*mino_json_text (message, "type"))
    g_clear_pointer (&message, cJSON_Delete);
  *fault = message ? MINO_DUEL_OK : MINO_DUEL_MALFORMED;
  return message;
}

gboolean
mino_channel_floods (MinoChannel *channel, gint64 now)
{
  const gint64 price = G_USEC_PER_SEC / MESSAGES_A_SECOND;

  channel->paid_until = MAX (channel->paid_until, now) + price;
  return channel->paid_until - now > BURST_MESSAGES * price;
}

gboolean
mino_channel_is_dead (const MinoChannel *channel, gint64 now, gint64 silence)
{
  return channel->broken || (!channel->local && now - channel->heard > silence);
}

void
mino_channel_send (MinoChannel *channel, cJSON *message)
{
  g_autofree char *line = mino_json_to_text (message, FALSE);

  g_string_append (channel->out, line);
  cJSON_Delete (message);
}

void
mino_channel_end (MinoChannel *channel, MinoDuelReason reason)
{
  cJSON *bye = mino_message_new ("bye");

  cJSON_AddStringToObject (bye, "reason", mino_duel_reason_name (reason));
  cJSON_AddNumberToObject (bye, "version", MINO_DUEL_VERSION);
  mino_channel_send (channel, bye);
  channel->ended = TRUE;
}

static void
pass (MinoChannel *from, MinoChannel *to)
{
  if (!to->ended)
    g_string_append_len (to->in, from->out->str, from->out->len);
  g_string_truncate (from->out, 0);
}

void
mino_channel_exchange (MinoChannel *one, MinoChannel *other)
{
  pass (one, other);
  pass (other, one);
}
