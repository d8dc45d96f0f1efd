#include "reckoning.h"

#include "ttyarcade/maths.h"

static bool works(const Ship *ship, const SeaLeg *leg, SailorRole role)
{
    int berth = ship_berth_of(ship, role);
    return berth >= 0 && !leg_silences(leg, ship, berth);
}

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
    bool mermaid = works(ship, leg, ROLE_MERMAID);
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

static int find_pattern(DicePattern pattern, const FaceGroup *groups, int count, int skips)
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
    return shapes[pattern].row
               ? find_row(groups, count, shapes[pattern].row, skips)
               : find_alike(groups, count, shapes[pattern].alike, shapes[pattern].others);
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
    int faces = 0, gilded = 0, highest = 0;
    for (int die = 0; die < SHIP_DICE; die++)
        if (sum->counted >> die & 1) {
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
    case CUE_PURSE: return ship->gold;
    case CUE_RETHROWS: return leg->rethrows;
    case CUE_THIRD_THROW: return leg->throws >= 3;
    case CUE_LAST_HAND: return leg->hands == 1;
    case CUE_REPEAT: return (int)sum->pattern == leg->last;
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
            int times = count_cue(sum, ship, leg, sailor, each) * (1 + sailor->decorated);
            if (times)
                give(sum, -1, berth, gift, amount_of(rule, times));
        }
}

/* `sum` arrives with its faces, its pattern and that pattern's dice. */
static void add_up(Reckoning *sum, const Ship *ship, const SeaLeg *leg)
{
    int each = 1 + works(ship, leg, ROLE_MONKEY);
    int least = works(ship, leg, ROLE_COOPER) ? 1 : BIG_FACE;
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
    add_crew(sum, ship, leg, each);
    sum->miles = sum->rig.pips * sum->rig.wind;
}

Reckoning reckon(const Ship *ship, const SeaLeg *leg, const int *dice)
{
    Reckoning bare = {0};
    FaceGroup groups[SHIP_DICE];
    read_faces(ship, leg, dice, bare.faces);
    int count = group_faces(bare.faces, groups), skips = works(ship, leg, ROLE_SMUGGLER);
    int barred = leg->hazard == HAZARD_WHIRLPOOL ? leg->used : 0;
    Reckoning best = bare;
    for (DicePattern pattern = PATTERN_HIGH_DIE; pattern < PATTERNS; pattern++) {
        int counted = barred >> pattern & 1 ? 0 : find_pattern(pattern, groups, count, skips);
        if (!counted)
            continue;
        Reckoning tried = bare;
        tried.pattern = pattern;
        tried.counted = counted;
        add_up(&tried, ship, leg);
        if (tried.miles >= best.miles)
            best = tried;
    }
    return best;
}
