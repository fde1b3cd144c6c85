#include "modes/practice/nb-deck.h"

#include "modes/practice/nb-innings-text.h"

#define CARD_TYPE "(xuubbs)"

static void free_card(NbDeckCard *card)
{
    g_free(card->name);
    g_free(card->innings);
    g_free(card);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbDeckCard, free_card)

static NbDeckCard *read_card(const NbProgress *progress, const char *name)
{
    g_autoptr(GVariant) value = nb_progress_dup_variant(progress, NB_DECK_KEYS, name, CARD_TYPE);
    NbDeckCard *card = NULL;

    if (value != NULL) {
        card = g_new0(NbDeckCard, 1);
        card->name = g_strdup(name);
        g_variant_get(value, CARD_TYPE, &card->date, &card->days[0], &card->days[1],
                      &card->was_missed, &card->is_best_ruled_out, &card->innings);
    }
    return card;
}

static void write_card(NbProgress *progress, const NbDeckCard *card)
{
    nb_progress_set_variant(progress, NB_DECK_KEYS, card->name,
                            g_variant_new(CARD_TYPE, card->date, card->days[0], card->days[1],
                                          card->was_missed, card->is_best_ruled_out,
                                          card->innings));
}

static guint count_successes(const NbDeckCard *card)
{
    guint count = 0;

    while (count < G_N_ELEMENTS(card->days) && card->days[count] != NB_DAY_NONE) {
        count++;
    }
    return count;
}

static int compare_cards(gconstpointer a, gconstpointer b)
{
    const NbDeckCard *one = *(NbDeckCard *const *)a;
    const NbDeckCard *other = *(NbDeckCard *const *)b;

    if (one->was_missed != other->was_missed) {
        return other->was_missed - one->was_missed;
    }
    if (count_successes(one) != count_successes(other)) {
        return (int)count_successes(other) - (int)count_successes(one);
    }
    return (other->date > one->date) - (other->date < one->date);
}

GPtrArray *nb_deck_list(const NbProgress *progress)
{
    g_auto(GStrv) names = nb_progress_list(progress, NB_DECK_KEYS);
    GPtrArray *cards = g_ptr_array_new_with_free_func((GDestroyNotify)free_card);

    for (char **name = names; *name != NULL; name++) {
        NbDeckCard *card = read_card(progress, *name);

        if (card != NULL) {
            g_ptr_array_add(cards, card);
        }
    }
    g_ptr_array_sort(cards, compare_cards);
    return cards;
}

void nb_deck_trim(NbProgress *progress)
{
    g_autoptr(GPtrArray) cards = nb_deck_list(progress);

    for (guint i = NB_DECK_SIZE; i < cards->len; i++) {
        nb_progress_set(progress, NB_DECK_KEYS, ((NbDeckCard *)cards->pdata[i])->name, NULL);
    }
}

/* A throw that ruled nothing out leaves the position as it was. So it is no part of a later card,
 * and of several costly throws at one position only the first makes a card. */
void nb_deck_feed(NbProgress *progress, const char *id, gint64 date, const NbReview *review)
{
    g_autoptr(GArray) clues = nb_clues_to_array((NbClues){0});

    for (guint i = 0; i < review->innings->len; i++) {
        const NbInningRating *inning = nb_review_get_inning(review, i);
        g_autofree char *name = g_strdup_printf("%s %u", id, clues->len);

        g_array_append_val(clues, inning->clue);
        if (nb_inning_rating_is_costly(inning) &&
            nb_progress_get(progress, NB_DECK_KEYS, name) == NULL) {
            g_autofree char *text = nb_innings_text_write(review->rules, nb_clues_of_array(clues));

            write_card(progress,
                       &(NbDeckCard){name, date, .innings = text,
                                     .is_best_ruled_out = nb_review_is_best_ruled_out(review, i)});
        }
        if (inning->candidates_after == inning->candidates) {
            g_array_set_size(clues, clues->len - 1);
        }
    }
}

gboolean nb_deck_card_is_due(const NbDeckCard *card, NbDay today)
{
    return card->days[0] != today && card->days[1] != today;
}

static guint add_success(NbProgress *progress, NbDeckCard *card, NbDay today)
{
    const guint count = count_successes(card);

    if (!nb_deck_card_is_due(card, today)) {
        return count;
    }
    if (count + 1 == NB_DECK_SUCCESSES) {
        nb_progress_set(progress, NB_DECK_KEYS, card->name, NULL);
    } else {
        card->days[count] = today;
        write_card(progress, card);
    }
    return count + 1;
}

guint nb_deck_note(NbProgress *progress, const char *name, gboolean is_success, NbDay today)
{
    g_autoptr(NbDeckCard) card = read_card(progress, name);

    if (card == NULL) {
        return 0;
    }
    card->was_missed = !is_success;
    if (is_success) {
        return add_success(progress, card, today);
    }
    card->days[0] = card->days[1] = NB_DAY_NONE;
    write_card(progress, card);
    return 0;
}
