#include "rules/attack.h"

#include <math.h>

static int32_t
count_up (int32_t counter, int32_t by)
{
  return MINO_MIN (counter + by, MINO_MAX_COUNT);
}

/* One attack: it cancels first, and what is left of it is sent. */
static void
deal (MinoStatus *status, const MinoRuleset *rules, int32_t lines, MinoOutcome *outcome)
{
  bool doubled = status->pieces <= rules->opener_pieces && status->pending >= status->sent;
  int32_t cancelled = MINO_MIN (status->pending, doubled ? 2 * lines : lines);

  outcome->attack += lines;
  outcome->cancelled += cancelled;
  status->pending -= cancelled;
  status->sent = count_up (status->sent, MINO_MAX (lines - cancelled, 0));
}

int32_t
mino_surge (const MinoRuleset *rules, int32_t b2b)
{
  if (rules->surge_after == 0 || b2b <= rules->surge_after)
    return 0;
  return (int32_t)((b2b - rules->surge_after + rules->surge_base) * rules->multiplier);
}

/* A surge goes out as three attacks. */
static void
release_surge (MinoStatus *status, const MinoRuleset *rules, MinoOutcome *outcome)
{
  int32_t surge = mino_surge (rules, status->b2b);
  int32_t third = (surge + 1) / 3;

  deal (status, rules, third, outcome);
  deal (status, rules, third, outcome);
  deal (status, rules, surge - 2 * third, outcome);
}

static double
with_combo (const MinoRuleset *rules, double attack, int32_t combo)
{
  if (rules->combo_table_length > 0)
    return attack + rules->combo_table[MINO_MIN (combo, rules->combo_table_length) - 1];
  attack *= 1 + 0.25 * (combo - 1);
  return combo > 2 ? fmax (attack, log1p (1.25 * (combo - 1))) : attack;
}

static void
deal_clear (MinoStatus *status, const MinoRuleset *rules, MinoOutcome *outcome)
{
  MinoClear clear = outcome->clear;
  bool difficult = clear.lines == MINO_PIECE_CELLS || clear.spin != MINO_SPIN_NONE;
  int base = rules->clear_attack[clear.spin][clear.lines];

  status->combo = count_up (status->combo, 1);
  if (difficult || (clear.perfect && rules->perfect_is_b2b))
    {
      base += status->b2b > 0 ? rules->b2b_bonus : 0;
      status->b2b = count_up (status->b2b, 1);
    }
  else
    {
      if (rules->surge_after > 0)
        release_surge (status, rules, outcome);
      status->b2b = 0;
    }

  if (!clear.perfect || rules->perfect_adds)
    {
      int32_t lines = (int32_t)(with_combo (rules, base, status->combo) * rules->multiplier);

      deal (status, rules, lines + (difficult && clear.garbage ? rules->garbage_bonus : 0),
            outcome);
    }
  if (clear.perfect)
    deal (status, rules, (int32_t)(rules->perfect_attack * rules->multiplier), outcome);
}

MinoOutcome
mino_status_lock (MinoStatus *status, const MinoRuleset *rules, MinoClear clear)
{
  MinoOutcome outcome = { .clear = clear };

  status->pieces = count_up (status->pieces, 1);
  if (clear.lines > 0)
    deal_clear (status, rules, &outcome);
  else
    {
      outcome.entering =
          rules->garbage_cap ? MINO_MIN (status->pending, rules->garbage_cap) : status->pending;
      status->pending -= outcome.entering;
      status->combo = 0;
    }
  return outcome;
}
