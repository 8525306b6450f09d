#include "engine/trace.h"

#include <stdlib.h>

const char *
mino_stop_name (MinoStop stop)
{
  static const char *const names[] = { "depth", "budget", "agreed", "dead", "cancelled" };

  return names[stop];
}

void
mino_trace_line (const MinoTrace *trace, int layer, uint32_t index, MinoTraceNode *line)
{
  for (; layer >= 0; layer--)
    {
      line[layer] = trace->nodes[layer][index];
      index = line[layer].parent;
    }
}

int64_t
mino_trace_generated (const MinoTrace *trace)
{
  int64_t generated = 0;

  for (int layer = 0; layer < trace->n_layers; layer++)
    generated += trace->counts[layer].generated;
  return generated;
}

void
mino_trace_clear (MinoTrace *trace)
{
  for (int layer = 0; layer < MINO_MAX_LAYERS; layer++)
    free (trace->nodes[layer]);
  *trace = (MinoTrace){ 0 };
}
