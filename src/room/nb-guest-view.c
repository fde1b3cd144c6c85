#include "room/nb-guest-view.h"

#include "core/nb-player.h"
#include "modes/nb-stars.h"
#include "modes/room/nb-ranking.h"
#include "modes/room/nb-room-words.h"

#include <glib/gi18n.h>

#define NEW_OBJECT G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE_VARDICT)

enum { STEPS_TO_A_BASE = 4, RUN_STEPS = 4 * STEPS_TO_A_BASE };

static void put(GVariantBuilder *object, const char *name, GVariant *value)
{
    g_variant_builder_add_value(
        object, g_variant_new_dict_entry(g_variant_new_string(name), g_variant_new_variant(value)));
}

/* Takes @text. A NULL one leaves the member out. */
static void take_text(GVariantBuilder *object, const char *name, char *text)
{
    if (text != NULL) {
        put(object, name, g_variant_new_take_string(text));
    }
}

static void put_text(GVariantBuilder *object, const char *name, const char *text)
{
    take_text(object, name, g_strdup(text));
}

static void put_number(GVariantBuilder *object, const char *name, guint number)
{
    put(object, name, g_variant_new_uint32(number));
}

static void put_code(GVariantBuilder *object, const char *name, NbCode code)
{
    if (nb_code_is_known(code)) {
        put_text(object, name, nb_code_text(code).str);
    }
}

static void put_result(GVariantBuilder *row, NbClue clue)
{
    const NbResult result = clue.result;

    take_text(row, "outs", nb_result_describe_outs(result, clue.guess.length));
    if (result.balls > 0) {
        take_text(row, "balls", nb_result_describe((NbResult){.balls = result.balls}));
    }
    if (result.strikes > 0) {
        take_text(row, "strikes", nb_result_describe((NbResult){.strikes = result.strikes}));
    }
    if (nb_result_is_nothing(result)) {
        take_text(row, "nothing", nb_result_describe(result));
    }
}

static GVariant *new_row(const NbTurn *turn)
{
    g_auto(GVariantBuilder) row = NEW_OBJECT;

    take_text(&row, "title", nb_turn_dup_title(turn));
    put_code(&row, "guess", nb_turn_get_clue(turn).guess);
    take_text(&row, "spoken", nb_turn_describe(turn));
    put(&row, "given", g_variant_new_boolean(nb_turn_get_kind(turn) == NB_TURN_GIVEN));
    if (nb_turn_get_kind(turn) == NB_TURN_WRONG) {
        put_text(&row, "wrong", _("Wrong answer"));
    } else {
        put_result(&row, nb_turn_get_clue(turn));
    }
    return g_variant_builder_end(&row);
}

/* None for a NULL @model. */
static void put_rows(GVariantBuilder *object, NbGameModel *model)
{
    g_auto(GVariantBuilder) rows = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("aa{sv}"));

    for (guint i = 0; model != NULL && i < g_list_model_get_n_items(nb_game_model_get_turns(model));
         i++) {
        g_autoptr(NbTurn) turn = g_list_model_get_item(nb_game_model_get_turns(model), i);

        g_variant_builder_add_value(&rows, new_row(turn));
    }
    put(object, "rows", g_variant_builder_end(&rows));
}

const char *nb_guest_view_name_mark(NbMark mark)
{
    static const char *const names[] = {
        [NB_MARK_NONE] = "none", [NB_MARK_OUT] = "out", [NB_MARK_IN] = "in"};

    return names[mark];
}

static void put_marks(GVariantBuilder *view, NbGameModel *model)
{
    const char *marks[NB_DIGIT_COUNT];

    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        marks[digit] = nb_guest_view_name_mark(nb_game_model_get_notes(model)->marks[digit]);
    }
    put(view, "marks", g_variant_new_strv(marks, NB_DIGIT_COUNT));
}

/* The guest's own secret stays off the page too, where a neighbour would read it. */
static GVariant *new_rival(const NbEntry *entry)
{
    g_auto(GVariantBuilder) rival = NEW_OBJECT;
    g_autofree char *name = nb_entry_dup_rival_title(entry);
    const NbCode hidden = nb_entry_get_hidden(entry);

    take_text(&rival, "title", g_strdup_printf(_("Throws by %s"), name));
    if (nb_entry_get_stage(entry) == NB_ENTRY_OVER && nb_code_is_known(hidden)) {
        take_text(&rival, "target", g_strdup_printf(_("You hid %s"), nb_code_text(hidden).str));
    }
    put_rows(&rival, nb_entry_get_rival_model(entry));
    return g_variant_builder_end(&rival);
}

/* Only once it is settled, or a guest would watch it sink. */
static void put_place(GVariantBuilder *ending, const NbRoom *room, const NbEntry *entry)
{
    g_autoptr(GArray) ranking = NULL;
    const NbStanding *standing = NULL;

    if (!nb_entry_get_round(entry)->is_over || nb_room_is_reviewing(room)) {
        return;
    }
    ranking = nb_ranking_of_round(nb_entry_get_round(entry));
    standing = nb_ranking_find(ranking, nb_entry_get_guest(entry));
    if (standing != NULL && standing->is_told) {
        take_text(ending, "place", nb_place_describe(standing->place));
    }
}

static char *dup_summary(const NbEntry *entry)
{
    const guint attempts = nb_entry_count_attempts(entry);

    if (!nb_entry_is_home(entry)) {
        return NULL;
    }
    return g_strdup_printf(
        ngettext("You found the secret in %u try!", "You found the secret in %u tries!", attempts),
        attempts);
}

static GVariant *new_ending(const NbRoom *room, const NbEntry *entry)
{
    g_auto(GVariantBuilder) ending = NEW_OBJECT;

    put(&ending, "home", g_variant_new_boolean(nb_entry_is_home(entry)));
    put(&ending, "pending", g_variant_new_boolean(nb_entry_awaits_verdict(entry)));
    put_code(&ending, "secret", nb_entry_get_secret(entry));
    put_number(&ending, "stars", nb_entry_count_stars(entry));
    take_text(&ending, "spoken", nb_stars_describe(nb_entry_count_stars(entry)));
    take_text(&ending, "summary", dup_summary(entry));
    take_text(&ending, "review", nb_entry_dup_review(entry));
    put_place(&ending, room, entry);
    return g_variant_builder_end(&ending);
}

static void put_round(GVariantBuilder *view, const NbRound *round)
{
    put_number(view, "round", round->number);
    put_text(view, "kind", nb_round_kind_get_name(round->setup.kind));
    take_text(view, "title", nb_round_dup_title(round));
    put_number(view, "length", round->setup.rules.length);
    put_number(view, "lowest", nb_rules_lowest_digit(round->setup.rules));
    if (round->setup.seconds > 0) {
        take_text(view, "clock", nb_clock_format(round->setup.seconds * G_TIME_SPAN_SECOND));
    }
}

static void put_inning(GVariantBuilder *view, const NbEntry *entry)
{
    const gboolean is_next = nb_entry_get_stage(entry) != NB_ENTRY_OVER && !nb_entry_is_home(entry);
    const guint inning = MAX(nb_entry_count_attempts(entry) + (guint)is_next, 1);

    put_number(view, "inning", inning);
    take_text(view, "inning_title", g_strdup_printf(_("Inning %u"), inning));
}

static void put_runner(GVariantBuilder *view, const NbEntry *entry)
{
    static const char *const bases[] = {
        N_("On the way to first base"), N_("On the way to second base"),
        N_("On the way to third base"), N_("On the way home"), N_("Home run!")};
    const guint run = (guint)(nb_entry_get_run(entry) * RUN_STEPS);

    put_number(view, "run", run);
    put_text(view, "base", _(bases[run / STEPS_TO_A_BASE]));
}

/* The scoreboard's tiles, as they are spoken. */
static char *dup_tiles(const NbEntry *entry)
{
    const NbCode secret = nb_entry_get_secret(entry);

    if (nb_entry_get_stage(entry) == NB_ENTRY_OVER && nb_code_is_known(secret)) {
        return g_strdup_printf(_("Secret: %s"), nb_code_spaced(secret).str);
    }
    return g_strdup_printf(_("Hidden secret, %u digits"),
                           nb_entry_get_round(entry)->setup.rules.length);
}

static void put_entry(GVariantBuilder *view, const NbRoom *room, const NbEntry *entry)
{
    static const char *const stages[] = {"hiding", "waiting", "throwing", "over"};

    put_round(view, nb_entry_get_round(entry));
    put_text(view, "stage", stages[nb_entry_get_stage(entry)]);
    take_text(view, "call", nb_entry_dup_call(entry));
    take_text(view, "remark", nb_entry_dup_remark(entry, nb_entry_count_attempts(entry)));
    take_text(view, "tiles", dup_tiles(entry));
    put_inning(view, entry);
    put_runner(view, entry);
    put_rows(view, nb_entry_get_model(entry));
    if (nb_entry_get_model(entry) != NULL) {
        put_marks(view, nb_entry_get_model(entry));
    }
    if (nb_entry_get_round(entry)->setup.kind == NB_ROUND_DUEL) {
        put(view, "rival", new_rival(entry));
    }
    if (nb_entry_get_stage(entry) == NB_ENTRY_OVER) {
        put(view, "ending", new_ending(room, entry));
    }
}

GVariant *nb_guest_view_new(const NbRoom *room, const NbGuest *guest)
{
    g_auto(GVariantBuilder) view = NEW_OBJECT;
    const NbEntry *entry = nb_room_find_entry(room, guest);

    put_number(&view, "number", guest->number);
    take_text(&view, "name", nb_guest_dup_title(guest));
    put_text(&view, "colour", nb_colour_get_name(nb_guest_get_colour(guest)));
    if (entry == NULL) {
        put_text(&view, "stage", "seated");
        put_text(&view, "call", _("You are in! The host will start the next round."));
    } else {
        put_entry(&view, room, entry);
    }
    return g_variant_builder_end(&view);
}
