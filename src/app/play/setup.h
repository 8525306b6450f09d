/* What is to be played, read from the settings when a set begins. */
#pragma once

#include "game/options.h"
#include "net/terms.h"
#include "players/spec.h"
#include "review/continuation.h"
#include "review/drill.h"

#include <gio/gio.h>

enum
{
  MINO_LONGEST_BOT_COMMAND = 4096
};

/* The values of the settings `mode` and `hints`. */
typedef enum
{
  MINO_MODE_MARATHON,
  MINO_MODE_SPRINT,
  MINO_MODE_VERSUS,
  MINO_MODE_TWO_PLAYERS,
  MINO_MODE_WATCH,
  MINO_MODE_PRACTICE,
  MINO_MODE_DRILL,
  MINO_MODE_FREE,
  MINO_MODE_BLITZ,
  MINO_MODE_ONLINE,
  MINO_MODES
} MinoMode;
typedef enum
{
  MINO_HINTS_NEVER,
  MINO_HINTS_ALWAYS,
  MINO_HINTS_AFTER_MISTAKES
} MinoHints;

typedef struct
{
  MinoMode mode;
  MinoDrill drill;  /* in that mode; it has yet to be dealt */
  gboolean relaxed; /* no countdown and no gravity, with hints, and pieces can be taken back */
  MinoPosition start;
  int n_seats;
  int first_to;
  MinoHints hints;
  gboolean shows_plan;
  const MinoContinuation *continuation; /* borrowed; may be NULL */
  struct
  {
    gboolean is_cpu, is_remote;
    MinoCpuSpec cpu;
    char bot_command[MINO_LONGEST_BOT_COMMAND];
    char name[MINO_NAME_SIZE]; /* on the network; else empty */
    MinoGameOptions options;
  } seats[2];
} MinoSetup;

/* `studied` is where a practice game starts. */
MinoSetup mino_setup_new (GSettings *settings, const MinoPosition *studied);
/* The same, as if that mode and drill were the chosen ones. */
MinoSetup mino_setup_for_mode (GSettings *settings, MinoMode mode, MinoDrillKind drill,
                               const MinoPosition *studied);
/* A practice game that goes on from a reviewed one. */
MinoSetup mino_setup_for_continuation (GSettings *settings, const MinoContinuation *continuation);
/* For a drill, on any thread; it can take a moment. The set-up then borrows the book. */
gboolean mino_setup_deal (MinoSetup *setup, MinoBook *book, int64_t seed, const atomic_bool *cancel,
                          GError **error);
/* The command that runs that program; NULL if its name cannot be put in one. */
char *mino_bot_command_for (GFile *program);
/* Why that command cannot start a bot; NULL if it can. */
char *mino_bot_command_fault (const char *command);
/* The same for any of its bots. */
char *mino_setup_fault (const MinoSetup *setup);
/* It borrows the set-up's command. */
MinoCpuSpec mino_setup_cpu (const MinoSetup *setup, int seat);
const char *mino_setup_title (const MinoSetup *setup);

static inline gboolean
mino_setup_is_trainer (const MinoSetup *setup)
{
  return setup->mode == MINO_MODE_DRILL && mino_drill_is_trainer (&setup->drill);
}

/* A person at this window. */
static inline gboolean
mino_seat_is_local (const MinoSetup *setup, int seat)
{
  return seat < setup->n_seats && !setup->seats[seat].is_cpu && !setup->seats[seat].is_remote;
}

/* The settings of a seat's CPU. */
typedef struct
{
  const char *kind, *speed, *strength, *look_ahead, *command;
} MinoCpuKeys;

const MinoCpuKeys *mino_cpu_keys (int seat);

const char *mino_seat_title (const MinoSetup *setup, int seat);
