/* A replay is one game, which is read, played and checked. */
#include "formats/jstris/private.h"

#include "formats/jstris/replay-code.h"

#include <glib/gi18n.h>

gboolean
mino_is_jstris_json (const cJSON *json)
{
  return cJSON_IsObject (mino_json_at (json, "c")) &&
         (mino_json_at (json, "c.seed") || mino_json_at (json, "c.softDropId") ||
          mino_json_at (json, "c.gameStart"));
}

static MinoStudyGame
simulate (const MinoJstrisHeader *header, const MinoJstrisStream *stream)
{
  MinoStudyGame game = { .name = g_strdup (_ ("Jstris Player")), .account = MINO_JSTRIS_ACCOUNT };
  int32_t time = mino_jstris_last_time (stream->actions);
  MinoPosition start;

  mino_position_init (&start, mino_ruleset_find ("guideline"));
  start.can_180 = true;
  game.recording =
      mino_recording_new (&header->options, &start, g_str_hash (header->options.jstris_seed));

  guint needed = mino_jstris_add_events (header, stream->actions, game.recording);

  game.mismatch = mino_jstris_find_mismatch (header, stream, game.recording, needed);
  /* A verified game lasts as long as Jstris says. Perfect clears end with a failure, not a goal. */
  mino_jstris_add_end (game.recording, game.mismatch ? time : MAX (time, (int32_t)header->duration),
                       game.mismatch || header->proof == MINO_JSTRIS_BY_PERFECTS ? MINO_PLAYING
                                                                                 : MINO_GOAL_MET);
  return game;
}

MinoStudy *
mino_study_from_jstris (const cJSON *json, GError **error)
{
  g_autoptr (GArray) actions = g_array_new (FALSE, FALSE, sizeof (MinoJstrisAction));
  const char *base64 = cJSON_GetStringValue (mino_json_at (json, "d"));
  MinoJstrisStream stream = { actions };
  MinoJstrisHeader header;

  if (!mino_jstris_read_header (json, &header, error))
    return NULL;
  if (!base64)
    {
      mino_format_fail (error, _ ("“%s” is missing or damaged"), "d");
      return NULL;
    }
  if (!mino_jstris_check_size (strlen (base64), error) ||
      !mino_jstris_read_actions (base64, &stream, error))
    return NULL;

  MinoStudy *study = mino_study_new (NULL);

  mino_study_add_game (study, simulate (&header, &stream));
  study->provenance.date = header.date;
  mino_id_set (study->provenance.mode, header.mode);
  mino_study_open_game (study, 0);
  return study;
}
