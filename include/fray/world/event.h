/* event.h - all that the core says. An event carries its own names and numbers; text, GMCP and
 * recordings are views of it. Its pointers last only while it is being delivered. */
#ifndef FRAY_WORLD_EVENT_H
#define FRAY_WORLD_EVENT_H

#include "fray/world/types.h"

/* Marks a key of the wording in server/rules/, so that a test can see that each one exists. */
#define WORDING(key) key

/* What happened, for programs. `wording` tells its variants apart for people. */
typedef enum {
    EVENT_NOTICE,      /* anything that only people care about */
    EVENT_REFUSAL,     /* the actor's action did not happen */
    EVENT_SPEECH,      /* text: what was said; detail: the channel ("say", "tell", "party") */
    EVENT_DEPARTURE,   /* detail: the direction, or NULL */
    EVENT_ARRIVAL,     /* detail: the direction come from, or NULL; the actor is shown the room */
    EVENT_FIGHT_START, /* actor attacks target; detail: the controller */
    EVENT_FIGHT_JOIN,  /* actor attacks target, and one or both are new to the fight */
    EVENT_FIGHT_MERGE, /* this fight goes on as number `amount` */
    EVENT_FIGHT_SPLIT, /* the first event of a fight that came out of number `amount` */
    EVENT_FIGHT_LEAVE, /* the actor is out, for whatever reason */
    EVENT_FIGHT_END,   /* amount: rounds */
    EVENT_ROUND,       /* amount: the round that begins */
    EVENT_QUEUE,       /* the actor's queue changed */
    EVENT_MISS,        /* a swing that missed or was defended; item: the weapon */
    EVENT_DAMAGE,      /* amount: health really removed; the actor may be nobody */
    EVENT_HEALING,     /* amount: health really restored to the target */
    EVENT_EFFECT,      /* detail: the effect that began or ended on the target */
    EVENT_FLIGHT,      /* detail: the direction */
    EVENT_DEATH,       /* the actor, if any, killed the target */
    EVENT_YIELD,       /* the target is beaten, by the actor if any, and lives */
    EVENT_PAYOUT,      /* the actor gains `amount` exp for `total` points on the target */
    EVENT_CORPSE,      /* the actor owns the target's corpse */
    EVENT_LEVEL,       /* amount: the actor's new level */
    EVENT_TALLY,       /* tally: the actor's part in the fight just left */
    EVENT_TURN,        /* on a board, the actor's turn begins; amount: its action points */
    EVENT_STEP,        /* the actor moves on a board; detail: the hex; amount: points spent */
    EVENT_BOARD,       /* the actor and watchers are shown `board`; amount: 1 for its moves */
    EVENT_KIND_COUNT
} EventKind;
extern const char *const EVENT_KIND_NAMES[];

/* Who may see an event: any mix of these. combat/audience.h turns it into livings. */
enum {
    TO_ACTOR = 1 << 0,
    TO_TARGET = 1 << 1,
    TO_FIGHT = 1 << 2, /* the members and watchers of `fight` */
    TO_ROOM = 1 << 3,  /* everyone in `room` */
    TO_PARTY = 1 << 4, /* the actor's party */
    TO_EVERYONE = 1 << 5,
    NOT_ACTOR = 1 << 6,
    NOT_TARGET = 1 << 7,
    NOTICED_ONLY = 1 << 8, /* not those from whom the actor is hidden */
};

/* A living as it was at the time. Zeroed, it is nobody. */
typedef struct {
    LivingId id;
    const char *name;
    int32_t hp, max_hp;
    bool is_player;
} Role;

/* Fields that do not apply are zero. */
typedef struct {
    EventKind kind;
    unsigned audience;
    const char *wording; /* NULL if there is nothing to read */
    const Room *room;
    const Fight *fight;
    Role actor, target;
    const char *item, *container; /* names */
    const char *verb;             /* in its plain form: "slash" */
    const char *detail;           /* a word of the game's own: a direction, a location, an effect */
    const char *text;             /* words of a player or a script, shown as they are */
    int64_t amount, total;
    const Tally *tally;
    const struct Board *board;
} Event;

/* Called in the middle of an action, so it must leave the world as it is. */
typedef void EventSink(void *context, const Event *event);

/* `living` may be NULL. */
Role role_of(const Living *living);

/* EMIT(world, .kind = EVENT_NOTICE, ...). With no sink, the event is not even built. */
#define EMIT(world, ...) \
    ((world)->sink ? (world)->sink((world)->sink_context, &(Event){__VA_ARGS__}) : (void)0)

/* Tells the actor why not, and is false: `return REFUSE(world, actor, WORDING("get.fixed"), ...)`.
 */
#define REFUSE(world, who, ...)                                                      \
    (EMIT(world, .kind = EVENT_REFUSAL, .audience = TO_ACTOR, .actor = role_of(who), \
          .wording = __VA_ARGS__),                                                   \
     false)

/* Tells only the actor: `NOTIFY(world, actor, WORDING("queue.cleared"), ...)`. */
#define NOTIFY(world, who, ...)                                                    \
    EMIT(world, .kind = EVENT_NOTICE, .audience = TO_ACTOR, .actor = role_of(who), \
         .wording = __VA_ARGS__)

#endif
