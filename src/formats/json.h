/* What the JSON formats share. */
#pragma once

#include "formats/error.h"
#include "rules/attack.h"

#include <cJSON.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cJSON, cJSON_Delete)

/* An object that starts with `format` and `version`. */
cJSON *mino_json_new_document (const char *format, int version);
/* Parses such an object, and refuses another format or a version after `version`. */
cJSON *mino_json_read_document (const char *text, const char *format, int version, GError **error);
/* Ends with a line break; free with g_free(). */
char *mino_json_to_text (const cJSON *json, gboolean indented);

/* FALSE unless the item is a whole number in the range. */
gboolean mino_json_get_int (const cJSON *item, int least, int most, int *value);
gboolean mino_json_get_double (const cJSON *item, double least, double most, double *value);

/* The placement as the command line shows it. */
cJSON *mino_json_placement (MinoPlacement placement, const MinoOutcome *outcome);
