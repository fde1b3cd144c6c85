#include "gui/pages/nb-page.h"

#include "gui/pages/board/nb-board-page.h"
#include "gui/pages/duel/nb-duel-page.h"
#include "gui/pages/lesson/nb-lesson-page.h"
#include "gui/pages/practice/nb-practice-page.h"
#include "gui/pages/reverse/nb-reverse-page.h"
#include "gui/pages/room/nb-room-page.h"
#include "gui/pages/season/nb-season-page.h"
#include "gui/pages/teams/nb-teams-page.h"
#include "gui/widgets/nb-keys.h"

G_DEFINE_ABSTRACT_TYPE(NbPage, nb_page, ADW_TYPE_BIN)

static void type_digit(NbPage *self, guint digit)
{
    GtkWidget *focus = NULL;

    nb_page_take_focus(self);
    focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    if (GTK_IS_EDITABLE(focus)) {
        nb_editable_type_digit(GTK_EDITABLE(focus), digit);
    }
}

static void nb_page_class_init(NbPageClass *klass)
{
    klass->type_digit = type_digit;
    NB_INSTALL_PROPERTIES(klass, {"manager", NB_TYPE_GAME_MANAGER}, {"home", G_TYPE_POINTER},
                          {"model", NB_TYPE_GAME_MODEL});
}

static void nb_page_init(G_GNUC_UNUSED NbPage *self) {}

NbPage *nb_page_new(NbPageKind kind)
{
    static GType (*const types[])(void) = {
        [NB_PAGE_BOARD] = nb_board_page_get_type,       [NB_PAGE_DUEL] = nb_duel_page_get_type,
        [NB_PAGE_REVERSE] = nb_reverse_page_get_type,   [NB_PAGE_LESSON] = nb_lesson_page_get_type,
        [NB_PAGE_SEASON] = nb_season_page_get_type,     [NB_PAGE_TEAMS] = nb_teams_page_get_type,
        [NB_PAGE_PRACTICE] = nb_practice_page_get_type, [NB_PAGE_ROOM] = nb_room_page_get_type,
    };

    return g_object_new(types[kind](), NULL);
}

void nb_page_attach(NbPage *self, NbGameManager *manager, GSettings *settings)
{
    g_object_set(self, "manager", manager, NULL);
    NB_PAGE_GET_CLASS(self)->attach(self, manager, settings);
}

/* A page that has left its window may live on for a moment, and must then stay out of the way. */
static void left_cb(gpointer self, G_GNUC_UNUSED const GParamSpec *property, gpointer source)
{
    g_signal_handlers_disconnect_by_data(source, self);
}

void nb_page_follow(gpointer self, gpointer source, const char *signal, GCallback callback)
{
    g_signal_connect_object(source, signal, callback, self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self, "notify::root", G_CALLBACK(left_cb), source, G_CONNECT_DEFAULT);
}

/* The focus moves before its widget is hidden. */
void nb_page_swap(NbPage *self, gpointer shown, gpointer home, gpointer hidden)
{
    gtk_widget_set_visible(shown, TRUE);
    g_object_set(self, "home", home, NULL);
    gtk_widget_grab_focus(home);
    gtk_widget_set_visible(hidden, FALSE);
}

void nb_page_take_focus(NbPage *self)
{
    gtk_widget_grab_focus(nb_property_get_pointer(self, "home"));
}

void nb_page_type_digit(NbPage *self, guint digit)
{
    NB_PAGE_GET_CLASS(self)->type_digit(self, digit);
}

NbGameModel *nb_page_get_model(NbPage *self)
{
    return nb_property_get_pointer(self, "model");
}
