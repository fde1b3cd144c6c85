#include "gui/widgets/nb-chips.h"

#include "core/nb-rules.h"
#include "gui/nb-template.h"

struct _NbChips {
    GtkBox parent_instance;
    GtkLabel *balls;
    GtkLabel *strikes;
    GtkWidget *nothing;
    NbResult result;
};

G_DEFINE_FINAL_TYPE(NbChips, nb_chips, GTK_TYPE_BOX)

enum { PROP_BALLS = 1, PROP_STRIKES };

static void show_count(GtkLabel *chip, guint count, char letter)
{
    const char text[] = {(char)('0' + count), letter, '\0'};

    gtk_label_set_text(chip, text);
    gtk_widget_set_visible(GTK_WIDGET(chip), count > 0);
}

static void set_property(GObject *object, guint id, const GValue *value,
                         G_GNUC_UNUSED GParamSpec *pspec)
{
    NbResult result = NB_CHIPS(object)->result;

    if (id == PROP_BALLS) {
        result.balls = (guint8)g_value_get_uint(value);
    } else {
        result.strikes = (guint8)g_value_get_uint(value);
    }
    nb_chips_set_result(NB_CHIPS(object), result);
}

static void install_count(GObjectClass *klass, guint id, const char *name)
{
    g_object_class_install_property(
        klass, id, g_param_spec_uint(name, NULL, NULL, 0, NB_MAX_LENGTH, 0, G_PARAM_WRITABLE));
}

static void nb_chips_class_init(NbChipsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->set_property = set_property;
    install_count(G_OBJECT_CLASS(klass), PROP_BALLS, "balls");
    install_count(G_OBJECT_CLASS(klass), PROP_STRIKES, "strikes");
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("nb-chips"));
    gtk_widget_class_bind_template_child(widget_class, NbChips, balls);
    gtk_widget_class_bind_template_child(widget_class, NbChips, strikes);
    gtk_widget_class_bind_template_child(widget_class, NbChips, nothing);
}

static void nb_chips_init(NbChips *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void nb_chips_show_counts(GtkLabel *balls, GtkLabel *strikes, NbResult result)
{
    show_count(balls, result.balls, 'B');
    show_count(strikes, result.strikes, 'S');
}

void nb_chips_set_result(NbChips *self, NbResult result)
{
    self->result = result;
    nb_chips_show_counts(self->balls, self->strikes, result);
    gtk_widget_set_visible(self->nothing, nb_result_is_nothing(result));
}
