#include "app/play/duel-words.h"

#include "app/play/round.h"

#include <glib/gi18n.h>

char *
mino_duel_summary (const MinoDuelState *state)
{
  int first = mino_duel_side_at (state, 0);
  const char *name = state->names[first], *other = state->names[!first];

  if (state->winner == MINO_NO_SIDE)
    return g_strdup_printf (_ ("%s against %s"), name, other);
  return g_strdup_printf (state->winner == first ? _ ("%s won against %s") : _ ("%s lost to %s"),
                          name, other);
}

char *
mino_duel_terms_text (const MinoDuelState *state)
{
  return g_strdup_printf (_ ("First to %d, under the rules “%s”"), state->terms.first_to,
                          state->terms.rules->name);
}

char *
mino_duel_holdup (const MinoDuelState *state, int side)
{
  if (state->phase == MINO_DUEL_RECONNECTING &&
      (state->away == side || state->away == MINO_NO_SIDE))
    return g_strdup_printf (_ ("Reconnecting… %d s"), state->seconds_left);
  return state->stalled && side != state->side ? g_strdup (_ ("Waiting for the network…")) : NULL;
}

static void
append_invitation (GString *text, const MinoDuelState *state)
{
  if (!state->code || !state->addresses[0])
    return;
  g_string_append_c (text, '\n');
  /* Translators: an address, and the room's code. */
  g_string_append_printf (text, _ ("Spectators join %s with %s"), state->addresses[0], state->code);
}

char *
mino_duel_menu_details (const MinoDuelState *state)
{
  if (state->side == MINO_NO_SIDE)
    return NULL;

  GString *text = g_string_new (_ ("Leaving forfeits the match"));

  append_invitation (text, state);
  return g_string_free (text, FALSE);
}

char *
mino_duel_headline (const MinoDuelState *state)
{
  gboolean decided = state->winner != MINO_NO_SIDE;
  int winner = decided ? state->winner : state->round_winner;

  if (!decided && state->phase == MINO_DUEL_ENDED)
    return g_strdup (_ ("The Duel Is Over"));
  if (winner == MINO_NO_SIDE)
    return g_strdup (_ ("A Draw"));
  if (winner == state->side)
    return g_strdup (decided ? _ ("You Win") : _ ("You Take the Round"));
  return g_strdup_printf (decided ? _ ("%s Wins") : _ ("%s Takes the Round"), state->names[winner]);
}

static char *
rematch_news (const MinoDuelState *state)
{
  if (state->phase == MINO_DUEL_ENDED)
    return state->error ? g_strdup (state->error->message) : NULL;
  for (int side = 0; side < 2 && state->phase == MINO_DUEL_MATCH_OVER; side++)
    if (!state->seated[side])
      return state->forfeit ? NULL : g_strdup_printf (_ ("%s has left"), state->names[side]);
  for (int side = 0; side < 2 && state->phase == MINO_DUEL_MATCH_OVER; side++)
    if (state->rematch[side])
      return side == state->side ? g_strdup_printf (_ ("Waiting for %s"), state->names[!side])
                                 : g_strdup_printf (_ ("%s wants a rematch"), state->names[side]);
  return NULL;
}

char *
mino_duel_details (const MinoDuelState *state)
{
  int first = mino_duel_side_at (state, 0);
  g_autofree char *news = rematch_news (state);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("%d – %d, first to %d"), state->wins[first], state->wins[!first],
                   state->terms.first_to);
  if (state->forfeit && state->winner != MINO_NO_SIDE)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, _ ("%s forfeits: %s"), state->names[!state->winner],
                              mino_duel_reason_text (state->forfeit));
    }
  if (news)
    g_string_append_printf (text, "\n%s", news);
  if (state->phase == MINO_DUEL_MATCH_OVER)
    append_invitation (text, state);
  return g_string_free (text, FALSE);
}

const char *
mino_duel_next_step (const MinoDuelState *state)
{
  if (state->phase != MINO_DUEL_MATCH_OVER || state->side == MINO_NO_SIDE ||
      state->rematch[state->side])
    return NULL;
  return state->seated[!state->side] ? _ ("Rematch (Enter)") : _ ("Wait for Another Player");
}
