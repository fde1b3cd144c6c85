#include "gui/widgets/nb-clock-label.h"

#include "gui/widgets/nb-template.h"

struct _NbClockLabel {
    AdwBin parent_instance;
    GtkLabel *label;
    NbGameModel *model;
    GSignalGroup *model_signals;
    guint timeout;
};

G_DEFINE_FINAL_TYPE(NbClockLabel, nb_clock_label, ADW_TYPE_BIN)

static void refresh_cb(NbClockLabel *self);

static void tick_cb(NbClockLabel *self)
{
    self->timeout = 0;
    refresh_cb(self);
}

static void show_clock(NbClockLabel *self, const NbClock *clock)
{
    const GTimeSpan elapsed = nb_clock_read(clock);
    const GTimeSpan until_next_second = G_TIME_SPAN_SECOND - elapsed % G_TIME_SPAN_SECOND;
    g_autofree char *text = nb_clock_format(elapsed);

    gtk_label_set_text(self->label, text);
    if (clock->running && gtk_widget_get_mapped(GTK_WIDGET(self))) {
        self->timeout = g_timeout_add_once((guint)(until_next_second / G_TIME_SPAN_MILLISECOND) + 1,
                                           (GSourceOnceFunc)tick_cb, self);
    }
}

static void refresh_cb(NbClockLabel *self)
{
    g_clear_handle_id(&self->timeout, g_source_remove);
    if (self->model != NULL) {
        show_clock(self, nb_game_get_clock(NB_GAME(self->model)));
    }
}

static void dispose(GObject *object)
{
    NbClockLabel *self = NB_CLOCK_LABEL(object);

    g_clear_handle_id(&self->timeout, g_source_remove);
    g_clear_object(&self->model_signals);
    g_clear_object(&self->model);
    G_OBJECT_CLASS(nb_clock_label_parent_class)->dispose(object);
}

static void nb_clock_label_class_init(NbClockLabelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("widgets/nb-clock-label"));
    gtk_widget_class_bind_template_child(widget_class, NbClockLabel, label);
    gtk_widget_class_bind_template_callback(widget_class, refresh_cb);
}

static void nb_clock_label_init(NbClockLabel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->model_signals = g_signal_group_new(NB_TYPE_GAME_MODEL);
    g_signal_group_connect_swapped(self->model_signals, "notify::clock-running",
                                   G_CALLBACK(refresh_cb), self);
}

void nb_clock_label_set_model(NbClockLabel *self, NbGameModel *model)
{
    g_set_object(&self->model, model);
    g_signal_group_set_target(self->model_signals, model);
    refresh_cb(self);
}
