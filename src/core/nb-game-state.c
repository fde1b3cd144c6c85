#include "core/nb-game-state.h"

G_DEFINE_ENUM_TYPE(NbOutcome, nb_outcome, G_DEFINE_ENUM_VALUE(NB_OUTCOME_UNFINISHED, "unfinished"),
                   G_DEFINE_ENUM_VALUE(NB_OUTCOME_WON, "won"),
                   G_DEFINE_ENUM_VALUE(NB_OUTCOME_GAVE_UP, "gave-up"),
                   G_DEFINE_ENUM_VALUE(NB_OUTCOME_LOST, "lost"),
                   G_DEFINE_ENUM_VALUE(NB_OUTCOME_DRAWN, "drawn"))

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

NbGameState *nb_game_state_new(const char *mode, const char *mode_text, NbRules rules,
                               GDateTime *date)
{
    NbGameState *self = g_new0(NbGameState, 1);

    self->id = g_uuid_string_random();
    self->mode = copy_or_empty(mode);
    self->mode_text = copy_or_empty(mode_text);
    self->rules = rules;
    self->date = g_date_time_ref(date);
    self->sides = g_ptr_array_new_with_free_func((GDestroyNotify)free_side);
    return self;
}

NbGameState *nb_game_state_copy(const NbGameState *self)
{
    NbGameState *copy = nb_game_state_new(self->mode, self->mode_text, self->rules, self->date);

    g_free(copy->id);
    copy->id = g_strdup(self->id);
    copy->outcome = self->outcome;
    copy->elapsed = self->elapsed;
    copy->is_practice = self->is_practice;
    copy->is_untimed = self->is_untimed;
    copy->is_erased = self->is_erased;
    for (guint i = 0; i < self->sides->len; i++) {
        nb_game_state_add_side_copy(copy, nb_game_state_get_side(self, i));
    }
    return copy;
}

void nb_game_state_free(NbGameState *self)
{
    g_free(self->id);
    g_free(self->mode);
    g_free(self->mode_text);
    g_date_time_unref(self->date);
    g_ptr_array_unref(self->sides);
    g_free(self);
}

NbSide *nb_game_state_add_side(NbGameState *self, NbCode secret)
{
    NbSide *side = g_new0(NbSide, 1);

    side->secret = secret;
    side->given = nb_clues_to_array((NbClues){0});
    side->turns = nb_clues_to_array((NbClues){0});
    g_ptr_array_add(self->sides, side);
    return side;
}

NbSide *nb_game_state_add_side_copy(NbGameState *self, const NbSide *side)
{
    NbSide *copy = nb_game_state_add_side(self, side->secret);

    g_array_append_vals(copy->given, side->given->data, side->given->len);
    g_array_append_vals(copy->turns, side->turns->data, side->turns->len);
    copy->notes = side->notes;
    copy->advice_used = side->advice_used;
    return copy;
}

NbSide *nb_game_state_get_side(const NbGameState *self, guint index)
{
    g_assert(index < self->sides->len);

    return g_ptr_array_index(self->sides, index);
}

void nb_game_state_finish(NbGameState *self, NbOutcome outcome, GDateTime *date)
{
    self->outcome = outcome;
    g_date_time_ref(date);
    g_date_time_unref(self->date);
    self->date = date;
}

guint nb_game_state_count_attempts(const NbGameState *self)
{
    return nb_game_state_get_side(self, 0)->turns->len;
}

gboolean nb_game_state_is_coached(const NbGameState *self)
{
    return nb_game_state_get_side(self, 0)->advice_used > 0;
}

static gboolean any_side(const NbGameState *self, gboolean (*test)(const NbSide *side))
{
    for (guint i = 0; i < self->sides->len; i++) {
        if (test(nb_game_state_get_side(self, i))) {
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean has_turns(const NbSide *side)
{
    return side->turns->len > 0;
}

static gboolean has_clues(const NbSide *side)
{
    return has_turns(side) || side->given->len > 0;
}

gboolean nb_game_state_has_clues(const NbGameState *self)
{
    return any_side(self, has_clues);
}

static gboolean has_marks(const NbSide *side)
{
    return side->advice_used > 0 || !nb_notes_are_empty(&side->notes);
}

static gboolean has_work(const NbSide *side)
{
    return has_turns(side) || (has_clues(side) && has_marks(side));
}

static gboolean has_secret(const NbSide *side)
{
    return nb_code_is_known(side->secret);
}

gboolean nb_game_state_has_progress(const NbGameState *self)
{
    return self->outcome == NB_OUTCOME_UNFINISHED &&
           (any_side(self, has_work) || (self->sides->len > 1 && any_side(self, has_secret)));
}

gboolean nb_game_state_is_blank(const NbGameState *self)
{
    return self->outcome == NB_OUTCOME_UNFINISHED && self->mode_text[0] == '\0' &&
           !any_side(self, has_clues) && !any_side(self, has_marks);
}

GArray *nb_side_list_clues(const NbSide *side)
{
    return g_array_append_vals(g_array_copy(side->given), side->turns->data, side->turns->len);
}

gboolean nb_side_has_won(const NbSide *side)
{
    return nb_clues_find_guess(nb_clues_of_array(side->turns), side->secret) >= 0;
}
