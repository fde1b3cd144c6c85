/* Temporary folders. Not G_TEST_OPTION_ISOLATE_DIRS, which leaks by design and so fails under ASan.
 */
#pragma once

/* The running test's own folder: empty at first, and removed when the test ends. */
const char *scratch(void);

/* Follows no symbolic link. */
void remove_tree(const char *path);
