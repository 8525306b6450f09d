app_sources += files('gamepads.c', 'sdl.c')
