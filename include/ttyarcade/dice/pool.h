/* Dice of one kind with their modifiers, such as 4d6kh3. Throwing and the odds both ask here what
 * the modifiers mean. */
#ifndef TTYARCADE_DICE_POOL_H
#define TTYARCADE_DICE_POOL_H

#include "ttyarcade/base.h"

enum {
    POOL_PERCENTILE = 100, /* the sides of d% */
    POOL_MAX_SIDES = 1000000,
    POOL_MAX_REROLLS = 10,
    POOL_MAX_CUTS = 2,
    POOL_MAX_MODIFIERS = POOL_MAX_REROLLS + POOL_MAX_CUTS + 5, /* and !, min, max, t and f */
    ROLL_MAX_DICE = 2000,                                      /* no luck adds dice beyond this */
};

/* In the order in which they act. */
typedef enum __attribute__((packed)) {
    MODIFIER_REROLL,
    MODIFIER_REROLL_ONCE,
    MODIFIER_EXPLODE,
    MODIFIER_MIN,
    MODIFIER_MAX,
    MODIFIER_CUT,
    MODIFIER_SUCCESS,
    MODIFIER_FAILURE,
} ModifierKind;

typedef struct {
    ModifierKind kind;
    bool and_below, and_above; /* which values it takes in; or which end a cut names */
    bool keeps;                /* a cut keeps the dice that it names, or else drops them */
    int number;                /* a value; or how many dice a cut names */
} Modifier;

typedef struct {
    int count;
    int low, high;  /* the faces: 1 to 100 for d%, -1 to 1 for dF */
    bool compounds; /* an explosion adds to its die, and is not a die of its own */
    int modifier_count;
    Modifier modifiers[POOL_MAX_MODIFIERS]; /* by kind, and then as written */
} Pool;

bool pool_is_fudge(const Pool *pool);
/* The first of that kind, or NULL. */
const Modifier *pool_modifier(const Pool *pool, ModifierKind kind);
/* Whether a modifier of that kind takes in the value. */
bool pool_matches(const Pool *pool, ModifierKind kind, int value);

/* A die's value, held to any min and max. */
int pool_hold(const Pool *pool, int value);
/* What a held value adds to the sum: itself, or 1, 0 or -1 if successes are counted. It never
 * falls as the value rises. */
int pool_score(const Pool *pool, int held);

/* What all the keeps and drops make of so many dice. */
typedef struct {
    int lowest, kept, highest; /* the first and last are dropped */
} PoolCut;

PoolCut pool_cut(const Pool *pool, int dice);

/* What becomes of one die, by the rerolls and explosions. */
typedef struct {
    double usual, once; /* the chance of ending on a face that is not rerolled, or is once */
    double explodes;    /* the chance that it does */
    double throws;      /* on average, explosions included; infinite if they never end */
} PoolChances;

PoolChances pool_chances(const Pool *pool);
/* The last face that is rerolled and explodes just as this one and all between do. */
int pool_last_alike(const Pool *pool, int face);

/* No sum lies outside these. */
void pool_range(const Pool *pool, int64_t *low, int64_t *high);

#endif
