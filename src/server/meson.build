# Loaded when a room opens, so that no launch pays for its libraries. It links none of our layers.
server_module = shared_module('nb-server',
    'nb-connections.c', 'nb-http.c', 'nb-server.c', guest_page,
    name_prefix: '', gnu_symbol_visibility: 'hidden', include_directories: includes,
    dependencies: [gio, gmodule, json, microhttpd, qrencode],
    link_args: is_windows ? ['-lws2_32'] : [], install: true, install_dir: module_dir)
