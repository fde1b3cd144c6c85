#include "gui/worksheet/nb-worksheet-dialog.h"

#include "core/nb-input.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/dialogs/nb-save-dialog.h"
#include "gui/widgets/nb-keys.h"
#include "gui/widgets/nb-template.h"
#include "gui/worksheet/nb-paper-row.h"
#include "gui/worksheet/nb-printer.h"
#include "gui/worksheet/nb-progress-line.h"
#include "gui/worksheet/nb-worksheet.h"
#include "modes/nb-puzzle.h"

#include <glib/gi18n.h>

/* What was asked for, and how far it has come. */
typedef struct {
    NbSheet sheet;
    NbSheetPart part;
    guint number;        /* of the puzzle for the screen */
    NbSheetDraft *draft; /* this or the next */
    NbPrintout *printout;
    GFile *file; /* NULL: it goes to the printer */
    NbPdf *pdf;
} Job;

struct _NbWorksheetDialog {
    NbDialog parent_instance;
    GtkWidget *levels;
    GtkCheckButton *zero;
    GtkSpinButton *count;
    GtkWidget *new_row;
    GtkWidget *key_row;
    GtkWidget *score_row;
    GtkEditable *code;
    GtkEditable *number;
    GtkLabel *note;
    NbProgressLine *progress;
    GAction *level;
    GAction *length;
    guint32 seed;
    NbLastSheet *last;
    Job job;
};

G_DEFINE_FINAL_TYPE(NbWorksheetDialog, nb_worksheet_dialog, NB_TYPE_DIALOG)

static guint get_choice(GAction *action)
{
    g_autoptr(GVariant) state = g_action_get_state(action);

    return (guint)g_variant_get_int32(state);
}

static NbSheet read_choices(const NbWorksheetDialog *self)
{
    return (NbSheet){
        .rules = {get_choice(self->length), gtk_check_button_get_active(self->zero)},
        .level = (NbSheetLevel)get_choice(self->level),
        .count = (guint)gtk_spin_button_get_value_as_int(self->count),
        .seed = self->seed,
    };
}

/* A plain number takes the rest from the choices above it. */
static gboolean read_code(const NbWorksheetDialog *self, NbSheet *sheet, GError **error)
{
    *sheet = read_choices(self);
    return nb_sheet_read(gtk_editable_get_text(self->code), sheet, error);
}

static char *dup_note(const NbWorksheetDialog *self)
{
    g_autofree char *kind = NULL;
    NbSheet sheet;

    if (!read_code(self, &sheet, NULL)) {
        return g_strdup(_("It is at the foot of each page."));
    }
    kind = nb_sheet_describe(sheet);
    if (sheet.is_numbered) {
        return g_strdup_printf(
            _("%s. For a plain number, choose above what the head of the page says."), kind);
    }
    return g_strdup_printf(ngettext("%1$s · %2$u puzzle", "%1$s · %2$u puzzles", sheet.count), kind,
                           sheet.count);
}

static void show_note_cb(NbWorksheetDialog *self)
{
    g_autofree char *note = dup_note(self);

    gtk_label_set_text(self->note, note);
    gtk_widget_remove_css_class(GTK_WIDGET(self->note), "refusal");
}

/* What was typed stays, to be mended. */
static gboolean refuse(NbWorksheetDialog *self, GtkEditable *field, const GError *error)
{
    gtk_label_set_text(self->note, error->message);
    gtk_widget_add_css_class(GTK_WIDGET(self->note), "refusal");
    gtk_widget_grab_focus(GTK_WIDGET(field));
    if (field == self->code) {
        gtk_editable_set_position(field, -1);
    }
    nb_announce(GTK_WIDGET(self), error->message);
    return FALSE;
}

static gboolean take_code(NbWorksheetDialog *self, NbSheet *sheet)
{
    g_autoptr(GError) error = NULL;

    return read_code(self, sheet, &error) || refuse(self, self->code, error);
}

static void drop_job_cb(NbWorksheetDialog *self)
{
    g_clear_pointer(&self->job.draft, nb_sheet_draft_free);
    g_clear_pointer(&self->job.pdf, nb_pdf_free);
    g_clear_pointer(&self->job.printout, nb_printout_unref);
    g_clear_object(&self->job.file);
}

/* Only paper that really went out changes which sheet the key is for. */
static void sent_cb(GtkWindow *dialog)
{
    NbWorksheetDialog *self = NB_WORKSHEET_DIALOG(dialog);

    if (self->job.part == NB_PART_SCORE) {
        return;
    }
    *self->last = (NbLastSheet){.sheet = self->job.sheet};
    if (gtk_widget_get_visible(GTK_WIDGET(self))) {
        gtk_editable_set_text(self->code, nb_sheet_get_name(self->job.sheet).str);
        gtk_editable_set_text(self->number, "1");
    }
}

static double step_for_screen(Job *job)
{
    nb_sheet_draft_reach(job->draft, job->draft->puzzles->len + 1);
    return (double)job->draft->puzzles->len / job->number;
}

static double step_for_printer(Job *job)
{
    return nb_printout_lay_out_more(job->printout);
}

/* Drawing takes about as long as laying out. */
static double step_for_file(Job *job)
{
    double share = 0;

    if (job->pdf != NULL) {
        return (1 + nb_pdf_draw_more(job->pdf)) / 2;
    }
    share = nb_printout_lay_out_more(job->printout);
    if (share >= 1) {
        job->pdf = nb_pdf_new(job->printout);
    }
    return share / 2;
}

static void show_puzzle(NbWorksheetDialog *self)
{
    const Job *job = &self->job;
    g_autofree char *choice = nb_puzzle_dup_printed_choice(
        job->sheet, job->number, nb_sheet_draft_reach(job->draft, job->number));

    *self->last = (NbLastSheet){job->sheet, job->number};
    nb_dialog_finish(NB_DIALOG(self), "win.puzzle", choice);
}

static void finished_cb(NbWorksheetDialog *self)
{
    const Job *job = &self->job;

    g_object_ref(self);
    if (job->draft != NULL) {
        show_puzzle(self);
    } else if (job->file == NULL) {
        nb_printer_ask(GTK_WINDOW(self), job->printout, sent_cb);
    } else if (nb_printer_save_pdf(job->pdf, job->file)) {
        sent_cb(GTK_WINDOW(self));
    }
    drop_job_cb(self);
    g_object_unref(self);
}

/* The row for a new sheet and that for the score sheet go by the choices, the others by the code.
 */
static gboolean take_row(NbWorksheetDialog *self, const GtkWidget *row)
{
    nb_progress_line_stop(self->progress);
    gtk_spin_button_update(self->count);
    self->job = (Job){.sheet = nb_sheet_make(read_choices(self)), .part = NB_PART_PUZZLES};
    if (row == self->score_row) {
        self->job.part = NB_PART_SCORE;
    } else if (row == self->key_row) {
        self->job.part = NB_PART_KEY;
    }
    return row == self->new_row || row == self->score_row || take_code(self, &self->job.sheet);
}

static void print_cb(NbWorksheetDialog *self, const GtkWidget *row)
{
    if (take_row(self, row)) {
        self->job.printout = nb_worksheet_new(self->job.sheet, self->job.part);
        nb_progress_line_run(self->progress, (NbStepFunc)step_for_printer, &self->job);
    }
}

static void file_chosen_cb(GObject *dialog, GFile *file)
{
    NbWorksheetDialog *self = NB_WORKSHEET_DIALOG(dialog);

    if (gtk_widget_get_visible(GTK_WIDGET(self))) {
        self->job.file = g_object_ref(file);
        self->job.printout = nb_worksheet_new(self->job.sheet, self->job.part);
        nb_progress_line_run(self->progress, (NbStepFunc)step_for_file, &self->job);
    }
}

/* With the code in it, one sheet's file never takes the place of another's. */
static char *dup_file_name(const Job *job)
{
    const NbBase32Text name = nb_sheet_get_name(job->sheet);

    if (job->part == NB_PART_SCORE) {
        return g_strdup(_("number-baseball-score-sheet.pdf"));
    }
    if (job->part == NB_PART_KEY) {
        return g_strdup_printf(_("number-baseball-key-%s.pdf"), name.str);
    }
    return g_strdup_printf(_("number-baseball-worksheet-%s.pdf"), name.str);
}

static void save_cb(NbWorksheetDialog *self, const GtkWidget *row)
{
    if (take_row(self, row)) {
        g_autofree char *name = dup_file_name(&self->job);

        nb_save_dialog_ask(GTK_WIDGET(self), (NbSaveWords){_("Save as PDF"), _("Save"), name},
                           file_chosen_cb, G_OBJECT(self));
    }
}

static void code_entered_cb(NbWorksheetDialog *self)
{
    NbSheet sheet;

    if (take_code(self, &sheet)) {
        gtk_widget_grab_focus(GTK_WIDGET(self->number));
        nb_announce(GTK_WIDGET(self), gtk_label_get_text(self->note));
    }
}

static gboolean take_number(NbWorksheetDialog *self)
{
    g_autofree char *digits = nb_input_read_digits(gtk_editable_get_text(self->number), -1, NULL);
    g_autoptr(GError) error = NULL;
    guint64 number = 0;

    if (digits != NULL) {
        g_ascii_string_to_unsigned(digits, 10, 0, G_MAXUINT, &number, NULL);
    }
    self->job.number = (guint)number;
    return nb_sheet_check_number(self->job.sheet, self->job.number, &error) ||
           refuse(self, self->number, error);
}

static void show_cb(NbWorksheetDialog *self)
{
    if (take_row(self, self->key_row) && take_number(self)) {
        self->job.draft = nb_sheet_draft_new(self->job.sheet, self->job.number);
        nb_progress_line_run(self->progress, (NbStepFunc)step_for_screen, &self->job);
    }
}

static void finalize(GObject *object)
{
    drop_job_cb(NB_WORKSHEET_DIALOG(object));
    g_rc_box_release(NB_WORKSHEET_DIALOG(object)->last);
    G_OBJECT_CLASS(nb_worksheet_dialog_parent_class)->finalize(object);
}

static void nb_worksheet_dialog_class_init(NbWorksheetDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    NB_LOAD_TEMPLATE(klass, "worksheet/nb-worksheet-dialog", NB_TYPE_PAPER_ROW,
                     NB_TYPE_PROGRESS_LINE);
    NB_BIND_CHILDREN(klass, NbWorksheetDialog, levels, zero, count, new_row, key_row, score_row);
    NB_BIND_CHILDREN(klass, NbWorksheetDialog, code, number, note, progress);
    NB_BIND_CALLBACKS(klass, print_cb, save_cb, show_cb, show_note_cb, code_entered_cb, finished_cb,
                      drop_job_cb, nb_code_key_pressed_cb);
}

/* @actions owns the result. */
static GAction *add_choice(NbWorksheetDialog *self, GSimpleActionGroup *actions, const char *name)
{
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful(name, G_VARIANT_TYPE_INT32, g_variant_new_int32(-1));

    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
    g_signal_connect_object(action, "notify::state", G_CALLBACK(show_note_cb), self,
                            G_CONNECT_SWAPPED);
    return G_ACTION(action);
}

/* In Hangul mode the usual input method would swallow Enter, Backspace and Tab. */
static void nb_worksheet_dialog_init(NbWorksheetDialog *self)
{
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

    self->level = add_choice(self, actions, "level");
    self->length = add_choice(self, actions, "length");
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "worksheet", G_ACTION_GROUP(actions));
    g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(self->count)), "im-module",
                 "gtk-im-context-simple", NULL);
    gtk_spin_button_set_range(self->count, 1, NB_SHEET_MOST_PUZZLES);
    self->seed = g_random_int();
}

static void show_choices(NbWorksheetDialog *self, NbSheet sheet)
{
    GtkWidget *level = gtk_widget_get_first_child(self->levels);

    g_action_change_state(self->level, g_variant_new_int32((gint32)sheet.level));
    g_action_change_state(self->length, g_variant_new_int32((gint32)sheet.rules.length));
    gtk_check_button_set_active(self->zero, sheet.rules.allow_zero);
    gtk_spin_button_set_value(self->count, sheet.count);
    for (NbSheetLevel each = 0; each < sheet.level; each++) {
        level = gtk_widget_get_next_sibling(level);
    }
    gtk_root_set_focus(GTK_ROOT(self), level);
}

/* It offers the puzzle after the one that was shown. */
static void show_last(NbWorksheetDialog *self, NbLastSheet last)
{
    g_autofree char *number = NULL;

    if (last.sheet.is_numbered) {
        show_choices(self, last.sheet);
    }
    if (nb_sheet_check_number(last.sheet, last.number + 1, NULL)) {
        last.number++;
    }
    number = g_strdup_printf("%u", last.number);
    gtk_editable_set_text(self->code, nb_sheet_get_name(last.sheet).str);
    gtk_editable_set_text(self->number, number);
}

NbWorksheetDialog *nb_worksheet_dialog_new(NbRules rules, NbLastSheet *last)
{
    NbWorksheetDialog *self = g_object_new(NB_TYPE_WORKSHEET_DIALOG, NULL);

    self->last = g_rc_box_acquire(last);
    show_choices(
        self, (NbSheet){.rules = rules, .level = NB_SHEET_NORMAL, .count = NB_SHEET_USUAL_PUZZLES});
    if (last->sheet.count > 0) {
        show_last(self, *last);
    }
    return self;
}

void nb_worksheet_dialog_aim_at_screen(NbWorksheetDialog *self)
{
    GtkEditable *field = self->code;

    if (self->last->sheet.count > 0) {
        field = self->number;
    }
    gtk_widget_grab_focus(GTK_WIDGET(field));
}
