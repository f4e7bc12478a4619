#include "action/stage.h"
#include "fray/view/view.h"

static const char WORLD[] =
    "room 'yard' { start = true, exits = { north = 'hall' } } room 'hall' {}"
    "monster 'rat' { name = 'a rat', hp = 1000, damage = '1' }"
    "wording { ['blow.hit'] = '{actor} {verb} {target} with {actor\\'s} fist' }";

static Screen *screen_of(const Living *player)
{
    return player->client;
}

static void announce(Game *game, Living *actor, Living *target, const char *verb)
{
    EMIT(game->world, .audience = TO_ROOM, .room = actor->room, .wording = "blow.hit",
         .actor = role_of(actor), .target = role_of(target), .verb = verb);
}

static void one_template_serves_actor_target_and_onlooker(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    Living *cat = join(game, "Cat");
    announce(game, ann, bob, "slash");
    assert_string_equal(unread(ann), "You slash Bob with your fist\n");
    assert_string_equal(unread(bob), "Ann slashes you with Ann's fist\n");
    assert_string_equal(unread(cat), "Ann slashes Bob with Ann's fist\n");

    announce(game, ann, ann, "fly at");
    assert_string_equal(unread(ann), "You fly at yourself with your fist\n");
    assert_string_equal(unread(bob), "Ann flies at themselves with Ann's fist\n");
}

static void check_template(void *context, const char *key, void *template)
{
    Buffer fault = {0};
    if (!wording_check(template, &fault))
        fail_msg("%s: %s", key, buffer_text(&fault));
}

static void every_built_in_template_is_sound(void **state)
{
    Game *game = stage_begin(state, "room 'yard' { start = true }");
    assert_true(name_map_count(&game->content->wording) > 0);
    name_map_each(&game->content->wording, check_template, NULL);
}

static void a_bad_placeholder_is_explained(void **state)
{
    static const char *const FAULTS[][2] = {{"{acter}", "did you mean {actor}?"},
                                            {"{actor", "never closed"},
                                            {"{actor:hit}", "two forms"},
                                            {"{tab:0}", "needs a column"}};
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++) {
        Buffer fault = {0};
        assert_false(wording_check(FAULTS[i][0], &fault));
        assert_has(buffer_text(&fault), FAULTS[i][1]);
        buffer_free(&fault);
    }
}

static void markup_and_formats_are_shown_as_typed(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    type(bob, "colour on");
    type(ann, "say {red}{actor}{/} %s%n");
    assert_has(unread(bob), "{red}{actor}{/} %s%n");
    assert_has(type(bob, "{red}%s%n"), "`{red}%s%n`");
}

static void onlookers_each_get_their_own_width_and_colour(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *wide = join(game, "Wide");
    Living *narrow = join(game, "Narrow");
    Living *again = join(game, "Again");
    Living *bright = join(game, "Bright");
    type(wide, "width 80");
    type(narrow, "width 20");
    type(bright, "colour on");
    type(ann, "say one two three four");
    assert_string_equal(unread(wide), "Ann says, \"one two three four\"\n");
    assert_string_equal(unread(narrow), "Ann says, \"one two\n  three four\"\n");
    assert_string_equal(unread(again), "Ann says, \"one two three four\"\n");
    assert_string_equal(unread(bright), "\x1b[36mAnn says, \"one two three four\"\x1b[0m\n");
}

static void the_prompt_shows_both_healths_and_later_text_starts_a_line(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    View *view = view_create(game->content);
    view_prompt(view, screen_of(ann), ann);
    view_text(view, screen_of(ann), "Hello.\r\n");
    assert_string_equal(unread(ann), "100/100 hp> \nHello.\n");

    Living *rat = add_monster(game, "rat");
    type(ann, "kill rat");
    ann->hp = 70;
    rat->hp = 900;
    view_prompt(view, screen_of(ann), ann);
    assert_string_equal(unread(ann), "70/100 hp | a rat 900/1000> ");
    view_destroy(view);
}

static void choices_override_the_terminal(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Screen *screen = screen_of(ann);
    screen->terminal = (Terminal){.width = 132, .colour = COLOUR_256};
    assert_answer(ann, "width auto", "Width is 132 columns.");
    assert_int_equal(screen->colour, COLOUR_256);
    assert_answer(ann, "color", "Colour is off.");
    assert_has(type(ann, "width 19"), "from 20 to 1000");
    assert_has(type(ann, "colour mauve"), "Usage: colour");

    type(ann, "colour auto");
    screen->terminal.screen_reader = true;
    screen_configure(screen, ann);
    assert_true(screen->screen_reader && !screen->colour && !screen->width);
    assert_lacks(type(ann, "map"), "[@]");
    assert_answer(ann, "screenreader off", "Screenreader is off.");
    assert_has(type(ann, "map"), "\x1b[33m@");
}

static void brief_text_keeps_only_ones_own_blows_that_land(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    add_monster(game, "rat");
    type(ann, "brief on");
    type(ann, "kill rat");
    type(bob, "kill rat");
    unread(ann);
    pass_rounds(game, 20);
    const char *brief = unread(ann);
    assert_has(brief, "You hit a rat: ");
    assert_lacks(brief, "Bob hits");
    assert_lacks(brief, "attack.");
    assert_has(unread(bob), "attack.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(one_template_serves_actor_target_and_onlooker),
        STAGE_TEST(every_built_in_template_is_sound),
        STAGE_TEST(a_bad_placeholder_is_explained),
        STAGE_TEST(markup_and_formats_are_shown_as_typed),
        STAGE_TEST(onlookers_each_get_their_own_width_and_colour),
        STAGE_TEST(the_prompt_shows_both_healths_and_later_text_starts_a_line),
        STAGE_TEST(choices_override_the_terminal),
        STAGE_TEST(brief_text_keeps_only_ones_own_blows_that_land),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
