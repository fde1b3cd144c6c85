ui_resources = gnome.compile_resources('nb-ui-resources', 'number-baseball.gresource.xml',
    source_dir: ['.', '../data/icons/hicolor'], c_name: 'nb_ui')
