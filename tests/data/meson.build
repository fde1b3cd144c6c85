data_tests = [
    'files',
    'install',
]

installed = [number_baseball, cli, translations, schemas, desktop_file, metainfo]

foreach name : data_tests
    test(name, executable('test-' + name, f'test-@name@.c', dependencies: support),
        suite: 'data', protocol: 'tap', env: test_env, depends: installed, timeout: 120)
endforeach
