/* The bots of `defend`. All but two are one player with one habit changed, so that the difference
 * in their results is what that habit is worth. */
#include "../rules/course.h"
#include "../rules/orders.h"
#include "../rules/raid.h"
#include "../rules/rehearsal.h"
#include "../rules/stakes.h"
#include "../rules/supply.h"
#include "../rules/tilt.h"
#include "bots.h"
#include "planner.h"

#define BALANCED "gfrGBfRg"
#define BRISK 40 /* ticks from one move to the next */
#define LOOK_TICKS 15
#define MASHING 22 /* ticks from one key to the next */
#define STRAGGLERS 5
#define MASH_ODDS 8
#define WORTH_A_KEY 10 /* percent more reach */

typedef struct {
    Battery battery;
    int pause;
    bool passive;      /* does nothing during a wave */
    bool hasty;        /* calls each wave as soon as it may */
    bool nearest;      /* locks what is nearest the base, whatever it is */
    bool eager;        /* locks, overdrives and fires the rockets whenever it can */
    bool masher;       /* presses the keys of a wave without looking */
    int raises;        /* of the stakes, on every wave */
    bool wary;         /* but only on a wave whose forecast is easy */
    int lapse_percent; /* of its moves in a wave that it fails to think of */
} Habits;

static bool in_reach(const Defend *defend, int seat, const Raider *raider)
{
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count;
         tower++) {
        GunRating rating = supply_rating(defend, tower);
        if (tower->seat == seat && tower_reaches(tower, &rating, &defend->land, raider->place))
            return true;
    }
    return false;
}

/* Of those that need a lock, what is near the base comes first, and a boss last. */
static int urgency_of(const Defend *defend, int seat, const Raider *raider, bool nearest)
{
    int urgency = TRACK_MAX - raider_to_go(raider, &defend->land) / TRAVEL_UNIT;
    if (nearest)
        return urgency;
    if (!breed_wants_lock(raider->breed) ||
        (raider->breed == BREED_BARON && !raider_is_open(raider) &&
         raider_ticks_to_change(raider) > 2 * LOCK_TICKS))
        return 0;
    urgency += raider->serial == defend->crews[seat].lock ? 12 : 0;
    if (raider->breed == BREED_SAUCER && raid_boss(defend))
        urgency += 10;
    return urgency + (raider_breed(raider)->boss ? 0 : 25);
}

static bool lock(const Defend *defend, int seat, const Habits *habits, Move *move)
{
    int best = 0, most = 0;
    for (const Raider *raider = defend->raiders; raider < defend->raiders + defend->raider_count;
         raider++) {
        int urgency = urgency_of(defend, seat, raider, habits->nearest);
        if (urgency > most && in_reach(defend, seat, raider)) {
            most = urgency;
            best = raider->serial;
        }
    }
    *move = order(ORDER_LOCK, best, 0);
    return best != defend->crews[seat].lock && (best || !habits->nearest);
}

/* As the weak spot of a site's boss opens, or when the guns that are firing will soon have nothing
 * more to do. */
static bool overdrive(const Defend *defend, int seat, Move *move)
{
    const Raider *boss = raid_boss(defend);
    *move = order(ORDER_OVERDRIVE, 0, 0);
    if (order_refusal(defend, seat, move))
        return false;
    if (boss && raider_breed(boss)->weak_spot && boss->breed != BREED_BARON)
        return raider_is_open(boss) && raider_ticks_to_change(boss) > OPEN_TICKS / 2;
    return raid_all_sent(defend) && defend->raider_count <= STRAGGLERS && raid_threatens(defend);
}

/* A boss whose weak spot will be open when they land, or else what is about to strike. */
static const Raider *rocket_target(const Defend *defend, int seat)
{
    const Raider *boss = raid_boss(defend), *first = NULL;
    if (boss && raider_is_open(boss) && raider_ticks_to_change(boss) > blast_life(BLAST_ROCKET))
        return boss;
    for (const Raider *raider = defend->raiders; raider < defend->raiders + defend->raider_count;
         raider++)
        if (raid_is_urgent(defend, raider) &&
            (!first || raider->serial == defend->crews[seat].lock))
            first = raider;
    return raid_threatens(defend) ? first : NULL;
}

static bool barrage(const Defend *defend, int seat, Move *move)
{
    const Raider *target = defend->reloading ? NULL : rocket_target(defend, seat);
    if (target)
        *move = target->serial == defend->crews[seat].lock ? order(ORDER_BARRAGE, 0, 0)
                                                           : order(ORDER_LOCK, target->serial, 0);
    return target;
}

/* Whichever of the three keys would do something. */
static bool press_what_is_ready(const Defend *defend, int seat, Move *move)
{
    if (defend->raider_count && defend_raider(defend, defend->crews[seat].lock) < 0) {
        *move = order_next_lock(defend, seat);
        return true;
    }
    *move = order(ORDER_BARRAGE, 0, 0);
    if (order_refusal(defend, seat, move))
        *move = order(ORDER_OVERDRIVE, 0, 0);
    return !order_refusal(defend, seat, move);
}

static bool tilt(const Defend *defend, int seat, DefendMind *mind, Move *move)
{
    int wave = defend->site * WAVE_COUNT + defend->wave + (defend->phase != DEFEND_RAID);
    wave = 2 * wave + raid_boss_is_down(defend); /* which calls for another look */
    if (mind->tilted_wave != wave) {
        mind->tilted_wave = wave;
        mind->tilted_guns = 0;
    }
    while (mind->tilted_guns < defend->tower_count) {
        const Tower *tower = &defend->towers[mind->tilted_guns++];
        if (tower->seat != seat)
            continue;
        TiltAdvice advice = tilt_advice(defend, tower);
        if (advice.gain >= WORTH_A_KEY) {
            *move = order(ORDER_TILT, tower->plot, (int)advice.jack);
            return true;
        }
    }
    return false;
}

/* During a raid it calls only if it is hasty, or so as not to keep a partner waiting. After a fall
 * it gives up, but leaves that to the others in a room. */
static bool call(const Defend *defend, int seat, bool hasty, Move *move)
{
    if (course_may_retry(defend)) {
        *move = order(ORDER_GIVE_UP, 0, 0);
        return defend->crew_count == 1;
    }
    for (int other = 0; other < defend->crew_count; other++)
        hasty |= defend->crews[other].ready;
    *move = order(ORDER_CALL, 0, 0);
    return course_may_call(defend) && !defend->crews[seat].ready &&
           (hasty || defend->phase != DEFEND_RAID);
}

static bool wager(const Defend *defend, const Habits *habits, Move *move)
{
    *move = order(ORDER_RAISE, 0, 0);
    return stakes_are_open(defend) && defend->raises < habits->raises &&
           !(habits->wary && rehearse(defend).close);
}

/* Tab over and over, and now and then overdrive and the rockets. */
static bool mash(const Defend *defend, int seat, DefendMind *mind, Move *move)
{
    int roll = rng_int(&mind->rng, 0, MASH_ODDS);
    if (roll == 0)
        *move = order(ORDER_BARRAGE, 0, 0);
    else if (roll == 1)
        *move = order(ORDER_OVERDRIVE, 0, 0);
    else
        *move = order_next_lock(defend, seat);
    return !order_refusal(defend, seat, move);
}

static bool choose(const Defend *defend, int seat, DefendMind *mind, const Habits *habits,
                   Move *move)
{
    bool raid = defend->phase == DEFEND_RAID;
    if (raid && habits->passive)
        return false;
    if (defend->phase >= DEFEND_HELD)
        return call(defend, seat, false, move);
    if (defend->crews[seat].drops) {
        *move = order(ORDER_CARD, planner_card(defend, seat, &habits->battery), 0);
        return true;
    }
    if (raid && habits->masher)
        return mash(defend, seat, mind, move);
    if (raid && habits->eager)
        return press_what_is_ready(defend, seat, move);
    return (raid && (barrage(defend, seat, move) || lock(defend, seat, habits, move) ||
                     overdrive(defend, seat, move))) ||
           planner_buy(defend, seat, &habits->battery, &mind->rng, move) ||
           (!habits->battery.flat && tilt(defend, seat, mind, move)) ||
           wager(defend, habits, move) || call(defend, seat, habits->hasty, move);
}

/* Whether it is time to look at the game again. */
static bool wakes(const Defend *defend, int seat, DefendMind *mind)
{
    if (!mind->rng.state) {
        mind->rng = rng_seeded(defend->seed + (uint64_t)seat);
        mind->rest = BRISK;
    }
    if (mind->rest-- > 0)
        return false;
    mind->rest = LOOK_TICKS;
    return seat < defend->crew_count && defend->phase <= DEFEND_FALLING;
}

static bool play(const Defend *defend, int seat, DefendMind *mind, Habits habits, Move *move)
{
    if (!wakes(defend, seat, mind) || !choose(defend, seat, mind, &habits, move))
        return false;
    mind->rest = habits.pause;
    return defend->phase != DEFEND_RAID || rng_int(&mind->rng, 0, 99) >= habits.lapse_percent;
}

#define BOT(name, ...)                                                    \
    static bool name(const void *state, int seat, void *mind, Move *move) \
    {                                                                     \
        return play(state, seat, mind, (Habits){__VA_ARGS__}, move);      \
    }

BOT(ordinary, .battery.guns = BALANCED, .pause = BRISK)
BOT(gunner, .battery.guns = "gFgfbgFg", .pause = BRISK)
BOT(sniper, .battery.guns = "gFrRfrFR", .pause = BRISK)
BOT(gatlings, .battery.guns = "gG", .pause = BRISK)
BOT(flaks, .battery.guns = "Ff", .pause = BRISK)
BOT(rails, .battery.guns = "rR", .pause = BRISK)
BOT(beams, .battery.guns = "bB", .pause = BRISK)
BOT(careless, .battery = {.guns = BALANCED, .careless = true}, .pause = BRISK)
BOT(passive, .battery.guns = BALANCED, .pause = BRISK, .passive = true)
BOT(masher, .battery.guns = BALANCED, .pause = MASHING, .masher = true)
BOT(eager, .battery.guns = BALANCED, .pause = BRISK, .eager = true)
BOT(flat, .battery.guns = BALANCED, .pause = BRISK, .battery.flat = true)
BOT(nearest, .battery.guns = BALANCED, .pause = BRISK, .nearest = true)
BOT(hasty, .battery.guns = BALANCED, .pause = BRISK, .hasty = true)
BOT(gambler, .battery.guns = BALANCED, .pause = BRISK, .raises = RAISE_MAX, .wary = true)
BOT(reckless, .battery.guns = BALANCED, .pause = BRISK, .raises = RAISE_MAX)
BOT(human, .battery.guns = BALANCED, .pause = 2 * TICK_RATE, .battery.flat = true,
    .lapse_percent = 25)
BOT(careful, .battery.guns = BALANCED, .pause = 2 * TICK_RATE, .lapse_percent = 25)
BOT(veteran, .battery.guns = BALANCED, .pause = TICK_RATE, .lapse_percent = 10)

static bool idle(const void *state, int seat, void *mind, Move *move)
{
    return wakes(state, seat, mind) && call(state, seat, false, move);
}

static bool spendthrift(const void *state, int seat, void *memory, Move *move)
{
    DefendMind *mind = memory;
    if (!wakes(state, seat, mind))
        return false;
    *move = order(ORDER_CARD, rng_int(&mind->rng, 0, DROP_CARDS - 1), 0);
    if (!order_refusal(state, seat, move))
        return true;
    for (int tries = 0; tries < 2 * PLOT_COUNT; tries++) {
        int plot = rng_int(&mind->rng, 0, PLOT_COUNT - 1);
        *move = defend_tower_at(state, plot) < 0
                    ? order(ORDER_BUILD, plot, rng_int(&mind->rng, 0, WEAPON_COUNT - 1))
                    : order(ORDER_UPGRADE, plot, rng_int(&mind->rng, 0, BRANCH_COUNT - 1));
        if (!order_refusal(state, seat, move))
            return true;
    }
    return call(state, seat, false, move);
}

const Bot defend_bots[] = {
    {.name = "ordinary",
     .about = "builds all four guns, tilts, locks and overdrives",
     .play = ordinary},
    {.name = "gunner", .about = "the same, with Gatlings first and no Rail", .play = gunner},
    {.name = "sniper", .about = "the same, with Rails and Flak first", .play = sniper},
    {.name = "gatling", .about = "builds only Gatlings", .play = gatlings},
    {.name = "flak", .about = "builds only Flak", .play = flaks},
    {.name = "rail", .about = "builds only Rails", .play = rails},
    {.name = "beam", .about = "builds only Beams", .play = beams},
    {.name = "careless", .about = "ordinary, on any plot near a route", .play = careless},
    {.name = "passive", .about = "ordinary, but does nothing during a wave", .play = passive},
    {.name = "masher", .about = "ordinary, but mashes the keys in a wave", .play = masher},
    {.name = "eager", .about = "ordinary, but uses each key as soon as it can", .play = eager},
    {.name = "flat", .about = "ordinary, but never tilts", .play = flat},
    {.name = "nearest", .about = "ordinary, but locks what is nearest the base", .play = nearest},
    {.name = "hasty", .about = "ordinary, but calls every wave early", .play = hasty},
    {.name = "gambler", .about = "ordinary, but stakes the most on easy waves", .play = gambler},
    {.name = "reckless", .about = "ordinary, but stakes the most on every wave", .play = reckless},
    {.name = "human", .about = "a move in two seconds, with lapses; never tilts", .play = human},
    {.name = "careful", .about = "human, but tilts", .play = careful},
    {.name = "veteran", .about = "a move a second, with few lapses", .play = veteran},
    {.name = "random", .about = "spends its scrap on random legal choices", .play = spendthrift},
    {.name = "idle", .about = "only calls the waves", .play = idle},
    {0},
};
