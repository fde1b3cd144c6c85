#include "gui/scenes.h"

#include "gui/keyboard.h"
#include "gui/modes.h"
#include "gui/room.h"
#include "gui/stored.h"
#include "gui/widgets.h"

#include <glib/gi18n.h>

#define FIVE "--zero --secret 70135"
#define MID_GAME "12345|70351|24689|win.mark(4)|win.mark(7)|win.mark(7)"
#define EXPLAIN_4 "win.explain|win.explain|win.explain|win.explain|"
#define KEPT_DAY "win.register|=지아|win.mode::daily|123|win.give-up|Give Up"
#define LONG_NAME "가나다라마바사아자차카타"
#define CLASS                                                                                      \
    "win.add-player::a|win.add-player::b|win.add-player::c|win.add-player::d|win.add-player::e|"   \
    "win.add-player::f|win.add-player::g|win.add-player('" LONG_NAME "')"
#define CHALLENGE "win.invitation::NB-014QK-BAWTN “김 민수” #0J17T-GM0ZP"
#define FRIENDS "win.play-choice::friend|#70135|Hide|#24689|Hide|12345|70351"

static const Scene scenes[] = {
    {"welcome", FIVE, ""},
    {"refusal", FIVE, MID_GAME "|44567"},
    {"notes", FIVE,
     MID_GAME "|Notes|win.mark-place((2, 1))|win.mark-place((1, 7))|win.mark-place((1, 7))"},
    {"best", "--secret 713,713", "123|456|713|1|123|713"},
    {"won", FIVE, MID_GAME "|70135|7"},
    {"two-stars", "--secret 713", "456|465|713"},
    {"duel-won", "--secret 713 --mode duel", "#425|Hide|713"},
    {"facts", FIVE, "12345|win.coach"},
    {"sure-facts", FIVE, MID_GAME "|70153|win.coach"},
    {"supposition", "--secret 425", "123|134|" EXPLAIN_4 EXPLAIN_4 "win.explain|win.explain"},
    {"long-reason", "--secret 1456", "1234|3567|win.coach|win.explain"},
    {"candidates", FIVE, "12345|win.coach|List Them"},
    {"solution", "--mode puzzle --secret 713",
     "713|" EXPLAIN_4 EXPLAIN_4 EXPLAIN_4 EXPLAIN_4 EXPLAIN_4 "win.explain"},
    {"question", FIVE, MID_GAME "|win.give-up"},
    {"given-up", FIVE, MID_GAME "|win.give-up|Give Up|0"},
    {"review", "--secret 713", "123|456|178|713|win.review"},
    {"review-opened", FIVE, "12345|67890|12346|70135|win.review|^Down|^Down|^Down|^Down|^Return"},
    {"no-records", FIVE, "win.records"},
    {"records", FIVE ",123", "12345|70135|1|456|123|win.records"},
    {"resumed", "", "@game"},
    {"not-saved", "", "@newer"},
    {"set-aside", "", "@damaged"},
    {"no-career", "", "win.records|Career"},
    {"career", "", "@career|win.records|Career"},
    {"past-games", "", "@career|win.records|^<Control>r|^Return"},
    {"erase-career", "", "@career|win.records|Career|Erase All"},
    {"no-players", "", "win.players"},
    {"players", "", CLASS "|win.player::a|win.players"},
    {"register", "", "win.register|="},
    {"whose-games", "", "@career|win.register|=" LONG_NAME},
    {"long-name", "", "win.register|=" LONG_NAME "|win.players"},
    {"edit-player", "", "win.register|=<b>|win.register"},
    {"remove-player", "", "win.register|=" LONG_NAME "|win.register|Remove"},
    {"duel-names", "--mode duel", "win.register|=" LONG_NAME "|win.play-choice::friend"},
    {"duel-seat", "--mode duel", CLASS "|win.play-choice::friend|^<Shift>Tab|^Return"},
    {"modes", FIVE, "12345|win.mode::puzzle|win.modes"},
    {"duel-setup", FIVE " --mode duel", "win.play-choice::friend|#77135|Hide"},
    {"duel", FIVE " --mode duel", FRIENDS "|24689"},
    {"duel-over", FIVE " --mode duel", FRIENDS "|24689|70135"},
    {"duel-handover", FIVE " --mode duel", FRIENDS "|24689|70135|1|#70135|Hide"},
    {"duel-series", FIVE " --mode duel", FRIENDS "|24689|70135|1|" FRIENDS},
    {"reverse", FIVE " --mode reverse", "#12|#41"},
    {"reverse-told", FIVE " --mode reverse", "#0000|70135"},
    {"daily", "", "@career|win.mode::daily|win.digits(5)|12345|win.give-up|Give Up"},
    {"daily-career", "", KEPT_DAY "|win.records|Career"},
    {"earlier-days", "", KEPT_DAY "|win.choose"},
    {"puzzle", FIVE " --mode puzzle", "12345"},
    {"stuck", "--secret 713", "456|465|546|564"},
    {"practice", "--secret 713", "456|465|713|win.mode::practice|?Missed most often: %s"},
    {"thrown-again", FIVE,
     "win.throw-again::10 12345=1,2 70351=2,3 24689=0,0|70153|?The fewer are left, the better."},
    {"lessons", "--mode lesson", ""},
    {"lesson-idea", FIVE " --mode lesson", "win.play-choice::balls"},
    {"lesson-question", "--zero --mode lesson", "win.play-choice::cross-out|Next|Next"},
    {"lesson-supposing", "--zero --mode lesson", "win.play-choice::suppose|Next|Next"},
    {"lesson-choosing", "--zero --mode lesson", "win.play-choice::good-guess|Next|Next|Next"},
    {"guided-game", FIVE " --mode lesson", "win.play-choice::first-game|24689|Next"},
    {"season", "", "@season|win.mode::season"},
    {"certificate", "", "@season|win.mode::season|win.digits(3)|See the Certificate"},
    {"stage-passed", "--secret 713,713", "win.stage::3-4|456|465|713"},
    {"teams-count", "--mode teams", "#6"},
    {"teams", FIVE " --mode teams",
     "#6|win.choose|=" LONG_NAME "|Play ball!|70153|70351|24689|12345|67890|13579|win.mark(4)"},
    {"teams-coach", "--mode teams --secret 1456",
     "#6|win.choose|=" LONG_NAME "|Play ball!|1234|3567|win.coach|win.explain"},
    {"teams-won", FIVE " --mode teams", "#1|win.choose|=" LONG_NAME "|Play ball!|70153|70135"},
    {"teams-foul", "--mode teams --secret 425",
     "#6|Play ball!|456|415|?Foul: %s could have been the secret, but another number would tell "
     "more."},
    {"teams-level", "--mode teams --secret 713,713",
     "#6|win.choose|=" LONG_NAME "|Play ball!|123|713|1|123|713"},
    {"line-up", "--mode teams", "#6|Play ball!|win.choose"},
    {"room-lobby", "--mode room", "+24"},
    {"room-runners", "--mode room", "+99|No clock|Home Run Derby|+99"},
    {"room-results", "--mode room", "+4|Home Run Derby|+4|End Round|End Round|?Missed most: %s"},
    {"room-own-game", FIVE " --mode room", "Play Along|Duel|Let the Computer Pick|?Throw|12345"},
    {"evasive", FIVE " --mode evasive", "12345|win.coach"},
    {"challenge", FIVE " --mode challenge", "12345"},
    {"challenge-made", FIVE, "win.mode::challenge|Take It On|^Tab|^Tab|^Tab|^1|^2|^3|^Return"},
    {"challenge-won", "",
     "win.add-player('" LONG_NAME "')|win.player('" LONG_NAME "')|" CHALLENGE
     "|425|?Not one throw was wasted!"},
    {"challenge-reply", "", CHALLENGE " “Jia” #0QWJB-MQQTN"},
    {"how-to-play", FIVE, "win.how-to-play"},
    {"worksheet", FIVE, "win.worksheet"},
    {"sheet-refused", FIVE, "win.printed-puzzle|^a|^Return"},
    {"printed-puzzle", "", "win.puzzle::easy #100 NY662-8QF9P\n9 382=1,2 128=2,0"},
    {"shortcuts", FIVE, "win.shortcuts"},
    {"preferences", FIVE, "win.preferences"},
    {"about", FIVE, "win.about"},
};

void scenes_add_tests(const char *prefix, void (*test)(const Scene *scene))
{
    for (gsize i = 0; i < G_N_ELEMENTS(scenes); i++) {
        g_autofree char *path = g_strdup_printf("/%s/%s", prefix, scenes[i].name);

        g_test_add_data_func(path, &scenes[i], (GTestDataFunc)test);
    }
}

/* Up to its first inserted value. */
static void await_message(const WindowFixture *fixture, const char *message)
{
    g_autofree char *start = g_strndup(message, strcspn(message, "%"));

    WAIT_UNTIL(shows(window_top(fixture), start));
}

static void act_or_click(const WindowFixture *fixture, const char *step)
{
    if (g_str_has_prefix(step, "win.")) {
        window_act(fixture, step);
    } else {
        window_click(fixture, _(step));
    }
}

void scene_take_step(WindowFixture *fixture, const char *step)
{
    if (g_ascii_isdigit(step[0])) {
        window_enter(fixture, step);
    } else if (step[0] == '^') {
        keyboard_press(window_top(fixture), step + 1);
    } else if (step[0] == '#') {
        window_type(fixture, step + 1);
    } else if (step[0] == '=') {
        window_enter_name(fixture, step + 1);
    } else if (step[0] == '+') {
        window_fill_room(fixture, (guint)g_ascii_strtoull(step + 1, NULL, 10));
    } else if (step[0] == '?') {
        await_message(fixture, _(step + 1));
    } else if (step[0] == '@') {
        window_find_stored(fixture, step + 1);
    } else {
        act_or_click(fixture, step);
    }
}

WindowFixture *scene_open(const Scene *scene)
{
    g_auto(GStrv) steps = g_strsplit(scene->steps, "|", -1);
    WindowFixture *fixture = window_open(scene->options);

    for (guint i = 0; steps[i] != NULL; i++) {
        scene_take_step(fixture, steps[i]);
    }
    wait_for_frame(window_top(fixture));
    return fixture;
}
