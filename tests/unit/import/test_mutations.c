/* Whatever is done to the old files, the importer writes a world that loads, or says why not. */
#include <stdio.h>
#include <stdlib.h>

#include "fray/base/collections.h"
#include "fray/base/dice.h"
#include "fray/base/memory.h"
#include "fray/import/circle.h"
#include "fray/script/loader.h"
#include "fray/script/source_text.h"
#include "unit.h"

enum { SEEDS = 300, CHANGES_PER_FILE = 2 };

static const char *const SPLINTERS[] = {"~",
                                        "~\n",
                                        "\n",
                                        "#",
                                        "#1001\n",
                                        "$\n",
                                        "]]",
                                        "]=]",
                                        "\"",
                                        "\\",
                                        "--",
                                        "|",
                                        "@",
                                        "@[",
                                        "\033[",
                                        "\xff",
                                        "\xe2\x80\xa8",
                                        "\xc2\x85",
                                        "\r",
                                        "\t",
                                        " ",
                                        "-1",
                                        "0",
                                        "99999999999999999999",
                                        "\nE\n",
                                        "\nS\n",
                                        "\nD3\n",
                                        "\nP 0 1002 99 1002\n"};

static void mutate(Buffer *text, Dice *dice)
{
    size_t at = (size_t)dice_between(dice, 0, (int32_t)text->length - 1);
    size_t cut = (size_t)dice_between(dice, 0, 2);
    size_t rest = at + cut < text->length ? at + cut : text->length;
    Buffer changed = {0};
    buffer_add(&changed, text->data, at);
    if (dice_chance(dice, 20))
        buffer_add_byte(&changed, (char)dice_bits(dice));
    else
        buffer_add_text(&changed, SPLINTERS[dice_die(dice, COUNT_OF(SPLINTERS)) - 1]);
    buffer_add(&changed, text->data + rest, text->length - rest);
    buffer_free(text);
    *text = changed;
}

static void read_mutated_zone(CircleWorld *world, Dice *dice)
{
    for (CirclePart part = 0; part < CIRCLE_QUESTS; part++) {
        const char *extension = CIRCLE_EXTENSIONS[part];
        char *path = string_format("%s/%s/10.%s", CIRCLE_FIXTURES, extension, extension);
        Buffer text = {0};
        assert_null(source_text_read(path, &text));
        for (int left = dice_between(dice, 0, CHANGES_PER_FILE); left > 0; left--)
            mutate(&text, dice);
        circle_read(world, part, path, text.data, text.length);
        buffer_free(&text);
        free(path);
    }
}

/* As one file, which the names of a single zone allow. False if there are several zones. */
static bool join_files(const ImportedWorld *result, Buffer *lua)
{
    const char *first = result->files[0].path;
    for (ptrdiff_t i = 0; i < arrlen(result->files) - 1; i++) {
        if (strncmp(result->files[i].path, first, strcspn(first, "/") + 1) != 0)
            return false;
        buffer_add(lua, result->files[i].text.data, result->files[i].text.length);
    }
    return true;
}

static Content *load_or_fail(const char *lua, uint64_t seed)
{
    LoadReport report = {0};
    Content *content = content_load(&(ContentSource){.text = lua}, &report);
    if (!content)
        fail_msg("seed %d: %s", (int)seed, report.faults[0]);
    load_report_free(&report);
    return content;
}

static void every_result_loads(void **state)
{
    Content *rules = load_or_fail("room 'any' {}", 0);
    int loaded = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        CircleWorld *world = circle_create();
        read_mutated_zone(world, &(Dice){seed});
        ImportedWorld result = {0};
        Buffer lua = {0};
        if (!circle_convert(world, &rules->tuning, CIRCLE_USUAL_START, &result) &&
            join_files(&result, &lua)) {
            content_free(load_or_fail(buffer_text(&lua), seed));
            loaded++;
        }
        buffer_free(&lua);
        imported_world_free(&result);
        circle_destroy(world);
    }
    assert_true(loaded > SEEDS / 2);
    content_free(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_result_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
