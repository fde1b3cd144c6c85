# libFuzzer targets. They need clang and a build folder of their own:
#   CC=clang CFLAGS=-fsanitize=fuzzer-no-link meson setup build-fuzz -Dfuzz=true \
#       -Db_sanitize=address,undefined -Db_lundef=false
#   ninja -C build-fuzz tests/fuzz/fuzz-clues
#   build-fuzz/tests/fuzz/fuzz-clues -max_total_time=600 -dict=tests/fuzz/words.dict
fuzz_targets = {
    'book': solver,
    'challenge': modes,
    'clues': clues,
    'guess': core,
    'stored-game': [modes, store],
}

foreach name, layer : fuzz_targets
    executable('fuzz-' + name, f'fuzz-@name@.c', dependencies: layer,
        link_args: '-fsanitize=fuzzer')
endforeach
