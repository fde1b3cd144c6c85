#include "gui/pages/duel/nb-handover.h"

#include "gui/pages/duel/nb-duel-words.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbHandover {
    GtkBox parent_instance;
    GtkLabel *call;
    GtkLabel *note;
};

NB_DEFINE_WIDGET(NbHandover, nb_handover, GTK_TYPE_BOX)

static char *dup_note(NbDuel *duel)
{
    const guint other = NB_DUEL_BOTTOM - nb_duel_get_actor(duel);

    if (nb_duel_get_stage(duel) == NB_DUEL_HIDING && other == NB_DUEL_TOP) {
        return g_strdup_printf(_("%s, hand over the keyboard and look away."),
                               nb_opponent_name_side(nb_duel_get_opponent(duel), other));
    }
    return nb_duel_dup_series(duel);
}

static void nb_handover_class_init(NbHandoverClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "pages/duel/nb-handover");
    NB_BIND_CHILDREN(klass, NbHandover, call, note);
}

void nb_handover_show(NbHandover *self, NbDuel *duel)
{
    const gboolean is_shown =
        nb_duel_shares_keyboard(duel) && nb_duel_get_stage(duel) != NB_DUEL_OVER;

    gtk_widget_set_visible(GTK_WIDGET(self), is_shown);
    if (is_shown) {
        g_autofree char *call = nb_duel_dup_call(duel);
        g_autofree char *note = dup_note(duel);

        gtk_label_set_text(self->call, call);
        nb_label_show_text(self->note, note);
        nb_handover_colour(GTK_WIDGET(self), duel, nb_duel_get_actor(duel));
    }
}

void nb_handover_colour(GtkWidget *widget, NbDuel *duel, guint side)
{
    const NbOpponent *opponent = nb_duel_get_opponent(duel);
    const guint player = nb_opponent_find_player(opponent, side);

    nb_widget_set_css_class(widget, "player-1", nb_duel_shares_keyboard(duel) && player == 0);
    nb_widget_set_css_class(widget, "player-2", nb_duel_shares_keyboard(duel) && player == 1);
}
