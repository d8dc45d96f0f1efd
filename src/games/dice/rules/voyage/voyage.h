/* A voyage: its state, and the questions that are asked of it. */
#ifndef DICE_RULES_VOYAGE_VOYAGE_H
#define DICE_RULES_VOYAGE_VOYAGE_H

#include "../scene.h"
#include "port.h"
#include "reckoning.h"

enum { VOYAGE_MILES_MOST = 999999999, DETOUR_PERCENT = 130 };
/* The gold for reaching a port, for each hand to spare, and for passing a hazard. */
enum { PAY_LEG = 5, PAY_HAND = 1, PAY_HAZARD = 3 };

enum {
    VOYAGE_THROW = 1,
    VOYAGE_HOLD, /* args[0] is a die to hold or let go */
    VOYAGE_SCORE,
    VOYAGE_GO_ON, /* to the end of the show, ashore, or back to sea */
    VOYAGE_BUY,   /* args[0] is a ware */
    VOYAGE_SELL,  /* args[0] is a berth */
    VOYAGE_RESTOCK,
    VOYAGE_PICK_SEA, /* args[0], before the first throw */
    VOYAGE_STEER,    /* args[0] is 1 to go round the hazard, or 0 to go through it */
};

typedef enum {
    VOYAGE_AT_SEA,
    VOYAGE_SHOWING, /* how a hand adds up; it counts when that is over */
    VOYAGE_ARRIVED,
    VOYAGE_IN_PORT, /* before the leg */
    VOYAGE_WON,
    VOYAGE_LOST,
} VoyagePhase;

typedef struct {
    Rng dice_rng, port_rng; /* apart, so that in a race more throws do not change the wares */
    Scene scene;
    Progress progress; /* a mark for each sea: the most ports reached on it */
    int sea, leg_number;
    int hazards[LEGS];
    bool detour; /* this leg goes round its hazard */
    VoyagePhase phase;
    int show; /* ticks since the show began */
    Ship ship;
    SeaLeg leg;
    Port port;
    int dice[SHIP_DICE];
    int held, aside; /* a bit for each die: those held, and those that the last throw left out */
    int score;       /* all the miles sailed */
    int last_hand, best_hand; /* in miles */
} Voyage;

/* The dice that the next throw takes. */
Handful voyage_loose_dice(const Voyage *voyage);
/* How many seas a player can sail: one more than they have crossed. */
int voyage_seas_open(const Progress *progress);
void voyage_fields(void *state, Fields *fields);

/* The length of this leg, by either way. */
static inline int voyage_way(const Voyage *voyage, bool detour)
{
    return sea_miles(voyage->sea, voyage->leg_number) * (detour ? DETOUR_PERCENT : 100) / 100;
}

static inline int voyage_goal(const Voyage *voyage)
{
    return voyage_way(voyage, voyage->detour);
}

/* What the chart shows on this leg, whichever way is taken. */
static inline SeaHazard voyage_hazard(const Voyage *voyage)
{
    return (SeaHazard)voyage->hazards[voyage->leg_number];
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
