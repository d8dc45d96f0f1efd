/* A voyage: its state, and the questions that are asked of it. */
#ifndef DICE_RULES_VOYAGE_VOYAGE_H
#define DICE_RULES_VOYAGE_VOYAGE_H

#include "../scene.h"
#include "port.h"
#include "reckoning.h"
#include "ttyarcade/maths.h"

enum { VOYAGE_MILES_MOST = 999999999 };
/* The gold for reaching a port, for each hand to spare, and for passing a hazard. */
enum { PAY_LEG = 5, PAY_HAND = 1, PAY_HAZARD = 2 };

enum {
    VOYAGE_THROW = 1,
    VOYAGE_HOLD, /* args[0] is a die to hold or let go */
    VOYAGE_SCORE,
    VOYAGE_GO_ON, /* to the end of the show, ashore, or back to sea */
    VOYAGE_BUY,   /* args[0] is a ware, and args[1] the die or berth that it is for */
    VOYAGE_SELL,  /* args[0] is a berth */
    VOYAGE_RESTOCK,
    VOYAGE_PICK_SEA,     /* args[0], before the first throw */
    VOYAGE_STEER,        /* args[0] is 1 to go round the hazard, or 0 to go through it */
    VOYAGE_TRICK,        /* args[0] is a trick, and args[1] the die that it turns */
    VOYAGE_HOLD_SCORING, /* just the dice that score */
    VOYAGE_PROMOTE,      /* args[0] is a berth, whose sailor goes to the top of the list */
};

typedef enum {
    VOYAGE_AT_SEA,
    VOYAGE_SHOWING, /* how a hand adds up; it counts when that is over */
    VOYAGE_ARRIVED,
    VOYAGE_IN_PORT, /* before the leg */
    VOYAGE_WON,
    VOYAGE_LOST,
} VoyagePhase;

/* What came of the last hand, besides its miles. */
typedef enum { VOYAGE_NO_NEWS, VOYAGE_ARM_CUT, VOYAGE_BUOYED } VoyageNews;

typedef struct {
    Rng dice_rng, port_rng; /* apart, so that in a race more throws do not change the wares */
    Scene scene;
    Progress progress; /* a mark for each sea: the most ports reached on it */
    int sea, leg_number;
    int hazards[LEGS];
    Ware prizes[LEGS]; /* for braving them */
    bool detour;       /* this leg takes the safe way, round its hazard */
    VoyagePhase phase;
    int show; /* ticks since the show began */
    Ship ship;
    SeaLeg leg;
    Port port;
    int dice[SHIP_DICE];
    int held, aside; /* a bit for each die: those held, and those that the last throw left out */
    int turned;      /* and those that tricks have turned since */
    int score;       /* all the miles sailed */
    int last_hand, best_hand; /* in miles */
    int best_dice[SHIP_DICE], best_pattern;
    VoyageNews news;
} Voyage;

/* The dice that the next throw takes. */
Handful voyage_loose_dice(const Voyage *voyage);
/* How many seas a player can sail: one more than they have crossed. */
int voyage_seas_open(const Progress *progress);
void voyage_fields(void *state, Fields *fields);

/* The length of this leg, by either way. */
static inline int voyage_way(const Voyage *voyage, bool detour)
{
    return (detour ? sea_detour : sea_miles)(voyage->sea, voyage->leg_number);
}

static inline int voyage_goal(const Voyage *voyage)
{
    return voyage_way(voyage, voyage->detour);
}

/* The miles of this leg at which the next hand stops: the port, or the end of a kraken's arm. */
static inline int voyage_mark(const Voyage *voyage)
{
    if (voyage->leg.hazard != HAZARD_KRAKEN)
        return voyage_goal(voyage);
    return voyage_goal(voyage) * min_int(voyage->leg.arms_cut + 1, KRAKEN_ARMS) / KRAKEN_ARMS;
}

static inline bool voyage_would_arrive(const Voyage *voyage, int miles)
{
    return voyage->leg.miles + miles >= voyage_mark(voyage);
}

/* Whether a hand of so many miles would leave too few hands to reach the port. */
static inline bool voyage_would_fail(const Voyage *voyage, int miles)
{
    const SeaLeg *leg = &voyage->leg;
    int marks = leg->hazard == HAZARD_KRAKEN ? KRAKEN_ARMS - leg->arms_cut : 1;
    return leg->hands - 1 + voyage->ship.tricks[TRICK_BUOY] <
           marks - voyage_would_arrive(voyage, miles);
}

/* What the chart shows on this leg, whichever way is taken. */
static inline SeaHazard voyage_hazard(const Voyage *voyage)
{
    return (SeaHazard)voyage->hazards[voyage->leg_number];
}

/* What the way that is taken wins, if anything. */
static inline Ware voyage_prize(const Voyage *voyage)
{
    return voyage->leg.hazard ? voyage->prizes[voyage->leg_number] : (Ware){WARE_SOLD, 0};
}

static inline Reckoning voyage_reckon(const Voyage *voyage)
{
    return reckon(&voyage->ship, &voyage->leg, voyage->dice);
}

/* Whether thrown dice lie waiting for a choice. */
static inline bool voyage_choosing(const Voyage *voyage)
{
    return voyage->phase == VOYAGE_AT_SEA && voyage->leg.throws && !scene_rolling(&voyage->scene);
}

static inline bool voyage_may_throw(const Voyage *voyage)
{
    return voyage->phase == VOYAGE_AT_SEA && !scene_rolling(&voyage->scene) &&
           (!voyage->leg.throws || (voyage->leg.rethrows && voyage->held != SHIP_ALL_DICE));
}

/* Before its first throw. */
static inline bool voyage_leg_is_new(const Voyage *voyage)
{
    return voyage->phase == VOYAGE_AT_SEA && !voyage->leg.throws && !voyage->leg.used;
}

static inline bool voyage_is_new(const Voyage *voyage)
{
    return !voyage->leg_number && voyage_leg_is_new(voyage);
}

/* There is no way round the kraken. */
static inline bool voyage_may_steer(const Voyage *voyage)
{
    return voyage_leg_is_new(voyage) && voyage_hazard(voyage) &&
           voyage_hazard(voyage) != HAZARD_KRAKEN;
}

#endif
