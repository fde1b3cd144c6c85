platform_tests = [
    'language',
    'start-up',
]
if not is_windows
    platform_tests += 'speaker'
endif

foreach name : platform_tests
    test(name, executable('test-' + name, f'test-@name@.c', dependencies: [support, platform]),
        suite: 'platform', protocol: 'tap', env: test_env, depends: [cli, translations, schemas],
        timeout: 120)
endforeach
