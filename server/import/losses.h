/* losses.h - the account of whatever does not carry over as it was. */
#ifndef FRAY_IMPORT_LOSSES_H
#define FRAY_IMPORT_LOSSES_H

#include "fray/base/buffer.h"

typedef struct Record Record;

/* Those that change play most come first. */
typedef enum {
    LOSS_DAMAGED,
    LOSS_UNLISTED_FILE,
    LOSS_DUPLICATE,
    LOSS_TRIGGER,
    LOSS_TRIGGER_USE,
    LOSS_SPECIAL_PROCEDURE,
    LOSS_QUEST,
    LOSS_EXIT,
    LOSS_KEY,
    LOSS_RESET,
    LOSS_RESET_LIMIT,
    LOSS_DEATH_TRAP,
    LOSS_SHOP,
    LOSS_SHOP_RULES,
    LOSS_ITEM_MAGIC,
    LOSS_ITEM_USE,
    LOSS_ITEM_BONUS,
    LOSS_ITEM_SLOT,
    LOSS_ITEM_RULES,
    LOSS_MOBILE_TRAITS,
    LOSS_ROOM_TRAITS,
    LOSS_DOOR_TRAITS,
    LOSS_ZONE_RULES,
    LOSS_OUT_OF_RANGE,
    LOSS_UNKNOWN_FIELD,
    LOSS_COLOUR,
    LOSS_ENCODING,
    LOSS_COUNT
} Loss;

typedef struct {
    size_t counts[LOSS_COUNT];
    Buffer places[LOSS_COUNT]; /* a line each */
} Losses;

/* A record with no noun stands for a whole file. */
__attribute__((format(printf, 4, 5))) void lose(Losses *losses, Loss loss, const Record *record,
                                                const char *format, ...);

/* Adds a line for each kind of loss, with its count. */
void losses_summarise(const Losses *losses, Buffer *out);

/* Adds every place, under a heading for its kind. */
void losses_list(const Losses *losses, Buffer *out);

void losses_free(Losses *losses);

#endif
