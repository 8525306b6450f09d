/* Jstris's replays, as JSON. replay-code.h takes off what may be around that. */
#pragma once

#include "base/json.h"
#include "study/study.h"

/* A replay names nobody, so all have this account. */
#define MINO_JSTRIS_ACCOUNT "jstris"

enum
{
  MINO_MAX_JSTRIS_BYTES = 2 << 20 /* of the JSON */
};

gboolean mino_is_jstris_json (const cJSON *json);
/* The game is simulated, and gets a mismatch unless the replay bears it out. A version, mode, rule
 * or action that is not understood is refused by name. */
MinoStudy *mino_study_from_jstris (const cJSON *json, GError **error);
