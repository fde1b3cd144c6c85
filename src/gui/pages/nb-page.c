#include "gui/pages/nb-page.h"

#include "gui/pages/board/nb-board-page.h"
#include "gui/pages/duel/nb-duel-page.h"
#include "gui/pages/lesson/nb-lesson-page.h"
#include "gui/pages/reverse/nb-reverse-page.h"

G_DEFINE_INTERFACE(NbPage, nb_page, GTK_TYPE_WIDGET)

static void nb_page_default_init(G_GNUC_UNUSED NbPageInterface *iface) {}

NbPage *nb_page_new(NbPageKind kind)
{
    static GType (*const types[])(void) = {
        [NB_PAGE_BOARD] = nb_board_page_get_type,
        [NB_PAGE_DUEL] = nb_duel_page_get_type,
        [NB_PAGE_REVERSE] = nb_reverse_page_get_type,
        [NB_PAGE_LESSON] = nb_lesson_page_get_type,
    };

    return g_object_new(types[kind](), NULL);
}

void nb_page_attach(NbPage *self, NbGameManager *manager, GSettings *settings)
{
    NB_PAGE_GET_IFACE(self)->attach(self, manager, settings);
}

void nb_page_take_focus(NbPage *self)
{
    NB_PAGE_GET_IFACE(self)->take_focus(self);
}

void nb_page_type_digit(NbPage *self, guint digit)
{
    NB_PAGE_GET_IFACE(self)->type_digit(self, digit);
}

void nb_page_ask_coach(NbPage *self)
{
    NB_PAGE_GET_IFACE(self)->ask_coach(self);
}

void nb_page_explain(NbPage *self)
{
    NB_PAGE_GET_IFACE(self)->explain(self);
}

NbGameModel *nb_page_get_model(NbPage *self)
{
    return NB_PAGE_GET_IFACE(self)->get_model(self);
}
