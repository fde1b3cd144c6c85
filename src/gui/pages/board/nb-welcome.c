#include "gui/pages/board/nb-welcome.h"

#include "gui/widgets/nb-result-chips.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbWelcome {
    GtkBox parent_instance;
    GtkLabel *greeting;
    GtkLabel *goal;
    GtkLabel *premise;
    GtkGrid *examples;
};

G_DEFINE_FINAL_TYPE(NbWelcome, nb_welcome, GTK_TYPE_BOX)

enum { EXAMPLE_COUNT = 3 };
enum { COLUMN_GUESS, COLUMN_CHIPS, COLUMN_REASON };

typedef struct {
    const char *secret;
    const char *guesses[EXAMPLE_COUNT];
} Example;

/* A ball on the 5, a strike on the 2, and nothing. Five of nine digits always share one with the
 * secret, so that length has no "nothing" to show. */
static const Example examples[NB_MAX_LENGTH + 1] = {
    [3] = {"425", {"156", "123", "789"}},
    [4] = {"4257", {"1568", "1238", "1689"}},
    [5] = {"42579", {"15683", "12386", NULL}},
};

static GtkLabel *label_at(const NbWelcome *self, int column, int row)
{
    return GTK_LABEL(gtk_grid_get_child_at(self->examples, column, row));
}

static void show_example(NbWelcome *self, int row, const char *guess)
{
    gtk_label_set_text(label_at(self, COLUMN_GUESS, row), guess);
    for (int column = COLUMN_GUESS; column <= COLUMN_REASON; column++) {
        gtk_widget_set_visible(gtk_grid_get_child_at(self->examples, column, row), guess != NULL);
    }
}

static void nb_welcome_class_init(NbWelcomeClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(NB_TYPE_RESULT_CHIPS);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("pages/board/nb-welcome"));
    gtk_widget_class_bind_template_child(widget_class, NbWelcome, greeting);
    gtk_widget_class_bind_template_child(widget_class, NbWelcome, goal);
    gtk_widget_class_bind_template_child(widget_class, NbWelcome, premise);
    gtk_widget_class_bind_template_child(widget_class, NbWelcome, examples);
}

static void nb_welcome_init(NbWelcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void nb_welcome_set_rules(NbWelcome *self, NbRules rules)
{
    const Example *example = &examples[rules.length];
    g_autofree char *goal = g_strdup_printf(_("Guess %1$u different digits from %2$u to 9."),
                                            rules.length, nb_rules_lowest_digit(rules));
    g_autofree char *premise = g_strdup_printf(_("Say the secret is %s:"), example->secret);

    gtk_label_set_text(self->goal, goal);
    gtk_label_set_text(self->premise, premise);
    for (int row = 0; row < EXAMPLE_COUNT; row++) {
        show_example(self, row, example->guesses[row]);
    }
}

char *nb_welcome_describe(const NbWelcome *self)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%s %s %s", gtk_label_get_text(self->greeting),
                    gtk_label_get_text(self->goal), gtk_label_get_text(self->premise));
    for (int row = 0; row < EXAMPLE_COUNT; row++) {
        if (gtk_widget_get_visible(GTK_WIDGET(label_at(self, COLUMN_GUESS, row)))) {
            g_string_append_printf(text, " %s, %s.",
                                   gtk_label_get_text(label_at(self, COLUMN_GUESS, row)),
                                   gtk_label_get_text(label_at(self, COLUMN_REASON, row)));
        }
    }
    return g_string_free(text, FALSE);
}
