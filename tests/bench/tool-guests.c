/* Usage: guests URL PIN RATE SECONDS
 * 99 guests join, and each then polls and throws RATE times a second in a race of 5 digits. They
 * throw numbers that fit their hints one time in four, so games end now and then, and reviews are
 * made. Prints how many throws were answered, the median, the 99th percentile and the worst in ms,
 * and how many requests failed. */
#include "bench/percentiles.h"
#include "core/nb-candidates.h"
#include "room/client.h"

enum { GUESTS = 99 };

static const NbRules rules = {.length = 5};

typedef struct {
    Client client;
    GSocket *socket;
    GRand *rand;
    GArray *candidates;
    gint64 round;
    GTimeSpan pace;
    gint64 end;
    GArray *times;
    guint failures;
} Guest;

static Reply call(Guest *self, const char *request, const char *body)
{
    g_autofree char *header = g_strdup_printf("Authorization: Bearer %s\r\n", self->client.token);
    g_autofree char *bytes = client_dup_request(self->client.url, request, header, body);
    Reply reply;

    client_write(self->socket, bytes, -1);
    reply = client_read(self->socket);
    self->failures += reply.status != 200 && reply.status != 409 && reply.status != 422;
    return reply;
}

static NbCode choose(const Guest *self)
{
    if (g_rand_int_range(self->rand, 0, 4) > 0) {
        return nb_code_draw(rules, self->rand);
    }
    return g_array_index(self->candidates, NbCode,
                         g_rand_int_range(self->rand, 0, (gint32)self->candidates->len));
}

static void throw(Guest * self, gint64 inning)
{
    NbClue clue = {.guess = choose(self)};
    g_autofree char *body =
        g_strdup_printf("{\"round\":%u,\"inning\":%u,\"guess\":\"%s\"}", (guint)self->round,
                        (guint)inning, nb_code_text(clue.guess).str);
    const gint64 began = g_get_monotonic_time();
    g_auto(Reply) reply = call(self, "POST /throw", body);

    percentiles_add(self->times, (double)(g_get_monotonic_time() - began) / 1000);
    if (reply.status == 200) {
        clue.result = (NbResult){(guint8)reply_get_number(&reply, "strikes"),
                                 (guint8)reply_get_number(&reply, "balls")};
        nb_candidates_narrow(self->candidates, clue);
    }
}

static void take_turn(Guest *self)
{
    g_auto(Reply) state = call(self, "GET /state", NULL);

    if (g_strcmp0(reply_get_text(&state, "stage"), "throwing") != 0) {
        return;
    }
    if (reply_get_number(&state, "round") != self->round) {
        self->round = reply_get_number(&state, "round");
        g_clear_pointer(&self->candidates, g_array_unref);
        self->candidates = nb_candidates_list(rules, (NbClues){0});
    }
    throw(self, reply_get_number(&state, "inning"));
}

static gpointer play_cb(gpointer data)
{
    Guest *self = data;
    g_autoptr(GMainContext) context = g_main_context_new();
    gint64 next = g_get_monotonic_time() + g_rand_int_range(self->rand, 0, (gint32)self->pace);

    g_main_context_push_thread_default(context);
    self->socket = client_connect(self->client.url);
    for (; MAX(next, g_get_monotonic_time()) < self->end; next += self->pace) {
        g_usleep((gulong)MAX(next - g_get_monotonic_time(), 0));
        take_turn(self);
    }
    g_main_context_pop_thread_default(context);
    return self;
}

static GThread *start_guest(char **argv, guint number)
{
    static Guest guests[GUESTS];
    Guest *self = &guests[number - 1];

    self->client = client_join(argv[1], argv[2], number);
    self->rand = g_rand_new_with_seed(number);
    self->pace = G_TIME_SPAN_SECOND / g_ascii_strtoll(argv[3], NULL, 10);
    self->end = g_get_monotonic_time() + g_ascii_strtoll(argv[4], NULL, 10) * G_TIME_SPAN_SECOND;
    self->times = percentiles_new();
    return g_thread_new("guest", play_cb, self);
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    GThread *threads[GUESTS];
    g_autoptr(GArray) times = percentiles_new();
    guint failures = 0;

    for (guint i = 0; i < GUESTS; i++) {
        threads[i] = start_guest(argv, i + 1);
    }
    for (guint i = 0; i < GUESTS; i++) {
        const Guest *guest = g_thread_join(threads[i]);

        g_array_append_vals(times, guest->times->data, guest->times->len);
        failures += guest->failures;
    }
    g_print("%8u%10.1f%10.1f%10.1f%8u", times->len, percentiles_get(times, 50),
            percentiles_get(times, 99), percentiles_get(times, 100), failures);
    return failures > 0;
}
