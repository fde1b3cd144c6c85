#include "room/stir.h"

#include "modes/room/nb-entry-private.h"
#include "room/nb-requests.h"
#include "room/room-fixture.h"
#include "server/nb-http.h"

enum { SEATS = 5, LONGEST_RAW = 96 };

typedef struct {
    const guint8 *bytes;
    gsize size;
    RoomFixture *fixture;
    NbThrottle *throttle;
    char *tokens[SEATS + 1];
    guint number; /* whose step it is */
    Stirred stirred;
} Stir;

static guint take(Stir *self, guint count)
{
    if (self->size == 0) {
        return 0;
    }
    self->size--;
    return *self->bytes++ % count;
}

static NbEntry *entry_of(const Stir *self)
{
    return room_fixture_get_entry(self->fixture, self->number);
}

static void allow(GHashTable *known, NbCode code)
{
    g_hash_table_add(known, g_strdup(nb_code_text(code).str));
}

static void allow_model(GHashTable *known, NbGameModel *model)
{
    const NbSide *side = nb_game_state_get_side(nb_game_peek_state(NB_GAME(model)), 0);
    g_autoptr(GArray) clues = nb_side_list_clues(side);

    for (guint i = 0; i < clues->len; i++) {
        allow(known, g_array_index(clues, NbClue, i).guess);
    }
}

/* Their own clues and throws, their rival's throws, and the secrets of a game that is over. */
static GHashTable *list_known(const NbEntry *entry)
{
    GHashTable *known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    if (entry != NULL && entry->model != NULL) {
        allow_model(known, entry->model);
    }
    if (entry != NULL && entry->duel != NULL) {
        allow_model(known, nb_entry_get_rival_model(entry));
    }
    if (entry != NULL && nb_entry_get_stage(entry) == NB_ENTRY_OVER) {
        allow(known, entry->target);
        allow(known, entry->hidden);
    }
    return known;
}

/* Any run of three digits or more, spaced or not, is taken for a number of the game. */
static void assert_discreet(const Stir *self, const char *reply)
{
    static GRegex *digits;
    g_autoptr(GHashTable) known = list_known(entry_of(self));
    g_autoptr(GMatchInfo) match = NULL;

    if (digits == NULL) {
        digits = g_regex_new("(?<!uint|uint3|uint32 )\\d( ?\\d){2,}", 0, 0, NULL);
    }
    for (g_regex_match(digits, reply, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *found = g_match_info_fetch(match, 0);
        g_autoptr(GString) number = g_string_new(found);

        g_string_replace(number, " ", "", 0);
        if (!g_hash_table_contains(known, number->str)) {
            g_error("%s is in %s", number->str, reply);
        }
    }
}

static void check_reply(Stir *self, NbHttpReply reply)
{
    g_autofree char *text = NULL;
    char *token = NULL;

    self->stirred.accepted += reply.status == NB_STATUS_OK;
    if (reply.body != NULL && g_variant_is_of_type(reply.body, G_VARIANT_TYPE_VARDICT) &&
        g_variant_lookup(reply.body, "token", "s", &token)) {
        g_free(self->tokens[self->number]);
        self->tokens[self->number] = token;
    } else if (reply.is_for_guest) {
        text = g_variant_print(reply.body, FALSE);
        assert_discreet(self, text);
    }
}

static void ask(Stir *self, const char *method, const char *path, GString *taken)
{
    g_autoptr(GString) bytes = taken;
    g_autoptr(GVariant) body = nb_http_read_body(bytes->str, bytes->len);
    const NbHttpRequest request = {method, path, self->tokens[self->number], NULL, 0, body};
    g_autofree char *before = room_fixture_dup_noted(self->fixture);
    g_autofree char *after = NULL;
    NbHttpReply reply = {0};

    if (body == NULL) {
        return;
    }
    reply = nb_requests_answer(self->fixture->room, self->throttle, &request);
    after = room_fixture_dup_noted(self->fixture);
    g_assert_true(reply.status == NB_STATUS_OK || g_str_equal(before, after));
    check_reply(self, reply);
    g_clear_pointer(&reply.body, g_variant_unref);
}

static G_GNUC_PRINTF(1, 2) GString *write_body(const char *format, ...)
{
    GString *body = g_string_new(NULL);
    va_list arguments;

    va_start(arguments, format);
    g_string_vprintf(body, format, arguments);
    va_end(arguments);
    return body;
}

/* Now and then the secret, so that games end. */
static NbCode take_code(Stir *self)
{
    const NbEntry *entry = entry_of(self);
    NbRules rules = {.length = 3};

    if (entry != NULL && take(self, 5) == 0) {
        return entry->target;
    }
    if (entry != NULL) {
        rules = entry->round->setup.rules;
    }
    return nb_code_at(rules, take(self, 256) * nb_rules_count_codes(rules) / 256);
}

static void throw(Stir * self)
{
    guint inning = take(self, 8) / 7 + take(self, 8) / 7 * 2;
    const gboolean was_home = entry_of(self) != NULL && nb_entry_is_home(entry_of(self));

    if (entry_of(self) != NULL) {
        inning = nb_entry_count_attempts(entry_of(self)) + 1 - inning % 2 + inning / 2;
    }
    ask(self, "POST", "/throw",
        write_body("{\"inning\":%u,\"guess\":\"%s\"}", inning, nb_code_text(take_code(self)).str));
    self->stirred.won += !was_home && entry_of(self) != NULL && nb_entry_is_home(entry_of(self));
}

static void hide(Stir *self)
{
    ask(self, "POST", "/hide",
        write_body("{\"secret\":\"%s\"}", nb_code_text(take_code(self)).str));
}

static void note(Stir *self)
{
    ask(self, "POST", "/note", write_body("{\"digit\":%u,\"from\":\"none\"}", take(self, 11)));
}

static void join(Stir *self)
{
    fake_time_advance(G_TIME_SPAN_SECOND);
    ask(self, "POST", "/join", write_body("{\"pin\":\"482915\",\"number\":%u}", self->number));
}

static void poll_state(Stir *self)
{
    ask(self, "GET", "/state", g_string_new(NULL));
}

/* A join that is made up may take another guest's number, so it is given no token. */
static void send_raw(Stir *self)
{
    static const char *const paths[] = {"/throw", "/hide", "/note", "/join", "/state"};
    const char *path = paths[take(self, G_N_ELEMENTS(paths))];
    const gsize wanted = take(self, LONGEST_RAW);
    const gsize size = MIN(wanted, self->size);

    if (g_str_equal(path, "/join")) {
        self->number = 0;
    }
    ask(self, "POST", path, g_string_new_len((const char *)self->bytes, (gssize)size));
    g_clear_pointer(&self->tokens[0], g_free);
    self->bytes += size;
    self->size -= size;
}

static void begin_round(Stir *self)
{
    NbRoundSetup setup = {.kind = take(self, NB_ROUND_KIND_COUNT), .rules.length = 3};

    setup.rules.allow_zero = (gboolean)take(self, 2);
    setup.seconds = take(self, 3);
    nb_room_begin_round(self->fixture->room, setup, NULL);
}

static void command(Stir *self)
{
    NbGuest *guest = nb_room_find_number(self->fixture->room, self->number);
    const guint choice = take(self, 6);

    if (choice < 2) {
        begin_round(self);
    } else if (choice == 2 && guest != NULL) {
        nb_room_remove(self->fixture->room, guest);
    } else if (choice == 3 && guest != NULL) {
        nb_room_free_seat(self->fixture->room, guest);
    } else {
        nb_room_tick(self->fixture->room);
    }
}

static void assert_taken_up(RoomFixture *fixture)
{
    g_autofree char *before = room_fixture_dup_views(fixture);
    g_autofree char *after = NULL;

    g_object_unref(fixture->room);
    fixture->room = nb_room_new(&fixture->context);
    after = room_fixture_dup_views(fixture);
    g_assert_cmpstr(after, ==, before);
}

Stirred stir_room(const guint8 *bytes, gsize size)
{
    static void (*const steps[])(Stir *) = {
        throw, throw, throw, throw,      throw,      throw,      throw,    hide,   hide,
        note,  join,  join,  poll_state, poll_state, poll_state, send_raw, command};
    g_autoptr(RoomFixture) fixture = room_fixture_new(NULL, "");
    Stir self = {.bytes = bytes, .size = size, .fixture = fixture, .throttle = nb_throttle_new()};

    nb_room_set_door(fixture->room, (NbDoor){g_intern_string("127.0.0.1"), 1, "482915", FALSE});
    while (self.size > 0) {
        self.number = take(&self, SEATS) + 1;
        steps[take(&self, G_N_ELEMENTS(steps))](&self);
    }
    assert_taken_up(fixture);
    for (guint i = 0; i <= SEATS; i++) {
        g_free(self.tokens[i]);
    }
    nb_throttle_free(self.throttle);
    return self.stirred;
}
