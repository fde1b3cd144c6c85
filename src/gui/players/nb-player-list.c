#include "gui/players/nb-player-list.h"

#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/players/nb-name-field.h"
#include "gui/players/nb-shirt.h"
#include "gui/widgets/nb-choice-row.h"
#include "gui/widgets/nb-template.h"
#include "modes/nb-stars.h"

#include <glib/gi18n.h>

enum { MOST_AT_A_GLANCE = 6 };

struct _NbPlayerList {
    GtkBox parent_instance;
    NbNameField *field;
    GtkListBox *rows;
    NbChoiceRow *guest;    /* or NULL */
    GtkWidget *best_match; /* what Enter picks, or NULL */
};

NB_DEFINE_WIDGET(NbPlayerList, nb_player_list, GTK_TYPE_BOX)

static guint picked_signal;

/* A row's value is the key of its name. */
static int compare_rows(GtkListBoxRow *a, GtkListBoxRow *b, G_GNUC_UNUSED gpointer data)
{
    return strcmp(nb_choice_row_get_value(NB_CHOICE_ROW(a)),
                  nb_choice_row_get_value(NB_CHOICE_ROW(b)));
}

static guint slot_of(gpointer row)
{
    return GPOINTER_TO_UINT(g_object_get_data(row, "slot"));
}

static void narrow_row(NbPlayerList *self, GtkWidget *row, const char *key)
{
    const char *own = nb_choice_row_get_value(NB_CHOICE_ROW(row));
    const gboolean is_exact =
        g_str_equal(own, key) || g_strcmp0(g_object_get_data(G_OBJECT(row), "number"), key) == 0;

    gtk_widget_set_visible(row, is_exact || strstr(own, key) != NULL || slot_of(row) == 0);
    if (gtk_widget_get_visible(row) && (self->best_match == NULL || is_exact)) {
        self->best_match = row;
    }
}

static void name_guest(NbPlayerList *self, const char *typed)
{
    g_autofree char *name = nb_name_read(typed, NULL);

    if (name == NULL) {
        g_object_set(self->guest, "title", _("Guest"), "tag", NULL, NULL);
    } else {
        g_object_set(self->guest, "title", name, "tag", _("Guest"), NULL);
        gtk_widget_set_visible(GTK_WIDGET(self->guest), nb_player_find_by_name(name) == NULL);
    }
}

static void narrow_cb(NbPlayerList *self)
{
    const char *typed = nb_property_get_text(self->field, "typed");
    g_autofree char *key = g_strstrip(nb_name_dup_key(typed));

    self->best_match = NULL;
    for (int i = 0; gtk_list_box_get_row_at_index(self->rows, i) != NULL; i++) {
        narrow_row(self, GTK_WIDGET(gtk_list_box_get_row_at_index(self->rows, i)), key);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->rows), self->best_match != NULL);
    if (self->guest != NULL) {
        name_guest(self, typed);
    }
}

static void row_activated_cb(NbPlayerList *self, GtkWidget *row)
{
    g_signal_emit(self, picked_signal, 0, slot_of(row));
}

static void activate_cb(NbPlayerList *self)
{
    if (self->best_match == NULL) {
        nb_announce(GTK_WIDGET(self), _("No player has that name."));
    } else {
        row_activated_cb(self, self->best_match);
    }
}

static void nb_player_list_class_init(NbPlayerListClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "players/nb-player-list", NB_TYPE_NAME_FIELD);
    NB_BIND_CHILDREN(klass, NbPlayerList, field, rows);
    NB_BIND_CALLBACKS(klass, narrow_cb, activate_cb, row_activated_cb);
    picked_signal = nb_signal_new(NB_TYPE_PLAYER_LIST, "picked", G_TYPE_UINT);
}

static NbChoiceRow *add_row(NbPlayerList *self, const NbChoiceText *text, NbPlayerCard card)
{
    NbChoiceRow *row = nb_choice_row_add(self->rows, text);
    NbShirt *shirt = g_object_new(NB_TYPE_SHIRT, NULL);

    nb_shirt_show(shirt, card);
    gtk_box_prepend(GTK_BOX(gtk_list_box_row_get_child(GTK_LIST_BOX_ROW(row))), GTK_WIDGET(shirt));
    return row;
}

static void add_player(NbPlayerList *self, guint slot)
{
    const NbPlayerCard card = nb_player_get_card(nb_player_at(slot));
    g_autofree char *key = g_strdup("");
    g_autofree char *stars = nb_player_dup_stars(nb_player_at(slot));
    g_autofree char *spoken = nb_player_describe(nb_player_at(slot));
    GObject *row = NULL;

    if (card.name != NULL) {
        g_free(key);
        key = nb_name_dup_key(card.name);
    }
    row =
        G_OBJECT(add_row(self, &(NbChoiceText){key, nb_card_get_title(card), .tag = stars}, card));
    g_object_set_data(row, "slot", GUINT_TO_POINTER(slot));
    if (card.name != NULL) {
        g_object_set_data_full(row, "number", g_strdup_printf("%u", card.number), g_free);
    }
    nb_set_accessible_name(GTK_WIDGET(row), spoken);
}

static void fill(NbPlayerList *self, const NbProgress *left_out, const char *prompt)
{
    for (guint slot = NB_FIRST_SLOT; slot <= NB_LAST_SLOT; slot++) {
        const NbProgress *player = nb_player_at(slot);

        if (player != NULL && player != left_out &&
            (self->guest == NULL || nb_player_is_registered(player))) {
            add_player(self, slot);
        }
    }
    gtk_list_box_set_sort_func(self->rows, compare_rows, NULL, NULL);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->field), prompt);
    narrow_cb(self);
}

void nb_player_list_offer_others(NbPlayerList *self, const NbProgress *left_out)
{
    fill(self, left_out, _("Find by name or number"));
    gtk_widget_set_visible(GTK_WIDGET(self->field),
                           gtk_list_box_get_row_at_index(self->rows, MOST_AT_A_GLANCE) != NULL);
}

void nb_player_list_offer_friends(NbPlayerList *self, const NbProgress *left_out)
{
    self->guest =
        add_row(self, &(NbChoiceText){.value = "", .title = _("Guest")}, (NbPlayerCard){0});
    fill(self, left_out, _("Name"));
}

const char *nb_player_list_get_typed(NbPlayerList *self)
{
    return nb_name_field_finish(self->field);
}

char *nb_player_dup_stars(const NbProgress *player)
{
    return g_strdup_printf("★ %u", nb_stars_get_total(player));
}

char *nb_player_describe(const NbProgress *player)
{
    const guint count = nb_stars_get_total(player);
    g_autofree char *who = nb_card_describe(nb_player_get_card(player));
    g_autofree char *stars = g_strdup_printf(ngettext("%u star", "%u stars", count), count);

    return g_strjoin(", ", who, stars, NULL);
}
