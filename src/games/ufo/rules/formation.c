#include "formation.h"

#define SWARM_FROM 3         /* formations in a round */
#define SWARM_TRIAL 7        /* in a round that ends in a boss; in any other, it is the last */
#define SWARM_LEAST 14       /* saucers */
#define SWARM_WAIT_TICKS 1.8 /* after each of them, for each step of its size */
#define FLOCK_SIZE_MAX 10    /* so many larger saucers would hide each other in a flock */
#define RAID_GAP_TICKS 70
#define PRIZE_SHARE 0.75 /* of the size of a saucer */
#define SMALLEST_PRIZE 11.0
#define TOP_DEPTH 44.0   /* at which a saucer that is sent to a height reaches it */
#define CLOUD_LEAD 120   /* ticks that a saucer takes to reach a cloud, roughly */
#define CLOUD_REACH 0.45 /* one further out than this is no use to hide in */
#define GUNNER_TICKS 130

/* A round has no raiders or gunners in its set pieces until it has raiders in its other trials. */
static bool suits(const VolleyOrder *order, int formation)
{
    const RulerSpan *spans = order->ruler->spans;
    bool armed = false;
    for (int i = 0; i < MEMBERS_MAX; i++)
        armed |= ufo_disc_is_hostile(&(Disc){.role = ufo_patterns[formation].members[i].role});
    if (formation == FORMATION_RAID)
        return order->prey && spans[RULE_ABDUCTORS].low && spans[RULE_RAIDERS].low;
    return !armed || spans[RULE_RAIDERS].low;
}

/* Each set of formations is a bit for each. */
static int suited_to(const VolleyOrder *order, UfoScene scene)
{
    int set = 0;
    for (int i = FORMATION_NONE + 1; i < FORMATION_COUNT; i++)
        set |= (ufo_patterns[i].scene == scene && suits(order, i)) << i;
    return set;
}

/* Lists all of the set but the swarm, and returns how many. */
static int list_set(int set, int deck[FORMATION_COUNT])
{
    int count = 0;
    for (int i = FORMATION_NONE + 1; i < FORMATION_COUNT; i++)
        if (i != FORMATION_SWARM && set >> i & 1)
            deck[count++] = i;
    return count;
}

static Formation draw_from(Rng *rng, int set)
{
    int deck[FORMATION_COUNT], left = list_set(set, deck);
    return left ? (Formation)deck[rng_int(rng, 0, left - 1)] : FORMATION_NONE;
}

/* The swarm has its place, and the others fall on any trials but the first. With no programme, they
 * are the scene's own and common ones by turns. */
Formation ufo_formation_draw(Rng *rng, const VolleyOrder *order, int trial, int flown)
{
    int count = order->ruler->spans[RULE_FORMATIONS].low, deck[FORMATION_COUNT];
    bool boss = order->ruler->spans[RULE_MOTHERSHIP].low;
    bool swarms = order->programme ? order->programme >> FORMATION_SWARM & 1 : count >= SWARM_FROM;
    int swarm = !swarms ? 0 : boss ? SWARM_TRIAL : TRIALS_A_ROUND;
    if (trial == swarm)
        return FORMATION_SWARM;
    int had = list_set(flown, deck), room = TRIALS_A_ROUND + 1 - trial - boss - (trial < swarm);
    int due = order->programme ? list_set(order->programme & ~flown, deck) : count - swarms - had;
    if (trial == 1 || due <= 0 || rng_int(rng, 1, max_int(room, 1)) > due)
        return FORMATION_NONE;
    if (order->programme)
        return draw_from(rng, order->programme & ~flown);
    int own = had % 2 ? 0 : suited_to(order, order->ruler->scene) & ~flown;
    return draw_from(rng, own ? own : suited_to(order, ANY_SCENE) & ~flown);
}

static int raid_herd(Gallery *gallery, const VolleyOrder *order)
{
    int sent = 0;
    for (int i = 0; i < HERD_SIZE; i++)
        if (order->prey[i])
            sent += ufo_volley_abductor(gallery, order, i, sent * RAID_GAP_TICKS);
    return sent;
}

/* Volley follows volley in one stream, which is the thicker the quicker its saucers are to aim at.
 * Only the first may bring an abductor, or two might come for the same prey. */
static int send_swarm(Gallery *gallery, VolleyOrder order)
{
    const Disc *discs = gallery->sky.pool.discs;
    int sent = 0;
    order.flock = order.flock && order.ruler->spans[RULE_SIZE].high <= FLOCK_SIZE_MAX;
    order.wait = (int)(SWARM_WAIT_TICKS * order.ruler->spans[RULE_SIZE].high);
    for (int last = 1; last && sent < SWARM_LEAST; order.prey = NULL) {
        last = ufo_volley_launch(gallery, &order);
        sent += last;
        for (const Disc *disc = discs; disc < discs + POOL_SIZE; disc++)
            order.start = max_int(order.start, order.wait - disc->age);
    }
    return sent;
}

static int pattern_size(const Ruler *ruler, Formation formation)
{
    int due = ruler->spans[RULE_DISCS].high;
    if (formation == FORMATION_PINCER)
        due = due / 3 * 2;
    due += formation == FORMATION_PAIRS && due % 2;
    return clamp_int(due, ufo_patterns[formation].least, ufo_patterns[formation].most);
}

/* Each has a colour of its own, so that there is an order worth taking them in; or else is gold, or
 * a friend. */
static void paint_member(Disc *disc, Rng *rng, const VolleyOrder *order, DiscRole role)
{
    const int *prices = order->book->prices;
    DiscColour colour = disc->ward == WARD_SOURCE   ? DISC_RED
                        : disc->ward == WARD_ESCORT ? DISC_GREEN
                                                    : ufo_volley_colour(rng, order->ruler);
    disc->points += prices[colour] - prices[disc->colour];
    disc->colour = colour;
    disc->armour = 0;
    if (role == ROLE_PRIZE) {
        disc->role = ROLE_PRIZE;
        disc->size = fmax(disc->size * PRIZE_SHARE, SMALLEST_PRIZE);
    } else if (role == ROLE_FRIEND) {
        ufo_volley_befriend(disc, order);
    }
}

/* Sends the member to that cloud, or else the next that is over the field. */
static void seek_cloud(PatternPlace *member, int which, int drift)
{
    for (int i = 0; i < CLOUD_COUNT; i++) {
        CloudBank bank =
            ufo_scene_cloud((which + i) % CLOUD_COUNT, drift + member->delay + CLOUD_LEAD);
        if (fabs(bank.base.across) > CLOUD_REACH)
            continue;
        member->to = bank.base.across * TRAP_DEPTH / TRAP_REACH;
        member->from = clamp((member->from + member->to) / 2, -0.9, 0.9);
        member->top = bank.base.up + bank.height / 2;
        return;
    }
}

/* Turns a throw so that it tops out where the member should. `haste` is 1, or more to pass there
 * early. */
static Vec3 aim_member(PatternPlace member, Vec3 velocity, double gravity, double haste)
{
    Vec3 origin = ufo_trap(member.from);
    if (member.top > 0) {
        velocity.y = sqrt(2 * gravity * (EYE_HEIGHT + member.top * TOP_DEPTH - origin.y));
        velocity.z = (TRAP_DEPTH - TOP_DEPTH) * gravity / velocity.y;
    }
    double rise = velocity.y / gravity, depth = TRAP_DEPTH - velocity.z * rise;
    velocity.x = (ufo_trap(member.to).x * depth / TRAP_DEPTH - origin.x) / rise * haste;
    return velocity;
}

static void arm_member(Disc *disc, Rng *rng, DiscRole role, int speed)
{
    if (role == ROLE_RAIDER)
        ufo_volley_dive(disc, rng, speed);
    if (role == ROLE_GUNNER) {
        disc->role = role;
        disc->turn = GUNNER_TICKS;
    }
}

/* All of a pattern share one size, speed and angle from the ruler, and fly true in any wind. */
static int throw_pattern(Gallery *gallery, const VolleyOrder *order, Formation formation)
{
    const UfoPattern *pattern = &ufo_patterns[formation];
    Rng *rng = &gallery->rng;
    RulerSpan angle = order->ruler->spans[RULE_ANGLE];
    Disc model = {.in_use = true};
    int speed = ufo_volley_outfit(&model, rng, order);
    int side = pattern->fixed || rng_chance(rng, 0.5) ? 1 : -1;
    Vec3 velocity = ufo_launch_velocity(speed, rng_int(rng, angle.low, angle.high), 0);
    Vec3 pull = vec3(0, ufo_volley_pull(order).y, 0);
    bool golden = formation == FORMATION_GOLDEN;
    int due = pattern_size(order->ruler, formation), sent = 0, numbers[MEMBERS_MAX];
    if (formation == FORMATION_NUMBERS) {
        ufo_volley_deal(rng, numbers, due);
        model.size = fmax(model.size, SMALLEST_MARKED);
    }
    /* These hang in the air, to leave time for choosing. */
    if (formation == FORMATION_NUMBERS || pattern->ward == WARD_ESCORT)
        pull.y = -GRAVITY * MOON_GRAVITY;
    for (int i = 0; i < due; i++) {
        PatternPlace member = pattern->members[i];
        Disc *disc = ufo_pool_take(&gallery->sky.pool);
        if (!disc)
            break;
        *disc = model;
        disc->ward = pattern->ward == WARD_ESCORT && i % 2 ? WARD_SOURCE : pattern->ward;
        paint_member(disc, rng, order, member.role);
        if (golden)
            disc->points = order->book->prices[PRICE_FORMATION];
        if (formation == FORMATION_NUMBERS)
            disc->cargo = numbers[i] + 1;
        member.from *= side;
        member.to *= side;
        if (formation == FORMATION_HIDEOUT || formation == FORMATION_SQUALL)
            seek_cloud(&member, i, gallery->sky.drift);
        ufo_disc_launch(disc, ufo_trap(member.from),
                        aim_member(member, velocity, -pull.y, 1 + golden), pull, member.delay);
        arm_member(disc, rng, member.role, speed);
        sent += ufo_disc_is_target(disc);
    }
    return sent;
}

int ufo_formation_launch(Gallery *gallery, const VolleyOrder *order, Formation formation)
{
    if (formation == FORMATION_RAID)
        return raid_herd(gallery, order);
    if (formation == FORMATION_SWARM)
        return send_swarm(gallery, *order);
    int sent = formation ? throw_pattern(gallery, order, formation) : 0;
    if (!formation || formation == FORMATION_GOLDEN)
        sent += ufo_volley_launch(gallery, order);
    return sent;
}
