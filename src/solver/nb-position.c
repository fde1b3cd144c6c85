#include "solver/nb-position.h"

#include "solver/nb-canonical-form.h"

static NbSet view(const GArray *members)
{
    return (NbSet){(const NbIndex *)members->data, members->len};
}

static gboolean family_fits(const NbSpace *space, guint family, NbClues clues)
{
    for (guint i = 0; i < clues.count; i++) {
        const NbClue *clue = &clues.items[i];
        const NbTraits *guess = &space->traits[nb_space_find(space, &clue->guess)];

        if (space->matches[family][guess->family] != clue->result.strikes + clue->result.balls) {
            return FALSE;
        }
    }
    return TRUE;
}

static GArray *list_fitting_families(const NbSpace *space, NbClues clues)
{
    const guint family_size = space->code_count / space->family_count;
    GArray *members = g_array_sized_new(FALSE, FALSE, sizeof(NbIndex), space->code_count);
    guint count = 0;

    for (guint family = 0; family < space->family_count; family++) {
        const guint taken = family_size * (guint)family_fits(space, family, clues);

        for (guint i = 0; i < taken; i++) {
            g_array_index(members, NbIndex, count++) = (NbIndex)(family * family_size + i);
        }
    }
    return g_array_set_size(members, count);
}

static void keep_fitting(const NbSearchContext *context, GArray *members, NbClue clue)
{
    const guint wanted = nb_answer_of(clue.result.strikes + clue.result.balls, clue.result.strikes);
    const NbSet set = view(members);
    g_autofree guint8 *answers = g_new(guint8, set.size);
    guint count = 0;

    context->kernel->judge(context->space, set, nb_space_find(context->space, &clue.guess),
                           answers);
    for (guint i = 0; i < set.size; i++) {
        g_array_index(members, NbIndex, count) = set.members[i];
        count += answers[i] == wanted;
    }
    g_array_set_size(members, count);
}

static GArray *list_members(const NbSearchContext *context, const NbMapping *form, NbClues clues)
{
    g_autoptr(GArray) mapped = nb_mapping_apply_to_clues(form, clues);
    GArray *members = list_fitting_families(context->space, nb_clues_of_array(mapped));

    for (guint i = 0; i < mapped->len; i++) {
        keep_fitting(context, members, g_array_index(mapped, NbClue, i));
    }
    return members;
}

static NbCode unmap(const NbPosition *self, const NbSpace *space, NbIndex index)
{
    const NbMapping back = nb_mapping_invert(&self->form);

    return nb_mapping_apply(&back, &space->codes[index]);
}

/* Either of two is best; the lower is the one that a person would expect. */
static void settle_few(NbPosition *self, const NbSpace *space)
{
    const NbSet set = view(self->members);
    const NbCode first = unmap(self, space, set.members[0]);
    const NbCode last = unmap(self, space, set.members[set.size - 1]);

    self->best.guess = set.members[memcmp(last.digits, first.digits, first.length) < 0];
    self->best.total = 2 * set.size - 1;
    self->proven = TRUE;
}

static void take_entry(NbPosition *self, const NbSpace *space, const NbBookEntry *entry)
{
    if (entry != NULL) {
        self->best = (NbChoice){nb_space_find(space, &entry->guess), entry->total};
        self->proven = TRUE;
    }
}

NbPosition nb_position_open(const NbSearchContext *context, NbRules rules, NbClues clues,
                            NbBook *book)
{
    NbPosition self = {.form = nb_canonical_form_find(rules, clues)};

    self.members = list_members(context, &self.form, clues);
    if (self.members->len == 0) {
        self.proven = TRUE;
    } else if (self.members->len <= 2) {
        settle_few(&self, context->space);
    } else if (book != NULL && clues.count <= NB_CANONICAL_FORM_DEPTH) {
        g_autofree char *name = nb_canonical_form_describe(rules, clues);

        take_entry(&self, context->space, nb_book_find(book, name));
    }
    if (!self.proven) {
        self.best = nb_search_improvise(context, view(self.members));
    }
    return self;
}

void nb_position_clear(NbPosition *self)
{
    g_clear_pointer(&self->members, g_array_unref);
}

/* An equal total is taken too: what is proven in the end must not depend on what came before. */
void nb_position_improve(NbPosition *self, NbSearchContext *context, NbWidth width)
{
    const guint budget = self->best.total + 1;
    NbChoice choice;

    if (self->proven || context->limit.stopped) {
        return;
    }
    context->width = width;
    choice = nb_search_choose(context, view(self->members), budget);
    if (choice.total < budget) {
        self->best = choice;
    }
    self->proven = !context->limit.stopped && !nb_width_narrows(width, self->members->len);
}

NbAdvice nb_position_advise(const NbPosition *self, const NbSpace *space)
{
    if (self->members->len == 0) {
        return (NbAdvice){0};
    }
    return (NbAdvice){
        .candidates = self->members->len,
        .guess = unmap(self, space, self->best.guess),
        .total = self->best.total,
        .proven = self->proven,
    };
}
