#include "formats/import.h"

#include "formats/fumen/study.h"
#include "formats/jstris/jstris.h"
#include "formats/jstris/replay-code.h"
#include "formats/picture/decode.h"
#include "formats/picture/study.h"
#include "formats/study/study-file.h"
#include "formats/tetrio/tetrio.h"

#include <glib/gi18n.h>

struct MinoSource
{
  const char *text; /* empty for a picture */
  GBytes *picture;
  const MinoOverrides *overrides;
  cJSON *json;        /* parsed once, for all importers */
  GError *json_error; /* if it only begins like JSON */
  MinoImportInfo info;
};

static void
source_clear (MinoSource *source)
{
  cJSON_Delete (source->json);
  g_clear_error (&source->json_error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MinoSource, source_clear)

static const char *
skip_space (const char *text)
{
  return text + strspn (text, " \t\r\n");
}

/* A link in a position's comment does not make it a fumen, though a comment alone may hold one. Nor
 * is a text with keys a fumen: reading it as one would lose them, and as a position the fumen's
 * line gets an error. The same goes for whatever else `find` looks for. */
static const char *
find_outside_position (const char *text, const char *(*find) (const char *, size_t))
{
  const char *found = NULL, *commented = NULL;
  gboolean has_rows = FALSE;

  if (!find (text, strlen (text)))
    return NULL;
  while (*text)
    {
      size_t length = strcspn (text, "\r\n"), comment = mino_position_comment_start (text, length);
      const char *marker = find (text, length);
      gboolean is_plain = marker && marker < text + comment;
      int key = mino_position_line_key (text, comment);

      if (key >= 0 && !(key == MINO_KEY_BOARD && is_plain))
        return NULL;
      found = !found && is_plain ? marker : found;
      commented = commented ? commented : marker;
      has_rows = has_rows || mino_position_line_is_row (text, comment);
      text += length + strspn (text + length, "\r\n");
    }
  return found || has_rows ? found : commented;
}

static const char *
find_fumen (const char *text)
{
  return find_outside_position (text, mino_fumen_find);
}

/* Damaged JSON counts too: it may be someone's study, with a fumen in a comment. */
static gboolean
sniff_study (const MinoSource *source)
{
  if (source->json_error)
    return *skip_space (skip_space (source->text) + 1) == '"' || !find_fumen (source->text);
  return mino_json_at (source->json, "format") != NULL;
}

static MinoStudy *
read_study (MinoSource *source, GError **error)
{
  if (source->json)
    return mino_study_from_json (source->json, error);
  g_propagate_error (error, g_steal_pointer (&source->json_error));
  return NULL;
}

static gboolean
sniff_tetrio (const MinoSource *source)
{
  const cJSON *replay = mino_json_at (source->json, "replay");
  const cJSON *games = replay ? replay : mino_json_at (source->json, "data");

  return source->json && ((games && games->child) || !find_fumen (source->text));
}

/* White space is left out, so it is the same however the file was saved. */
static char *
hash_text (const char *text)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  for (size_t length; (length = strcspn (text = skip_space (text), " \t\r\n")) > 0; text += length)
    g_checksum_update (sum, (const guchar *)text, length);
  return g_strdup (g_checksum_get_string (sum));
}

static MinoStudy *
with_source (MinoStudy *study, const char *text)
{
  g_autofree char *hash = study ? hash_text (text) : NULL;

  if (study)
    mino_id_set (study->provenance.source, hash);
  return study;
}

static MinoStudy *
read_tetrio (MinoSource *source, GError **error)
{
  return with_source (mino_study_from_tetrio (source->json, error), source->text);
}

static gboolean
sniff_jstris (const MinoSource *source)
{
  return mino_is_jstris_json (source->json);
}

static MinoStudy *
read_jstris (MinoSource *source, GError **error)
{
  return with_source (mino_study_from_jstris (source->json, error), source->text);
}

static gboolean
sniff_wrapped_jstris (const MinoSource *source)
{
  return !source->json && !find_fumen (source->text) &&
         find_outside_position (source->text, mino_jstris_find);
}

static const MinoImporter *recognise (MinoSource *source);

/* What a replay code holds, or what stands between other words, is read as if it were the input. */
static MinoStudy *
read_wrapped_jstris (MinoSource *source, GError **error)
{
  g_autofree char *text = mino_jstris_unwrap (
      source->text, find_outside_position (source->text, mino_jstris_find), error);
  g_auto (MinoSource) inner = { text };

  if (!text)
    return NULL;

  const MinoImporter *importer = recognise (&inner);

  if (importer->read != read_jstris)
    {
      mino_format_fail (error, _ ("this Jstris replay is damaged or cut short"));
      return NULL;
    }
  source->info.importer = importer;
  return read_jstris (&inner, error);
}

static gboolean
sniff_fumen (const MinoSource *source)
{
  return find_fumen (source->text) != NULL;
}

static MinoStudy *
read_fumen (MinoSource *source, GError **error)
{
  g_autoptr (GArray) pages =
      mino_fumen_decode (source->text, find_fumen (source->text) - source->text, error);

  return pages ? mino_study_from_fumen (pages) : NULL;
}

/* An address, with or without its scheme, on a first line that is no comment of a position. */
static gboolean
sniff_link (const MinoSource *source)
{
  const char *line = skip_space (source->text);
  size_t length = mino_position_comment_start (line, strcspn (line, "\r\n"));
  g_autofree char *lower = g_ascii_strdown (line, length);

  return strstr (lower, "://") || strstr (lower, "tetr.io/") || strstr (lower, "jezevec10.com/");
}

static MinoStudy *
refuse_link (MinoSource *source, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (source->text, -1);

  mino_format_fail (
      error,
      strstr (lower, "jezevec10.com/")
          ? _ ("a link to Jstris holds no game; paste the replay’s code, which begins with N4Ig, or download it first")
          : _ ("this link holds no fumen; if it leads to a replay, download it first, and open the file"));
  return NULL;
}

static gboolean
sniff_anything (const MinoSource *source)
{
  return TRUE;
}

static MinoStudy *
read_position (MinoSource *source, GError **error)
{
  MinoPosition position;
  MinoPositionNotes notes;

  if (!mino_position_parse_full (source->text, source->overrides, &position, &notes, error))
    return NULL;
  if (notes.is_empty)
    {
      mino_format_fail (error, _ ("the input is empty, or has only comments"));
      return NULL;
    }
  source->info.took_overrides = TRUE;
  source->info.clear_rows = notes.clear_rows;
  return mino_study_new_from_position (&position);
}

static gboolean
sniff_picture (const MinoSource *source)
{
  return source->picture != NULL;
}

static MinoStudy *
read_picture (MinoSource *source, GError **error)
{
  source->info.took_overrides = source->info.is_picture = TRUE;
  return mino_study_from_picture (source->picture, source->overrides, source->info.sightings,
                                  error);
}

/* The first that recognises an input reads it. */
static const MinoImporter IMPORTERS[] = {
  { N_ ("Studies"), sniff_study, read_study, { MINO_STUDY_SUFFIX }, .saves_back = TRUE },
  { N_ ("Jstris Replays"), sniff_jstris, read_jstris, { ".json", ".txt" } },
  { NULL, sniff_wrapped_jstris, read_wrapped_jstris, .is_link = TRUE },
  { N_ ("TETR.IO Replays"), sniff_tetrio, read_tetrio, { ".ttr", ".ttrm" } },
  { N_ ("Fumens"), sniff_fumen, read_fumen, { ".fumen", ".txt" }, .is_link = TRUE },
  { NULL, sniff_link, refuse_link, .is_link = TRUE },
  { NULL, sniff_picture, read_picture },
  { N_ ("Positions"), sniff_anything, read_position, { ".txt" } },
};

const MinoImporter *
mino_importer_at (guint index)
{
  return index < G_N_ELEMENTS (IMPORTERS) ? &IMPORTERS[index] : NULL;
}

static const MinoImporter *
recognise (MinoSource *source)
{
  const MinoImporter *importer = IMPORTERS;

  if (*skip_space (source->text) == '{')
    source->json = mino_json_parse (source->text, &source->json_error);
  while (!importer->sniff (source))
    importer++;
  return importer;
}

const MinoImporter *
mino_importer_for (const char *text)
{
  g_auto (MinoSource) source = { text };

  return recognise (&source);
}

gboolean
mino_text_is_jstris (const char *text)
{
  g_auto (MinoSource) source = { text };

  /* Most texts are told without being parsed. */
  if (!mino_jstris_find (text, strlen (text)))
    return FALSE;
  recognise (&source);
  return sniff_jstris (&source) || sniff_wrapped_jstris (&source);
}

MinoStudy *
mino_import (const char *text, GError **error)
{
  return mino_import_full (text, NULL, &(MinoImportInfo){ 0 }, error);
}

static MinoStudy *
read_source (MinoSource *source, MinoImportInfo *info, GError **error)
{
  source->info.importer = recognise (source);

  MinoStudy *study = source->info.importer->read (source, error);

  *info = source->info;
  return study;
}

MinoStudy *
mino_import_full (const char *text, const MinoOverrides *overrides, MinoImportInfo *info,
                  GError **error)
{
  g_auto (MinoSource) source = { text, .overrides = overrides };

  return read_source (&source, info, error);
}

MinoStudy *
mino_import_bytes (GBytes *bytes, const MinoOverrides *overrides, MinoImportInfo *info,
                   GError **error)
{
  if (mino_is_picture (bytes))
    return read_source (&(MinoSource){ "", bytes, overrides }, info, error);

  g_autofree char *text = mino_input_to_text (bytes, error);

  *info = (MinoImportInfo){ 0 };
  return text ? mino_import_full (text, overrides, info, error) : NULL;
}
