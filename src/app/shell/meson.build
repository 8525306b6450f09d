app_sources += files(
  'application.c', 'document-view.c', 'intake.c', 'keeper.c', 'opener-dialog.c', 'picture-cells.c',
  'picture-dialog.c', 'picture-marks.c', 'picture-pieces.c', 'picture-view.c',
  'picture-reading.c', 'recent-files.c', 'sharing.c', 'shortcuts.c',
  'tab-actions.c', 'tab-drag.c', 'tabs.c', 'training-actions.c', 'window-bars.c', 'window.c',
)
