#include "gui/worksheet/nb-page-frame.h"

#include <glib/gi18n.h>

enum {
    HEAD_TOP = 38,
    HEAD_BOTTOM = NB_BODY_TOP - 10,
    FOOT_TOP = NB_BODY_BOTTOM + 8,
    NAME_LEFT = NB_PAPER_MARGIN + 300,
    LINE_HEIGHT = 16,
    TERM_WIDTH = 66,
};

static const double thin = 0.6;
static const double thick = 1.5;

static const NbLettering title = {18, TRUE, PANGO_ALIGN_LEFT};
static const NbLettering plain = {10, FALSE, PANGO_ALIGN_LEFT};
static const NbLettering bold = {10, TRUE, PANGO_ALIGN_LEFT};
static const NbLettering foot_right = {10, FALSE, PANGO_ALIGN_RIGHT};

const char *nb_page_frame_get_title(gboolean is_key)
{
    if (is_key) {
        return _("Number Baseball: Answer Key");
    }
    return _("Number Baseball Puzzles");
}

void nb_page_frame_draw_blank(NbPen pen, const char *label, double left, double bottom)
{
    const double right = NB_PAPER_MARGIN + NB_BODY_WIDTH;
    const double x = left + nb_pen_measure_width(pen, label, bold) + 6;

    nb_pen_write(pen, label, bold, (NbArea){left, bottom - LINE_HEIGHT, right - left, LINE_HEIGHT});
    nb_pen_frame(pen, (NbArea){x, bottom, right - x, 0}, thin);
}

void nb_page_frame_draw_head(NbPen pen, const char *heading, const char *kind, gboolean has_name)
{
    nb_pen_write(pen, heading, title, (NbArea){NB_PAPER_MARGIN, HEAD_TOP, NB_BODY_WIDTH, 24});
    nb_pen_write(pen, kind, plain,
                 (NbArea){NB_PAPER_MARGIN, HEAD_TOP + 24, NB_BODY_WIDTH, LINE_HEIGHT});
    if (has_name) {
        nb_page_frame_draw_blank(pen, C_("worksheet", "Name"), NAME_LEFT, HEAD_BOTTOM - 10);
    }
    nb_pen_frame(pen, (NbArea){NB_PAPER_MARGIN, HEAD_BOTTOM, NB_BODY_WIDTH, 0}, thick);
}

void nb_page_frame_draw(NbPen pen, NbSheet sheet, NbPagePlace place)
{
    g_autofree char *kind = nb_sheet_describe(sheet);
    g_autofree char *label = nb_sheet_dup_label(sheet);
    g_autofree char *page = g_strdup_printf("%u / %u", place.number, place.count);
    const NbArea foot = {NB_PAPER_MARGIN, FOOT_TOP, NB_BODY_WIDTH, 0};

    nb_page_frame_draw_head(pen, nb_page_frame_get_title(place.is_key), kind, !place.is_key);
    nb_pen_write(pen, label, plain, foot);
    nb_pen_write(pen, page, foot_right, foot);
}

static double draw_term(NbPen pen, const char *term, const char *meaning, double top)
{
    nb_pen_write(pen, term, bold, (NbArea){NB_PAPER_MARGIN, top, TERM_WIDTH, 0});
    return nb_pen_write(pen, meaning, plain,
                        (NbArea){NB_PAPER_MARGIN + TERM_WIDTH, top, NB_BODY_WIDTH - TERM_WIDTH, 0});
}

/* The guess keeps the first digit's place, moves the last, and has no other match. */
static char *dup_example(guint length)
{
    static const char *const secrets[] = {"425", "4215", "42135"};
    static const char *const guesses[] = {"456", "4567", "45678"};

    return g_strdup_printf(
        _("If the secret is %1$s, then %2$s is 1 Ball 1 Strike: 5 is the ball, and 4 the strike."),
        secrets[length - NB_MIN_LENGTH], guesses[length - NB_MIN_LENGTH]);
}

double nb_page_frame_draw_terms(NbPen pen, NbRules rules, const char *goal, double top)
{
    g_autofree char *example = dup_example(rules.length);
    double y = top;

    y += nb_pen_write(pen, goal, bold, (NbArea){NB_PAPER_MARGIN, y, NB_BODY_WIDTH, 0}) + 3;
    if (rules.allow_zero) {
        y += draw_term(pen, "0", _("It may also come first."), y);
    }
    y += draw_term(pen, _("Strike"), _("A right digit in the right place."), y);
    y += draw_term(pen, _("Ball"), _("A right digit in another place."), y);
    y += draw_term(pen, _("Nothing"), _("None of the digits is in the secret."), y);
    y += draw_term(pen, C_("worksheet", "Example"), example, y);
    return y - top;
}

double nb_page_frame_draw_rules(NbPen pen, NbRules rules, double top)
{
    g_autofree char *goal = g_strdup_printf(_("The secret is %1$u different digits from %2$u to 9. "
                                              "Find the one number that fits every clue."),
                                            rules.length, nb_rules_lowest_digit(rules));
    double y = top + nb_page_frame_draw_terms(pen, rules, goal, top);

    y += draw_term(pen, _("Notes"),
                   _("In the grid, mark what is certain with ○, and what cannot be with ×."), y);
    return y - top;
}
