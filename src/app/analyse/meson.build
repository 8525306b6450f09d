app_sources += files(
  'analyser.c', 'beam-panel.c', 'board-view.c', 'candidate-list.c', 'dealer.c', 'edit-actions.c',
  'engine-panel.c', 'fields.c', 'game-chooser.c', 'landings-bar.c', 'layer-browser.c', 'layout.c',
  'move-actions.c', 'move-list.c', 'page.c', 'path-bar.c', 'play-on.c', 'position-form.c', 'rollout-panel.c',
  'board-actions.c', 'page-actions.c', 'page-drag.c', 'page-strip.c', 'page-thumbnail.c',
  'paste-pages.c', 'piece-actions.c',
  'scene.c', 'setup-search.c', 'setups-panel.c', 'state.c', 'stroke.c', 'study-changes.c',
  'tool-palette.c', 'view-actions.c', 'views.c', 'why-table.c',
)
