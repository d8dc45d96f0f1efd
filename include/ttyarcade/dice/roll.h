/* One roll of an expression, driven a throw at a time, so that it can be watched and saved:
 *
 *     roll_start(&roll, &expression, rng);
 *     while (!roll_done(&roll)) {
 *         Handful handful = roll_handful(&roll);
 *         ... throw handful.kinds in a tray, and read its faces ...
 *         roll_land(&roll, faces, rng);
 *     }
 *
 * The generator serves only dice that no solid has, such as d7, so a roll may be done as soon as it
 * starts. The caller makes one roll for each of the expression's repeats. */
#ifndef TTYARCADE_DICE_ROLL_H
#define TTYARCADE_DICE_ROLL_H

#include "ttyarcade/dice/expression.h"
#include "ttyarcade/dice/tray.h"

enum { NATURAL_SIDES = 20 };

/* What is worth pointing out about a die that counts. */
typedef enum __attribute__((packed)) {
    DIE_UNMARKED,
    DIE_SUCCESS, /* by its pool's t */
    DIE_FAILURE, /* by its pool's f */
    DIE_NATURAL_20,
    DIE_NATURAL_1,
} DieMark;

/* One throw of one die. Its worth, its mark and any drop are known only once the roll is done. */
typedef struct {
    int value;
    int worth;    /* after any min or max; with !!, the last throw of a run has the worth of all */
    uint8_t pool; /* its index in the expression */
    bool landed : 1;   /* until then it has no value */
    bool exploded : 1; /* it brought the die after it */
    bool second : 1;   /* it comes of a reroll that is made only once */
    enum __attribute__((packed)) { DIE_COUNTS, DIE_REROLLED, DIE_DROPPED } fate;
    DieMark mark;
} RolledDie;

/* It holds no pointers. A zeroed roll is done, has no dice and can be saved. */
typedef struct {
    Expression expression;
    int total; /* once it is done */
    Breakdown breakdown;
    int count;
    RolledDie dice[ROLL_MAX_DICE]; /* as written, with each added die after its cause */
} Roll;

/* What is printed on a solid. A d% is two d10, tens and units; a dF is a d6. */
typedef enum { MARKING_USUAL, MARKING_TENS, MARKING_UNITS, MARKING_FUDGE } Marking;

typedef struct {
    int count;
    SolidKind kinds[TRAY_MAX_DICE];
    Marking markings[TRAY_MAX_DICE];
} Handful;

void roll_start(Roll *roll, const Expression *expression, Rng *rng);
bool roll_done(const Roll *roll);
/* The solids to throw next: none once the roll is done. */
Handful roll_handful(const Roll *roll);
/* Takes tray_face of each solid in the handful. */
void roll_land(Roll *roll, const int *faces, Rng *rng);
/* Throws all that is left, unseen, each solid in a tray of its own. */
void roll_finish(Roll *roll, Rng *rng);
/* Only for an expression in ASCII, as every move's is. */
void roll_fields(Roll *roll, Fields *fields);

static inline const Pool *roll_pool(const Roll *roll, int die)
{
    return &roll->expression.pools[roll->dice[die].pool];
}

/* What the face with this number reads: 0 to 90 for tens, 0 to 9 for units, -1 to 1 for a dF. */
int marking_value(Marking marking, int face);

#endif
