#include "room/nb-page-words.h"

#include <glib/gi18n.h>

static const char *const words[][2] = {
    {"title", N_("Number Baseball")},
};

GVariant *nb_page_words_new(void)
{
    g_auto(GVariantBuilder) all = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{ss}"));

    /* Translators: the code of your language, by which a screen reader picks its voice. */
    g_variant_builder_add(&all, "{ss}", "lang", C_("language code", "en"));
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        g_variant_builder_add(&all, "{ss}", words[i][0], _(words[i][1]));
    }
    return g_variant_builder_end(&all);
}
