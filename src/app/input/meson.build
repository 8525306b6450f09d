app_sources += files(
  'bindings.c', 'controls.c', 'gamepads.c', 'sdl.c', 'stick.c', 'swipe.c', 'switchboard.c',
  'touch-frame.c',
)
