# check.sh runs these, and the suites before this one, under Wine.
executable('test-desktop', 'test-desktop.c', 'user.c', dependencies: [support, platform])
executable('test-installed', 'test-installed.c', 'user.c', dependencies: room_support)
executable('test-marks', 'test-marks.c', dependencies: [gui, support])
shared_library('wine-keyboard', 'wine-keyboard.c', name_prefix: '')
