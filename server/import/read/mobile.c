#include <stdlib.h>
#include <strings.h>

#include "fray/base/numbers.h"
#include "fray/base/text.h"
#include "reader.h"

static const char *const FLAG_NAMES[] = {
    "spec",      "sentinel",  "scavenger", "isnpc",        "aware",   "aggressive", "stay_zone",
    "wimpy",     "aggr_evil", "aggr_good", "aggr_neutral", "memory",  "helper",     "no_charm",
    "no_summon", "no_sleep",  "no_bash",   "no_blind",     "no_kill", NULL};

/* Every monster of Fray's is no player, stays in its zone and bears a grudge. */
static const uint32_t KEPT_FLAGS = 1U << MOBILE_SPECIAL | 1U << MOBILE_SENTINEL |
                                   1U << MOBILE_IS_NPC | 1U << MOBILE_AGGRESSIVE |
                                   1U << MOBILE_STAYS_IN_ZONE | 1U << MOBILE_WIMPY |
                                   1U << MOBILE_ATTACKS_NEUTRAL | 1U << MOBILE_REMEMBERS;

enum { POSITION_SLEEPING = 4, TBA_FIELDS = 10, MAX_DICE_TERM = 1000000 };

/* Twice the mean of "2d8+10". */
static int64_t mean_of_dice(Reader *reader, const char *word)
{
    const char *sides = strpbrk(word, "dD");
    const char *bonus = sides ? strpbrk(sides, "+-") : NULL;
    if (!sides) {
        reader_fail(reader, "\"%.40s\" should be dice, such as 2d8+10", word);
        return 0;
    }
    int64_t count = clamp32(number_in(reader, word), 0, MAX_DICE_TERM);
    int64_t mean = count * (clamp32(number_in(reader, sides + 1), 0, MAX_DICE_TERM) + 1);
    return bonus ? mean + 2 * (int64_t)number_in(reader, bonus + (*bonus == '+')) : mean;
}

/* True if named fields follow. */
static bool read_flags(Reader *reader, Mobile *mobile)
{
    Words line = read_words(reader, 4, "the mobile's flags");
    int sets = line.count >= TBA_FIELDS ? 4 : 1;
    const char *const *after_flags = line.words + sets + sets;
    mobile->flags = flags_in(line.words[0]);
    if (has_flag(mobile->flags, MOBILE_SPECIAL))
        READER_LOSE(reader, LOSS_SPECIAL_PROCEDURE, "%s", reader->record.name);
    note_flags(reader, LOSS_MOBILE_TRAITS, mobile->flags, KEPT_FLAGS, FLAG_NAMES);
    if (flags_in(line.words[sets]))
        READER_LOSE(reader, LOSS_MOBILE_TRAITS, "affects %s", line.words[sets]);
    if (number_in(reader, after_flags[0]))
        READER_LOSE(reader, LOSS_MOBILE_TRAITS, "alignment %s", after_flags[0]);
    note_extra_words(reader, &line, sets + sets + 2);
    if (strcasecmp(after_flags[1], "S") != 0 && strcasecmp(after_flags[1], "E") != 0)
        reader_fail(reader, "the mobile's type should be S or E, not \"%.40s\"", after_flags[1]);
    return strcasecmp(after_flags[1], "E") == 0;
}

static void read_numbers(Reader *reader, Mobile *mobile)
{
    Words line = read_words(reader, 5, "the mobile's level and dice");
    mobile->level = number_in(reader, line.words[0]);
    mobile->mean_hp = mean_of_dice(reader, line.words[3]);
    mobile->mean_damage = mean_of_dice(reader, line.words[4]);
    note_extra_words(reader, &line, 5);

    line = read_words(reader, 2, "the mobile's gold and exp");
    mobile->gold = number_in(reader, line.words[0]);
    note_extra_words(reader, &line, 2);

    line = read_words(reader, 3, "the mobile's positions and sex");
    mobile->asleep = number_in(reader, line.words[0]) == POSITION_SLEEPING;
    if (number_in(reader, line.words[2]))
        READER_LOSE(reader, LOSS_MOBILE_TRAITS, "sex %s", line.words[2]);
    note_extra_words(reader, &line, 3);
}

/* Lines such as "Str: 18", up to an E. */
static void read_named_fields(Reader *reader, Mobile *mobile)
{
    while (!at_record_end(reader)) {
        const char *key = read_line(reader);
        if (strcmp(key, "E") == 0)
            return;
        char *colon = strchr(reader->line.data, ':');
        const char *value = colon ? colon + 1 : "";
        if (colon)
            *colon = '\0';
        int stat = text_index_of(key, STAT_NAMES);
        if (stat >= 0)
            mobile->stats[stat] = number_in(reader, value);
        else if (strcasecmp(key, "BareHandAttack") == 0)
            mobile->attack_type = number_in(reader, value);
        else
            READER_LOSE(reader, LOSS_MOBILE_TRAITS, "%s%s", key, value);
    }
    reader_fail(reader, "expected the E that ends a mobile");
}

void read_mobile(Reader *reader, void *record)
{
    Mobile *mobile = record;
    mobile->keywords = read_name(reader);
    reader->record.name = read_name(reader);
    mobile->in_room = read_string(reader);
    mobile->description = read_string(reader);
    bool has_named_fields = read_flags(reader, mobile);
    read_numbers(reader, mobile);
    if (has_named_fields)
        read_named_fields(reader, mobile);
    read_trigger_uses(reader);
}
