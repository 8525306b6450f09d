#include "words/verdict.h"

#include "review/keys.h"
#include "words/answers.h"
#include "words/finding.h"

#include <glib/gi18n.h>

const char *
mino_grade_title (MinoGrade grade)
{
  static const char *const titles[MINO_GRADES] = { N_ ("Not judged yet"), N_ ("Book"),
                                                   N_ ("Best"),           N_ ("Good"),
                                                   N_ ("Inaccuracy"),     N_ ("Mistake"),
                                                   N_ ("Blunder") };

  return _ (titles[grade]);
}

const char *
mino_goal_title (MinoGoal goal)
{
  static const char *const titles[MINO_GOALS] = {
    N_ ("Judged as versus"),     N_ ("Judged by clean stacking"),   N_ ("Judged by score"),
    N_ ("Judged by digging"),    N_ ("Judged by survival"),         N_ ("Judged by combo"),
    N_ ("Judged by the opener"), N_ ("Judged by the perfect clear")
  };

  return _ (titles[goal]);
}

char *
mino_describe_reason (const MinoQuestion *question, const MinoVerdict *verdict)
{
  MinoExplanation explanation = mino_explain (question, verdict);
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  if (verdict->reason == MINO_REASON_NONE)
    return NULL;
  if (verdict->slip != MINO_SLIP_NONE)
    g_ptr_array_add (sentences, g_strdup (mino_describe_slip (verdict->slip)));
  for (int i = 0; i < MIN (explanation.n_findings, MINO_TOLD_FINDINGS); i++)
    g_ptr_array_add (sentences, mino_describe_finding (&explanation.findings[i]));
  if (explanation.n_findings == 0)
    g_ptr_array_add (sentences, g_strdup_printf (_ ("%s."), mino_reason_title (verdict->reason)));
  return g_strjoinv (" ", (GStrv)sentences->pdata);
}

const char *
mino_describe_slip (MinoSlip slip)
{
  static const char *const sentences[MINO_SLIPS] = {
    [MINO_SLIP_COLUMN] = N_ ("A misdrop: one column off."),
    [MINO_SLIP_ROTATION] = N_ ("A misdrop: the wrong rotation."),
    [MINO_SLIP_HOLD] = N_ ("A misdrop: hold was pressed by accident."),
  };

  return _ (sentences[slip]);
}

const char *
mino_verdict_title (const MinoVerdict *verdict)
{
  return verdict->slip != MINO_SLIP_NONE ? _ ("Misdrop") : mino_reason_title (verdict->reason);
}

char *
mino_describe_cost (const MinoVerdict *verdict)
{
  GString *text = g_string_new (NULL);
  int points = (verdict->chance_lost + 5) / 10;

  g_string_printf (text, _ ("Loses %.1f lines"), verdict->loss / (double)MINO_LINE);
  if (points > 0)
    g_string_append_printf (text, _ (" · %d%% less chance to win"), points);
  if (verdict->unchecked)
    g_string_append (text, _ (" · not yet played out"));
  else if (verdict->futures > 0)
    /* Translators: how sure it is that the other move is better. */
    g_string_append_printf (text, _ (" · %d%% sure"), MIN (verdict->confidence / 10, 99));
  return g_string_free (text, FALSE);
}

const char *
mino_difficulty_title (double difficulty)
{
  return difficulty < 0.3   ? _ ("Easy to find")
         : difficulty < 0.6 ? _ ("Takes some looking ahead")
                            : _ ("Hard to find");
}

static const char *
sign_of (MinoInput input)
{
  static const char *const signs[] = { "←", "→", "↓", "⇤", "⇥", "↓", "↻", "↺", "180", NULL, "⇓" };
  static const char inputs[] = "lrdLRDczxvV";

  return input == MINO_INPUT_HOLD ? _ ("Hold") : signs[strchr (inputs, input) - inputs];
}

char *
mino_spell_keys (const MinoCommand *keys)
{
  GString *text = g_string_new (NULL);

  for (const char *input = keys->inputs; *input; input++)
    g_string_append_printf (text, text->len > 0 ? " %s" : "%s", sign_of (*input));
  return g_string_free (text, FALSE);
}

char *
mino_describe_keys (const MinoQuestion *question, const MinoVerdict *verdict,
                    const MinoCommand *pressed)
{
  MinoCommand needed = mino_keys_needed (
      &question->position, verdict->slip != MINO_SLIP_NONE ? verdict->meant : verdict->best);
  g_autofree char *made = mino_spell_keys (pressed), *wanted = mino_spell_keys (&needed);

  /* Translators: two lists of keys. */
  return g_strdup_printf (_ ("Pressed %s · needed %s"), made, wanted);
}

char *
mino_describe_answer (const MinoQuestion *question, MinoPlacement placement)
{
  MinoOutcome outcome = mino_position_outcome (&question->position, placement);

  if (question->goal != MINO_GOAL_VERSUS)
    outcome.attack = 0;
  return mino_describe_placement (placement, &outcome);
}

const char *
mino_clear_kind_title (MinoClearKind kind)
{
  static const char *const titles[MINO_CLEAR_KINDS] = { N_ ("Singles"),       N_ ("Doubles"),
                                                        N_ ("Triples"),       N_ ("Quads"),
                                                        N_ ("Mini spins"),    N_ ("Spin singles"),
                                                        N_ ("Spin doubles"),  N_ ("Spin triples"),
                                                        N_ ("Perfect clears") };

  return _ (titles[kind]);
}
