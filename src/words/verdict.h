/* A review in a player's words, translated. */
#pragma once

#include "review/judge.h"
#include "review/stats.h"

const char *mino_grade_title (MinoGrade grade);
const char *mino_goal_title (MinoGoal goal);
const char *mino_clear_kind_title (MinoClearKind kind);
/* Its main reasons, in sentences; NULL if there is nothing to say. */
char *mino_describe_reason (const MinoQuestion *question, const MinoVerdict *verdict);
const char *mino_describe_slip (MinoSlip slip);
/* Such as "Covers the well" or "Misdrop"; NULL if there is nothing to say. */
const char *mino_verdict_title (const MinoVerdict *verdict);
/* The lines and the chance that it loses, and how sure that is. */
char *mino_describe_cost (const MinoVerdict *verdict);
const char *mino_difficulty_title (double difficulty);
/* As signs, such as "⇤ ↻ ⇓". */
char *mino_spell_keys (const MinoCommand *keys);
/* Beside those of the placement that was meant, or else of the best. */
char *mino_describe_keys (const MinoQuestion *question, const MinoVerdict *verdict,
                          const MinoCommand *pressed);
/* One of the question's placements, in terms that suit its goal. */
char *mino_describe_answer (const MinoQuestion *question, MinoPlacement placement);
