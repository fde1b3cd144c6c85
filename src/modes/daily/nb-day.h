/* A date on the local calendar, and the secret that belongs to it everywhere. */
#pragma once

#include "core/nb-clock.h"
#include "core/nb-code.h"

/* Counted as by g_date_get_julian(), so that neighbours differ by 1 however many hours they have.
 */
typedef guint32 NbDay;

#define NB_DAY_NONE ((NbDay)G_DATE_BAD_JULIAN)

typedef struct {
    char str[sizeof "YYYY-MM-DD"];
} NbDayText;

NbDay nb_day_of(GDateTime *moment);
NbDay nb_day_today(const NbTimeSource *time);

/* "2026-12-25", and its inverse, which reads the start of @text and may give NB_DAY_NONE. */
NbDayText nb_day_text(NbDay day);
NbDay nb_day_parse(const char *text);

/* "2026-12-25, Friday" */
char *nb_day_describe(NbDay day);

/* Never to be changed: people compare results across computers and releases. */
NbCode nb_day_secret(NbDay day, guint length);
