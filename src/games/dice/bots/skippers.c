/* The voyage's bots. They try out choices on
 * imagined dice from a generator of their own, and never see the game's. */
#include <string.h>

#include "../rules/voyage/voyage.h"
#include "appraisal.h"
#include "bots.h"

enum { HOLD_TRIALS = 24, SPARE_GOLD = 5 };
enum { HOLD_TICKS = 12, THINK_TICKS = 50, PORT_TICKS = 90, CHART_TICKS = 150 };

#define THRIFT 0.5      /* the gain that a rethrow must promise when each later hand has just one */
#define DARING 1.8      /* how much harder a hazard may be than the way round, for its prize */
#define LEAST_GAIN 0.02 /* of miles, for each piece of gold */
#define TRICK_GAIN 0.008 /* what a trick is taken to gain, for each leg sailed */

typedef Move SkipperHabit(const Voyage *voyage);

/* What one more throw would sail, on average. Miles beyond the port are worth nothing. */
static double worth_of_hold(const Voyage *voyage, int held)
{
    Rng rng = rng_seeded((uint64_t)voyage->score);
    SeaLeg leg = voyage->leg;
    leg.rethrows--;
    leg.throws++;
    double miles = 0;
    for (int trial = 0; trial < HOLD_TRIALS; trial++) {
        int dice[SHIP_DICE];
        for (int die = 0; die < SHIP_DICE; die++)
            dice[die] = voyage->dice[die];
        ship_imagine_throw(&voyage->ship, held, dice, &rng);
        miles += min_int(reckon(&voyage->ship, &leg, dice).miles, voyage_mark(voyage) - leg.miles);
    }
    return miles / HOLD_TRIALS;
}

/* The trick that adds most, if it reaches the mark or doubles the hand; or else a plain score. */
static Move finish_hand(const Voyage *voyage, int now)
{
    const Ship *ship = &voyage->ship;
    Move best = {.kind = VOYAGE_SCORE};
    int left = voyage_mark(voyage) - voyage->leg.miles;
    int most = voyage_would_fail(voyage, now) ? now : min_int(2 * now, left - 1);
    for (int trick = trick_from(ship, 0); trick >= 0; trick = trick_from(ship, trick + 1))
        for (int die = 0; die < SHIP_DICE; die++) {
            int dice[SHIP_DICE];
            memcpy(dice, voyage->dice, sizeof dice);
            dice[die] = trick_face((ShipTrick)trick, ship, dice, die);
            int miles = dice[die] ? reckon(ship, &voyage->leg, dice).miles : 0;
            if (miles > most) {
                most = miles;
                best = (Move){.kind = VOYAGE_TRICK, .args = {trick, die}};
            }
        }
    return best;
}

static Move play_hand(const Voyage *voyage)
{
    const SeaLeg *leg = &voyage->leg;
    int now = voyage_reckon(voyage).miles, best = SHIP_ALL_DICE;
    if (voyage_would_arrive(voyage, now))
        return (Move){.kind = VOYAGE_SCORE};
    if (!leg->rethrows)
        return finish_hand(voyage, now);
    double most =
        voyage_would_fail(voyage, now) ? -1 : now * (1 + THRIFT * (leg->hands - 1) / leg->rethrows);
    for (int held = 0; held < SHIP_ALL_DICE; held++) {
        double worth = worth_of_hold(voyage, held);
        if (worth > most) {
            most = worth;
            best = held;
        }
    }
    if (best == SHIP_ALL_DICE)
        return finish_hand(voyage, now);
    for (int die = 0; die < SHIP_DICE; die++)
        if ((best ^ voyage->held) >> die & 1)
            return (Move){.kind = VOYAGE_HOLD, .args = {die}};
    return (Move){.kind = VOYAGE_THROW};
}

static Move play_first_throw(const Voyage *voyage)
{
    return (Move){.kind = voyage->leg.throws ? VOYAGE_SCORE : VOYAGE_THROW};
}

/* Holds whatever scores and rethrows the rest, twice at most, and always takes the safe way. */
static Move play_by_rote(const Voyage *voyage)
{
    if (voyage_may_steer(voyage) && !voyage->detour)
        return (Move){.kind = VOYAGE_STEER, .args = {1}};
    if (!voyage->leg.throws)
        return (Move){.kind = VOYAGE_THROW};
    Reckoning sum = voyage_reckon(voyage);
    if (voyage_would_arrive(voyage, sum.miles) || !voyage->leg.rethrows || voyage->leg.throws > 2 ||
        sum.counted == SHIP_ALL_DICE)
        return (Move){.kind = VOYAGE_SCORE};
    return (Move){.kind = voyage->held == sum.counted ? VOYAGE_THROW : VOYAGE_HOLD_SCORING};
}

static bool is_better_avoided(const Voyage *voyage)
{
    return ship_appraise(&voyage->ship, HAZARD_NONE) / voyage_way(voyage, true) >
           DARING * ship_appraise(&voyage->ship, voyage_hazard(voyage)) / voyage_way(voyage, false);
}

static Move play_well(const Voyage *voyage)
{
    if (voyage_may_steer(voyage) && !voyage->detour && is_better_avoided(voyage))
        return (Move){.kind = VOYAGE_STEER, .args = {1}};
    return voyage->leg.throws ? play_hand(voyage) : (Move){.kind = VOYAGE_THROW};
}

/* Before the kraken, puts first the sailor who would be missed least. */
static Move leave_port(const Voyage *voyage)
{
    int spared = 0;
    double most = 0;
    for (int berth = 0; voyage_hazard(voyage) == HAZARD_KRAKEN && berth < voyage->ship.crew_count;
         berth++) {
        Ship rest = voyage->ship;
        sailor_sell(&rest, berth);
        rest.gold = voyage->ship.gold;
        double miles = ship_appraise(&rest, HAZARD_KRAKEN);
        if (miles > most) {
            most = miles;
            spared = berth;
        }
    }
    return (Move){.kind = spared ? VOYAGE_PROMOTE : VOYAGE_GO_ON, .args = {spared}};
}

/* Buys what gains most for its price. */
static Move shop_wisely(const Voyage *voyage)
{
    const Ship *ship = &voyage->ship;
    int kept = ship_berth_of(ship, ROLE_PURSER) < 0 ? 0 : PURSER_GOLD;
    bool rich = ship->gold >= port_restock_price(&voyage->port) + SPARE_GOLD + kept;
    Move best = {.kind = rich ? VOYAGE_RESTOCK : VOYAGE_GO_ON};
    double now = ship_appraise(ship, HAZARD_NONE), most = LEAST_GAIN;
    for (int i = 0; i < PORT_WARES; i++) {
        Ware ware = voyage->port.wares[i];
        bool any = ware_is_for_berth(ware, ship);
        for (int berth = 0; berth < (any ? SHIP_BERTHS : 1); berth++) {
            Ship tried = *ship;
            int target = any ? berth : ware_usual_target(ware, ship);
            if (!ware_can_be_bought(ware, ship) || !ware_buy(ware, &tried, target))
                continue;
            double gain = ware.kind == WARE_TRICK ? TRICK_GAIN * voyage->leg_number
                                                  : (ship_appraise(&tried, HAZARD_NONE) / now - 1) /
                                                        max_int(ware_price(ware), 1);
            if (gain > most) {
                most = gain;
                best = (Move){.kind = VOYAGE_BUY, .args = {i, target}};
            }
        }
    }
    return best.kind == VOYAGE_GO_ON ? leave_port(voyage) : best;
}

static Move shop_from_the_left(const Voyage *voyage)
{
    for (int i = 0; i < PORT_WARES; i++)
        if (ware_can_be_bought(voyage->port.wares[i], &voyage->ship) &&
            (voyage->port.wares[i].kind != WARE_SAILOR || voyage->ship.crew_count < SHIP_BERTHS))
            return (Move){.kind = VOYAGE_BUY,
                          .args = {i, ware_usual_target(voyage->port.wares[i], &voyage->ship)}};
    return (Move){.kind = VOYAGE_GO_ON};
}

static Move shop_for_nothing(const Voyage *voyage)
{
    (void)voyage;
    return (Move){.kind = VOYAGE_GO_ON};
}

static bool sail(SkipperHabit *play, SkipperHabit *shop, const Voyage *voyage, DiceMind *mind,
                 Move *move)
{
    if (!mind->wait) /* it has just sat down, and lets the chart be seen */
        mind->wait = CHART_TICKS;
    if (scene_rolling(&voyage->scene) || voyage->phase == VOYAGE_SHOWING || --mind->wait > 0)
        return false;
    if (voyage->phase == VOYAGE_AT_SEA)
        *move = play(voyage);
    else
        *move = voyage->phase == VOYAGE_IN_PORT ? shop(voyage) : (Move){.kind = VOYAGE_GO_ON};
    mind->wait = move->kind == VOYAGE_HOLD        ? HOLD_TICKS
                 : voyage->phase == VOYAGE_AT_SEA ? THINK_TICKS
                                                  : PORT_TICKS;
    return true;
}

static bool play_as_skipper(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    return sail(play_well, shop_wisely, state, memory, move);
}

static bool play_as_magpie(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    return sail(play_well, shop_from_the_left, state, memory, move);
}

static bool play_as_miser(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    return sail(play_well, shop_for_nothing, state, memory, move);
}

static bool play_as_drifter(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    return sail(play_first_throw, shop_from_the_left, state, memory, move);
}

static bool play_as_idler(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    return sail(play_first_throw, shop_wisely, state, memory, move);
}

static bool play_as_coaster(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    return sail(play_by_rote, shop_wisely, state, memory, move);
}

const Bot voyage_bots[] = {
    {.name = "skipper", .about = "buys what would sail furthest", .play = play_as_skipper},
    {.name = "magpie", .about = "buys the first ware that it can", .play = play_as_magpie},
    {.name = "miser", .about = "buys nothing", .play = play_as_miser},
    {.name = "drifter",
     .about = "buys the first ware, and never rethrows",
     .play = play_as_drifter},
    {.name = "idler", .about = "buys with care, but never rethrows", .play = play_as_idler},
    {.name = "coaster",
     .about = "holds what scores, and takes the safe way",
     .play = play_as_coaster},
    {0},
};
