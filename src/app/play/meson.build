app_sources += files(
  'archive.c', 'coach.c', 'dealer.c', 'field-view.c', 'lobby.c', 'page.c', 'result-words.c',
  'round-picture.c', 'round.c', 'set.c', 'setup.c', 'sound.c', 'thinker.c', 'tutor.c',
)
