app_sources += files(
  'breakpoint.c', 'canvas.c', 'comment-box.c', 'file-dialog.c', 'hand.c', 'job-bar.c', 'labels.c', 'notices.c',
  'piece-pad.c', 'rows.c', 'setting-rows.c', 'sizes.c', 'skins.c', 'split.c', 'wrap-box.c',
)
