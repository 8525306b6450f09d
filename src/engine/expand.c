#include "engine/expand.h"

#include <pthread.h>

enum
{
  /* Only a layer's best parents are likely to be met again; for the rest a table costs time. */
  TABLE_PARENTS = 64,
  SHARED_CHUNK = 32,          /* parents that a thread claims at a time */
  PARENTS_FOR_A_THREAD = 128, /* fewer do not pay for starting one */
  MOST_CHILDREN = 2 * MINO_MAX_MOVES + MINO_BATCH,
};

typedef struct
{
  const MinoSearch *search;
  MinoExpansion *expansion;
  int layer;
  const MinoNode *parents;
  int64_t n_parents, share, chunk;
  atomic_int next_worker;
  _Alignas(64) atomic_int_fast64_t claimed;
  atomic_int_fast64_t generated;
} Job;

/* The context step, for a batch of one piece's moves. Returns the best score. */
static int32_t
weigh_batch (const MinoProblem *problem, const MinoNode *parent, int layer, bool hold,
             MinoMove *moves, int count, const MinoFeatures *features, int32_t *scores)
{
  MinoWeighFunc *weigh = problem->params.ai->weigh[problem->isa][MINO_LANES_32];
  MinoState quiet = parent->state;
  MinoMove flags = 0;

  /* Moves that clear nothing all lead to the same state. */
  mino_state_step (&quiet, problem, layer, hold, (MinoClear){ 0 });

  MinoContext context = mino_state_context (&quiet, problem, layer);
  int32_t best = weigh (problem->params.values, &context, features, 0, count, quiet.reward, scores);

  for (int i = 0; i < count; i++)
    {
      moves[i] |= hold ? MINO_MOVE_HOLD : 0;
      flags |= moves[i];
    }
  if (!(flags & MINO_MOVE_CLEARS))
    return best;

  best = INT32_MIN;
  for (int i = 0; i < count; i++)
    {
      if (moves[i] & MINO_MOVE_CLEARS)
        {
          MinoNode child = *parent;

          mino_node_play (&child, problem, layer, moves[i]);
          context = mino_state_context (&child.state, problem, layer);
          weigh (problem->params.values, &context, features, i, 1, child.state.reward, scores);
        }
      best = MINO_MAX (best, scores[i]);
    }
  return best;
}

int32_t
mino_score_move (const MinoProblem *problem, const MinoNode *parent, int layer, MinoMove move)
{
  bool hold = move & MINO_MOVE_HOLD;
  const MinoGeometry *geometry =
      &problem->geometries[mino_problem_piece (problem, &parent->state, layer, hold)];
  MinoFeatures features;
  int32_t score;

  problem->params.ai->measure[problem->isa][MINO_LANES_64](problem->params.values, &parent->field,
                                                           geometry, &move, 1, &features);
  return weigh_batch (problem, parent, layer, hold, &move, 1, &features, &score);
}

/* Adds the children that place one of the parent's two pieces to its brood. */
static void
expand_piece (const Job *job, MinoWorker *worker, int64_t index, bool hold, MinoBrood *brood)
{
  const MinoProblem *problem = job->search->problem;
  const MinoNode *parent = &job->parents[index];
  MinoTables *tables = index < TABLE_PARENTS ? job->search->tables : NULL;
  MinoMove *moves = (MinoMove *)worker->moves.items + brood->offset + brood->count;
  int32_t *scores = (int32_t *)worker->scores.items + brood->offset + brood->count;
  MinoFeatures features;
  MinoStart start;

  if (!mino_problem_start (problem, parent, job->layer, hold, &start))
    return;

  const MinoGeometry *geometry = &problem->geometries[start.pose.piece];
  int count =
      tables ? mino_tables_find (tables, job->layer, &parent->field, start.pose, moves, &features)
             : -1;
  bool hit = count >= 0;

  if (hit)
    worker->table_hits += count;
  else
    count = mino_generate (problem->isa, &parent->field, geometry, start, moves);

  for (int first = 0; first < count; first += MINO_BATCH)
    {
      int size = MINO_MIN (count - first, MINO_BATCH);

      if (!hit)
        problem->params.ai->measure[problem->isa][start.lanes](
            problem->params.values, &parent->field, geometry, moves + first, size, &features);
      if (!hit && tables && size == count)
        mino_tables_keep (tables, job->layer, &parent->field, start.pose, moves, count, &features);

      int32_t best = weigh_batch (problem, parent, job->layer, hold, moves + first, size, &features,
                                  scores + first);

      brood->best = MINO_MAX (brood->best, best);
    }
  brood->count += count;
}

/* Chunks are claimed in order and always finished, so the expanded parents are a prefix. */
static void *
work (void *data)
{
  Job *job = data;
  int id = atomic_fetch_add (&job->next_worker, 1);
  MinoWorker worker = job->expansion->workers[id]; /* a copy, off the other threads' cache lines */
  MinoBrood *broods = job->expansion->broods.items;
  size_t used = 0;

  while (atomic_load (&job->generated) < job->share && !mino_search_cancelled (job->search))
    {
      int64_t first = atomic_fetch_add (&job->claimed, job->chunk);
      size_t used_before = used;

      if (first >= job->n_parents)
        break;
      for (int64_t i = first; i < MINO_MIN (first + job->chunk, job->n_parents); i++)
        {
          broods[i] = (MinoBrood){ .offset = used, .worker = id, .best = INT32_MIN };
          mino_buffer_reserve (&worker.moves, used + MOST_CHILDREN, sizeof (MinoMove));
          mino_buffer_reserve (&worker.scores, used + MOST_CHILDREN, sizeof (int32_t));
          expand_piece (job, &worker, i, false, &broods[i]);
          expand_piece (job, &worker, i, true, &broods[i]);
          used += broods[i].count;
        }
      atomic_fetch_add (&job->generated, used - used_before);
    }
  job->expansion->workers[id] = worker;
  return NULL;
}

void
mino_expand (MinoExpansion *expansion, const MinoSearch *search, int layer, const MinoNode *parents,
             int64_t n_parents, int64_t share, int64_t cap)
{
  int64_t wanted_threads = MINO_MIN (search->threads, n_parents / PARENTS_FOR_A_THREAD);
  Job job = { search,
              expansion,
              layer,
              parents,
              n_parents,
              share,
              .chunk = wanted_threads > 1 ? SHARED_CHUNK : 1 };
  const MinoBrood *broods = mino_buffer_reserve (&expansion->broods, n_parents, sizeof *broods);
  pthread_t helpers[MINO_MAX_THREADS];
  int n_helpers = 0;

  while (n_helpers + 1 < wanted_threads &&
         pthread_create (&helpers[n_helpers], NULL, work, &job) == 0)
    n_helpers++;
  work (&job);
  while (n_helpers > 0)
    pthread_join (helpers[--n_helpers], NULL);

  /* Threads overshoot by chance; this cut does not depend on them. */
  int64_t done = MINO_MIN (atomic_load (&job.claimed), n_parents);

  expansion->n_broods = 0;
  expansion->generated = 0;
  while (expansion->n_broods < done && expansion->generated < share &&
         expansion->generated + broods[expansion->n_broods].count <= cap)
    expansion->generated += broods[expansion->n_broods++].count;
}

void
mino_expansion_hold (MinoExpansion *expansion, const MinoProblem *problem, MinoPlacement placement)
{
  MinoBrood *brood = expansion->broods.items;

  /* Swapping a piece for its twin changes nothing, so the search lists those moves only once. */
  if (problem->root_starts[true].piece == MINO_NONE)
    placement.hold = false;
  expansion->generated = 0;
  for (int i = 0; expansion->n_broods > 0 && i < brood->count; i++)
    {
      MinoMove move = mino_brood_moves (expansion, brood)[i];
      MinoPiece piece = problem->root_starts[(move & MINO_MOVE_HOLD) != 0].piece;

      if (mino_placement_equal (mino_move_placement (&problem->geometries[piece], move), placement))
        {
          brood->best = mino_brood_scores (expansion, brood)[i];
          brood->offset += i;
          brood->count = 1;
          expansion->generated = 1;
          return;
        }
    }
  brood->count = 0;
}

void
mino_expansion_clear (MinoExpansion *expansion)
{
  for (int i = 0; i < MINO_MAX_THREADS; i++)
    {
      free (expansion->workers[i].moves.items);
      free (expansion->workers[i].scores.items);
    }
  free (expansion->broods.items);
}
