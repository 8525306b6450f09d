i18n.gettext(meson.project_name(), preset: 'glib')
meson.add_devenv({'MINOSCOPE_LOCALEDIR': meson.current_build_dir()})
