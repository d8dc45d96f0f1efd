/* The voyage's bots. They try out choices on
 * imagined dice from a generator of their own, and never see the game's. */
#include "../rules/voyage/voyage.h"
#include "bots.h"

enum { HOLD_TRIALS = 24, APPRAISAL_HANDS = 72, GROWTH_HANDS = 12, SPARE_GOLD = 5 };
enum { HOLD_TICKS = 12, THINK_TICKS = 50, PORT_TICKS = 90, CHART_TICKS = 150 };

#define THRIFT 0.5      /* the gain that a rethrow must promise when each later hand has just one */
#define DARING 1.1      /* how much harder a hazard may be than the way round, for its gold */
#define LEAST_GAIN 0.02 /* of miles, for each piece of gold */

typedef Move SkipperHabit(const Voyage *voyage);

static void imagine_throw(const Ship *ship, int held, int *dice, Rng *rng)
{
    for (int die = 0; die < SHIP_DICE; die++) {
        int face = rng_int(rng, 1, solid_of(ship->kinds[die])->face_count);
        dice[die] = held >> die & 1 ? dice[die] : face;
    }
}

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
        imagine_throw(&voyage->ship, held, dice, &rng);
        miles += min_int(reckon(&voyage->ship, &leg, dice).miles, voyage_goal(voyage) - leg.miles);
    }
    return miles / HOLD_TRIALS;
}

static Move play_hand(const Voyage *voyage)
{
    const SeaLeg *leg = &voyage->leg;
    int now = voyage_reckon(voyage).miles, best = SHIP_ALL_DICE;
    if (!leg->rethrows || leg->miles + now >= voyage_goal(voyage))
        return (Move){.kind = VOYAGE_SCORE};
    double most = leg->hands == 1 ? -1 : now * (1 + THRIFT * (leg->hands - 1) / leg->rethrows);
    for (int held = 0; held < SHIP_ALL_DICE; held++) {
        double worth = worth_of_hold(voyage, held);
        if (worth > most) {
            most = worth;
            best = held;
        }
    }
    if (best == SHIP_ALL_DICE)
        return (Move){.kind = VOYAGE_SCORE};
    for (int die = 0; die < SHIP_DICE; die++)
        if ((best ^ voyage->held) >> die & 1)
            return (Move){.kind = VOYAGE_HOLD, .args = {die}};
    return (Move){.kind = VOYAGE_THROW};
}

static Move play_first_throw(const Voyage *voyage)
{
    return (Move){.kind = voyage->leg.throws ? VOYAGE_SCORE : VOYAGE_THROW};
}

/* A rough hold: the dice that count, or for a row, one of each number. */
static int rough_hold(const Reckoning *sum, bool rows)
{
    int seen = 0, held = 0;
    for (int die = 0; die < SHIP_DICE; die++) {
        bool alike = false;
        for (int other = 0; other < SHIP_DICE; other++)
            alike |= other != die && sum->faces[other] == sum->faces[die];
        bool fresh = !(seen >> sum->faces[die] & 1) && sum->faces[die] > 1;
        held |= (sum->faces[die] >= BIG_FACE || (rows ? fresh : alike)) << die;
        seen |= 1 << sum->faces[die];
    }
    return held;
}

/* The miles of many hands, each thrown again while it is below the average so far. */
static double imagine_hands(const Ship *ship, SeaHazard hazard, bool rows)
{
    Ship grown = *ship;
    SeaLeg leg = {.last = PATTERNS};
    double miles = 0;
    for (int hand = 0; hand < APPRAISAL_HANDS; hand++) {
        Rng rng = rng_seeded((uint64_t)hand);
        grown = hand % GROWTH_HANDS ? grown : *ship;
        leg = leg.hands ? leg : leg_begin(ship, hazard, leg.last);
        int dice[SHIP_DICE] = {0}, spare = leg.rethrows - leg.rethrows / leg.hands;
        Reckoning sum = {0};
        leg.rethrows++; /* the first throw is free */
        for (leg.throws = 0; !leg.throws || (leg.rethrows > spare && sum.miles * hand <= miles);) {
            imagine_throw(ship, rough_hold(&sum, rows) * (leg.throws > 0), dice, &rng);
            leg.throws++;
            leg.rethrows--;
            sum = reckon(&grown, &leg, dice);
        }
        miles += sum.miles;
        ship_grow(&grown, sum.pattern);
        leg.last = (int)sum.pattern;
        leg.used |= 1 << sum.pattern;
        leg.hands--;
    }
    return miles;
}

static double appraise(const Ship *ship, SeaHazard hazard)
{
    return leg_begin(ship, hazard, PATTERNS).hands *
           fmax(imagine_hands(ship, hazard, false), imagine_hands(ship, hazard, true));
}

static bool is_better_avoided(const Voyage *voyage)
{
    return appraise(&voyage->ship, HAZARD_NONE) / voyage_way(voyage, true) >
           DARING * appraise(&voyage->ship, voyage_hazard(voyage)) / voyage_way(voyage, false);
}

static Move play_well(const Voyage *voyage)
{
    if (voyage_may_steer(voyage) && !voyage->detour && is_better_avoided(voyage))
        return (Move){.kind = VOYAGE_STEER, .args = {1}};
    return voyage->leg.throws ? play_hand(voyage) : (Move){.kind = VOYAGE_THROW};
}

/* Buys what gains most for its price, selling a sailor first if the crew is full. */
static Move shop_wisely(const Voyage *voyage)
{
    const Ship *ship = &voyage->ship;
    bool rich = ship->gold >= port_restock_price(&voyage->port) + SPARE_GOLD;
    Move best = {.kind =
                     rich && ship_berth_of(ship, ROLE_PURSER) < 0 ? VOYAGE_RESTOCK : VOYAGE_GO_ON};
    double now = appraise(ship, HAZARD_NONE), most = LEAST_GAIN;
    for (int i = 0; i < PORT_WARES; i++) {
        Ware ware = voyage->port.wares[i];
        bool full = ware.kind == WARE_SAILOR && ship->crew_count == SHIP_BERTHS;
        for (int berth = 0; berth < (full ? SHIP_BERTHS : 1); berth++) {
            Ship tried = *ship;
            if (full)
                sailor_sell(&tried, berth);
            if (!ware_can_be_bought(ware, &tried))
                continue;
            ware_buy(ware, &tried);
            double gain = (appraise(&tried, HAZARD_NONE) / now - 1) / ware_price(ware);
            if (gain > most) {
                most = gain;
                best = (Move){.kind = full ? VOYAGE_SELL : VOYAGE_BUY, .args = {full ? berth : i}};
            }
        }
    }
    return best;
}

static Move shop_from_the_left(const Voyage *voyage)
{
    for (int i = 0; i < PORT_WARES; i++)
        if (ware_can_be_bought(voyage->port.wares[i], &voyage->ship))
            return (Move){.kind = VOYAGE_BUY, .args = {i}};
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

const Bot voyage_bots[] = {
    {.name = "skipper", .about = "buys what would sail furthest", .play = play_as_skipper},
    {.name = "magpie", .about = "buys the first ware that it can", .play = play_as_magpie},
    {.name = "miser", .about = "buys nothing", .play = play_as_miser},
    {.name = "drifter",
     .about = "buys the first ware, and never rethrows",
     .play = play_as_drifter},
    {0},
};
