#include "gui/records/nb-records-dialog.h"

#include "core/nb-player.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/modes/nb-sharing.h"
#include "gui/records/nb-career-page.h"
#include "gui/records/nb-recent-games.h"
#include "gui/widgets/nb-notice-bar.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbRecordsDialog {
    NbDialog parent_instance;
    NbNoticeBar *offer;
    GtkStack *pages;
    NbRecentGames *recent;
    NbCareerPage *career;
    NbGameManager *manager;
};

NB_DEFINE_WIDGET(NbRecordsDialog, nb_records_dialog, NB_TYPE_DIALOG)

static void focus_page(NbRecordsDialog *self)
{
    if (gtk_stack_get_visible_child(self->pages) == GTK_WIDGET(self->career)) {
        nb_career_page_take_focus(self->career);
    } else {
        nb_widget_focus_first(GTK_WIDGET(self->recent));
    }
}

/* The focus goes first, or the stack would move it by itself, and that be spoken. */
static void turn_page_action(NbRecordsDialog *self)
{
    GtkWidget *page = GTK_WIDGET(self->career);

    if (gtk_stack_get_visible_child(self->pages) == page) {
        page = GTK_WIDGET(self->recent);
    }
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_stack_set_visible_child(self->pages, page);
    focus_page(self);
    nb_announce(page, gtk_stack_page_get_title(gtk_stack_get_page(self->pages, page)));
}

static void register_cb(GtkWindow *self)
{
    gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(self)), "win.register",
                               NULL);
}

static void nb_records_dialog_class_init(NbRecordsDialogClass *klass)
{
    nb_template_add_action(klass, "records.turn-page", NULL, G_CALLBACK(turn_page_action));
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_r, GDK_CONTROL_MASK,
                                        "records.turn-page", NULL);
    NB_LOAD_TEMPLATE(klass, "records/nb-records-dialog", NB_TYPE_NOTICE_BAR, NB_TYPE_RECENT_GAMES,
                     NB_TYPE_CAREER_PAGE);
    NB_BIND_CHILDREN(klass, NbRecordsDialog, offer, pages, recent, career);
    NB_BIND_CALLBACKS(klass, register_cb);
}

static void show_keeping(NbRecordsDialog *self, NbStore *store)
{
    const char *offer = _("Register, and your games are kept.");

    if (nb_store_get_keeps_career(store)) {
        nb_recent_games_show_kept(self->recent);
        offer = _("Play under your own name.");
    }
    if (nb_store_is_attached(store) && !nb_player_is_registered(nb_store_get_progress(store))) {
        nb_notice_bar_show(self->offer, offer, _("Register"));
    }
}

NbDialog *nb_records_dialog_new(NbGameManager *manager)
{
    NbRecordsDialog *self = g_object_new(NB_TYPE_RECORDS_DIALOG, NULL);

    self->manager = manager;
    nb_recent_games_attach(self->recent, manager);
    nb_career_page_attach(self->career, manager);
    show_keeping(self, nb_game_manager_get_store(manager));
    focus_page(self);
    return NB_DIALOG(self);
}

void nb_records_dialog_share(NbRecordsDialog *self, const NbGameState *game)
{
    nb_sharing_copy_record(GTK_WIDGET(self), self->manager, game);
}
