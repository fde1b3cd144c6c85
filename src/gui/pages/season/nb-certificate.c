#include "gui/pages/season/nb-certificate.h"

#include "core/nb-player.h"
#include "gui/widgets/nb-ballpark.h"
#include "gui/widgets/nb-emblem.h"
#include "gui/worksheet/nb-pen.h"
#include "modes/nb-stars.h"
#include "modes/season/nb-season.h"

#include <glib/gi18n.h>

/* Its lines, from the top. */
enum { HEADING, LEAGUE, NAME, PRAISE, STARS, DATE, GIVER, LINES };

enum { GREEN = 0x14362a, GOLD = 0xd9a520, MARGIN = 80, MIDDLE = NB_PAPER_WIDTH / 2 };

typedef struct {
    guint length;
    PangoContext *fonts;
    char *lines[LINES + 1];
} Certificate;

static const struct {
    double y;
    double size;
    gboolean is_bold;
} settings[LINES] = {
    [HEADING] = {100, 46, TRUE}, [LEAGUE] = {352, 24, TRUE}, [NAME] = {422, 34, TRUE},
    [PRAISE] = {502, 18, FALSE}, [STARS] = {558, 18, TRUE},  [DATE] = {722, 16, FALSE},
    [GIVER] = {756, 22, TRUE},
};

static void draw_frame(cairo_t *cr, double inset, guint colour, double thickness)
{
    nb_ballpark_set_colour(cr, colour, 1);
    cairo_set_line_width(cr, thickness);
    cairo_rectangle(cr, inset, inset, NB_PAPER_WIDTH - 2 * inset, NB_PAPER_HEIGHT - 2 * inset);
    cairo_stroke(cr);
}

/* Three on either side, each smaller than the last. The trophy covers the one in the middle. */
static void draw_stars(cairo_t *cr)
{
    for (int star = -3; star <= 3; star++) {
        const double side = 62 - 11 * ABS(star);

        cairo_save(cr);
        cairo_translate(cr, MIDDLE + 46 * star + 74 * CLAMP(star, -1, 1) - side / 2,
                        250 - 14 * ABS(star) - side / 2);
        nb_ballpark_draw_star(cr, side, TRUE);
        nb_ballpark_set_colour(cr, GOLD, 1);
        cairo_stroke(cr);
        cairo_restore(cr);
    }
}

static void draw_clubs(cairo_t *cr, guint length)
{
    double x = MIDDLE - 110;

    for (guint i = 0; i < NB_LEAGUE_STAGES; i++) {
        const NbOpponent *club = nb_stage_get_club(nb_stage_at(length, i));

        if (club != NULL) {
            nb_emblem_draw(cr, club->level, x, 640, 88);
            x += 110;
        }
    }
}

static void draw_page(gconstpointer data, G_GNUC_UNUSED guint page, cairo_t *cr)
{
    const Certificate *self = data;
    const NbPen pen = {self->fonts, cr};

    draw_frame(cr, 32, GREEN, 7);
    draw_frame(cr, 43, GOLD, 2.5);
    draw_stars(cr);
    nb_emblem_draw(cr, NB_FIGURE_TROPHY, MIDDLE, 238, 172);
    draw_clubs(cr, self->length);
    nb_pen_frame(pen, (NbArea){MARGIN, 452, NB_PAPER_WIDTH - 2 * MARGIN, 0}, 1);
    for (guint i = 0; i < LINES; i++) {
        const NbLettering lettering = {settings[i].size, settings[i].is_bold, PANGO_ALIGN_CENTER};

        nb_pen_write(pen, self->lines[i], lettering,
                     (NbArea){MARGIN, settings[i].y, NB_PAPER_WIDTH - 2 * MARGIN, 1});
    }
}

static void free_certificate(gpointer data)
{
    Certificate *self = data;

    for (guint i = 0; i < LINES; i++) {
        g_free(self->lines[i]);
    }
    g_object_unref(self->fonts);
    g_free(self);
}

static char *dup_date(const NbTimeSource *time)
{
    g_autoptr(GDateTime) now = nb_time_source_now(time);

    /* Translators: a year, a month and a day. */
    return g_strdup_printf(_("%1$d-%2$02d-%3$02d"), g_date_time_get_year(now),
                           g_date_time_get_month(now), g_date_time_get_day_of_month(now));
}

static Certificate *new_certificate(const NbModeContext *context, guint length)
{
    Certificate *self = g_new0(Certificate, 1);

    self->length = length;
    self->fonts = nb_pen_new_fonts();
    self->lines[HEADING] = g_strdup(_("Certificate"));
    self->lines[LEAGUE] = g_strdup_printf(_("%s Champion"), nb_league_get_title(length));
    self->lines[NAME] = g_strconcat("", nb_player_get_card(context->progress).name, NULL);
    self->lines[PRAISE] = g_strdup_printf(
        _("For passing all %1$u stages of the %2$u-digit league by careful thinking."),
        NB_LEAGUE_STAGES, length);
    self->lines[STARS] = g_strdup_printf(_("Stars %1$u of %2$u"),
                                         nb_league_get_standing(length, context->progress).stars,
                                         NB_LEAGUE_STAGES * NB_STAR_COUNT);
    self->lines[DATE] = dup_date(context->time);
    self->lines[GIVER] = g_strdup(_("Number Baseball"));
    return self;
}

NbPrintout *nb_certificate_new(const NbModeContext *context, guint length, char **words)
{
    Certificate *self = new_certificate(context, length);

    *words = g_strjoinv("\n", self->lines);
    return nb_printout_new((NbPrintout){
        .title = _("Certificate"),
        .saved = _("The certificate was saved."),
        .not_saved = _("The certificate could not be saved."),
        .not_printed = _("The certificate could not be printed."),
        .pages = 1,
        .draw_page = draw_page,
        .data = self,
        .free_data = free_certificate,
    });
}
