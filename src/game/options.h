/* How a game feels and what ends it. Times are in frames of 1/60 s, and need not be whole. */
#pragma once

#include "rules/ruleset.h"

enum
{
  MINO_FRAMES_A_SECOND = 60,
  MINO_INSTANT_SOFT_DROP = 41,
  MINO_PREVIEW = 5,
  MINO_MOST_PREVIEW = 14,
  MINO_LAST_OLD_TETRIO = 18,
  MINO_LONGEST_JSTRIS_SEED = 63
};

typedef struct
{
  double das, arr;
  double das_cut; /* how far a turn or a spawn at a wall sets DAS back */
  double turn_cut,
      spawn_cut;        /* how long DAS waits after a turn and a spawn, wherever the piece is */
  int soft_drop_factor; /* times gravity */
  bool keeps_charge;    /* letting go of one direction leaves the other's DAS charged */
  bool safe_lock;       /* a hard drop just after an automatic lock is ignored */
  bool buffers;         /* a turn or a hold pressed during a delay applies to the next piece */
  bool initial_turn, initial_hold; /* so does a key that is still down when the piece enters */
  bool gentle_soft_drop; /* an instant soft drop does not pull the piece down between two shifts */
} MinoHandling;

/* What a game is played for, and so judged by. */
typedef enum
{
  MINO_GOAL_VERSUS,
  MINO_GOAL_LINES,
  MINO_GOAL_SCORE,
  MINO_GOAL_DIG, /* it ends when no grey cell is left */
  MINO_GOAL_SURVIVAL,
  MINO_GOAL_COMBO, /* between walls that grow back, until a piece clears nothing */
  MINO_GOAL_OPENER,
  MINO_GOAL_PERFECT, /* it ends with one */
  MINO_GOALS
} MinoGoal;

typedef struct
{
  double multiplier_increase; /* each second, once its margin has passed */
  int multiplier_margin;
  double cap, cap_increase; /* replaces the rules' cap, unless `most_cap` is 0 */
  int cap_margin, most_cap;
  double change, scatter; /* the chances of a new hole after an attack, and within one */
  bool never_same_hole;
  int first_hole;         /* plus one; 0 draws it */
  bool cancel_keeps_hole; /* an attack that is cancelled draws no new one */
  int interval;           /* a line comes by itself this often; 0 for never */
  bool by_clock;          /* that line rises at once, and cannot be cancelled */
  int refill_height;      /* messy rows are brought up to so many; 0 for never */
  int refill_supply;      /* how many there are in all; 0 for no end */
  bool random_rounding;
  bool continuous;            /* rows rise one at a time, under the piece in play */
  int row_delay, clear_delay; /* until the next of those, after a row and after a clear */
} MinoGarbageOptions;

typedef struct
{
  MinoHandling handling;
  double entry_delay, line_clear_delay;
  double lock_delay;
  int lock_resets;

  double gravity;          /* rows a frame, unless there are levels */
  double gravity_increase; /* each second, once `gravity_margin` frames have passed */
  int gravity_margin;
  bool instant_garbage; /* it does not take the rules' time to travel */
  int start_level;      /* 0 for no levels */
  int level_lines;      /* to the next level; with 0, five times the level times `level_growth` */
  double level_growth;
  double level_base, level_slope; /* a row takes (base - n * slope) ^ n seconds at level n + 1 */
  int goal_lines;                 /* that end the game; 0 for none */
  int goal_garbage, goal_frames;  /* the same, for rows of garbage and for time */
  int goal;                       /* MinoGoal */
  int preview;
  int bag; /* MinoBagKind */
  bool fair_start, endless_hold, no_hold;
  bool plain_perfects; /* they earn no points */
  bool gentle_gravity; /* 20 rows a frame do not pull the piece down between two shifts */
  MinoGarbageOptions garbage;
  int tetrio_version; /* whose quirks to follow; 0 for none */
  /* Jstris lists what the piece did, so nothing moves or ends by itself: see script.h. */
  bool scripted;
  char jstris_seed[MINO_LONGEST_JSTRIS_SEED + 1]; /* deals the pieces of a scripted game */
  int first_swap; /* the place in its first bag that changes with the first */
} MinoGameOptions;

/* No delays, DAS 167 ms, ARR 33 ms, lock delay 500 ms with 15 resets, and slow gravity. */
MinoGameOptions mino_game_options_default (void);
/* Gravity that starts to grow after two minutes, so that a match comes to an end. Under
 * TETR.IO's rules attack grows too, after three. */
void mino_game_options_for_versus (MinoGameOptions *options, const MinoRuleset *rules);
/* Fails unless it is printable ASCII, and short enough. */
bool mino_game_options_set_jstris_seed (MinoGameOptions *options, const char *seed);

static inline double
mino_frames_from_ms (double milliseconds)
{
  return milliseconds * MINO_FRAMES_A_SECOND / 1000;
}
