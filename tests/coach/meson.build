coach_sources = files(
    'played.c',
    'samples.c',
)

coach_tests = [
    'clue-reader',
    'coach',
    'commands',
    'facts',
    'review',
    'words',
]

coach_benchmarks = [
    'advice',
    'burden',
    'review',
]

foreach name : coach_tests
    test(name,
        executable('test-' + name, f'test-@name@.c', coach_sources,
            dependencies: [support, solver, clues]),
        suite: 'coach', protocol: 'tap', env: test_env, timeout: 300, depends: [cli, translations])
endforeach

foreach name : coach_benchmarks
    benchmark(name,
        executable('bench-' + name, f'bench-@name@.c', coach_sources,
            dependencies: [support, solver]),
        suite: 'coach', timeout: 600)
endforeach
