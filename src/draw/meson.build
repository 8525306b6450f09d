draw_deps = [
  words_dep,
  dependency('pangocairo'),
  dependency('cairo-svg'),
  cc.find_library('gif', has_headers: 'gif_lib.h'),
]
draw_lib = static_library('draw',
  'beam-chart.c', 'chances.c', 'charts.c', 'course.c', 'export.c', 'game-graph.c', 'gif.c', 'grid.c',
  'margins.c', 'overlays.c', 'pace-graph.c', 'painter.c', 'playfield.c', 'report.c', 'review-marks.c',
  'scene.c', 'skin.c',
  dependencies: draw_deps,
)
draw_dep = declare_dependency(link_with: draw_lib, dependencies: draw_deps)
