lab_lib = static_library('lab', 'bench.c', dependencies: formats_dep)
lab_dep = declare_dependency(link_with: lab_lib, dependencies: formats_dep)
