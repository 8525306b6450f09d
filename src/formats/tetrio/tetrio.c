/* Finds the games in each of the four layouts. */
#include "formats/tetrio/private.h"

#include "base/date.h"

#include <glib/gi18n.h>

enum
{
  MOST_FRAMES_IN_ALL = 2 * MINO_MAX_FRAMES,
  LONGEST_NAME = 64
};

/* Version 19 changed twice under the same number. */
#define OPENER_GREW "2025-02-16"
#define CANCELS_BEGAN_TO_DRAW "2025-05-06T19:00"

typedef struct
{
  MinoTetrioGame source;
  int round, player;
} Entry;

static gboolean
add_entry (GArray *entries, const cJSON *game, int round, int player, GError **error)
{
  MinoTetrioGame source = { mino_json_at (game, "events"), mino_json_at (game, "options"),
                            mino_json_at (game, "results.stats"),
                            .reason = mino_json_text (game, "results.gameoverreason") };
  double frames = mino_tetrio_number (game, "frames", 0);

  if (entries->len == MINO_MAX_REPLAY_GAMES)
    return mino_format_fail (error, _ ("more games than the limit of %d"), MINO_MAX_REPLAY_GAMES);
  if (!cJSON_IsArray (source.events))
    return mino_format_fail (error, _ ("“%s” is missing or damaged"), "events");
  for (const cJSON *event = source.events->child; event && !source.end; event = event->next)
    {
      const cJSON *frame = mino_json_at (event, "frame");

      if (!cJSON_IsNumber (frame) || frame->valuedouble < 0)
        return mino_format_fail (error, _ ("“%s” is missing or damaged"), "frame");
      source.last_frame = MAX (source.last_frame, frame->valueint);
      if (!source.options && g_str_equal (mino_json_text (event, "type"), "full"))
        source.options = mino_json_at (event, "data.options");
      if (g_str_equal (mino_json_text (event, "type"), "end"))
        source.end = event;
    }
  if (!(frames <= MINO_MAX_FRAMES) || source.last_frame > MINO_MAX_FRAMES)
    return mino_format_fail (error,
                             _ ("a game has more frames than the limit of %d, which is ten hours"),
                             MINO_MAX_FRAMES);
  if (!source.end)
    source.last_frame = MAX (source.last_frame, frames);
  if (!source.stats)
    source.stats = mino_json_at (source.end, "data.export.stats");
  if (!*source.reason)
    source.reason = mino_json_text (source.end, "data.reason");
  source.final_board =
      mino_json_at (source.end, mino_json_at (source.end, "data.export") ? "data.export.game.board"
                                                                         : "data.game.board");
  g_array_append_vals (entries, &(Entry){ source, round, player }, 1);
  return TRUE;
}

/* The paths lead from a round to its players, and from a player to the game. */
static gboolean
add_rounds (GArray *entries, const cJSON *rounds, const char *to_players, const char *to_game,
            GError **error)
{
  int round = 0;

  for (const cJSON *each = rounds->child; each; each = each->next, round++)
    {
      const cJSON *players = mino_json_at (each, to_players);
      int player = 0;

      if (!cJSON_IsArray (players))
        return mino_format_fail (error, _ ("“%s” is missing or damaged"),
                                 *to_players ? to_players : "rounds");
      for (const cJSON *entry = players->child; entry; entry = entry->next)
        if (!add_entry (entries, mino_json_at (entry, to_game), round, player++, error))
          return FALSE;
    }
  return entries->len > 0 || mino_format_fail (error, _ ("the replay has no games"));
}

static gboolean
find_games (const cJSON *json, GArray *entries, GError **error)
{
  const cJSON *data = mino_json_at (json, "data");

  if (cJSON_IsArray (mino_json_at (json, "replay.rounds")))
    return add_rounds (entries, mino_json_at (json, "replay.rounds"), "", "replay", error);
  if (mino_json_at (json, "replay.events"))
    return add_entry (entries, mino_json_at (json, "replay"), 0, 0, error);
  if (cJSON_IsArray (data))
    return add_rounds (entries, data, "replays", "", error);
  return mino_json_at (data, "events")
             ? add_entry (entries, data, 0, 0, error)
             : mino_format_fail (
                   error, _ ("this JSON is neither a study nor a TETR.IO replay nor a Jstris one"));
}

static char *
name_of (const cJSON *json, const Entry *entry)
{
  const char *names[] = {
    mino_json_text (entry->source.options, "username"), mino_json_text (json, "user.username"),
    mino_json_text (cJSON_GetArrayItem (mino_json_at (json, "users"), entry->player), "username")
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (*names[i])
      {
        g_autofree char *cut = g_strndup (names[i], LONGEST_NAME);

        return g_utf8_make_valid (cut, -1);
      }
  return g_strdup_printf (_ ("Player %d"), entry->player + 1);
}

/* Each layout lists its accounts elsewhere, and in an order of its own. */
static const char *
account_of (const cJSON *json, const char *name)
{
  const cJSON *users = mino_json_at (json, mino_json_at (json, "users") ? "users" : "endcontext");

  for (const cJSON *each = cJSON_IsArray (users) ? users->child : NULL; each; each = each->next)
    {
      const cJSON *user = mino_json_at (each, "user") ? mino_json_at (each, "user") : each;

      if (g_ascii_strcasecmp (mino_json_text (user, "username"), name) == 0)
        return mino_json_text (user, mino_json_at (user, "id") ? "id" : "_id");
    }
  return mino_json_text (json, "user._id");
}

static const char *
mode_of (const cJSON *json)
{
  return mino_json_text (json, mino_json_at (json, "gametype") ? "gametype" : "gamemode");
}

/* `era` counts the changes within version 19 that the game is taken to come before. */
static gboolean
simulate (const MinoTetrioGame *source, const char *mode, int era, MinoStudyGame *game,
          MinoTetrioGaps *gaps, GError **error)
{
  g_autoptr (MinoRecording) recording =
      mino_tetrio_read_options (source->options, mode, gaps, error);
  MinoGame end;

  if (!recording)
    return FALSE;
  recording->options.garbage.cancel_keeps_hole |= era > 0;
  recording->start.rules.opener_pieces -= era > 1 && recording->start.rules.opener_pieces > 0;
  if (!mino_tetrio_read_events (source, recording, &end, error))
    return FALSE;

  g_autofree char *mismatch = mino_tetrio_find_mismatch (source, &end);

  if (game->recording && mismatch)
    return TRUE;
  g_clear_pointer (&game->recording, mino_recording_free);
  g_free (game->mismatch);
  game->recording = g_steal_pointer (&recording);
  game->mismatch = g_steal_pointer (&mismatch);
  return TRUE;
}

static gboolean
is_attacked (const MinoRecording *recording)
{
  for (guint i = 0; i < recording->events->len; i++)
    if (g_array_index (recording->events, MinoEvent, i).kind == MINO_EVENT_THREAT)
      return TRUE;
  return FALSE;
}

/* An option that may have had an effect leaves the game unverified. If the game also ends other
 * than recorded, its boards are worthless, and it fails. */
static gboolean
weigh_gaps (const cJSON *options, const MinoTetrioGaps *gaps, MinoStudyGame *game, GError **error)
{
  const gboolean matters[MINO_GAPS] = { [MINO_GAP_IN_RULES] = TRUE,
                                        [MINO_GAP_IN_GARBAGE] = is_attacked (game->recording),
                                        [MINO_GAP_IN_TOTALS] = game->mismatch != NULL };
  g_autoptr (GError) cause = NULL;

  for (MinoTetrioGap gap = 0; gap < MINO_GAPS && !cause; gap++)
    if (gaps->options[gap] && matters[gap])
      mino_tetrio_blame (options, gaps->options[gap], &cause);
  if (cause && game->mismatch)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  if (cause)
    game->mismatch = g_strdup (cause->message);
  return TRUE;
}

static gboolean
import_game (const cJSON *json, const Entry *entry, MinoStudyGame *game, GError **error)
{
  const char *mode = mode_of (json);
  const char *date = mino_json_text (json, "ts");
  int era =
      *date ? (strcmp (date, CANCELS_BEGAN_TO_DRAW) < 0) + (strcmp (date, OPENER_GREW) < 0) : 0;
  MinoTetrioGaps gaps = { 0 };

  if (g_str_has_prefix (mode, "zen"))
    return mino_format_fail_on (error, _ ("games of this mode are not supported"), mode);
  if (mino_tetrio_number (entry->source.options, "version", 0) <= MINO_LAST_OLD_TETRIO)
    era = 0;
  /* No file confirms those dates, so the later rules are tried too. */
  for (; era >= 0 && (!game->recording || game->mismatch); era--)
    if (!simulate (&entry->source, mode, era, game, &gaps, error))
      return FALSE;
  return weigh_gaps (entry->source.options, &gaps, game, error);
}

/* A game that fails keeps its place in its round, as an empty board that says why. */
static void
add_game (const cJSON *json, const Entry *entry, MinoStudy *study)
{
  MinoStudyGame game = { entry->round, entry->player, name_of (json, entry) };
  g_autoptr (GError) error = NULL;

  game.result = g_str_equal (entry->source.reason, "winner") ? MINO_RESULT_WON : MINO_RESULT_NONE;
  mino_id_set (game.account, account_of (json, game.name));
  if (!import_game (json, entry, &game, &error))
    {
      MinoPage page = { .colorize = true };

      mino_position_init (&page.position, mino_ruleset_find ("tetrio"));
      g_clear_pointer (&game.recording, mino_recording_free);
      g_free (game.mismatch);
      game.mismatch = g_strdup (error->message);
      game.root = mino_study_node_new (NULL, &page);
    }
  mino_study_add_game (study, game);
}

/* The first that is verified, or else the first that could be simulated. */
static gboolean
open_best_game (MinoStudy *study, GError **error)
{
  const MinoStudyGame *first = mino_study_game (study, 0), *best = first;

  for (const MinoStudyGame *game = first; game < first + study->games->len; game++)
    if ((game->recording && !best->recording) || (!game->mismatch && best->mismatch))
      best = game;
  if (best->recording)
    {
      mino_study_open_game (study, best - first);
      return TRUE;
    }
  mino_format_fail (error, "%s", first->mismatch);
  g_prefix_error (error, _ ("round %d, %s: "), first->round + 1, first->name);
  return FALSE;
}

MinoStudy *
mino_study_from_tetrio (const cJSON *json, GError **error)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_autoptr (MinoStudy) study = mino_study_new (NULL);
  gint64 frames = 0;

  if (!find_games (json, entries, error))
    return NULL;
  for (guint i = 0; i < entries->len; i++)
    frames += g_array_index (entries, Entry, i).source.last_frame;
  if (frames > MOST_FRAMES_IN_ALL)
    {
      mino_format_fail (
          error, _ ("the games have more frames than the limit of %d, which is twenty hours"),
          MOST_FRAMES_IN_ALL);
      return NULL;
    }
  for (guint i = 0; i < entries->len; i++)
    add_game (json, &g_array_index (entries, Entry, i), study);
  mino_study_find_results (study);
  study->provenance.date = mino_date_parse (mino_json_text (json, "ts"));
  mino_id_set (study->provenance.mode, mode_of (json));
  return open_best_game (study, error) ? g_steal_pointer (&study) : NULL;
}
