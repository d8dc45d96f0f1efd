/* Where a voyage goes: its seas, its legs and their hazards. */
#ifndef DICE_RULES_VOYAGE_SEAS_H
#define DICE_RULES_VOYAGE_SEAS_H

#include "ship.h"
#include "ttyarcade/rng.h"

enum { SEAS = 4, LEGS = 8, LEG_HANDS = 4, LEG_RETHROWS = 6 };
enum { REEF_HANDS = 2, KRAKEN_HANDS = 5, KRAKEN_ARMS = 3 };
/* Gold is of no more use after the last port, so against the kraken it gives rethrows. */
enum { GOLD_PER_RETHROW = 3, RETHROWS_MOST = 3 * LEG_RETHROWS };
/* The kraken strikes back when it has lost so many arms. */
enum { KRAKEN_TAKES_SAILOR = 1, KRAKEN_TAKES_DIE };

typedef enum {
    HAZARD_NONE,
    HAZARD_FOG,
    HAZARD_DOLDRUMS,
    HAZARD_WHIRLPOOL,
    HAZARD_REEF,
    HAZARD_SIRENS,
    HAZARD_PIRATES,
    HAZARD_SERPENT,
    HAZARD_KRAKEN,
    HAZARDS
} SeaHazard;

typedef struct {
    const char *name;
    const char *does; /* in up to 30 columns */
    const char *gist; /* with the name, in up to 21 */
} HazardRule;

typedef struct {
    const char *name, *about;
    int percent; /* of the first sea's miles, by the last leg */
    int detour;  /* the length of the safe way, as a percentage of the hazard's */
    SolidKind kinds[SHIP_DICE];
} SeaRule;

/* The leg under way. */
typedef struct {
    SeaHazard hazard;
    int miles;           /* sailed so far */
    int hands, rethrows; /* left; the hand being played is one of them */
    int throws;          /* in this hand */
    int arms_cut;        /* of the kraken */
    int used;            /* a bit for each pattern scored */
    int last;            /* the pattern of the last hand, on this leg or before; or PATTERNS */
} SeaLeg;

extern const HazardRule hazard_rules[HAZARDS];
extern const SeaRule sea_rules[SEAS];
extern const char *const port_names[LEGS];

/* How long a leg is. Seas and legs count from 0. */
int sea_miles(int sea, int leg);
/* And the safe way round its hazard. */
int sea_detour(int sea, int leg);
/* One for each leg but the first. None comes twice, and the kraken comes last. */
void sea_deal_hazards(int hazards[LEGS], Rng *rng);
/* The rethrows that the ship's gold would add against the kraken. */
int kraken_rethrows(const Ship *ship);
SeaLeg leg_begin(const Ship *ship, SeaHazard hazard, int last);
/* Whether a hazard keeps the sailor in that berth from working. */
bool leg_silences(const SeaLeg *leg, const Ship *ship, int berth);
/* Whether the ship has that sailor, and they work. */
bool leg_employs(const SeaLeg *leg, const Ship *ship, SailorRole role);
/* Whether a whirlpool has taken that pattern. */
bool leg_bars(const SeaLeg *leg, DicePattern pattern);
/* After a hand: sailors grow, and a mapmaker charts it. */
void leg_teach(const SeaLeg *leg, Ship *ship, DicePattern pattern);
/* What a pattern is worth before its dice, on this leg. */
Rig leg_rig(const SeaLeg *leg, const Ship *ship, DicePattern pattern);

#endif
