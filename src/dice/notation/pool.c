#include "pool.h"

bool pool_is_fudge(const Pool *pool)
{
    return pool->low < 0;
}

bool pool_rerolls(const Pool *pool, int value)
{
    for (int i = 0; i < pool->reroll_count; i++)
        if (pool->rerolls[i] == value)
            return true;
    return false;
}

int pool_cut_leaves(PoolCut cut, int dice)
{
    return cut.keeps ? cut.count : dice - cut.count;
}

int pool_kept(const Pool *pool, int dice)
{
    for (int i = 0; i < pool->cut_count; i++)
        dice = pool_cut_leaves(pool->cuts[i], dice);
    return dice;
}

static int sides_of(const Pool *pool)
{
    return pool->high - pool->low + 1;
}

/* The faces that call for no further die. */
static int final_faces(const Pool *pool)
{
    bool can_explode = pool->explodes && !pool_rerolls(pool, pool->high);
    return sides_of(pool) - pool->reroll_count - can_explode;
}

double pool_average_dice(const Pool *pool)
{
    return (double)pool->count * sides_of(pool) / final_faces(pool);
}

static bool parse_count(Pool *pool, Scanner *scanner)
{
    int column = scanner->at;
    pool->count = scanner_at_number(scanner) ? scanner_number(scanner) : 1;
    return pool->count > 0 || scanner_fail(scanner, column, "there must be at least one die");
}

static bool parse_sides(Pool *pool, Scanner *scanner)
{
    int column = scanner->at;
    pool->low = 1;
    if (scanner_take(scanner, "f")) {
        pool->low = -1;
        pool->high = 1;
    } else if (scanner_take(scanner, "%")) {
        pool->high = POOL_PERCENTILE;
    } else if (scanner_at_number(scanner)) {
        pool->high = scanner_number(scanner);
    } else {
        return scanner_expected(scanner, "a number of sides, % or F");
    }
    return (pool->high >= 1 && pool->high <= POOL_MAX_SIDES) ||
           scanner_fail(scanner, column, "a die has from 1 to %d sides", POOL_MAX_SIDES);
}

static bool add_cut(Pool *pool, Scanner *scanner, int column, PoolCut cut)
{
    int dice = pool_kept(pool, pool->count), left = pool_cut_leaves(cut, dice);
    if (pool->cut_count == POOL_MAX_CUTS)
        return scanner_fail(scanner, column,
                            "the same dice can be kept or dropped at most %d times", POOL_MAX_CUTS);
    if (cut.count > dice)
        return scanner_fail(scanner, column, "there %s only %d %s to %s", dice > 1 ? "are" : "is",
                            dice, dice > 1 ? "dice" : "die", cut.keeps ? "keep" : "drop");
    if (!left)
        return scanner_fail(scanner, column, "this would leave no dice");
    pool->cuts[pool->cut_count++] = cut;
    return true;
}

bool pool_parse_s(Pool *pool, Scanner *scanner)
{
    int column = scanner->at;
    scanner_take(scanner, "s");
    if (!scanner_at_number(scanner))
        return scanner_expected(scanner, "how many dice to drop");
    return add_cut(pool, scanner, column, (PoolCut){.count = scanner_number(scanner)});
}

/* Other rollers read k3 and d1 in different ways, so the h or l is not optional. */
static bool parse_cut(Pool *pool, Scanner *scanner)
{
    int column = scanner->at;
    PoolCut cut = {.keeps = scanner_sees(scanner, "k"), .count = 1};
    cut.highest = scanner_take(scanner, cut.keeps ? "kh" : "dh");
    if (!cut.highest && !scanner_take(scanner, cut.keeps ? "kl" : "dl"))
        return scanner_fail(scanner, column,
                            cut.keeps ? "write kh or kl to keep the highest or lowest"
                                      : "write dl or dh to drop dice, or + to add more");
    if (scanner_at_number(scanner))
        cut.count = scanner_number(scanner);
    return add_cut(pool, scanner, column, cut);
}

static bool parse_reroll(Pool *pool, Scanner *scanner)
{
    int column = scanner->at;
    int sign = scanner_take(scanner, "-") ? -1 : 1;
    if (!scanner_at_number(scanner))
        return scanner_expected(scanner, "a value to reroll");
    int value = sign * scanner_number(scanner);
    if (value < pool->low || value > pool->high)
        return scanner_fail(scanner, column, "this die shows only %d to %d", pool->low, pool->high);
    if (pool_rerolls(pool, value))
        return scanner_fail(scanner, column, "%d is already rerolled", value);
    if (pool->reroll_count == POOL_MAX_REROLLS)
        return scanner_fail(scanner, column, "at most %d values can be rerolled", POOL_MAX_REROLLS);
    pool->rerolls[pool->reroll_count++] = value;
    return true;
}

static bool parse_modifiers(Pool *pool, Scanner *scanner)
{
    for (bool good = true; good;) {
        int column = scanner->at;
        if (scanner_take(scanner, "!")) {
            good = !pool->explodes || scanner_fail(scanner, column, "these dice already explode");
            pool->explodes = true;
        } else if (scanner_take(scanner, "r")) {
            good = parse_reroll(pool, scanner);
        } else if (scanner_sees(scanner, "s")) {
            good = pool_parse_s(pool, scanner);
        } else if (scanner_sees(scanner, "k") || scanner_sees(scanner, "d")) {
            good = parse_cut(pool, scanner);
        } else {
            return true;
        }
        if (good && !final_faces(pool))
            return scanner_fail(scanner, column,
                                "this roll would never end: every face calls for another die");
    }
    return false;
}

bool pool_parse(Pool *pool, Scanner *scanner)
{
    return parse_count(pool, scanner) && scanner_take(scanner, "d") && parse_sides(pool, scanner) &&
           parse_modifiers(pool, scanner);
}
