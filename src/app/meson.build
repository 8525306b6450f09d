app_deps = [
  draw_dep,
  formats_dep,
  net_dep,
  vision_dep,
  dependency('sdl2'),
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]
subdir('jobs')
app_sources = []
subdir('document')
subdir('widgets')
subdir('input')
subdir('preferences')
subdir('solver')
subdir('analyse')
subdir('openers')
subdir('review')
subdir('library')
subdir('play')
subdir('shell')
app_lib = static_library('app', app_sources, dependencies: [app_deps, jobs_dep])
# Nothing names the resources, so the linker has to be told to keep them.
resources_lib = static_library('resources', resources, dependencies: gio)
app_dep = declare_dependency(link_with: app_lib, link_whole: resources_lib, dependencies: app_deps)

app = executable('minoscope', 'main.c', dependencies: app_dep, install: true)
