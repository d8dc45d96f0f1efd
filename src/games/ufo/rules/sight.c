#include "sight.h"

#define CLOSING_LEAST 3
#define CLOSING_HURRIED 16 /* at most, on what will not wait */
#define SWEEP_TICKS_MOST 64
#define SWEEP_TICKS_LEAST 34
#define SWEEP_TICKS_A_NOTCH 3 /* of a saucer's size */
/* A sweep reaches so many of the disc's radii from its middle, and a margin beyond. */
#define SWEEP_RADII 1.5
#define SWEEP_MARGIN (4.5 * NOTCH)
#define TIER 100.0         /* more than any cost within a tier of targets */
#define PORT_ASIDE 6       /* the cost of being off an arrow's line, for a port */
#define TRAVEL_TICKS 8     /* to reach a disc, however far off */
#define RUN_UP (3 * NOTCH) /* it closes in from this far outside its sweep */

const Disc *ufo_sight_quarry(const Gunsight *sight, const Sky *sky)
{
    return sight->quarry ? &sky->pool.discs[sight->quarry - 1] : NULL;
}

int ufo_sweep_ticks(const Disc *disc)
{
    if (!ufo_disc_is_saucer(disc) || disc->role == ROLE_ABDUCTOR)
        return SWEEP_TICKS;
    return clamp_int(nearest_int(SWEEP_TICKS_A_NOTCH * disc->size), SWEEP_TICKS_LEAST,
                     SWEEP_TICKS_MOST);
}

static Silhouette last_seen(const Disc *disc, int ago)
{
    return ufo_disc_silhouette(disc, clamp_int(disc->age - ago, 0, disc->life));
}

static double sweep_reach(Silhouette seen)
{
    return SWEEP_RADII * seen.radius + SWEEP_MARGIN;
}

Bearing ufo_sight_place(const Gunsight *sight, const Sky *sky, int ago)
{
    const Disc *disc = ufo_sight_quarry(sight, sky);
    int age = sight->age - ago;
    if (!disc || age <= 0)
        return sight->from;
    Silhouette seen = last_seen(disc, ago);
    double phase = PI * max_int(age - sight->closing, 0) / ufo_sweep_ticks(disc);
    double reach = sweep_reach(seen) + RUN_UP * fmax(1 - (double)age / sight->closing, 0);
    double across = seen.at.across - sight->heading * reach * cosine(phase);
    double to_come = fmax(1 - (double)age / min_int(sight->closing, TRAVEL_TICKS), 0);
    return bearing_in_range((Bearing){lerp(across, sight->from.across, to_come * to_come),
                                      lerp(seen.at.up, sight->from.up, to_come * to_come)});
}

int ufo_sight_lateness(const Gunsight *sight, const Sky *sky, int ago)
{
    const Disc *disc = ufo_sight_quarry(sight, sky);
    int sweep = disc ? ufo_sweep_ticks(disc) : SWEEP_TICKS;
    return (sight->age - ago - sight->closing) % sweep - sweep / 2;
}

static bool behind_rock(const Sky *sky, const Disc *disc)
{
    Silhouette seen = last_seen(disc, 0);
    return ufo_disc_passes_behind(disc, seen) && ufo_scene_rock(sky->scene, seen.at);
}

bool ufo_sight_idle(const Gunsight *sight, const Sky *sky)
{
    const Disc *disc = ufo_sight_quarry(sight, sky);
    if (!disc)
        return true;
    return (sight->age - sight->closing) % ufo_sweep_ticks(disc) == 0 &&
           (behind_rock(sky, disc) || !ufo_disc_is_target(disc));
}

/* A saucer is left to clear the skyline, so that the shooting is done in open sky. */
static bool in_the_open(const Sky *sky, const Disc *disc)
{
    if (!ufo_sky_visibility(sky, disc, 0) || ufo_disc_shuffling(disc, disc->age) ||
        behind_rock(sky, disc))
        return false;
    double up = last_seen(disc, 0).at.up;
    return disc->role > ROLE_PRIZE || up >= SKYLINE_UP || up <= last_seen(disc, 1).at.up;
}

/* The sight solves no riddle, but the last target in the sky is none. */
static bool draws_sight(const Disc *disc, int targets)
{
    return ufo_disc_is_target(disc) && (targets == 1 || !ufo_disc_is_riddle(disc));
}

int ufo_sight_nearest(const Gunsight *sight, const Sky *sky)
{
    const Disc *discs = sky->pool.discs;
    Bearing from = ufo_sight_place(sight, sky, 0);
    int nearest = -1, targets = 0;
    double least = INFINITY;
    for (int i = 0; i < POOL_SIZE; i++)
        targets += discs[i].in_use && ufo_disc_is_target(&discs[i]);
    for (int i = 0; i < POOL_SIZE; i++) {
        const Disc *disc = &discs[i];
        if (!in_the_open(sky, disc) || !draws_sight(disc, targets))
            continue;
        double cost =
            bearing_gap(from, last_seen(disc, 0).at) + (disc->role <= ROLE_PRIZE ? 0 : TIER);
        if (cost < least) {
            nearest = i;
            least = cost;
        }
    }
    return nearest;
}

/* An arrow takes the cheapest: the threat that is soonest to strike, or else the port whose turn
 * it is, or else the port or crate that is most in line, or else the nearest saucer. */
static double arrow_cost(const Disc *disc, double along, double aside)
{
    if (ufo_disc_is_threat(disc))
        return (disc->life - disc->age) * TICK_SECONDS;
    if (ufo_disc_is_due(disc, disc->age))
        return TIER;
    if (disc->role > ROLE_PRIZE)
        return TIER + fabs(along) + PORT_ASIDE * aside;
    return 2 * TIER + along + aside / 2;
}

int ufo_sight_next(const Gunsight *sight, const Sky *sky, int right, int up, int ago)
{
    Bearing from =
        sight->quarry ? last_seen(&sky->pool.discs[sight->quarry - 1], ago).at : sight->from;
    int next = -1;
    double least = INFINITY;
    for (int i = 0; i < POOL_SIZE; i++) {
        const Disc *disc = &sky->pool.discs[i];
        if (i + 1 == sight->quarry || !ufo_disc_is_target(disc) ||
            !ufo_sky_visibility(sky, disc, ago) || ufo_disc_shuffling(disc, disc->age - ago))
            continue;
        Silhouette seen = last_seen(disc, ago);
        double x = seen.at.across - from.across, y = seen.at.up - from.up;
        double along = x * right + y * up;
        double cost = arrow_cost(disc, along, fabs(x * up + y * right));
        /* At rest, any arrow takes what is right under the sight. */
        bool under = !sight->quarry && bearing_gap(seen.at, from) < seen.radius;
        if ((along > NOTCH / 2 || under) && cost < least) {
            next = i;
            least = cost;
        }
    }
    return next;
}

bool ufo_sight_awaits_arrow(const Gunsight *sight, const Sky *sky)
{
    bool found = false;
    for (int way = -1; way <= 1 && !sight->quarry; way += 2)
        found |= ufo_sight_next(sight, sky, way, 0, 0) >= 0 ||
                 ufo_sight_next(sight, sky, 0, way, 0) >= 0;
    return found && ufo_sight_nearest(sight, sky) < 0;
}

void ufo_sight_swing(Gunsight *sight, const Sky *sky, int disc, bool brisk, Rng rng)
{
    rng = rng_seeded(rng.state + (uint64_t)(sky->drift * POOL_SIZE + disc));
    Bearing from = ufo_sight_place(sight, sky, 0);
    Silhouette seen = last_seen(&sky->pool.discs[disc], 0);
    int heading = seen.at.across > from.across ? 1 : -1;
    if (fabs(seen.at.across - heading * sweep_reach(seen)) > RANGE_SIDE)
        heading = -heading;
    const Disc *quarry = &sky->pool.discs[disc];
    /* The closing varies by a whole sweep, so that any moment is as likely a crossing. */
    int most = brisk || quarry->role >= ROLE_GUNNER || ufo_disc_number(quarry)
                   ? CLOSING_HURRIED
                   : CLOSING_LEAST + ufo_sweep_ticks(quarry);
    *sight =
        (Gunsight){sight->raised, from, disc + 1, 0, rng_int(&rng, CLOSING_LEAST, most), heading};
}

void ufo_sight_rest(Gunsight *sight, Bearing at)
{
    *sight = (Gunsight){sight->raised, bearing_in_range(at), .closing = CLOSING_LEAST};
}

/* Format 1 kept a cell of an 80 by 21 picture. */
static Bearing first_format_place(Fields *fields)
{
    int x = 0, y = 0;
    field_int(fields, "x", &x, 0, 79);
    field_int(fields, "y", &y, 0, 20);
    return (Bearing){(x + 0.5) * NOTCH - RANGE_SIDE, RANGE_TOP - (2 * y + 1) * NOTCH};
}

void ufo_sight_fields(Gunsight *sight, Fields *fields)
{
    fields_enter(fields, "sight", -1);
    field_bool(fields, "raised", &sight->raised);
    if (fields_since(fields, 2)) {
        ufo_bearing_fields(&sight->from, fields);
        field_int(fields, "quarry", &sight->quarry, 0, POOL_SIZE);
        field_int(fields, "age", &sight->age, 0, FLIGHT_MAX);
        field_int(fields, "closing", &sight->closing, CLOSING_LEAST,
                  CLOSING_LEAST + SWEEP_TICKS_MOST);
        field_int(fields, "heading", &sight->heading, -1, 1);
    } else {
        ufo_sight_rest(sight, first_format_place(fields));
    }
    fields_leave(fields);
}
