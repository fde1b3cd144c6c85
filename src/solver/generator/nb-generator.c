#include "solver/generator/nb-generator.h"

#include "core/nb-candidates.h"
#include "solver/book/nb-book-text.h"
#include "solver/generator/nb-audit.h"
#include "solver/generator/nb-sequels.h"

static const GTimeSpan time_between_saves = 2 * G_TIME_SPAN_SECOND;

typedef struct {
    char *position;
    GArray *clues;
    guint size;
    gboolean is_on_line; /* among the first guesses of the coach's own five-digit line */
    gboolean is_recalled;
    NbFinding finding;
} Job;

/* The threads of the pool touch only their job and the queue. */
typedef struct {
    const NbBookOrder *order;
    NbBook *book;
    GThreadPool *pool;
    GAsyncQueue *finished; /* Job */
    guint known;
    guint done;
    gint64 next_save;
} Generator;

static void job_free(Job *job)
{
    g_free(job->position);
    g_array_unref(job->clues);
    g_free(job);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)

static void study_cb(gpointer data, gpointer generator)
{
    const Generator *self = generator;
    Job *job = data;

    job->finding =
        nb_study_position(self->order->rules, nb_clues_of_array(job->clues), self->order->effort);
    g_async_queue_push(self->finished, job);
}

/* Little is lost if a run is stopped in its longest search. */
static int compare_sizes_cb(gconstpointer a, gconstpointer b, gpointer data G_GNUC_UNUSED)
{
    return (int)((const Job *)a)->size - (int)((const Job *)b)->size;
}

static guint count_candidates(NbRules rules, const GArray *clues)
{
    g_autoptr(GArray) candidates = nb_candidates_list(rules, nb_clues_of_array(clues));

    return candidates->len;
}

static void start_job(Generator *self, const char *position, gboolean is_on_line)
{
    const NbBookOrder *order = self->order;
    Job *job = g_new0(Job, 1);

    job->position = g_strdup(position);
    job->clues = nb_book_read_position(order->rules, position, NULL);
    job->size = count_candidates(order->rules, job->clues);
    job->is_on_line = is_on_line;
    job->is_recalled = nb_journal_recall(order->journal, position, order->effort, &job->finding);
    self->known++;
    if (job->is_recalled) {
        g_async_queue_push(self->finished, job);
    } else {
        g_thread_pool_push(self->pool, job, NULL);
    }
}

static void start_common_jobs(Generator *self, NbClue first, GPtrArray *started)
{
    g_autoptr(GPtrArray) common =
        nb_sequels_list_common(self->order->rules, first, self->order->common_games);

    for (guint i = 0; i < common->len; i++) {
        if (!g_ptr_array_find_with_equal_func(started, common->pdata[i], g_str_equal, NULL)) {
            start_job(self, common->pdata[i], FALSE);
        }
    }
}

static void enter(Generator *self, const char *position, NbClues clues, NbBookEntry entry)
{
    const gboolean has_five = self->order->rules.length == NB_MAX_LENGTH;
    g_autoptr(GPtrArray) sequels = nb_sequels_list(self->order->rules, clues, entry.guess);

    nb_book_set(self->book, position, entry);
    for (guint i = 0; i < sequels->len; i++) {
        start_job(self, sequels->pdata[i], has_five && clues.count + 1 < NB_LINE_DEPTH);
    }
    if (has_five && clues.count == 1 && self->order->common_games > 0) {
        start_common_jobs(self, clues.items[0], sequels);
    }
}

static void finish_job(Generator *self)
{
    g_autoptr(Job) job = g_async_queue_pop(self->finished);

    self->done++;
    if (job->is_on_line || job->finding.is_needed) {
        enter(self, job->position, nb_clues_of_array(job->clues), job->finding.entry);
    }
    if (!job->is_recalled) {
        nb_journal_add(self->order->journal, job->position, job->finding);
        self->order->report(self->done, self->known, job->position, job->finding);
    }
}

static gboolean save_when_due(Generator *self, GError **error)
{
    const gint64 now = g_get_monotonic_time();

    if (now < self->next_save && self->done < self->known) {
        return TRUE;
    }
    self->next_save = now + time_between_saves;
    return nb_journal_save(self->order->journal, error);
}

/* All first guesses are alike, so the lowest needs no search. */
static gboolean study_all(Generator *self, GError **error)
{
    gboolean is_saved = nb_journal_save(self->order->journal, error);

    if (is_saved) {
        enter(self, "-", (NbClues){0}, (NbBookEntry){.guess = nb_code_at(self->order->rules, 0)});
    }
    while (is_saved && self->done < self->known) {
        finish_job(self);
        is_saved = save_when_due(self, error);
    }
    return is_saved;
}

NbBook *nb_generator_make_book(const NbBookOrder *order, GError **error)
{
    g_autoptr(NbBook) draft = nb_book_new();
    g_autoptr(GAsyncQueue) finished = g_async_queue_new_full((GDestroyNotify)job_free);
    Generator self = {.order = order, .book = draft, .finished = finished};
    gboolean is_complete = FALSE;

    self.pool = g_thread_pool_new_full(study_cb, &self, (GDestroyNotify)job_free,
                                       (int)g_get_num_processors(), FALSE, NULL);
    g_thread_pool_set_sort_function(self.pool, compare_sizes_cb, NULL);
    is_complete = study_all(&self, error);
    g_thread_pool_free(self.pool, TRUE, TRUE);
    if (!is_complete) {
        return NULL;
    }
    return nb_audit_book(order->rules, g_steal_pointer(&draft));
}
