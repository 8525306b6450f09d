app_sources += files(
  'binding-dialog.c', 'binding-row.c', 'config-import.c', 'config-taking.c', 'conflicts.c',
  'engine-settings.c', 'handling-page.c', 'handling.c', 'keys-page.c', 'keys.c', 'migration.c',
  'player-group.c', 'preferences.c', 'slider-row.c', 'test-area.c',
)
