#include "gui/pages/season/nb-league-map.h"

#include "core/nb-signal.h"
#include "gui/widgets/nb-emblem.h"
#include "gui/widgets/nb-template.h"

struct _NbLeagueMap {
    GtkWidget parent_instance;
    GtkWidget *stops[NB_STOPS];
    guint length;
    NbProgress *progress;
};

G_DEFINE_FINAL_TYPE(NbLeagueMap, nb_league_map, GTK_TYPE_WIDGET)

static guint chosen_signal;

static NbSize size_of(GtkWidget *widget)
{
    return (NbSize){gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
}

static guint get_selected(gconstpointer self)
{
    return nb_property_get_number(self, "selected");
}

static void size_allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    for (guint i = 0; i < NB_STOPS; i++) {
        const NbStopPlace place = nb_league_field_place((NbSize){width, height}, i);
        const int half = (int)(place.side / 2 + 0.5);
        const GtkAllocation square = {(int)(place.x + 0.5) - half, (int)(place.y + 0.5) - half,
                                      2 * half, 2 * half};

        gtk_widget_measure(NB_LEAGUE_MAP(widget)->stops[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL,
                           NULL, NULL, NULL); /* GTK allocates nothing unmeasured */
        gtk_widget_size_allocate(NB_LEAGUE_MAP(widget)->stops[i], &square, -1);
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *picture)
{
    const NbLeagueMap *self = NB_LEAGUE_MAP(widget);
    const NbSize size = size_of(widget);
    const graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)size.width, (float)size.height);
    const NbStage *marker = nb_league_get_standing(self->length, self->progress).marker;
    cairo_t *cr = gtk_snapshot_append_cairo(picture, &bounds);

    nb_league_field_draw(cr, size, self->length, self->progress, get_selected(self));
    cairo_destroy(cr);
    GTK_WIDGET_CLASS(nb_league_map_parent_class)->snapshot(widget, picture);
    if (marker != NULL) {
        cr = gtk_snapshot_append_cairo(picture, &bounds);
        nb_league_field_draw_marker(cr, size, nb_stage_get_index(marker));
        cairo_destroy(cr);
    }
}

/* Up is on and Down is back, for whoever cannot see which way a row runs. */
static gboolean leads_on(GtkWidget *self, GtkDirectionType direction)
{
    const guint from = MIN(get_selected(self), NB_STOPS - 2);
    double run = nb_league_field_place(size_of(self), from + 1).x -
                 nb_league_field_place(size_of(self), from).x;

    if (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN) {
        return direction == GTK_DIR_UP;
    }
    if (ABS(run) < 1) {
        run = nb_league_field_place(size_of(self), from).x - size_of(self).width / 2;
    }
    return (run > 0) == (direction == GTK_DIR_RIGHT);
}

static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    guint stop = get_selected(widget);

    if (gtk_widget_get_focus_child(widget) == NULL) {
        return gtk_widget_grab_focus(NB_LEAGUE_MAP(widget)->stops[stop]);
    }
    if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD) {
        return FALSE;
    }
    if (leads_on(widget, direction)) {
        stop = MIN(stop + 1, NB_STOPS - 1);
    } else if (stop > 0) {
        stop--;
    }
    return gtk_widget_grab_focus(NB_LEAGUE_MAP(widget)->stops[stop]);
}

static void set_focus_child(GtkWidget *widget, GtkWidget *child)
{
    GTK_WIDGET_CLASS(nb_league_map_parent_class)->set_focus_child(widget, child);
    for (guint i = 0; i < NB_STOPS; i++) {
        if (child != NULL && child == NB_LEAGUE_MAP(widget)->stops[i]) {
            g_object_set(widget, "selected", i, NULL);
        }
    }
}

static void clicked_cb(NbLeagueMap *self, GtkWidget *stop)
{
    if (stop == self->stops[get_selected(self)]) {
        g_signal_emit(self, chosen_signal, 0);
    } else {
        gtk_widget_grab_focus(stop);
    }
}

static void dispose(GObject *object)
{
    for (guint i = 0; i < NB_STOPS; i++) {
        g_clear_pointer(&NB_LEAGUE_MAP(object)->stops[i], gtk_widget_unparent);
    }
    g_clear_object(&NB_LEAGUE_MAP(object)->progress);
    G_OBJECT_CLASS(nb_league_map_parent_class)->dispose(object);
}

static void nb_league_map_class_init(NbLeagueMapClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    widget_class->size_allocate = size_allocate;
    widget_class->snapshot = snapshot;
    widget_class->focus = focus;
    widget_class->set_focus_child = set_focus_child;
    NB_INSTALL_PROPERTIES(klass, {"selected", G_TYPE_UINT});
    gtk_widget_class_set_css_name(widget_class, "league");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    chosen_signal = nb_signal_new(NB_TYPE_LEAGUE_MAP, "chosen", G_TYPE_NONE);
}

static void nb_league_map_init(NbLeagueMap *self)
{
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    g_signal_connect(self, "notify::selected", G_CALLBACK(gtk_widget_queue_draw), NULL);
    for (guint i = 0; i < NB_STOPS; i++) {
        self->stops[i] = g_object_new(GTK_TYPE_BUTTON, "child", g_object_new(NB_TYPE_EMBLEM, NULL),
                                      "focus-on-click", FALSE, NULL);
        g_signal_connect_swapped(self->stops[i], "clicked", G_CALLBACK(clicked_cb), self);
        gtk_widget_set_parent(self->stops[i], GTK_WIDGET(self));
    }
}

static void show_stage(gpointer emblem, const NbStage *stage)
{
    g_autofree char *icon = g_strdup_printf("nb-mode-%s-symbolic", stage->mode);

    if (nb_stage_get_club(stage) != NULL) {
        g_object_set(emblem, "figure", nb_stage_get_club(stage)->level, "icon", NULL, NULL);
    } else {
        g_object_set(emblem, "figure", NB_FIGURE_BASE, "icon", icon, NULL);
    }
}

void nb_league_map_show(NbLeagueMap *self, guint length, NbProgress *progress)
{
    guint trophy = NB_FIGURE_TROPHY_TO_WIN;

    self->length = length;
    g_set_object(&self->progress, progress);
    for (guint i = 0; i < NB_LEAGUE_STAGES; i++) {
        show_stage(gtk_button_get_child(GTK_BUTTON(self->stops[i])), nb_stage_at(length, i));
    }
    if (nb_league_get_standing(length, progress).marker == NULL) {
        trophy = NB_FIGURE_TROPHY;
    }
    g_object_set(gtk_button_get_child(GTK_BUTTON(self->stops[NB_TROPHY_STOP])), "figure", trophy,
                 NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

GtkWidget *nb_league_map_get_stop(const NbLeagueMap *self, guint stop)
{
    return self->stops[stop];
}
