#include "gui/widgets/nb-scoreboard.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-clock-label.h"
#include "gui/widgets/nb-lamps.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbScoreboard {
    AdwBin parent_instance;
    GtkLabel *inning;
    GtkWidget *tiles;
    NbClockLabel *clock;
    NbLamps *lamps;
    NbGameModel *model;
    GSignalGroup *model_signals;
};

G_DEFINE_FINAL_TYPE(NbScoreboard, nb_scoreboard, ADW_TYPE_BIN)

static char *dup_inning(NbGameModel *model)
{
    const guint inning = nb_game_model_get_attempts(model) + !nb_game_is_over(NB_GAME(model));
    const guint limit = nb_game_model_get_policy(model).inning_limit;

    if (limit > 0) {
        return g_strdup_printf(_("Inning %1$u/%2$u"), inning, limit);
    }
    return g_strdup_printf(_("Inning %u"), inning);
}

static char *describe_secret(NbCode secret, guint length)
{
    const NbCodeText digits = nb_code_spaced(secret);

    if (nb_code_is_known(secret)) {
        return g_strdup_printf(_("Secret: %s"), digits.str);
    }
    return g_strdup_printf(_("Hidden secret, %u digits"), length);
}

static void show_tile(GtkLabel *tile, NbCode secret, guint place)
{
    char text[] = "?";

    if (place < secret.length) {
        text[0] = (char)('0' + secret.digits[place]);
    }
    gtk_label_set_text(tile, text);
}

static void show_tiles(NbScoreboard *self, NbCode code, guint length, const char *name)
{
    GtkWidget *tile = gtk_widget_get_first_child(self->tiles);

    for (guint place = 0; tile != NULL; place++, tile = gtk_widget_get_next_sibling(tile)) {
        show_tile(GTK_LABEL(tile), code, place);
        gtk_widget_set_visible(tile, place < length);
    }
    nb_set_accessible_name(self->tiles, name);
}

static void show_secret(NbScoreboard *self, NbCode secret, guint length)
{
    g_autofree char *name = describe_secret(secret, length);

    show_tiles(self, secret, length, name);
}

static void show_last_throw(NbScoreboard *self, guint length)
{
    GListModel *turns = nb_game_model_get_turns(self->model);
    g_autoptr(NbTurn) last = g_list_model_get_item(turns, g_list_model_get_n_items(turns) - 1);
    NbClue clue;

    if (last == NULL || nb_turn_get_kind(last) != NB_TURN_PLAYED) {
        nb_lamps_show(self->lamps, NULL, length);
        return;
    }
    clue = nb_turn_get_clue(last);
    nb_lamps_show(self->lamps, &clue.result, length);
}

static void refresh_cb(NbScoreboard *self)
{
    g_autofree char *inning = dup_inning(self->model);

    gtk_label_set_text(self->inning, inning);
    show_last_throw(self, nb_game_get_rules(NB_GAME(self->model)).length);
    show_secret(self, nb_game_model_get_secret(self->model),
                nb_game_get_rules(NB_GAME(self->model)).length);
    nb_widget_set_css_class(GTK_WIDGET(self), "won",
                            nb_game_get_outcome(NB_GAME(self->model)) == NB_OUTCOME_WON);
}

static void dispose(GObject *object)
{
    g_clear_object(&NB_SCOREBOARD(object)->model_signals);
    g_clear_object(&NB_SCOREBOARD(object)->model);
    G_OBJECT_CLASS(nb_scoreboard_parent_class)->dispose(object);
}

static void nb_scoreboard_class_init(NbScoreboardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(NB_TYPE_CLOCK_LABEL);
    g_type_ensure(NB_TYPE_LAMPS);
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("widgets/nb-scoreboard"));
    gtk_widget_class_bind_template_child(widget_class, NbScoreboard, inning);
    gtk_widget_class_bind_template_child(widget_class, NbScoreboard, tiles);
    gtk_widget_class_bind_template_child(widget_class, NbScoreboard, clock);
    gtk_widget_class_bind_template_child(widget_class, NbScoreboard, lamps);
}

static void nb_scoreboard_init(NbScoreboard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->model_signals = g_signal_group_new(NB_TYPE_GAME_MODEL);
    g_signal_group_connect_swapped(self->model_signals, "changed", G_CALLBACK(refresh_cb), self);
}

void nb_scoreboard_set_model(NbScoreboard *self, NbGameModel *model)
{
    g_set_object(&self->model, model);
    g_signal_group_set_target(self->model_signals, model);
    nb_clock_label_set_model(self->clock, model);
    refresh_cb(self);
}

void nb_scoreboard_follow_settings(NbScoreboard *self, GSettings *settings)
{
    g_settings_bind(settings, "show-clock", self->clock, "visible", G_SETTINGS_BIND_GET);
}

void nb_scoreboard_hide_clock(NbScoreboard *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->clock), FALSE);
}

void nb_scoreboard_show_guess(NbScoreboard *self, guint inning, NbCode guess, guint length)
{
    g_autofree char *title = g_strdup_printf(_("Inning %u"), inning);
    g_autofree char *name =
        g_strdup_printf(_("The computer’s guess: %s"), nb_code_spaced(guess).str);

    gtk_label_set_text(self->inning, title);
    nb_scoreboard_hide_clock(self);
    show_tiles(self, guess, length, name);
    nb_lamps_show(self->lamps, NULL, length);
}

void nb_scoreboard_show_result(NbScoreboard *self, NbResult result, guint length)
{
    nb_lamps_show(self->lamps, &result, length);
}
