#include "app/play/online.h"

#include "app/play/duel-words.h"
#include "app/play/round.h"
#include "app/preferences/handling.h"

char *
mino_online_name (GSettings *settings)
{
  g_autofree char *name = g_settings_get_string (settings, "player-name");

  return *g_strstrip (name) ? g_steal_pointer (&name) : g_utf8_make_valid (g_get_user_name (), -1);
}

MinoStudy *
mino_online_study (const MinoOnline *self)
{
  MinoStudy *study = mino_duel_study (self->duel);

  for (guint i = 0; study && i < study->games->len; i++)
    if (mino_study_game (study, i)->player == self->state->side)
      mino_id_set (mino_study_game (study, i)->account, MINO_LOCAL_ACCOUNT);
  return study;
}

static void
keep_match (MinoOnline *self)
{
  if (self->kept == self->state->match)
    return;

  MinoStudy *study = mino_online_study (self);
  g_autofree char *summary = mino_duel_summary (self->state);

  self->kept = self->state->match;
  if (study)
    mino_archive_save (self->client.archive, study, summary);
}

static void
changed_cb (gpointer data)
{
  MinoOnline *self = data;

  if (self->state->winner != MINO_NO_SIDE || self->state->phase == MINO_DUEL_ENDED)
    keep_match (self);
  self->client.changed (self->client.data);
}

static MinoOnline *
online_new (MinoOnlineClient client, MinoDuelSetup *setup, const char *name)
{
  MinoOnline *self = g_new (MinoOnline, 1);

  *self = (MinoOnline){ client, .kept = -1 };
  setup->name = name;
  setup->handling = mino_handling_of (client.settings, 0);
  setup->changed = changed_cb;
  setup->data = self;
  return self;
}

MinoOnline *
mino_online_host (MinoOnlineClient client, GError **error)
{
  GSettings *settings = client.settings;
  g_autofree char *name = mino_online_name (settings),
                  *rules = g_settings_get_string (settings, "rules");
  gboolean local = g_settings_get_boolean (settings, "duel-local-only");
  int port = g_settings_get_int (settings, "duel-port");
  MinoDuelSetup setup = {
    .address = local ? NULL : MINO_ANY_ADDRESS,
    .port = port > 0 ? port : MINO_USUAL_PORT,
    .terms = { mino_ruleset_find (rules),
               mino_frames_from_ms (g_settings_get_int (settings, "entry-delay")),
               mino_frames_from_ms (g_settings_get_int (settings, "line-clear-delay")),
               g_settings_get_int (settings, "first-to") },
  };
  g_autofree MinoOnline *self = online_new (client, &setup, name);

  if (!(self->duel = mino_duel_host (&setup, error)))
    return NULL;
  self->state = mino_duel_state (self->duel);
  if (!local && g_settings_get_boolean (settings, "duel-announce"))
    self->announcer = mino_announcer_new (NULL, name, self->state->port, changed_cb, self);
  return g_steal_pointer (&self);
}

MinoOnline *
mino_online_join (MinoOnlineClient client, const char *address, const char *code, gboolean watches)
{
  g_autofree char *name = mino_online_name (client.settings);
  MinoDuelSetup setup = { address, code, watches };
  MinoOnline *self = online_new (client, &setup, name);

  self->duel = mino_duel_join (&setup);
  self->state = mino_duel_state (self->duel);
  return self;
}

void
mino_online_free (MinoOnline *self)
{
  mino_duel_leave (self->duel);
  keep_match (self);
  g_clear_pointer (&self->announcer, mino_announcer_free);
  mino_duel_free (self->duel);
  g_free (self);
}

MinoSetup
mino_online_setup (const MinoOnline *self)
{
  const MinoDuelState *state = self->state;
  MinoSetup setup = { MINO_MODE_ONLINE, .start = state->seats[0]->recording->start, .n_seats = 2,
                      .first_to = state->terms.first_to };

  for (int seat = 0; seat < 2; seat++)
    {
      int side = mino_duel_side_at (state, seat);

      setup.seats[seat].is_remote = side != state->side;
      setup.seats[seat].options = state->seats[side]->recording->options;
      g_strlcpy (setup.seats[seat].name, state->names[side], MINO_NAME_SIZE);
    }
  return setup;
}
