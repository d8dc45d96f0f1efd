#include "formation.h"

#define SHOWER_TRIAL 9
#define RAID_GAP_TICKS 55
#define MEMBERS_MAX 8
#define PRIZE_SHARE 0.75 /* of the size of a saucer */
#define SMALLEST_PRIZE 11.0

/* One saucer of a pattern. Both places run from -1, the leftmost trap, to 1. */
typedef struct {
    double from, to; /* where it goes up, and where it is seen at the top of its flight */
    int delay;
} PatternPlace;

/* A ruler with few discs sends only the first of them, but never under `least`. */
static const struct {
    int least, most;
    PatternPlace members[MEMBERS_MAX];
} patterns[FORMATION_COUNT] = {
    [FORMATION_V] = {5,
                     7,
                     {{0, 0, 0},
                      {-0.4, -0.4, 30},
                      {0.4, 0.4, 30},
                      {-0.8, -0.8, 60},
                      {0.8, 0.8, 60},
                      {-0.9, -1.1, 110},
                      {0.9, 1.1, 110}}},
    [FORMATION_RIPPLE] = {5,
                          8,
                          {{-0.9, -0.9, 0},
                           {-0.45, -0.45, 30},
                           {0, 0, 60},
                           {0.45, 0.45, 90},
                           {0.9, 0.9, 120},
                           {0.45, 0.45, 170},
                           {0, 0, 200},
                           {-0.45, -0.45, 230}}},
    [FORMATION_PAIRS] = {4,
                         6,
                         {{-0.95, -0.42, 0},
                          {0.1, -0.42, 0},
                          {-0.1, 0.42, 70},
                          {0.95, 0.42, 70},
                          {-0.9, -0.3, 140},
                          {0.3, -0.3, 140}}},
    [FORMATION_FOUNTAIN] = {5,
                            8,
                            {{0, -0.7, 0},
                             {0, 0.7, 25},
                             {0, -0.35, 50},
                             {0, 0.35, 75},
                             {0, -0.7, 120},
                             {0, 0.7, 145},
                             {0, -0.35, 170},
                             {0, 0.35, 195}}},
    [FORMATION_PINCER] = {2, 4, {{-0.95, -1, 0}, {0.95, 1, 0}, {-0.95, -1, 90}, {0.95, 1, 90}}},
    [FORMATION_GOLDEN] = {1, 1, {{-0.95, 0.5, 70}}},
    [FORMATION_SHOWER] = {8,
                          8,
                          {{-0.9, -0.6, 0},
                           {0.9, 0.6, 20},
                           {-0.4, -0.2, 50},
                           {0.4, 0.2, 70},
                           {-0.9, -0.9, 110},
                           {0.9, 0.9, 130},
                           {-0.3, -0.5, 170},
                           {0.3, 0.5, 190}}}};

static bool suits(const VolleyOrder *order, int formation)
{
    const RulerSpan *spans = order->ruler->spans;
    if (formation == FORMATION_RAID)
        return order->prey && spans[RULE_ABDUCTORS].low && spans[RULE_RAIDERS].low;
    return formation != FORMATION_PINCER || spans[RULE_RAIDERS].low;
}

/* The even trials have them, and the shower comes just before the last. */
Formation ufo_formation_draw(Rng *rng, const VolleyOrder *order, int trial, int flown)
{
    int count = order->ruler->spans[RULE_FORMATIONS].low;
    if (trial == SHOWER_TRIAL && count == FORMATIONS_MAX)
        return FORMATION_SHOWER;
    if (trial % 2 || trial > min_int(2 * count, SHOWER_TRIAL))
        return FORMATION_NONE;
    int deck[FORMATION_COUNT], left = 0;
    for (int i = FORMATION_V; i < FORMATION_SHOWER; i++)
        if (!(flown >> i & 1) && suits(order, i) && (flown || i <= FORMATION_PAIRS))
            deck[left++] = i;
    return left ? (Formation)deck[rng_int(rng, 0, left - 1)] : FORMATION_NONE;
}

static int raid_herd(Gallery *gallery, const VolleyOrder *order)
{
    int sent = 0;
    for (int i = 0; i < HERD_SIZE; i++)
        if (order->prey[i])
            sent += ufo_volley_abductor(gallery, order, i, sent * (RAID_GAP_TICKS + order->wait));
    return sent;
}

static int pattern_size(const Ruler *ruler, Formation formation)
{
    int due = ruler->spans[RULE_DISCS].high;
    if (formation == FORMATION_PINCER)
        due = due / 3 * 2;
    due += formation == FORMATION_PAIRS && due % 2;
    return clamp_int(due, patterns[formation].least, patterns[formation].most);
}

/* Each has a colour of its own, so that there is an order worth taking them in; or else is gold. */
static void paint_member(Disc *disc, Rng *rng, const VolleyOrder *order, Formation formation)
{
    const int *prices = order->book->prices;
    DiscColour colour = ufo_volley_colour(rng, order->ruler);
    disc->points += prices[colour] - prices[disc->colour];
    disc->colour = colour;
    disc->armour = 0;
    if (formation >= FORMATION_GOLDEN) {
        disc->role = ROLE_PRIZE;
        disc->size = fmax(disc->size * PRIZE_SHARE, SMALLEST_PRIZE);
    }
    if (formation == FORMATION_GOLDEN)
        disc->points = prices[PRICE_FORMATION];
}

/* All of a pattern share one size, speed and angle from the ruler, and fly true in any wind. */
static int throw_pattern(Gallery *gallery, const VolleyOrder *order, Formation formation)
{
    Rng *rng = &gallery->rng;
    RulerSpan angle = order->ruler->spans[RULE_ANGLE];
    Disc model = {.in_use = true};
    int speed = ufo_volley_outfit(&model, rng, order), side = rng_chance(rng, 0.5) ? 1 : -1;
    Vec3 velocity = ufo_launch_velocity(speed, rng_int(rng, angle.low, angle.high), 0);
    Vec3 pull = vec3(0, ufo_volley_pull(order).y, 0);
    double rise = velocity.y / -pull.y, depth = TRAP_DEPTH - velocity.z * rise;
    if (formation == FORMATION_GOLDEN)
        rise /= 2; /* so it crosses twice as fast */
    int due = pattern_size(order->ruler, formation);
    for (int i = 0; i < due; i++) {
        const PatternPlace *member = &patterns[formation].members[i];
        Disc *disc = ufo_pool_take(&gallery->sky.pool);
        if (!disc)
            return i;
        *disc = model;
        paint_member(disc, rng, order, formation);
        Vec3 origin = ufo_trap(side * member->from);
        velocity.x = (ufo_trap(side * member->to).x * depth / TRAP_DEPTH - origin.x) / rise;
        int turn = formation == FORMATION_PAIRS ? i / 2 : i;
        ufo_disc_launch(disc, origin, velocity, pull, member->delay + turn * order->wait);
        if (formation == FORMATION_PINCER)
            ufo_volley_dive(disc, rng, speed);
    }
    return due;
}

int ufo_formation_launch(Gallery *gallery, const VolleyOrder *order, Formation formation)
{
    if (formation == FORMATION_RAID)
        return raid_herd(gallery, order);
    int sent = formation ? throw_pattern(gallery, order, formation) : 0;
    if (!formation || formation == FORMATION_GOLDEN)
        sent += ufo_volley_launch(gallery, order);
    return sent;
}
