# check.sh runs these, and the suites before this one, under Wine.
executable('test-desktop', 'test-desktop.c', 'user.c', dependencies: [support, platform])
executable('test-installed', 'test-installed.c', 'user.c', dependencies: store_support)
shared_library('wine-keyboard', 'wine-keyboard.c', name_prefix: '')
