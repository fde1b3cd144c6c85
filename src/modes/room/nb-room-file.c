#include "modes/room/nb-room-file.h"

#include "core/nb-name.h"
#include "modes/room/nb-entry-private.h"

#define KEYS "room/"
#define GUEST_KEYS KEYS "guest/"
#define ROUND_KEYS KEYS "round/"
#define ENTRY_KEYS KEYS "entry/"

/* docs/storage.md says what each field is. */
#define DOOR_TYPE "(sqsb)"
#define GUEST_TYPE "(ussb)"
#define ROUND_TYPE "(subsub)"
#define ENTRY_TYPE "(qaqaqs(qub)(bus))"

enum { FIELD_TARGET, FIELD_GIVEN, FIELD_GUESSES, FIELD_MARKS, FIELD_DUEL, FIELD_VERDICT };

static const char mark_signs[] = ".xo";

/* With zeros in front, so that the keys are in the order of their numbers. */
typedef struct {
    char str[sizeof "4294967295/4294967295"];
} Name;

static Name name_of(guint number)
{
    Name name;

    g_snprintf(name.str, sizeof name.str, "%04u", number);
    return name;
}

static Name name_of_entry(const NbRound *round, const NbGuest *guest)
{
    Name name;

    g_snprintf(name.str, sizeof name.str, "%04u/%04u", round->number, guest->serial);
    return name;
}

static const char *or_empty(const char *text)
{
    if (text == NULL) {
        return "";
    }
    return text;
}

void nb_room_file_write_door(NbProgress *progress, NbDoor door)
{
    nb_progress_set_variant(
        progress, KEYS, "door",
        g_variant_new(DOOR_TYPE, door.address, door.port, door.pin, door.is_locked));
}

void nb_room_file_write_guest(NbProgress *progress, const NbGuest *guest)
{
    nb_progress_set_variant(progress, GUEST_KEYS, name_of(guest->serial).str,
                            g_variant_new(GUEST_TYPE, guest->number, or_empty(guest->name),
                                          or_empty(guest->key), guest->is_removed));
}

void nb_room_file_write_round(NbProgress *progress, const NbRound *round)
{
    const NbRoundSetup setup = round->setup;

    nb_progress_set_variant(progress, ROUND_KEYS, name_of(round->number).str,
                            g_variant_new(ROUND_TYPE, nb_round_kind_get_name(setup.kind),
                                          setup.rules.length, setup.rules.allow_zero,
                                          nb_puzzle_level_get_name(setup.level), setup.seconds,
                                          round->is_over));
}

/* From 1, and 0 for one that is not known. */
static guint16 number_code(NbRules rules, NbCode code)
{
    if (!nb_code_is_known(code)) {
        return 0;
    }
    return (guint16)(nb_code_index(rules, code) + 1);
}

static GVariant *write_guesses(NbRules rules, NbClues clues)
{
    g_autofree guint16 *numbers = g_new(guint16, clues.count);

    for (guint i = 0; i < clues.count; i++) {
        numbers[i] = number_code(rules, clues.items[i].guess);
    }
    return g_variant_new_fixed_array(G_VARIANT_TYPE_UINT16, numbers, clues.count, sizeof *numbers);
}

static GVariant *write_marks(const NbEntry *entry)
{
    char signs[NB_DIGIT_COUNT + 1] = {0};

    for (guint digit = 0; entry->model != NULL && digit < NB_DIGIT_COUNT; digit++) {
        signs[digit] = mark_signs[nb_game_model_get_notes(entry->model)->marks[digit]];
    }
    return g_variant_new_string(signs);
}

static GVariant *write_duel(const NbEntry *entry)
{
    guint rival = 0;

    if (entry->rival != NULL) {
        rival = entry->rival->guest->serial;
    }
    return g_variant_new("(qub)", number_code(entry->round->setup.rules, entry->hidden), rival,
                         entry->side == NB_DUEL_BOTTOM);
}

static GVariant *write_verdict(NbEntryVerdict verdict)
{
    const char *lesson = "";

    if (verdict.lesson != NULL) {
        lesson = verdict.lesson->name;
    }
    return g_variant_new("(bus)", verdict.is_made, verdict.costly_inning, lesson);
}

void nb_room_file_write_entry(NbProgress *progress, const NbEntry *entry)
{
    const NbRules rules = entry->round->setup.rules;
    GVariant *const fields[] = {
        [FIELD_TARGET] = g_variant_new_uint16(number_code(rules, entry->target)),
        [FIELD_GIVEN] = write_guesses(rules, nb_clues_of_array(entry->given)),
        [FIELD_GUESSES] = write_guesses(rules, nb_entry_get_turns(entry)),
        [FIELD_MARKS] = write_marks(entry),
        [FIELD_DUEL] = write_duel(entry),
        [FIELD_VERDICT] = write_verdict(entry->verdict),
    };

    nb_progress_set_variant(progress, ENTRY_KEYS, name_of_entry(entry->round, entry->guest).str,
                            g_variant_new_tuple(fields, G_N_ELEMENTS(fields)));
}

void nb_room_file_clear(NbProgress *progress)
{
    nb_progress_shred(progress, KEYS);
}

NbDoor nb_room_file_read_door(const NbProgress *progress)
{
    g_autoptr(GVariant) value = nb_progress_dup_variant(progress, KEYS, "door", DOOR_TYPE);
    NbDoor door = {0};

    if (value != NULL) {
        g_variant_get(value, "(&sq&sb)", &door.address, &door.port, &door.pin, &door.is_locked);
        door.address = g_intern_string(door.address);
        door.pin = g_intern_string(door.pin);
    }
    return door;
}

static guint read_number(const char *name)
{
    return (guint)g_ascii_strtoull(name, NULL, 10);
}

static void read_guest(GPtrArray *guests, guint serial, GVariant *value)
{
    NbGuest guest = {.serial = serial};
    const char *name = NULL;
    const char *key = NULL;

    g_variant_get(value, "(u&s&sb)", &guest.number, &name, &key, &guest.is_removed);
    if (guest.number > NB_MOST_GUESTS) {
        return;
    }
    guest.name = nb_name_read(name, NULL);
    if (key[0] != '\0') {
        guest.key = g_strdup(key);
    }
    g_ptr_array_add(guests, g_memdup2(&guest, sizeof guest));
}

GPtrArray *nb_room_file_read_guests(const NbProgress *progress)
{
    GPtrArray *guests = g_ptr_array_new_with_free_func(nb_guest_free);
    g_auto(GStrv) names = nb_progress_list(progress, GUEST_KEYS);

    for (char **name = names; *name != NULL; name++) {
        g_autoptr(GVariant) value =
            nb_progress_dup_variant(progress, GUEST_KEYS, *name, GUEST_TYPE);

        if (value != NULL) {
            read_guest(guests, read_number(*name), value);
        }
    }
    return guests;
}

/* An entry that is being read. */
typedef struct {
    NbEntry *entry;
    GVariant *value;
    guint rival;
} Reading;

static NbCode find_code(NbRules rules, guint16 number)
{
    if (number == 0 || number > nb_rules_count_codes(rules)) {
        return NB_CODE_UNKNOWN;
    }
    return nb_code_at(rules, number - 1U);
}

/* Unknown past the last. */
static NbCode read_guess(const Reading *reading, gsize field, gsize index)
{
    g_autoptr(GVariant) guesses = g_variant_get_child_value(reading->value, field);
    guint16 number = 0;

    if (index < g_variant_n_children(guesses)) {
        g_variant_get_child(guesses, index, "q", &number);
    }
    return find_code(reading->entry->round->setup.rules, number);
}

static void read_deal(Reading *reading)
{
    NbEntry *entry = reading->entry;
    guint16 target = 0;
    guint16 hidden = 0;
    gboolean is_bottom = FALSE;

    g_variant_get_child(reading->value, FIELD_TARGET, "q", &target);
    g_variant_get_child(reading->value, FIELD_DUEL, "(qub)", &hidden, &reading->rival, &is_bottom);
    entry->target = find_code(entry->round->setup.rules, target);
    entry->hidden = find_code(entry->round->setup.rules, hidden);
    entry->side = (guint)is_bottom;
    for (guint i = 0;
         nb_code_is_known(entry->target) && nb_code_is_known(read_guess(reading, FIELD_GIVEN, i));
         i++) {
        const NbClue clue = nb_clue_judge(entry->target, read_guess(reading, FIELD_GIVEN, i));

        g_array_append_val(entry->given, clue);
    }
}

static void add_reading(GArray *readings, NbRound *round, const NbGuest *guest)
{
    Reading reading = {.value =
                           nb_progress_dup_variant(round->context->progress, ENTRY_KEYS,
                                                   name_of_entry(round, guest).str, ENTRY_TYPE)};

    if (reading.value != NULL) {
        reading.entry = nb_entry_new(round, guest);
        read_deal(&reading);
        g_array_append_val(readings, reading);
    }
}

/* Two are rivals only if each names the other. */
static void pair(const GArray *readings, const Reading *top)
{
    for (guint i = 0; i < readings->len && top->entry->side == NB_DUEL_TOP; i++) {
        const Reading *other = &g_array_index(readings, Reading, i);

        if (other->entry->guest->serial == top->rival &&
            other->rival == top->entry->guest->serial && other->entry->side == NB_DUEL_BOTTOM) {
            nb_entry_pair(top->entry, other->entry);
        }
    }
}

static gboolean is_whole(const Reading *reading)
{
    const NbEntry *entry = reading->entry;

    if (entry->round->setup.kind != NB_ROUND_DUEL) {
        return nb_code_is_known(entry->target) &&
               (entry->given->len > 0) == (entry->round->setup.kind == NB_ROUND_PUZZLE);
    }
    return entry->rival != NULL ||
           (reading->rival == 0 && entry->side == NB_DUEL_TOP &&
            nb_code_is_known(entry->target) == nb_code_is_known(entry->hidden));
}

static gboolean replay_next(const Reading *reading)
{
    NbCode guess = read_guess(reading, FIELD_GUESSES, nb_entry_count_attempts(reading->entry));

    if (!nb_code_is_known(guess) ||
        !nb_entry_read_guess(reading->entry, nb_code_text(guess).str, &guess, NULL)) {
        return FALSE;
    }
    nb_entry_replay(reading->entry, guess);
    return TRUE;
}

/* A throw each, since rivals take turns. Returns whether there was any. */
static gboolean replay_inning(const GArray *readings)
{
    gboolean has_thrown = FALSE;

    for (guint i = 0; i < readings->len; i++) {
        has_thrown |= replay_next(&g_array_index(readings, Reading, i));
    }
    return has_thrown;
}

static void read_marks(const Reading *reading)
{
    g_autofree char *signs = NULL;
    NbNotes notes = {0};

    g_variant_get_child(reading->value, FIELD_MARKS, "s", &signs);
    for (guint digit = 0; digit < MIN(strspn(signs, mark_signs), NB_DIGIT_COUNT); digit++) {
        notes.marks[digit] = (NbMark)(strchr(mark_signs, signs[digit]) - mark_signs);
    }
    if (reading->entry->model != NULL) {
        nb_game_model_add_notes(reading->entry->model, &notes);
    }
}

static void read_verdict(const Reading *reading)
{
    NbEntryVerdict *verdict = &reading->entry->verdict;
    g_autofree char *lesson = NULL;

    g_variant_get_child(reading->value, FIELD_VERDICT, "(bus)", &verdict->is_made,
                        &verdict->costly_inning, &lesson);
    verdict->lesson = nb_lesson_find(lesson);
}

static void clear_reading(gpointer reading)
{
    g_variant_unref(((Reading *)reading)->value);
}

static void begin_whole(GArray *readings)
{
    guint index = 0;

    while (index < readings->len) {
        const Reading *reading = &g_array_index(readings, Reading, index);

        if (is_whole(reading)) {
            g_ptr_array_add(reading->entry->round->entries, reading->entry);
            nb_entry_begin(reading->entry);
            read_marks(reading);
            read_verdict(reading);
            index++;
        } else {
            nb_entry_free(reading->entry);
            g_array_remove_index(readings, index);
        }
    }
}

static void read_entries(NbRound *round, const GPtrArray *guests)
{
    g_autoptr(GArray) readings = g_array_new(FALSE, FALSE, sizeof(Reading));

    g_array_set_clear_func(readings, clear_reading);
    for (guint i = 0; i < guests->len; i++) {
        add_reading(readings, round, g_ptr_array_index(guests, i));
    }
    for (guint i = 0; i < readings->len && round->setup.kind == NB_ROUND_DUEL; i++) {
        pair(readings, &g_array_index(readings, Reading, i));
    }
    begin_whole(readings);
    while (replay_inning(readings)) {
    }
}

static gboolean read_setup(GVariant *value, NbRoundSetup *setup, gboolean *is_over)
{
    const char *kind = NULL;
    const char *level = NULL;

    g_variant_get(value, "(&sub&sub)", &kind, &setup->rules.length, &setup->rules.allow_zero,
                  &level, &setup->seconds, is_over);
    return nb_round_kind_parse(kind, &setup->kind) && nb_rules_are_valid(setup->rules) &&
           nb_puzzle_level_parse(level, &setup->level);
}

static void read_round(GPtrArray *rounds, NbRound blank, const GPtrArray *guests, const char *name)
{
    g_autoptr(GVariant) value =
        nb_progress_dup_variant(blank.context->progress, ROUND_KEYS, name, ROUND_TYPE);
    gboolean is_over = FALSE;
    NbRound *round = NULL;

    if (value != NULL && read_setup(value, &blank.setup, &is_over)) {
        round = g_memdup2(&blank, sizeof blank);
        round->number = read_number(name);
        round->entries = g_ptr_array_new_with_free_func(nb_entry_free);
        read_entries(round, guests);
        round->is_over = is_over;
        g_ptr_array_add(rounds, round);
    }
}

GPtrArray *nb_room_file_read_rounds(NbRound blank, const GPtrArray *guests)
{
    GPtrArray *rounds = g_ptr_array_new_with_free_func(nb_round_free);
    g_auto(GStrv) names = nb_progress_list(blank.context->progress, ROUND_KEYS);

    for (char **name = names; *name != NULL; name++) {
        read_round(rounds, blank, guests, *name);
    }
    return rounds;
}
