/* Korean or English, whatever locales the system has. */
#pragma once

#include <glib.h>

/* Call it first in main, before any thread starts. --lang in @argv decides, then @setting ("auto",
 * "ko", "en" or NULL), then the environment. nb_language_apply_setting() may follow.
 * A window must then call gtk_disable_setlocale(), or GTK undoes it. */
void nb_language_init(char **argv, const char *setting);

/* For a setting that is known only once threads run. If it changes the language, the program may
 * begin again: call it before anything is shown or stored. */
void nb_language_apply_setting(char **argv, const char *setting);

gboolean nb_language_is_korean(void);

/* Whether @name is "ko" or "en". */
gboolean nb_language_is_known(const char *name);

/* For words that go to somebody else: gettext speaks @language, "ko" or "en", as long as the loan
 * lasts. With NULL it speaks the program's. Only for the main thread, one loan at a time, and
 * never around a signal that the window hears. */
typedef struct {
    gboolean is_foreign;
} NbLanguageLoan;

NbLanguageLoan nb_language_borrow(const char *language);
void nb_language_return(NbLanguageLoan *loan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NbLanguageLoan, nb_language_return)
