#include "gui/widgets/nb-chart.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

struct _NbChart {
    NbFocusableBin parent_instance;
    GtkLabel *caption;
    GtkDrawingArea *area;
    GtkLabel *legend;
    NbPlot plot;
};

NB_DEFINE_WIDGET(NbChart, nb_chart, NB_TYPE_FOCUSABLE_BIN)

static void draw_cb(GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                    G_GNUC_UNUSED int height, gpointer plot)
{
    nb_plot_draw(plot, GTK_WIDGET(area), cr);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&NB_CHART(object)->plot.points, g_array_unref);
    G_OBJECT_CLASS(nb_chart_parent_class)->finalize(object);
}

static void nb_chart_class_init(NbChartClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    NB_LOAD_TEMPLATE(klass, "widgets/nb-chart");
    NB_BIND_CHILDREN(klass, NbChart, caption, area, legend);
}

void nb_chart_show(NbChart *self, NbPlot plot, NbChartText text)
{
    g_autofree char *name = g_strjoin(": ", text.caption, text.words, NULL);

    g_clear_pointer(&self->plot.points, g_array_unref);
    self->plot = plot;
    gtk_label_set_text(self->caption, text.caption);
    nb_label_show_text(self->legend, text.legend);
    nb_set_accessible_name(GTK_WIDGET(self), name);
    gtk_widget_set_visible(GTK_WIDGET(self->area), plot.points->len > 0);
    gtk_drawing_area_set_draw_func(self->area, draw_cb, &self->plot, NULL);
}
