ui_resources = gnome.compile_resources('nb-ui-resources', 'number-baseball.gresource.xml',
    source_dir: ['.', '../data/icons/hicolor'], c_name: 'nb_ui')

blank_theme = gnome.compile_resources('nb-blank-theme', 'blank-theme/blank-theme.gresource.xml',
    source_dir: 'blank-theme', c_name: 'nb_blank_theme', extra_args: '--manual-register')

guest_page = gnome.compile_resources('nb-guest-page', 'guest/guest.gresource.xml',
    source_dir: 'guest', c_name: 'nb_guest_page')
