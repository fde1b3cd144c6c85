#include "gui/worksheet/nb-pen.h"

#include "gui/workarounds/nb-word-wrap.h"
#include "platform/nb-language.h"

/* One family for Hangul and digits alike, where the system has one. On Windows, Pango looks for a
 * glyph in no other than these. */
#define FAMILIES "Noto Sans CJK KR,Malgun Gothic,NanumGothic,Segoe UI Symbol,Sans"

static const double shade = 0.93;

PangoContext *nb_pen_new_fonts(void)
{
    PangoContext *fonts = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();

    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(fonts, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(fonts, FALSE);
    pango_context_set_language(fonts, pango_language_from_string("en"));
    if (nb_language_is_korean()) {
        pango_context_set_language(fonts, pango_language_from_string("ko"));
    }
    return fonts;
}

static PangoLayout *lay_out(NbPen pen, const char *text, NbLettering lettering)
{
    PangoLayout *layout = pango_layout_new(pen.fonts);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(FAMILIES);
    g_autoptr(PangoAttrList) attributes = nb_word_wrap_keep_words(text);

    pango_font_description_set_absolute_size(font, lettering.size * PANGO_SCALE);
    if (lettering.is_bold) {
        pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    }
    pango_layout_set_font_description(layout, font);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_alignment(layout, lettering.alignment);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

double nb_pen_write(NbPen pen, const char *text, NbLettering lettering, NbArea area)
{
    g_autoptr(PangoLayout) layout = lay_out(pen, text, lettering);
    int height = 0;

    pango_layout_set_width(layout, pango_units_from_double(area.width));
    pango_layout_get_size(layout, NULL, &height);
    if (area.height > 0) {
        area.y += (area.height - pango_units_to_double(height)) / 2;
    }
    if (pen.cr != NULL) {
        cairo_set_source_rgb(pen.cr, 0, 0, 0);
        cairo_move_to(pen.cr, area.x, area.y);
        pango_cairo_show_layout(pen.cr, layout);
        cairo_new_path(pen.cr);
    }
    return pango_units_to_double(height);
}

double nb_pen_measure_width(NbPen pen, const char *text, NbLettering lettering)
{
    g_autoptr(PangoLayout) layout = lay_out(pen, text, lettering);
    int width = 0;

    pango_layout_get_size(layout, &width, NULL);
    return pango_units_to_double(width);
}

void nb_pen_frame(NbPen pen, NbArea area, double thickness)
{
    if (pen.cr != NULL) {
        cairo_set_source_rgb(pen.cr, 0, 0, 0);
        cairo_set_line_width(pen.cr, thickness);
        cairo_rectangle(pen.cr, area.x, area.y, area.width, area.height);
        cairo_stroke(pen.cr);
    }
}

void nb_pen_shade(NbPen pen, NbArea area)
{
    if (pen.cr != NULL) {
        cairo_set_source_rgb(pen.cr, shade, shade, shade);
        cairo_rectangle(pen.cr, area.x, area.y, area.width, area.height);
        cairo_fill(pen.cr);
    }
}
