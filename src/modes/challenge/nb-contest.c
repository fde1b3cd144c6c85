#include "modes/challenge/nb-contest.h"

#include "core/nb-player.h"
#include "modes/nb-stars.h"

#include <glib/gi18n.h>

/* Attempts, stars, tag and name. */
#define STORED_TYPE "(iiis)"

static guint rank(const NbChallengeScore *score)
{
    if (score->stars == 0) {
        return 0;
    }
    return score->stars * (NB_MOST_SCORED_ATTEMPTS + 1) - score->attempts;
}

NbParty nb_contest_find_winner(const NbContest *self)
{
    const guint sender = rank(&self->scores[NB_SENDER]);
    const guint replier = rank(&self->scores[NB_REPLIER]);

    if (sender == replier) {
        return NB_NOBODY;
    }
    if (sender > replier) {
        return NB_SENDER;
    }
    return NB_REPLIER;
}

char *nb_contest_dup_name(const NbContest *self, NbParty party, NbParty you)
{
    const char *const roles[] = {C_("challenge", "Sender"), C_("challenge", "Receiver")};
    const char *name = self->scores[party].name;

    if (name[0] == '\0' && party == you) {
        return g_strdup(C_("challenge", "You"));
    }
    if (name[0] == '\0') {
        return g_strdup(roles[party]);
    }
    if (nb_name_equal(self->scores[NB_SENDER].name, self->scores[NB_REPLIER].name)) {
        return g_strdup_printf("%s (%s)", nb_name_isolate(name), roles[party]);
    }
    return g_strdup(nb_name_isolate(name));
}

char *nb_contest_dup_verdict(const NbContest *self, NbParty you)
{
    const NbParty winner = nb_contest_find_winner(self);
    g_autofree char *name = NULL;

    if (winner == NB_NOBODY) {
        return g_strdup(_("It is a draw."));
    }
    name = nb_contest_dup_name(self, winner, you);
    return g_strdup_printf(_("%s won the challenge!"), name);
}

char *nb_challenge_score_dup_deed(const NbChallengeScore *score)
{
    if (score->stars == 0) {
        return g_strdup(C_("challenge", "gave up"));
    }
    return g_strdup_printf(C_("challenge", "found it in %u"), score->attempts);
}

static void append_side(GString *text, const NbContest *self, NbParty party, NbParty you)
{
    const NbChallengeScore *score = &self->scores[party];
    g_autofree char *name = nb_contest_dup_name(self, party, you);
    g_autofree char *deed = nb_challenge_score_dup_deed(score);

    g_string_append_printf(text, "%s: %s · ", name, deed);
    g_string_append_printf(text, ngettext("%u star", "%u stars", score->stars), score->stars);
    g_string_append_c(text, '\n');
}

char *nb_contest_dup_sides(const NbContest *self, NbParty you)
{
    GString *text = g_string_new(NULL);

    for (NbParty party = NB_SENDER; party < NB_NOBODY; party++) {
        if (self->scores[party].attempts > 0) {
            append_side(text, self, party, you);
        }
    }
    return g_strchomp(g_string_free(text, FALSE));
}

gboolean nb_challenge_score_equal(const NbChallengeScore *a, const NbChallengeScore *b)
{
    return a->attempts == b->attempts && a->stars == b->stars && a->tag == b->tag;
}

void nb_challenge_score_set_name(NbChallengeScore *score, const char *name)
{
    g_autofree char *checked = NULL;

    score->name[0] = '\0';
    if (name != NULL) {
        checked = nb_name_read(name, NULL);
    }
    if (checked != NULL) {
        g_strlcpy(score->name, checked, sizeof score->name);
    }
}

static NbChallengeScore find(const NbProgress *player, const char *prefix, const char *code)
{
    g_autoptr(GVariant) value = nb_progress_dup_variant(player, prefix, code, STORED_TYPE);
    g_autofree char *name = NULL;
    NbChallengeScore score = {0};

    if (value != NULL) {
        g_variant_get(value, STORED_TYPE, &score.attempts, &score.stars, &score.tag, &name);
    }
    if (score.attempts > NB_MOST_SCORED_ATTEMPTS || score.stars > NB_STAR_COUNT ||
        score.tag >= NB_SCORE_TAGS) {
        return (NbChallengeScore){0};
    }
    nb_challenge_score_set_name(&score, name);
    return score;
}

NbChallengeScore nb_challenge_score_find_own(const NbProgress *player, const char *code)
{
    NbChallengeScore score = find(player, "score/", code);

    nb_challenge_score_set_name(&score, nb_player_get_card(player).name);
    return score;
}

NbChallengeScore nb_challenge_score_find_rival(const NbProgress *player, const char *code)
{
    return find(player, NB_RIVAL_KEYS, code);
}

void nb_challenge_score_note_own(NbProgress *player, const char *code, NbChallengeScore score)
{
    if (find(player, "score/", code).attempts == 0) {
        nb_progress_set_variant(
            player, "score/", code,
            g_variant_new(STORED_TYPE, score.attempts, score.stars, score.tag, ""));
    }
}

void nb_challenge_score_note_rival(NbProgress *player, const char *code, NbChallengeScore score)
{
    nb_progress_set_variant(
        player, NB_RIVAL_KEYS, code,
        g_variant_new(STORED_TYPE, score.attempts, score.stars, score.tag, score.name));
}
