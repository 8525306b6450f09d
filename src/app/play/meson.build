app_sources += files(
  'archive.c', 'area.c', 'bests.c', 'catalogue.c', 'challenge.c', 'coach.c', 'cpu-rows.c', 'cues.c',
  'dealer.c', 'duel-actions.c', 'duel-form.c', 'duel-room.c', 'duel-words.c', 'field-view.c',
  'lobby.c', 'mode-card.c', 'online.c', 'page.c', 'practice-actions.c', 'practice-bar.c',
  'result-card.c', 'result-tables.c', 'result-words.c', 'round-picture.c', 'round.c', 'set.c',
  'setup.c', 'sound.c', 'takebacks.c', 'tally.c', 'thinker.c', 'tutor.c',
)
