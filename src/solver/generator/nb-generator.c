#include "solver/generator/nb-generator.h"

#include "core/nb-candidates.h"
#include "core/nb-input.h"
#include "solver/generator/nb-sequels.h"
#include "solver/nb-canonical-form.h"
#include "solver/nb-solver-private.h"
#include "solver/nb-strategy.h"
#include "solver/search/nb-memo.h"

/* Well within a frame of the window on a slow machine; for five digits, within its deadline. */
enum { SLOW_WORK = 1000000, SLOW_WORK_OF_FIVE = 50000000 };

/* 256 MiB */
enum { LAVISH_BUCKETS = 8 * NB_MEMO_USUAL_BUCKETS };

static const GTimeSpan time_between_saves = 2 * G_TIME_SPAN_SECOND;

typedef struct {
    char *position;
    GArray *clues;
    guint size;
    gboolean is_on_line; /* among the first guesses of the coach's own five-digit line */
    gboolean is_recalled;
    gboolean is_needed; /* the coach would be slow or worse without the entry */
    NbBookEntry entry;
} Job;

/* The threads of the pool touch only their job and the queue. */
typedef struct {
    const NbBookOrder *order;
    NbBook *book;
    GKeyFile *journal;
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

static gboolean is_needed(NbSolver *solver, NbRules rules, NbClues clues, guint total)
{
    if (clues.count == 1) {
        return TRUE;
    }
    if (rules.length < NB_MAX_LENGTH) {
        return nb_solver_get_work(solver) > SLOW_WORK;
    }
    if (clues.count < NB_LINE_DEPTH) {
        return nb_solver_get_work(solver) > SLOW_WORK_OF_FIVE;
    }
    return total < nb_strategy_play_all(solver, rules, clues, NULL, NULL);
}

/* The proof of a second guess outlasts all else, so it may take every core. The other positions are
 * many, and their work is counted, which only a single thread does alike every time. */
static void study_cb(gpointer data, gpointer generator)
{
    const Generator *self = generator;
    Job *job = data;
    const NbRules rules = self->order->rules;
    const NbClues clues = nb_clues_of_array(job->clues);
    const NbMapping form = nb_canonical_form_find(rules, clues);
    g_autoptr(NbSolver) solver = nb_solver_new(rules);
    NbAdvice advice;

    nb_solver_use_book(solver, nb_book_new());
    nb_solver_use_threads(solver, 1);
    if (clues.count == 1 && self->order->is_lavish) {
        nb_solver_use_threads(solver, g_get_num_processors());
        nb_solver_use_memo(solver, LAVISH_BUCKETS);
    }
    advice = nb_solver_advise(solver, clues, &(NbLimits){0});
    job->entry = (NbBookEntry){nb_mapping_apply(&form, &advice.guess), advice.total};
    job->is_needed = is_needed(solver, rules, clues, advice.total);
    g_async_queue_push(self->finished, job);
}

static gboolean recall(const Generator *self, Job *job)
{
    g_autofree char *guess = g_key_file_get_value(self->journal, job->position, "guess", NULL);

    job->entry.total = (guint)g_key_file_get_uint64(self->journal, job->position, "total", NULL);
    job->is_needed = g_key_file_get_boolean(self->journal, job->position, "needed", NULL);
    return guess != NULL && job->entry.total > 0 &&
           nb_input_read_code(self->order->rules, guess, -1, &job->entry.guess, NULL);
}

static void note(const Generator *self, const Job *job)
{
    const NbCodeText guess = nb_code_text(job->entry.guess);

    g_key_file_set_value(self->journal, job->position, "guess", guess.str);
    g_key_file_set_uint64(self->journal, job->position, "total", job->entry.total);
    g_key_file_set_boolean(self->journal, job->position, "needed", job->is_needed);
    g_printerr("[%u/%u] %s: %s, total %u\n", self->done, self->known, job->position, guess.str,
               job->entry.total);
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
    job->is_recalled = recall(self, job);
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
    if (job->is_on_line || job->is_needed) {
        enter(self, job->position, nb_clues_of_array(job->clues), job->entry);
    }
    if (!job->is_recalled) {
        note(self, job);
    }
}

static gboolean save_when_due(Generator *self, GError **error)
{
    const gint64 now = g_get_monotonic_time();

    if (now < self->next_save && self->done < self->known) {
        return TRUE;
    }
    self->next_save = now + time_between_saves;
    return g_key_file_save_to_file(self->journal, self->order->journal, error);
}

/* All first guesses are alike, so the lowest needs no search. */
static gboolean study_all(Generator *self, GError **error)
{
    gboolean is_saved = g_key_file_save_to_file(self->journal, self->order->journal, error);

    if (is_saved) {
        enter(self, "-", (NbClues){0}, (NbBookEntry){.guess = nb_code_at(self->order->rules, 0)});
    }
    while (is_saved && self->done < self->known) {
        finish_job(self);
        is_saved = save_when_due(self, error);
    }
    return is_saved;
}

/* The whole game's total is counted by playing the book against every secret. */
static void count_opening(NbRules rules, NbBook *book)
{
    g_autoptr(NbSolver) solver = nb_solver_new(rules);
    NbBookEntry opening = *nb_book_find(book, "-");

    nb_solver_use_book(solver, g_tree_ref(book));
    opening.total = nb_strategy_play_all(solver, rules, (NbClues){0}, NULL, NULL);
    nb_book_set(book, "-", opening);
}

NbBook *nb_generator_make_book(const NbBookOrder *order, GError **error)
{
    g_autoptr(NbBook) book = nb_book_new();
    g_autoptr(GKeyFile) journal = g_key_file_new();
    g_autoptr(GAsyncQueue) finished = g_async_queue_new_full((GDestroyNotify)job_free);
    Generator self = {.order = order, .book = book, .journal = journal, .finished = finished};
    gboolean is_complete = FALSE;

    self.pool = g_thread_pool_new_full(study_cb, &self, (GDestroyNotify)job_free,
                                       (int)g_get_num_processors(), FALSE, NULL);
    g_thread_pool_set_sort_function(self.pool, compare_sizes_cb, NULL);
    is_complete = (!g_file_test(order->journal, G_FILE_TEST_EXISTS) ||
                   g_key_file_load_from_file(journal, order->journal, G_KEY_FILE_NONE, error)) &&
                  study_all(&self, error);
    g_thread_pool_free(self.pool, TRUE, TRUE);
    if (!is_complete) {
        g_prefix_error(error, "%s: ", order->journal);
        return NULL;
    }
    count_opening(order->rules, book);
    return g_steal_pointer(&book);
}
