/* How a game feels and what ends it. Times are in frames of 1/60 s, and need not be whole. */
#pragma once

#include <stdbool.h>

enum
{
  MINO_FRAMES_A_SECOND = 60,
  MINO_INSTANT_SOFT_DROP = 41,
  MINO_PREVIEW = 5
};

typedef struct
{
  double das, arr;
  double das_cut;       /* how far a turn or a spawn at a wall sets DAS back */
  int soft_drop_factor; /* times gravity */
  bool keeps_charge;    /* letting go of one direction leaves the other's DAS charged */
  bool safe_lock;       /* a hard drop just after an automatic lock is ignored */
  bool buffers;         /* a turn or a hold pressed during a delay applies to the next piece */
} MinoHandling;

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
  int start_level;      /* 0 for no levels; otherwise one more every ten lines */
  int goal_lines;       /* 0 for none */
} MinoGameOptions;

/* No delays, DAS 167 ms, ARR 33 ms, lock delay 500 ms with 15 resets, and slow gravity. */
MinoGameOptions mino_game_options_default (void);
/* Gravity that starts to grow after two minutes, so that a match comes to an end. */
void mino_game_options_for_versus (MinoGameOptions *options);

static inline double
mino_frames_from_ms (double milliseconds)
{
  return milliseconds * MINO_FRAMES_A_SECOND / 1000;
}
