/* Where other rollers read a form in different ways it is refused, with what to write for each. */
#include "pool_parser.h"

#include <ctype.h>

#include "ttyarcade/maths.h"

typedef struct {
    Pool *pool;
    Scanner *scanner;
    int column; /* of the modifier */
} PoolParser;

#define REFUSE(parser, ...) scanner_fail((parser)->scanner, (parser)->column, __VA_ARGS__)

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

static int count_of(const Pool *pool, ModifierKind kind)
{
    int count = 0;
    for (int i = 0; i < pool->modifier_count; i++)
        count += pool->modifiers[i].kind == kind;
    return count;
}

/* Puts it after all that act before it. */
static bool add(PoolParser *parser, Modifier modifier)
{
    Pool *pool = parser->pool;
    int place = pool->modifier_count++;
    for (; place && pool->modifiers[place - 1].kind > modifier.kind; place--)
        pool->modifiers[place] = pool->modifiers[place - 1];
    pool->modifiers[place] = modifier;
    return isfinite(pool_chances(pool).throws) ||
           REFUSE(parser, "this roll would never end: every face calls for another die");
}

static bool add_cut(PoolParser *parser, Modifier cut)
{
    int dice = pool_cut(parser->pool, parser->pool->count).kept;
    if (count_of(parser->pool, MODIFIER_CUT) == POOL_MAX_CUTS)
        return REFUSE(parser, "the same dice can be kept or dropped at most %d times",
                      POOL_MAX_CUTS);
    if (cut.number > dice)
        return REFUSE(parser, "there %s only %d %s to %s", dice == 1 ? "is" : "are", dice,
                      dice == 1 ? "die" : "dice", cut.keeps ? "keep" : "drop");
    if (cut.number == (cut.keeps ? 0 : dice))
        return REFUSE(parser, "this would leave no dice");
    return add(parser, cut);
}

bool pool_parse_s(Pool *pool, Scanner *scanner)
{
    PoolParser parser = {pool, scanner, scanner->at};
    scanner_take(scanner, "s");
    if (!scanner_at_number(scanner))
        return scanner_expected(scanner, "how many dice to drop");
    return add_cut(&parser,
                   (Modifier){MODIFIER_CUT, .and_below = true, .number = scanner_number(scanner)});
}

static bool parse_cut(PoolParser *parser)
{
    Scanner *scanner = parser->scanner;
    Modifier cut = {MODIFIER_CUT, .keeps = scanner_sees(scanner, "k")};
    cut.and_above = scanner_take(scanner, cut.keeps ? "kh" : "dh");
    cut.and_below = !cut.and_above && scanner_take(scanner, cut.keeps ? "kl" : "dl");
    bool clear = cut.and_above || cut.and_below;
    if (!clear)
        scanner_take(scanner, cut.keeps ? "k" : "d");
    int n = cut.number = scanner_at_number(scanner) ? scanner_number(scanner) : 1;
    if (clear)
        return add_cut(parser, cut);
    if (cut.keeps)
        return REFUSE(parser, "write kh%d to keep the highest, or kl%d the lowest", n, n);
    return REFUSE(parser, "write dl%d to drop the lowest, dh%d the highest, or +d%d to add a die",
                  n, n, n);
}

static bool parse_value(Scanner *scanner, const char *what, int *value)
{
    int sign = scanner_take(scanner, "-") ? -1 : 1;
    if (!scanner_at_number(scanner))
        return scanner_expected(scanner, what);
    *value = sign * scanner_number(scanner);
    return true;
}

static bool parse_face(PoolParser *parser, const char *what, int *face)
{
    const Pool *pool = parser->pool;
    int column = parser->scanner->at;
    return parse_value(parser->scanner, what, face) &&
           ((*face >= pool->low && *face <= pool->high) ||
            scanner_fail(parser->scanner, column, "this die shows only %d to %d", pool->low,
                         pool->high));
}

/* Takes a < or > without an =, if one is next, and returns its direction: -1, 1, or 0 for none. */
static int take_strict(Scanner *scanner)
{
    return scanner_take(scanner, ">") ? 1 : -scanner_take(scanner, "<");
}

static bool parse_reroll(PoolParser *parser)
{
    Scanner *scanner = parser->scanner;
    const char *name = scanner_take(scanner, "ro") ? "ro" : scanner_take(scanner, "rr") ? "rr" : "";
    if (!*name)
        scanner_take(scanner, "r");
    Modifier reroll = {*name && name[1] == 'o' ? MODIFIER_REROLL_ONCE : MODIFIER_REROLL};
    reroll.and_below = scanner_take(scanner, "<=");
    reroll.and_above = !reroll.and_below && scanner_take(scanner, ">=");
    int strict = reroll.and_below || reroll.and_above ? 0 : take_strict(scanner);
    if (!scanner_at_number(scanner) && !scanner_sees(scanner, "-"))
        return REFUSE(parser, "say what to reroll: ro1 rerolls a 1 once, and rr1 until it is gone");
    if (!parse_face(parser, "a value to reroll", &reroll.number))
        return false;
    int n = reroll.number, sign = strict < 0 || reroll.and_below ? '<' : '>';
    if (strict && *name)
        return REFUSE(parser, "write %s%c=%d to leave a %d alone, or %s%c=%d to reroll it too",
                      name, sign, n + strict, n, name, sign, n);
    if (strict)
        return REFUSE(parser,
                      "write ro%c=%d to reroll once or rr%c=%d until it is gone; "
                      "with %d for %d if a %d is rerolled too",
                      sign, n + strict, sign, n + strict, n, n + strict, n);
    if (!*name && (reroll.and_below || reroll.and_above))
        return REFUSE(parser, "write ro%c=%d to reroll once, or rr%c=%d until it is gone", sign, n,
                      sign, n);
    if (pool_matches(parser->pool, reroll.kind, n))
        return REFUSE(parser, "%d is already rerolled", n);
    if (count_of(parser->pool, MODIFIER_REROLL) + count_of(parser->pool, MODIFIER_REROLL_ONCE) ==
        POOL_MAX_REROLLS)
        return REFUSE(parser,
                      "at most %d values can be rerolled one by one: write rr<=%d or the like",
                      POOL_MAX_REROLLS, n);
    return add(parser, reroll);
}

static bool parse_explosion(PoolParser *parser)
{
    Scanner *scanner = parser->scanner;
    Pool *pool = parser->pool;
    if (pool_modifier(pool, MODIFIER_EXPLODE))
        return REFUSE(parser, "these dice already explode");
    pool->compounds = scanner_take(scanner, "!!");
    if (!pool->compounds)
        scanner_take(scanner, "!");
    const char *name = pool->compounds ? "!!" : "!";
    Modifier explode = {MODIFIER_EXPLODE, .and_above = true, .number = pool->high};
    bool spaced = scanner->text[scanner->at - 1] != '!';
    if (!spaced && (scanner_sees(scanner, "=") || scanner_sees(scanner, "<")))
        return REFUSE(parser,
                      "dice explode from a face up, as in %s>=%d; to test the total, bracket them",
                      name, pool->high);
    bool from = scanner_take(scanner, ">="), above = !from && scanner_take(scanner, ">");
    if (!from && !above && (spaced || !scanner_at_number(scanner)))
        return add(parser, explode);
    if (!parse_value(scanner, "a value to explode from", &explode.number))
        return false;
    int n = explode.number;
    if (spaced || n < pool->low || n > pool->high - above)
        return REFUSE(parser,
                      "to test the total, bracket the dice, as in (d6%s)>=%d; to explode "
                      "from a face, write %s>=%d or the like",
                      name, n, name, clamp_int(n, pool->low + 1, pool->high));
    if (above)
        return REFUSE(parser, "write %s>=%d to explode above %d, or %s>=%d on it too", name, n + 1,
                      n, name, n);
    return from ? add(parser, explode)
                : REFUSE(parser, "write %s>=%d to explode on %d or more", name, n, n);
}

/* A modifier that a pool has only one of. Its value may lie past the faces, as sums of !! do. */
static bool parse_single(PoolParser *parser, const char *name, Modifier modifier, const char *what)
{
    scanner_take(parser->scanner, name);
    if (pool_modifier(parser->pool, modifier.kind))
        return REFUSE(parser, "these dice already have a %s", name);
    if (!parse_value(parser->scanner, "a number", &modifier.number))
        return REFUSE(parser, "%s takes a plain number: %s", name, what);
    if (modifier.number < parser->pool->low || modifier.number > POOL_MAX_SIDES)
        return REFUSE(parser, "%s takes a value from %d to %d", name, parser->pool->low,
                      POOL_MAX_SIDES);
    return add(parser, modifier);
}

static bool parse_modifier(PoolParser *parser)
{
    static const struct {
        const char *name, *what;
        Modifier modifier;
    } singles[] = {
        {"min", "min2 counts each die as at least 2", {MODIFIER_MIN}},
        {"max", "max5 counts each die as at most 5", {MODIFIER_MAX}},
        {"t", "t8 counts the dice of 8 or more", {MODIFIER_SUCCESS, .and_above = true}},
        {"f", "f1 takes away the dice of 1 or less", {MODIFIER_FAILURE, .and_below = true}},
    };
    Scanner *scanner = parser->scanner;
    for (int i = 0; i < COUNT(singles); i++)
        if (scanner_sees(scanner, singles[i].name))
            return parse_single(parser, singles[i].name, singles[i].modifier, singles[i].what);
    switch (tolower((unsigned char)scanner->text[scanner->at])) {
    case '!': return parse_explosion(parser);
    case 'r': return parse_reroll(parser);
    case 's': return pool_parse_s(parser->pool, scanner);
    case 'k':
    case 'd': return parse_cut(parser);
    default: return true;
    }
}

/* The modifiers may come in any order, so these wait until all are known. */
static bool check_together(PoolParser *parser)
{
    const Pool *pool = parser->pool;
    const Modifier *min = pool_modifier(pool, MODIFIER_MIN);
    const Modifier *max = pool_modifier(pool, MODIFIER_MAX);
    const Modifier *success = pool_modifier(pool, MODIFIER_SUCCESS);
    const Modifier *failure = pool_modifier(pool, MODIFIER_FAILURE);
    if (min && max && min->number > max->number)
        return REFUSE(parser, "min%d is above max%d", min->number, max->number);
    if (min && min->number > pool->high && !pool->compounds)
        return REFUSE(parser, "this die shows at most %d; to hold the total up, write max(...,%d)",
                      pool->high, min->number);
    if (success && success->number > pool->high && !pool->compounds)
        return REFUSE(parser, "this die shows at most %d; to test the total, write (...)>=%d",
                      pool->high, success->number);
    if (failure && !success)
        return REFUSE(parser, "f%d takes from the successes: say what one is, as in t%df%d",
                      failure->number, pool->high, failure->number);
    if (failure && failure->number >= success->number)
        return REFUSE(parser, "a %d cannot both succeed and fail", success->number);
    return true;
}

bool pool_parse(Pool *pool, Scanner *scanner)
{
    PoolParser parser = {pool, scanner, scanner->at};
    int start = scanner->at;
    pool->count = scanner_at_number(scanner) ? scanner_number(scanner) : 1;
    scanner_take(scanner, "d");
    if (!parse_sides(pool, scanner))
        return false;
    while (parser.column != scanner->at && !scanner_at_prose(scanner)) {
        parser.column = scanner->at;
        if (!parse_modifier(&parser))
            return false;
    }
    parser.column = start;
    return check_together(&parser);
}
