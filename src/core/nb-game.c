#include "core/nb-game-private.h"
#include "core/nb-signal.h"

enum {
    PROP_LENGTH = 1,
    PROP_TURN_COUNT,
    PROP_OUTCOME,
    PROP_HAS_PROGRESS,
    PROP_CAN_GIVE_UP,
    PROP_CLOCK_RUNNING,
    N_PROPS
};
static GParamSpec *props[N_PROPS];

enum { CHANGED, STARTED, FINISHED, N_SIGNALS };
static guint signals[N_SIGNALS];

typedef struct {
    NbGameState *state;
    NbClock clock;
    NbPause pause;
    NbClock free_time; /* paused in view */
    NbRecordList *records;
    int notified[N_PROPS]; /* each property as it was last told */
} NbGamePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(NbGame, nb_game, G_TYPE_OBJECT)

static NbGamePrivate *private_of(NbGame *self)
{
    return nb_game_get_instance_private(self);
}

static int read_property(NbGame *self, guint id)
{
    const int values[N_PROPS] = {
        [PROP_LENGTH] = (int)nb_game_get_rules(self).length,
        [PROP_TURN_COUNT] = (int)nb_game_count_turns(self),
        [PROP_OUTCOME] = (int)nb_game_get_outcome(self),
        [PROP_HAS_PROGRESS] = nb_game_has_progress(self),
        [PROP_CAN_GIVE_UP] = nb_game_can_give_up(self),
        [PROP_CLOCK_RUNNING] = private_of(self)->clock.running,
    };

    return values[id];
}

static void notify_changes(NbGame *self)
{
    for (guint id = PROP_LENGTH; id < N_PROPS; id++) {
        if (private_of(self)->notified[id] != read_property(self, id)) {
            private_of(self)->notified[id] = read_property(self, id);
            g_object_notify_by_pspec(G_OBJECT(self), props[id]);
        }
    }
}

gboolean nb_game_is_in_view(NbGame *self)
{
    return private_of(self)->pause != NB_PAUSE_HIDDEN && nb_game_can_give_up(self);
}

/* A second is let pass: a window is shown a moment before it is active. */
static void update_clock(NbGame *self)
{
    NbGamePrivate *priv = private_of(self);

    nb_clock_set_running(&priv->clock, nb_game_is_in_view(self) && priv->pause == NB_PAUSE_NONE);
    nb_clock_set_running(&priv->free_time,
                         nb_game_is_in_view(self) && priv->pause == NB_PAUSE_IN_VIEW);
    priv->state->is_untimed |= nb_clock_read(&priv->free_time) >= G_TIME_SPAN_SECOND;
}

static void give_up(NbGame *self)
{
    g_autoptr(NbRecord) record = nb_game_finish(self, NB_OUTCOME_GAVE_UP);

    nb_game_tell_changed(self);
    nb_game_tell_finished(self, record);
}

static void get_property(GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *pspec)
{
    const int number = read_property(NB_GAME(object), id);

    if (id <= PROP_TURN_COUNT) {
        g_value_set_uint(value, (guint)number);
    } else if (id == PROP_OUTCOME) {
        g_value_set_enum(value, number);
    } else {
        g_value_set_boolean(value, number);
    }
}

static void finalize(GObject *object)
{
    g_clear_pointer(&private_of(NB_GAME(object))->state, nb_game_state_free);
    g_clear_object(&private_of(NB_GAME(object))->records);
    G_OBJECT_CLASS(nb_game_parent_class)->finalize(object);
}

static void install_properties(GObjectClass *klass)
{
    const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

    props[PROP_LENGTH] =
        g_param_spec_uint("length", NULL, NULL, NB_MIN_LENGTH, NB_MAX_LENGTH, NB_MIN_LENGTH, flags);
    props[PROP_TURN_COUNT] = g_param_spec_uint("turn-count", NULL, NULL, 0, G_MAXUINT, 0, flags);
    props[PROP_OUTCOME] =
        g_param_spec_enum("outcome", NULL, NULL, NB_TYPE_OUTCOME, NB_OUTCOME_UNFINISHED, flags);
    props[PROP_HAS_PROGRESS] = g_param_spec_boolean("has-progress", NULL, NULL, FALSE, flags);
    props[PROP_CAN_GIVE_UP] = g_param_spec_boolean("can-give-up", NULL, NULL, FALSE, flags);
    props[PROP_CLOCK_RUNNING] = g_param_spec_boolean("clock-running", NULL, NULL, FALSE, flags);
    g_object_class_install_properties(klass, N_PROPS, props);
}

static void nb_game_class_init(NbGameClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    klass->give_up = give_up;
    install_properties(G_OBJECT_CLASS(klass));
    signals[CHANGED] = nb_signal_new(NB_TYPE_GAME, "changed", G_TYPE_NONE);
    signals[STARTED] = nb_signal_new(NB_TYPE_GAME, "started", G_TYPE_NONE);
    signals[FINISHED] = nb_signal_new(NB_TYPE_GAME, "finished", NB_TYPE_RECORD);
}

static void nb_game_init(NbGame *self)
{
    private_of(self)->records = nb_record_list_new();
}

void nb_game_set_up(NbGame *self, NbRecordList *records, const NbTimeSource *time)
{
    private_of(self)->clock = nb_clock_stopped_at(time, 0);
    if (records != NULL) {
        g_set_object(&private_of(self)->records, records);
    }
}

NbGameState *nb_game_peek_state(NbGame *self)
{
    return private_of(self)->state;
}

NbGameState *nb_game_dup_state(NbGame *self)
{
    NbGameState *copy = nb_game_state_copy(nb_game_peek_state(self));

    copy->elapsed = nb_clock_read(nb_game_get_clock(self));
    return copy;
}

void nb_game_take_state(NbGame *self, NbGameState *state)
{
    NbGamePrivate *priv = private_of(self);

    g_clear_pointer(&priv->state, nb_game_state_free);
    priv->state = state;
    priv->clock = nb_clock_stopped_at(priv->clock.time, state->elapsed);
    priv->free_time = nb_clock_stopped_at(priv->clock.time, 0);
    priv->notified[PROP_CLOCK_RUNNING] = -1; /* another clock, even if it too runs */
}

NbRecord *nb_game_finish(NbGame *self, NbOutcome outcome)
{
    NbGamePrivate *priv = private_of(self);
    g_autoptr(GDateTime) now = nb_time_source_now(priv->clock.time);

    nb_game_state_finish(priv->state, outcome, now);
    update_clock(self);
    priv->state->elapsed = nb_clock_read(&priv->clock);
    return g_object_ref(nb_record_list_add(priv->records, priv->state));
}

void nb_game_tell_changed(NbGame *self)
{
    update_clock(self);
    notify_changes(self);
    g_signal_emit(self, signals[CHANGED], 0);
}

void nb_game_tell_started(NbGame *self)
{
    nb_game_tell_changed(self);
    g_signal_emit(self, signals[STARTED], 0);
}

void nb_game_tell_finished(NbGame *self, NbRecord *record)
{
    if (record != NULL) {
        g_signal_emit(self, signals[FINISHED], 0, record);
    }
}

NbRules nb_game_get_rules(NbGame *self)
{
    return nb_game_peek_state(self)->rules;
}

NbOutcome nb_game_get_outcome(NbGame *self)
{
    return nb_game_peek_state(self)->outcome;
}

gboolean nb_game_is_over(NbGame *self)
{
    return nb_game_get_outcome(self) != NB_OUTCOME_UNFINISHED;
}

const NbClock *nb_game_get_clock(NbGame *self)
{
    return &private_of(self)->clock;
}

NbRecordList *nb_game_get_records(NbGame *self)
{
    return private_of(self)->records;
}

gboolean nb_game_has_progress(NbGame *self)
{
    return nb_game_state_has_progress(nb_game_peek_state(self));
}

gboolean nb_game_can_give_up(NbGame *self)
{
    return !nb_game_is_over(self) && nb_game_state_has_clues(nb_game_peek_state(self));
}

guint nb_game_count_turns(NbGame *self)
{
    const NbGameState *state = nb_game_peek_state(self);
    guint count = 0;

    for (guint i = 0; i < state->sides->len; i++) {
        count += nb_game_state_get_side(state, i)->turns->len;
    }
    return count;
}

NbGameState *nb_game_dup_finished(NbGame *self)
{
    if (!nb_game_is_over(self)) {
        return NULL;
    }
    return nb_game_dup_state(self);
}

void nb_game_give_up(NbGame *self)
{
    if (nb_game_can_give_up(self)) {
        NB_GAME_GET_CLASS(self)->give_up(self);
    }
}

/* It is a change, so that the time played so far gets saved, and whether it can be trusted. */
void nb_game_set_pause(NbGame *self, NbPause pause)
{
    NbGamePrivate *priv = private_of(self);
    const gboolean is_new = priv->pause != pause;

    priv->pause = pause;
    if (is_new && priv->state != NULL && nb_game_can_give_up(self)) {
        nb_game_tell_changed(self);
    }
}
