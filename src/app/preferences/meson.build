app_sources += files(
  'engine-settings.c', 'handling-page.c', 'handling.c', 'keys-page.c', 'keys.c', 'preferences.c',
)
