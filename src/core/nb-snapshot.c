#include "core/nb-snapshot.h"

G_DEFINE_ENUM_TYPE(NbOutcome, nb_outcome, G_DEFINE_ENUM_VALUE(NB_OUTCOME_UNFINISHED, "unfinished"),
                   G_DEFINE_ENUM_VALUE(NB_OUTCOME_WON, "won"),
                   G_DEFINE_ENUM_VALUE(NB_OUTCOME_GAVE_UP, "gave-up"),
                   G_DEFINE_ENUM_VALUE(NB_OUTCOME_LOST, "lost"),
                   G_DEFINE_ENUM_VALUE(NB_OUTCOME_DRAWN, "drawn"))

G_DEFINE_BOXED_TYPE(NbSnapshot, nb_snapshot, nb_snapshot_copy, nb_snapshot_free)

static void free_side(NbSide *side)
{
    g_array_unref(side->given);
    g_array_unref(side->turns);
    g_free(side);
}

static char *copy_or_empty(const char *text)
{
    if (text == NULL) {
        return g_strdup("");
    }
    return g_strdup(text);
}

NbSnapshot *nb_snapshot_new(const char *mode, const char *mode_text, NbRules rules, GDateTime *date)
{
    NbSnapshot *self = g_new0(NbSnapshot, 1);

    self->id = g_uuid_string_random();
    self->mode = copy_or_empty(mode);
    self->mode_text = copy_or_empty(mode_text);
    self->rules = rules;
    self->date = g_date_time_ref(date);
    self->sides = g_ptr_array_new_with_free_func((GDestroyNotify)free_side);
    return self;
}

NbSnapshot *nb_snapshot_copy(const NbSnapshot *self)
{
    NbSnapshot *copy = nb_snapshot_new(self->mode, self->mode_text, self->rules, self->date);

    g_free(copy->id);
    copy->id = g_strdup(self->id);
    copy->outcome = self->outcome;
    copy->elapsed = self->elapsed;
    for (guint i = 0; i < self->sides->len; i++) {
        nb_snapshot_add_side_copy(copy, nb_snapshot_get_side(self, i));
    }
    return copy;
}

void nb_snapshot_free(NbSnapshot *self)
{
    g_free(self->id);
    g_free(self->mode);
    g_free(self->mode_text);
    g_date_time_unref(self->date);
    g_ptr_array_unref(self->sides);
    g_free(self);
}

NbSide *nb_snapshot_add_side(NbSnapshot *self, NbCode secret)
{
    NbSide *side = g_new0(NbSide, 1);

    side->secret = secret;
    side->given = nb_clues_to_array((NbClues){0});
    side->turns = nb_clues_to_array((NbClues){0});
    g_ptr_array_add(self->sides, side);
    return side;
}

NbSide *nb_snapshot_add_side_copy(NbSnapshot *self, const NbSide *side)
{
    NbSide *copy = nb_snapshot_add_side(self, side->secret);

    g_array_append_vals(copy->given, side->given->data, side->given->len);
    g_array_append_vals(copy->turns, side->turns->data, side->turns->len);
    copy->notes = side->notes;
    copy->advice_used = side->advice_used;
    return copy;
}

NbSide *nb_snapshot_get_side(const NbSnapshot *self, guint index)
{
    g_assert(index < self->sides->len);

    return g_ptr_array_index(self->sides, index);
}

void nb_snapshot_finish(NbSnapshot *self, NbOutcome outcome, GDateTime *date)
{
    self->outcome = outcome;
    g_date_time_ref(date);
    g_date_time_unref(self->date);
    self->date = date;
}

guint nb_snapshot_count_attempts(const NbSnapshot *self)
{
    return nb_snapshot_get_side(self, 0)->turns->len;
}

gboolean nb_snapshot_is_coached(const NbSnapshot *self)
{
    return nb_snapshot_get_side(self, 0)->advice_used > 0;
}

static gboolean any_side(const NbSnapshot *self, gboolean (*test)(const NbSide *side))
{
    for (guint i = 0; i < self->sides->len; i++) {
        if (test(nb_snapshot_get_side(self, i))) {
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean has_turns(const NbSide *side)
{
    return side->turns->len > 0;
}

static gboolean is_touched(const NbSide *side)
{
    return has_turns(side) || side->given->len > 0 || side->advice_used > 0 ||
           !nb_notes_are_empty(&side->notes);
}

gboolean nb_snapshot_has_progress(const NbSnapshot *self)
{
    return self->outcome == NB_OUTCOME_UNFINISHED && any_side(self, has_turns);
}

gboolean nb_snapshot_is_blank(const NbSnapshot *self)
{
    return self->outcome == NB_OUTCOME_UNFINISHED && self->mode_text[0] == '\0' &&
           !any_side(self, is_touched);
}

GArray *nb_side_list_clues(const NbSide *side)
{
    return g_array_append_vals(g_array_copy(side->given), side->turns->data, side->turns->len);
}
