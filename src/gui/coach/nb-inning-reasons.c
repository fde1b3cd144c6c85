#include "gui/coach/nb-inning-reasons.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/dialogs/nb-dialog.h"
#include "gui/widgets/nb-paragraph.h"
#include "gui/widgets/nb-template.h"
#include "modes/practice/nb-miss.h"
#include "reasoning/nb-fact-words.h"
#include "reasoning/nb-sentence.h"
#include "reasoning/nb-step-words.h"

#include <glib/gi18n.h>

struct _NbInningReasons {
    GtkBox parent_instance;
    NbParagraph *known;
    GtkBox *steps;
    GtkWidget *lesson;
    GtkLabel *lesson_label;
    gboolean is_final; /* worked out for a rated inning */
    const NbLesson *missed;
};

NB_DEFINE_WIDGET(NbInningReasons, nb_inning_reasons, GTK_TYPE_BOX)

static void add_steps(NbInningReasons *self, const GArray *steps, const NbEvidence *evidence)
{
    for (guint i = 0; i < steps->len; i++) {
        const NbStep *step = &g_array_index(steps, NbStep, i);
        g_autofree char *words = nb_step_describe(step, evidence);
        GtkWidget *paragraph = g_object_new(NB_TYPE_PARAGRAPH, "label", words, NULL);

        nb_widget_set_css_class(paragraph, "supposed", step->depth > 0);
        gtk_box_append(self->steps, paragraph);
    }
}

static void note_missed(NbInningReasons *self, const NbLesson *lesson)
{
    g_autofree char *label =
        g_strdup_printf(_("Learn what this throw missed: %s"), _(lesson->title));

    self->missed = lesson;
    gtk_label_set_text(self->lesson_label, label);
    nb_set_accessible_name(self->lesson, label);
}

/* Returns the facts that it has explained. */
static NbFactSet explain_miss(NbInningReasons *self, const NbEvidence *evidence, NbFactSet broken)
{
    g_autoptr(GArray) steps = nb_explain_any(evidence, NB_NO_FACTS, broken);

    add_steps(self, steps, evidence);
    note_missed(self, nb_miss_find_lesson(steps));
    return nb_steps_gather_facts(steps);
}

static void explain_rest(NbInningReasons *self, const NbEvidence *evidence, NbFactSet known,
                         NbFactSet wanted)
{
    gboolean has_more = TRUE;

    while (has_more) {
        g_autoptr(GArray) steps = nb_explain_any(evidence, known, wanted);

        add_steps(self, steps, evidence);
        known = nb_fact_set_join(known, nb_steps_gather_facts(steps));
        has_more = steps->len > 0;
    }
}

static void show_known(NbInningReasons *self, NbFactSet facts)
{
    g_autofree char *words = NULL;
    g_autoptr(GString) text = g_string_new(NULL);

    if (nb_fact_set_is_empty(facts)) {
        g_string_append(text, _("Before this throw, no digit was sure to be in or out."));
    } else {
        words = nb_fact_set_describe(facts);
        nb_sentence_add(text, _("Before this throw you could know that %s."), words);
    }
    g_object_set(self->known, "label", text->str, NULL);
}

/* Going against the facts is no fault where the coach's throw goes against them too. */
static NbFactSet find_held_against(const NbReview *review, guint index, NbFactSet certain)
{
    if (nb_review_is_best_ruled_out(review, index)) {
        return NB_NO_FACTS;
    }
    return nb_miss_find_broken(certain, nb_review_get_inning(review, index)->clue.guess);
}

static void work_out(NbInningReasons *self, const NbReview *review, guint index)
{
    const NbClues before = nb_review_get_clues_before(review, index);
    const NbEvidence evidence = {review->rules, before, review->given};
    const NbFactSet certain = nb_evidence_find_certain(&evidence);
    const NbFactSet major = nb_fact_set_select_major(certain);
    const NbFactSet broken = find_held_against(review, index, certain);
    NbFactSet told;

    while (gtk_widget_get_first_child(GTK_WIDGET(self->steps)) != NULL) {
        gtk_box_remove(self->steps, gtk_widget_get_first_child(GTK_WIDGET(self->steps)));
    }
    told = explain_miss(self, &evidence, broken);
    show_known(self, nb_fact_set_join(major, nb_fact_set_intersect(broken, told)));
    explain_rest(self, &evidence, told, major);
    gtk_widget_set_visible(GTK_WIDGET(self->steps),
                           gtk_widget_get_first_child(GTK_WIDGET(self->steps)) != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self), before.count > 0);
}

static void lesson_cb(NbInningReasons *self)
{
    nb_dialog_finish_all(GTK_WIDGET(self), "win.lesson", self->missed->name);
}

static void nb_inning_reasons_class_init(NbInningReasonsClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "coach/nb-inning-reasons", NB_TYPE_PARAGRAPH);
    NB_BIND_CHILDREN(klass, NbInningReasons, known, steps, lesson, lesson_label);
    NB_BIND_CALLBACKS(klass, lesson_cb);
}

void nb_inning_reasons_show(NbInningReasons *self, const NbReview *review, guint index,
                            gboolean is_faulted)
{
    if (!self->is_final) {
        self->is_final = nb_review_get_inning(review, index)->rated;
        work_out(self, review, index);
    }
    gtk_widget_set_visible(self->lesson, is_faulted);
}
