#include "gui/pages/board/nb-welcome.h"

#include "gui/widgets/nb-marked-code.h"
#include "gui/widgets/nb-result-chips.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

enum { EXAMPLE_COUNT = 3 };
enum { COLUMN_GUESS, COLUMN_CHIPS, COLUMN_REASON };

typedef struct {
    NbCode secret;
    NbCode guesses[EXAMPLE_COUNT];
} Example;

/* A strike on the 2, a ball on the 5, and nothing. Five of nine digits always share one with the
 * secret, so that length has no "nothing" to show. */
static const Example examples[NB_MAX_LENGTH + 1] = {
    [3] = {{3, {4, 2, 5}}, {{3, {1, 2, 3}}, {3, {1, 5, 6}}, {3, {7, 8, 9}}}},
    [4] = {{4, {4, 2, 5, 7}}, {{4, {1, 2, 3, 8}}, {4, {1, 5, 6, 8}}, {4, {1, 6, 8, 9}}}},
    [5] = {{5, {4, 2, 5, 7, 9}}, {{5, {1, 2, 3, 8, 6}}, {5, {1, 5, 6, 8, 3}}}},
};

struct _NbWelcome {
    GtkBox parent_instance;
    GtkLabel *greeting;
    GtkLabel *goal;
    GtkLabel *premise;
    GtkGrid *examples;
    GtkLabel *outs;
    GtkWidget *rules;
    GtkLabel *start;
    GtkLabel *total;
    GtkButton *offer;
    const Example *example;
};

NB_DEFINE_WIDGET(NbWelcome, nb_welcome, GTK_TYPE_BOX)

static void show_example(NbWelcome *self, int row)
{
    const NbCode guess = self->example->guesses[row];
    NbMarkedCode *digits = NB_MARKED_CODE(gtk_grid_get_child_at(self->examples, COLUMN_GUESS, row));

    for (int column = COLUMN_GUESS; column <= COLUMN_REASON; column++) {
        gtk_widget_set_visible(gtk_grid_get_child_at(self->examples, column, row),
                               nb_code_is_known(guess));
    }
    if (nb_code_is_known(guess)) {
        nb_marked_code_set_code(digits, guess);
        nb_marked_code_show_matches(digits, self->example->secret);
        nb_result_chips_set_result(
            NB_RESULT_CHIPS(gtk_grid_get_child_at(self->examples, COLUMN_CHIPS, row)),
            nb_code_judge(self->example->secret, guess));
    }
}

static void nb_welcome_class_init(NbWelcomeClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "pages/board/nb-welcome", NB_TYPE_MARKED_CODE, NB_TYPE_RESULT_CHIPS);
    NB_BIND_CHILDREN(klass, NbWelcome, greeting, goal, premise, examples, outs, rules, start, total,
                     offer);
}

void nb_welcome_set_rules(NbWelcome *self, NbRules rules)
{
    const Example *example = &examples[rules.length];
    g_autofree char *goal = g_strdup_printf(_("Guess %1$u different digits from %2$u to 9."),
                                            rules.length, nb_rules_lowest_digit(rules));
    g_autofree char *premise =
        g_strdup_printf(_("Say the secret is %s:"), nb_code_text(example->secret).str);

    self->example = example;
    gtk_widget_set_visible(GTK_WIDGET(self->outs),
                           !nb_code_is_known(example->guesses[EXAMPLE_COUNT - 1]));
    gtk_label_set_text(self->goal, goal);
    gtk_label_set_text(self->premise, premise);
    for (int row = 0; row < EXAMPLE_COUNT; row++) {
        show_example(self, row);
    }
}

void nb_welcome_set_brief(NbWelcome *self, gboolean is_brief)
{
    gtk_widget_set_visible(self->rules, !is_brief);
}

void nb_welcome_set_offer(NbWelcome *self, const char *label, const char *action)
{
    nb_button_show_label(self->offer, label);
    nb_button_set_detailed_action(self->offer, action);
}

void nb_welcome_set_stars(NbWelcome *self, guint total)
{
    g_autofree char *text =
        g_strdup_printf(ngettext("%u star so far", "%u stars so far", total), total);

    gtk_label_set_text(self->total, text);
    gtk_widget_set_visible(GTK_WIDGET(self->total), total > 0);
}

static void describe_example(const NbWelcome *self, int row, GString *text)
{
    const NbCode guess = self->example->guesses[row];
    g_autofree char *result = nb_result_describe(nb_code_judge(self->example->secret, guess));

    g_string_append_printf(
        text, " %s, %s, %s.", nb_code_spaced(guess).str, result,
        gtk_label_get_text(GTK_LABEL(gtk_grid_get_child_at(self->examples, COLUMN_REASON, row))));
}

static void describe_rules(const NbWelcome *self, GString *text)
{
    g_string_printf(text, "%s %s %s", gtk_label_get_text(self->greeting),
                    gtk_label_get_text(self->goal), gtk_label_get_text(self->premise));
    for (int row = 0; row < EXAMPLE_COUNT && nb_code_is_known(self->example->guesses[row]); row++) {
        describe_example(self, row, text);
    }
    if (gtk_widget_get_visible(GTK_WIDGET(self->outs))) {
        g_string_append_printf(text, " %s", gtk_label_get_text(self->outs));
    }
}

char *nb_welcome_describe(const NbWelcome *self)
{
    GString *text = g_string_new(gtk_label_get_text(self->start));

    if (gtk_widget_get_visible(self->rules)) {
        describe_rules(self, text);
    }
    if (gtk_widget_get_visible(GTK_WIDGET(self->total))) {
        g_string_append_printf(text, " %s", gtk_label_get_text(self->total));
    }
    return g_string_free(text, FALSE);
}
