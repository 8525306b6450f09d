/* A ruleset is plain data, copied by assignment. */
#pragma once

#include "rules/piece.h"

enum
{
  MINO_MAX_COMBO_TABLE = 64
};

typedef enum
{
  MINO_KICKS_SRS,
  MINO_KICKS_SRS_PLUS
} MinoKickSystem;

typedef struct
{
  const char *name; /* of the preset that it started from */

  MinoKickSystem kicks;
  bool allows_180; /* a position's default */
  MinoPoint spawn;
  bool clutch_spawn; /* after a clear, a blocked piece spawns higher instead */
  bool lock_out;     /* locking wholly above the visible rows without a clear loses */
  bool stuck_spins;  /* any piece turned into a spot that it cannot shift out of is a mini */

  uint8_t clear_attack[MINO_SPIN_GRADES][MINO_PIECE_CELLS + 1]; /* by spin and lines */
  uint8_t b2b_bonus;
  uint8_t surge_after; /* breaking a longer back-to-back chain releases it; 0 for never */
  uint8_t surge_base;
  uint8_t combo_table[MINO_MAX_COMBO_TABLE];
  uint8_t combo_table_length; /* 0: a combo multiplies the attack instead */
  uint8_t perfect_attack;
  bool perfect_adds;     /* to the clear's own attack, rather than replacing it */
  bool perfect_is_b2b;   /* any perfect clear extends the back-to-back chain */
  uint8_t garbage_bonus; /* for a spin or a quad that clears a garbage row */
  double multiplier;

  uint8_t opener_pieces;  /* so many first pieces cancel double */
  uint8_t garbage_cap;    /* lines that enter after one piece; 0 for no cap */
  uint8_t garbage_travel; /* frames before an attack can enter */
} MinoRuleset;

/* NULL past the last. The first, `guideline`, is the default. */
const MinoRuleset *mino_ruleset_preset (int index);
/* NULL if no preset has that name. */
const MinoRuleset *mino_ruleset_find (const char *name);
bool mino_ruleset_same_combo_table (const MinoRuleset *a, const MinoRuleset *b);
