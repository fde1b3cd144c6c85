#include "gui/widgets/nb-scoreboard.h"

#include "core/nb-game-model.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-ballpark.h"
#include "gui/widgets/nb-lamps.h"
#include "gui/widgets/nb-sound.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

enum { HOME_RUN_MS = 1300 };

struct _NbScoreboard {
    AdwBin parent_instance;
    GtkWidget *tiles;
    GtkLabel *clock;
    NbLamps *lamps;
    guint tick;
    AdwAnimation *motion;     /* its value is the milliseconds since the throw */
    GtkEventController *keys; /* of the window, while a home run plays */
};

G_DEFINE_FINAL_TYPE(NbScoreboard, nb_scoreboard, ADW_TYPE_BIN)

static char *dup_inning(G_GNUC_UNUSED NbScoreboard *self, guint inning, guint limit)
{
    if (limit > 0) {
        return g_strdup_printf(_("Inning %1$u/%2$u"), inning, limit);
    }
    return g_strdup_printf(_("Inning %u"), inning);
}

static double get_lamps_ms(const NbScoreboard *self)
{
    return NB_PITCH_MS + NB_LAMP_MS * nb_property_get_number(self, "length");
}

/* Not at all with reduced motion, which makes an animation end at once. */
static double get_motion_ms(const NbScoreboard *self)
{
    if (adw_animation_get_state(self->motion) != ADW_ANIMATION_PLAYING) {
        return G_MAXDOUBLE;
    }
    return adw_animation_get_value(self->motion);
}

static void move_cb(double ms, gpointer self)
{
    const double length = nb_property_get_number(self, "length");
    const double lit = CLAMP((ms - NB_PITCH_MS) / NB_LAMP_MS + 1, 0, length);

    g_object_set(NB_SCOREBOARD(self)->lamps, "held", (guint)length - (guint)lit, NULL);
    gtk_widget_queue_draw(self);
}

static void stop_motion(NbScoreboard *self)
{
    if (adw_animation_get_state(self->motion) == ADW_ANIMATION_PLAYING) {
        adw_animation_skip(self->motion);
    }
}

static gboolean key_pressed_cb(NbScoreboard *self)
{
    stop_motion(self);
    return GDK_EVENT_PROPAGATE;
}

static void motion_done_cb(NbScoreboard *self)
{
    GtkEventController *keys = g_steal_pointer(&self->keys);

    g_object_set(self, "cheering", FALSE, NULL);
    g_object_set(self->lamps, "held", 0, NULL);
    if (keys != NULL) {
        gtk_widget_remove_controller(gtk_event_controller_get_widget(keys), keys);
    }
}

/* Any key ends it, and still does what it does. */
static void begin_home_run(NbScoreboard *self)
{
    self->keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(self->keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(self->keys, "key-pressed", G_CALLBACK(key_pressed_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))), self->keys);
    g_object_set(self, "cheering", TRUE, NULL);
}

void nb_scoreboard_play_throw(NbScoreboard *self)
{
    guint ms = (guint)get_lamps_ms(self);

    stop_motion(self);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self))) {
        return;
    }
    if (nb_property_get_flag(self, "home-run")) {
        ms += HOME_RUN_MS;
        begin_home_run(self);
    }
    g_object_set(self->motion, "value-to", (double)ms, "duration", ms, NULL);
    move_cb(0, self);
    adw_animation_play(self->motion);
}

static void judged_cb(NbScoreboard *self, const NbTurn *turn)
{
    nb_scoreboard_play_throw(self);
    nb_sound_play_turn(GTK_WIDGET(self), turn);
}

static cairo_t *append_picture(GtkSnapshot *snapshot, GtkWidget *widget, NbSize *size)
{
    *size = (NbSize){gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
    return gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)size->width, (float)size->height));
}

static void snapshot_park(NbScoreboard *self, GtkSnapshot *snapshot)
{
    const double along = MIN(1, (get_motion_ms(self) - get_lamps_ms(self)) / HOME_RUN_MS);
    NbSize size;
    cairo_t *cr = append_picture(snapshot, GTK_WIDGET(self), &size);

    nb_ballpark_draw_field(cr, size);
    if (along > 0) {
        nb_ballpark_draw_home_run(cr, size, along);
    }
    cairo_destroy(cr);
}

static void snapshot_pitch(NbScoreboard *self, GtkSnapshot *snapshot)
{
    NbSize size;
    cairo_t *cr = append_picture(snapshot, GTK_WIDGET(self), &size);

    nb_ballpark_draw_pitch(cr, size, get_motion_ms(self) / NB_PITCH_MS);
    cairo_destroy(cr);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    NbScoreboard *self = NB_SCOREBOARD(widget);

    if (nb_property_get_flag(self, "home-run")) {
        snapshot_park(self, snapshot);
    }
    GTK_WIDGET_CLASS(nb_scoreboard_parent_class)->snapshot(widget, snapshot);
    if (get_motion_ms(self) < NB_PITCH_MS) {
        snapshot_pitch(self, snapshot);
    }
}

static void won_cb(NbScoreboard *self)
{
    g_object_set(self, "home-run",
                 nb_property_get_flag(self, "won") && nb_property_get_flag(self, "celebrates"),
                 NULL);
    stop_motion(self);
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
    g_signal_connect_object(nb_property_get_pointer(self, "model"), "judged", G_CALLBACK(judged_cb),
                            self, G_CONNECT_SWAPPED);
}

static char *describe_tiles(const NbScoreboard *self, const char *digits, guint length)
{
    if (digits == NULL) {
        return g_strdup_printf(_("Hidden secret, %u digits"), length);
    }
    if (nb_property_get_pointer(self, "model") == NULL &&
        !nb_property_get_flag(self, "celebrates")) {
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
    g_clear_object(&NB_SCOREBOARD(object)->motion);
    G_OBJECT_CLASS(nb_scoreboard_parent_class)->dispose(object);
}

static void nb_scoreboard_class_init(NbScoreboardClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    NB_INSTALL_PROPERTIES(
        klass, {"model", NB_TYPE_GAME_MODEL}, {"inning", G_TYPE_UINT},
        {"inning-limit", G_TYPE_UINT}, {"length", G_TYPE_UINT}, {"digits", G_TYPE_STRING},
        {"turn", NB_TYPE_TURN}, {"won", G_TYPE_BOOLEAN}, {"shows-clock", G_TYPE_BOOLEAN},
        {"celebrates", G_TYPE_BOOLEAN}, {"home-run", G_TYPE_BOOLEAN}, {"cheering", G_TYPE_BOOLEAN});
    NB_LOAD_TEMPLATE(klass, "widgets/nb-scoreboard", NB_TYPE_LAMPS);
    NB_BIND_CHILDREN(klass, NbScoreboard, tiles, clock, lamps);
    NB_BIND_CALLBACKS(klass, dup_inning, model_cb, show_tiles_cb, show_clock_cb, won_cb);
}

static void nb_scoreboard_init(NbScoreboard *self)
{
    self->motion = adw_timed_animation_new(GTK_WIDGET(self), 0, 0, 0,
                                           adw_callback_animation_target_new(move_cb, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->motion), ADW_LINEAR);
    g_signal_connect_swapped(self->motion, "done", G_CALLBACK(motion_done_cb), self);
    gtk_widget_init_template(GTK_WIDGET(self));
    nb_follow(self, "model", "notify::clock-running", G_CALLBACK(show_clock_cb));
}
