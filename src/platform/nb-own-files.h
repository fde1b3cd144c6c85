/* Where the program's own files are, wherever it was built, installed or moved to. */
#pragma once

#include <glib.h>

typedef enum { NB_OWN_TRANSLATIONS, NB_OWN_SCHEMAS, NB_OWN_MODULES } NbOwnFiles;

/* The folder under the program's own prefix, in its build folder, or where it was configured to
 * be installed: the first that holds these files. NULL when none does. */
char *nb_own_files_find(NbOwnFiles kind);
