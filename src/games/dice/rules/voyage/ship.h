/* What a voyage builds up: five dice, a crew who bend the rules, charts and gold. */
#ifndef DICE_RULES_VOYAGE_SHIP_H
#define DICE_RULES_VOYAGE_SHIP_H

#include "ttyarcade/dice/solid.h"

enum { SHIP_DICE = 5, SHIP_ALL_DICE = (1 << SHIP_DICE) - 1, SHIP_BERTHS = 5, SHIP_TRICKS = 3 };
enum { SHIP_MOST = 999 /* of gold, of one chart, and of a sailor's growth */ };
enum { GILDED_WIND = 3, BIG_FACE = 7 /* a die that shows this or more always counts */ };

typedef enum {
    PATTERN_HIGH_DIE,
    PATTERN_PAIR,
    PATTERN_TWO_PAIR,
    PATTERN_THREE,
    PATTERN_SMALL_STRAIGHT,
    PATTERN_FULL_HOUSE,
    PATTERN_LARGE_STRAIGHT,
    PATTERN_FOUR,
    PATTERN_FIVE,
    PATTERNS
} DicePattern;

/* A hand sails its pips times its wind, in miles. */
typedef struct {
    int pips, wind;
} Rig;

typedef struct {
    const char *name;
    Rig base, chart; /* what it begins with, and what each chart adds */
} PatternRule;

/* Saves hold these by number, so new ones go at the end. */
typedef enum {
    ROLE_COOK,
    ROLE_LOOKOUT,
    ROLE_ANGLER,
    ROLE_CAT,
    ROLE_CABIN_BOY,
    ROLE_PURSER,
    ROLE_BOSUN,
    ROLE_CARPENTER,
    ROLE_PILOT,
    ROLE_TWINS,
    ROLE_GUNNER,
    ROLE_NAVIGATOR,
    ROLE_GAMBLER,
    ROLE_CAPTAIN,
    ROLE_FIDDLER,
    ROLE_WHALER,
    ROLE_TRADER,
    ROLE_GOLDSMITH,
    ROLE_DRUMMER,
    ROLE_DIVER,
    ROLE_SMUGGLER,
    ROLE_MERMAID,
    ROLE_COOPER,
    ROLE_MONKEY,
    ROLE_SAILMAKER,
    ROLE_PARROT,
    ROLE_WITCH,
    ROLE_GHOST,
    ROLE_MAPMAKER,
    ROLE_CORSAIR,
    ROLE_STARGAZER,
    ROLES
} SailorRole;

/* The legends, from here on, are never for sale: they are won by braving hazards. */
enum { FIRST_LEGEND = ROLE_WITCH };
enum { PURSER_GOLD = 10 };

/* In the order in which the crew give them, so that wind is multiplied last. */
typedef enum { GIFT_NONE, GIFT_GOLD, GIFT_PIPS, GIFT_WIND, GIFT_TIMES } SailorGift;

/* What a sailor counts, to give their gift that many times. */
typedef enum {
    CUE_NONE,
    CUE_FACES,    /* dice that count, and show a face in `among` */
    CUE_GILDED,   /* dice that count, and are gilded */
    CUE_HIGHEST,  /* the pips of the highest die that counts */
    CUE_PATTERN,  /* once, for a pattern in `among` */
    CUE_GROWTH,   /* hands with a pattern in `among` since they were hired, this one too */
    CUE_PURSE,    /* dice that count, while the ship has PURSER_GOLD */
    CUE_RETHROWN, /* once, for a hand rethrown at least `among` times */
    CUE_LAST_HAND,
    CUE_REPEAT, /* of the last hand's pattern */
    CUE_HAZARD, /* the kraken included */
    CUE_SHAPES, /* kinds of dice, other than the d6 */
} SailorCue;

typedef struct {
    const char *name;
    const char *does; /* in up to 30 columns, with # for the amount and $ for PURSER_GOLD */
    int price;
    SailorGift gift;
    int amount; /* for GIFT_TIMES, in halves */
    SailorCue cue;
    int among; /* a bit for each face or pattern; or a count */
} RoleRule;

typedef struct {
    SailorRole role;
    int growth;
    bool decorated; /* with a medal, which doubles what they add */
} Sailor;

/* Those before the buoy turn a die. */
typedef enum { TRICK_FLIP, TRICK_NUDGE, TRICK_MAGNET, TRICK_BUOY, TRICKS } ShipTrick;

typedef struct {
    SolidKind kinds[SHIP_DICE];
    int gilded; /* a bit for each die */
    Sailor crew[SHIP_BERTHS];
    int crew_count;
    int charts[PATTERNS];
    int tricks[TRICKS]; /* how many of each */
    int gold;
} Ship;

extern const PatternRule pattern_rules[PATTERNS];
extern const RoleRule role_rules[ROLES];

/* What a pattern is worth before its dice, with so many charts. */
Rig pattern_rig(DicePattern pattern, int charts);
/* The berth of the sailor with that role, or -1. */
int ship_berth_of(const Ship *ship, SailorRole role);
/* Whose bonus a berth gives: its own sailor's, or for the parrot that of the one before. */
const Sailor *ship_giver(const Ship *ship, int berth);
void ship_earn(Ship *ship, int gold);
/* Moves a sailor to the first berth. */
void ship_promote(Ship *ship, int berth);
void ship_chart(Ship *ship, DicePattern pattern);
/* After a hand with that pattern. */
void ship_grow(Ship *ship, DicePattern pattern);

#endif
