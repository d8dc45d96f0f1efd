#include "tricks.h"

#define ESCORT_SHARE 50 /* whatever comes from a boss is worth its points over this */
#define PORT_SIZE 9
#define KNOT_SIZE 8
#define KNOT_TICKS 190
#define KNOT_GRACE_TICKS 60 /* more from a lesser boss, for each of the herd that is left */
#define KNOT_GAP_TICKS 40
#define KNOT_LOW (-0.04) /* as bearings: where it starts, and where its catch is aboard */
#define KNOT_HIGH 0.14
#define KNOT_DRAW 0.6 /* of the way out from the middle that it ends */
#define PORT_TICKS 80 /* for each port that is open, and two more */
#define BALL_TICKS 235
#define BALL_GAP_TICKS 55
#define MASK_SIZE 11
#define MASK_PITCH 0.22 /* as bearings */
#define MASK_HEIGHT 0.24
#define MASK_ARC 0.13
#define HUNG_HEIGHT 0.06 /* of those that hang under a ship, which stays in sight */
#define HUNG_ARC 0.07
#define MASK_TICKS (MASK_SETTLED_TICKS + 240)
#define HATCH_SIZE 11
#define HATCH_PITCH 0.62 /* of the ship's radius */
#define HATCH_TICKS 170
#define SPUR_SIZE 8
#define SPUR_TICKS 100 /* for each, and one more */
#define CLAW_SIZE 12
#define CLAW_TURNS 4
#define STING_SIZE 11
#define STING_HITS 3
#define STING_TICKS 270
#define RAY_SIZE 7
#define RAY_TICKS 240
#define RAY_GAP_TICKS 80
#define RAGE_GAP_TICKS 15
#define RAGE_HASTE_TICKS 45 /* off the flight of a bolt, for each step */
#define POINTS_MOST (RANK_MAX + 1)

/* Adds a port to the sky, with what all of a ship's have in common. Returns 0 if there is no room.
 */
static int open_port(Gallery *gallery, const Disc *ship, Disc port)
{
    Disc *disc = ufo_pool_take(&gallery->sky.pool);
    if (!disc)
        return 0;
    *disc = port;
    disc->in_use = true;
    disc->colour = DISC_RED;
    disc->role = ROLE_PORT;
    disc->boss = ship->boss;
    disc->trick = ship->trick;
    disc->points = ship->points / ESCORT_SHARE;
    return 1;
}

static int throw_lassos(Gallery *gallery, const Disc *ship, const VolleyOrder *order, int count)
{
    int prey[HERD_SIZE], sent = 0, life = KNOT_TICKS;
    for (int i = 0; i < HERD_SIZE && ship->boss != BOSS_MOTHERSHIP; i++)
        life += KNOT_GRACE_TICKS * order->prey[i];
    ufo_volley_deal(&gallery->rng, prey, HERD_SIZE);
    for (int i = 0; i < HERD_SIZE && sent < count; i++) {
        if (!order->prey[prey[i]])
            continue;
        double across = ufo_herd_across(prey[i]);
        sent += open_port(
            gallery, ship,
            (Disc){.cargo = prey[i],
                   .size = KNOT_SIZE,
                   .origin = bearing_place((Bearing){across, KNOT_LOW}, TRAP_DEPTH),
                   .goal = bearing_place((Bearing){across * KNOT_DRAW, KNOT_HIGH}, TRAP_DEPTH),
                   .age = -ROPE_TICKS - sent * KNOT_GAP_TICKS,
                   .life = life});
    }
    return sent;
}

static double radius_of(const Disc *ship)
{
    return ship->size * NOTCH * TRAP_DEPTH / 2;
}

/* Opens a port that rides on the ship, so many of its radii from the middle. */
static int mount_port(Gallery *gallery, const Disc *ship, Bearing place, Disc port)
{
    double radius = radius_of(ship);
    port.origin = vec_add(ship->origin, vec3(place.across * radius, place.up * radius, 0.1));
    port.velocity = ship->velocity;
    port.turn = ship->age;
    return open_port(gallery, ship, port);
}

static int number_ports(Gallery *gallery, const Disc *ship, int count)
{
    /* They hang below the ship, and leave it in sight. */
    static const Bearing places[] = {{-1, -0.45}, {1, -0.45}, {-0.36, -0.58}, {0.36, -0.58}};
    int ranks[COUNT(places)], sent = 0;
    count = min_int(count, COUNT(places));
    ufo_volley_deal(&gallery->rng, ranks, count);
    for (int i = 0; i < count; i++)
        sent += mount_port(gallery, ship, places[i],
                           (Disc){.rank = ranks[i],
                                  .cargo = ranks[i],
                                  .size = PORT_SIZE,
                                  .life = (count + 2) * PORT_TICKS});
    return sent;
}

/* Only the one with no hostage brings a shell. */
static int open_hatches(Gallery *gallery, const Disc *ship, int count)
{
    int outlaw = rng_int(&gallery->rng, 0, count - 1);
    for (int i = 0; i < count; i++)
        mount_port(gallery, ship, (Bearing){(i - (count - 1) / 2.0) * HATCH_PITCH, -0.3},
                   (Disc){.rank = i != outlaw, .size = HATCH_SIZE, .life = HATCH_TICKS});
    return 1;
}

/* They run out one by one, so that their fireballs do not all come at once. */
static int spin_spurs(Gallery *gallery, const Disc *ship, int count)
{
    double radius = radius_of(ship);
    int sent = 0;
    for (int i = 0; i < count; i++)
        sent += mount_port(gallery, ship, (Bearing){0, 0},
                           (Disc){.size = SPUR_SIZE,
                                  .goal = vec3(0.8 * radius, 0.45 * radius, 2 * PI * i / count),
                                  .life = (i + 2) * SPUR_TICKS});
    return sent;
}

static int snap_claws(Gallery *gallery, const Disc *ship)
{
    int first = rng_int(&gallery->rng, 0, 1), sent = 0;
    for (int i = 0; i < 2; i++)
        sent += mount_port(
            gallery, ship, (Bearing){(2 * i - 1) * CLAW_PLACE.across, CLAW_PLACE.up},
            (Disc){.cargo = i != first, .size = CLAW_SIZE, .life = CLAW_TURNS * CLAW_TICKS});
    return sent;
}

static int lash_sting(Gallery *gallery, const Disc *ship)
{
    double radius = radius_of(ship), start = rng_chance(&gallery->rng, 0.5) ? PI / 2 : -PI / 2;
    return mount_port(gallery, ship, (Bearing){0, -0.35},
                      (Disc){.armour = STING_HITS - 1,
                             .size = STING_SIZE,
                             .goal = vec3(0.8 * radius, -0.25 * radius, start),
                             .life = STING_TICKS});
}

/* The inner cannons strike first, so that no two rays cross. */
static int aim_rays(Gallery *gallery, const Disc *ship, int count)
{
    int side = rng_chance(&gallery->rng, 0.5) ? 1 : -1, sent = 0;
    for (int i = 0; i < count; i++, side = -side)
        sent += mount_port(
            gallery, ship, (Bearing){side * (i < 2 ? 0.3 : 0.8), i < 2 ? -0.36 : -0.26},
            (Disc){.armour = 1, .size = RAY_SIZE, .life = RAY_TICKS + i * RAY_GAP_TICKS});
    return sent;
}

static Disc *attacker(Gallery *gallery, const Disc *from, DiscRole role, int delay)
{
    Vec3 place = vec_add(ufo_disc_place(from, from->age), vec3(0, -2, 1));
    int points = from->role == ROLE_MOTHERSHIP ? from->points / ESCORT_SHARE : from->points;
    return ufo_volley_attacker(gallery, role, place, points, delay);
}

int ufo_trick_escort(Gallery *gallery, const Disc *ship, int delay)
{
    return attacker(gallery, ship, ROLE_RAIDER, delay) != NULL;
}

/* Returns what it comes to. */
static int change_rage(DiscPool *pool, int change)
{
    for (Disc *ship = pool->discs; ship < pool->discs + POOL_SIZE; ship++)
        if (ship->role == ROLE_MOTHERSHIP)
            return ship->cargo = clamp_int(ship->cargo + change, 0, RAGE_MAX);
    return 0;
}

int ufo_trick_lapse(Gallery *gallery, const Disc *port)
{
    int rage = change_rage(&gallery->sky.pool, 1);
    for (int i = 0; i < rage; i++) {
        Disc *bolt = attacker(gallery, port, ROLE_BOLT, i * RAGE_GAP_TICKS);
        if (!bolt)
            return i;
        bolt->life -= (rage - 1) * RAGE_HASTE_TICKS;
        bolt->velocity.x *= 1 - i; /* they fan out */
    }
    return rage;
}

/* They come down the left and the right by turns. */
static int hurl_balls(Gallery *gallery, const Disc *ship, int count)
{
    int side = rng_chance(&gallery->rng, 0.5) ? 1 : -1;
    for (int i = 0; i < count; i++, side = -side) {
        Disc *ball = attacker(gallery, ship, ROLE_BOLT, i * BALL_GAP_TICKS);
        if (!ball)
            return i;
        ball->trick = TRICK_BALL;
        ball->life = BALL_TICKS;
        ball->velocity.x = side * fabs(ball->velocity.x);
        ball->goal.x = side * fabs(ball->goal.x);
    }
    return count;
}

static Vec3 mask_slot(int slot, int count, double height)
{
    return bearing_place((Bearing){(slot - (count - 1) / 2.0) * MASK_PITCH, height}, TRAP_DEPTH);
}

/* Only the real one brings a shell. */
static int shuffle_masks(Gallery *gallery, const Disc *ship, int count)
{
    int slots[3][POINTS_MOST], arcs[POINTS_MOST];
    bool hung = ship->boss != BOSS_PHANTOM;
    double height = hung ? HUNG_HEIGHT : MASK_HEIGHT;
    for (int i = 0; i < COUNT(slots); i++)
        ufo_volley_deal(&gallery->rng, slots[i], count);
    ufo_volley_deal(&gallery->rng, arcs, count);
    for (int i = 0; i < count; i++) {
        Vec3 goal = mask_slot(slots[1][i], count, height);
        double arc = (hung ? HUNG_ARC : MASK_ARC) * TRAP_DEPTH * (2.0 * arcs[i] / (count - 1) - 1);
        open_port(gallery, ship,
                  (Disc){.rank = i,
                         .size = MASK_SIZE,
                         .origin = mask_slot(slots[0][i], count, height),
                         .goal = goal,
                         .velocity = vec3(mask_slot(slots[2][i], count, height).x - goal.x, arc, 0),
                         .life = MASK_TICKS});
    }
    return 1;
}

int ufo_trick_play(Gallery *gallery, const Disc *ship, const VolleyOrder *order, int count)
{
    switch (ship->trick) {
    case TRICK_LASSO: return throw_lassos(gallery, ship, order, count);
    case TRICK_ORDER: return number_ports(gallery, ship, count);
    case TRICK_BALL: return hurl_balls(gallery, ship, count);
    case TRICK_HATCH: return open_hatches(gallery, ship, count);
    case TRICK_SPUR: return spin_spurs(gallery, ship, count);
    case TRICK_CLAW: return snap_claws(gallery, ship);
    case TRICK_STING: return lash_sting(gallery, ship);
    case TRICK_RAY: return aim_rays(gallery, ship, count);
    default: return shuffle_masks(gallery, ship, count);
    }
}

static void shut_ports(Gallery *gallery)
{
    for (const Disc *port; (port = ufo_pool_find(&gallery->sky.pool, ROLE_PORT));)
        ufo_gallery_remove(gallery, port);
}

void ufo_trick_spring(Gallery *gallery, const Disc *bait, int age)
{
    ufo_sky_show(&gallery->sky, EFFECT_FOOLED, bait, age, (int)bait->trick);
    if (bait->role == ROLE_PORT)
        shut_ports(gallery);
    else
        ufo_gallery_remove(gallery, bait);
}

int ufo_trick_succeed(Gallery *gallery, BossTrick trick)
{
    /* The longer a trick takes, the more it is worth. */
    static const int blows[TRICK_COUNT] = {1, 2, 1, 2, 4, 2, 1, 2, 3, 1};
    Disc *discs = gallery->sky.pool.discs;
    change_rage(&gallery->sky.pool, -1);
    if (trick == TRICK_MASK || trick == TRICK_HATCH)
        shut_ports(gallery);
    for (Disc *disc = discs; trick == TRICK_ORDER && disc < discs + POOL_SIZE; disc++)
        disc->rank -= disc->rank > 0;
    return blows[trick];
}
