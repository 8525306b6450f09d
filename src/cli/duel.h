/* What `host` and `join` are made of. */
#pragma once

#include "cli/cli.h"
#include "net/duel.h"
#include "players/spec.h"

/* A CPU that plays in real time: it thinks on a thread, and is a new one in each round. */
typedef struct MinoDuelCpu MinoDuelCpu;

MinoDuelCpu *mino_duel_cpu_new (const MinoCpuSpec *spec);
/* Waits for an outside bot to end. */
void mino_duel_cpu_free (MinoDuelCpu *self);
void mino_duel_cpu_begin_round (MinoDuelCpu *self);
void mino_duel_cpu_act (MinoDuelCpu *self, MinoSeat *seat);

/* The host's first line. */
void mino_cli_print_room (const MinoCli *cli, const MinoDuelState *state);
/* What has happened between two states, for people. */
void mino_cli_print_duel_news (const MinoDuelState *before, const MinoDuelState *state);
/* The last line. */
void mino_cli_print_duel_result (const MinoCli *cli, const MinoDuelState *state);
