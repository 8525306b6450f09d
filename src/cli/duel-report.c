#include "cli/duel.h"

void
mino_cli_print_room (const MinoCli *cli, const MinoDuelState *state)
{
  g_autofree char *addresses = g_strjoinv (", ", (GStrv)state->addresses);
  g_autofree char *code = mino_printable (state->code);
  g_autoptr (cJSON) json = cJSON_CreateObject ();

  cJSON_AddNumberToObject (json, "port", state->port);
  cJSON_AddStringToObject (json, "code", state->code);
  cJSON_AddItemToObject (
      json, "addresses",
      cJSON_CreateStringArray (state->addresses, g_strv_length ((GStrv)state->addresses)));
  if (cli->json)
    mino_cli_print_json (json);
  else
    printf (_ ("Listening on %s with the code %s\n"), addresses, code);
  fflush (stdout);
}

static gboolean
has_round_ended (const MinoDuelState *state)
{
  return state->round >= 0 &&
         (state->phase == MINO_DUEL_ROUND_OVER || state->round_winner != MINO_NO_SIDE ||
          state->winner != MINO_NO_SIDE);
}

void
mino_cli_print_duel_news (const MinoDuelState *before, const MinoDuelState *state)
{
  gboolean ended = has_round_ended (state) && !state->forfeit &&
                   (state->round != before->round || !has_round_ended (before));

  if (state->match != before->match)
    printf (_ ("%s against %s, first to %d\n"), state->names[0], state->names[1],
            state->terms.first_to);
  if (ended && state->round_winner == MINO_NO_SIDE)
    printf (_ ("Round %d is drawn\n"), state->round + 1);
  else if (ended)
    printf (_ ("Round %d goes to %s\n"), state->round + 1, state->names[state->round_winner]);
  if (state->phase == MINO_DUEL_RECONNECTING && before->phase != state->phase)
    printf (_ ("A connection has dropped; waiting up to %d s\n"), state->seconds_left);
  fflush (stdout);
}

static void
add_text (cJSON *json, const char *key, const char *text)
{
  cJSON_AddItemToObject (json, key, text ? cJSON_CreateString (text) : cJSON_CreateNull ());
}

static void
print_result_json (const MinoDuelState *state)
{
  g_autoptr (cJSON) json = cJSON_CreateObject ();

  cJSON_AddItemToObject (json, "wins", cJSON_CreateIntArray (state->wins, 2));
  cJSON_AddItemToObject (
      json, "names",
      cJSON_CreateStringArray ((const char *[]){ state->names[0], state->names[1] }, 2));
  cJSON_AddItemToObject (json, "winner",
                         state->winner == MINO_NO_SIDE ? cJSON_CreateNull ()
                                                       : cJSON_CreateNumber (state->winner));
  add_text (json, "forfeit", mino_duel_reason_name (state->forfeit));
  cJSON_AddNumberToObject (json, "rounds", state->round + 1);
  cJSON_AddNumberToObject (json, "round_trip_ms", state->round_trip_ms);
  mino_cli_print_json (json);
}

void
mino_cli_print_duel_result (const MinoCli *cli, const MinoDuelState *state)
{
  if (cli->json)
    {
      print_result_json (state);
      return;
    }
  if (state->forfeit)
    printf (_ ("%s forfeits: %s\n"), state->names[!state->winner],
            mino_duel_reason_text (state->forfeit));
  if (state->winner == MINO_NO_SIDE)
    printf (_ ("The match is undecided; wins: %d, %d\n"), state->wins[0], state->wins[1]);
  else
    printf (_ ("The match goes to %s; wins: %d, %d\n"), state->names[state->winner], state->wins[0],
            state->wins[1]);
}
