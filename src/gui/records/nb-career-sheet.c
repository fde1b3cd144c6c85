#include "gui/records/nb-career-sheet.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/records/nb-career-card.h"
#include "gui/records/nb-career-charts.h"
#include "gui/records/nb-record-row.h"
#include "gui/records/nb-skill-sheet.h"
#include "gui/widgets/nb-paragraph.h"
#include "gui/widgets/nb-template.h"
#include "store/nb-career-words.h"

#include <glib/gi18n.h>

enum { BUTTON_STOP = -1 };

/* GTK lays out 200 items of any long list, in view or not. So the page opens with those that fill
 * it, the other parts and the first games join a few to a frame, and the rest when come to. */
enum { FIRST_ITEMS = 6, ITEMS_PER_FRAME = 4, FIRST_GAMES = 12 };

struct _NbCareerSheet {
    GtkBox parent_instance;
    GtkButton *past_games;
    GtkWidget *list;
    GtkNoSelection *items;
    GtkSliceListModel *listed; /* the items that have joined */
    GListStore *parts;         /* GtkWidget: the items above the games */
};

G_DEFINE_FINAL_TYPE(NbCareerSheet, nb_career_sheet, GTK_TYPE_BOX)

static void bind_cb(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    gpointer content = gtk_list_item_get_item(item);

    gtk_list_item_set_activatable(item, NB_IS_RECORD(content));
    if (!NB_IS_RECORD(content)) {
        gtk_list_item_set_child(item, content);
        nb_set_accessible_name(gtk_widget_get_parent(content), _("Career"));
        return;
    }
    if (gtk_list_item_get_child(item) == NULL) {
        gtk_list_item_set_child(item, g_object_new(NB_TYPE_RECORD_ROW, NULL));
    }
    nb_record_row_show(NB_RECORD_ROW(gtk_list_item_get_child(item)), content, TRUE);
}

static void unbind_cb(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    if (!NB_IS_RECORD_ROW(gtk_list_item_get_child(item))) {
        gtk_list_item_set_child(item, NULL);
    }
}

static void activate_cb(NbCareerSheet *self, guint position)
{
    g_autoptr(GObject) content = g_list_model_get_item(G_LIST_MODEL(self->items), position);

    if (NB_IS_RECORD(content)) {
        nb_record_row_review(GTK_WIDGET(self), NB_RECORD(content));
    }
}

static int count_parts(const NbCareerSheet *self)
{
    return (int)g_list_model_get_n_items(G_LIST_MODEL(self->parts));
}

static void list_at_least(NbCareerSheet *self, guint count)
{
    gtk_slice_list_model_set_size(self->listed,
                                  MAX(count, gtk_slice_list_model_get_size(self->listed)));
}

static gboolean list_more_cb(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                             G_GNUC_UNUSED gpointer data)
{
    NbCareerSheet *self = NB_CAREER_SHEET(widget);
    const guint wanted = (guint)count_parts(self) + FIRST_GAMES;
    const guint count = gtk_slice_list_model_get_size(self->listed);

    if (gtk_widget_get_height(widget) > 0) {
        list_at_least(self, MIN(count + ITEMS_PER_FRAME, wanted));
    }
    return count < wanted;
}

/* The list's item that holds a part. It is scrolled to, so that it exists. */
static GtkWidget *reach_part(NbCareerSheet *self, int index)
{
    g_autoptr(GtkWidget) part = g_list_model_get_item(G_LIST_MODEL(self->parts), (guint)index);

    list_at_least(self, (guint)index + 1);
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", (guint)index);
    return gtk_widget_get_parent(part);
}

static gboolean list_every_game_cb(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                                   G_GNUC_UNUSED gpointer data)
{
    list_at_least(NB_CAREER_SHEET(widget), G_MAXINT);
    return G_SOURCE_REMOVE;
}

/* This may come during a layout, when the list must not change. */
static void scrolled_cb(NbCareerSheet *self, GtkAdjustment *scroll)
{
    if (gtk_adjustment_get_value(scroll) + 2 * gtk_adjustment_get_page_size(scroll) >=
        gtk_adjustment_get_upper(scroll)) {
        gtk_widget_add_tick_callback(GTK_WIDGET(self), list_every_game_cb, NULL, NULL);
    }
}

static int measure_above(GtkWidget *item, int width)
{
    int total = 0;

    for (GtkWidget *at = gtk_widget_get_prev_sibling(item); at != NULL;
         at = gtk_widget_get_prev_sibling(at)) {
        int height = 0;

        gtk_widget_measure(at, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
        total += height;
    }
    return total;
}

/* Scrolling to the games' heading from above would leave it at the foot of the view. */
static gboolean raise_when_laid_out_cb(GtkWidget *heading, G_GNUC_UNUSED GdkFrameClock *clock,
                                       gpointer list)
{
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(list);
    int top = 0;

    if (gtk_widget_get_height(heading) == 0) {
        return G_SOURCE_CONTINUE;
    }
    top = measure_above(heading, gtk_widget_get_width(list));
    gtk_adjustment_set_value(scroll, MAX(top, gtk_adjustment_get_value(scroll)));
    return G_SOURCE_REMOVE;
}

static gboolean focus_newest_game(NbCareerSheet *self)
{
    GtkWidget *heading = reach_part(self, count_parts(self) - 1);
    GtkWidget *game = NULL;

    if (raise_when_laid_out_cb(heading, NULL, self->list) == G_SOURCE_CONTINUE) {
        gtk_widget_add_tick_callback(heading, raise_when_laid_out_cb, self->list, NULL);
    }
    list_at_least(self, G_MAXINT);
    game = gtk_widget_get_next_sibling(heading);
    return game != NULL && gtk_widget_grab_focus(game);
}

static void past_games_cb(NbCareerSheet *self)
{
    focus_newest_game(self);
}

/* The stops of Tab are the button, each part by its index, and then all the games as one. */
static int find_next_stop(const NbCareerSheet *self, int step)
{
    GtkWidget *item = gtk_widget_get_focus_child(self->list);
    guint index = 0;

    if (gtk_widget_is_focus(GTK_WIDGET(self->past_games))) {
        return BUTTON_STOP + step;
    }
    if (item == NULL && step > 0) {
        return BUTTON_STOP + !gtk_widget_get_visible(GTK_WIDGET(self->past_games));
    }
    if (item == NULL) {
        return count_parts(self) - !gtk_widget_get_visible(GTK_WIDGET(self->past_games));
    }
    if (g_list_store_find(self->parts, gtk_widget_get_first_child(item), &index)) {
        return (int)index + step;
    }
    return count_parts(self) + step;
}

static gboolean focus_stop(NbCareerSheet *self, int stop)
{
    if (stop == BUTTON_STOP) {
        return gtk_widget_get_visible(GTK_WIDGET(self->past_games)) &&
               gtk_widget_grab_focus(GTK_WIDGET(self->past_games));
    }
    if (stop == count_parts(self)) {
        return focus_newest_game(self);
    }
    return stop >= 0 && stop < count_parts(self) && gtk_widget_grab_focus(reach_part(self, stop));
}

/* By itself, Tab would skip the parts that are out of view, and never get past the games. */
static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    const int step = (direction == GTK_DIR_TAB_FORWARD) - (direction == GTK_DIR_TAB_BACKWARD);

    if (step == 0) {
        return GTK_WIDGET_CLASS(nb_career_sheet_parent_class)->focus(widget, direction);
    }
    return focus_stop(NB_CAREER_SHEET(widget), find_next_stop(NB_CAREER_SHEET(widget), step));
}

static void add_part(NbCareerSheet *self, gpointer part)
{
    gtk_widget_add_css_class(part, "part");
    g_list_store_append(self->parts, g_object_ref_sink(part));
    g_object_unref(part);
}

static void add_note(NbCareerSheet *self, const char *text, const char *css_class)
{
    GtkWidget *note = g_object_new(NB_TYPE_PARAGRAPH, "label", text, NULL);

    gtk_widget_add_css_class(note, css_class);
    add_part(self, note);
}

static void add_skill(NbCareerSheet *self, NbSkillSheet skill)
{
    skill.loss = g_object_new(NB_TYPE_CHART, NULL);
    add_part(self, skill.loss);
    if (skill.mode->game->has_luck) {
        skill.luck = g_object_new(NB_TYPE_CHART, NULL);
        add_part(self, skill.luck);
    }
    nb_skill_sheet_follow(skill);
}

static void add_summary(NbCareerSheet *self, const NbSummary *summary, const NbMode *mode,
                        NbGameManager *manager)
{
    const double par = nb_mode_get_par(mode, summary->rules);
    const NbTrend trend = nb_summary_get_trend(summary);
    NbCareerCard *card = nb_career_card_new(summary, par);

    if (mode->game->choice == NB_CHOICE_DAY) {
        const NbModeContext *context = nb_game_manager_get_context(manager);

        nb_career_card_add_streaks(card, (NbDailyTries){context->progress, summary->rules.length},
                                   nb_day_today(context->time));
    }
    add_part(self, card);
    if (mode->game->has_review) {
        add_skill(self, (NbSkillSheet){nb_game_manager_get_rater(manager), mode, summary->rules,
                                       .card = card});
    }
    add_part(self, nb_career_chart_attempts(summary));
    if (trend.count > 1) {
        add_part(self, nb_career_chart_trend(&trend, par));
    }
}

static void add_summaries(NbCareerSheet *self, const NbCareer *career, const NbMode *mode,
                          NbGameManager *manager)
{
    const NbRules in_play = nb_game_manager_get_rules(manager);
    GQueue order = G_QUEUE_INIT;

    for (guint i = 0; nb_career_get_summary(career, i) != NULL; i++) {
        const NbSummary *summary = nb_career_get_summary(career, i);
        const int place = (int)(i * (guint)!nb_rules_equal(summary->rules, in_play));

        g_queue_push_nth(&order, (gpointer)summary, place);
    }
    while (!g_queue_is_empty(&order)) {
        add_summary(self, g_queue_pop_head(&order), mode, manager);
    }
}

static void add_warnings(NbCareerSheet *self, const NbCareer *career, const NbMode *mode)
{
    g_autofree char *skipped = nb_career_describe_skipped(nb_career_count_skipped(career));

    if (nb_career_count_skipped(career) > 0) {
        add_note(self, skipped, "notice");
    }
    if (mode->page == NB_PAGE_REVERSE) {
        add_note(self,
                 _("Here the attempts are the computer’s, and a win is a number that it found."),
                 "quiet");
    }
}

static void list_games(NbCareerSheet *self, NbCareer *career)
{
    const guint games = g_list_model_get_n_items(G_LIST_MODEL(career));
    g_autofree char *label = g_strdup_printf(_("Past Games (%u)"), games);
    GListStore *lists = g_list_store_new(G_TYPE_LIST_MODEL);
    g_autoptr(GtkFlattenListModel) items = NULL;

    gtk_button_set_label(self->past_games, label);
    gtk_widget_set_visible(GTK_WIDGET(self->past_games), games > 0);
    if (games > 0) {
        add_note(self, _("Past Games"), "title-4");
    }
    g_list_store_append(lists, self->parts);
    g_list_store_append(lists, career);
    items = gtk_flatten_list_model_new(G_LIST_MODEL(lists));
    gtk_slice_list_model_set_model(self->listed, G_LIST_MODEL(items));
    gtk_no_selection_set_model(self->items, G_LIST_MODEL(self->listed));
    gtk_widget_add_tick_callback(GTK_WIDGET(self), list_more_cb, NULL, NULL);
}

static void dispose(GObject *object)
{
    G_OBJECT_CLASS(nb_career_sheet_parent_class)->dispose(object);
    g_clear_object(&NB_CAREER_SHEET(object)->parts);
    g_clear_object(&NB_CAREER_SHEET(object)->listed);
}

static void nb_career_sheet_class_init(NbCareerSheetClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->focus = focus;
    NB_LOAD_TEMPLATE(klass, "records/nb-career-sheet");
    NB_BIND_CHILDREN(klass, NbCareerSheet, past_games, list, items);
    NB_BIND_CALLBACKS(klass, past_games_cb, bind_cb, unbind_cb, activate_cb);
}

static void nb_career_sheet_init(NbCareerSheet *self)
{
    self->listed = gtk_slice_list_model_new(NULL, 0, FIRST_ITEMS);
    self->parts = g_list_store_new(GTK_TYPE_WIDGET);
    gtk_widget_init_template(GTK_WIDGET(self));
    nb_record_row_install_keys(self->list);
    g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list)),
                            "value-changed", G_CALLBACK(scrolled_cb), self, G_CONNECT_SWAPPED);
}

GtkWidget *nb_career_sheet_new(NbCareer *career, const NbMode *mode, NbGameManager *manager)
{
    NbCareerSheet *self = g_object_new(NB_TYPE_CAREER_SHEET, NULL);

    add_warnings(self, career, mode);
    add_summaries(self, career, mode, manager);
    if (nb_career_get_summary(career, 0) != NULL) {
        add_note(self,
                 _("The mean is of wins. Fewest attempts and best time count only wins without the "
                   "coach. A time counts only if the hints were hidden whenever the clock stood."),
                 "footnote");
    }
    list_games(self, career);
    return GTK_WIDGET(self);
}
