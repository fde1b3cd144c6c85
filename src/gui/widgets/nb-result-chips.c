#include "gui/widgets/nb-result-chips.h"

#include "core/nb-rules.h"
#include "gui/widgets/nb-template.h"

struct _NbResultChips {
    GtkBox parent_instance;
    GtkLabel *balls;
    GtkLabel *strikes;
    GtkWidget *nothing;
    NbResult result;
};

G_DEFINE_FINAL_TYPE(NbResultChips, nb_result_chips, GTK_TYPE_BOX)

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
    NbResult result = NB_RESULT_CHIPS(object)->result;

    if (id == PROP_BALLS) {
        result.balls = (guint8)g_value_get_uint(value);
    } else {
        result.strikes = (guint8)g_value_get_uint(value);
    }
    nb_result_chips_set_result(NB_RESULT_CHIPS(object), result);
}

static void install_count(GObjectClass *klass, guint id, const char *name)
{
    g_object_class_install_property(
        klass, id, g_param_spec_uint(name, NULL, NULL, 0, NB_MAX_LENGTH, 0, G_PARAM_WRITABLE));
}

static void nb_result_chips_class_init(NbResultChipsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->set_property = set_property;
    install_count(G_OBJECT_CLASS(klass), PROP_BALLS, "balls");
    install_count(G_OBJECT_CLASS(klass), PROP_STRIKES, "strikes");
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

void nb_result_chips_set_result(NbResultChips *self, NbResult result)
{
    self->result = result;
    nb_result_chips_show_counts(self->balls, self->strikes, result);
    gtk_widget_set_visible(self->nothing, nb_result_is_nothing(result));
}
