/* What a member knows, put as a window or a terminal wants it. */
#include "net/member.h"

enum
{
  COUNTS = 3
};

static int
away_side (const MinoMember *member)
{
  return !mino_match_is_under_way (&member->match) ? MINO_NO_SIDE
         : member->places[0].away_until            ? 0
         : member->places[1].away_until            ? 1
                                                   : MINO_NO_SIDE;
}

/* A spectator who comes late hears of a countdown that is long over. */
static gint64
time_to_start (const MinoMember *member, gint64 now)
{
  const MinoMatch *match = &member->match;
  gboolean begun =
      member->watches && mino_match_game (match, mino_match_hindmost (match))->frame > 0;

  return MAX (begun ? 0 : member->round_starts, member->resumes_at) - now;
}

static MinoDuelPhase
phase_of (const MinoMember *member, gint64 now)
{
  const MinoMatch *match = &member->match;

  if (member->ended || member->leaving)
    return MINO_DUEL_ENDED;
  if (!member->has_entered)
    return MINO_DUEL_CONNECTING;
  if (!member->inside || away_side (member) != MINO_NO_SIDE)
    return MINO_DUEL_RECONNECTING;
  if (match->round < 0 || (member->wants_rematch && !*member->places[!member->side].name))
    return MINO_DUEL_WAITING;
  if (!match->in_round)
    return match->winner == MINO_NO_SIDE ? MINO_DUEL_ROUND_OVER : MINO_DUEL_MATCH_OVER;
  return time_to_start (member, now) > 0 ? MINO_DUEL_COUNTING : MINO_DUEL_PLAYING;
}

static void
describe_waits (const MinoMember *member, gint64 now, MinoDuelState *state)
{
  gint64 beat = MAX (member->timing->countdown / COUNTS, 1);

  state->count = state->seconds_left = 0;
  state->away = MINO_NO_SIDE;
  if (state->phase == MINO_DUEL_COUNTING)
    state->count = MIN ((time_to_start (member, now) - 1) / beat + 1, COUNTS);
  if (state->phase != MINO_DUEL_RECONNECTING)
    return;
  state->away = member->inside ? away_side (member) : member->side;

  gint64 until = member->inside ? member->places[state->away].away_until
                                : member->lost_at + member->timing->grace;

  state->seconds_left = MAX (until - now + G_USEC_PER_SEC - 1, 0) / G_USEC_PER_SEC;
}

void
mino_member_describe (const MinoMember *member, gint64 now, MinoDuelState *state)
{
  const MinoMatch *match = &member->match;

  state->phase = phase_of (member, now);
  state->side = member->side;
  state->terms = match->number >= 0 ? match->terms : member->terms;
  for (int side = 0; side < 2; side++)
    {
      gboolean names_match = match->number >= 0 && state->phase != MINO_DUEL_WAITING;

      memcpy (state->names[side],
              names_match ? match->players[side].name : member->places[side].name, MINO_NAME_SIZE);
      state->seated[side] = *member->places[side].name != '\0';
      state->rematch[side] =
          match->winner != MINO_NO_SIDE &&
          (side == member->side ? member->wants_rematch : member->places[side].ready);
      state->seats[side] = match->round < 0       ? NULL
                           : side == member->side ? &member->live.seat
                                                  : &match->boards[side].seat;
      state->wins[side] = match->wins[side];
    }
  state->spectators = member->spectators;
  state->round_trip_ms = (member->round_trip + member->other_round_trip) / G_TIME_SPAN_MILLISECOND;
  state->match = match->number;
  state->round = match->round;
  state->stalled = state->phase == MINO_DUEL_PLAYING && member->live.stalled;
  state->round_winner = match->round_winner;
  state->winner = match->winner;
  state->forfeit = match->forfeit;
  state->error = member->error;
  state->frame =
      match->round < 0
          ? 0
          : state->seats[member->watches ? mino_match_hindmost (match) : member->side]->game.frame;
  describe_waits (member, now, state);
}
