#include "app/jobs/budget.h"

typedef struct
{
  MinoWork *work;
  const MinoJobKind *kind;
} Claim;

/* The cores belong to the process, whatever its windows. */
static GSList *claims; /* oldest first */
static int games, cores;

/* Each gets `least`, and the oldest go first for the rest. Returns what is left. */
static int
share_among (MinoJobUrgency urgency, int spare, int least)
{
  int waiting = 0;

  for (const GSList *link = claims; link; link = link->next)
    waiting += ((Claim *)link->data)->kind->urgency == urgency;
  for (const GSList *link = claims; link; link = link->next)
    {
      const Claim *claim = link->data;

      if (claim->kind->urgency != urgency || waiting == 0)
        continue;

      int fair = MAX ((spare + waiting - 1) / waiting, least);
      int share = claim->kind->parallel ? fair : MIN (fair, 1);

      atomic_store (&claim->work->cores, share);
      spare = MAX (spare - share, 0);
      waiting--;
    }
  return spare;
}

static void
share_out (void)
{
  int spare = MAX ((cores ? cores : (int)g_get_num_processors ()) - games, 0);

  share_among (MINO_JOB_FILES, 0, 1);
  spare = share_among (MINO_JOB_LIVE, spare, 1);
  spare = share_among (MINO_JOB_ASKED, spare, 1);
  spare = share_among (MINO_JOB_BACKGROUND, spare, 0);
  share_among (MINO_JOB_IDLE, games > 0 ? 0 : spare, 0);
}

void
mino_budget_enter (MinoWork *work, const MinoJobKind *kind)
{
  claims = g_slist_append (claims, g_memdup2 (&(Claim){ work, kind }, sizeof (Claim)));
  share_out ();
}

void
mino_budget_leave (MinoWork *work)
{
  for (GSList *link = claims; link; link = link->next)
    if (((Claim *)link->data)->work == work)
      {
        g_free (link->data);
        claims = g_slist_delete_link (claims, link);
        break;
      }
  share_out ();
}

void
mino_budget_add_games (int change)
{
  games += change;
  share_out ();
}

gboolean
mino_budget_has_games (void)
{
  return games > 0;
}

void
mino_budget_set_cores (int count)
{
  cores = count;
  share_out ();
}
