#include "gui/widgets/nb-marked-code.h"

#include "gui/widgets/nb-template.h"

typedef enum {
    LOOK_PLAIN,
    LOOK_OUT,
    LOOK_IN,
    LOOK_HERE,
    LOOK_NOT_HERE,
    LOOK_BALL,
    LOOK_STRIKE
} Look;

typedef struct {
    Look at[NB_MAX_LENGTH];
} Looks;

struct _NbMarkedCode {
    AdwBin parent_instance;
    GtkLabel *label;
    NbCode code;
    Looks looks;
};

NB_DEFINE_WIDGET(NbMarkedCode, nb_marked_code, ADW_TYPE_BIN)

/* Shapes lie about the origin, and are measured in the digits' font size. */
static void trace_slash(cairo_t *cr)
{
    cairo_move_to(cr, -0.36, 0.42);
    cairo_line_to(cr, 0.36, -0.42);
}

static void trace_underline(cairo_t *cr)
{
    cairo_move_to(cr, -0.3, 0.56);
    cairo_line_to(cr, 0.3, 0.56);
}

static void trace_circle(cairo_t *cr)
{
    cairo_arc(cr, 0, 0, 0.58, 0, 2 * G_PI);
}

static void trace_square(cairo_t *cr)
{
    static const graphene_point_t corners[] = {
        {0.34F, 0.42F}, {-0.34F, 0.42F}, {-0.34F, -0.42F}, {0.34F, -0.42F}};

    for (guint i = 0; i < G_N_ELEMENTS(corners); i++) {
        cairo_arc(cr, corners[i].x, corners[i].y, 0.17, i * G_PI_2, (i + 1) * G_PI_2);
    }
    cairo_close_path(cr);
}

/* Not cairo's functions themselves: on Windows, two pointers to one of a DLL's can differ. */
typedef enum { PAINT_NONE, PAINT_STROKE, PAINT_FILL } Paint;

static const struct {
    const char *colour;
    void (*trace)(cairo_t *cr);
    Paint paint;
} shapes[] = {
    [LOOK_OUT] = {"out_color", trace_slash, PAINT_STROKE},
    [LOOK_IN] = {"in_color", trace_circle, PAINT_STROKE},
    [LOOK_HERE] = {"in_color", trace_square, PAINT_STROKE},
    [LOOK_NOT_HERE] = {"out_color", trace_underline, PAINT_STROKE},
    [LOOK_BALL] = {"ball_color", trace_circle, PAINT_FILL},
    [LOOK_STRIKE] = {"strike_color", trace_square, PAINT_FILL},
};

static void paint_shape(cairo_t *cr, Look look)
{
    shapes[look].trace(cr);
    if (shapes[look].paint == PAINT_FILL) {
        cairo_fill(cr);
    } else {
        cairo_stroke(cr);
    }
}

/* The middle of the digit's ink. */
static graphene_point_t find_centre(NbMarkedCode *self, guint place)
{
    PangoLayout *layout = gtk_label_get_layout(self->label);
    PangoRectangle ink;
    PangoRectangle cell;
    graphene_point_t centre = {0};
    int x = 0;
    int y = 0;

    gtk_label_get_layout_offsets(self->label, &x, &y);
    pango_layout_get_extents(layout, &ink, NULL);
    pango_layout_index_to_pos(layout, 2 * (int)place, &cell);
    centre.x = (float)(x + pango_units_to_double(cell.x + cell.width / 2));
    centre.y = (float)(y + pango_units_to_double(ink.y + ink.height / 2));
    return centre;
}

static void draw_shape(NbMarkedCode *self, GtkSnapshot *snapshot, guint place)
{
    const Look look = self->looks.at[place];
    const PangoFontDescription *font =
        pango_context_get_font_description(gtk_widget_get_pango_context(GTK_WIDGET(self)));
    const float em = (float)pango_units_to_double(pango_font_description_get_size(font));
    const graphene_point_t centre = find_centre(self, place);
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(centre.x - em, centre.y - em, 2 * em, 2 * em));
    GdkRGBA colour = {0};

    gtk_style_context_lookup_color(gtk_widget_get_style_context(GTK_WIDGET(self)),
                                   shapes[look].colour, &colour);
    gdk_cairo_set_source_rgba(cr, &colour);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, em, em);
    cairo_set_line_width(cr, 0.09);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    paint_shape(cr, look);
    cairo_destroy(cr);
}

static void draw_shapes(NbMarkedCode *self, GtkSnapshot *snapshot, Paint paint)
{
    for (guint place = 0; place < self->code.length; place++) {
        if (shapes[self->looks.at[place]].paint == paint) {
            draw_shape(self, snapshot, place);
        }
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *picture)
{
    draw_shapes(NB_MARKED_CODE(widget), picture, PAINT_FILL);
    GTK_WIDGET_CLASS(nb_marked_code_parent_class)->snapshot(widget, picture);
    draw_shapes(NB_MARKED_CODE(widget), picture, PAINT_STROKE);
}

static void nb_marked_code_class_init(NbMarkedCodeClass *klass)
{
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    NB_LOAD_TEMPLATE(klass, "widgets/nb-marked-code");
    NB_BIND_CHILDREN(klass, NbMarkedCode, label);
}

static void add_ink(PangoAttrList *inks, guint place, PangoAttribute *ink)
{
    ink->start_index = 2 * place;
    ink->end_index = 2 * place + 1;
    pango_attr_list_insert(inks, ink);
}

static void set_looks(NbMarkedCode *self, Looks looks)
{
    const guint16 faded = G_MAXUINT16 / 3 * 2;
    g_autoptr(PangoAttrList) inks = pango_attr_list_new();

    if (memcmp(&looks, &self->looks, sizeof looks) == 0) {
        return;
    }
    self->looks = looks;
    for (guint place = 0; place < self->code.length; place++) {
        if (looks.at[place] == LOOK_OUT) {
            add_ink(inks, place, pango_attr_foreground_alpha_new(faded));
        } else if (shapes[looks.at[place]].paint == PAINT_FILL) {
            add_ink(inks, place, pango_attr_foreground_new(0, 0, 0));
        }
    }
    gtk_label_set_attributes(self->label, inks);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void nb_marked_code_set_code(NbMarkedCode *self, NbCode code)
{
    self->code = code;
    gtk_label_set_text(self->label, nb_code_spaced(code).str);
    set_looks(self, (Looks){0});
}

NbFact nb_marked_code_find_digit(NbMarkedCode *self, float x)
{
    guint place = 0;

    while (place + 1 < self->code.length &&
           2 * x > find_centre(self, place).x + find_centre(self, place + 1).x) {
        place++;
    }
    return (NbFact){place, self->code.digits[place], TRUE};
}

static Look find_look(NbMark of_digit, NbMark of_cell)
{
    static const Look looks[][NB_MARK_IN + 1] = {
        [NB_MARK_NONE] = {LOOK_PLAIN, LOOK_NOT_HERE, LOOK_HERE},
        [NB_MARK_OUT] = {LOOK_OUT, LOOK_OUT, LOOK_HERE},
        [NB_MARK_IN] = {LOOK_IN, LOOK_IN, LOOK_HERE},
    };

    return looks[of_digit][of_cell];
}

void nb_marked_code_show_notes(NbMarkedCode *self, const NbNotes *notes)
{
    const NbNotes whole = nb_notes_complete(notes);
    Looks looks = {0};

    for (guint place = 0; place < self->code.length; place++) {
        const guint digit = self->code.digits[place];

        looks.at[place] = find_look(whole.marks[digit], notes->places[place][digit]);
    }
    set_looks(self, looks);
}

void nb_marked_code_show_matches(NbMarkedCode *self, NbCode secret)
{
    Looks looks = {0};

    for (guint place = 0; place < self->code.length; place++) {
        if (self->code.digits[place] == secret.digits[place]) {
            looks.at[place] = LOOK_STRIKE;
        } else if ((nb_code_digit_mask(secret) & (1U << self->code.digits[place])) != 0) {
            looks.at[place] = LOOK_BALL;
        }
    }
    set_looks(self, looks);
}
