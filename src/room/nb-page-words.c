#include "room/nb-page-words.h"

#include "core/nb-result.h"
#include "modes/nb-stars.h"

#include <glib/gi18n.h>

static const char *const words[][2] = {
    {"title", N_("Number Baseball")},
    {"pin", N_("Room PIN")},
    {"number", N_("Your shirt number")},
    {"number_help", N_("From 1 to 99. In a class, use your roll number.")},
    {"join", N_("Join")},
    {"unreached", N_("The room does not answer. Check the Wi-Fi, and try again.")},
    {"lost", N_("Connection lost. Trying again…")},
    {"back", N_("Connected again.")},
    {"hints", N_("Hints")},
    {"strike_help", N_("A right digit in the right place")},
    {"ball_help", N_("A right digit in another place")},
    {"nothing_help", N_("No digit is right")},
    {"guess", N_("Enter a number")},
    {"secret", N_("The number to hide. It is not shown.")},
    {"throw", N_("Throw")},
    {"hide", N_("Hide")},
    {"chance", N_("Pick for Me")},
    {"keypad", N_("Keypad")},
    {"erase", N_("Erase")},
    {"keys", N_("Enter throws · Backspace erases · Shift+digit makes a note")},
    {"notes", N_("Notes")},
    {"notes_on", N_("Notes on. The keypad now marks digits out or in.")},
    {"notes_off", N_("Notes off.")},
    {"marking", N_("To throw, turn Notes off.")},
    {"no_mark", N_("no mark")},
    {"mark_out", N_("marked out")},
    {"mark_in", N_("marked in")},
    {"cry", N_("Home run!")},
    {"next", N_("The host will start the next round.")},
};

static void add_result(GVariantBuilder *all, const char *name, NbResult result)
{
    g_autofree char *text = nb_result_describe(result);

    g_variant_builder_add(all, "{ss}", name, text);
}

GVariant *nb_page_words_new(void)
{
    g_auto(GVariantBuilder) all = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{ss}"));

    /* Translators: the code of your language, by which a screen reader picks its voice. */
    g_variant_builder_add(&all, "{ss}", "lang", C_("language code", "en"));
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        g_variant_builder_add(&all, "{ss}", words[i][0], _(words[i][1]));
    }
    add_result(&all, "strike", (NbResult){.strikes = 1});
    add_result(&all, "ball", (NbResult){.balls = 1});
    add_result(&all, "nothing", (NbResult){0});
    g_variant_builder_add(&all, "{ss}", "first_star", nb_star_get_title(NB_STAR_ANSWER));
    g_variant_builder_add(&all, "{ss}", "second_star", nb_star_get_title(NB_STAR_UNAIDED));
    g_variant_builder_add(&all, "{ss}", "third_star", nb_star_get_title(NB_STAR_FLAWLESS));
    return g_variant_builder_end(&all);
}
