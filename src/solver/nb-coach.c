#include "solver/nb-coach.h"

#include "core/nb-signal.h"

/* Both leave room for a search to notice its deadline. */
static const GTimeSpan advice_time = 1800 * G_TIME_SPAN_MILLISECOND;
static const GTimeSpan review_time = 8 * G_TIME_SPAN_SECOND;

typedef enum { SIGNAL_ADVISED, SIGNAL_PLAYED, SIGNAL_RATED, SIGNAL_COUNT } Signal;

static guint signals[SIGNAL_COUNT];

struct _NbCoach {
    GObject parent_instance;
    GCancellable *cancellable; /* the current job's */
};

G_DEFINE_FINAL_TYPE(NbCoach, nb_coach, G_TYPE_OBJECT)

/* A job holds no reference to its coach, which cancels it before going. So the coach may be
 * touched only in the main context, and only while the job is not cancelled. */
typedef struct {
    NbCoach *coach;
    NbRules rules;
    GArray *clues;
    NbReview *review;
} Job;

typedef struct {
    NbCoach *coach;
    GCancellable *cancellable;
    Signal signal;
    gpointer value;
} Message;

static void job_free(gpointer data)
{
    Job *job = data;

    g_clear_pointer(&job->clues, g_array_unref);
    g_clear_pointer(&job->review, nb_review_free);
    g_free(job);
}

static void message_free(gpointer data)
{
    Message *message = data;

    g_object_unref(message->cancellable);
    g_free(message->value);
    g_free(message);
}

static gboolean deliver_cb(gpointer data)
{
    const Message *message = data;

    if (!g_cancellable_is_cancelled(message->cancellable)) {
        g_signal_emit(message->coach, signals[message->signal], 0, message->value);
    }
    return G_SOURCE_REMOVE;
}

/* Not g_main_context_invoke(): that calls from this thread whenever the context is free. */
static void post(GTask *task, Signal signal, gconstpointer value, gsize size)
{
    const Job *job = g_task_get_task_data(task);
    g_autoptr(GSource) source = g_idle_source_new();
    Message *message = g_new(Message, 1);

    *message = (Message){.coach = job->coach,
                         .cancellable = g_object_ref(g_task_get_cancellable(task)),
                         .signal = signal,
                         .value = g_memdup2(value, size)};
    g_source_set_callback(source, deliver_cb, message, message_free);
    g_source_attach(source, g_task_get_context(task));
}

static void advise_cb(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                      GCancellable *cancellable)
{
    const Job *job = data;
    const NbLimits limits = {.time_limit = advice_time, .cancellable = cancellable};
    g_autoptr(NbSolver) solver = nb_solver_new(job->rules);
    const NbAdvice advice = nb_solver_advise(solver, nb_clues_of_array(job->clues), &limits);

    post(task, SIGNAL_ADVISED, &advice, sizeof advice);
    g_task_return_boolean(task, TRUE);
}

static void play_cb(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                    GCancellable *cancellable)
{
    const Job *job = data;
    g_autoptr(NbSolver) solver = nb_solver_new(job->rules);
    const NbCode guess = nb_solver_play(solver, nb_clues_of_array(job->clues), cancellable);

    post(task, SIGNAL_PLAYED, &guess, sizeof guess);
    g_task_return_boolean(task, TRUE);
}

static void inning_rated_cb(const NbInningRating *inning, gpointer task)
{
    post(task, SIGNAL_RATED, inning, sizeof *inning);
}

static void review_cb(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                      GCancellable *cancellable)
{
    const Job *job = data;
    const NbRating rating = {.limits = {.time_limit = advice_time, .cancellable = cancellable},
                             .budget = review_time,
                             .told = inning_rated_cb,
                             .data = task};

    nb_rating_run(&rating, job->review);
    g_task_return_boolean(task, TRUE);
}

static void start(NbCoach *self, Job job, GTaskThreadFunc work)
{
    g_autoptr(GTask) task = NULL;

    nb_coach_cancel(self);
    self->cancellable = g_cancellable_new();
    job.coach = self;
    task = g_task_new(NULL, self->cancellable, NULL, NULL);
    g_task_set_task_data(task, g_memdup2(&job, sizeof job), job_free);
    g_task_run_in_thread(task, work);
}

static void nb_coach_dispose(GObject *object)
{
    nb_coach_cancel(NB_COACH(object));
    G_OBJECT_CLASS(nb_coach_parent_class)->dispose(object);
}

static guint new_signal(const char *name)
{
    return nb_signal_new(NB_TYPE_COACH, name, G_TYPE_POINTER);
}

static void nb_coach_class_init(NbCoachClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = nb_coach_dispose;
    signals[SIGNAL_ADVISED] = new_signal("advised");
    signals[SIGNAL_PLAYED] = new_signal("played");
    signals[SIGNAL_RATED] = new_signal("rated");
}

static void nb_coach_init(NbCoach *self G_GNUC_UNUSED) {}

NbCoach *nb_coach_new(void)
{
    return g_object_new(NB_TYPE_COACH, NULL);
}

void nb_coach_advise(NbCoach *self, NbRules rules, NbClues clues)
{
    start(self, (Job){.rules = rules, .clues = nb_clues_to_array(clues)}, advise_cb);
}

void nb_coach_play(NbCoach *self, NbRules rules, NbClues clues)
{
    start(self, (Job){.rules = rules, .clues = nb_clues_to_array(clues)}, play_cb);
}

void nb_coach_review(NbCoach *self, const NbReview *review)
{
    start(self, (Job){.review = nb_review_copy(review)}, review_cb);
}

void nb_coach_cancel(NbCoach *self)
{
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
}
