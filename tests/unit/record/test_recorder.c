/* The recorder and the reader, on a real folder and a real worker. */
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "fray/base/memory.h"
#include "fray/base/text.h"
#include "fray/combat/daemon.h"
#include "fray/combat/fight.h"
#include "fray/record/reading.h"
#include "fray/record/recorder.h"
#include "record/format.h"
#include "record/journal.h"
#include "support/folder.h"
#include "support/game.h"

static const char WORLD[] = "room 'yard' { start = true }\n"
                            "monster 'rat' { hp = 20 } monster 'wolf' { hp = 1000000 }\n"
                            "monster 'ox' { hp = 1000000000, passive = true }";

typedef struct {
    void *game_state;
    Game *game;
    World *world;
    uv_loop_t loop;
    Recorder *recorder;
    char folder[sizeof "/tmp/fray-XXXXXX"];
    View *view;
    Buffer bytes;
    int pending;
} Studio;

static void hear(void *context, const Event *event)
{
    recorder_hear(((Studio *)context)->recorder, event);
}

static int open_studio(void **state)
{
    Studio *studio = *state = memory_zeroed(sizeof *studio);
    *studio = (Studio){.folder = "/tmp/fray-XXXXXX"};
    studio->game = game_begin(&studio->game_state, WORLD);
    studio->world = studio->game->world;
    studio->view = view_create(studio->game->content);
    assert_non_null(mkdtemp(studio->folder));
    uv_loop_init(&studio->loop);
    studio->recorder =
        recorder_open(&studio->loop, studio->world, studio->folder, (Retention){1 << 18, 1000});
    studio->world->sink = hear;
    studio->world->sink_context = studio;
    return 0;
}

static int close_studio(void **state)
{
    Studio *studio = *state;
    studio->world->sink = NULL;
    recorder_close(studio->recorder);
    uv_run(&studio->loop, UV_RUN_DEFAULT);
    uv_loop_close(&studio->loop);
    view_destroy(studio->view);
    game_end(&studio->game_state);
    buffer_free(&studio->bytes);
    remove_folder(studio->folder);
    free(studio);
    return 0;
}

static void keep_answer(void *context, Buffer *answer)
{
    Studio *studio = context;
    studio->pending--;
    studio->bytes.length = 0;
    if (answer)
        buffer_add(&studio->bytes, answer->data, answer->length);
}

typedef void Asking(Recorder *recorder, int64_t number, RecorderAnswer *done, void *context);

/* Leaves the answer in `bytes`. False if there was none. */
static bool ask(Studio *studio, Asking *asking, int64_t number)
{
    studio->pending++;
    asking(studio->recorder, number, keep_answer, studio);
    while (studio->pending)
        uv_run(&studio->loop, UV_RUN_ONCE);
    return studio->bytes.length > 0;
}

static void assert_exported(Studio *studio, int64_t number, const char *part)
{
    assert_true(ask(studio, recorder_export, number));
    if (!strstr(buffer_text(&studio->bytes), part))
        fail_msg("%s is not in %s", part, studio->bytes.data);
}

static Fight *start(Studio *studio, Living *attacker, const char *monster)
{
    assert_true(combat_attack(studio->world, attacker, add_monster(studio->game, monster)));
    return attacker->combat.fight;
}

static void a_fight_is_recorded_from_when_a_player_is_in_it(void **state)
{
    Studio *studio = *state;
    fight_end(studio->world, start(studio, add_monster(studio->game, "rat"), "ox"));
    assert_false(ask(studio, recorder_fetch, 1));

    Fight *fight = start(studio, add_monster(studio->game, "wolf"), "ox");
    pass_rounds(studio->game, 4);
    combat_attack(studio->world, add_player(studio->game, "Ann"), fight->members[1]);
    pass_rounds(studio->game, 60);
    assert_false(ask(studio, recorder_fetch, 2));
    fight_end(studio->world, fight);
    assert_exported(studio, 2, "[\n{\"time_ms\":0,\"round\":5,\"kind\":\"join\"");
    assert_exported(studio, 2, "\"combatants\":[\"Ann\",\"a wolf\",\"an ox\"]");
}

static void merged_and_split_fights_name_each_other(void **state)
{
    Studio *studio = *state;
    Living *ann = add_player(studio->game, "Ann");
    Living *bob = add_player(studio->game, "Bob");
    Living *cat = add_player(studio->game, "Cat");
    start(studio, ann, "ox");
    start(studio, bob, "ox");
    combat_attack(studio->world, cat, ann->combat.target);
    combat_attack(studio->world, cat, bob->combat.target);
    assert_exported(studio, 2, "The fight merges into fight 1");
    assert_exported(studio, 2, "\"ending\":\"merged\"");

    fight_leave(studio->world, cat);
    pass_rounds(studio->game, 2);
    recorder_wind_up(studio->recorder);
    assert_exported(studio, 1, "[\"Ann\",\"Cat\",\"Bob\",\"an ox\",\"an ox (2)\"]");
    assert_exported(studio, 3, "The fight breaks away from fight 1.");
}

static void an_endless_fight_stops_at_a_quarter_of_the_space(void **state)
{
    Studio *studio = *state;
    Fight *fight = start(studio, add_player(studio->game, "Ann"), "ox");
    pass_rounds(studio->game, 10000);
    combat_attack(studio->world, add_player(studio->game, "Bob"), fight->members[1]);
    fight_end(studio->world, fight);
    assert_true(ask(studio, recorder_fetch, 1));
    assert_in_range(studio->bytes.length, 1 << 16, (1 << 16) + 2048);
    assert_exported(studio, 1, "\"ending\":\"too long\"");
}

static void a_scripts_many_words_are_all_kept(void **state)
{
    Studio *studio = *state;
    Fight *fight = start(studio, add_player(studio->game, "Ann"), "ox");
    for (int i = 0; i < 600; i++) {
        char *word = string_format("word%d\033[2J", i % 300);
        EMIT(studio->world, .audience = TO_FIGHT, .fight = fight, .wording = "queue.added",
             .detail = word, .amount = -i);
        free(word);
    }
    fight_end(studio->world, fight);
    assert_exported(studio, 1,
                    "\"Queued: word299?[2J.\",\"detail\":\"word299?[2J\",\"health\":[],"
                    "\"amount\":-599");
}

static void a_yield_is_no_kill(void **state)
{
    Studio *studio = *state;
    Living *ann = add_player(studio->game, "Ann");
    start(studio, ann, "ox");
    combat_yield(studio->world, ann->combat.target, ann, "script.yields_to");
    pass_rounds(studio->game, 1);
    assert_exported(studio, 1, "\"kind\":\"yield\"");
    assert_exported(studio, 1, "\"kills\":0,\"died\":false,\"yielded\":false");
    assert_exported(studio, 1, "\"kills\":0,\"died\":false,\"yielded\":true");
}

static void a_yield_that_was_recorded_as_a_death_is_no_kill(void **state)
{
    Studio *studio = *state;
    Living *ann = add_player(studio->game, "Ann");
    Fight *fight = start(studio, ann, "ox");
    EMIT(studio->world, .kind = EVENT_DEATH, .audience = TO_FIGHT, .fight = fight,
         .wording = "d20.beaten", .actor = role_of(ann->combat.target), .target = role_of(ann));
    fight_end(studio->world, fight);
    assert_exported(studio, 1, "\"kills\":0,\"died\":false,\"yielded\":false");
    assert_exported(studio, 1, "\"kills\":0,\"died\":false,\"yielded\":true");
}

static void run_until_journalled(Studio *studio, off_t *size)
{
    char *path = string_format("%s/recordings/journal", studio->folder);
    struct stat status;
    while (stat(path, &status) != 0 || status.st_size == *size)
        uv_run(&studio->loop, UV_RUN_ONCE);
    *size = status.st_size;
    free(path);
}

/* Of the fights that someone who opened the folder now would find at this round. */
static int count_at_round(const Studio *studio, int32_t round)
{
    Archive *archive = archive_open(studio->folder);
    Summary *summaries = archive_list(archive, &(Query){.limit = INT32_MAX});
    int count = 0;
    ARRAY_EACH(summary, summaries)
        count += summary->rounds == round && summary->ending == ENDING_CUT;
    summaries_free(summaries);
    archive_close(archive);
    return count;
}

static void one_sweep_puts_the_last_round_of_every_fight_on_disk(void **state)
{
    enum { FIGHTS = 200 };
    Studio *studio = *state;
    recorder_close(studio->recorder);
    studio->recorder =
        recorder_open(&studio->loop, studio->world, studio->folder, (Retention){1 << 24, 1000});
    Fight *fight = NULL;
    for (int i = 0; i < FIGHTS; i++) {
        char name[] = {'A', (char)('a' + i / 26), (char)('a' + i % 26), '\0'};
        fight = start(studio, add_player(studio->game, name), "ox");
    }
    off_t size = 0;
    for (int32_t rounds = 1; rounds <= 25; rounds *= 5) {
        pass_rounds(studio->game, rounds);
        run_until_journalled(studio, &size);
        ask(studio, recorder_fetch, 0); /* is answered after all that is being written */
        assert_int_equal(count_at_round(studio, fight->round), FIGHTS);
    }
}

static void write_journal(const Studio *studio, const Piece *pieces, size_t count, size_t torn)
{
    Buffer bytes = {0};
    for (size_t i = 0; i < count; i++)
        journal_put(&bytes, pieces[i]);
    char *path = string_format("%s/recordings/journal", studio->folder);
    assert_true(journal_write(path, true, (Bytes){bytes.data, bytes.length - torn}));
    free(path);
    buffer_free(&bytes);
}

static void assert_file(Studio *studio, int64_t number, const char *expected)
{
    char *path = recording_path(studio->folder, number);
    studio->bytes.length = 0;
    recording_read_file(path, &studio->bytes);
    assert_string_equal(buffer_text(&studio->bytes), expected);
    free(path);
}

static void recovery_adds_only_what_follows_on_from_a_file(void **state)
{
    Studio *studio = *state;
    Archive *archive = archive_open(studio->folder);
    for (int64_t number = 1; number <= 4; number++)
        archive_add(archive, (Part){.number = number, .length = 4, .is_first = true}, "abcd");
    archive_close(archive);
    const Piece pieces[] = {
        {1, 0, {"a", 1}},  {1, 2, {"cde", 3}}, {1, 5, {"f", 1}}, /* overlaps its file */
        {2, 1, {"bc", 2}},                                       /* is all in its file */
        {3, 6, {"gh", 2}},                                       /* its file missed a part */
        {9, 0, {"ab", 2}},                                       /* has no file yet */
        {4, 4, {"ef", 2}},                                       /* is torn */
    };
    write_journal(studio, pieces, COUNT_OF(pieces), 1);

    archive = archive_open(studio->folder);
    archive_recover(archive);
    assert_int_equal(archive_highest_number(archive), 9);
    archive_close(archive);
    assert_file(studio, 1, "abcdef");
    for (int64_t number = 2; number <= 4; number++)
        assert_file(studio, number, "abcd");
    assert_file(studio, 9, "ab");
}

/* An archive that has tried to recover while no file could grow past 6 bytes. */
static Archive *recover_on_a_full_disk(const Studio *studio)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){6, usual.rlim_max});
    Archive *archive = archive_open(studio->folder);
    archive_recover(archive);
    archive_journal(archive, true, (Bytes){0});
    setrlimit(RLIMIT_FSIZE, &usual);
    return archive;
}

static void what_a_full_disk_keeps_from_its_file_stays_in_the_journal(void **state)
{
    Studio *studio = *state;
    write_journal(studio, &(Piece){1, 0, {"abcdefghij", 10}}, 1, 0);
    archive_close(recover_on_a_full_disk(studio));
    assert_file(studio, 1, "abcdef");

    Archive *archive = recover_on_a_full_disk(studio);
    assert_true(archive_journal(archive, true, (Bytes){0}));
    archive_close(archive);
    assert_file(studio, 1, "abcdefghij");
}

static void record_a_kill(Studio *studio)
{
    Living *ann = add_player_of_class(studio->game, "Ann", "rogue");
    start(studio, ann, "rat");
    while (ann->combat.fight)
        pass_rounds(studio->game, 1);
    assert_true(ask(studio, recorder_fetch, 1));
}

/* Shows it all in `text`, and returns how it ends. What cannot be opened is damaged. */
static Ending read_out(const Studio *studio, const char *bytes, size_t length, Buffer *text)
{
    TextScreen page = text_screen();
    Buffer why = {0};
    Reading reading;
    Ending ending = ENDING_DAMAGED;
    if (reading_open(&reading, bytes, length, &why)) {
        while (reading_next(&reading))
            reading_show_event(&reading, studio->view, &page.screen);
        ending = reading.summary.ending;
    }
    reading_close(&reading);
    buffer_free(&why);
    buffer_free(text);
    *text = page.text;
    buffer_text(text);
    return ending;
}

static void any_cut_or_changed_byte_leaves_a_true_beginning(void **state)
{
    Studio *studio = *state;
    record_a_kill(studio);
    char *bytes = studio->bytes.data;
    Buffer whole = {0};
    Buffer part = {0};
    size_t shown_before = 0;
    assert_int_equal(read_out(studio, bytes, studio->bytes.length, &whole), ENDING_OVER);
    for (size_t at = 0; at < studio->bytes.length; at++) {
        assert_true(read_out(studio, bytes, at, &part) >= ENDING_CUT);
        assert_memory_equal(part.data, whole.data, part.length);
        assert_true(part.length >= shown_before);
        shown_before = part.length;

        bytes[at] ^= 0x10;
        assert_true(read_out(studio, bytes, studio->bytes.length, &part) >= ENDING_CUT);
        assert_int_equal(part.length, shown_before);
        bytes[at] ^= 0x10;
    }
    assert_int_equal(shown_before, whole.length);
    buffer_free(&whole);
    buffer_free(&part);
}

/* Copies the recording with one byte in fifty changed, and with checks that still hold. */
static void forge(const Buffer *real, Dice *dice, Buffer *forged)
{
    forged->length = 0;
    buffer_add(forged, real->data, MAGIC_SIZE + 1);
    const unsigned char *bytes = (const unsigned char *)real->data;
    Cursor file = {.at = bytes + forged->length, .end = bytes + real->length};
    for (Cursor record; record_take(&file, &record) == FRAME_WHOLE;) {
        size_t start = record_begin(forged, *record.at++);
        for (; record.at < record.end; record.at++)
            buffer_add_byte(forged,
                            (char)(dice_chance(dice, 2) ? dice_die(dice, 256) : *record.at));
        record_end(forged, start);
    }
}

static void a_forged_recording_shows_only_clean_text(void **state)
{
    Studio *studio = *state;
    record_a_kill(studio);
    Dice dice = {1};
    Buffer forged = {0};
    Buffer text = {0};
    size_t shown = 0;
    for (int i = 0; i < 1000; i++) {
        forge(&studio->bytes, &dice, &forged);
        read_out(studio, forged.data, forged.length, &text);
        assert_true(text_is_utf8(text.data, text.length));
        for (size_t at = 0; at < text.length; at++)
            assert_true((unsigned char)text.data[at] >= ' ' || strchr("\r\n", text.data[at]));
        shown += text.length;
    }
    assert_true(shown > 0);
    buffer_free(&forged);
    buffer_free(&text);
}

/* Made apart from the writer, with a kind of record and of event from the future. */
static void format_one_stays_readable(void **state)
{
    static const char BYTES[] =
        "FRAYREC\1"
        "\027\001\007\300\223\356\331\006\000\010standard\003a/b\001B\245\222"
        "\010\004\003Ann\001\011\012d\012"
        "\006\002\004poke\265\346"
        "\003c\001\002\346U"
        "'\003\006tickle\001k\034{actor} {verb} for {amount}.p<"
        "\012\005\001\000%\000\011\012\330\004\000\315\003"
        "\002\010\000t\207";
    Buffer text = {0};
    assert_int_equal(read_out(*state, BYTES, sizeof BYTES - 1, &text), ENDING_OVER);
    assert_string_equal(text.data, "Ann pokes for 300.\r\n");
    buffer_free(&text);
}

#define STUDIO_TEST(test) cmocka_unit_test_setup_teardown(test, open_studio, close_studio)

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(a_fight_is_recorded_from_when_a_player_is_in_it),
        STUDIO_TEST(merged_and_split_fights_name_each_other),
        STUDIO_TEST(an_endless_fight_stops_at_a_quarter_of_the_space),
        STUDIO_TEST(a_scripts_many_words_are_all_kept),
        STUDIO_TEST(a_yield_is_no_kill),
        STUDIO_TEST(a_yield_that_was_recorded_as_a_death_is_no_kill),
        STUDIO_TEST(one_sweep_puts_the_last_round_of_every_fight_on_disk),
        STUDIO_TEST(recovery_adds_only_what_follows_on_from_a_file),
        STUDIO_TEST(what_a_full_disk_keeps_from_its_file_stays_in_the_journal),
        STUDIO_TEST(any_cut_or_changed_byte_leaves_a_true_beginning),
        STUDIO_TEST(a_forged_recording_shows_only_clean_text),
        STUDIO_TEST(format_one_stays_readable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
