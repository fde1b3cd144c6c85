#include "gui/widgets/nb-result-chips.h"

#include "gui/widgets/nb-template.h"

struct _NbResultChips {
    GtkBox parent_instance;
    GtkLabel *balls;
    GtkLabel *strikes;
    GtkWidget *nothing;
};

NB_DEFINE_WIDGET(NbResultChips, nb_result_chips, GTK_TYPE_BOX)

static void nb_result_chips_class_init(NbResultChipsClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "widgets/nb-result-chips");
    NB_BIND_CHILDREN(klass, NbResultChips, balls, strikes, nothing);
}

static void show_words(GtkLabel *chip, NbResult part)
{
    g_autofree char *words = NULL;

    if (!nb_result_is_nothing(part)) {
        words = nb_result_describe(part);
    }
    nb_label_show_text(chip, words);
}

void nb_result_chips_set_result(NbResultChips *self, NbResult result)
{
    show_words(self->balls, (NbResult){.balls = result.balls});
    show_words(self->strikes, (NbResult){.strikes = result.strikes});
    gtk_widget_set_visible(self->nothing, nb_result_is_nothing(result));
}
