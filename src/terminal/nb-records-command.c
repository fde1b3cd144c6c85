#include "terminal/nb-command.h"

#include "modes/nb-record-words.h"
#include "store/nb-career-words.h"
#include "store/nb-career.h"
#include "store/nb-csv.h"
#include "store/nb-roster.h"

#include <glib/gi18n.h>

static void warn_of_skipped(guint count)
{
    g_autofree char *warning = nb_career_describe_skipped(count);

    if (count > 0) {
        g_printerr("%s\n", warning);
    }
}

static void print_indented(char *line)
{
    g_print("  %s\n", line);
    g_free(line);
}

static void print_summary(const NbMode *mode, const NbSummary *summary)
{
    const NbTrend trend = nb_summary_get_trend(summary);
    g_autofree char *rules = nb_summary_dup_title(summary);

    g_print("%s · %s\n", _(mode->title), rules);
    print_indented(nb_career_describe_summary(summary, nb_mode_get_par(mode, summary->rules)));
    print_indented(nb_career_describe_attempts(summary));
    if (trend.count > 1) {
        print_indented(nb_career_describe_progress(&trend));
    }
}

static gboolean print_mode(NbStore *store, const NbMode *mode, GError **error)
{
    g_autoptr(NbCareer) career =
        nb_career_new(store, mode->name, nb_mode_get_counting(mode), error);

    if (career == NULL) {
        return FALSE;
    }
    for (guint i = 0; nb_career_get_summary(career, i) != NULL; i++) {
        print_summary(mode, nb_career_get_summary(career, i));
    }
    warn_of_skipped(nb_career_count_skipped(career));
    return TRUE;
}

static gboolean print_summaries(NbStore *store, GError **error)
{
    for (guint i = 0; nb_mode_at(i) != NULL; i++) {
        if (!print_mode(store, nb_mode_at(i), error)) {
            return FALSE;
        }
    }
    if (!nb_store_has_career(store, NULL)) {
        g_print("%s\n",
                _("No games are kept yet. Register as a player in the window to keep them."));
    }
    return TRUE;
}

static gboolean print_csv(NbStore *store, GError **error)
{
    g_auto(NbCsv) csv = nb_csv_open(store, nb_record_words_label);
    g_autoptr(GString) text = g_string_new(NULL);

    while (!nb_career_reader_is_at_end(csv.reader) && !nb_output_has_failed()) {
        if (!nb_csv_read(&csv, g_string_truncate(text, 0), error)) {
            return FALSE;
        }
        nb_output_put_bytes(text->str);
    }
    warn_of_skipped(nb_career_reader_count_skipped(csv.reader));
    return TRUE;
}

typedef gboolean (*PrintFunc)(NbStore *store, GError **error);

static void print_sound_games(const char *path, PrintFunc print)
{
    g_autoptr(NbStore) store = nb_store_new_salvager(path);

    if (nb_store_has_career(store, NULL) && print(store, NULL)) {
        g_printerr("%s\n", _("Only the sound games are shown. Export as CSV in the window saves "
                             "them into a new file."));
    }
}

static int print_career(const char *path, PrintFunc print)
{
    g_autofree char *shown_path = g_filename_display_name(path);
    g_autoptr(NbStore) store = nb_store_new_reader(path);
    g_autoptr(GError) error = NULL;
    const gboolean is_sound = nb_store_verify(store, &error);

    if (is_sound && print(store, &error)) {
        return EXIT_SUCCESS;
    }
    if (error->domain == NB_STORE_ERROR) {
        g_prefix_error(&error, "%s: ", shown_path);
    }
    g_printerr("%s\n", error->message);
    if (!is_sound && error->code == NB_STORE_ERROR_DAMAGED) {
        print_sound_games(path, print);
    }
    return EXIT_FAILURE;
}

static NbRoster *open_roster(void)
{
    g_autofree char *first_path = nb_store_dup_default_path();
    NbRoster *roster = nb_roster_new(first_path);

    nb_roster_serve(roster);
    return roster;
}

int nb_records_command(const NbCall *call, GError **error)
{
    g_autoptr(NbRoster) roster = open_roster();
    g_autofree char *path = NULL;
    guint slot = NB_FIRST_SLOT;

    if (call->options.player != NULL) {
        slot = nb_roster_find(roster, call->options.player, error);
    }
    if (slot == 0) {
        nb_options_blame(error, "--player", call->options.player);
        return NB_EXIT_USAGE;
    }
    path = nb_roster_dup_path(roster, slot);
    if (call->csv) {
        return print_career(path, print_csv);
    }
    return print_career(path, print_summaries);
}

int nb_players_command(G_GNUC_UNUSED const NbCall *call, G_GNUC_UNUSED GError **error)
{
    g_autoptr(NbRoster) roster = open_roster();
    g_auto(GStrv) names = nb_roster_list_names(roster);

    for (char **name = names; *name != NULL; name++) {
        g_print("%s\n", *name);
    }
    return EXIT_SUCCESS;
}
