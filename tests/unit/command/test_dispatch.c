#include <stdio.h>

#include "action/stage.h"
#include "command/alias.h"
#include "command/lookup.h"

static const char WORLD[] = "room 'yard' { start = true, title = 'The Yard' }"
                            "monster 'rat' { name = 'a rat', hp = 1000, damage = '1' }";

static const char *resolve(Game *game, const CommandTable *table, Living *actor, const char *word)
{
    CommandContext context = {.table = table, .world = game->world, .actor = actor};
    const char *name = meaning_name(command_lookup(&context, word));
    return name ? name : "nothing";
}

static void the_habits_of_diku_and_lp_players_work(void **state)
{
    static const char *const HABITS[][2] = {
        {"n", "north"},      {"s", "south"},  {"e", "east"},       {"w", "west"},
        {"u", "up"},         {"d", "down"},   {"ne", "northeast"}, {"nor", "north"},
        {"l", "look"},       {"lo", "look"},  {"i", "inventory"},  {"inv", "inventory"},
        {"eq", "equipment"}, {"k", "kill"},   {"ki", "kill"},      {"sc", "score"},
        {"con", "consider"}, {"fl", "flee"},  {"wimp", "wimpy"},   {"exa", "examine"},
        {"stab", "stab"},    {"bas", "bash"}, {"sav", "save"},     {"qui", "nothing"},
    };
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    CommandTable *table = command_table_create();
    for (size_t i = 0; i < sizeof HABITS / sizeof *HABITS; i++)
        assert_string_equal(resolve(game, table, ann, HABITS[i][0]), HABITS[i][1]);
    command_table_destroy(table);
}

static void every_command_has_its_words_to_itself_and_a_help_page(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    CommandTable *table = command_table_create();
    for (const CommandList *list = COMMAND_LISTS; list->commands; list++) {
        for (const Command *command = list->commands; command->name; command++) {
            char text[100];
            snprintf(text, sizeof text, "%s %s", command->name, command->also ? command->also : "");
            char *rest = text;
            for (char *word = NULL; (word = strtok_r(rest, " ", &rest));)
                assert_string_equal(resolve(game, table, ann, word), command->name);

            char usage[100];
            snprintf(text, sizeof text, "help %s", command->name);
            snprintf(usage, sizeof usage, "Usage: %s", command->name);
            assert_has(type(ann, text), usage);
            assert_has(type(ann, "help"), command->name);
        }
    }
    command_table_destroy(table);
}

static void every_command_of_a_controller_has_a_help_page(void **state)
{
    Game *game = stage_begin(state, WORLD);
    for (const Controller *const *controller = CONTROLLERS; *controller; controller++) {
        for (const ControllerCommand *rule = (*controller)->commands; rule && rule->name; rule++) {
            char topic[100];
            snprintf(topic, sizeof topic, "%s %s", (*controller)->name, rule->name);
            if (*rule->name && !name_map_get(&game->content->help, topic))
                fail_msg("there is no help \"%s\"", topic);
        }
    }
}

static void help_covers_specials_topics_and_slips(void **state)
{
    Game *game =
        stage_begin(state, "room 'yard' { start = true } help 'ferry' 'It sails at noon.'");
    Living *ann = join(game, "Ann");
    assert_has(type(ann, "help bash"), "Usage: bash [TARGET]");
    assert_has(type(ann, "help K"), "Usage: kill");
    assert_has(type(ann, "help"), "ferry");
    assert_answer(ann, "help Ferr", "It sails at noon.");
    assert_has(type(ann, "help fery"), "Did you mean `ferry`?");
    assert_has(type(ann, "help flee"), "one try a round, your chance");
}

static void case_and_spaces_do_not_matter(void **state)
{
    Living *ann = join(stage_begin(state, WORLD), "Ann");
    assert_has(type(ann, " \t LOOK  "), "The Yard");
    assert_has(type(ann, "'hello"), "You say, \"hello\"");
    assert_string_equal(type(ann, "   "), "");
}

static void a_word_that_is_no_command_gets_advice(void **state)
{
    Living *ann = join(stage_begin(state, WORLD), "Ann");
    assert_has(type(ann, "lokk"), "Did you mean `look`?");
    assert_has(type(ann, "bsah"), "Did you mean `bash`?");
    assert_has(type(ann, "un"), "unalias, unfollow, unignore, unlock");
    assert_has(type(ann, "qui"), "Type `quit` in full");
    assert_has(type(ann, "xyzzy"), "Type `help` for a list");
    assert_answer(ann, "consider", "Usage: consider TARGET");
}

static void a_line_past_the_limit_is_refused(void **state)
{
    Living *ann = join(stage_begin(state, WORLD), "Ann");
    char line[MAX_COMMAND_LINE + 2] = {0};
    memset(line, 'x', MAX_COMMAND_LINE);
    assert_has(type(ann, line), "Unknown command");
    line[MAX_COMMAND_LINE] = 'x';
    assert_has(type(ann, line), "more than 4096 bytes");
}

static void a_sleeper_can_do_only_some_things(void **state)
{
    Living *ann = join(stage_begin(state, WORLD), "Ann");
    type(ann, "sleep");
    assert_has(type(ann, "look"), "You are asleep");
    assert_has(type(ann, "score"), "You are sleeping");
}

static bool echo(World *world, Living *actor, const char *argument)
{
    NOTIFY(world, actor, "who.names", .text = argument);
    return true;
}

static void a_controllers_command_goes_ahead_of_a_common_one(void **state)
{
    static const ControllerCommand RULES[] = {
        {"look", echo, false}, {"zigzag", echo, false}, {"", echo, false}, {0}};
    static const Controller ECHO = {.name = "echo", .commands = RULES};
    Living *ann = join(stage_begin(state, WORLD), "Ann");
    ann->room->controller = &ECHO;
    assert_answer(ann, "l about", "about.");
    assert_answer(ann, "zig left", "left.");
    assert_answer(ann, "", ".");
    assert_has(type(ann, "help"), "look, zigzag");
    ann->room->controller = NULL;
    assert_has(type(ann, "zigzag"), "Unknown command");
}

static void an_alias_fills_in_its_arguments(void **state)
{
    Living *ann = join(stage_begin(state, WORLD), "Ann");
    type(ann, "alias Two say $2 $1; say $*");
    assert_answer(ann, "TWO a  b", "You say, \"b a\"\nYou say, \"a  b\"");
    type(ann, "alias hi say hello");
    assert_answer(ann, "hi there; quit $1", "You say, \"hello there; quit $1\"");
    assert_has(type(ann, "alias"), "say hello");
    type(ann, "unalias hi");
    assert_null(alias_find(ann, "hi"));
}

static void an_alias_cannot_loop_or_grow(void **state)
{
    Living *ann = join(stage_begin(state, WORLD), "Ann");
    type(ann, "alias say say again");
    assert_answer(ann, "say it", "You say, \"again it\"");
    type(ann, "alias ping ping;ping");
    assert_answer(ann, "ping", "Unknown command `ping`. Type `help` for a list.");
    type(ann, "alias self unalias self; say gone");
    assert_has(type(ann, "self"), "You say, \"gone\"");

    type(ann, "alias big say $* $* $* $* $*");
    char line[1000] = "big ";
    memset(line + 4, 'x', sizeof line - 5);
    assert_has(type(ann, line), "nothing was done");
    assert_has(type(ann, "alias many l;l;l;l;l;l;l;l;l;l;l"), "at most 10 commands");
    assert_has(type(ann, "alias unalias look"), "needs a name");
}

static void aliases_are_limited_in_number(void **state)
{
    Living *ann = join(stage_begin(state, WORLD), "Ann");
    for (int i = 0; i <= MAX_ALIASES; i++) {
        char line[40];
        snprintf(line, sizeof line, "alias a%d look", i);
        assert_has(type(ann, line), i < MAX_ALIASES ? "From now on" : "which is the most");
    }
    assert_has(type(ann, "alias a0 score"), "From now on");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(the_habits_of_diku_and_lp_players_work),
        STAGE_TEST(every_command_has_its_words_to_itself_and_a_help_page),
        STAGE_TEST(every_command_of_a_controller_has_a_help_page),
        STAGE_TEST(help_covers_specials_topics_and_slips),
        STAGE_TEST(case_and_spaces_do_not_matter),
        STAGE_TEST(a_word_that_is_no_command_gets_advice),
        STAGE_TEST(a_line_past_the_limit_is_refused),
        STAGE_TEST(a_sleeper_can_do_only_some_things),
        STAGE_TEST(a_controllers_command_goes_ahead_of_a_common_one),
        STAGE_TEST(an_alias_fills_in_its_arguments),
        STAGE_TEST(an_alias_cannot_loop_or_grow),
        STAGE_TEST(aliases_are_limited_in_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
