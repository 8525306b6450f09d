#include "app/analyse/views.h"

static void
add_ghosts (MinoStudio *studio, MinoScene *scene)
{
  gboolean scores = g_settings_get_boolean (studio->settings, "show-scores");

  /* With the scores hidden, the user's own move still shows where it would land. */
  for (int rank = 0; rank <= MINO_OWN_MOVE && scores; rank++)
    if (mino_studio_placement (studio, rank))
      scene->ghosts[rank] = mino_studio_placement (studio, rank)->pose;
  if (!scores && studio->hand.moved)
    {
      scene->ghosts[MINO_OWN_MOVE] = studio->own.pose;
      scene->lit = MINO_OWN_MOVE;
    }
}

static void
add_line (MinoStudio *studio, MinoScene *scene)
{
  const MinoCandidate *lit = mino_studio_candidate (studio, scene->lit);

  if (studio->browsed)
    {
      const MinoDecision *decision = studio->browsed->decision;
      int rank = mino_rank_of_first (
          decision, decision->trace.nodes[studio->browsed_layer][studio->browsed_node].first);

      scene->line = studio->browsed_line;
      scene->line_length = studio->browsed_layer + 1;
      scene->lit = rank >= 0 ? rank : MINO_OWN_MOVE;
    }
  else if (lit && (studio->previewing || studio->showing_line))
    {
      scene->line = lit->steps;
      scene->line_length = lit->n_steps;
    }
}

MinoScene
mino_studio_scene (MinoStudio *studio)
{
  const MinoStudyNode *node = mino_document_node (studio->document);
  const MinoStudyNode *next = mino_study_node_next (node);
  const MinoAnalysis *analysis = mino_analyser_result (studio->analyser);
  MinoScene scene = {
    .position = &node->page.position,
    .marks = node->page.marks,
    .deduced = analysis ? analysis->decision->deduced : MINO_NONE,
    .searched_preview = g_settings_get_int (studio->settings, "depth"),
    .falling = studio->hand.falling.pose,
    .holding = studio->hand.holding,
    .lit = mino_studio_lit (studio),
  };

  add_line (studio, &scene);
  add_ghosts (studio, &scene);
  if (next && next->page.arrival.has_placement)
    mino_scene_add_move (&scene, &next->page.arrival, FALSE);
  if (g_settings_get_boolean (studio->settings, "show-landings"))
    {
      scene.landings = studio->hand.landings;
      scene.n_landings = studio->hand.n_landings;
    }
  if (g_settings_get_boolean (studio->settings, "show-path") &&
      mino_studio_lit (studio) == mino_studio_chosen (studio))
    scene.route = &studio->route;
  if (scene.route && studio->route_step > 0)
    {
      scene.falling = studio->route.states[studio->route_step].pose;
      scene.holding = studio->route.holds;
    }
  return scene;
}
