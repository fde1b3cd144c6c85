#include "gui/pages/lesson/nb-lesson-list.h"

#include "gui/widgets/nb-choice-row.h"
#include "gui/widgets/nb-scrolled-body.h"
#include "gui/widgets/nb-template.h"
#include "modes/lesson/nb-lesson.h"

#include <glib/gi18n.h>

struct _NbLessonList {
    AdwBin parent_instance;
    GtkLabel *progress;
    GtkListBox *rows;
    NbChoiceRow *next;
};

NB_DEFINE_WIDGET(NbLessonList, nb_lesson_list, ADW_TYPE_BIN)

static void row_activated_cb(NbLessonList *self, const NbChoiceRow *row)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.play-choice", "s",
                               nb_choice_row_get_value(row));
}

static void nb_lesson_list_class_init(NbLessonListClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "pages/lesson/nb-lesson-list", NB_TYPE_SCROLLED_BODY);
    NB_BIND_CHILDREN(klass, NbLessonList, progress, rows);
    NB_BIND_CALLBACKS(klass, row_activated_cb);
}

static void add_row(NbLessonList *self, guint index, const NbProgress *done)
{
    const NbLesson *lesson = nb_lesson_at(index);
    g_autofree char *title = g_strdup_printf("%u. %s", index + 1, _(lesson->title));
    const guint stars = nb_lesson_count_stars(lesson, done);
    g_autofree char *tag = g_strdup_printf(ngettext("%u star", "%u stars", stars), stars);
    NbChoiceText text = {lesson->name, title, .body = _(lesson->blurb)};
    NbChoiceRow *row = NULL;

    if (stars > 0) {
        text.tag = tag;
    }
    row = nb_choice_row_add(self->rows, &text);
    if (index == 0 || lesson == nb_lesson_find_undone(done)) {
        self->next = row;
    }
}

NbLessonList *nb_lesson_list_new(const NbProgress *done)
{
    NbLessonList *self = g_object_new(NB_TYPE_LESSON_LIST, NULL);
    g_autofree char *progress = NULL;
    guint count = 0;
    guint finished = 0;

    for (; nb_lesson_at(count) != NULL; count++) {
        add_row(self, count, done);
        finished += (guint)nb_lesson_is_done(nb_lesson_at(count), done);
    }
    progress =
        g_strdup_printf(_("%1$u of %2$u lessons done. Each takes a few minutes."), finished, count);
    gtk_label_set_text(self->progress, progress);
    return self;
}

GtkWidget *nb_lesson_list_get_next(const NbLessonList *self)
{
    return GTK_WIDGET(self->next);
}

const char *nb_lesson_list_get_progress(const NbLessonList *self)
{
    return gtk_label_get_text(self->progress);
}
