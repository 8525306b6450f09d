#include "rules/ruleset.h"

#include <string.h>

static const MinoRuleset PRESETS[] = {
  {
      .name = "guideline",
      .kicks = MINO_KICKS_SRS,
      .spawn = { 4, 20 },
      .lock_out = true,
      .clear_attack = { { 0, 0, 1, 2, 4 }, { 0, 0, 1, 2, 4 }, { 0, 2, 4, 6, 8 } },
      .b2b_bonus = 1,
      .combo_table = { 0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5 },
      .combo_table_length = 13,
      .perfect_attack = 10,
      .multiplier = 1,
  },
  {
      .name = "tetrio",
      .kicks = MINO_KICKS_SRS_PLUS,
      .allows_180 = true,
      .spawn = { 4, 21 },
      .clutch_spawn = true,
      .stuck_spins = true,
      .clear_attack = { { 0, 0, 1, 2, 4 }, { 0, 0, 1, 2, 4 }, { 0, 2, 4, 6, 10 } },
      .b2b_bonus = 1,
      .surge_after = 4,
      .surge_base = 3,
      .perfect_attack = 5,
      .perfect_adds = true,
      .perfect_is_b2b = true,
      .garbage_bonus = 1,
      .multiplier = 1,
      .opener_pieces = 14,
      .garbage_cap = 8,
      .garbage_travel = 20,
  },
};

const MinoRuleset *
mino_ruleset_preset (int index)
{
  return (size_t)index < sizeof PRESETS / sizeof *PRESETS ? &PRESETS[index] : NULL;
}

const MinoRuleset *
mino_ruleset_find (const char *name)
{
  for (int i = 0; mino_ruleset_preset (i); i++)
    if (strcmp (PRESETS[i].name, name) == 0)
      return &PRESETS[i];
  return NULL;
}

bool
mino_ruleset_same_combo_table (const MinoRuleset *a, const MinoRuleset *b)
{
  return a->combo_table_length == b->combo_table_length &&
         memcmp (a->combo_table, b->combo_table, a->combo_table_length) == 0;
}
