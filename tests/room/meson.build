room_sources = files(
    '../../src/server/nb-http.c',
    'client.c',
    'host-process.c',
    'room-fixture.c',
    'stir.c',
)
room_tests = ['keeping', 'room-command', 'rounds', 'server', 'stirring']
if not is_windows
    room_sources += files('browser.c', 'network.c', 'page-scene.c')
    room_tests += 'addresses'
endif

room_layers = [json, microhttpd, room, store_support]
room_support = declare_dependency(
    link_with: static_library('room-support', room_sources, dependencies: room_layers),
    dependencies: room_layers)

foreach name : room_tests
    test(name, executable('test-' + name, f'test-@name@.c', dependencies: room_support),
        suite: 'room', protocol: 'tap', env: test_env, timeout: 180,
        depends: [cli, server_module, translations])
endforeach

foreach name : is_windows ? [] : ['page', 'page-recovery']
    test(name, executable('test-' + name, f'test-@name@.c', dependencies: room_support),
        suite: ['room', 'slow'], protocol: 'tap', env: test_env, timeout: 300, priority: 1,
        depends: [server_module, translations])
endforeach
