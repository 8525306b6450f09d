weights = []
foreach entry : import('fs').read(meson.project_source_root() / 'data/win-chance.json').split(',')
  weights += entry.split(':')[1].split('}')[0].strip()
endforeach
configure_file(output: 'win-weights.h', configuration: {'MINO_WIN_WEIGHTS': ', '.join(weights)})

review_deps = [book_dep, players_dep, solver_dep]
review_lib = static_library('review',
  'annotator.c', 'attack-findings.c', 'chances.c', 'check.c', 'continuation.c', 'course.c', 'difficulty.c',
  'drill.c', 'goal.c', 'grade.c', 'guide.c', 'homework.c', 'judge.c', 'keys.c',
  'lesson.c', 'line.c', 'luck.c',
  'moment.c', 'ranks.c', 'reasons.c', 'result.c', 'rollout-table.c', 'rollout.c', 'script-finesse.c', 'scorecard.c', 'shape-findings.c',
  'sight.c', 'stack.c', 'standing.c', 'stats.c', 'summary.c', 'variation.c', 'win-chance.c',
  dependencies: review_deps,
)
review_dep = declare_dependency(link_with: review_lib, dependencies: review_deps)
