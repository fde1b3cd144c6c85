#include "modes/daily/nb-day.h"

#include "modes/nb-stable-hash.h"

#include <glib/gi18n.h>

/* Not the C library's names: they need a generated locale, which the language may not have. */
static const char *const weekdays[] = {
    N_("Monday"), N_("Tuesday"),  N_("Wednesday"), N_("Thursday"),
    N_("Friday"), N_("Saturday"), N_("Sunday"),
};

static NbDay day_of(int year, int month, int day)
{
    GDate date;

    if (!g_date_valid_dmy((GDateDay)day, (GDateMonth)month, (GDateYear)year)) {
        return NB_DAY_NONE;
    }
    g_date_clear(&date, 1);
    g_date_set_dmy(&date, (GDateDay)day, (GDateMonth)month, (GDateYear)year);
    return g_date_get_julian(&date);
}

static GDate date_of(NbDay day)
{
    GDate date;

    g_date_clear(&date, 1);
    g_date_set_julian(&date, day);
    return date;
}

NbDay nb_day_of(GDateTime *moment)
{
    return day_of(g_date_time_get_year(moment), g_date_time_get_month(moment),
                  g_date_time_get_day_of_month(moment));
}

NbDay nb_day_today(const NbTimeSource *time)
{
    g_autoptr(GDateTime) now = nb_time_source_now(time);

    return nb_day_of(now);
}

NbDayText nb_day_text(NbDay day)
{
    const GDate date = date_of(day);
    NbDayText text;

    g_snprintf(text.str, sizeof text.str, "%04u-%02u-%02u", g_date_get_year(&date),
               g_date_get_month(&date), g_date_get_day(&date));
    return text;
}

static int read_number(const char *text)
{
    return (int)g_ascii_strtoll(text, NULL, 10);
}

NbDay nb_day_parse(const char *text)
{
    if (text == NULL || !g_regex_match_simple("^[0-9]{4}-[0-9]{2}-[0-9]{2}(?![0-9])", text,
                                              G_REGEX_RAW, G_REGEX_MATCH_DEFAULT)) {
        return NB_DAY_NONE;
    }
    return day_of(read_number(text), read_number(text + strlen("YYYY-")),
                  read_number(text + strlen("YYYY-MM-")));
}

char *nb_day_describe(NbDay day)
{
    const GDate date = date_of(day);

    /* Translators: a date: the year, the month, the day, the day of the week. */
    return g_strdup_printf(_("%u-%02u-%02u, %s"), g_date_get_year(&date), g_date_get_month(&date),
                           g_date_get_day(&date),
                           _(weekdays[g_date_get_weekday(&date) - G_DATE_MONDAY]));
}

NbCode nb_day_secret(NbDay day, guint length)
{
    const NbRules rules = {.length = length};
    const NbDayText date = nb_day_text(day);
    g_autofree char *text = g_strdup_printf("number-baseball:daily:%s:%u", date.str, length);

    return nb_code_at(rules, (guint)(nb_stable_hash(text) % nb_rules_count_codes(rules)));
}
