#include "core/nb-record.h"

#include <glib/gi18n.h>

struct _NbRecord {
    GObject parent_instance;
    guint number;
    NbGameState *game;
};

G_DEFINE_FINAL_TYPE(NbRecord, nb_record, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    nb_game_state_free(NB_RECORD(object)->game);
    G_OBJECT_CLASS(nb_record_parent_class)->finalize(object);
}

static void nb_record_class_init(NbRecordClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void nb_record_init(G_GNUC_UNUSED NbRecord *self) {}

NbRecord *nb_record_new(guint number, NbGameState *game)
{
    NbRecord *self = g_object_new(NB_TYPE_RECORD, NULL);

    self->number = number;
    self->game = game;
    return self;
}

guint nb_record_get_number(const NbRecord *self)
{
    return self->number;
}

const NbGameState *nb_record_get_game(const NbRecord *self)
{
    return self->game;
}

char *nb_record_dup_heading(const NbRecord *self)
{
    return g_strdup_printf(_("Game %u : Attempts - %u"), self->number,
                           nb_game_state_count_attempts(self->game));
}
