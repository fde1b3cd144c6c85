#include "core/nb-turn.h"

#include <glib/gi18n.h>

struct _NbTurn {
    GObject parent_instance;
    NbTurnKind kind;
    guint number;
    NbClue clue;
};

G_DEFINE_FINAL_TYPE(NbTurn, nb_turn, G_TYPE_OBJECT)

static void nb_turn_class_init(G_GNUC_UNUSED NbTurnClass *klass) {}

static void nb_turn_init(G_GNUC_UNUSED NbTurn *self) {}

NbTurn *nb_turn_new(NbTurnKind kind, guint number, NbClue clue)
{
    NbTurn *self = g_object_new(NB_TYPE_TURN, NULL);

    self->kind = kind;
    self->number = number;
    self->clue = clue;
    return self;
}

NbTurnKind nb_turn_get_kind(const NbTurn *self)
{
    return self->kind;
}

guint nb_turn_get_number(const NbTurn *self)
{
    return self->number;
}

NbClue nb_turn_get_clue(const NbTurn *self)
{
    return self->clue;
}

char *nb_turn_dup_title(const NbTurn *self)
{
    if (self->kind == NB_TURN_GIVEN) {
        return g_strdup_printf(_("Clue %u"), self->number);
    }
    return g_strdup_printf(_("Inning %u"), self->number);
}

char *nb_turn_describe(const NbTurn *self)
{
    const NbCodeText digits = nb_code_spaced(self->clue.guess);
    g_autofree char *title = nb_turn_dup_title(self);
    g_autofree char *words = nb_result_describe(self->clue.result);
    g_autofree char *outs = nb_result_describe_outs(self->clue.result, self->clue.guess.length);

    if (self->kind == NB_TURN_WRONG) {
        return g_strjoin(", ", title, digits.str, _("Wrong answer"), NULL);
    }
    /* Without outs, their NULL ends the list. */
    return g_strjoin(", ", title, digits.str, words, outs, NULL);
}
