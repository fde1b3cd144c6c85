#include "gui/pages/practice/nb-practice-page.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/coach/nb-coach-panel.h"
#include "gui/coach/nb-split-picture.h"
#include "gui/pages/practice/nb-practice-words.h"
#include "gui/widgets/nb-guess-panel.h"
#include "gui/widgets/nb-hint-list.h"
#include "gui/widgets/nb-keys.h"
#include "gui/widgets/nb-page-layout.h"
#include "gui/widgets/nb-template.h"
#include "modes/practice/nb-deck.h"
#include "modes/practice/nb-miss.h"

#include <glib/gi18n.h>

struct _NbPracticePage {
    NbPage parent_instance;
    NbHintList *hints;
    NbSplitPicture *picture;
    NbCoachPanel *panel;
    NbCoachPanel *question; /* apart, or Orca would read it twice as the focus leaves the panel */
    NbGuessPanel *controls;
    GtkWidget *buttons;
    GtkButton *onward;
    GtkButton *other;
    NbPractice *practice;
    const NbPracticeView *view;
    const NbModeContext *context;
    const NbLesson *missed;    /* most often; NULL until that is known */
    GCancellable *cancellable; /* of the search for it */
    guint recount_source;
};

NB_DEFINE_WIDGET(NbPracticePage, nb_practice_page, NB_TYPE_PAGE)

static gboolean is_at(const NbPracticePage *self, NbPracticeStage stage)
{
    return self->view->stage == stage;
}

static gboolean can_try_again(const NbPracticePage *self)
{
    return is_at(self, NB_PRACTICE_GRADED) && self->view->verdict >= NB_VERDICT_MISSED;
}

static void show_deck(NbPracticePage *self, const GPtrArray *cards)
{
    g_autofree char *count = g_strdup_printf("%u", cards->len);
    g_autofree char *standing = g_strjoin(": ", _("Throws to try again"), count, NULL);
    g_autofree char *welcome =
        nb_practice_dup_welcome(self->view, cards, nb_day_today(self->context->time));
    g_autofree char *missed = NULL;
    const char *const others[] = {[FALSE] = NULL, [TRUE] = _("Open That Lesson")};

    if (self->missed != NULL && cards->len > 0) {
        missed = g_strdup_printf(_("Missed most often: %s"), _(self->missed->title));
    }
    g_object_set(self, "count", count, NULL);
    nb_coach_panel_show(self->panel,
                        &(NbCoachWords){.text = welcome, .point = missed, .unseen = standing});
    nb_button_show_label(self->onward, _("Start Practice"));
    nb_button_show_label(self->other, others[cards->len > 0]);
    gtk_widget_set_sensitive(GTK_WIDGET(self->other), missed != NULL);
}

static void find_lesson_cb(GTask *task, G_GNUC_UNUSED gpointer source, gpointer cards,
                           GCancellable *cancellable)
{
    g_task_return_pointer(task, (gpointer)nb_miss_find_commonest(cards, cancellable), NULL);
}

/* A page cancels its search before it goes. */
static void lesson_found_cb(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer page)
{
    const NbLesson *lesson = g_task_propagate_pointer(G_TASK(result), NULL);
    NbPracticePage *self = page;

    if (lesson != NULL) {
        self->missed = lesson;
        show_deck(self, g_task_get_task_data(G_TASK(result)));
    }
}

static void stop_resting(NbPracticePage *self)
{
    g_clear_handle_id(&self->recount_source, g_source_remove);
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
}

static void show_rest(NbPracticePage *self)
{
    GPtrArray *cards = nb_deck_list(self->context->progress);
    g_autoptr(GTask) task = NULL;

    stop_resting(self);
    show_deck(self, cards);
    self->cancellable = g_cancellable_new();
    task = g_task_new(NULL, self->cancellable, lesson_found_cb, self);
    g_task_set_task_data(task, cards, (GDestroyNotify)g_ptr_array_unref);
    g_task_run_in_thread(task, find_lesson_cb);
}

static void recount_cb(gpointer page)
{
    NB_PRACTICE_PAGE(page)->recount_source = 0;
    show_rest(page);
}

/* Games are rated, or erased, while the page is in view. */
static void progress_changed_cb(NbPracticePage *self, const char *key)
{
    if (is_at(self, NB_PRACTICE_RESTING) && g_str_has_prefix(key, NB_DECK_KEYS) &&
        self->recount_source == 0) {
        self->recount_source = g_idle_add_once(recount_cb, self);
    }
}

static void show_question(NbPracticePage *self)
{
    g_autofree char *caption = nb_practice_dup_caption(self->view);
    g_autofree char *question = nb_practice_dup_question(self->view);
    g_autofree char *hints = nb_hint_list_describe(self->hints);

    nb_coach_panel_show(self->question,
                        &(NbCoachWords){.caption = caption, .point = question, .unseen = hints});
    nb_guess_panel_ask(self->controls, _("Enter a number"), _("Throw"));
    nb_digit_entry_remark(nb_guess_panel_get_entry(self->controls), NULL);
    nb_announce(GTK_WIDGET(self), nb_property_get_text(self->question, "spoken"));
}

static void show_picture(NbPracticePage *self)
{
    const NbReview *answer = self->view->answer;
    const NbInningRating *inning = nb_review_get_inning(answer, 0);
    const NbClues clues = nb_review_get_clues_before(answer, 0);
    const NbSplit players = nb_split_find(answer->rules, clues, inning->clue.guess);
    const NbSplit coachs = nb_split_find(answer->rules, clues, inning->best);

    if (self->view->verdict == NB_VERDICT_SHOWN) {
        nb_split_picture_show(self->picture, NULL, &coachs);
    } else if (nb_code_equal(players.guess, coachs.guess)) {
        nb_split_picture_show(self->picture, &players, NULL);
    } else {
        nb_split_picture_show(self->picture, &players, &coachs);
    }
}

/* The coach's throw is in the picture, which is the Tab stop before. */
static void show_grade(NbPracticePage *self)
{
    const char *const onwards[] = {[FALSE] = _("Next"), [TRUE] = _("Go Back")};
    const char *const others[] = {[FALSE] = NULL, [TRUE] = _("Throw Again")};
    g_autofree char *reason = nb_practice_dup_reason(self->view);
    g_autofree char *unseen = NULL;

    if (can_try_again(self)) {
        unseen =
            g_strdup_printf(_("The coach would throw %s."),
                            nb_code_spaced(nb_review_get_inning(self->view->answer, 0)->best).str);
    }
    show_picture(self);
    nb_coach_panel_show(self->panel, &(NbCoachWords){.text = nb_practice_get_verdict(self->view),
                                                     .point = reason,
                                                     .unseen = unseen});
    nb_button_show_label(self->onward, onwards[self->view->source == NB_SOURCE_THROW_AGAIN]);
    nb_button_show_label(self->other, others[can_try_again(self)]);
    gtk_widget_set_sensitive(GTK_WIDGET(self->other), TRUE);
}

/* The focus is let go of before its widget is hidden. */
static void arrange(NbPracticePage *self)
{
    const gboolean is_asking = is_at(self, NB_PRACTICE_ASKING) || is_at(self, NB_PRACTICE_GRADING);
    const gpointer homes[] = {[FALSE] = self->panel, [TRUE] = self->controls};
    const gpointer models[] = {[FALSE] = NULL, [TRUE] = self->view->board};

    if (nb_property_get_pointer(self, "home") != homes[is_asking]) {
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    }
    g_object_set(self, "home", homes[is_asking], "model", models[is_asking], "resting",
                 is_at(self, NB_PRACTICE_RESTING), NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->controls), is_asking);
    gtk_widget_set_visible(GTK_WIDGET(self->panel), !is_asking);
    gtk_widget_set_visible(GTK_WIDGET(self->picture), is_at(self, NB_PRACTICE_GRADED));
    if (!is_at(self, NB_PRACTICE_RESTING)) {
        g_object_set(self->hints, "model", self->view->board, NULL);
    }
}

/* The focus comes last: if Orca hears of much else after it, it reads the news twice. */
static void moved_on_cb(NbPracticePage *self)
{
    stop_resting(self);
    arrange(self);
    if (is_at(self, NB_PRACTICE_RESTING)) {
        show_rest(self);
    } else if (is_at(self, NB_PRACTICE_ASKING)) {
        show_question(self);
    } else if (is_at(self, NB_PRACTICE_GRADED)) {
        show_grade(self);
    } else {
        nb_digit_entry_remark(nb_guess_panel_get_entry(self->controls),
                              _("The coach is thinking…"));
    }
    nb_page_take_focus(NB_PAGE(self));
}

static void thrown_cb(NbPracticePage *self, const char *text)
{
    g_autoptr(GError) error = NULL;

    if (!nb_practice_throw(self->practice, text, &error)) {
        nb_digit_entry_refuse(nb_guess_panel_get_entry(self->controls), error->message);
    }
}

static void onward_cb(NbPracticePage *self)
{
    if (is_at(self, NB_PRACTICE_RESTING)) {
        nb_practice_begin_sitting(self->practice);
        return;
    }
    nb_practice_go_on(self->practice);
    if (self->view->source == NB_SOURCE_THROW_AGAIN) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.mode", "s", self->view->way_back->name);
    }
}

static void other_cb(NbPracticePage *self)
{
    if (is_at(self, NB_PRACTICE_RESTING)) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.lesson", "s", self->missed->name);
    } else {
        nb_practice_try_again(self->practice);
    }
}

/* Enter on a text goes on. */
static gboolean key_pressed_cb(NbPracticePage *self, guint keyval)
{
    if (!nb_key_is_enter(keyval) || !gtk_widget_get_visible(self->buttons) ||
        gtk_widget_get_focus_child(self->buttons) != NULL) {
        return GDK_EVENT_PROPAGATE;
    }
    onward_cb(self);
    return GDK_EVENT_STOP;
}

static void attach(NbPage *page, NbGameManager *manager, G_GNUC_UNUSED GSettings *settings)
{
    NbPracticePage *self = NB_PRACTICE_PAGE(page);

    self->practice = nb_property_get_pointer(manager, "activity");
    self->view = nb_practice_get_view(self->practice);
    self->context = nb_game_manager_get_context(manager);
    nb_page_follow(self, self->practice, "moved-on", G_CALLBACK(moved_on_cb));
    nb_page_follow(self, self->context->progress, "changed", G_CALLBACK(progress_changed_cb));
    moved_on_cb(self);
}

/* After a miss, typing is trying again. */
static void type_digit(NbPage *page, guint digit)
{
    if (can_try_again(NB_PRACTICE_PAGE(page))) {
        nb_practice_try_again(NB_PRACTICE_PAGE(page)->practice);
    }
    NB_PAGE_CLASS(nb_practice_page_parent_class)->type_digit(page, digit);
}

static void show_answer(NbPage *page)
{
    nb_practice_show_answer(NB_PRACTICE_PAGE(page)->practice);
}

static void unroot(GtkWidget *widget)
{
    stop_resting(NB_PRACTICE_PAGE(widget));
    GTK_WIDGET_CLASS(nb_practice_page_parent_class)->unroot(widget);
}

static void nb_practice_page_class_init(NbPracticePageClass *klass)
{
    GTK_WIDGET_CLASS(klass)->unroot = unroot;
    NB_PAGE_CLASS(klass)->attach = attach;
    NB_PAGE_CLASS(klass)->type_digit = type_digit;
    NB_PAGE_CLASS(klass)->ask_coach = show_answer;
    NB_PAGE_CLASS(klass)->explain = show_answer;
    NB_INSTALL_PROPERTIES(klass, {"resting", G_TYPE_BOOLEAN}, {"count", G_TYPE_STRING});
    NB_LOAD_TEMPLATE(klass, "pages/practice/nb-practice-page", NB_TYPE_PAGE_LAYOUT,
                     NB_TYPE_HINT_LIST, NB_TYPE_SPLIT_PICTURE, NB_TYPE_COACH_PANEL,
                     NB_TYPE_GUESS_PANEL);
    NB_BIND_CHILDREN(klass, NbPracticePage, hints, picture, panel, question, controls, buttons,
                     onward, other);
    NB_BIND_CALLBACKS(klass, thrown_cb, onward_cb, other_cb, key_pressed_cb, nb_hint_list_step);
}
