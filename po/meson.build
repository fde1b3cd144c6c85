translations = i18n.gettext(gettext_domain, preset: 'glib', args: ['--no-location'])[0]
