room_sources = files(
    'nb-address.c',
    'nb-guest-view.c',
    'nb-hosting.c',
    'nb-page-words.c',
    'nb-requests.c',
    'nb-results.c',
    'nb-throttle.c',
)

room = declare_dependency(
    link_with: static_library('room', room_sources, dependencies: [gmodule, modes, platform, store]),
    dependencies: [modes, platform, store])
