#include "formats/jstris/replay-code.h"

#include "formats/jstris/jstris.h"

#include <glib/gi18n.h>

/* The packed `{"c` that Jstris begins with, and the `{"d` of a tool that reorders. */
static const char *const CODE_STARTS[] = { "N4Igx", "N4IgJ" };
#define JSON_SIGN "\"softDropId\""
#define DIGITS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+-"

enum
{
  DIGIT_BITS = 6,
  NARROW_UNIT = 0,
  WIDE_UNIT,
  END_OF_TEXT,
  FIRST_ENTRY
};

typedef struct
{
  const char *at;
  gboolean space_is_plus;
  int digit, bits_left;
  gboolean ran_out;
} Reader;

/* Every string of the table has been written already. */
typedef struct
{
  guint start, length;
} Span;

static gboolean
begins_with (const char *text, size_t length, const char *start)
{
  return *text == *start && length >= strlen (start) && strncmp (text, start, strlen (start)) == 0;
}

static const char *
find (const char *text, size_t length, const char *const *signs, guint n_signs)
{
  for (size_t i = 0; i < length; i++)
    for (guint sign = 0; sign < n_signs; sign++)
      if (begins_with (text + i, length - i, signs[sign]) &&
          (i == 0 || !g_ascii_isalnum (text[i - 1])))
        return text + i;
  return NULL;
}

const char *
mino_jstris_find (const char *text, size_t length)
{
  return find (text, length, (const char *[]){ CODE_STARTS[0], CODE_STARTS[1], JSON_SIGN }, 3);
}

gboolean
mino_jstris_check_size (gsize bytes, GError **error)
{
  if (bytes > MINO_MAX_JSTRIS_BYTES)
    g_set_error (error, MINO_FORMAT_ERROR, MINO_FORMAT_ERROR_TOO_LARGE,
                 _ ("the Jstris replay is larger than the limit of %d MiB"),
                 MINO_MAX_JSTRIS_BYTES >> 20);
  return bytes <= MINO_MAX_JSTRIS_BYTES;
}

/* A link escapes a plus, or has turned it into a space. An indent is never one. */
static int
next_digit (Reader *reader)
{
  size_t gap = strspn (reader->at, reader->space_is_plus ? "\t\r\n" : " \t\r\n");

  if (*reader->at == ' ' && reader->space_is_plus)
    {
      reader->at++;
      return strchr (DIGITS, '+') - DIGITS;
    }
  reader->at += gap + strspn (reader->at + gap, " \t\r\n");

  gboolean is_escaped = g_ascii_strncasecmp (reader->at, "%2B", 3) == 0 ||
                        g_ascii_strncasecmp (reader->at, "%20", 3) == 0;
  const char *digit = *reader->at ? strchr (DIGITS, is_escaped ? '+' : *reader->at) : NULL;

  reader->ran_out |= !digit;
  reader->at += !digit ? 0 : is_escaped ? 3 : 1;
  return digit ? (int)(digit - DIGITS) : 0;
}

/* A digit gives its high bit first, and a number takes its low bit first. */
static guint
take (Reader *reader, guint count)
{
  guint value = 0;

  for (guint bit = 0; bit < count; bit++)
    {
      if (reader->bits_left == 0)
        {
          reader->digit = next_digit (reader);
          reader->bits_left = DIGIT_BITS;
        }
      value |= (guint)(reader->digit >> --reader->bits_left & 1) << bit;
    }
  return value;
}

/* Unit by unit, as a string may end with its own first one. */
static void
repeat (GArray *units, Span span)
{
  guint start = units->len;

  g_array_set_size (units, start + span.length);
  for (guint i = 0; i < span.length; i++)
    g_array_index (units, gunichar2, start + i) = g_array_index (units, gunichar2, span.start + i);
}

/* Returns whether it came to the end mark. It stops soon after the limit. */
static gboolean
unpack_units (Reader *reader, GArray *units)
{
  g_autoptr (GArray) table = g_array_new (FALSE, TRUE, sizeof (Span));

  g_array_set_size (table, FIRST_ENTRY);
  for (Span last = { 0 }; units->len <= MINO_MAX_JSTRIS_BYTES;)
    {
      gboolean is_first = units->len == 0;
      guint code = take (reader, g_bit_storage (table->len - is_first));
      Span word = { units->len, 1 }, extended = { last.start, last.length + 1 };

      if (reader->ran_out || code == END_OF_TEXT || code > table->len - is_first)
        return !reader->ran_out && code == END_OF_TEXT;
      if (code <= WIDE_UNIT)
        {
          g_array_append_vals (units, &(gunichar2){ take (reader, code == NARROW_UNIT ? 8 : 16) },
                               1);
          g_array_append_val (table, word);
        }
      else
        repeat (units, code < table->len ? g_array_index (table, Span, code) : extended);
      if (!is_first)
        g_array_append_val (table, extended);
      last = (Span){ word.start, units->len - word.start };
    }
  return FALSE;
}

/* NULL if it is damaged; then `error` is set only if it is too large. */
static char *
unpack (Reader *reader, GError **error)
{
  g_autoptr (GArray) units = g_array_new (FALSE, FALSE, sizeof (gunichar2));
  gboolean is_whole = unpack_units (reader, units);
  char *text = mino_jstris_check_size (units->len, error) && is_whole && units->len > 0
                   ? g_utf16_to_utf8 ((const gunichar2 *)units->data, units->len, NULL, NULL, NULL)
                   : NULL;
  g_autoptr (cJSON) json = text ? mino_json_parse (text, NULL) : NULL;

  /* Read the wrong way, a code can still come to an end. */
  if (!json)
    g_clear_pointer (&text, g_free);
  return text;
}

static char *
unwrap_code (const char *code, GError **error)
{
  g_autoptr (GError) too_large = NULL;

  for (gboolean space_is_plus = FALSE; space_is_plus <= TRUE && !too_large; space_is_plus++)
    {
      Reader reader = { code, space_is_plus };
      g_autofree char *text = unpack (&reader, &too_large);

      if (text && !find (reader.at, strlen (reader.at), CODE_STARTS, G_N_ELEMENTS (CODE_STARTS)))
        return g_steal_pointer (&text);
      if (text)
        {
          mino_format_fail (error,
                            _ ("this text holds several Jstris replays; open one at a time"));
          return NULL;
        }
    }
  if (too_large)
    g_propagate_error (error, g_steal_pointer (&too_large));
  else
    mino_format_fail (error, _ ("this Jstris replay is damaged or cut short"));
  return NULL;
}

char *
mino_jstris_unwrap (const char *text, const char *found, GError **error)
{
  if (*found != *JSON_SIGN)
    return unwrap_code (found, error);

  const char *start = strchr (text, '{'), *end = strrchr (text, '}');

  return start && start < end ? g_strndup (start, end + 1 - start) : g_strdup ("");
}
