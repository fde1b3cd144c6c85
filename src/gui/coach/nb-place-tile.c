#include "gui/coach/nb-place-tile.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

enum { COLUMNS = 5 };

static const char *const titles[NB_MAX_LENGTH] = {N_("1st place"), N_("2nd place"), N_("3rd place"),
                                                  N_("4th place"), N_("5th place")};

struct _NbPlaceTile {
    GtkFlowBoxChild parent_instance;
    GtkLabel *title;
    GtkGrid *digits;
    GtkLabel *fixed;
};

G_DEFINE_FINAL_TYPE(NbPlaceTile, nb_place_tile, GTK_TYPE_FLOW_BOX_CHILD)

/* A digit that cannot stand here leaves a gap, so that the others keep their spots. */
static GtkWidget *new_cell(guint digit, gboolean allowed)
{
    const char text[] = {(char)('0' + digit), '\0'};
    GtkWidget *gap = NULL;

    if (allowed) {
        return gtk_label_new(text);
    }
    gap = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_set_halign(gap, GTK_ALIGN_CENTER);
    gtk_widget_set_valign(gap, GTK_ALIGN_CENTER);
    return gap;
}

/* As on the keypad, 0 comes last. */
static void show_choices(NbPlaceTile *self, const NbFacts *facts, guint place)
{
    for (guint cell = 0; cell < nb_rules_count_digits(facts->rules); cell++) {
        const guint digit = (cell + 1) % NB_DIGIT_COUNT;

        gtk_grid_attach(self->digits, new_cell(digit, nb_facts_allow(facts, place, digit)),
                        (int)cell % COLUMNS, (int)cell / COLUMNS, 1, 1);
    }
}

static void show_fixed(NbPlaceTile *self, int digit)
{
    const char text[] = {(char)('0' + digit), '\0'};

    nb_label_show_text(self->fixed, text);
    gtk_widget_add_css_class(GTK_WIDGET(self), "fixed");
}

static void nb_place_tile_class_init(NbPlaceTileClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("coach/nb-place-tile"));
    gtk_widget_class_bind_template_child(widget_class, NbPlaceTile, title);
    gtk_widget_class_bind_template_child(widget_class, NbPlaceTile, digits);
    gtk_widget_class_bind_template_child(widget_class, NbPlaceTile, fixed);
}

static void nb_place_tile_init(NbPlaceTile *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *nb_place_tile_new(const NbFacts *facts, guint place)
{
    NbPlaceTile *self = g_object_new(NB_TYPE_PLACE_TILE, NULL);
    g_autofree char *name = nb_facts_describe_place(facts, place);

    gtk_label_set_text(self->title, _(titles[place]));
    if (nb_facts_find_fixed(facts, place) >= 0) {
        show_fixed(self, nb_facts_find_fixed(facts, place));
    } else {
        show_choices(self, facts, place);
    }
    nb_set_accessible_name(GTK_WIDGET(self), name);
    return GTK_WIDGET(self);
}
