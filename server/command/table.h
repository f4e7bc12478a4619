/* table.h - how a command is declared. Each file of commands ends with its list, which is named
 * here and in lists.c, and each command has a page of help in server/rules/help/. */
#ifndef FRAY_COMMAND_TABLE_H
#define FRAY_COMMAND_TABLE_H

#include "fray/command/command.h"
#include "fray/world/player.h"

/* `argument` has no spaces at either end, and may be cut up in place. */
typedef void CommandFunction(const CommandContext *context, char *argument);

/* With none of these, a command works while standing or resting, in a fight or out of one. */
enum {
    WHILE_ASLEEP = 1 << 0,
    ON_FEET = 1 << 1,
    NOT_IN_FIGHT = 1 << 2,
    IN_FULL = 1 << 3,        /* never abbreviated */
    NEEDS_ARGUMENT = 1 << 4, /* typed alone, it shows its usage */
    WAITS = 1 << 5,          /* the host answers it later, so an alias goes no further */
};

typedef struct {
    const char *name; /* NULL ends a list */
    CommandFunction *run;
    unsigned rules;

    /* Or NULL. Other words for it, such as "k attack". One that begins the name is a habit: it and
     * each longer prefix mean this command, whatever else they could mean. A punctuation
     * mark needs no space after it. */
    const char *also;
} Command;

/* Where `help` lists a command. */
typedef enum {
    GROUP_MOVING,
    GROUP_LOOKING,
    GROUP_ITEMS,
    GROUP_FIGHTING,
    GROUP_TALKING,
    GROUP_CHARACTER,
    GROUP_SETTINGS,
    GROUP_COUNT
} CommandGroup;

typedef struct {
    const Command *commands;
    CommandGroup group;
} CommandList;

extern const Command ALIAS_COMMANDS[];
extern const Command CHARACTER_COMMANDS[];
extern const Command CONSIDER_COMMANDS[];
extern const Command FIGHT_COMMANDS[];
extern const Command LOOK_COMMANDS[];
extern const Command SETTING_COMMANDS[];
extern const Command WHO_COMMANDS[];
extern const Command IGNORE_COMMANDS[];
extern const Command HELP_COMMANDS[];
extern const Command SESSION_COMMANDS[];
extern const Command SPECIAL_COMMANDS[];
extern const Command TACTIC_COMMANDS[];
extern const Command WHY_COMMANDS[];
extern const Command REPLAY_COMMANDS[];
extern const Command MOVE_COMMANDS[];
extern const Command LATCH_COMMANDS[];
extern const Command GET_COMMANDS[];
extern const Command PARTING_COMMANDS[];
extern const Command EQUIP_COMMANDS[];
extern const Command TRADER_COMMANDS[];
extern const Command SHOP_COMMANDS[];
extern const Command SERVICE_COMMANDS[];
extern const Command TALK_COMMANDS[];
extern const Command PARTY_COMMANDS[];
extern const Command PET_COMMANDS[];

/* Ended by a zeroed entry. */
extern const CommandList COMMAND_LISTS[];

/* Runs a special that was typed by name. It may be one that the actor does not have. */
void command_special(const CommandContext *context, const SpecialDef *special, char *argument);

/* The part of `settings` that is about fighting. */
void show_tactics(const CommandContext *context);

/* Answers the actor alone: SAY(context, WORDING("get.nothing"), .item = item->name). */
#define SAY(context, ...) \
    VIEW_SAY((context)->view, (context)->screen, __VA_ARGS__, .actor = role_of((context)->actor))

/* Shows the usage lines that begin a command's help. */
void say_usage(const CommandContext *context, const char *name);

#endif
