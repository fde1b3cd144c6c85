#include "gui/records/nb-career-page.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/records/nb-career-eraser.h"
#include "gui/records/nb-career-exporter.h"
#include "gui/records/nb-career-sheet.h"
#include "gui/widgets/nb-action.h"
#include "gui/widgets/nb-paragraph.h"
#include "gui/widgets/nb-template.h"
#include "gui/workarounds/nb-menu-names.h"

#include <glib/gi18n.h>

struct _NbCareerPage {
    AdwBin parent_instance;
    GtkMenuButton *mode_button;
    GMenu *mode_menu;
    AdwBin *slot;
    GtkWidget *footer;
    GtkWidget *export;
    NbGameManager *manager;
    const NbMode *mode;
    gboolean is_fresh;
};

NB_DEFINE_WIDGET(NbCareerPage, nb_career_page, ADW_TYPE_BIN)

static GtkWidget *new_message(const char *text)
{
    GtkWidget *message = g_object_new(NB_TYPE_PARAGRAPH, "label", text, "centered", TRUE, NULL);

    gtk_widget_set_valign(message, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(message, "sheet");
    return message;
}

static const char *explain_emptiness(const NbStore *store)
{
    if (!nb_store_is_attached(store)) {
        return _("This run does not use the stored games.");
    }
    if (nb_store_get_keeps_career(store)) {
        return _("Finish a game, and your career will show here.");
    }
    return _("Keep your games to see your averages, your bests, and how you improve. "
             "They stay on this computer.");
}

static GtkWidget *new_content(const NbCareerPage *self, NbStore *store)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(NbCareer) career =
        nb_career_new(store, self->mode->name, nb_mode_get_counting(self->mode), &error);

    if (career == NULL) {
        return new_message(error->message);
    }
    if (g_list_model_get_n_items(G_LIST_MODEL(career)) + nb_career_count_skipped(career) == 0) {
        return new_message(explain_emptiness(store));
    }
    return nb_career_sheet_new(career, self->mode, self->manager);
}

static void list_modes(NbCareerPage *self, NbStore *store)
{
    g_menu_remove_all(self->mode_menu);
    for (guint i = 0; nb_mode_at(i) != NULL; i++) {
        const NbMode *mode = nb_mode_at(i);
        g_autofree char *action = g_strconcat("career.mode::", mode->name, NULL);

        if (mode == self->mode || nb_store_has_career(store, mode->name)) {
            g_menu_append(self->mode_menu, _(mode->title), action);
        }
    }
    gtk_widget_set_visible(GTK_WIDGET(self->mode_button),
                           self->mode != nb_mode_default() ||
                               g_menu_model_get_n_items(G_MENU_MODEL(self->mode_menu)) > 1);
}

static void show_mode(NbCareerPage *self)
{
    g_autofree char *label = g_strdup_printf(_("Game mode: %s"), _(self->mode->title));

    gtk_menu_button_set_label(self->mode_button, label);
    nb_set_accessible_name(GTK_WIDGET(self->mode_button), label);
    adw_bin_set_child(self->slot, new_content(self, nb_game_manager_get_store(self->manager)));
}

static void load_if_stale(NbCareerPage *self)
{
    NbStore *store = nb_game_manager_get_store(self->manager);

    if (!self->is_fresh) {
        self->is_fresh = TRUE;
        show_mode(self);
        list_modes(self, store);
        gtk_widget_set_visible(self->export, nb_store_has_career(store, NULL));
        gtk_widget_set_visible(self->footer, nb_store_is_attached(store));
    }
}

static void changed_cb(NbCareerPage *self)
{
    self->is_fresh = FALSE;
    if (gtk_widget_get_mapped(GTK_WIDGET(self))) {
        load_if_stale(self);
        nb_career_page_take_focus(self);
    }
}

static void mode_cb(NbCareerPage *self, GVariant *name, GSimpleAction *action)
{
    g_simple_action_set_state(action, name);
    self->mode = nb_mode_find(g_variant_get_string(name, NULL));
    show_mode(self);
}

static void export_cb(NbCareerPage *self)
{
    nb_career_ask_to_export(GTK_WIDGET(self), nb_game_manager_get_store(self->manager));
}

static void erase_cb(NbCareerPage *self)
{
    nb_career_ask_to_erase(GTK_WIDGET(self), self->manager);
}

static void nb_career_page_class_init(NbCareerPageClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "records/nb-career-page");
    NB_BIND_CHILDREN(klass, NbCareerPage, mode_button, mode_menu, slot, footer, export);
    NB_BIND_CALLBACKS(klass, load_if_stale, export_cb, erase_cb);
}

void nb_career_page_attach(NbCareerPage *self, NbGameManager *manager)
{
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

    self->manager = manager;
    self->mode = nb_mode_find(nb_game_manager_get_mode(manager)->name);
    if (self->mode->game == NULL) {
        self->mode = nb_mode_default();
    }
    nb_action_add(G_ACTION_MAP(actions),
                  g_simple_action_new_stateful("mode", G_VARIANT_TYPE_STRING,
                                               g_variant_new_string(self->mode->name)),
                  G_CALLBACK(mode_cb), G_OBJECT(self));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "career", G_ACTION_GROUP(actions));
    g_signal_connect_object(nb_game_manager_get_store(manager), "career-changed",
                            G_CALLBACK(changed_cb), self, G_CONNECT_SWAPPED);
}

void nb_career_page_take_focus(NbCareerPage *self)
{
    nb_widget_focus_first(GTK_WIDGET(self->slot));
}
