/* The hex controller: one turn at a time on a map, with a deadline for each player. */
#include "hex.h"

#include <stdlib.h>

#include "field.h"
#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "moves.h"
#include "play.h"

/* A great battle pauses between batches of turns, so that it holds up nothing else. A turn may
 * search the whole map, so a batch is smaller on a larger one. */
enum { MOST_TURNS_AT_ONCE = 16, HEXES_AT_ONCE = 2 * MAX_MAP_SIDE * MAX_MAP_SIDE, PAUSE_MS = 10 };

typedef struct {
    int32_t round;  /* that `next` belongs to */
    ptrdiff_t next; /* in the fight's order */
    LivingId turn;
    Time deadline;
    int32_t points_shown; /* what the player had left when last shown the board */
    bool shown;           /* in this round */
    ptrdiff_t seated;     /* members, when they were last placed */
} Battle;

static Battle *battle_of(Fight *fight)
{
    if (!fight->state)
        fight->state = memory_zeroed(sizeof(Battle));
    return fight->state;
}

static void release(World *world, Fight *fight)
{
    free(fight->state);
}

bool hex_has_turn(const Living *living)
{
    const Battle *battle = living->combat.fight->state;
    return battle && SAME_ID(battle->turn, living->id);
}

static void seat_newcomers(Fight *fight)
{
    Battle *battle = battle_of(fight);
    if (battle->seated != arrlen(fight->members))
        field_place_everyone(fight);
    battle->seated = arrlen(fight->members);
}

static void join(World *world, Fight *fight, Living *living)
{
    Seat *seat = living->combat.seat = memory_zeroed(sizeof *seat);
    seat->team = TEAM_COUNT;
}

static void leave(World *world, Fight *fight, Living *living)
{
    free(living->combat.seat);
    living->combat.seat = NULL;
    Battle *battle = battle_of(fight);
    battle->seated = -1;
    if (SAME_ID(battle->turn, living->id))
        battle->turn = (LivingId){0};
    fight_wake(world, fight);
}

/* Against monsters, players are blue. Whoever comes later faces the one that they fight. */
static void engage(World *world, Feud *feud, Living *attacker, Living *target)
{
    Seat *mine = seat_of(attacker);
    Seat *theirs = seat_of(target);
    if (mine->team == TEAM_COUNT && theirs->team == TEAM_COUNT)
        mine->team = !living_master(world, attacker)->player && living_master(world, target)->player
                         ? TEAM_RED
                         : TEAM_BLUE;
    if (mine->team == TEAM_COUNT)
        mine->team = (Team)!theirs->team;
    if (theirs->team == TEAM_COUNT)
        theirs->team = (Team)!mine->team;
    seat_newcomers(attacker->combat.fight);
}

/* From 0 to BEST_SCORE, which only the very best have. */
static void scale_scores(BoardMove *moves)
{
    int64_t best = moves[0].score;
    int64_t worst = arrlast(moves).score;
    ARRAY_EACH(move, moves)
        move->score = best > worst ? (int32_t)((move->score - worst) * BEST_SCORE / (best - worst))
                                   : BEST_SCORE;
}

static void fill_board(const World *world, const Fight *fight, const Living *viewer, Board *board)
{
    const Battle *battle = fight->state;
    board->map = map_of(fight->room);
    ARRAY_EACH(member, fight->members) {
        const Seat *seat = seat_of(*member);
        if (!seat || !seat->placed)
            continue;
        arrput(board->tokens, ((Token){role_of(*member), seat->number, seat->team, seat->at}));
        if (battle && SAME_ID(battle->turn, (*member)->id)) {
            board->turn = battle->turn;
            board->points = seat->points;
        }
    }
    if (!viewer || !board_token(board, viewer->id))
        return;
    int32_t points = hex_has_turn(viewer) ? seat_of(viewer)->points : full_points(world, viewer);
    board->moves = moves_of(world, viewer, points,
                            (Goal){choose_target(world, viewer), weapon_range(world, viewer)});
    scale_scores(board->moves);
}

void hex_show_board(World *world, const Fight *fight, const Living *viewer, unsigned audience,
                    bool with_scores)
{
    Board board;
    fight_board(world, fight, viewer, &board);
    EMIT(world, .kind = EVENT_BOARD, .audience = audience, .fight = fight, .actor = role_of(viewer),
         .board = &board, .amount = with_scores);
    board_free(&board);
}

static void set_deadline(const World *world, Battle *battle, const Living *living)
{
    const HexTuning *rules = hex_rules(world);
    int32_t rounds = seat_of(living)->idle ? rules->idle_turn_rounds : rules->turn_rounds;
    battle->deadline = world->now + (is_at_keyboard(living) ? rounds * world->round_ms : 0);
}

static void begin_turn(World *world, Fight *fight, Living *living)
{
    seat_newcomers(fight);
    if (!living || living->combat.fight != fight || !turn_begin(world, living))
        return;
    Seat *seat = seat_of(living);
    if (!seat->placed) {
        NOTIFY(world, living, WORDING("hex.no_room"));
        return;
    }
    Battle *battle = battle_of(fight);
    battle->turn = living->id;
    battle->points_shown = 0;
    set_deadline(world, battle, living);
    seat->points = full_points(world, living);
    EMIT(world, .kind = EVENT_TURN, .audience = TO_FIGHT, .fight = fight, .actor = role_of(living),
         .wording = is_at_keyboard(living) ? WORDING("hex.turn") : NULL, .amount = seat->points);
}

static void ask_for_orders(World *world, Fight *fight, Living *player)
{
    Battle *battle = battle_of(fight);
    int32_t points = seat_of(player)->points;
    if (battle->points_shown == points)
        return;
    battle->points_shown = points;
    battle->shown = true;
    hex_show_board(world, fight, player, TO_ACTOR | TO_FIGHT, false);
    NOTIFY(world, player, WORDING("hex.your_orders"), .amount = points,
           .total = whole_seconds(battle->deadline - world->now));
}

/* False while it waits for the player. */
static bool play_turn(World *world, Fight *fight, Living *living)
{
    /* A try at fleeing that fails in mid-turn costs this turn, not the next. */
    if (living->combat.loses_turn) {
        living->combat.loses_turn = false;
        return true;
    }
    if (!living->combat.foe_count || !seat_of(living)->placed)
        return true;
    if (seat_of(living)->idle && arrlen(living->combat.queue)) {
        seat_of(living)->idle = false;
        set_deadline(world, battle_of(fight), living);
    }
    if (play_orders(world, living))
        return true;
    if (is_at_keyboard(living) && world->now < battle_of(fight)->deadline) {
        ask_for_orders(world, fight, living);
        return false;
    }
    if (is_at_keyboard(living) && !seat_of(living)->idle) {
        seat_of(living)->idle = true;
        NOTIFY(world, living, WORDING("hex.time_is_up"));
    }
    play_by_default(world, living);
    return true;
}

static Time next_round(World *world, Fight *fight)
{
    Battle *battle = battle_of(fight);
    if (battle->round != fight->round) {
        *battle = (Battle){.round = fight->round, .seated = battle->seated};
        fight_roll_initiative(world, fight);
    }
    int32_t batch =
        min32(MOST_TURNS_AT_ONCE, HEXES_AT_ONCE / (int32_t)map_area(map_of(fight->room)));
    for (int32_t turns = 0; !fight->over; turns++) {
        Living *living = living_find(world, battle->turn);
        if (living && !play_turn(world, fight, living))
            return battle->deadline;
        battle->turn = (LivingId){0};
        if (battle->next == arrlen(fight->order) || fight->over)
            break;
        if (turns == batch)
            return world->now + PAUSE_MS;
        begin_turn(world, fight, living_find(world, fight->order[battle->next++]));
    }
    if (!battle->shown && arrlen(fight->watchers))
        hex_show_board(world, fight, NULL, TO_FIGHT, false);
    return ROUND_DONE;
}

static int32_t strike(World *world, Living *attacker, Living *target, const Strike *how)
{
    int32_t range =
        strike_is_spell(how) ? hex_rules(world)->reach.ranged : weapon_range(world, attacker);
    if (!can_strike(attacker, target, range))
        return -1;
    Position position = position_against(world, attacker, target);
    return blow_strike(world, attacker, target, &position, how);
}

static bool outlasts_reload(World *world, Fight *fight)
{
    field_place_everyone(fight);
    return true;
}

const Controller HEX_CONTROLLER = {
    .name = "hex",
    .evaluate_start = fight_has_combatants,
    .next_round = next_round,
    .evaluate_end = fight_has_no_hostilities,
    .join = join,
    .leave = leave,
    .engage = engage,
    .strike = strike,
    .fill_board = fill_board,
    .outlasts_reload = outlasts_reload,
    .release = release,
    .commands = HEX_COMMANDS,
};
