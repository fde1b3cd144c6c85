#include "gui/pages/teams/nb-teams-setup.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-secret-entry.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbTeamsSetup {
    GtkBox parent_instance;
    GtkWidget *counting;
    GtkBox *counts;
    GtkCheckButton *typed;
    GtkWidget *begin;
    GtkWidget *hiding;
    NbDigitEntry *secret; /* with no keypad: the class would see what is pressed */
    GtkToggleButton *buttons[NB_MOST_TEAMS];
    NbSecretDraft draft;
    NbTeams *teams;
};

G_DEFINE_FINAL_TYPE(NbTeamsSetup, nb_teams_setup, GTK_TYPE_BOX)

static char *describe_count(guint count)
{
    if (count == 1) {
        return g_strdup(_("The class against the teacher"));
    }
    return g_strdup_printf(_("%u teams"), count);
}

static void show_choices_cb(NbTeamsSetup *self)
{
    const NbProgress *progress = nb_teams_get_progress(self->teams);
    g_autofree char *words = describe_count(nb_line_up_count(progress));

    if (g_strcmp0(words, nb_property_get_text(self, "count")) != 0 && !nb_series_is_on(progress)) {
        nb_announce(GTK_WIDGET(self), words);
    }
    g_object_set(self, "count", words, NULL);
    gtk_toggle_button_set_active(self->buttons[nb_line_up_count(progress) - 1], TRUE);
    gtk_check_button_set_active(self->typed, nb_line_up_teacher_types(progress));
}

static void count_toggled_cb(NbTeamsSetup *self)
{
    for (guint i = 0; i < NB_MOST_TEAMS; i++) {
        if (gtk_toggle_button_get_active(self->buttons[i])) {
            nb_teams_set_count(self->teams, i + 1);
        }
    }
}

static void typed_toggled_cb(NbTeamsSetup *self)
{
    nb_teams_set_teacher_types(self->teams, gtk_check_button_get_active(self->typed));
}

static void begin_cb(NbTeamsSetup *self)
{
    nb_teams_begin_series(self->teams);
}

static void submitted_cb(NbTeamsSetup *self)
{
    g_autoptr(GError) error = NULL;

    if (nb_teams_hide_draft(self->teams, &self->draft, &error)) {
        nb_digit_entry_set_text(self->secret, "");
    } else {
        nb_secret_entry_refuse(self->secret, error->message);
    }
}

static void pick_for_me_cb(NbTeamsSetup *self)
{
    nb_teams_hide_random(self->teams);
}

static void nb_teams_setup_class_init(NbTeamsSetupClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"count", G_TYPE_STRING});
    NB_LOAD_TEMPLATE(klass, "pages/teams/nb-teams-setup", NB_TYPE_DIGIT_ENTRY);
    NB_BIND_CHILDREN(klass, NbTeamsSetup, counting, counts, typed, begin, hiding, secret);
    NB_BIND_CALLBACKS(klass, typed_toggled_cb, begin_cb, submitted_cb, pick_for_me_cb);
}

static void add_count(NbTeamsSetup *self, guint count)
{
    const char label[] = {(char)('0' + count), '\0'};
    g_autofree char *name = describe_count(count);
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "group", self->buttons[0],
                     "focus-on-click", FALSE, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, NULL);

    self->buttons[count - 1] = GTK_TOGGLE_BUTTON(button);
    nb_set_accessible_name(button, name);
    g_signal_connect(button, "toggled", G_CALLBACK(nb_report_checked_cb), NULL);
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(count_toggled_cb), self);
    gtk_box_append(self->counts, button);
}

static void nb_teams_setup_init(NbTeamsSetup *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    nb_secret_entry_install(self->secret, &self->draft);
    for (guint count = 1; count <= NB_MOST_TEAMS; count++) {
        add_count(self, count);
    }
}

static GtkWidget *ask_for_secret(NbTeamsSetup *self)
{
    const guint length = nb_game_get_rules(NB_GAME(nb_teams_get_model(self->teams))).length;
    g_autofree char *prompt =
        g_strdup_printf(_("Type a %u-digit secret. Nobody will see it."), length);

    g_object_set(self->secret, "length", length, NULL);
    nb_digit_entry_ask(self->secret, prompt, _("Hide"));
    nb_announce(GTK_WIDGET(self), prompt);
    return GTK_WIDGET(self->secret);
}

GtkWidget *nb_teams_setup_ask(NbTeamsSetup *self, NbTeams *teams)
{
    const gboolean is_hiding = nb_teams_get_stage(teams) == NB_TEAMS_HIDING;

    if (self->teams == NULL) {
        self->teams = teams;
        g_signal_connect_object(teams, "changed", G_CALLBACK(show_choices_cb), self,
                                G_CONNECT_SWAPPED);
    }
    gtk_widget_set_visible(self->counting, !is_hiding);
    gtk_widget_set_visible(self->hiding, is_hiding);
    if (is_hiding) {
        return ask_for_secret(self);
    }
    nb_announce(GTK_WIDGET(self), _("How many teams?"));
    nb_announce(GTK_WIDGET(self), _("Press 1 to 6, then Enter."));
    g_object_set(self, "count", NULL, NULL);
    show_choices_cb(self);
    return self->begin;
}
