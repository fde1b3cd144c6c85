#include "play/nb-rater.h"

#include "core/nb-properties.h"
#include "modes/nb-mode.h"
#include "modes/practice/nb-deck.h"
#include "modes/practice/nb-skill.h"
#include "solver/nb-rating.h"

/* The serial and the id of the last game of the career that is in the figures. */
#define PLACE NB_SKILL_KEYS, "place"

/* By id, the figures of a game that was rated as it ended, until the rater comes to it. */
#define AHEAD NB_SKILL_KEYS "ahead/"

/* A batch is noted in one transaction, on the main thread, so it is small. */
enum { BATCH_SIZE = 16, START_DELAY_MS = 500 };

static const GTimeSpan batch_time = 250 * G_TIME_SPAN_MILLISECOND;

struct _NbRater {
    GObject parent_instance;
    NbStore *store;
    NbProgress *progress;
    NbProgress *unkept; /* AHEAD, for games that may yet join a career in this run */
    gboolean is_active;
    guint source;
    GCancellable *cancellable; /* of the batch in hand */
};

G_DEFINE_FINAL_TYPE(NbRater, nb_rater, G_TYPE_OBJECT)

typedef struct {
    gint64 serial;
    NbGameState *game;
    gboolean needs_rating;
    gboolean has_skill;
    NbSkill skill;
    NbReview *review; /* where the batch made one */
} Entry;

static void clear_entry(Entry *entry)
{
    nb_game_state_free(entry->game);
    g_clear_pointer(&entry->review, nb_review_free);
}

static void rate_entry(Entry *entry, GCancellable *cancellable)
{
    const NbRating rating = {
        .limits = {.cancellable = cancellable, .work_limit = NB_BACKGROUND_WORK}};
    const NbSide *side = nb_game_state_get_side(entry->game, 0);

    entry->review = nb_review_new(entry->game->rules, nb_clues_of_array(side->given),
                                  nb_clues_of_array(side->turns));
    if (entry->review != NULL) {
        nb_rating_run(&rating, entry->review);
    }
}

/* Returns how many of the batch it came to. */
static void rate_cb(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                    GCancellable *cancellable)
{
    const gint64 deadline = g_get_monotonic_time() + batch_time;
    GArray *batch = data;
    guint done = 0;

    do {
        if (g_array_index(batch, Entry, done).needs_rating) {
            rate_entry(&g_array_index(batch, Entry, done), cancellable);
        }
    } while (++done < batch->len && g_get_monotonic_time() < deadline &&
             !g_cancellable_is_cancelled(cancellable));
    g_task_return_int(task, done);
}

static void note_entry(NbRater *self, const Entry *entry)
{
    const NbGameState *game = entry->game;

    if (entry->review != NULL) {
        nb_deck_feed(self->progress, game->id, g_date_time_to_unix(game->date), entry->review);
        nb_skill_add(self->progress, game, nb_skill_of_review(entry->review));
    } else if (entry->has_skill) {
        nb_skill_add(self->progress, game, entry->skill);
    }
    nb_progress_set(self->progress, AHEAD, game->id, NULL);
    nb_progress_set_variant(self->progress, PLACE, g_variant_new("(xs)", entry->serial, game->id));
}

static void go_on_in(NbRater *self, guint milliseconds);

/* A rater cancels its batch before it goes. */
static void rated_cb(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer rater)
{
    const gssize done = g_task_propagate_int(G_TASK(result), NULL);
    GArray *batch = g_task_get_task_data(G_TASK(result));
    NbRater *self = rater;

    if (done < 0) {
        return;
    }
    for (gssize i = 0; i < done; i++) {
        note_entry(self, &g_array_index(batch, Entry, i));
    }
    nb_deck_trim(self->progress);
    go_on_in(self, 0);
}

static void start_batch(NbRater *self, GArray *batch)
{
    g_autoptr(GTask) task = NULL;

    self->cancellable = g_cancellable_new();
    task = g_task_new(NULL, self->cancellable, rated_cb, self);
    g_task_set_priority(task, G_PRIORITY_LOW);
    g_task_set_task_data(task, g_array_ref(batch), (GDestroyNotify)g_array_unref);
    g_task_run_in_thread(task, rate_cb);
}

static gboolean recall_skill(const NbProgress *progress, Entry *entry)
{
    g_autoptr(GVariant) value = nb_progress_dup_variant(progress, AHEAD, entry->game->id, "(xx)");

    if (value != NULL) {
        g_variant_get(value, "(xx)", &entry->skill.loss, &entry->skill.luck);
    }
    return value != NULL;
}

static Entry read_entry(const NbRater *self, const NbCursor *cursor)
{
    Entry entry = {.serial = nb_cursor_get_serial(cursor), .game = nb_cursor_dup_game(cursor)};
    const NbGameKind *kind = nb_game_kind_of(entry.game);

    entry.has_skill = recall_skill(self->progress, &entry) || recall_skill(self->unkept, &entry);
    entry.needs_rating = !entry.has_skill && kind != NULL && kind->has_review &&
                         nb_mode_counts(entry.game) &&
                         nb_review_check_size(nb_game_state_count_attempts(entry.game), NULL);
    return entry;
}

/* From the game at @serial on. In a damaged file serials may run backwards. */
static gboolean read_batch(NbRater *self, gint64 serial, GArray *batch)
{
    gint64 last = MAX(serial, 1) - 1;
    NbCursor *cursor =
        nb_store_query(self->store, (NbQuery){.kind = NB_QUERY_ALL_KEPT, .from = last});

    while (batch->len <= BATCH_SIZE && nb_cursor_next(cursor) &&
           nb_cursor_get_serial(cursor) > last) {
        const Entry entry = read_entry(self, cursor);

        g_array_append_val(batch, entry);
        last = entry.serial;
    }
    return nb_store_end_query(self->store, cursor, NULL);
}

/* Where the last game that was noted is not in its place, the career is another: the file was
 * mended or replaced. The figures are then made anew. */
static gboolean read_next(NbRater *self, GArray *batch)
{
    g_autoptr(GVariant) place = nb_progress_dup_variant(self->progress, PLACE, "(xs)");
    const char *id = NULL;
    gint64 serial = 0;

    if (place == NULL) {
        return read_batch(self, 0, batch);
    }
    g_variant_get(place, "(x&s)", &serial, &id);
    if (!read_batch(self, serial, batch)) {
        return FALSE;
    }
    if (batch->len > 0 && g_array_index(batch, Entry, 0).serial == serial &&
        g_str_equal(g_array_index(batch, Entry, 0).game->id, id)) {
        g_array_remove_index(batch, 0);
        return TRUE;
    }
    nb_progress_clear(self->progress, NB_SKILL_KEYS);
    return read_batch(self, 0, g_array_set_size(batch, 0));
}

static guint count_ready(const NbRater *self, const GArray *batch)
{
    guint count = 0;

    while (count < batch->len &&
           nb_progress_get(self->progress, NB_UNRATED_KEYS,
                           g_array_index(batch, Entry, count).game->id) == NULL) {
        count++;
    }
    return count;
}

/* After a failure, or at a game that its award is rating, it waits for the next change. */
static void go_on_cb(gpointer rater)
{
    NbRater *self = rater;
    g_autoptr(GArray) batch = g_array_new(FALSE, FALSE, sizeof(Entry));

    self->source = 0;
    g_array_set_clear_func(batch, (GDestroyNotify)clear_entry);
    if (!nb_store_is_attached(self->store) || !read_next(self, batch)) {
        g_object_set(self, "is-busy", self->source != 0, NULL);
    } else if (batch->len == 0) {
        nb_progress_clear(self->progress, AHEAD);
        g_object_set(self, "is-busy", FALSE, NULL);
    } else if (count_ready(self, batch) > 0 && self->source == 0) {
        start_batch(self, g_array_set_size(batch, count_ready(self, batch)));
    }
}

static void stop(NbRater *self)
{
    g_clear_handle_id(&self->source, g_source_remove);
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
}

static void go_on_in(NbRater *self, guint milliseconds)
{
    stop(self);
    if (self->is_active) {
        self->source = g_timeout_add_once(milliseconds, go_on_cb, self);
        g_source_set_priority(g_main_context_find_source_by_id(NULL, self->source), G_PRIORITY_LOW);
    }
}

/* The batch in hand may be of games that are gone. */
static void career_changed_cb(NbRater *self)
{
    g_object_set(self, "is-busy", TRUE, NULL);
    go_on_in(self, 0);
}

static void finalize(GObject *object)
{
    NbRater *self = NB_RATER(object);

    stop(self);
    g_object_unref(self->store);
    g_object_unref(self->unkept);
    G_OBJECT_CLASS(nb_rater_parent_class)->finalize(object);
}

static void nb_rater_class_init(NbRaterClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    NB_INSTALL_PROPERTIES(klass, {"is-busy", G_TYPE_BOOLEAN});
}

static void nb_rater_init(NbRater *self)
{
    self->unkept = nb_progress_new();
}

NbRater *nb_rater_new(NbStore *store)
{
    NbRater *self = g_object_new(NB_TYPE_RATER, "is-busy", nb_store_is_attached(store), NULL);

    self->store = g_object_ref(store);
    self->progress = nb_store_get_progress(store);
    g_signal_connect_object(store, "career-changed", G_CALLBACK(career_changed_cb), self,
                            G_CONNECT_SWAPPED);
    return self;
}

NbProgress *nb_rater_get_progress(const NbRater *self)
{
    return self->progress;
}

/* The delay leaves the first frames alone. */
void nb_rater_set_active(NbRater *self, gboolean is_active)
{
    const gboolean is_new = self->is_active != is_active;

    self->is_active = is_active;
    if (is_new && nb_property_get_flag(self, "is-busy")) {
        go_on_in(self, START_DELAY_MS);
    }
}

void nb_rater_note(NbRater *self, const char *id, gint64 date, const NbReview *review)
{
    const NbSkill skill = nb_skill_of_review(review);

    nb_deck_feed(self->progress, id, date, review);
    nb_deck_trim(self->progress);
    nb_progress_set_variant(self->unkept, AHEAD, id, g_variant_new("(xx)", skill.loss, skill.luck));
    if (nb_property_get_flag(self, "is-busy") && nb_store_get_keeps_career(self->store)) {
        nb_progress_set(self->progress, AHEAD, id, nb_progress_get(self->unkept, AHEAD, id));
    }
    if (nb_property_get_flag(self, "is-busy")) {
        go_on_in(self, 0);
    }
}

static void move_figures(NbProgress *from, NbProgress *to)
{
    g_auto(GStrv) names = nb_progress_list(from, NB_SKILL_KEYS);

    for (char **name = names; *name != NULL; name++) {
        nb_progress_set(to, NB_SKILL_KEYS, *name, nb_progress_get(from, NB_SKILL_KEYS, *name));
    }
    nb_progress_clear(from, NB_SKILL_KEYS);
}

/* The figures go first, so that the new file has no trace of them. */
gboolean nb_rater_erase(NbRater *self, NbErasure what, GError **error)
{
    g_autoptr(NbProgress) figures = nb_progress_new();

    move_figures(self->progress, figures);
    if (!nb_store_erase(self->store, what, error)) {
        move_figures(figures, self->progress);
        return FALSE;
    }
    return TRUE;
}
