#include "play/nb-next-step.h"

#include "modes/lesson/nb-lesson.h"
#include "modes/nb-puzzle.h"
#include "play/nb-ledger.h"
#include "play/nb-players.h"

#include <glib/gi18n.h>

typedef NbNextStep (*Finder)(NbGameManager *manager, const NbGameState *game);

/* Four games' worth, before one more digit is suggested. */
enum { STARS_FOR_MORE_DIGITS = 12 };

static const NbNextStep nothing = {0};

static NbProgress *progress_of(const NbGameManager *manager)
{
    return nb_game_manager_get_context(manager)->progress;
}

static NbNextStep lead_to_mode(const NbMode *mode, const char *label)
{
    return (NbNextStep){g_strdup(label), g_strconcat("win.mode::", mode->name, NULL)};
}

static NbNextStep lead_to_lesson(const NbLesson *lesson, char *label)
{
    return (NbNextStep){label, g_strconcat("win.lesson::", lesson->name, NULL)};
}

static NbNextStep find_next_on_sheet(NbGameManager *manager, G_GNUC_UNUSED const NbGameState *game)
{
    if (!nb_puzzle_is_printed(nb_property_get_text(manager, "choice"))) {
        return nothing;
    }
    return (NbNextStep){g_strdup(_("Another from the Sheet…")), g_strdup("win.printed-puzzle")};
}

static NbNextStep find_registering(NbGameManager *manager, const NbGameState *game)
{
    if (game->outcome != NB_OUTCOME_WON || !nb_players_take_offer(manager)) {
        return nothing;
    }
    return (NbNextStep){g_strdup(_("Register")), g_strdup("win.register")};
}

static NbNextStep lead_to_sharing(const NbGameManager *manager)
{
    return (NbNextStep){g_strdup(nb_property_get_text(manager, "share-label")),
                        g_strdup("win.share")};
}

/* A reply is the way on already. */
static NbNextStep find_sharing(NbGameManager *manager, G_GNUC_UNUSED const NbGameState *game)
{
    if (nb_property_get_text(manager, "share-text") == NULL ||
        nb_property_get_text(manager, "contest") != NULL) {
        return nothing;
    }
    return lead_to_sharing(manager);
}

/* Others play the same day or code, so the result is for them. */
static NbNextStep find_result_to_share(NbGameManager *manager, const NbGameState *game)
{
    if (!nb_game_kind_of(game)->only_first_try_counts) {
        return nothing;
    }
    return find_sharing(manager, game);
}

static NbNextStep find_lessons(NbGameManager *manager, const NbGameState *game)
{
    if (game->outcome == NB_OUTCOME_WON || nb_lesson_find_undone(progress_of(manager)) == NULL) {
        return nothing;
    }
    return lead_to_mode(nb_mode_of_lessons(), _("Learn a Trick"));
}

/* A rank is one past its level. */
static NbNextStep find_harder_puzzle(G_GNUC_UNUSED NbGameManager *manager, const NbGameState *game)
{
    const guint rank = nb_mode_score(game).level.rank;

    if (rank == 0 || rank > NB_PUZZLE_HARD ||
        nb_stars_count(nb_merit_of_game(game)) < NB_STAR_COUNT) {
        return nothing;
    }
    return (NbNextStep){g_strdup_printf(_("Try %s"), nb_puzzle_level_get_title(rank)),
                        g_strconcat("win.play-choice::", nb_puzzle_level_get_name(rank), NULL)};
}

/* From the second win or so, until a stage has been entered. */
static NbNextStep find_season(NbGameManager *manager, G_GNUC_UNUSED const NbGameState *game)
{
    if (nb_stars_get_total(progress_of(manager)) <= NB_STAR_COUNT ||
        nb_season_find_last(progress_of(manager)) != NULL) {
        return nothing;
    }
    return lead_to_mode(nb_mode_of_season(), _("Try the Season"));
}

static NbNextStep find_waiting_mode(NbGameManager *manager, G_GNUC_UNUSED const NbGameState *game)
{
    const NbMode *waiting = nb_game_manager_find_waiting_mode(manager);

    if (waiting == NULL) {
        return nothing;
    }
    return lead_to_mode(waiting, _(waiting->title));
}

/* For whoever wins unaided, until they have won with one more digit. */
static NbNextStep find_more_digits(NbGameManager *manager, const NbGameState *game)
{
    const guint length = game->rules.length + 1;

    if (length > NB_MAX_LENGTH || nb_game_manager_get_mode(manager) != nb_mode_default() ||
        nb_stars_count(nb_merit_of_game(game)) <= NB_STAR_UNAIDED ||
        nb_stars_get_total(progress_of(manager)) < STARS_FOR_MORE_DIGITS ||
        nb_ledger_has_best(progress_of(manager), game->mode,
                           (NbRules){length, game->rules.allow_zero})) {
        return nothing;
    }
    return (NbNextStep){g_strdup_printf(_("Try %u Digits"), length),
                        g_strdup_printf("win.digits(%u)", length)};
}

/* The way on has taken the place of the button for a new game. */
static NbNextStep find_more_stars(NbGameManager *manager, G_GNUC_UNUSED const NbGameState *game)
{
    const NbAward *award = nb_property_get_pointer(manager, "award");

    if (!nb_property_get_flag(award, "passes") || nb_property_get_flag(award, "is-pending") ||
        nb_property_get_number(award, "stars") == NB_STAR_COUNT) {
        return nothing;
    }
    return (NbNextStep){g_strdup(_("Play Again")), g_strdup("win.new-game")};
}

static NbNextStep find_first(const Finder *finders, NbGameManager *manager, const NbGameState *game)
{
    NbNextStep step = nothing;

    for (const Finder *finder = finders; *finder != NULL && step.action == NULL; finder++) {
        step = (*finder)(manager, game);
    }
    return step;
}

NbNextStep nb_next_step_suggest(NbGameManager *manager, const NbGameState *game)
{
    static const Finder finders[] = {
        find_next_on_sheet,   find_registering,
        find_result_to_share, find_lessons,
        find_harder_puzzle,   find_season,
        find_waiting_mode,    find_more_digits,
        find_sharing,         NULL,
    };
    static const Finder in_season[] = {find_registering, find_more_stars, NULL};

    if (nb_game_manager_is_in_season(manager)) {
        return find_first(in_season, manager, game);
    }
    return find_first(finders, manager, game);
}

/* To the map, where the marker has moved on. */
static NbNextStep lead_from_stage(const NbGameManager *manager)
{
    if (!nb_property_get_flag(nb_property_get_pointer(manager, "award"), "passes")) {
        return nothing;
    }
    return (NbNextStep){g_strdup(_("Go On")), g_strdup("win.stage('')")};
}

NbNextStep nb_next_step_find_way_on(NbGameManager *manager)
{
    const guint length = nb_property_get_number(manager, "offer-length");

    if (nb_game_manager_is_in_season(manager)) {
        return lead_from_stage(manager);
    }
    if (nb_property_get_text(manager, "contest") != NULL) {
        return lead_to_sharing(manager);
    }
    if (length > 0) {
        return (NbNextStep){g_strdup_printf(_("Today’s %u Digits"), length),
                            g_strdup_printf("win.digits(%u)", length)};
    }
    if (nb_property_get_flag(manager, "repeats")) {
        return lead_to_mode(nb_mode_default(), _(nb_mode_default()->title));
    }
    return nothing;
}

static NbNextStep find_guided_game(NbGameManager *manager, G_GNUC_UNUSED const NbGameState *game)
{
    if (nb_stars_get_total(progress_of(manager)) > 0 || nb_ledger_has_games(progress_of(manager))) {
        return nothing;
    }
    return lead_to_lesson(nb_lesson_at(0), g_strdup(_("Learn a Game with the Coach")));
}

static NbNextStep find_reminder(NbGameManager *manager, G_GNUC_UNUSED const NbGameState *game)
{
    const NbMode *waiting = nb_game_manager_find_waiting_mode(manager);

    if (waiting == NULL) {
        return nothing;
    }
    return lead_to_mode(waiting, nb_property_get_text(manager, "reminder"));
}

static NbNextStep find_next_stage(NbGameManager *manager, G_GNUC_UNUSED const NbGameState *game)
{
    const NbStage *stage = nb_season_find_next(progress_of(manager));

    if (stage == NULL) {
        return nothing;
    }
    return (NbNextStep){g_strdup_printf(_("Season: %s"), nb_stage_get_title(stage)),
                        g_strconcat("win.stage::", stage->name, NULL)};
}

NbNextStep nb_next_step_find_opening(NbGameManager *manager)
{
    static const Finder finders[] = {find_guided_game, find_next_stage, find_reminder, NULL};

    if (nb_game_manager_get_mode(manager) != nb_mode_default()) {
        return nothing;
    }
    return find_first(finders, manager, NULL);
}

void nb_next_step_clear(NbNextStep *step)
{
    g_clear_pointer(&step->label, g_free);
    g_clear_pointer(&step->action, g_free);
}
