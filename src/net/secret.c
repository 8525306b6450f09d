#include "net/secret.h"

#include <errno.h>
#include <string.h>
#include <sys/random.h>

enum
{
  CODE_HALF = 4,
  MOST_CODE_CHARS = 64,
  TOKEN_CHARS = 26,
  DIGEST_BYTES = 32
};

static GString *
random_text (gsize length)
{
  static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  GString *text = g_string_set_size (g_string_new (NULL), length);

  if (getentropy (text->str, length) != 0)
    g_error ("No random numbers: %s", g_strerror (errno));
  for (gsize i = 0; i < length; i++)
    text->str[i] = alphabet[(guchar)text->str[i] % (sizeof alphabet - 1)];
  return text;
}

char *
mino_code_new (void)
{
  return g_string_free (g_string_insert_c (random_text (2 * CODE_HALF), CODE_HALF, '-'), FALSE);
}

char *
mino_token_new (void)
{
  return g_string_free (random_text (TOKEN_CHARS), FALSE);
}

static char *
essence_of (const char *secret)
{
  g_autofree char *valid = g_utf8_make_valid (secret, -1);
  g_autofree char *plain = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC);
  g_autofree char *folded = g_utf8_casefold (plain, -1);
  GString *essence = g_string_new (NULL);

  for (const char *at = folded; *at; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      GUnicodeType type = g_unichar_type (c);

      if (!g_unichar_isspace (c) && type != G_UNICODE_DASH_PUNCTUATION && type != G_UNICODE_FORMAT)
        g_string_append_unichar (essence, c == 'o' ? '0' : c == 'i' || c == 'l' ? '1' : c);
    }
  return g_string_free (essence, FALSE);
}

gboolean
mino_code_is_usable (const char *code)
{
  g_autofree char *essence = essence_of (code);

  return *essence && g_utf8_validate (code, -1, NULL) &&
         g_utf8_strlen (code, -1) <= MOST_CODE_CHARS;
}

static void
digest (const char *secret, guint8 bytes[DIGEST_BYTES])
{
  g_autofree char *essence = essence_of (secret);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  g_checksum_update (checksum, (const guchar *)essence, -1);
  g_checksum_get_digest (checksum, bytes, &(gsize){ DIGEST_BYTES });
}

gboolean
mino_secret_matches (const char *secret, const char *guess)
{
  guint8 right[DIGEST_BYTES], tried[DIGEST_BYTES];
  volatile guint8 difference = 0;

  digest (secret, right);
  digest (guess, tried);
  for (int i = 0; i < DIGEST_BYTES; i++)
    difference |= right[i] ^ tried[i];
  return difference == 0;
}
