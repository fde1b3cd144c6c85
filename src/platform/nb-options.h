/* The command-line options that both programs share. */
#pragma once

#include "core/nb-bad-option.h"
#include "core/nb-code.h"

/* The exit status for a bad option or value. */
enum { NB_EXIT_USAGE = 2 };

/* Which of the shared options a command takes. The others are refused, and not in its --help. */
typedef enum {
    NB_OPTIONS_ALL,
    NB_OPTIONS_NO_SECRET,
    NB_OPTIONS_NO_RULES, /* nor --digits and --zero */
} NbOptionScope;

typedef struct {
    NbOptionScope scope; /* set before parsing */
    guint digits;        /* 0: not given */
    gboolean zero;
    char *lang;
    GArray *secrets; /* NbCode; NULL: not given */
    char *mode;      /* for the window's own --mode entry to fill */
    char *player;    /* for whichever command has --player to fill */
    char *address;   /* this and the next, for NB_ROOM_OPTION_ENTRIES() to fill */
    char *port;
    gboolean version;
} NbOptions;

/* Two GOptionEntry items. */
#define NB_ROOM_OPTION_ENTRIES(options)                                                            \
    {"address",                                                                                    \
     0,                                                                                            \
     0,                                                                                            \
     G_OPTION_ARG_FILENAME,                                                                        \
     &(options)->address,                                                                          \
     N_("The private address that a room listens on"),                                             \
     "A"},                                                                                         \
    {                                                                                              \
        "port", 0, 0, G_OPTION_ARG_FILENAME, &(options)->port,                                     \
            N_("The room’s port; 0 for any free one"), "N"                                         \
    }

void nb_options_clear(NbOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NbOptions, nb_options_clear)

/* Adds --digits, --zero, --lang, --secret and --version to the main entries of @context, then
 * parses and checks. @argv is main's own, not a copy; what is no option stays in it, after the
 * program's name. */
gboolean nb_options_parse(NbOptions *options, GOptionContext *context, char ***argv,
                          GError **error);

/* For a command that takes only options: fails if parsing left anything in @argv. */
gboolean nb_options_refuse_arguments(char **argv, GError **error);

/* @defaults, with whatever the options say instead. */
NbRules nb_options_apply(const NbOptions *options, NbRules defaults);

void nb_options_print_version(const char *program);

/* Prints @error and a pointer to --help on standard error. Returns NB_EXIT_USAGE. */
int nb_options_report(const GError *error);
