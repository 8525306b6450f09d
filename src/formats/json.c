#include "formats/json.h"

#include <glib/gi18n.h>

cJSON *
mino_json_new_document (const char *format, int version)
{
  cJSON *document = cJSON_CreateObject ();

  cJSON_AddStringToObject (document, "format", format);
  cJSON_AddNumberToObject (document, "version", version);
  return document;
}

cJSON *
mino_json_read_document (const char *text, const char *format, int version, GError **error)
{
  const char *end = text;
  g_autoptr (cJSON) document = cJSON_ParseWithOpts (text, &end, TRUE);
  const char *found = cJSON_GetStringValue (cJSON_GetObjectItem (document, "format"));
  int found_version;

  if (!document)
    mino_format_fail (error, _("offset %ld: the JSON is damaged, cut short or nested too deeply"),
                                (long)(end - text));
  else if (g_strcmp0 (found, format) != 0)
    mino_format_fail (error, _("this JSON is not of the format “%s”"), format);
  else if (!mino_json_get_int (cJSON_GetObjectItem (document, "version"), 1, G_MAXINT,
                               &found_version))
    mino_format_fail (error, _("“%s” is missing or damaged"), "version");
  else if (found_version > version)
    g_set_error (
        error, MINO_FORMAT_ERROR, MINO_FORMAT_ERROR_NEWER,
        _("it was saved by a newer Minoscope, in format version %d; this one reads up to %d"),
           found_version, version);
  else
    return g_steal_pointer (&document);
  return NULL;
}

char *
mino_json_to_text (const cJSON *json, gboolean indented)
{
  char *printed = indented ? cJSON_Print (json) : cJSON_PrintUnformatted (json);
  char *text = g_strconcat (printed, "\n", NULL);

  cJSON_free (printed);
  return text;
}

gboolean
mino_json_get_int (const cJSON *item, int least, int most, int *value)
{
  if (!cJSON_IsNumber (item) || item->valuedouble != item->valueint || item->valueint < least ||
      item->valueint > most)
    return FALSE;
  *value = item->valueint;
  return TRUE;
}

gboolean
mino_json_get_double (const cJSON *item, double least, double most, double *value)
{
  if (!cJSON_IsNumber (item) || item->valuedouble < least || item->valuedouble > most)
    return FALSE;
  *value = item->valuedouble;
  return TRUE;
}

cJSON *
mino_json_placement (MinoPlacement placement, const MinoOutcome *outcome)
{
  MinoCells cells = mino_pose_cells (placement.pose);
  cJSON *json = cJSON_CreateObject ();

  cJSON_AddStringToObject (json, "piece",
                           (char[]){ mino_piece_letter (placement.pose.piece), '\0' });
  cJSON_AddBoolToObject (json, "hold", placement.hold);

  cJSON *list = cJSON_AddArrayToObject (json, "cells");

  for (int i = 0; i < MINO_PIECE_CELLS; i++)
    cJSON_AddItemToArray (list, cJSON_CreateIntArray ((int[]){ cells.at[i].x, cells.at[i].y }, 2));
  cJSON_AddStringToObject (json, "spin", mino_spin_name (placement.spin));
  cJSON_AddNumberToObject (json, "lines", outcome->clear.lines);
  cJSON_AddNumberToObject (json, "attack", outcome->attack);
  return json;
}
