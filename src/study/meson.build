study_lib = static_library('study', 'history.c', 'paint.c', 'study.c', dependencies: [rules_dep, gio])
study_dep = declare_dependency(link_with: study_lib, dependencies: [rules_dep, gio])
