#include "gui/coach/nb-split-picture.h"

#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

/* Three digits have nine hints. */
enum { MOST_ROWS = 9, MOST_BALLS = 8 };

struct _NbSplitPicture {
    NbFocusableBin parent_instance;
    AdwBin *table;
};

NB_DEFINE_WIDGET(NbSplitPicture, nb_split_picture, NB_TYPE_FOCUSABLE_BIN)

typedef struct {
    guint count;
    guint largest; /* in the whole picture, so that both throws have one scale */
} Pile;

typedef struct {
    GtkGrid *grid;
    GArray *results;        /* NbResult: a row each */
    GtkSizeGroup *headings; /* these two keep the columns equally wide, and so to one scale */
    GtkSizeGroup *counts;
    guint largest;
    int columns;
    GString *words;
} Table;

static void draw_pile_cb(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Pile *pile = data;
    const double step = MIN((double)width / pile->largest, height);
    GdkRGBA color = {0};

    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &color);
    gdk_cairo_set_source_rgba(cr, &color);
    if (pile->largest > MOST_BALLS) {
        cairo_rectangle(cr, 0, height * 0.2, MAX((double)width * pile->count / pile->largest, 2),
                        height * 0.6);
    }
    for (guint i = 0; pile->largest <= MOST_BALLS && i < pile->count; i++) {
        cairo_new_sub_path(cr);
        cairo_arc(cr, step * (i + 0.5), height / 2.0, step * 0.38, 0, 2 * G_PI);
    }
    cairo_fill(cr);
}

static GtkWidget *new_label(const char *text, const char *css_class, double xalign)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", xalign,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_widget_add_css_class(label, css_class);
    return label;
}

static void add_pile(const Table *table, int row, guint count, const char *css_class)
{
    const Pile pile = {count, table->largest};
    g_autofree char *figure = g_strdup_printf("%u", count);
    GtkWidget *label = new_label(figure, "count", 1);
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_widget_add_css_class(area, css_class);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_pile_cb,
                                   g_memdup2(&pile, sizeof pile), g_free);
    gtk_size_group_add_widget(table->counts, label);
    gtk_grid_attach(table->grid, label, table->columns, row, 1, 1);
    gtk_grid_attach(table->grid, area, table->columns + 1, row, 1, 1);
}

static void add_column(Table *table, const NbSplit *split, const char *whose, const char *css_class)
{
    g_autofree char *title = g_strjoin("\n", whose, nb_code_text(split->guess).str, NULL);
    g_autofree char *groups = nb_split_describe(split);
    GtkWidget *heading = new_label(title, "heading", 0);

    gtk_widget_add_css_class(heading, css_class);
    gtk_size_group_add_widget(table->headings, heading);
    gtk_grid_attach(table->grid, heading, table->columns, 0, 2, 1);
    for (guint i = 0; i < MIN(table->results->len, MOST_ROWS); i++) {
        const guint count = nb_split_count(split, g_array_index(table->results, NbResult, i));

        if (count > 0) {
            add_pile(table, (int)i + 1, count, css_class);
        }
    }
    table->columns += 2;
    g_string_append_printf(table->words, " %s, %s: %s.", whose, nb_code_spaced(split->guess).str,
                           groups);
}

static void add_hints(const Table *table)
{
    GtkWidget *corner = new_label(_("Numbers left after each hint"), "quiet", 0);

    g_object_set(corner, "wrap", TRUE, "max-width-chars", 12, NULL);
    gtk_grid_attach(table->grid, corner, 0, 0, 1, 1);
    for (guint i = 0; i < MIN(table->results->len, MOST_ROWS); i++) {
        g_autofree char *hint = nb_result_describe(g_array_index(table->results, NbResult, i));

        gtk_grid_attach(table->grid, new_label(hint, "hint-words", 0), 0, (int)i + 1, 1, 1);
    }
}

static void nb_split_picture_class_init(NbSplitPictureClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"spoken", G_TYPE_STRING}, {"legend", G_TYPE_STRING});
    NB_LOAD_TEMPLATE(klass, "coach/nb-split-picture");
    NB_BIND_CHILDREN(klass, NbSplitPicture, table);
}

static Table begin_table(const NbSplit *one, const NbSplit *other)
{
    return (Table){.grid = GTK_GRID(gtk_grid_new()),
                   .results = nb_split_list_results(one, other),
                   .headings = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL),
                   .counts = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL),
                   .largest = MAX(one->largest, other->largest),
                   .columns = 1,
                   .words =
                       g_string_append_c(g_string_new(_("Numbers left after each hint")), '.')};
}

static const NbSplit *either(const NbSplit *wanted, const NbSplit *other)
{
    if (wanted == NULL) {
        return other;
    }
    return wanted;
}

void nb_split_picture_show(NbSplitPicture *self, const NbSplit *players, const NbSplit *coachs)
{
    const char *const legends[] = {
        [FALSE] = _("The fewer are left, the better."),
        [TRUE] = _("The fewer are left, the better. Rare hints are not shown."),
    };
    Table table = begin_table(either(players, coachs), either(coachs, players));

    add_hints(&table);
    if (players != NULL) {
        add_column(&table, players, _("My throw"), "players");
    }
    if (coachs != NULL) {
        add_column(&table, coachs, _("Coach"), "coachs");
    }
    adw_bin_set_child(self->table, GTK_WIDGET(table.grid));
    g_object_set(self, "legend", legends[table.results->len > MOST_ROWS], NULL);
    nb_property_take_text(self, "spoken", g_string_free(table.words, FALSE));
    g_array_unref(table.results);
    g_object_unref(table.headings);
    g_object_unref(table.counts);
}
