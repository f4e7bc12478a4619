/* replays.c - listing recorded fights, and playing one. */
#include <stdlib.h>
#include <strings.h>

#include "arguments.h"
#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/base/text.h"
#include "fray/combat/daemon.h"
#include "fray/world/player.h"
#include "table.h"

static void fights(const CommandContext *context, char *argument)
{
    char name[MAX_NAME_LENGTH + 1];
    if (!*argument)
        context->services->list_fights(context, NULL);
    else if (names_self(argument))
        context->services->list_fights(context, context->actor->name);
    else if (player_name_normalise(argument, name))
        context->services->list_fights(context, name);
    else
        say_usage(context, "fights");
}

typedef void Control(const CommandContext *context, Playback *playback, char *argument);

static void pause_replay(const CommandContext *context, Playback *playback, char *argument)
{
    SAY(context, WORDING("replay.paused"));
    playback_pause(playback);
}

static void resume(const CommandContext *context, Playback *playback, char *argument)
{
    playback_resume(playback);
}

static void step(const CommandContext *context, Playback *playback, char *argument)
{
    playback_step(playback);
}

static void go_to_round(const CommandContext *context, Playback *playback, char *argument)
{
    int64_t round = 0;
    if (!*argument)
        playback_step_round(playback);
    else if (parse_integer(argument, 1, INT32_MAX, &round))
        playback_seek(playback, (int32_t)round);
    else
        say_usage(context, "replay");
}

static void set_speed(const CommandContext *context, Playback *playback, char *argument)
{
    char *end = NULL;
    double percent = 100 * strtod(argument, &end);
    bool in_range = percent >= SLOWEST_PLAYBACK && percent <= FASTEST_PLAYBACK;
    if (!in_range || (*end && strcasecmp(end, "x") != 0)) {
        SAY(context, WORDING("replay.bad_speed"));
        return;
    }
    *end = '\0';
    SAY(context, WORDING("replay.speed"), .text = argument);
    playback_set_speed(playback, (int32_t)percent);
}

static void skip_to_end(const CommandContext *context, Playback *playback, char *argument)
{
    playback_seek(playback, INT32_MAX);
}

static void stop(const CommandContext *context, Playback *playback, char *argument)
{
    SAY(context, WORDING("replay.stopped"));
    playback_stop(playback);
}

/* The first that a word begins is the one meant. */
static Control *control_named(const char *word)
{
    static const struct {
        const char *name;
        Control *run;
    } CONTROLS[] = {{"pause", pause_replay}, {"play", resume},     {"step", step},
                    {"round", go_to_round},  {"resume", resume},   {"speed", set_speed},
                    {"stop", stop},          {"end", skip_to_end}, {"off", stop}};
    for (size_t i = 0; i < COUNT_OF(CONTROLS); i++)
        if (text_abbreviates(word, CONTROLS[i].name))
            return CONTROLS[i].run;
    return NULL;
}

static void begin(const CommandContext *context, const char *which, const char *how)
{
    int64_t number = 0;
    bool is_latest = !*which || strcasecmp(which, "last") == 0;
    bool paused = text_abbreviates(how, "paused");
    if ((!is_latest && !parse_integer(which + (*which == '#'), 1, INT64_MAX, &number)) ||
        (*how && !paused))
        say_usage(context, "replay");
    else if (number && combat_find_fight(context->world, number))
        SAY(context, WORDING("replay.still_going"), .amount = number);
    else
        context->services->start_replay(context, number, paused);
}

static void replay(const CommandContext *context, char *argument)
{
    const char *word = argument_word(&argument);
    Control *control = control_named(word);
    if (!control)
        begin(context, word, argument);
    else if (context->playback && *context->playback)
        control(context, *context->playback, argument);
    else
        SAY(context, WORDING("replay.none_playing"));
}

const Command REPLAY_COMMANDS[] = {
    {"fights", fights, WHILE_ASLEEP | WAITS | IN_FULL, "replays"},
    {"replay", replay, WHILE_ASLEEP | WAITS | NOT_IN_FIGHT, NULL},
    {0},
};
