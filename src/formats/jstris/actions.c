/* The stream of actions: each a stamp, a code and that code's fields, high bit first. */
#include "formats/jstris/private.h"

#include <glib/gi18n.h>

enum
{
  STAMP_BITS = 12,
  CODE_BITS = 4,
  STAMP_PERIOD = 4094,
  END_STAMP = 4095,
  WORD_BYTES = 4,
  MOST_MILLISECONDS = MINO_MAX_FRAMES / MINO_FRAMES_A_SECOND * 1000,
  ALL_COLUMNS = (1 << MINO_WIDTH) - 1
};

enum
{
  AUX_IDLE,
  AUX_PIECE_SET,
  AUX_JUMP,
  AUX_RANDOMIZER,
  AUX_ITEM,
  AUX_WIDE_GARBAGE
};

typedef struct
{
  const guchar *bytes;
  gsize size, at; /* in bits; `at` runs past the end if the stream is cut */
} Bits;

static unsigned
take (Bits *bits, int count)
{
  unsigned value = 0;

  for (; count > 0; count--, bits->at++)
    value =
        value << 1 | (bits->at < bits->size && bits->bytes[bits->at / 8] >> (7 - bits->at % 8) & 1);
  return value;
}

static void
read_garbage (Bits *bits, gboolean is_wide, MinoJstrisAction *action)
{
  action->code = MINO_JSTRIS_GARBAGE;
  action->value = take (bits, 5);

  unsigned hole = take (bits, 4), width = is_wide ? take (bits, 3) : 1;
  unsigned holes = ((1U << width) - 1) << hole;

  action->detail = (is_wide && take (bits, 1) ? ~holes : holes) & ALL_COLUMNS;
}

static gboolean
refuse_aux (unsigned aux, GError **error)
{
  return aux > AUX_WIDE_GARBAGE
             ? mino_format_fail (error, _ ("Jstris’s special action %u is not supported"), aux)
             : mino_format_fail (error, _ ("Jstris’s %s (%s = %d) is not supported"),
                                 aux == AUX_PIECE_SET    ? _ ("other set of pieces")
                                 : aux == AUX_RANDOMIZER ? _ ("other randomizer")
                                                         : _ ("item"),
                                 "aux", (int)aux);
}

static gboolean
read_aux (Bits *bits, MinoJstrisAction *action, GError **error)
{
  unsigned aux = take (bits, 4);

  if (aux == AUX_IDLE)
    action->time += (int32_t)take (bits, 16);
  else if (aux == AUX_WIDE_GARBAGE)
    read_garbage (bits, TRUE, action);
  else if (aux == AUX_JUMP)
    {
      action->code = MINO_JSTRIS_JUMP;
      action->value = take (bits, 4);
      action->detail = take (bits, 5);
    }
  else if (bits->at <= bits->size)
    return refuse_aux (aux, error);
  return TRUE;
}

static gboolean
read_fields (Bits *bits, MinoJstrisAction *action, GError **error)
{
  if (action->code == MINO_JSTRIS_GARBAGE)
    read_garbage (bits, FALSE, action);
  else if (action->code == MINO_JSTRIS_METER)
    action->value = take (bits, 5);
  else if (action->code == MINO_JSTRIS_REPEAT)
    action->value = take (bits, 1);
  else if (action->code == MINO_JSTRIS_IDLE)
    return read_aux (bits, action, error);
  return TRUE;
}

static gboolean
read_bits (Bits *bits, MinoJstrisStream *stream, GError **error)
{
  for (int32_t last = 0, stamp; bits->at + STAMP_BITS + CODE_BITS <= bits->size &&
                                (stamp = (int32_t)take (bits, STAMP_BITS)) != END_STAMP;)
    {
      int32_t last_stamp = last % STAMP_PERIOD;
      MinoJstrisAction action = { last - last_stamp + stamp + (stamp < last_stamp) * STAMP_PERIOD,
                                  take (bits, CODE_BITS) };

      if (!read_fields (bits, &action, error))
        return FALSE;
      if (bits->at > bits->size)
        {
          stream->is_cut = true;
          break;
        }
      if (action.code == MINO_JSTRIS_GARBAGE && action.detail == 0)
        return mino_format_fail (error, _ ("a row of garbage has no hole on the board"));
      if (action.time > MOST_MILLISECONDS)
        return mino_format_fail (
            error, _ ("a game has more frames than the limit of %d, which is ten hours"),
            MINO_MAX_FRAMES);
      g_array_append_val (stream->actions, action);
      last = action.time;
    }
  return stream->actions->len > 0 || mino_format_fail (error, _ ("the replay has no moves"));
}

gboolean
mino_jstris_read_actions (const char *base64, MinoJstrisStream *stream, GError **error)
{
  size_t digits = strspn (base64, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/\r\n");

  if (base64[digits + strspn (base64 + digits, "=\r\n")])
    return mino_format_fail (error, _ ("“%s” is missing or damaged"), "d");

  /* GLib drops a last group that is not padded, and ignores padding that is to spare. */
  g_autofree char *padded = g_strconcat (base64, "==", NULL);
  gsize size;
  g_autofree guchar *bytes = g_base64_decode (padded, &size);

  stream->is_cut = size % WORD_BYTES != 0;
  return read_bits (&(Bits){ bytes, 8 * size }, stream, error);
}
