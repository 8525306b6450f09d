#include "formats/study/study-file.h"

#include "base/date.h"
#include "base/input.h"
#include "formats/study/packing.h"
#include "formats/study/recording-json.h"
#include "formats/study/tree-json.h"

#include <glib/gi18n.h>

#define FORMAT "minoscope-study"

enum
{
  FORMAT_VERSION = 4,
  FIRST_THAT_FOLDS = 3,
  /* A bound on the memory that a file can ask for. */
  MOST_STORED_NODES = 250000
};

static gboolean
check_nodes (const cJSON *games, GError **error)
{
  int nodes = 0;

  for (const cJSON *game = games->child; game; game = game->next)
    nodes += cJSON_GetArraySize (cJSON_GetObjectItem (game, "nodes"));
  return nodes <= MOST_STORED_NODES ||
         mino_format_fail (error, _ ("more positions than the limit of %d"), MOST_STORED_NODES);
}

/* The tree of the last game. Earlier versions store every node of a recording that was opened. */
static gboolean
read_tree (const cJSON *json, int version, MinoStudy *study, GError **error)
{
  MinoStudyGame *game = mino_study_game (study, study->games->len - 1);
  gboolean on_recording =
      game->recording && (version >= FIRST_THAT_FOLDS || !cJSON_HasObjectItem (json, "nodes"));
  g_autoptr (MinoFoldedTree) tree = mino_tree_from_json (json, on_recording, error);
  MinoStudyNode *current = NULL;

  if (!tree)
    return FALSE;
  if (on_recording && (tree->current < 0 || study->current))
    {
      tree->current = -1;
      game->folded = g_steal_pointer (&tree);
      return TRUE;
    }
  game->root = mino_tree_unfold (tree, on_recording ? game->recording : NULL, &current);
  if (game->recording && !on_recording)
    mino_line_mark_recorded (game->root, game->recording);
  if (current)
    mino_study_go_to (study, current);
  mino_study_fold_game (study, study->games->len - 1);
  return TRUE;
}

static gboolean
read_game (const cJSON *json, int version, MinoStudy *study, GError **error)
{
  const cJSON *recording = cJSON_GetObjectItem (json, "recording");

  mino_study_add_game (
      study,
      (MinoStudyGame){ .name = g_strdup (cJSON_GetStringValue (cJSON_GetObjectItem (json, "name"))),
                       .mismatch =
                           g_strdup (cJSON_GetStringValue (cJSON_GetObjectItem (json, "doubt"))) });

  MinoStudyGame *game = mino_study_game (study, study->games->len - 1);

  mino_id_set (game->account, mino_json_text (json, "account"));
  game->result = mino_round_result_from_name (mino_json_text (json, "result"));
  if (game->name &&
      (!mino_json_get_int (cJSON_GetObjectItem (json, "round"), 0, MINO_MAX_COUNT, &game->round) ||
       !mino_json_get_int (cJSON_GetObjectItem (json, "player"), 0, MINO_MAX_COUNT, &game->player)))
    return mino_format_fail (error, _ ("“%s” is missing or damaged"), "round, player");
  if (recording && !(game->recording = mino_recording_from_json (recording, error)))
    return FALSE;
  return read_tree (json, version, study, error);
}

static MinoStudy *
read_games (const cJSON *games, int version, GError **error)
{
  g_autoptr (MinoStudy) study = mino_study_new (NULL);

  if (!cJSON_IsArray (games) || !games->child)
    {
      mino_format_fail (error, _ ("“%s” is missing or damaged"), "games");
      return NULL;
    }
  if (!check_nodes (games, error))
    return NULL;
  for (const cJSON *game = games->child; game; game = game->next)
    if (!read_game (game, version, study, error))
      return NULL;
  if (!study->current)
    mino_study_open_game (study, 0);
  return g_steal_pointer (&study);
}

MinoStudy *
mino_study_from_json (const cJSON *document, GError **error)
{
  const cJSON *games = cJSON_GetObjectItem (document, "games");
  g_autoptr (cJSON) unpacked = NULL;

  if (!mino_json_check_document (document, FORMAT, FORMAT_VERSION, error) ||
      (cJSON_IsString (games) &&
       !(games = unpacked = mino_json_unpack (games->valuestring, error))))
    return NULL;

  MinoStudy *study = read_games (games, cJSON_GetObjectItem (document, "version")->valueint, error);

  if (!study)
    return NULL;
  study->provenance.date = mino_date_parse (mino_json_text (document, "date"));
  mino_id_set (study->provenance.mode, mino_json_text (document, "mode"));
  mino_id_set (study->provenance.source, mino_json_text (document, "source"));
  return study;
}

MinoStudy *
mino_study_parse (const char *text, GError **error)
{
  g_autoptr (cJSON) document = mino_json_parse (text, error);

  return document ? mino_study_from_json (document, error) : NULL;
}

static void
add_if_known (cJSON *json, const char *key, const char *text)
{
  if (text && *text)
    cJSON_AddStringToObject (json, key, text);
}

static cJSON *
game_to_json (const MinoStudyGame *game, const MinoStudyNode *current)
{
  g_autoptr (MinoFoldedTree) fresh =
      game->root ? mino_tree_fold (game->root, game->recording, current) : NULL;
  cJSON *json = cJSON_CreateObject ();

  if (game->name)
    {
      cJSON_AddNumberToObject (json, "round", game->round);
      cJSON_AddNumberToObject (json, "player", game->player);
      cJSON_AddStringToObject (json, "name", game->name);
    }
  add_if_known (json, "account", game->account);
  add_if_known (json, "result", mino_round_result_name (game->result));
  add_if_known (json, "doubt", game->mismatch);
  if (game->recording)
    cJSON_AddItemToObject (json, "recording", mino_recording_to_json (game->recording));
  if (fresh || game->folded)
    mino_tree_to_json (json, fresh ? fresh : game->folded);
  return json;
}

char *
mino_study_to_text (const MinoStudy *study, GError **error)
{
  g_autoptr (cJSON) document = mino_json_new_document (FORMAT, FORMAT_VERSION);
  g_autofree char *date = mino_date_to_text (study->provenance.date);

  add_if_known (document, "date", date);
  add_if_known (document, "mode", study->provenance.mode);
  add_if_known (document, "source", study->provenance.source);

  cJSON *games = cJSON_AddArrayToObject (document, "games");

  for (guint i = 0; i < study->games->len; i++)
    cJSON_AddItemToArray (games, game_to_json (mino_study_game (study, i), study->current));
  if (!check_nodes (games, error))
    return NULL;

  g_autofree char *text = mino_json_to_text (document, TRUE);

  if (strlen (text) > MINO_MAX_INPUT_BYTES)
    {
      g_clear_pointer (&text, g_free);

      g_autofree char *packed = mino_json_pack (games, error);

      if (!packed)
        return NULL;
      cJSON_ReplaceItemInObject (document, "games", cJSON_CreateStringReference (packed));
      text = mino_json_to_text (document, TRUE);
    }
  return mino_input_check_size (strlen (text), error) ? g_steal_pointer (&text) : NULL;
}
