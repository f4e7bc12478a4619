/* Numbers are reserved on disk in blocks before they are given out, so a crash skips some and
 * repeats none. */
#include "fray/base/memory.h"
#include "fray/combat/daemon.h"
#include "state.h"

enum { SERIAL_BLOCK = 10000000, FIGHT_BLOCK = 100000 };

static CounterRecord next_numbers(const World *world)
{
    return (CounterRecord){1, world->next_item_serial, world->combat->next_fight_number,
                           world->next_item_arrival};
}

static CounterRecord blocks_on(CounterRecord counters, int blocks)
{
    counters.serial += blocks * SERIAL_BLOCK;
    counters.fight += blocks * FIGHT_BLOCK;
    counters.arrival += blocks * SERIAL_BLOCK;
    return counters;
}

void counters_open(Store *store)
{
    CounterRecord *rows = table_read(&store->database, &COUNTERS, "WHERE id = 1", NULL, NULL);
    if (rows) {
        store->reserved = blocks_on(rows[0], 1);
        table_write(&store->database, &COUNTERS, ROW_PUT, &store->reserved);
    } else {
        database_fail(&store->database, string_copy("it is damaged: its counters are missing"));
    }
    arrfree(rows);
}

void counters_attach(Store *store)
{
    CounterRecord first = blocks_on(store->reserved, -1);
    store->world->next_item_serial = first.serial;
    store->world->combat->next_fight_number = first.fight;
    store->world->next_item_arrival = first.arrival;
}

bool counters_are_due(const Store *store)
{
    CounterRecord next = next_numbers(store->world);
    if (store->winding_up)
        return store->reserved.serial != next.serial || store->reserved.fight != next.fight ||
               store->reserved.arrival != next.arrival;
    return store->reserved.serial - next.serial < SERIAL_BLOCK * 9 / 10 ||
           store->reserved.fight - next.fight < FIGHT_BLOCK * 9 / 10 ||
           store->reserved.arrival - next.arrival < SERIAL_BLOCK * 9 / 10;
}

void counters_reserve(Store *store)
{
    store->reserved = blocks_on(next_numbers(store->world), store->winding_up ? 0 : 1);
    batch_put(&store->pending, &COUNTERS, &store->reserved);
}

void store_wind_up(Store *store, bool winding_up)
{
    store->winding_up = winding_up;
}
