/* A room's code, and the tokens that resume a link. */
#pragma once

#include <glib.h>

/* Eight letters and digits that are hard to confuse, as in 7KQ2-M9XD: 40 bits. */
char *mino_code_new (void);
/* Whether a code that somebody chose has something to compare, and is short enough to send. */
gboolean mino_code_is_usable (const char *code);
/* 128 bits. */
char *mino_token_new (void);
/* Ignores case, spaces and dashes, and takes O for 0 and I or L for 1. The time that it takes does
 * not tell how much of the guess is right. */
gboolean mino_secret_matches (const char *secret, const char *guess);
