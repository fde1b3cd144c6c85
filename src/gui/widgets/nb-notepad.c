#include "gui/widgets/nb-notepad.h"

#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-keys.h"
#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-zoom.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *button;
    NbNoteView view;
} Cell;

struct _NbNotepad {
    GtkBox parent_instance;
    GtkBox *titles;
    GtkGrid *grid;
    NbNoteLayers layers;
    NbCoachMarks marks;
    gboolean is_entered;
    NbRules rules; /* of the cells, which are made when they are first shown */
    Cell cells[NB_MAX_LENGTH][NB_DIGIT_COUNT];
    int row; /* with the column, where the focus is or last was */
    int column;
};

G_DEFINE_FINAL_TYPE(NbNotepad, nb_notepad, GTK_TYPE_BOX)

static guint changed_signal;

static gboolean move_to(NbNotepad *self, int row, int column)
{
    self->row = CLAMP(row, 0, (int)self->rules.length - 1);
    self->column = CLAMP(column, 0, (int)nb_rules_count_digits(self->rules) - 1);
    return gtk_widget_grab_focus(gtk_grid_get_child_at(self->grid, self->column, self->row));
}

static gboolean key_pressed_cb(NbNotepad *self, guint keyval)
{
    switch (keyval) {
    case GDK_KEY_Up:
    case GDK_KEY_Down:
        return move_to(self, self->row + nb_key_find_step(keyval), self->column);
    case GDK_KEY_Left:
        return move_to(self, self->row, self->column - 1);
    case GDK_KEY_Right:
        return move_to(self, self->row, self->column + 1);
    case GDK_KEY_Home:
        return move_to(self, self->row, 0);
    case GDK_KEY_End:
        return move_to(self, self->row, NB_DIGIT_COUNT);
    default:
        return GDK_EVENT_PROPAGATE;
    }
}

static void choose(NbNotepad *self, guint place, guint digit)
{
    NbGameModel *model = nb_property_get_pointer(self, "model");
    const NbNotes before = self->layers.written;
    NbNotes more = {0};

    more.places[place][digit] = NB_MARK_IN;
    nb_game_model_add_notes(model, &more);
    nb_notes_announce(GTK_WIDGET(self), model, &before);
}

void nb_notepad_press(NbNotepad *self, guint place, guint digit)
{
    if (nb_note_layers_is_locked(&self->layers, place, digit)) {
        return;
    }
    if (self->marks.chooses && self->layers.written.places[place][digit] == NB_MARK_NONE) {
        choose(self, place, digit);
    } else {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.mark-place", "(ii)", place + 1, digit);
    }
}

/* The focus follows a click only within the grid, so that typing goes on in the entry. */
static void cell_clicked_cb(NbNotepad *self, GtkWidget *cell)
{
    int column = 0;
    int row = 0;

    gtk_grid_query_child(self->grid, cell, &column, &row, NULL, NULL);
    if (gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL) {
        move_to(self, row, column);
    }
    nb_notepad_press(self, (guint)row, nb_digit_at_column(column));
}

static gboolean grab_focus(GtkWidget *widget)
{
    NbNotepad *self = NB_NOTEPAD(widget);

    return self->rules.length > 0 && move_to(self, self->row, self->column);
}

static gboolean focus(GtkWidget *widget, G_GNUC_UNUSED GtkDirectionType direction)
{
    return gtk_widget_get_focus_child(widget) == NULL && grab_focus(widget);
}

/* A digit that is ruled out leaves only a sign, unless the player has marked this very cell. */
static char *dup_face(NbNoteView view, guint digit)
{
    const gboolean is_ruled_out = view.note == NB_MARK_OUT || view.fact == NB_MARK_OUT;
    GString *face = g_string_new(NULL);

    if (view.is_written || !is_ruled_out || view.fact == NB_MARK_IN) {
        g_string_append_printf(face, "%u", digit);
    }
    if (view.fact == NB_MARK_OUT && !(view.is_written && view.note == NB_MARK_OUT)) {
        g_string_append(face, "×");
    }
    if (view.is_supposed) {
        g_string_append(face, "?");
    }
    if (face->len == 0) {
        g_string_append(face, "·");
    }
    return g_string_free(face, FALSE);
}

static void show_cell(NbNotepad *self, guint place, guint digit, NbNoteView view)
{
    Cell *cell = &self->cells[place][digit];
    g_autofree char *face = dup_face(view, digit);
    g_autofree char *name = nb_note_view_name_cell(view, place, digit);

    cell->view = view;
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(cell->button))), face);
    nb_note_view_style(view, cell->button);
    nb_set_accessible_name(cell->button, name);
}

static void add_cell(NbNotepad *self, guint place, guint digit)
{
    GtkWidget *face =
        g_object_new(GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "css-name", "cell", "focus-on-click", FALSE,
                                     "child", face, NULL);

    g_signal_connect_swapped(button, "clicked", G_CALLBACK(cell_clicked_cb), self);
    gtk_grid_attach(self->grid, button, nb_column_of_digit(digit), (int)place, 1, 1);
    self->cells[place][digit].button = button;
    show_cell(self, place, digit, (NbNoteView){0});
}

static void add_row(NbNotepad *self, guint place)
{
    /* Translators: the places of the secret, in a narrow column. */
    static const char *const titles[NB_MAX_LENGTH] = {N_("1st"), N_("2nd"), N_("3rd"), N_("4th"),
                                                      N_("5th")};

    gtk_box_append(self->titles,
                   g_object_new(GTK_TYPE_LABEL, "label", _(titles[place]), "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    for (guint digit = nb_rules_lowest_digit(self->rules); digit < NB_DIGIT_COUNT; digit++) {
        add_cell(self, place, digit);
    }
}

static void rebuild(NbNotepad *self, NbRules rules)
{
    for (guint place = 0; place < self->rules.length; place++) {
        gtk_box_remove(self->titles, gtk_widget_get_first_child(GTK_WIDGET(self->titles)));
        gtk_grid_remove_row(self->grid, 0);
    }
    self->rules = rules;
    for (guint place = 0; place < rules.length; place++) {
        add_row(self, place);
    }
}

static void show_row(NbNotepad *self, guint place)
{
    for (guint digit = nb_rules_lowest_digit(self->rules); digit < NB_DIGIT_COUNT; digit++) {
        const NbNoteView view = nb_note_view_of_cell(&self->layers, place, digit);

        if (!nb_note_view_equal(view, self->cells[place][digit].view)) {
            show_cell(self, place, digit, view);
        }
    }
}

static gboolean is_unfolded(NbNotepad *self)
{
    const gboolean has_facts = self->marks.unfolds || !nb_fact_set_is_empty(self->marks.certain);

    return nb_property_get_flag(self, "marking") || self->is_entered ||
           nb_zoom_get_shape(self).is_wide || !nb_fact_set_is_empty(self->marks.supposed) ||
           (has_facts && !nb_property_get_flag(self, "saves-room"));
}

static void show_grid_cb(NbNotepad *self)
{
    NbGame *game = nb_property_get_pointer(self, "model");
    const gboolean is_shown = game != NULL && !self->marks.hides_grid && is_unfolded(self);

    if (is_shown && !nb_rules_equal(nb_game_get_rules(game), self->rules)) {
        rebuild(self, nb_game_get_rules(game));
    }
    for (guint place = 0; is_shown && place < self->rules.length; place++) {
        show_row(self, place);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), is_shown);
}

static void noted_cb(NbNotepad *self)
{
    NbGameModel *model = nb_property_get_pointer(self, "model");
    NbNoteLayers *layers = &self->layers;

    layers->written = (NbNotes){0};
    layers->conflict = (NbConflict){0};
    if (model != NULL) {
        layers->written = *nb_game_model_get_notes(model);
        layers->conflict =
            nb_notes_find_conflict(&layers->written, nb_game_get_rules(NB_GAME(model)));
    }
    layers->notes = nb_notes_complete(&layers->written);
    nb_property_take_text(self, "conflict", nb_conflict_describe(layers->conflict));
    show_grid_cb(self);
    g_signal_emit(self, changed_signal, 0);
}

/* GTK draws the whole window anew when what has changed makes more than 30 rectangles. An empty
 * cairo node differs from every other, so under it all the cells count as one. */
static void snapshot(GtkWidget *widget, GtkSnapshot *picture)
{
    g_autoptr(GskRenderNode) cover = gsk_cairo_node_new(&GRAPHENE_RECT_INIT(
        0, 0, (float)gtk_widget_get_width(widget), (float)gtk_widget_get_height(widget)));

    gtk_snapshot_append_node(picture, cover);
    GTK_WIDGET_CLASS(nb_notepad_parent_class)->snapshot(widget, picture);
}

static void nb_notepad_class_init(NbNotepadClass *klass)
{
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    GTK_WIDGET_CLASS(klass)->focus = focus;
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
    NB_INSTALL_PROPERTIES(klass, {"model", NB_TYPE_GAME_MODEL}, {"marking", G_TYPE_BOOLEAN},
                          {"saves-room", G_TYPE_BOOLEAN}, {"conflict", G_TYPE_STRING});
    NB_LOAD_TEMPLATE(klass, "widgets/nb-notepad");
    NB_BIND_CHILDREN(klass, NbNotepad, titles, grid);
    NB_BIND_CALLBACKS(klass, key_pressed_cb, show_grid_cb);
    changed_signal = nb_signal_new(NB_TYPE_NOTEPAD, "changed", G_TYPE_NONE);
}

static void nb_notepad_init(NbNotepad *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    nb_follow(self, "model", "noted", G_CALLBACK(noted_cb));
    nb_zoom_watch(self, G_CALLBACK(show_grid_cb));
}

static NbNotes complete_facts(NbFactSet facts)
{
    NbNotes marks = {0};

    nb_fact_set_write_notes(facts, &marks);
    return nb_notes_complete(&marks);
}

/* The focus will come to the first cell that takes a press. */
static void aim_at(NbNotepad *self, NbCells open)
{
    const guint first = (guint)__builtin_ctzll(open);

    self->row = (int)(first / NB_DIGIT_COUNT);
    self->column = nb_column_of_digit(first % NB_DIGIT_COUNT);
}

void nb_notepad_show_marks(NbNotepad *self, NbCoachMarks marks)
{
    if (marks.locked != self->marks.locked && (~marks.locked & ~NB_DIGIT_CELLS) != 0) {
        aim_at(self, ~marks.locked);
    }
    self->marks = marks;
    self->layers.facts[NB_FACTS_CERTAIN] = complete_facts(marks.certain);
    self->layers.facts[NB_FACTS_SUPPOSED] = complete_facts(marks.supposed);
    self->layers.cited = marks.cited;
    self->layers.locked = marks.locked;
    show_grid_cb(self);
    g_signal_emit(self, changed_signal, 0);
}

const NbNoteLayers *nb_notepad_get_layers(const NbNotepad *self)
{
    return &self->layers;
}

gboolean nb_notepad_enter(NbNotepad *self)
{
    self->is_entered = TRUE;
    show_grid_cb(self);
    return gtk_widget_get_visible(GTK_WIDGET(self)) && focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
}

void nb_notepad_leave(NbNotepad *self)
{
    self->is_entered = FALSE;
    show_grid_cb(self);
}

gboolean nb_notepad_take_digit(GtkWidget *focus, guint digit)
{
    NbNotepad *self = NULL;

    if (focus != NULL) {
        self = NB_NOTEPAD(gtk_widget_get_ancestor(focus, NB_TYPE_NOTEPAD));
    }
    if (self != NULL && digit >= nb_rules_lowest_digit(self->rules)) {
        move_to(self, self->row, nb_column_of_digit(digit));
        cell_clicked_cb(self, self->cells[self->row][digit].button);
    }
    return self != NULL;
}
