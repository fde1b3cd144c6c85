coach_sources = files(
    'played.c',
)

coach_tests = [
    'clue-reader',
    'coach',
    'commands',
    'facts',
    'review',
]

foreach name : coach_tests
    test(name,
        executable('test-' + name, f'test-@name@.c', coach_sources,
            dependencies: [support, solver, clues]),
        suite: 'coach', protocol: 'tap', env: test_env, timeout: 300, depends: [cli, translations])
endforeach

benchmark('review',
    executable('bench-review', 'bench-review.c', coach_sources, dependencies: [support, solver]),
    timeout: 1800)
