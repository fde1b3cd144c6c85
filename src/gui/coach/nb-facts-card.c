#include "gui/coach/nb-facts-card.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbFactsCard {
    NbFocusableBin parent_instance;
    GtkLabel *summary;
};

G_DEFINE_FINAL_TYPE(NbFactsCard, nb_facts_card, NB_TYPE_FOCUSABLE_BIN)

static void show_summary(NbFactsCard *self, const NbFacts *facts)
{
    g_autofree char *count = nb_facts_describe_count(facts);
    g_autofree char *digits = nb_facts_describe_digits(facts);
    g_autofree char *markup = g_markup_printf_escaped("<b>%s</b> %s", count, digits);

    gtk_label_set_markup(self->summary, markup);
}

static void name_card(NbFactsCard *self, const NbFacts *facts)
{
    g_autoptr(GString) name = g_string_new(gtk_label_get_text(self->summary));

    for (guint place = 0; place < facts->rules.length; place++) {
        g_autofree char *line = nb_facts_describe_place(facts, place);

        g_string_append_printf(name, " %s.", line);
    }
    nb_set_accessible_name(GTK_WIDGET(self), name->str);
}

static void nb_facts_card_class_init(NbFactsCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("coach/nb-facts-card"));
    gtk_widget_class_bind_template_child(widget_class, NbFactsCard, summary);
}

static void nb_facts_card_init(NbFactsCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void nb_facts_card_show(NbFactsCard *self, const NbFacts *facts)
{
    show_summary(self, facts);

    name_card(self, facts);
    gtk_widget_show(GTK_WIDGET(self));
    nb_announce(GTK_WIDGET(self), gtk_label_get_text(self->summary));
}

void nb_facts_card_hide(NbFactsCard *self)
{
    gtk_widget_hide(GTK_WIDGET(self));

    gtk_label_set_text(self->summary, NULL);
    nb_set_accessible_name(GTK_WIDGET(self), _("Coach"));
}
