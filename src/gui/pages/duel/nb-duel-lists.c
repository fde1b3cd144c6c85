#include "gui/pages/duel/nb-duel-lists.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/pages/duel/nb-duel-words.h"
#include "gui/pages/duel/nb-handover.h"
#include "gui/pages/duel/nb-twin-panes.h"
#include "gui/widgets/nb-hint-list.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

typedef struct {
    GtkToggleButton *tab;
    GtkLabel *name;
    GtkLabel *owner;
    GtkLabel *target;
    NbHintList *hints;
} Side;

struct _NbDuelLists {
    GtkBox parent_instance;
    NbTwinPanes *panes;
    Side top;
    Side bottom;
};

G_DEFINE_FINAL_TYPE(NbDuelLists, nb_duel_lists, GTK_TYPE_BOX)

static Side *side_at(NbDuelLists *self, guint index)
{
    Side *const sides[] = {[NB_DUEL_TOP] = &self->top, [NB_DUEL_BOTTOM] = &self->bottom};

    return sides[index];
}

static Side *front_side(NbDuelLists *self)
{
    return side_at(self, (guint)gtk_toggle_button_get_active(self->bottom.tab));
}

static void toggled_cb(NbDuelLists *self)
{
    nb_twin_panes_set_front(self->panes, GTK_WIDGET(front_side(self)->hints));
}

static void show_target(const Side *side, const char *name, NbCode target, guint length)
{
    g_autofree char *unknown = g_strnfill(length, '?');
    g_autofree char *spoken = NULL;

    if (nb_code_is_known(target)) {
        gtk_label_set_text(side->target, nb_code_text(target).str);
        spoken = g_strdup_printf(_("%1$s, after %2$s"), name, nb_code_spaced(target).str);
    } else {
        gtk_label_set_text(side->target, unknown);
        spoken = g_strdup_printf(_("%s, after a hidden secret"), name);
    }
    nb_set_accessible_name(GTK_WIDGET(side->tab), spoken);
}

static char *dup_heading(NbDuel *duel, guint index)
{
    const NbOpponent *opponent = nb_duel_get_opponent(duel);

    if (index == NB_DUEL_TOP && !nb_duel_shares_keyboard(duel)) {
        return g_strdup(_("You are after"));
    }
    return g_strdup_printf(_("%s is after"), nb_opponent_name_side(opponent, index));
}

static void show_heading(const Side *side, NbDuel *duel, guint index)
{
    const char *name = nb_opponent_name_side(nb_duel_get_opponent(duel), index);
    g_autofree char *owner = nb_duel_dup_owner(duel, NB_DUEL_BOTTOM - index);
    g_autofree char *heading = dup_heading(duel, index);
    g_autofree char *list_name = g_strdup_printf("%s, %s", name, _("Hints"));

    gtk_label_set_text(side->name, heading);
    gtk_label_set_text(side->owner, owner);
    nb_handover_colour(GTK_WIDGET(side->tab), duel, index);
    nb_set_accessible_name(GTK_WIDGET(side->hints), list_name);
    show_target(side, name, nb_duel_get_open_target(duel, index),
                nb_game_get_rules(NB_GAME(duel)).length);
}

static void nb_duel_lists_class_init(NbDuelListsClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "pages/duel/nb-duel-lists", NB_TYPE_TWIN_PANES, NB_TYPE_HINT_LIST);
    NB_BIND_CHILDREN(klass, NbDuelLists, panes);
    NB_BIND_CALLBACKS(klass, toggled_cb);
    NB_BIND_CHILDREN(klass, NbDuelLists, top.tab, top.name, top.owner, top.target, top.hints);
    NB_BIND_CHILDREN(klass, NbDuelLists, bottom.tab, bottom.name, bottom.owner, bottom.target,
                     bottom.hints);
}

static void nb_duel_lists_init(NbDuelLists *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    nb_report_checked_cb(self->top.tab);
    nb_report_checked_cb(self->bottom.tab);
}

void nb_duel_lists_attach(NbDuelLists *self, NbDuel *duel)
{
    for (guint i = 0; i < NB_DUEL_SIDES; i++) {
        g_object_set(side_at(self, i)->hints, "model", nb_duel_get_side(duel, i),
                     "placeholder-speech", _("No throws yet."), NULL);
    }
}

void nb_duel_lists_show(NbDuelLists *self, NbDuel *duel, guint front)
{
    show_heading(&self->top, duel, NB_DUEL_TOP);
    show_heading(&self->bottom, duel, NB_DUEL_BOTTOM);
    gtk_toggle_button_set_active(side_at(self, front)->tab, TRUE);
}

void nb_duel_lists_step(NbDuelLists *self, int delta)
{
    nb_hint_list_step(front_side(self)->hints, delta);
}
