# libFuzzer targets. They need clang and a build folder of their own: see docs/testing.md.
fuzz_targets = {
    'book': solver,
    'challenge': modes,
    'clues': clues,
    'guess': core,
    'room': room_support,
    'stored-game': [modes, store],
}

foreach name, layer : fuzz_targets
    executable('fuzz-' + name, f'fuzz-@name@.c', dependencies: layer,
        link_args: '-fsanitize=fuzzer')
endforeach
