#include "app/play/round.h"

#include "app/jobs/budget.h"

enum
{
  COUNT_FRAMES = 36,
  COUNTS = 3,
  /* After a longer stall, such as a suspend, the game goes on from where it was. */
  MOST_CATCH_UP_FRAMES = 60,
};

static gint64
time_of (int64_t frame)
{
  return frame * G_USEC_PER_SEC / MINO_FRAMES_A_SECOND;
}

static void
set_clock (MinoRound *round, int32_t frame, gint64 now)
{
  round->frame = frame;
  round->origin = now - time_of (frame);
}

static void
hold_core (MinoRound *round, gboolean holds)
{
  mino_budget_add_games (holds - round->holds_core);
  round->holds_core = holds;
}

/* A trainer is checked against the whole queue. */
static void
tell_coach (MinoRound *round, const MinoPlacement *played)
{
  const MinoGame *game = &round->sides[0].seat.game;
  MinoPosition view =
      mino_setup_is_trainer (&round->setup) ? game->position : mino_game_turn_view (game);

  mino_position_draw (&view);
  mino_coach_see (round->coach, &view, played);
}

/* A continuation's real attacks arrive with the pieces that they came with. */
static void
begin_turn (MinoRound *round, const MinoPlacement *played)
{
  const GArray *attacks = round->setup.continuation ? round->setup.continuation->attacks : NULL;
  MinoSeat *seat = &round->sides[0].seat;

  for (guint i = 0; attacks && i < attacks->len; i++)
    if (g_array_index (attacks, MinoRealAttack, i).piece == seat->game.totals.pieces)
      mino_seat_apply (seat, g_array_index (attacks, MinoRealAttack, i).event);
  mino_takebacks_note_turn (round->takebacks);
  round->turns++;
  tell_coach (round, played);
}

static void
start_countdown (MinoRound *round, gint64 now)
{
  round->phase = MINO_ROUND_COUNTING;
  round->go = round->sides[0].seat.game.frame;
  set_clock (round, round->go - COUNTS * COUNT_FRAMES, now);
}

MinoRound *
mino_round_new (const MinoSetup *setup, int64_t seed, gint64 now, MinoSoundFunc *sound,
                gpointer sound_data)
{
  MinoRound *round = g_new0 (MinoRound, 1);

  round->setup = *setup;
  round->winner = -1;
  round->challenge = mino_challenge_of (setup);
  round->coach = mino_coach_new (setup);
  for (int i = 0; i < setup->n_seats; i++)
    {
      MinoCpuSpec cpu = mino_setup_cpu (setup, i);

      mino_seat_init (&round->sides[i].seat, &setup->seats[i].options, &setup->start, seed);
      round->sides[i].thinker =
          setup->seats[i].is_cpu ? mino_thinker_new (&cpu, (seed + i) * 48271) : NULL;
      round->sides[i].heard = round->sides[i].seat.game;
      round->sides[i].ear =
          (MinoEar){ sound, sound_data,
                     mino_seat_is_local (setup, i) || !mino_seat_is_local (setup, 0),
                     mino_seat_is_local (setup, i), setup->n_seats == 2 };
    }
  round->tally = mino_tally_new (&round->sides[0].seat.game);
  if (setup->n_seats == 2)
    mino_seat_face (&round->sides[0].seat, &round->sides[1].seat);
  if (mino_setup_is_trainer (setup) && setup->drill.kind == MINO_DRILL_OPENER)
    mino_seat_set_opener (&round->sides[0].seat, setup->drill.opener);
  hold_core (round, TRUE);
  if (!setup->relaxed)
    {
      start_countdown (round, now);
      return round;
    }
  round->phase = MINO_ROUND_RUNNING;
  round->takebacks = mino_takebacks_new (&round->sides[0].seat);
  set_clock (round, 0, now);
  begin_turn (round, NULL);
  return round;
}

void
mino_round_free (MinoRound *round)
{
  for (int i = 0; i < round->setup.n_seats; i++)
    {
      mino_seat_clear (&round->sides[i].seat);
      g_clear_pointer (&round->sides[i].thinker, mino_thinker_free);
    }
  hold_core (round, FALSE);
  mino_coach_free (round->coach);
  g_clear_pointer (&round->takebacks, mino_takebacks_free);
  g_free (round);
}

void
mino_round_set_best (MinoRound *round, MinoPerformance best)
{
  round->best = best;
}

static void
play (const MinoRound *round, MinoSound sound)
{
  round->sides[0].ear.play (sound, 0, round->sides[0].ear.data);
}

/* Sees what has happened on a board since the last look. */
static void
notice (MinoRound *round, int side)
{
  const MinoGame *game = &round->sides[side].seat.game;
  MinoGame *heard = &round->sides[side].heard;
  gboolean locked = game->totals.pieces != heard->totals.pieces;

  mino_ear_hear (&round->sides[side].ear, heard, game);
  if (locked && game->last_lock.rows)
    round->sides[side].feat = game->last_lock;
  if (locked && round->setup.relaxed)
    begin_turn (round, &game->last_lock.placement);
  if (side == 0 && !round->setup.relaxed && !round->duel)
    {
      mino_tally_follow (&round->tally, &round->sides[0].seat);
      mino_performance_follow (&round->run, &round->challenge, game);
    }
  *heard = *game;
}

static void
end_round (MinoRound *round)
{
  const MinoSetup *setup = &round->setup;
  gboolean someone_here_won =
      round->winner == 0 ||
      (round->winner == 1 && mino_seat_is_local (setup, 0) == mino_seat_is_local (setup, 1));

  round->phase = MINO_ROUND_OVER;
  hold_core (round, FALSE);
  play (round, someone_here_won ? MINO_SOUND_WIN : MINO_SOUND_LOSE);
}

static void
check_for_end (MinoRound *round)
{
  const MinoGame *first = &round->sides[0].seat.game;
  gboolean duel = round->setup.n_seats == 2;
  gboolean second_lost = duel && round->sides[1].seat.game.state != MINO_PLAYING;

  if (first->state == MINO_PLAYING && !second_lost && round->frame < MINO_MAX_FRAMES)
    return;
  if (duel && second_lost != (first->state != MINO_PLAYING))
    round->winner = !second_lost;
  else if (first->state == MINO_GOAL_MET)
    round->winner = 0;
  end_round (round);
}

static void
count_down (MinoRound *round)
{
  if ((round->go - round->frame++) % COUNT_FRAMES == 0)
    play (round, MINO_SOUND_COUNT);
  if (round->frame < round->go)
    return;
  round->phase = MINO_ROUND_RUNNING;
  play (round, MINO_SOUND_GO);
  for (int i = 0; i < round->setup.n_seats; i++)
    for (MinoButton button = 0; button <= MINO_BUTTON_SOFT_DROP; button++)
      mino_seat_press (&round->sides[i].seat, button, round->sides[i].waiting >> button & 1, 0);
}

static void
play_frame (MinoRound *round)
{
  for (int i = 0; i < round->setup.n_seats; i++)
    {
      if (round->sides[i].thinker)
        mino_thinker_act (round->sides[i].thinker, &round->sides[i].seat);
      mino_seat_end_frame (&round->sides[i].seat);
    }
  for (int i = 0; i < round->setup.n_seats; i++)
    {
      mino_seat_deliver (&round->sides[i].seat);
      notice (round, i);
    }
  round->frame++;
  if (mino_coach_drill_state (round->coach) == MINO_DRILL_DONE)
    mino_seat_end (&round->sides[0].seat, MINO_GOAL_MET);
  check_for_end (round);
}

static gboolean
is_ready (const MinoRound *round)
{
  for (int i = 0; i < round->setup.n_seats; i++)
    if (round->sides[i].thinker && !mino_thinker_is_ready (round->sides[i].thinker))
      return FALSE;
  return TRUE;
}

void
mino_round_link (MinoRound *round, MinoDuel *duel)
{
  round->duel = duel;
  round->match = mino_duel_state (duel)->match;
  round->number = mino_duel_state (duel)->round;
  round->frame = round->go;
}

/* The recordings are copied once, at the end: the duel's own do not outlast its round. */
static void
mirror_duel (MinoRound *round)
{
  const MinoDuelState *state = mino_duel_state (round->duel);
  gboolean goes_on = state->winner == MINO_NO_SIDE && state->phase != MINO_DUEL_ROUND_OVER &&
                     state->phase != MINO_DUEL_ENDED;
  int winner = state->forfeit ? state->winner : state->round_winner;

  if (round->phase == MINO_ROUND_OVER || state->match != round->match ||
      state->round != round->number || !state->seats[0])
    return;
  for (int i = 0; i < 2; i++)
    {
      round->sides[i].seat.game = state->seats[mino_duel_side_at (state, i)]->game;
      notice (round, i);
    }
  if (state->count != mino_round_count (round) &&
      (state->count > 0 || state->phase == MINO_DUEL_PLAYING))
    play (round, state->count > 0 ? MINO_SOUND_COUNT : MINO_SOUND_GO);
  round->frame = round->go - state->count * COUNT_FRAMES;
  round->phase = state->phase == MINO_DUEL_PLAYING ? MINO_ROUND_RUNNING : MINO_ROUND_COUNTING;
  if (goes_on)
    return;
  for (int i = 0; i < 2; i++)
    {
      mino_seat_clear (&round->sides[i].seat);
      round->sides[i].seat.recording =
          mino_recording_copy (state->seats[mino_duel_side_at (state, i)]->recording);
    }
  round->winner = winner == MINO_NO_SIDE ? -1 : mino_duel_side_at (state, winner);
  end_round (round);
}

void
mino_round_advance (MinoRound *round, gint64 now)
{
  if (round->duel)
    {
      mino_duel_advance (round->duel, now);
      mirror_duel (round);
    }
  if (round->paused || round->duel)
    return;
  if (!is_ready (round) || now - round->origin > time_of (round->frame + MOST_CATCH_UP_FRAMES))
    set_clock (round, round->frame, now);
  while (round->phase != MINO_ROUND_OVER && now - round->origin >= time_of (round->frame + 1))
    (round->phase == MINO_ROUND_COUNTING ? count_down : play_frame) (round);
}

void
mino_round_press (MinoRound *round, int side, MinoButton button, gboolean down, gint64 when)
{
  if (round->paused || !mino_seat_is_local (&round->setup, side))
    return;
  if (round->duel)
    mino_duel_press (round->duel, button, down, when);
  mino_round_advance (round, when);
  if (round->duel)
    return;
  if (round->phase == MINO_ROUND_COUNTING)
    round->sides[side].waiting = (round->sides[side].waiting & ~(1U << button)) | (down != FALSE)
                                                                                      << button;
  if (round->phase != MINO_ROUND_RUNNING)
    return;

  gint64 subframe = (when - round->origin - time_of (round->frame)) * MINO_SUBFRAMES *
                    MINO_FRAMES_A_SECOND / G_USEC_PER_SEC;

  mino_seat_press (&round->sides[side].seat, button, down, CLAMP (subframe, 0, MINO_SUBFRAMES - 1));
  notice (round, side);
}

void
mino_round_set_paused (MinoRound *round, gboolean paused, gint64 now)
{
  mino_round_advance (round, now);
  if (round->duel && paused)
    mino_duel_release_all (round->duel, now);
  if (round->duel || paused == round->paused || round->phase == MINO_ROUND_OVER)
    return;
  round->paused = paused;
  hold_core (round, !paused);
  set_clock (round, round->frame, now);
  if (!paused && !round->setup.relaxed && round->setup.mode != MINO_MODE_WATCH)
    start_countdown (round, now);
  for (int i = 0; i < round->setup.n_seats; i++)
    if (!round->sides[i].thinker)
      {
        round->sides[i].waiting = 0;
        mino_seat_release_all (&round->sides[i].seat);
      }
}

/* After the game has been put in another state. */
static void
take_up (MinoRound *round, const MinoPlacement *played, gint64 now)
{
  round->sides[0].heard = round->sides[0].seat.game;
  round->sides[0].feat = (MinoLock){ 0 };
  round->phase = MINO_ROUND_RUNNING;
  round->turns++;
  hold_core (round, !round->paused);
  set_clock (round, round->sides[0].seat.game.frame, now);
  tell_coach (round, played);
}

void
mino_round_undo (MinoRound *round, gint64 now)
{
  if (!round->takebacks || round->paused || !mino_takebacks_can_undo (round->takebacks))
    return;
  mino_takebacks_undo (round->takebacks);
  round->undos++;
  take_up (round, NULL, now);
}

void
mino_round_redo (MinoRound *round, gint64 now)
{
  if (!round->takebacks || round->paused || !mino_takebacks_can_redo (round->takebacks))
    return;
  mino_takebacks_redo (round->takebacks);
  take_up (round, &round->sides[0].seat.game.last_lock.placement, now);
}

void
mino_round_deal (MinoRound *round, const MinoPosition *pieces, gint64 now)
{
  MinoSeat *seat = &round->sides[0].seat;

  if (round->setup.mode != MINO_MODE_FREE)
    return;
  /* The pieces cannot be chosen during a delay. */
  while (seat->game.state == MINO_PLAYING && !mino_game_has_piece (&seat->game))
    mino_seat_end_frame (seat);
  if (seat->game.state != MINO_PLAYING)
    return;
  mino_takebacks_deal (round->takebacks, pieces);
  take_up (round, NULL, now);
}

MinoPerformance
mino_round_performance (const MinoRound *round)
{
  gboolean helped = round->undos > 0 || round->setup.hints == MINO_HINTS_ALWAYS;
  MinoPerformance run = round->run;

  if (!helped && (!round->challenge.is_race || round->winner == 0))
    run.value = mino_quantity_read (round->challenge.measure, &round->sides[0].seat.game);
  return run;
}

const char *
mino_round_forfeit (const MinoRound *round)
{
  const char *cause = NULL;

  for (int i = 0; i < round->setup.n_seats && !cause; i++)
    if (round->sides[i].thinker)
      cause = mino_cpu_forfeit (mino_thinker_cpu (round->sides[i].thinker));
  return cause;
}

gboolean
mino_round_is_worth_keeping (const MinoRound *round)
{
  return round->sides[0].seat.game.totals.pieces > 0 || round->painted ||
         round->phase == MINO_ROUND_OVER;
}

int
mino_round_count (const MinoRound *round)
{
  return round->phase == MINO_ROUND_COUNTING && is_ready (round)
             ? (round->go - round->frame + COUNT_FRAMES - 1) / COUNT_FRAMES
             : 0;
}

void
mino_round_paint (MinoRound *round, MinoPoint cell, MinoPiece colour)
{
  if (round->setup.mode != MINO_MODE_FREE || round->paused ||
      !mino_takebacks_paint (round->takebacks, cell, colour))
    return;
  round->painted = TRUE;
  tell_coach (round, NULL);
}
