#include "gui/widgets/nb-scoreboard.h"

#include "core/nb-game-model.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-lamps.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbScoreboard {
    AdwBin parent_instance;
    GtkWidget *tiles;
    GtkLabel *clock;
    guint tick;
};

G_DEFINE_FINAL_TYPE(NbScoreboard, nb_scoreboard, ADW_TYPE_BIN)

static char *dup_inning(G_GNUC_UNUSED NbScoreboard *self, guint inning, guint limit)
{
    if (limit > 0) {
        return g_strdup_printf(_("Inning %1$u/%2$u"), inning, limit);
    }
    return g_strdup_printf(_("Inning %u"), inning);
}

static void model_cb(NbScoreboard *self)
{
    static const char *const pairs[][2] = {{"inning", "inning"},  {"inning-limit", "inning-limit"},
                                           {"length", "length"},  {"secret", "digits"},
                                           {"last-turn", "turn"}, {"won", "won"}};

    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_object_bind_property(nb_property_get_pointer(self, "model"), pairs[i][0], self,
                               pairs[i][1], G_BINDING_SYNC_CREATE);
    }
}

static char *describe_tiles(const NbScoreboard *self, const char *digits, guint length)
{
    if (digits == NULL) {
        return g_strdup_printf(_("Hidden secret, %u digits"), length);
    }
    if (nb_property_get_pointer(self, "model") == NULL) {
        return g_strdup_printf(_("The computer’s guess: %s"), digits);
    }
    return g_strdup_printf(_("Secret: %s"), digits);
}

static void show_tiles_cb(NbScoreboard *self)
{
    const char *digits = nb_property_get_text(self, "digits");
    const guint length = nb_property_get_number(self, "length");
    g_autofree char *name = describe_tiles(self, digits, length);
    GtkWidget *tile = gtk_widget_get_first_child(self->tiles);

    for (gsize place = 0; tile != NULL; place++, tile = gtk_widget_get_next_sibling(tile)) {
        char face[] = "?";

        if (digits != NULL && 2 * place < strlen(digits)) {
            face[0] = digits[2 * place];
        }
        g_object_set(tile, "label", face, "visible", place < length, NULL);
    }
    nb_set_accessible_name(self->tiles, name);
}

static gboolean show_clock_cb(NbScoreboard *self);

static void show_time(NbScoreboard *self, const NbClock *clock)
{
    const GTimeSpan elapsed = nb_clock_read(clock);
    const GTimeSpan until_next_second = G_TIME_SPAN_SECOND - elapsed % G_TIME_SPAN_SECOND;
    g_autofree char *text = nb_clock_format(elapsed);

    gtk_label_set_text(self->clock, text);
    if (clock->running && gtk_widget_get_mapped(GTK_WIDGET(self->clock))) {
        self->tick = g_timeout_add((guint)(until_next_second / G_TIME_SPAN_MILLISECOND) + 1,
                                   G_SOURCE_FUNC(show_clock_cb), self);
    }
}

static gboolean show_clock_cb(NbScoreboard *self)
{
    NbGame *game = nb_property_get_pointer(self, "model");

    g_clear_handle_id(&self->tick, g_source_remove);
    if (game != NULL) {
        show_time(self, nb_game_get_clock(game));
    }
    return G_SOURCE_REMOVE;
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&NB_SCOREBOARD(object)->tick, g_source_remove);
    G_OBJECT_CLASS(nb_scoreboard_parent_class)->dispose(object);
}

static void nb_scoreboard_class_init(NbScoreboardClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    NB_INSTALL_PROPERTIES(klass, {"model", NB_TYPE_GAME_MODEL}, {"inning", G_TYPE_UINT},
                          {"inning-limit", G_TYPE_UINT}, {"length", G_TYPE_UINT},
                          {"digits", G_TYPE_STRING}, {"turn", NB_TYPE_TURN},
                          {"won", G_TYPE_BOOLEAN}, {"shows-clock", G_TYPE_BOOLEAN});
    NB_LOAD_TEMPLATE(klass, "widgets/nb-scoreboard", NB_TYPE_LAMPS);
    NB_BIND_CHILDREN(klass, NbScoreboard, tiles, clock);
    NB_BIND_CALLBACKS(klass, dup_inning, model_cb, show_tiles_cb, show_clock_cb);
}

static void nb_scoreboard_init(NbScoreboard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    nb_follow(self, "model", "notify::clock-running", G_CALLBACK(show_clock_cb));
}
