core_tests = [
    'code',
    'game-model',
    'input',
    'name',
    'notes',
]

foreach name : core_tests
    test(name, executable('test-' + name, f'test-@name@.c', dependencies: [support, libm]),
        suite: 'core', protocol: 'tap', env: test_env)
endforeach
