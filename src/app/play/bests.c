#include "app/play/bests.h"

#define BESTS "personal-bests"
/* The value and the splits. */
#define RUN_TYPE "(dad)"

static MinoPerformance
look_up (GSettings *settings, const char *key)
{
  g_autoptr (GVariant) bests = g_settings_get_value (settings, BESTS);
  g_autoptr (GVariantIter) splits = NULL;
  MinoPerformance run = { 0 };

  if (g_variant_lookup (bests, key, RUN_TYPE, &run.value, &splits))
    while (run.n_splits < MINO_MOST_SPLITS &&
           g_variant_iter_next (splits, "d", &run.splits[run.n_splits]))
      run.n_splits++;
  return run;
}

/* Two of them have settings of their own, which hold no splits. */
MinoPerformance
mino_best_load (GSettings *settings, const MinoChallenge *challenge)
{
  if (!challenge->key)
    return (MinoPerformance){ 0 };

  MinoPerformance run = look_up (settings, challenge->key), bare = { run.value };

  if (g_str_equal (challenge->key, "sprint-40"))
    bare.value = g_settings_get_double (settings, "best-sprint");
  else if (g_str_equal (challenge->key, "marathon"))
    bare.value = g_settings_get_int (settings, "best-marathon");
  return bare.value == run.value ? run : bare;
}

gboolean
mino_best_offer (GSettings *settings, const MinoChallenge *challenge, const MinoPerformance *run)
{
  MinoPerformance best = mino_best_load (settings, challenge);

  if (!challenge->key || !mino_performance_beats (run, &best, challenge))
    return FALSE;

  g_autoptr (GVariant) stored = g_settings_get_value (settings, BESTS);
  g_autoptr (GVariantDict) bests = g_variant_dict_new (stored);

  g_variant_dict_insert (bests, challenge->key, "(d@ad)", run->value,
                         g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, run->splits,
                                                    run->n_splits, sizeof *run->splits));
  g_settings_set_value (settings, BESTS, g_variant_dict_end (bests));
  if (g_str_equal (challenge->key, "sprint-40"))
    g_settings_set_double (settings, "best-sprint", run->value);
  else if (g_str_equal (challenge->key, "marathon"))
    g_settings_set_int (settings, "best-marathon", (int)run->value);
  return TRUE;
}
