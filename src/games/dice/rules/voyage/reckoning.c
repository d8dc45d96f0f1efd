#include "reckoning.h"

#include <string.h>

#include "ttyarcade/maths.h"

static int highest_die(const int *faces)
{
    int highest = 0;
    for (int die = 1; die < SHIP_DICE; die++)
        if (faces[die] > faces[highest])
            highest = die;
    return highest;
}

static void read_faces(const Ship *ship, const SeaLeg *leg, const int *dice, int *faces)
{
    bool mermaid = leg_employs(leg, ship, ROLE_MERMAID);
    for (int die = 0; die < SHIP_DICE; die++) {
        faces[die] = mermaid && dice[die] == 1 ? 6 : dice[die];
        if (leg->hazard == HAZARD_FOG && dice[die] == 6)
            faces[die] = 0;
    }
    if (leg->hazard == HAZARD_SERPENT || leg->arms_cut >= KRAKEN_TAKES_DIE)
        faces[highest_die(faces)] = 0;
}

/* The dice of each number that shows, from the highest number down. */
typedef struct {
    int face, count;
    int first[SHIP_DICE + 1]; /* a bit for each of the first so many */
} FaceGroup;

static int group_faces(const int *faces, FaceGroup *groups)
{
    int count = 0;
    for (int face = faces[highest_die(faces)]; face > 0; face--) {
        FaceGroup group = {.face = face};
        for (int die = 0; die < SHIP_DICE; die++)
            if (faces[die] == face) {
                group.first[group.count + 1] = group.first[group.count] | 1 << die;
                group.count++;
            }
        if (group.count)
            groups[count++] = group;
    }
    return count;
}

/* Each of these gives a bit for each die of the highest such pattern, or 0 if there is none. */
static int find_alike(const FaceGroup *groups, int count, int many, int others)
{
    for (int i = 0; i < count; i++)
        for (int j = 0; j < count && groups[i].count >= many; j++)
            if (!others || (j != i && groups[j].count >= others))
                return groups[i].first[many] | groups[j].first[others];
    return 0;
}

static int find_row(const FaceGroup *groups, int count, int length, int skips)
{
    for (int i = 0; i + length <= count; i++)
        if (groups[i].face - groups[i + length - 1].face < length + skips) {
            int dice = 0;
            for (int j = i; j < i + length; j++)
                dice |= groups[j].first[1];
            return dice;
        }
    return 0;
}

/* How the crew bend the patterns: each is 0 or 1. */
typedef struct {
    int skips;       /* numbers that a run may leave out */
    int fewer_alike; /* dice that four or five alike may lack */
    int fewer_in_row;
} PatternLeeway;

static int find_pattern(DicePattern pattern, const FaceGroup *groups, int count,
                        PatternLeeway leeway)
{
    static const struct {
        int alike, others, row;
    } shapes[PATTERNS] = {[PATTERN_HIGH_DIE] = {1, 0, 0},
                          [PATTERN_PAIR] = {2, 0, 0},
                          [PATTERN_TWO_PAIR] = {2, 2, 0},
                          [PATTERN_THREE] = {3, 0, 0},
                          [PATTERN_SMALL_STRAIGHT] = {0, 0, 4},
                          [PATTERN_FULL_HOUSE] = {3, 2, 0},
                          [PATTERN_LARGE_STRAIGHT] = {0, 0, 5},
                          [PATTERN_FOUR] = {4, 0, 0},
                          [PATTERN_FIVE] = {5, 0, 0}};
    int row = shapes[pattern].row, dice = 0;
    int fewer = row ? leeway.fewer_in_row : pattern >= PATTERN_FOUR ? leeway.fewer_alike : 0;
    for (int lack = 0; lack <= fewer && !dice; lack++)
        dice =
            row ? find_row(groups, count, row - lack, leeway.skips)
                : find_alike(groups, count, shapes[pattern].alike - lack, shapes[pattern].others);
    return dice;
}

static int count_shapes(const Ship *ship)
{
    int seen = 1 << SOLID_D6, count = 0;
    for (int die = 0; die < SHIP_DICE; die++) {
        count += !(seen >> ship->kinds[die] & 1);
        seen |= 1 << ship->kinds[die];
    }
    return count;
}

/* How many times a sailor gives their gift. `each` is how many times a die counts. */
static int count_cue(const Reckoning *sum, const Ship *ship, const SeaLeg *leg,
                     const Sailor *sailor, int each)
{
    const RoleRule *rule = &role_rules[sailor->role];
    int dice = 0, faces = 0, gilded = 0, highest = 0;
    for (int die = 0; die < SHIP_DICE; die++)
        if (sum->counted >> die & 1) {
            dice++;
            faces += rule->among >> sum->faces[die] & 1;
            gilded += ship->gilded >> die & 1;
            highest = max_int(highest, sum->faces[die]);
        }
    switch (rule->cue) {
    case CUE_FACES: return each * faces;
    case CUE_GILDED: return each * gilded;
    case CUE_HIGHEST: return each * highest;
    case CUE_PATTERN: return rule->among >> sum->pattern & 1;
    case CUE_GROWTH: return sailor->growth + (rule->among >> sum->pattern & 1);
    case CUE_PURSE: return ship->gold >= PURSER_GOLD ? each * dice : 0;
    case CUE_RETHROWN: return leg->throws > rule->among;
    case CUE_LAST_HAND: return leg->hands == 1;
    case CUE_REPEAT: return (int)sum->pattern == leg->last;
    case CUE_HAZARD: return leg->hazard != HAZARD_NONE;
    case CUE_SHAPES: return count_shapes(ship);
    default: return 0;
    }
}

static void give(Reckoning *sum, int die, int berth, SailorGift gift, int amount)
{
    if (gift == GIFT_GOLD)
        sum->gold += amount;
    else if (gift == GIFT_PIPS)
        sum->rig.pips = min_int(sum->rig.pips + amount, RIG_MOST);
    else if (gift == GIFT_WIND)
        sum->rig.wind = min_int(sum->rig.wind + amount, RIG_MOST);
    else
        sum->rig.wind = min_int((sum->rig.wind * amount + 5) / 10, RIG_MOST);
    sum->steps[sum->step_count++] =
        (ReckoningStep){die, berth, gift, amount, sum->rig, sum->finale};
    sum->finale += berth < 0 ? SHOW_DIE : SHOW_SAILOR;
}

/* Multipliers compound. */
static int amount_of(const RoleRule *rule, int times)
{
    if (rule->gift != GIFT_TIMES)
        return rule->amount * times;
    double tenths = 10;
    while (times--)
        tenths *= rule->amount / 2.0;
    return nearest_int(fmin(tenths, 10.0 * RIG_MOST));
}

static void add_crew(Reckoning *sum, const Ship *ship, const SeaLeg *leg, int each)
{
    for (SailorGift gift = GIFT_GOLD; gift <= GIFT_TIMES; gift++)
        for (int berth = 0; berth < ship->crew_count; berth++) {
            const Sailor *sailor = ship_giver(ship, berth);
            const RoleRule *rule = &role_rules[sailor->role];
            if (rule->gift != gift || leg_silences(leg, ship, berth))
                continue;
            /* A monkey who squared the multipliers would make any throw enough. */
            int times = count_cue(sum, ship, leg, sailor, gift == GIFT_TIMES ? 1 : each) *
                        (1 + sailor->decorated);
            if (times)
                give(sum, -1, berth, gift, amount_of(rule, times));
        }
}

/* `sum` arrives with its faces, its pattern and that pattern's dice. */
static void add_up(Reckoning *sum, const Ship *ship, const SeaLeg *leg)
{
    int each = 1 + leg_employs(leg, ship, ROLE_MONKEY);
    int least = leg_employs(leg, ship, ROLE_COOPER) ? 1 : BIG_FACE;
    sum->rig = leg_rig(leg, ship, sum->pattern);
    sum->finale = SHOW_DIE;
    for (int die = 0; die < SHIP_DICE; die++) {
        sum->counted |= (sum->faces[die] >= least) << die;
        if (!(sum->counted >> die & 1))
            continue;
        give(sum, die, -1, GIFT_PIPS, each * sum->faces[die]);
        if (ship->gilded >> die & 1)
            give(sum, die, -1, GIFT_WIND, each * GILDED_WIND);
    }
    if (sum->pattern != PATTERN_HIGH_DIE)
        add_crew(sum, ship, leg, each);
    sum->miles = sum->rig.pips * sum->rig.wind;
}

static Reckoning reckon_faces(const Ship *ship, const SeaLeg *leg, const int *faces)
{
    Reckoning bare = {0};
    FaceGroup groups[SHIP_DICE];
    memcpy(bare.faces, faces, sizeof bare.faces);
    PatternLeeway leeway = {leg_employs(leg, ship, ROLE_SMUGGLER),
                            leg_employs(leg, ship, ROLE_GHOST),
                            leg_employs(leg, ship, ROLE_STARGAZER)};
    int count = group_faces(faces, groups);
    Reckoning best = bare;
    for (DicePattern pattern = PATTERN_HIGH_DIE; pattern < PATTERNS; pattern++) {
        int counted = leg_bars(leg, pattern) ? 0 : find_pattern(pattern, groups, count, leeway);
        if (!counted)
            continue;
        Reckoning tried = bare;
        tried.pattern = pattern;
        tried.counted = counted;
        add_up(&tried, ship, leg);
        if (tried.miles >= best.miles)
            best = tried;
        best.grandest = pattern;
    }
    return best;
}

/* The die that the witch makes wild, or -1. */
static int wild_die(const Ship *ship, const SeaLeg *leg, const int *dice, const int *faces)
{
    for (int die = 0; die < SHIP_DICE; die++)
        if (dice[die] == 1 && faces[die])
            return leg_employs(leg, ship, ROLE_WITCH) ? die : -1;
    return -1;
}

Reckoning reckon(const Ship *ship, const SeaLeg *leg, const int *dice)
{
    int faces[SHIP_DICE];
    read_faces(ship, leg, dice, faces);
    Reckoning best = reckon_faces(ship, leg, faces);
    int wild = wild_die(ship, leg, dice, faces);
    for (int face = wild < 0 ? 0 : solid_of(ship->kinds[wild])->face_count; face > 0; face--) {
        faces[wild] = face;
        Reckoning tried = reckon_faces(ship, leg, faces);
        if (tried.miles > best.miles)
            best = tried;
    }
    return best;
}
