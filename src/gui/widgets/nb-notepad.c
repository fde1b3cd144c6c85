#include "gui/widgets/nb-notepad.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *button;
    NbNoteView view;
} Cell;

struct _NbNotepad {
    GtkBox parent_instance;
    GtkBox *titles;
    GtkGrid *grid;
    NbRules rules;
    Cell cells[NB_MAX_LENGTH][NB_DIGIT_COUNT];
    int row; /* with the column, where the focus is or last was */
    int column;
};

G_DEFINE_FINAL_TYPE(NbNotepad, nb_notepad, GTK_TYPE_BOX)

/* As on the keys, 0 comes last. */
static int column_of(guint digit)
{
    return (int)(digit + NB_DIGIT_COUNT - 1) % NB_DIGIT_COUNT;
}

static gboolean move_to(NbNotepad *self, int row, int column)
{
    self->row = CLAMP(row, 0, (int)self->rules.length - 1);
    self->column = CLAMP(column, 0, (int)nb_rules_count_digits(self->rules) - 1);
    return gtk_widget_grab_focus(gtk_grid_get_child_at(self->grid, self->column, self->row));
}

static gboolean key_pressed_cb(NbNotepad *self, guint keyval)
{
    const int down = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);
    const int right = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left) +
                      NB_DIGIT_COUNT * ((keyval == GDK_KEY_End) - (keyval == GDK_KEY_Home));

    return (down != 0 || right != 0) && move_to(self, self->row + down, self->column + right);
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

static void nb_notepad_class_init(NbNotepadClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    widget_class->focus = focus;
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("widgets/nb-notepad"));
    gtk_widget_class_bind_template_child(widget_class, NbNotepad, titles);
    gtk_widget_class_bind_template_child(widget_class, NbNotepad, grid);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed_cb);
}

static void nb_notepad_init(NbNotepad *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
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

    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(ii)", (int)place + 1, (int)digit);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.mark-place");
    gtk_grid_attach(self->grid, button, column_of(digit), (int)place, 1, 1);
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

static void show_row(NbNotepad *self, const NbNoteLayers *layers, guint place)
{
    for (guint digit = nb_rules_lowest_digit(self->rules); digit < NB_DIGIT_COUNT; digit++) {
        const NbNoteView view = nb_note_view_of_cell(layers, place, digit);

        if (!nb_note_view_equal(view, self->cells[place][digit].view)) {
            show_cell(self, place, digit, view);
        }
    }
}

void nb_notepad_show(NbNotepad *self, const NbNoteLayers *layers, NbRules rules)
{
    if (!nb_rules_equal(rules, self->rules)) {
        rebuild(self, rules);
    }
    for (guint place = 0; place < rules.length; place++) {
        show_row(self, layers, place);
    }
}

gboolean nb_notepad_take_digit(GtkWidget *focus, guint digit)
{
    NbNotepad *self = NULL;

    if (focus != NULL) {
        self = NB_NOTEPAD(gtk_widget_get_ancestor(focus, NB_TYPE_NOTEPAD));
    }
    if (self != NULL && digit >= nb_rules_lowest_digit(self->rules)) {
        move_to(self, self->row, column_of(digit));
        gtk_widget_activate_action(GTK_WIDGET(self), "win.mark-place", "(ii)", self->row + 1,
                                   (int)digit);
    }
    return self != NULL;
}
