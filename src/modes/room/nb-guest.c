#include "modes/room/nb-guest.h"

#include "core/nb-player.h"

#include <glib/gi18n.h>

static const GTimeSpan away_time = 8 * G_TIME_SPAN_SECOND;

/* Enough for a class, and none that a child is teased with. */
static const char *const animals[] = {
    N_("Otter"),  N_("Tiger"),   N_("Penguin"), N_("Rabbit"), N_("Squirrel"), N_("Dolphin"),
    N_("Lion"),   N_("Giraffe"), N_("Panda"),   N_("Magpie"), N_("Koala"),    N_("Eagle"),
    N_("Fox"),    N_("Cheetah"), N_("Deer"),    N_("Owl"),    N_("Zebra"),    N_("Whale"),
    N_("Cat"),    N_("Swallow"), N_("Wolf"),    N_("Bear"),   N_("Seal"),     N_("Kangaroo"),
    N_("Alpaca"), N_("Falcon"),  N_("Leopard"), N_("Parrot"), N_("Swan"),     N_("Reindeer"),
    N_("Beaver"),
};

void nb_guest_free(gpointer guest)
{
    NbGuest *self = guest;

    g_free(self->name);
    g_free(self->key);
    g_free(self);
}

const char *nb_guest_get_name(const NbGuest *self)
{
    if (self->name != NULL) {
        return self->name;
    }
    if (self->number == NB_HOST_NUMBER) {
        return _("Host");
    }
    return _(animals[self->number % G_N_ELEMENTS(animals)]);
}

char *nb_guest_dup_title(const NbGuest *self)
{
    const char *name = nb_name_isolate(nb_guest_get_name(self));

    if (self->number == NB_HOST_NUMBER) {
        return g_strdup(name);
    }
    /* Translators: a guest's number, and their animal or name. */
    return g_strdup_printf(_("No. %1$u %2$s"), self->number, name);
}

guint nb_guest_get_colour(const NbGuest *self)
{
    return self->number % NB_COLOUR_COUNT;
}

gboolean nb_guest_is_away(const NbGuest *self, gint64 now)
{
    return self->number != NB_HOST_NUMBER && (self->seen == 0 || now - self->seen > away_time);
}
