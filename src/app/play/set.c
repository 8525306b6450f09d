#include "app/play/set.h"

#include "app/play/bests.h"
#include "app/play/result-words.h"

MinoSet *
mino_set_new (GSettings *settings, MinoArchive *archive, MinoContinuation *continuation,
              MinoDocument *origin)
{
  MinoSet *self = g_new (MinoSet, 1);

  *self = (MinoSet){ .continuation = continuation, .settings = settings, .archive = archive };
  g_set_weak_pointer (&self->origin, continuation ? origin : NULL);
  return self;
}

MinoSet *
mino_set_new_online (MinoOnline *online)
{
  MinoSet *self = mino_set_new (online->client.settings, online->client.archive, NULL, NULL);

  self->online = online;
  return self;
}

void
mino_set_free (MinoSet *self)
{
  mino_set_settle (self);
  g_clear_pointer (&self->round, mino_round_free);
  g_clear_pointer (&self->online, mino_online_free);
  g_clear_pointer (&self->continuation, mino_continuation_free);
  g_clear_weak_pointer (&self->origin);
  g_free (self);
}

static void
sound_cb (MinoSound sound, int semitones, gpointer settings)
{
  mino_sound_play (sound, g_settings_get_int (settings, "volume") / 100.0, semitones);
}

void
mino_set_begin_round (MinoSet *self, const MinoSetup *setup, int64_t seed)
{
  mino_set_settle (self);
  if (!self->round || mino_set_is_decided (self))
    self->number = self->wins[0] = self->wins[1] = 0;
  else
    self->number += self->round->phase == MINO_ROUND_OVER;
  g_clear_pointer (&self->round, mino_round_free);
  self->seed = seed;
  self->round = mino_round_new (setup, seed, g_get_monotonic_time (), sound_cb, self->settings);
  mino_round_set_best (self->round, mino_best_load (self->settings, &self->round->challenge));
  self->grafted = self->round->turns;
  self->is_variation = TRUE;
  self->settled = self->is_best = self->shows_menu = FALSE;
  if (!self->online)
    return;
  mino_round_link (self->round, self->online->duel);
  mino_set_follow_room (self);
}

gboolean
mino_set_follow_room (MinoSet *self)
{
  const MinoDuelState *state = self->online->state;

  for (int seat = 0; seat < 2; seat++)
    self->wins[seat] = state->wins[mino_duel_side_at (state, seat)];
  return state->seats[0] && (!self->round || self->round->match != state->match ||
                             self->round->number != state->round);
}

void
mino_set_settle (MinoSet *self)
{
  const MinoRound *round = self->round;

  if (!round || self->settled || self->online)
    return;
  self->settled = TRUE;
  self->settled_at = g_get_monotonic_time ();
  if (round->winner >= 0)
    self->wins[round->winner]++;

  MinoPerformance result = mino_round_performance (round);
  g_autofree char *summary = mino_round_summary (round);

  self->is_best = mino_round_is_worth_keeping (round) &&
                  mino_best_offer (self->settings, &round->challenge, &result);
  if (mino_round_is_worth_keeping (round))
    mino_archive_save (self->archive, mino_set_study (self), summary);
  mino_set_graft (self);
}

gboolean
mino_set_is_decided (const MinoSet *self)
{
  if (self->online)
    return self->online->state->winner != MINO_NO_SIDE ||
           self->online->state->phase == MINO_DUEL_ENDED;
  return self->round->setup.n_seats == 1 ||
         MAX (self->wins[0], self->wins[1]) >= self->round->setup.first_to;
}

void
mino_set_graft (MinoSet *self)
{
  if (!self->origin || !self->round || self->grafted == self->round->turns)
    return;
  self->grafted = self->round->turns;
  self->is_variation =
      mino_continuation_graft (self->continuation, mino_document_history (self->origin),
                               self->round->sides[0].seat.recording);
  mino_document_changed (self->origin);
}

MinoStudy *
mino_set_study (const MinoSet *self)
{
  if (self->online)
    return mino_online_study (self->online);

  const MinoRound *round = self->round;
  MinoStudy *study = mino_study_new (NULL);

  for (int i = 0; i < round->setup.n_seats; i++)
    mino_study_add_game (
        study, (MinoStudyGame){ self->number, i, g_strdup (mino_seat_title (&round->setup, i)),
                                mino_recording_copy (round->sides[i].seat.recording) });
  if (!round->setup.seats[0].is_cpu && round->setup.mode != MINO_MODE_TWO_PLAYERS)
    mino_id_set (mino_study_game (study, 0)->account, MINO_LOCAL_ACCOUNT);
  mino_study_find_results (study);
  study->provenance.date = g_get_real_time () / G_USEC_PER_SEC;
  return study;
}
