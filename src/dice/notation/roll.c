#include "ttyarcade/dice/roll.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "adding.h"

enum { D10_SIDES = 10 };

int marking_value(Marking marking, int face)
{
    switch (marking) {
    case MARKING_TENS: return face % D10_SIDES * D10_SIDES;
    case MARKING_UNITS: return face % D10_SIDES;
    case MARKING_FUDGE: return (face - 1) / 2 - 1;
    default: return face;
    }
}

/* The solids that make up one die of a pool: none if the generator has to stand in. */
static Handful solids_of(const Pool *pool)
{
    if (pool_is_fudge(pool))
        return (Handful){1, {SOLID_D6}, {MARKING_FUDGE}};
    if (pool->high == POOL_PERCENTILE)
        return (Handful){2, {SOLID_D10, SOLID_D10}, {MARKING_TENS, MARKING_UNITS}};
    Handful one = {0};
    one.count = solid_with_sides(pool->high, &one.kinds[0]);
    return one;
}

static int value_of(const Handful *solids, const int *faces)
{
    int value = 0;
    for (int i = 0; i < solids->count; i++)
        value += marking_value(solids->markings[i], faces[i]);
    return !value && solids->markings[0] == MARKING_TENS ? POOL_PERCENTILE : value;
}

static void lay_out(Roll *roll)
{
    roll->count = roll->total = 0;
    roll->breakdown = (Breakdown){0};
    for (int pool = 0; pool < roll->expression.pool_count; pool++)
        for (int i = 0; i < roll->expression.pools[pool].count; i++)
            roll->dice[roll->count++] = (RolledDie){.pool = (uint8_t)pool};
}

/* Gives a die its value, and puts after it any die that the value calls for. */
static void land_die(Roll *roll, int index, int value)
{
    const Pool *pool = roll_pool(roll, index);
    RolledDie *die = &roll->dice[index];
    die->value = die->worth = value;
    die->landed = true;
    if (roll->count == ROLL_MAX_DICE)
        return;
    bool always = pool_matches(pool, MODIFIER_REROLL, value);
    bool once = !always && !die->second && pool_matches(pool, MODIFIER_REROLL_ONCE, value);
    if (always || once)
        die->fate = DIE_REROLLED;
    else if (pool_matches(pool, MODIFIER_EXPLODE, value))
        die->exploded = true;
    else
        return;
    memmove(die + 1, die, (size_t)(roll->count++ - index) * sizeof *die);
    die[1] = (RolledDie){.pool = die->pool, .second = once || (always && die->second)};
}

static bool needs_generator(const Roll *roll, int die)
{
    return !roll->dice[die].landed && !solids_of(roll_pool(roll, die)).count;
}

/* Does all that can be done without a throw. */
static void advance(Roll *roll, Rng *rng)
{
    for (int i = 0; i < roll->count; i++)
        if (needs_generator(roll, i))
            land_die(roll, i, rng_int(rng, 1, roll_pool(roll, i)->high));
    if (roll_done(roll))
        roll_add_up(roll);
}

void roll_start(Roll *roll, const Expression *expression, Rng *rng)
{
    roll->expression = *expression;
    lay_out(roll);
    advance(roll, rng);
}

bool roll_done(const Roll *roll)
{
    for (int i = 0; i < roll->count; i++)
        if (!roll->dice[i].landed)
            return false;
    return true;
}

/* Takes waiting dice in order while their solids fit. Returns how many, and which in `dice`. */
static int pick_up(const Roll *roll, Handful *handful, int dice[TRAY_MAX_DICE])
{
    int count = 0;
    for (int i = 0; i < roll->count; i++) {
        if (roll->dice[i].landed)
            continue;
        Handful solids = solids_of(roll_pool(roll, i));
        if (handful->count + solids.count > TRAY_MAX_DICE)
            break;
        dice[count++] = i;
        for (int j = 0; j < solids.count; j++, handful->count++) {
            handful->kinds[handful->count] = solids.kinds[j];
            handful->markings[handful->count] = solids.markings[j];
        }
    }
    return count;
}

Handful roll_handful(const Roll *roll)
{
    Handful handful = {0};
    int dice[TRAY_MAX_DICE];
    pick_up(roll, &handful, dice);
    return handful;
}

void roll_land(Roll *roll, const int *faces, Rng *rng)
{
    Handful handful = {0};
    int dice[TRAY_MAX_DICE];
    int count = pick_up(roll, &handful, dice);
    if (!count)
        return;
    /* From the last, since an added die moves those after it. */
    faces += handful.count;
    while (count--) {
        Handful solids = solids_of(roll_pool(roll, dice[count]));
        faces -= solids.count;
        land_die(roll, dice[count], value_of(&solids, faces));
    }
    advance(roll, rng);
}

/* Each alone, which is far quicker than dice that hit each other, and just as fair. */
static int throw_alone(SolidKind kind, Rng *rng)
{
    Tray tray;
    tray_lay(&tray, &kind, 1);
    tray_throw(&tray, rng);
    tray_finish(&tray);
    return tray_face(&tray, 0);
}

void roll_finish(Roll *roll, Rng *rng)
{
    while (!roll_done(roll)) {
        Handful handful = roll_handful(roll);
        int faces[TRAY_MAX_DICE] = {0};
        for (int i = 0; i < handful.count; i++)
            faces[i] = throw_alone(handful.kinds[i], rng);
        roll_land(roll, faces, rng);
    }
}

/* All else follows from the text and the values, so only they are saved. */
typedef struct {
    char text[EXPRESSION_MAX_LENGTH + 1];
    int count;
    int values[ROLL_MAX_DICE];
    uint8_t landed[ROLL_MAX_DICE];
} SavedRoll;

static bool replay(Roll *roll, const SavedRoll *record)
{
    ExpressionError ignored;
    if (*record->text && !expression_parse(&roll->expression, record->text, &ignored))
        return false;
    lay_out(roll);
    for (int i = 0; i < record->count && i < roll->count; i++) {
        const Pool *pool = roll_pool(roll, i);
        if (record->landed[i] && record->values[i] >= pool->low && record->values[i] <= pool->high)
            land_die(roll, i, record->values[i]);
        else if (record->landed[i] || needs_generator(roll, i))
            return false;
    }
    if (roll_done(roll))
        roll_add_up(roll);
    return roll->count == record->count;
}

void roll_fields(Roll *roll, Fields *fields)
{
    SavedRoll record = {.count = roll->count};
    const Expression *expression = &roll->expression;
    int length = snprintf(record.text, sizeof record.text, "%s%s%s", expression->text,
                          *expression->comment ? "#" : "", expression->comment);
    assert(length <= EXPRESSION_MAX_LENGTH);
    (void)length;
    for (int i = 0; i < roll->count; i++) {
        record.values[i] = roll->dice[i].value;
        record.landed[i] = roll->dice[i].landed;
    }
    field_text(fields, "expression", record.text, sizeof record.text);
    field_int(fields, "count", &record.count, 0, ROLL_MAX_DICE);
    field_ints(fields, "values", record.values, record.count, -1, POOL_MAX_SIDES);
    field_bytes(fields, "landed", record.landed, record.count, 1);
    if (fields_loaded(fields) &&
        !fields_require(fields, replay(roll, &record), "the dice do not fit their expression"))
        memset(roll, 0, sizeof *roll);
}
