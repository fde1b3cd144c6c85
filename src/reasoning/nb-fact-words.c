#include "reasoning/nb-fact-words.h"

#include "reasoning/nb-sentence.h"

#include <glib/gi18n.h>

static const char *const digit_names[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};

static const char *const place_names[NB_MAX_LENGTH] = {
    N_("first"), N_("second"), N_("third"), N_("fourth"), N_("fifth"),
};

/* In the order in which they are said. */
typedef enum { KIND_IN, KIND_OUT, KIND_HERE, KIND_NOT_HERE, KIND_ONLY_HERE } Kind;

/* @last_gap goes before the last item, and a comma before the others. */
static char *join(const GPtrArray *items, const char *last_gap)
{
    GString *list = g_string_new(NULL);

    for (guint i = 0; i < items->len; i++) {
        g_string_append(list, g_ptr_array_index(items, i));
        if (i + 2 == items->len) {
            g_string_append(list, last_gap);
        } else if (i + 2 < items->len) {
            g_string_append(list, ", ");
        }
    }
    return g_string_free(list, FALSE);
}

static char *list_names(const char *const *names, guint mask, const char *last_gap)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();

    for (; mask != 0; mask &= mask - 1) {
        g_ptr_array_add(items, _(names[g_bit_nth_lsf(mask, -1)]));
    }
    return join(items, last_gap);
}

char *nb_digits_describe(guint digits)
{
    return list_names(digit_names, digits, _(" and "));
}

/* The digit of the first of @cells, which then lose it in every place. So digits come in the order
 * of the places, as a guess is read. */
static guint take_digit(NbCells *cells)
{
    const guint digit = (guint)__builtin_ctzll(*cells) % NB_DIGIT_COUNT;

    *cells &= ~nb_cells_in_every_place(NB_MAX_LENGTH, 1U << digit);
    return digit;
}

char *nb_cells_describe_digits(NbCells cells)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();

    for (cells &= ~NB_DIGIT_CELLS; cells != 0;) {
        g_ptr_array_add(items, (gpointer)digit_names[take_digit(&cells)]);
    }
    return join(items, _(" and "));
}

char *nb_places_describe_any(guint places)
{
    return list_names(place_names, places, _(" or "));
}

char *nb_places_describe_all(guint places)
{
    return list_names(place_names, places, _(" and "));
}

static char *describe_digit_places(Kind kind, guint digit, guint places)
{
    g_autofree char *list = nb_places_describe_any(places);

    if (kind == KIND_HERE) {
        return nb_phrase_format(_("%u is %s"), digit, list);
    }
    if (kind == KIND_NOT_HERE) {
        return nb_phrase_format(_("%u cannot be %s"), digit, list);
    }
    return nb_phrase_format(C_("one of several", "%u is %s"), digit, list);
}

static char *list_cells(Kind kind, NbCells cells)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);

    for (NbCells left = cells; left != 0;) {
        const guint digit = take_digit(&left);

        g_ptr_array_add(items,
                        describe_digit_places(kind, digit, nb_cells_list_places(cells, digit)));
    }
    return join(items, _(" and "));
}

/* Korean ends a clause in one way when more follows, and in another when none does. */
static char *describe_digits(Kind kind, guint digits, gboolean is_last)
{
    g_autofree char *list = nb_digits_describe(digits);
    const gulong count = (gulong)nb_cells_count(digits);

    if (kind == KIND_IN && is_last) {
        return nb_phrase_format(ngettext("%s is in", "%s are in", count), list);
    }
    if (kind == KIND_IN) {
        return nb_phrase_format(ngettext("%s is in, and ", "%s are in, and ", count), list);
    }
    if (is_last) {
        return nb_phrase_format(ngettext("%s is out", "%s are out", count), list);
    }
    return nb_phrase_format(ngettext("%s is out, and ", "%s are out, and ", count), list);
}

static char *describe_cells(Kind kind, NbCells cells, gboolean is_last)
{
    g_autofree char *list = list_cells(kind, cells);

    if (kind == KIND_HERE && is_last) {
        return nb_phrase_format(C_("after each 'is first'", "%s"), list);
    }
    if (kind == KIND_HERE) {
        return nb_phrase_format(C_("after each 'is first'", "%s, and "), list);
    }
    if (kind == KIND_NOT_HERE && is_last) {
        return nb_phrase_format(C_("after each 'cannot be first'", "%s"), list);
    }
    if (kind == KIND_NOT_HERE) {
        return nb_phrase_format(C_("after each 'cannot be first'", "%s, and "), list);
    }
    return nb_phrase_format(_("if they are in, %s"), list);
}

static char *describe_only_place(NbCells cell)
{
    const guint index = (guint)__builtin_ctzll(cell);

    return nb_phrase_format(_("if %u is in, it is %s"), index % NB_DIGIT_COUNT,
                            _(place_names[index / NB_DIGIT_COUNT]));
}

static char *describe_clause(Kind kind, NbCells cells, gboolean is_last)
{
    if (cells == 0) {
        return g_strdup("");
    }
    if (kind <= KIND_OUT) {
        return describe_digits(kind, nb_cells_list_digits(cells), is_last);
    }
    if (kind == KIND_ONLY_HERE && nb_cells_count(cells) == 1) {
        return describe_only_place(cells);
    }
    return describe_cells(kind, cells, is_last);
}

char *nb_fact_set_describe_with_only(NbFactSet facts, NbCells only)
{
    const NbCells places = nb_cells_in_place(NB_ANYWHERE, 1) - 1;
    const NbCells cells[] = {facts.yes & ~places, facts.no & ~places, facts.yes & places,
                             facts.no & places, only};
    GString *text = g_string_new(NULL);

    for (int kind = KIND_ONLY_HERE; kind >= KIND_IN; kind--) {
        g_autofree char *clause = describe_clause((Kind)kind, cells[kind], text->len == 0);

        g_string_prepend(text, clause);
    }
    return g_string_free(text, FALSE);
}

char *nb_fact_set_describe(NbFactSet facts)
{
    return nb_fact_set_describe_with_only(facts, 0);
}

char *nb_fact_describe_supposed(NbFact fact)
{
    if (fact.place == NB_ANYWHERE && fact.holds) {
        return nb_phrase_format(C_("supposed", "%u is in"), fact.digit);
    }
    if (fact.place == NB_ANYWHERE) {
        return nb_phrase_format(C_("supposed", "%u is out"), fact.digit);
    }
    if (fact.holds) {
        return nb_phrase_format(C_("supposed", "%u is %s"), fact.digit, _(place_names[fact.place]));
    }
    return nb_phrase_format(C_("supposed", "%u is not %s"), fact.digit, _(place_names[fact.place]));
}
