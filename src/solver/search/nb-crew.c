#include "solver/search/nb-crew.h"

struct NbCrew {
    NbSearchContext model; /* each thread starts from a copy */
    GMutex lock;           /* guards the rest, and the helpers of each offer */
    GCond changed;
    GPtrArray *threads;
    GPtrArray *offers;
    gboolean has_hired;
    gboolean is_dismissed;
    guint64 work;
};

void nb_crew_start(NbSearchContext *context)
{
    NbCrew *self = NULL;

    if (context->threads <= 1 || context->limit.work_limit != 0) {
        return;
    }
    self = g_new0(NbCrew, 1);
    context->crew = self;
    self->model = *context;
    self->threads = g_ptr_array_new();
    self->offers = g_ptr_array_new();
    g_mutex_init(&self->lock);
    g_cond_init(&self->changed);
}

static void dismiss(NbCrew *self)
{
    g_mutex_lock(&self->lock);
    self->is_dismissed = TRUE;
    g_cond_broadcast(&self->changed);
    g_mutex_unlock(&self->lock);
    for (guint i = 0; i < self->threads->len; i++) {
        g_thread_join(self->threads->pdata[i]);
    }
}

void nb_crew_end(NbSearchContext *context)
{
    g_autofree NbCrew *self = g_steal_pointer(&context->crew);

    if (self == NULL) {
        return;
    }
    dismiss(self);
    context->limit.work += self->work;
    g_ptr_array_unref(self->threads);
    g_ptr_array_unref(self->offers);
    g_cond_clear(&self->changed);
    g_mutex_clear(&self->lock);
}

static NbOffer *find_largest_offer(const NbCrew *self, guint below)
{
    NbOffer *largest = NULL;

    for (guint i = 0; i < self->offers->len; i++) {
        NbOffer *offer = self->offers->pdata[i];

        if (offer->size < below && (largest == NULL || offer->size > largest->size)) {
            largest = offer;
        }
    }
    return largest;
}

/* Called with the lock held. A thread that waits for its helpers takes only smaller offers, so no
 * two can wait for each other. */
static void help_or_wait(NbCrew *self, NbSearchContext *context, guint below)
{
    NbOffer *offer = find_largest_offer(self, below);

    if (offer == NULL) {
        g_cond_wait(&self->changed, &self->lock);
        return;
    }
    offer->helpers++;
    g_mutex_unlock(&self->lock);
    offer->func(context, offer->data);
    g_mutex_lock(&self->lock);
    g_ptr_array_remove(self->offers, offer);
    offer->helpers--;
    g_cond_broadcast(&self->changed);
}

static gpointer serve_cb(gpointer data)
{
    NbCrew *self = data;
    NbSearchContext context = self->model;

    g_mutex_lock(&self->lock);
    while (!self->is_dismissed) {
        help_or_wait(self, &context, G_MAXUINT);
    }
    self->work += context.limit.work - self->model.limit.work;
    g_mutex_unlock(&self->lock);
    return NULL;
}

/* The search does without a thread that the system refuses. */
static void hire(NbCrew *self)
{
    self->has_hired = TRUE;
    for (guint i = 1; i < self->model.threads; i++) {
        GThread *thread = g_thread_try_new("search", serve_cb, self, NULL);

        if (thread != NULL) {
            g_ptr_array_add(self->threads, thread);
        }
    }
}

void nb_crew_offer(NbCrew *self, NbOffer *offer)
{
    g_mutex_lock(&self->lock);
    if (!self->has_hired) {
        hire(self);
    }
    g_ptr_array_add(self->offers, offer);
    g_cond_broadcast(&self->changed);
    g_mutex_unlock(&self->lock);
}

void nb_crew_withdraw(NbSearchContext *context, NbOffer *offer)
{
    NbCrew *self = context->crew;

    g_mutex_lock(&self->lock);
    g_ptr_array_remove(self->offers, offer);
    while (offer->helpers > 0) {
        help_or_wait(self, context, offer->size);
    }
    g_mutex_unlock(&self->lock);
}
