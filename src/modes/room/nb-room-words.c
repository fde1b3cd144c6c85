#include "modes/room/nb-room-words.h"

#include "modes/nb-puzzle.h"
#include "modes/nb-stars.h"
#include "modes/room/nb-entry-private.h"

#include <glib/gi18n.h>

const char *nb_round_kind_get_title(NbRoundKind kind)
{
    static const char *const titles[NB_ROUND_KIND_COUNT] = {N_("Home Run Derby"), N_("Puzzle"),
                                                            N_("Duel")};

    return _(titles[kind]);
}

char *nb_round_dup_title(const NbRound *round)
{
    return g_strdup_printf(_("Round %1$u · %2$s"), round->number,
                           nb_round_kind_get_title(round->setup.kind));
}

char *nb_place_describe(guint place)
{
    return g_strdup_printf(C_("ranking", "Rank %u"), place);
}

char *nb_entry_dup_rival_title(const NbEntry *entry)
{
    if (entry->rival == NULL) {
        return g_strdup(_(NB_ROOM_CLUB->title));
    }
    return nb_guest_dup_title(entry->rival->guest);
}

static char *dup_duel_ending(const NbEntry *entry, const char *rival)
{
    if (nb_entry_get_outcome(entry) == NB_OUTCOME_WON) {
        return g_strdup(_("Congratulations! You win."));
    }
    if (nb_entry_get_outcome(entry) == NB_OUTCOME_LOST) {
        return g_strdup_printf(_("%s wins!"), rival);
    }
    if (nb_entry_get_outcome(entry) == NB_OUTCOME_DRAWN) {
        return g_strdup(_("It is a draw."));
    }
    return g_strdup(_("The round is over."));
}

static char *dup_wait(const NbEntry *entry, const char *rival)
{
    if (entry->model == NULL) {
        return g_strdup_printf(_("Waiting for %s to hide a number…"), rival);
    }
    if (nb_entry_is_home(entry)) {
        return g_strdup_printf(_("%s has one throw to draw level."), rival);
    }
    return g_strdup_printf(_("%s is up."), rival);
}

static char *dup_duel_call(const NbEntry *entry)
{
    g_autofree char *rival = nb_entry_dup_rival_title(entry);
    const NbEntryStage stage = nb_entry_get_stage(entry);

    if (stage == NB_ENTRY_HIDING) {
        return g_strdup_printf(_("You play %s. Hide a number for them to find."), rival);
    }
    if (stage == NB_ENTRY_WAITING) {
        return dup_wait(entry, rival);
    }
    if (stage == NB_ENTRY_OVER) {
        return dup_duel_ending(entry, rival);
    }
    if (nb_game_is_over(NB_GAME(nb_entry_get_rival_model(entry)))) {
        return g_strdup(_("Your number was found. Hit now to draw level!"));
    }
    return g_strdup_printf(_("Guess %s’s number"), rival);
}

char *nb_entry_dup_call(const NbEntry *entry)
{
    if (entry->round->setup.kind == NB_ROUND_DUEL) {
        return dup_duel_call(entry);
    }
    if (nb_entry_is_home(entry)) {
        return g_strdup(_("Home run!"));
    }
    if (nb_entry_get_stage(entry) == NB_ENTRY_OVER) {
        return g_strdup_printf(_("The secret was %s."), nb_code_text(entry->target).str);
    }
    if (entry->round->setup.kind == NB_ROUND_PUZZLE) {
        return g_strdup(_("Exactly one number fits all these clues. Which is it?"));
    }
    return g_strdup_printf(_("Find your own secret of %u different digits. Speed does not count."),
                           entry->round->setup.rules.length);
}

char *nb_entry_dup_remark(const NbEntry *entry, guint inning)
{
    const NbClues turns = nb_entry_get_turns(entry);

    if (entry->round->setup.kind != NB_ROUND_PUZZLE || inning == 0 ||
        nb_code_equal(turns.items[inning - 1].guess, entry->target)) {
        return NULL;
    }
    return nb_puzzle_explain_broken(nb_clues_of_array(entry->given), turns.items[inning - 1].guess);
}

static char *dup_star_note(const NbEntry *entry)
{
    if (!nb_entry_is_home(entry)) {
        return g_strdup(_("Stars are for finding the number."));
    }
    return nb_stars_dup_third_note(entry->round->setup.kind != NB_ROUND_PUZZLE,
                                   entry->verdict.costly_inning > 0, entry->verdict.costly_inning);
}

char *nb_entry_dup_review(const NbEntry *entry)
{
    g_autofree char *note = NULL;
    g_autofree char *advice = NULL;

    if (nb_entry_awaits_verdict(entry)) {
        return g_strdup(_("The coach is thinking…"));
    }
    if (!entry->verdict.is_made) {
        return NULL;
    }
    note = dup_star_note(entry);
    if (entry->verdict.lesson != NULL) {
        advice = g_strdup_printf(_("Worth practising: %s"), _(entry->verdict.lesson->title));
    }
    return g_strjoin(" ", note, advice, NULL);
}
