#include "gui/worksheet/nb-progress-line.h"

#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

/* Shorter work would only make the line flash. */
static const GTimeSpan patience = 150 * G_TIME_SPAN_MILLISECOND;

struct _NbProgressLine {
    GtkBox parent_instance;
    GtkProgressBar *bar;
    GtkWidget *cancel;
    GtkWidget *focus; /* to give back; a part of the same window */
    NbStepFunc step;
    gpointer data;
    gint64 start;
    guint idle;
};

NB_DEFINE_WIDGET(NbProgressLine, nb_progress_line, GTK_TYPE_BOX)

static void appear(NbProgressLine *self)
{
    self->focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    gtk_widget_grab_focus(self->cancel);
    nb_announce(GTK_WIDGET(self), _("Making the puzzles…"));
}

static void end(NbProgressLine *self, const char *signal)
{
    g_clear_handle_id(&self->idle, g_source_remove);
    if (self->focus != NULL && gtk_widget_is_focus(self->cancel)) {
        gtk_widget_grab_focus(self->focus);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    g_signal_emit_by_name(self, signal);
}

static gboolean step_cb(gpointer data)
{
    NbProgressLine *self = data;
    const double share = self->step(self->data);

    gtk_progress_bar_set_fraction(self->bar, share);
    if (share >= 1) {
        end(self, "finished");
        return G_SOURCE_REMOVE;
    }
    if (!gtk_widget_get_visible(data) && g_get_monotonic_time() - self->start > patience) {
        appear(self);
    }
    return G_SOURCE_CONTINUE;
}

static void cancel_cb(NbProgressLine *self)
{
    nb_progress_line_stop(self);
    nb_announce(GTK_WIDGET(self), _("Cancelled."));
}

/* A line that has not appeared hears nothing of its window's closing, so the window is asked. */
static void rooted_cb(NbProgressLine *self)
{
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));

    if (window != NULL) {
        g_signal_connect_object(window, "unrealize", G_CALLBACK(nb_progress_line_stop), self,
                                G_CONNECT_SWAPPED);
    }
}

static void nb_progress_line_class_init(NbProgressLineClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "worksheet/nb-progress-line");
    NB_BIND_CHILDREN(klass, NbProgressLine, bar, cancel);
    NB_BIND_CALLBACKS(klass, rooted_cb);
    nb_template_add_action(klass, "progress.cancel", NULL, G_CALLBACK(cancel_cb));
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0,
                                        "progress.cancel", NULL);
    nb_signal_new(NB_TYPE_PROGRESS_LINE, "finished", G_TYPE_NONE);
    nb_signal_new(NB_TYPE_PROGRESS_LINE, "stopped", G_TYPE_NONE);
}

void nb_progress_line_run(NbProgressLine *self, NbStepFunc step, gpointer data)
{
    g_return_if_fail(self->idle == 0);

    self->step = step;
    self->data = data;
    self->start = g_get_monotonic_time();
    self->idle = g_idle_add(step_cb, self);
}

void nb_progress_line_stop(NbProgressLine *self)
{
    if (self->idle != 0) {
        end(self, "stopped");
    }
}
