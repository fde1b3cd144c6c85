#include "room/nb-requests.h"

#include "core/nb-input.h"
#include "modes/duel/nb-duel.h"
#include "modes/room/nb-room-words.h"
#include "platform/nb-language.h"
#include "platform/nb-system.h"
#include "room/nb-guest-view.h"
#include "room/nb-page-words.h"

#include <glib/gi18n.h>

enum { TOKEN_BYTES = 16 };

typedef struct {
    NbRoom *room;
    NbThrottle *throttle;
    const NbHttpRequest *request;
    NbGuest *guest;
    NbLanguageLoan *loan;
} Call;

typedef struct {
    const char *method;
    const char *path;
    NbHttpReply (*answer)(const Call *call);
    gboolean needs_seat;
} Route;

static NbHttpReply reply(NbStatus status, GVariant *body)
{
    return (NbHttpReply){.status = status, .body = g_variant_ref_sink(body)};
}

static NbHttpReply refuse(NbStatus status, const char *message)
{
    return reply(status, g_variant_new_parsed("{'message': <%s>}", message));
}

static NbHttpReply refuse_malformed(void)
{
    return refuse(NB_STATUS_MALFORMED, _("That is not a valid input."));
}

static NbHttpReply refuse_late(void)
{
    return refuse(NB_STATUS_CONFLICT, _("The game has moved on. Look at it again."));
}

static NbStatus find_status(const GError *error)
{
    if (g_error_matches(error, NB_ROOM_ERROR, NB_ROOM_ERROR_LOCKED)) {
        return NB_STATUS_LOCKED;
    }
    if (g_error_matches(error, NB_ROOM_ERROR, NB_ROOM_ERROR_TAKEN) ||
        g_error_matches(error, NB_GAME_ERROR, NB_GAME_ERROR_OVER) ||
        error->domain == NB_DUEL_ERROR) {
        return NB_STATUS_CONFLICT;
    }
    return NB_STATUS_REFUSED;
}

static NbHttpReply refuse_for(const GError *error)
{
    return refuse(find_status(error), error->message);
}

static gboolean read_text(const Call *call, const char *name, const char **text)
{
    return g_variant_lookup(call->request->body, name, "&s", text);
}

static gboolean read_number(const Call *call, const char *name, gint64 *number)
{
    return g_variant_lookup(call->request->body, name, "x", number);
}

static gint64 get_now(const Call *call)
{
    return nb_room_get_context(call->room)->time->monotonic();
}

/* Only this is kept, so the file gives no seat away, and nor does the time that a search takes. */
static char *dup_key(const char *token)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, token, -1);
}

static char *draw_token(void)
{
    guint8 bytes[TOKEN_BYTES];
    GString *token = g_string_new(NULL);

    nb_system_fill_random(bytes, sizeof bytes);
    for (gsize i = 0; i < sizeof bytes; i++) {
        g_string_append_printf(token, "%02x", bytes[i]);
    }
    return g_string_free(token, FALSE);
}

static NbHttpReply seat(const Call *call, gint64 number)
{
    g_autofree char *token = draw_token();
    g_autofree char *key = dup_key(token);
    g_autoptr(GError) error = NULL;

    if (nb_room_join(call->room, number, key, &error) == NULL) {
        return refuse_for(error);
    }
    return reply(NB_STATUS_OK, g_variant_new_parsed("{'token': <%s>}", token));
}

/* It is shown in two groups, and may be typed so. */
static gboolean is_pin(const Call *call, const char *typed)
{
    g_autofree char *digits = nb_input_read_digits(typed, -1, NULL);

    return g_strcmp0(digits, nb_room_get_door(call->room).pin) == 0;
}

static NbHttpReply answer_join(const Call *call)
{
    const char *pin = NULL;
    gint64 number = 0;

    if (!read_text(call, "pin", &pin) || !read_number(call, "number", &number)) {
        return refuse_malformed();
    }
    if (!nb_throttle_allows(call->throttle, call->request->peer, get_now(call))) {
        return refuse(NB_STATUS_THROTTLED, _("Too many wrong PINs. Try again in a moment."));
    }
    if (!is_pin(call, pin)) {
        nb_throttle_count_miss(call->throttle, call->request->peer, get_now(call));
        return refuse(NB_STATUS_FORBIDDEN, _("That is not this room’s PIN."));
    }
    return seat(call, number);
}

static NbHttpReply answer_words(G_GNUC_UNUSED const Call *call)
{
    return reply(NB_STATUS_OK, nb_page_words_new());
}

static NbHttpReply answer_state(const Call *call)
{
    return reply(NB_STATUS_OK, nb_guest_view_new(call->room, call->guest));
}

/* NULL if the request names another round: it was sent before the host moved on. */
static NbEntry *find_entry(const Call *call)
{
    NbEntry *entry = nb_room_find_entry(call->room, call->guest);
    g_autoptr(GVariant) named = g_variant_lookup_value(call->request->body, "round", NULL);
    gint64 round = 0;

    read_number(call, "round", &round);
    if (entry != NULL && named != NULL && round != nb_entry_get_round(entry)->number) {
        return NULL;
    }
    return entry;
}

static NbRules rules_of(const NbEntry *entry)
{
    return nb_entry_get_round(entry)->setup.rules;
}

static NbTurn *dup_turn(const NbEntry *entry, gint64 inning)
{
    NbGameModel *model = nb_entry_get_model(entry);

    return g_list_model_get_item(nb_game_model_get_turns(model),
                                 nb_game_model_count_given(model) + (guint)inning - 1);
}

/* A puzzle's wrong answer earns no hint. */
static NbHttpReply tell_result(const NbEntry *entry, gint64 inning)
{
    g_autoptr(NbTurn) turn = dup_turn(entry, inning);
    const NbResult result = nb_turn_get_clue(turn).result;
    g_autofree char *remark = nb_entry_dup_remark(entry, (guint)inning);

    if (remark != NULL) {
        return reply(NB_STATUS_OK, g_variant_new_parsed("{'message': <%s>}", remark));
    }
    return reply(NB_STATUS_OK, g_variant_new_parsed("{'strikes': <%u>, 'balls': <%u>}",
                                                    (guint)result.strikes, (guint)result.balls));
}

/* The reply may have been lost on its way, so the same throw gets it again. */
static NbHttpReply repeat_throw(const NbEntry *entry, gint64 inning, const char *text)
{
    g_autoptr(NbTurn) turn = dup_turn(entry, inning);
    NbCode guess = NB_CODE_UNKNOWN;

    if (!nb_input_read_code(rules_of(entry), text, -1, &guess, NULL) ||
        !nb_code_equal(guess, nb_turn_get_clue(turn).guess)) {
        return refuse_late();
    }
    return tell_result(entry, inning);
}

/* A host who is the rival hears of the throw at once, and in the window's language. */
static NbHttpReply throw_next(const Call *call, NbEntry *entry, const char *text)
{
    g_autoptr(GError) error = NULL;
    NbCode guess = NB_CODE_UNKNOWN;

    if (!nb_entry_read_guess(entry, text, &guess, &error)) {
        return refuse_for(error);
    }
    nb_language_return(call->loan);
    nb_entry_throw(entry, guess);
    *call->loan = nb_language_borrow(call->request->language);
    return tell_result(entry, nb_entry_count_attempts(entry));
}

static NbHttpReply answer_throw(const Call *call)
{
    NbEntry *entry = find_entry(call);
    const char *text = NULL;
    gint64 inning = 0;

    if (!read_text(call, "guess", &text) || !read_number(call, "inning", &inning) || inning < 1) {
        return refuse_malformed();
    }
    if (entry == NULL || inning > nb_entry_count_attempts(entry) + 1) {
        return refuse_late();
    }
    if (inning <= nb_entry_count_attempts(entry)) {
        return repeat_throw(entry, inning, text);
    }
    return throw_next(call, entry, text);
}

/* An empty secret is left to chance. */
static NbHttpReply answer_hide(const Call *call)
{
    NbEntry *entry = find_entry(call);
    const char *text = NULL;
    g_autoptr(GError) error = NULL;
    NbCode secret = NB_CODE_UNKNOWN;

    if (!read_text(call, "secret", &text)) {
        return refuse_malformed();
    }
    if (entry == NULL || nb_entry_get_stage(entry) != NB_ENTRY_HIDING) {
        return refuse_late();
    }
    if (text[0] != '\0' && !nb_input_read_code(rules_of(entry), text, -1, &secret, &error)) {
        return refuse_for(error);
    }
    nb_entry_hide(entry, secret);
    return answer_state(call);
}

/* The note moves on from the one that the page showed, so sending it twice counts once. */
static NbHttpReply answer_note(const Call *call)
{
    const NbEntry *entry = find_entry(call);
    const char *shown = NULL;
    gint64 digit = 0;
    NbGameModel *model = NULL;

    if (!read_text(call, "from", &shown) || !read_number(call, "digit", &digit) || digit < 0 ||
        digit >= NB_DIGIT_COUNT) {
        return refuse_malformed();
    }
    if (entry == NULL || nb_entry_get_model(entry) == NULL ||
        nb_entry_get_stage(entry) == NB_ENTRY_OVER) {
        return refuse_late();
    }
    model = nb_entry_get_model(entry);
    if (g_str_equal(shown, nb_guest_view_name_mark(nb_game_model_get_notes(model)->marks[digit]))) {
        nb_game_model_cycle_mark(model, (guint)digit);
    }
    return answer_state(call);
}

static const Route routes[] = {
    {"GET", "/words", answer_words, FALSE}, {"POST", "/join", answer_join, FALSE},
    {"GET", "/state", answer_state, TRUE},  {"POST", "/throw", answer_throw, TRUE},
    {"POST", "/hide", answer_hide, TRUE},   {"POST", "/note", answer_note, TRUE},
};

static NbHttpReply answer_guest(Call *call, const Route *route)
{
    g_autofree char *key = NULL;
    NbHttpReply answer;

    if (call->request->token != NULL) {
        key = dup_key(call->request->token);
        call->guest = nb_room_find_key(call->room, key);
    }
    if (call->guest == NULL) {
        return refuse(NB_STATUS_NO_SEAT, _("You have no seat in this room. Join it again."));
    }
    call->guest->seen = get_now(call);
    answer = route->answer(call);
    answer.is_for_guest = TRUE;
    return answer;
}

static NbHttpReply follow(Call *call, const Route *route)
{
    if (!g_str_equal(route->method, call->request->method)) {
        return (NbHttpReply){.status = NB_STATUS_WRONG_METHOD};
    }
    if (route->needs_seat) {
        return answer_guest(call, route);
    }
    return route->answer(call);
}

NbHttpReply nb_requests_answer(NbRoom *room, NbThrottle *throttle, const NbHttpRequest *request)
{
    g_auto(NbLanguageLoan) loan = nb_language_borrow(request->language);
    Call call = {room, throttle, request, NULL, &loan};

    for (gsize i = 0; i < G_N_ELEMENTS(routes); i++) {
        if (g_str_equal(routes[i].path, request->path)) {
            return follow(&call, &routes[i]);
        }
    }
    return (NbHttpReply){.status = NB_STATUS_NOT_FOUND};
}
