#include "gui/pages/lesson/nb-lesson-page.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/pages/lesson/nb-lesson-board.h"
#include "gui/pages/lesson/nb-lesson-list.h"
#include "gui/pages/nb-page.h"

struct _NbLessonPage {
    AdwBin parent_instance;
    NbCourse *course;
    const NbProgress *progress;
};

static void page_init(NbPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(NbLessonPage, nb_lesson_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(NB_TYPE_PAGE, page_init))

static GtkWidget *get_child(gpointer self)
{
    return adw_bin_get_child(ADW_BIN(self));
}

static void replace_child(NbLessonPage *self, GtkWidget *child)
{
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    adw_bin_set_child(ADW_BIN(self), child);
}

static void show_list(NbLessonPage *self)
{
    replace_child(self, nb_lesson_list_new(self->progress));
    nb_announce(GTK_WIDGET(self), nb_lesson_list_get_progress(NB_LESSON_LIST(get_child(self))));
}

static void changed_cb(NbLessonPage *self)
{
    if (nb_course_get_stage(self->course) == NB_COURSE_LISTING) {
        show_list(self);
        return;
    }
    if (!NB_IS_LESSON_BOARD(get_child(self))) {
        replace_child(self, nb_lesson_board_new(self->course));
    }
    nb_lesson_board_refresh(NB_LESSON_BOARD(get_child(self)));
}

static void attach(NbPage *page, NbGameManager *manager, G_GNUC_UNUSED GSettings *settings)
{
    NbLessonPage *self = NB_LESSON_PAGE(page);

    self->course = g_object_ref(NB_COURSE(nb_property_get_pointer(manager, "activity")));
    self->progress = nb_game_manager_get_context(manager)->progress;
    g_signal_connect_object(self->course, "moved-on", G_CALLBACK(changed_cb), self,
                            G_CONNECT_SWAPPED);
    changed_cb(self);
}

static void take_focus(NbPage *page)
{
    if (NB_IS_LESSON_BOARD(get_child(page))) {
        nb_lesson_board_take_focus(NB_LESSON_BOARD(get_child(page)));
    } else {
        nb_lesson_list_take_focus(NB_LESSON_LIST(get_child(page)));
    }
}

static void type_digit(NbPage *page, guint digit)
{
    if (NB_IS_LESSON_BOARD(get_child(page))) {
        nb_lesson_board_type_digit(NB_LESSON_BOARD(get_child(page)), digit);
    }
}

static NbGameModel *get_model(NbPage *page)
{
    const NbCourse *course = NB_LESSON_PAGE(page)->course;

    if (nb_course_get_lesson(course) == NULL || !nb_course_get_lesson(course)->kind->has_notes) {
        return NULL;
    }
    return nb_course_get_board(course);
}

static void help(NbPage *page)
{
    NbCourse *course = NB_LESSON_PAGE(page)->course;

    if (nb_course_get_stage(course) == NB_COURSE_TELLING) {
        nb_course_go_on(course);
    } else {
        nb_course_show_answer(course);
    }
}

static void page_init(NbPageInterface *iface)
{
    iface->attach = attach;
    iface->take_focus = take_focus;
    iface->type_digit = type_digit;
    iface->get_model = get_model;
    iface->ask_coach = help;
    iface->explain = help;
}

/* A page that has left its window may live on for a moment, and must then stay out of the way. */
static void unroot(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_data(NB_LESSON_PAGE(widget)->course, widget);
    GTK_WIDGET_CLASS(nb_lesson_page_parent_class)->unroot(widget);
}

static void finalize(GObject *object)
{
    g_clear_object(&NB_LESSON_PAGE(object)->course);
    G_OBJECT_CLASS(nb_lesson_page_parent_class)->finalize(object);
}

static void nb_lesson_page_class_init(NbLessonPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->unroot = unroot;
}

static void nb_lesson_page_init(G_GNUC_UNUSED NbLessonPage *self) {}
