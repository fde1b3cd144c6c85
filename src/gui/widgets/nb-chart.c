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

G_DEFINE_FINAL_TYPE(NbChart, nb_chart, NB_TYPE_FOCUSABLE_BIN)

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
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("widgets/nb-chart"));
    gtk_widget_class_bind_template_child(widget_class, NbChart, caption);
    gtk_widget_class_bind_template_child(widget_class, NbChart, area);
    gtk_widget_class_bind_template_child(widget_class, NbChart, legend);
}

static void nb_chart_init(NbChart *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void nb_chart_show(NbChart *self, NbPlot plot, NbChartText text)
{
    g_autofree char *name = g_strjoin(": ", text.caption, text.words, NULL);

    g_clear_pointer(&self->plot.points, g_array_unref);
    self->plot = plot;
    gtk_label_set_text(self->caption, text.caption);
    nb_label_show_text(self->legend, text.legend);
    nb_set_accessible_name(GTK_WIDGET(self), name);
    gtk_drawing_area_set_draw_func(self->area, draw_cb, &self->plot, NULL);
}
