#include "cli/duel.h"

#include "players/cpu.h"

typedef enum
{
  RESTING,
  ASKED,
  ANSWERED
} Stage;

typedef struct
{
  MinoCpu *cpu;
  atomic_int stage; /* it hands the two below from one thread to the other */
  MinoGame game;
  MinoPlan plan;
} Mind;

typedef struct
{
  void (*run) (Mind *mind);
  Mind *mind;
} Errand;

struct MinoDuelCpu
{
  MinoCpuSpec spec;
  GThreadPool *thread; /* just one, so errands run in order */
  Mind *mind;
};

static void
prepare (Mind *mind)
{
  mino_cpu_prepare (mind->cpu);
}

static void
think (Mind *mind)
{
  mind->plan = mino_cpu_think (mind->cpu, &mind->game);
  atomic_store (&mind->stage, ANSWERED);
}

static void
retire (Mind *mind)
{
  mino_cpu_free (mind->cpu);
  g_free (mind);
}

static void
run_errand (gpointer data, gpointer unused)
{
  g_autofree Errand *errand = data;

  errand->run (errand->mind);
}

static void
send_errand (MinoDuelCpu *self, void (*run) (Mind *mind))
{
  g_thread_pool_push (self->thread, g_memdup2 (&(Errand){ run, self->mind }, sizeof (Errand)),
                      NULL);
}

MinoDuelCpu *
mino_duel_cpu_new (const MinoCpuSpec *spec)
{
  MinoDuelCpu *self = g_new (MinoDuelCpu, 1);

  *self = (MinoDuelCpu){ *spec, g_thread_pool_new (run_errand, NULL, 1, TRUE, NULL) };
  return self;
}

static void
end_round (MinoDuelCpu *self)
{
  if (!self->mind)
    return;
  mino_cpu_cancel (self->mind->cpu);
  send_errand (self, retire);
}

void
mino_duel_cpu_free (MinoDuelCpu *self)
{
  end_round (self);
  g_thread_pool_free (self->thread, FALSE, TRUE);
  g_free (self);
}

void
mino_duel_cpu_begin_round (MinoDuelCpu *self)
{
  end_round (self);
  self->mind = g_new0 (Mind, 1);
  self->mind->cpu = mino_cpu_new (&self->spec, g_random_int ());
  send_errand (self, prepare);
}

void
mino_duel_cpu_act (MinoDuelCpu *self, MinoSeat *seat)
{
  Mind *mind = self->mind;

  if (atomic_load (&mind->stage) == ANSWERED)
    {
      mino_cpu_adopt (mind->cpu, &mind->plan);
      atomic_store (&mind->stage, RESTING);
      if (mino_cpu_forfeit (mind->cpu))
        {
          g_autofree char *cause = mino_printable (mino_cpu_forfeit (mind->cpu));

          fprintf (stderr, _ ("The bot gives up the round: %s\n"), cause);
        }
    }
  if (!mino_cpu_act (mind->cpu, seat))
    return;
  mind->game = seat->game;
  atomic_store (&mind->stage, ASKED);
  send_errand (self, think);
}
