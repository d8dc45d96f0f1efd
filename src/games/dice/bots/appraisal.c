#include "appraisal.h"

enum { APPRAISAL_HANDS = 72, GROWTH_HANDS = 12 };

void ship_imagine_throw(const Ship *ship, int held, int *dice, Rng *rng)
{
    for (int die = 0; die < SHIP_DICE; die++) {
        int face = rng_int(rng, 1, solid_of(ship->kinds[die])->face_count);
        dice[die] = held >> die & 1 ? dice[die] : face;
    }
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
            ship_imagine_throw(ship, rough_hold(&sum, rows) * (leg.throws > 0), dice, &rng);
            leg.throws++;
            leg.rethrows--;
            sum = reckon(&grown, &leg, dice);
        }
        miles += sum.miles;
        leg_teach(&leg, &grown, sum.pattern);
        leg.last = (int)sum.pattern;
        leg.used |= 1 << sum.pattern;
        leg.hands--;
    }
    return miles;
}

double ship_appraise(const Ship *ship, SeaHazard hazard)
{
    return leg_begin(ship, hazard, PATTERNS).hands *
           fmax(imagine_hands(ship, hazard, false), imagine_hands(ship, hazard, true));
}
