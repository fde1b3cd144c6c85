#include "gui/pages/teams/nb-teams-words.h"

#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

static const char *get_call_title(NbCall call)
{
    static const char *const titles[NB_CALL_COUNT] = {
        [NB_CALL_FOUL] = NC_("call", "Foul"),         [NB_CALL_HIT] = NC_("call", "Hit"),
        [NB_CALL_HOME_RUN] = NC_("call", "Home run"), [NB_CALL_OPENING] = NC_("call", "Opener"),
        [NB_CALL_ADVISED] = NC_("call", "Advised"),   [NB_CALL_PENDING] = NC_("call", "Judging"),
    };

    return g_dpgettext2(NULL, "call", titles[call]);
}

static char *dup_points(guint points)
{
    return g_strdup_printf(ngettext("%u point", "%u points", points), points);
}

char *nb_call_dup_tag(NbCall call)
{
    if (nb_call_get_points(call) == 0) {
        return g_strdup(get_call_title(call));
    }
    return g_strdup_printf("%s +%u", get_call_title(call), nb_call_get_points(call));
}

char *nb_call_describe(NbCall call)
{
    g_autofree char *points = NULL;

    if (call != NB_CALL_PENDING) {
        points = dup_points(nb_call_get_points(call));
    }
    return NB_JOIN(", ", get_call_title(call), points);
}

const char *nb_teams_name(const NbTeams *teams, guint team)
{
    return nb_name_isolate(nb_line_up_get(nb_teams_get_progress(teams), team).name);
}

static gboolean plays_teacher(const NbTeams *teams)
{
    return nb_line_up_count(nb_teams_get_progress(teams)) == 1;
}

guint nb_teams_count_sides(const NbTeams *teams)
{
    return MAX(nb_line_up_count(nb_teams_get_progress(teams)), 2);
}

guint nb_teams_side_at(const NbTeams *teams, guint index)
{
    if (index > 0 && plays_teacher(teams)) {
        return NB_TEACHER;
    }
    return index;
}

guint nb_teams_get_score(const NbTeams *teams, guint team)
{
    if (plays_teacher(teams)) {
        return nb_series_get_wins(nb_teams_get_progress(teams), team);
    }
    return nb_series_get_points(nb_teams_get_progress(teams), team);
}

gboolean nb_teams_is_leading(const NbTeams *teams, guint team)
{
    guint best = 1;

    for (guint i = 0; i < nb_teams_count_sides(teams); i++) {
        best = MAX(best, nb_teams_get_score(teams, nb_teams_side_at(teams, i)));
    }
    return nb_teams_get_score(teams, team) == best;
}

static char *dup_score(const NbTeams *teams, guint team)
{
    const guint score = nb_teams_get_score(teams, team);

    if (plays_teacher(teams)) {
        return g_strdup_printf(ngettext("%u game won", "%u games won", score), score);
    }
    return dup_points(score);
}

char *nb_teams_describe_score(const NbTeams *teams)
{
    GString *text = g_string_new(_("Score"));

    for (guint i = 0; i < nb_teams_count_sides(teams); i++) {
        g_autofree char *score = dup_score(teams, nb_teams_side_at(teams, i));

        g_string_append_printf(text, ". %s, %s", nb_teams_name(teams, nb_teams_side_at(teams, i)),
                               score);
    }
    return g_string_free(text, FALSE);
}

guint nb_teams_count_leaders(const NbTeams *teams)
{
    guint leaders = 0;

    for (guint i = 0; i < nb_teams_count_sides(teams); i++) {
        if (nb_teams_is_leading(teams, nb_teams_side_at(teams, i))) {
            leaders++;
        }
    }
    return leaders;
}

/* The first of them; there must be one. */
static guint find_leader(const NbTeams *teams)
{
    guint index = 0;

    while (!nb_teams_is_leading(teams, nb_teams_side_at(teams, index))) {
        index++;
    }
    return nb_teams_side_at(teams, index);
}

static char *name_leaders(const NbTeams *teams)
{
    const char *names[NB_MOST_TEAMS + 1] = {NULL};
    guint count = 0;

    for (guint i = 0; i < nb_teams_count_sides(teams); i++) {
        if (nb_teams_is_leading(teams, nb_teams_side_at(teams, i))) {
            names[count++] = nb_teams_name(teams, nb_teams_side_at(teams, i));
        }
    }
    return g_strjoinv(", ", (char **)names);
}

char *nb_teams_dup_lead(const NbTeams *teams)
{
    g_autofree char *names = name_leaders(teams);
    g_autofree char *score = NULL;

    if (nb_teams_count_leaders(teams) == 0) {
        return NULL;
    }
    score = dup_score(teams, find_leader(teams));
    if (nb_teams_count_leaders(teams) > 1) {
        return g_strdup_printf(_("%1$s share the lead with %2$s."), names, score);
    }
    return g_strdup_printf(_("%1$s leads with %2$s."), names, score);
}

gboolean nb_teams_shows_leaders(const NbTeams *teams)
{
    return nb_teams_get_stage(teams) == NB_TEAMS_OVER && !plays_teacher(teams) &&
           nb_teams_count_leaders(teams) > 0;
}

const char *nb_teams_get_score_unit(const NbTeams *teams)
{
    if (plays_teacher(teams)) {
        return C_("after a count of games", "won");
    }
    return NULL;
}

static gboolean is_won(const NbTeams *teams)
{
    return nb_game_get_outcome(NB_GAME(nb_teams_get_model(teams))) == NB_OUTCOME_WON;
}

static NbTeamThrow get_last_throw(const NbTeams *teams)
{
    return nb_teams_get_throw(teams, nb_game_model_get_attempts(nb_teams_get_model(teams)));
}

static guint find_decider(const NbTeams *teams)
{
    if (is_won(teams)) {
        return get_last_throw(teams).team;
    }
    return NB_TEACHER;
}

guint nb_teams_find_star(const NbTeams *teams)
{
    if (nb_teams_get_stage(teams) == NB_TEAMS_THROWING) {
        return nb_series_get_team_up(nb_teams_get_progress(teams));
    }
    if (nb_teams_shows_leaders(teams)) {
        return find_leader(teams);
    }
    return find_decider(teams);
}

char *nb_teams_dup_outcome(const NbTeams *teams)
{
    const char *decider = nb_teams_name(teams, find_decider(teams));

    if (plays_teacher(teams)) {
        return g_strdup_printf(C_("team", "%s wins!"), decider);
    }
    if (is_won(teams)) {
        return g_strdup_printf(_("%s found it!"), decider);
    }
    return g_strdup(_("Nobody found it"));
}

char *nb_teams_dup_headline(const NbTeams *teams)
{
    g_autofree char *leaders = name_leaders(teams);

    if (nb_teams_get_stage(teams) != NB_TEAMS_OVER) {
        return g_strdup_printf(_("%s is up"), nb_teams_name(teams, nb_teams_find_star(teams)));
    }
    if (!nb_teams_shows_leaders(teams)) {
        return nb_teams_dup_outcome(teams);
    }
    if (nb_teams_count_leaders(teams) > 1) {
        return g_strdup_printf(_("%s share the lead!"), leaders);
    }
    return g_strdup_printf(_("%s leads!"), leaders);
}

char *nb_teams_explain_foul(const NbTeams *teams, guint inning)
{
    g_autoptr(GArray) clues = NULL;
    NbCode guess;
    int broken = 0;

    if (inning == 0 || nb_teams_get_throw(teams, inning).call != NB_CALL_FOUL) {
        return NULL;
    }
    clues = nb_game_model_list_clues(nb_teams_get_model(teams));
    guess = g_array_index(clues, NbClue, inning - 1).guess;
    broken = nb_clues_find_broken((NbClues){nb_clues_of_array(clues).items, inning - 1}, guess);
    if (broken >= 0) {
        return g_strdup_printf(_("Foul: %1$s had been ruled out by the hint of inning %2$d."),
                               nb_code_spaced(guess).str, broken + 1);
    }
    return g_strdup_printf(
        _("Foul: %s could have been the secret, but another number would tell more."),
        nb_code_spaced(guess).str);
}

static char *dup_stakes(const NbTeams *teams)
{
    const NbTeamsStage stage = nb_teams_get_stage(teams);

    if (nb_teams_shows_leaders(teams)) {
        return nb_teams_dup_outcome(teams);
    }
    if (is_won(teams)) {
        return nb_call_describe(get_last_throw(teams).call);
    }
    if (stage == NB_TEAMS_THROWING && nb_game_model_get_attempts(nb_teams_get_model(teams)) == 0) {
        return g_strdup(_("The opener scores nothing"));
    }
    if (stage == NB_TEAMS_THROWING && nb_teams_is_advised(teams)) {
        return g_strdup(_("Advised: this throw scores nothing"));
    }
    if (plays_teacher(teams)) { /* whose scoreboard has only the games */
        return g_strdup_printf(_("Points so far: %u"),
                               nb_series_get_points(nb_teams_get_progress(teams), 0));
    }
    return NULL;
}

char *nb_teams_dup_byline(const NbTeams *teams)
{
    guint game = nb_series_count_games(nb_teams_get_progress(teams));
    g_autofree char *stakes = dup_stakes(teams);
    g_autofree char *number = NULL;

    if (nb_game_model_get_attempts(nb_teams_get_model(teams)) == 0) {
        game++;
    }
    number = g_strdup_printf(C_("series", "Game %u"), game);
    return NB_JOIN(" · ", number, stakes);
}

const char *nb_teams_get_premise(const NbTeams *teams)
{
    if (plays_teacher(teams)) {
        return _("Find the secret in nine innings to beat the teacher!");
    }
    return _("Take turns to throw at one secret!");
}

guint nb_teams_count_columns(const char *text)
{
    guint columns = 0;

    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        if (g_unichar_iswide(g_utf8_get_char(at))) {
            columns += 2;
        } else if (!g_unichar_iszerowidth(g_utf8_get_char(at))) {
            columns++;
        }
    }
    return columns;
}
