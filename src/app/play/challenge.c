#include "app/play/challenge.h"

#include "words/answers.h"
#include "words/position.h"

#include <glib/gi18n.h>
#include <math.h>

static const char *G_GNUC_PRINTF (1, 2) key_of (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *key = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  return g_intern_string (key);
}

/* In equal parts if there are such, and in tens if they can be. */
static MinoChallenge
race_to (const char *name, MinoQuantity axis, int goal)
{
  MinoChallenge race = { key_of ("%s-%d", name, goal), MINO_QUANTITY_SECONDS, TRUE, axis,
                         MINO_QUANTITY_SECONDS,        MIN (goal, 4) };

  for (int parts = 3; parts <= MINO_MOST_SPLITS; parts++)
    if (goal % parts == 0 && (parts < MINO_MOST_SPLITS || goal % 20 != 0 || goal % 50 == 0))
      race.n_marks = parts;
  for (int i = 0; i < race.n_marks; i++)
    race.marks[i] = goal * (i + 1) / race.n_marks;
  return race;
}

static MinoChallenge
challenge_of_drill (const MinoDrill *drill)
{
  switch (drill->kind)
    {
    case MINO_DRILL_DIG:
      return race_to ("dig", MINO_QUANTITY_ROWS, drill->dig_rows);
    case MINO_DRILL_CHEESE:
      return drill->dig_rows > 0 ? race_to ("cheese", MINO_QUANTITY_ROWS, drill->dig_rows)
                                 : (MinoChallenge){ "cheese",
                                                    MINO_QUANTITY_ROWS,
                                                    FALSE,
                                                    MINO_QUANTITY_ROWS,
                                                    MINO_QUANTITY_SECONDS,
                                                    5,
                                                    { 10, 25, 50, 100, 200 } };
    case MINO_DRILL_SURVIVAL:
      return (MinoChallenge){ key_of ("survival-%d", drill->garbage_frames),
                              MINO_QUANTITY_SECONDS,
                              FALSE,
                              MINO_QUANTITY_SECONDS,
                              MINO_QUANTITY_ROWS,
                              5,
                              { 15, 30, 60, 120, 300 } };
    case MINO_DRILL_FOUR_WIDE:
      return (MinoChallenge){ "four-wide",          MINO_QUANTITY_COMBO,   FALSE,
                              MINO_QUANTITY_COMBO,  MINO_QUANTITY_SECONDS, 5,
                              { 5, 10, 20, 40, 80 } };
    case MINO_DRILL_OPENER:
      return (MinoChallenge){ drill->shapes.length == 0
                                  ? key_of ("opener-%d-%s", drill->bags, drill->opener)
                                  : NULL,
                              MINO_QUANTITY_SECONDS, TRUE };
    default:
      return (MinoChallenge){ "perfect-clear", MINO_QUANTITY_SECONDS, TRUE };
    }
}

/* Each setting of a CPU is another opponent. An outside bot could be anything. */
static const char *
key_of_opponent (const MinoCpuSpec *cpu)
{
  if (cpu->kind == MINO_ENGINE)
    return key_of ("versus-engine-%d-%ld", (int)cpu->nodes, lround (10 * cpu->pieces_a_second));
  if (cpu->kind == MINO_TAKE_B)
    return key_of ("versus-takeb-%d", cpu->look_ahead);
  return cpu->kind == MINO_OUTSIDE_BOT ? NULL : key_of ("versus-%s", mino_cpu_name (cpu->kind));
}

MinoChallenge
mino_challenge_of (const MinoSetup *setup)
{
  switch (setup->mode)
    {
    case MINO_MODE_SPRINT:
      return race_to ("sprint", MINO_QUANTITY_LINES, setup->seats[0].options.goal_lines);
    case MINO_MODE_MARATHON:
      return (MinoChallenge){
        "marathon", MINO_QUANTITY_SCORE,     FALSE, MINO_QUANTITY_LINES, MINO_QUANTITY_SCORE,
        5,          { 30, 60, 90, 120, 150 }
      };
    case MINO_MODE_BLITZ:
      return (MinoChallenge){
        "blitz", MINO_QUANTITY_SCORE, FALSE, MINO_QUANTITY_SECONDS, MINO_QUANTITY_SCORE,
        4,       { 30, 60, 90, 120 }
      };
    case MINO_MODE_VERSUS:
      return (MinoChallenge){ key_of_opponent (&setup->seats[1].cpu),
                              MINO_QUANTITY_SECONDS,
                              TRUE,
                              MINO_QUANTITY_SECONDS,
                              MINO_QUANTITY_ATTACK,
                              4,
                              { 15, 30, 60, 120 } };
    case MINO_MODE_DRILL:
      return challenge_of_drill (&setup->drill);
    default:
      return (MinoChallenge){ NULL };
    }
}

double
mino_quantity_read (MinoQuantity quantity, const MinoGame *game)
{
  const MinoTotals *totals = &game->totals;
  const double values[] = { mino_game_seconds (game),
                            totals->lines,
                            totals->garbage_cleared,
                            totals->score,
                            mino_chain_count (totals->longest_combo),
                            totals->attack };

  return values[quantity];
}

void
mino_performance_follow (MinoPerformance *run, const MinoChallenge *challenge, const MinoGame *game)
{
  while (run->n_splits < challenge->n_marks &&
         mino_quantity_read (challenge->axis, game) >= challenge->marks[run->n_splits])
    run->splits[run->n_splits++] = mino_quantity_read (challenge->split, game);
}

gboolean
mino_performance_beats (const MinoPerformance *run, const MinoPerformance *best,
                        const MinoChallenge *challenge)
{
  return run->value > 0 && (best->value <= 0 || (challenge->is_race ? run->value < best->value
                                                                    : run->value > best->value));
}

int
mino_performance_lead (const MinoPerformance *run, const MinoPerformance *best,
                       const MinoChallenge *challenge, int split)
{
  int more =
      (run->splits[split] > best->splits[split]) - (run->splits[split] < best->splits[split]);

  return challenge->split == MINO_QUANTITY_SECONDS ? -more : more;
}

char *
mino_describe_quantity (MinoQuantity quantity, double value)
{
  int count = (int)value;

  switch (quantity)
    {
    case MINO_QUANTITY_SECONDS:
      return mino_describe_time (value, 3);
    case MINO_QUANTITY_ROWS:
      return g_strdup_printf (ngettext ("%d row", "%d rows", count), count);
    case MINO_QUANTITY_SCORE:
      return g_strdup_printf (ngettext ("%d point", "%d points", count), count);
    case MINO_QUANTITY_COMBO:
      return g_strdup_printf (_ ("%d combo"), count);
    case MINO_QUANTITY_ATTACK:
      return g_strdup_printf (_ ("%d attack"), count);
    default:
      return g_strdup_printf (ngettext ("%d line", "%d lines", count), count);
    }
}

char *
mino_describe_gap (MinoQuantity quantity, double gap)
{
  const char *sign = gap < 0 ? "−" : gap > 0 ? "+" : "±";

  return g_strdup_printf ("%s%.*f", sign, quantity == MINO_QUANTITY_SECONDS ? 2 : 0, fabs (gap));
}
