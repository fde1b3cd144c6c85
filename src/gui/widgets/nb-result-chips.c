#include "gui/widgets/nb-result-chips.h"

#include "gui/widgets/nb-template.h"

struct _NbResultChips {
    GtkBox parent_instance;
    GtkLabel *balls;
    GtkLabel *strikes;
    GtkWidget *nothing;
};

G_DEFINE_FINAL_TYPE(NbResultChips, nb_result_chips, GTK_TYPE_BOX)

static void show_count(GtkLabel *chip, guint count, char letter)
{
    const char text[] = {(char)('0' + count), letter, '\0'};

    gtk_label_set_text(chip, text);
    gtk_widget_set_visible(GTK_WIDGET(chip), count > 0);
}

static void nb_result_chips_class_init(NbResultChipsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("widgets/nb-result-chips"));
    gtk_widget_class_bind_template_child(widget_class, NbResultChips, balls);
    gtk_widget_class_bind_template_child(widget_class, NbResultChips, strikes);
    gtk_widget_class_bind_template_child(widget_class, NbResultChips, nothing);
}

static void nb_result_chips_init(NbResultChips *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void nb_result_chips_show_counts(GtkLabel *balls, GtkLabel *strikes, NbResult result)
{
    show_count(balls, result.balls, 'B');
    show_count(strikes, result.strikes, 'S');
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
