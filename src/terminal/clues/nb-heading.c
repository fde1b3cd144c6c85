#include "terminal/clues/nb-heading.h"

#include "terminal/clues/nb-row.h"

/* A remark with a comma in it must not displace a better header. */
typedef enum { RANK_TITLE, RANK_UNKNOWN, RANK_HALF_KNOWN, RANK_KNOWN } Rank;

static Rank rank(const NbHeader *header)
{
    if (header->width <= 1) {
        return RANK_TITLE;
    }
    if (nb_header_is_understood(header)) {
        return RANK_KNOWN;
    }
    if (header->columns.count > 0) {
        return RANK_HALF_KNOWN;
    }
    return RANK_UNKNOWN;
}

void nb_heading_offer(NbHeading *self, const char *text, guint line, NbColumns *columns)
{
    const NbHeader header = nb_header_read(text);

    if (nb_header_is_understood(&header)) {
        *self = (NbHeading){.header = header, .line = line, .order_is_settled = TRUE};
        *columns = header.columns;
    } else if (rank(&header) >= MAX(rank(&self->header), RANK_UNKNOWN)) {
        self->header = header;
        self->line = line;
    }
}

static gboolean has_count_before_guess(const NbHeader *header)
{
    return nb_header_has_count_cells(header) && header->counts[0] < header->guess;
}

NbOrder nb_heading_judge_order(NbHeading *self, const char *row, gboolean has_label)
{
    if (has_label && has_count_before_guess(&self->header)) {
        return NB_ORDER_HALF_KNOWN;
    }
    if (rank(&self->header) == RANK_KNOWN || !nb_row_is_under(row, &self->header)) {
        return NB_ORDER_CLEAR;
    }
    if (rank(&self->header) == RANK_HALF_KNOWN) {
        return NB_ORDER_HALF_KNOWN;
    }
    if (self->order_is_settled) {
        return NB_ORDER_CLEAR;
    }
    self->order_is_settled = TRUE;
    return NB_ORDER_ASSUMED;
}
