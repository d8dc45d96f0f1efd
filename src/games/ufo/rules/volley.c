#include "volley.h"

#include <limits.h>

#define STAGGER_LEAST 10
#define STAGGER_MOST 40
#define FLOCK_LEAST 3
#define FLOCK_MOST 14
#define THROW_TRIES 12
#define HIDDEN_SAMPLES_MAX 1
#define WIND_PULL 0.8 /* for each step of the wind's strength */
#define DODGER_SWAY 3.0
#define RAIDER_SWAY 1.0
#define STRIKE_DEPTH 13.0 /* where an attack ends */
#define BOLT_TICKS 200
#define CRATE_TICKS 228 /* it falls as far as the horizon */
#define SWOOP_TICKS 48
#define HOVER_DEPTH 28.0 /* an abductor works in front of the balloons, so that none hides it */
#define HOVER_UP 0.205
#define HOVER_SHARE 0.64 /* of the size of a saucer, since it is so near */
#define FRAGMENT_SHARE 0.8
#define FRAGMENT_SIZE_MAX 15.0
#define FRAGMENT_LIFT 0.6 /* of gravity: fragments are light, and leave time to hit both */

static int draw(Rng *rng, const Ruler *ruler, RulerItem rule)
{
    return rng_int(rng, ruler->spans[rule].low, ruler->spans[rule].high);
}

static bool draw_chance(Rng *rng, const Ruler *ruler, RulerItem rule)
{
    return rng_int(rng, 1, 100) <= ruler->spans[rule].low;
}

DiscColour ufo_volley_colour(Rng *rng, const Ruler *ruler)
{
    int odds = 0;
    for (int i = 0; i < DISC_COLOURS; i++)
        odds += ruler->colours[i];
    DiscColour colour = 0;
    for (int ticket = rng_int(rng, 1, odds); ticket > ruler->colours[colour]; colour++)
        ticket -= ruler->colours[colour];
    return colour;
}

void ufo_volley_deal(Rng *rng, int *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        int other = rng_int(rng, 0, i);
        numbers[i] = i;
        numbers[i] = numbers[other];
        numbers[other] = i;
    }
}

static DiscRole draw_role(Rng *rng, const Ruler *ruler)
{
    if (draw_chance(rng, ruler, RULE_SPLITTERS))
        return ROLE_SPLITTER;
    if (draw_chance(rng, ruler, RULE_RAIDERS))
        return ROLE_RAIDER;
    if (draw_chance(rng, ruler, RULE_GUNNERS))
        return ROLE_GUNNER;
    return draw_chance(rng, ruler, RULE_DODGERS) ? ROLE_DODGER : ROLE_PLAIN;
}

int ufo_volley_wind(Rng *rng, const Ruler *ruler)
{
    int strength = draw(rng, ruler, RULE_WIND);
    return rng_chance(rng, 0.5) ? strength : -strength;
}

int ufo_volley_outfit(Disc *disc, Rng *rng, const VolleyOrder *order)
{
    int size = draw(rng, order->ruler, RULE_SIZE);
    int speed = draw(rng, order->ruler, RULE_SPEED);
    disc->colour = ufo_volley_colour(rng, order->ruler);
    disc->armour = disc->role != ROLE_SPLITTER && draw_chance(rng, order->ruler, RULE_ARMOUR);
    disc->size = size * NOTCHES_A_SIZE;
    disc->points = ufo_rulebook_points(order->book, disc->colour, size, speed);
    return speed;
}

static void aim_at_player(Disc *disc, Rng *rng)
{
    double across = rng_real(rng, -0.28, 0.28);
    disc->goal = bearing_place((Bearing){across, rng_real(rng, 0.02, 0.16)}, STRIKE_DEPTH);
}

Vec3 ufo_volley_pull(const VolleyOrder *order)
{
    double gravity = GRAVITY * (order->ruler->scene == SCENE_MOON ? MOON_GRAVITY : 1);
    return vec3(order->wind * WIND_PULL, -gravity, 0);
}

void ufo_volley_dive(Disc *disc, Rng *rng, int speed)
{
    disc->role = ROLE_RAIDER;
    disc->sway = RAIDER_SWAY;
    disc->turn = min_int(disc->life / 2, 50);
    disc->life = disc->turn + 220 - 3 * speed;
    aim_at_player(disc, rng);
}

/* The heading turns towards the far side of the field, so that the disc crosses the range. */
static void draw_throw(Disc *disc, Rng *rng, const VolleyOrder *order, int speed, int delay)
{
    const Ruler *ruler = order->ruler;
    int from = draw(rng, ruler, RULE_FROM);
    int angle = draw(rng, ruler, RULE_ANGLE);
    int heading = draw(rng, ruler, RULE_HEADING);
    ufo_disc_launch(disc, ufo_trap(from / 100.0),
                    ufo_launch_velocity(speed, angle, from > 0 ? -heading : heading),
                    ufo_volley_pull(order), delay);
}

/* At how many sampled moments it is behind rock or another saucer. A short flight is worse still.
 */
static int hidden_samples(const Disc *disc, const Sky *sky)
{
    int hidden = 0;
    for (int age = TICK_RATE; age <= 4 * TICK_RATE; age += TICK_RATE / 2) {
        Silhouette own = ufo_disc_silhouette(disc, age);
        bool covered = ufo_scene_rock(sky->scene, own.at);
        for (const Disc *other = sky->pool.discs; other < disc; other++) {
            if (!other->in_use)
                continue;
            Silhouette seen = ufo_disc_silhouette(other, age + other->age - disc->age);
            covered |= bearing_gap(own.at, seen.at) < own.radius + seen.radius;
        }
        hidden += covered;
    }
    return hidden + (disc->life <= 3 * TICK_RATE) * FLIGHT_MAX;
}

void ufo_volley_befriend(Disc *disc, const VolleyOrder *order)
{
    disc->role = ROLE_FRIEND;
    disc->cargo = FRIEND_ENVOY;
    disc->armour = 0;
    disc->points = order->book->prices[PRICE_FRIEND];
    disc->size = fmax(disc->size, SMALLEST_MARKED);
}

/* A throw that would not show well is drawn again, a few times, and the best is kept. */
static void throw_saucer(Gallery *gallery, Disc *disc, const VolleyOrder *order, DiscRole role,
                         int delay)
{
    Rng *rng = &gallery->rng;
    disc->role = role;
    int speed = ufo_volley_outfit(disc, rng, order);
    if (role == ROLE_FRIEND)
        ufo_volley_befriend(disc, order);
    disc->sway = role == ROLE_DODGER ? DODGER_SWAY : role == ROLE_RAIDER ? RAIDER_SWAY : 0;
    disc->turn = FLIGHT_MAX; /* the throw is measured first, with the engines off */
    Disc best = *disc;
    for (int tries = 0, least = INT_MAX; tries < THROW_TRIES && least > HIDDEN_SAMPLES_MAX;
         tries++) {
        draw_throw(disc, rng, order, speed, delay);
        int hidden = hidden_samples(disc, &gallery->sky);
        if (hidden < least) {
            least = hidden;
            best = *disc;
        }
    }
    *disc = best;
    disc->turn = min_int(disc->life / 2, 110);
    if (role == ROLE_RAIDER)
        ufo_volley_dive(disc, rng, speed);
}

int ufo_volley_abductor(Gallery *gallery, const VolleyOrder *order, int prey, int delay)
{
    Rng *rng = &gallery->rng;
    for (int tries = 1; tries < HERD_SIZE && !order->prey[prey]; tries++)
        prey = (prey + 1) % HERD_SIZE;
    Disc *disc = ufo_pool_take(&gallery->sky.pool);
    if (!disc)
        return 0;
    disc->role = ROLE_ABDUCTOR;
    int speed = ufo_volley_outfit(disc, rng, order);
    disc->size = HOVER_SHARE * (disc->size + 3);
    disc->cargo = prey;
    disc->goal = bearing_place((Bearing){ufo_herd_across(prey), HOVER_UP}, HOVER_DEPTH);
    disc->origin = bearing_place((Bearing){prey < HERD_SIZE / 2 ? 0.4 : -0.4, 0.42}, 70);
    disc->turn = SWOOP_TICKS;
    disc->age = -delay;
    disc->life = SWOOP_TICKS + 220 - 4 * speed + ESCAPE_TICKS;
    return 1;
}

static int drop_pickup(Gallery *gallery, int delay)
{
    Disc *disc = ufo_pool_take(&gallery->sky.pool);
    if (!disc)
        return 0;
    disc->role = ROLE_PICKUP;
    disc->cargo = rng_int(&gallery->rng, 0, PICKUP_KINDS - 1);
    disc->size = 8;
    disc->sway = 0.6;
    Bearing at = {rng_real(&gallery->rng, -0.5, 0.5), RANGE_TOP - 0.03};
    ufo_disc_launch(disc, bearing_place(at, TRAP_DEPTH), vec3(0, -3.6, 0), vec3(0, 0, 0), delay);
    disc->life = min_int(disc->life, CRATE_TICKS);
    return 1;
}

/* A balloon drifts across in front of the saucers, for a trial or two. */
static void send_balloon(Gallery *gallery, int points)
{
    Disc *disc = ufo_pool_take(&gallery->sky.pool);
    if (!disc)
        return;
    double side = rng_chance(&gallery->rng, 0.5) ? 1 : -1;
    Bearing at = {side * 0.53, rng_real(&gallery->rng, 0.08, 0.26)};
    disc->role = ROLE_FRIEND;
    disc->size = 10;
    disc->points = points;
    ufo_disc_launch(disc, bearing_place(at, TRAP_DEPTH - 1), vec3(-side * 3.2, 0.4, 0),
                    vec3(0, 0, 0), 0);
}

/* At night a friend goes up among the saucers, and wears a letter as they do. */
static void send_envoy(Gallery *gallery, const VolleyOrder *order, int delay)
{
    Disc *disc = ufo_pool_take(&gallery->sky.pool);
    if (disc)
        throw_saucer(gallery, disc, order, ROLE_FRIEND, delay);
}

int ufo_volley_launch(Gallery *gallery, const VolleyOrder *order)
{
    Rng *rng = &gallery->rng;
    const Ruler *ruler = order->ruler;
    int sent = 0, delay = order->start;
    for (int due = draw(rng, ruler, RULE_DISCS); sent < due; sent++) {
        Disc *disc = ufo_pool_take(&gallery->sky.pool);
        if (!disc)
            break;
        throw_saucer(gallery, disc, order, draw_role(rng, ruler), delay);
        delay += order->wait * (disc->role == ROLE_SPLITTER ? 3 : 1 + disc->armour);
        delay += order->flock ? rng_int(rng, FLOCK_LEAST, FLOCK_MOST)
                              : rng_int(rng, STAGGER_LEAST, STAGGER_MOST);
    }
    if (draw_chance(rng, ruler, RULE_ABDUCTORS) && order->prey) {
        int prey = rng_int(rng, 0, HERD_SIZE - 1);
        sent += ufo_volley_abductor(gallery, order, prey, rng_int(rng, order->start, delay));
    }
    if (draw_chance(rng, ruler, RULE_PICKUPS))
        sent += drop_pickup(gallery, rng_int(rng, order->start, (order->start + delay) / 2));
    bool fair = ruler->spans[RULE_FRIENDS].low == 100; /* else one balloon at a time is enough */
    if (!draw_chance(rng, ruler, RULE_FRIENDS))
        return sent;
    if (ruler->scene >= SCENE_CITY && !fair)
        send_envoy(gallery, order, rng_int(rng, order->start, (order->start + delay) / 2));
    else if (fair || !ufo_pool_find(&gallery->sky.pool, ROLE_FRIEND))
        send_balloon(gallery, order->book->prices[PRICE_FRIEND]);
    return sent;
}

int ufo_volley_fragment(Gallery *gallery, const Disc *parent, int age, int side)
{
    Disc *disc = ufo_pool_take(&gallery->sky.pool);
    if (!disc)
        return 0;
    disc->colour = parent->colour;
    disc->size = fmin(parent->size * FRAGMENT_SHARE, FRAGMENT_SIZE_MAX);
    disc->points = parent->points;

    /* Thrown along the line of sight and up from it, so that both pieces stay in range wherever the
     * parent was; the lower it was, the harder. */
    Silhouette seen = ufo_disc_silhouette(parent, age);
    Bearing at = {clamp(seen.at.across, -0.45, 0.45), clamp(seen.at.up, -0.03, 0.4)};
    Vec3 kick = vec3(3 * side - 8 * at.across, 9 - 16 * at.up, 0);
    ufo_disc_launch(disc, bearing_place(at, clamp(seen.depth, TRAP_DEPTH, 100)),
                    vec_along(kick, vec3(at.across, at.up, -1), 3),
                    vec3(0, -GRAVITY * FRAGMENT_LIFT, 0), 0);
    return 1;
}

Disc *ufo_volley_attacker(Gallery *gallery, DiscRole role, Vec3 from, int points, int delay)
{
    Disc *disc = ufo_pool_take(&gallery->sky.pool);
    if (!disc)
        return NULL;
    bool raider = role == ROLE_RAIDER;
    *disc = (Disc){.in_use = true,
                   .colour = DISC_RED,
                   .role = role,
                   .points = points,
                   .size = raider ? 12 : 4,
                   .origin = from,
                   .velocity = vec3(from.x > 0 ? -8 : 8, -3, 0),
                   .sway = raider ? RAIDER_SWAY : 0,
                   .age = -delay,
                   .life = BOLT_TICKS + raider * TICK_RATE / 2};
    aim_at_player(disc, &gallery->rng);
    return disc;
}
