#include "sky.h"

#include <float.h>

#define FLARE_TICKS 50 /* a burst lights up a dark sky for so long */
#define HURRY_TICKS 2
#define BLINK_TICKS 100
#define BLINK_ON_TICKS 76

void ufo_sky_tick(Sky *sky)
{
    bool flying = false;
    for (Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++) {
        disc->age += disc->in_use;
        flying |= disc->in_use;
    }
    sky->drift = (sky->drift + flying) % CLOUD_CYCLE;
    ufo_effects_tick(&sky->effects);
}

void ufo_sky_hurry(Sky *sky)
{
    for (Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++)
        if (disc->in_use && disc->role != ROLE_FRIEND && disc->age < disc->life)
            disc->age = min_int(disc->age + HURRY_TICKS, disc->life);
}

void ufo_sky_skip_lull(Sky *sky, int rest)
{
    Disc *discs = sky->pool.discs;
    int lull = FLIGHT_MAX;
    for (const Disc *disc = discs; disc < discs + POOL_SIZE; disc++)
        if (disc->in_use && disc->role != ROLE_FRIEND && disc->age < disc->life)
            lull = min_int(lull, max_int(-disc->age - rest, 0));
    for (Disc *disc = discs; disc < discs + POOL_SIZE; disc++)
        if (disc->age < 0)
            disc->age += min_int(lull, -disc->age);
}

bool ufo_sky_clear(const Sky *sky, int ago)
{
    for (const Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++)
        if (disc->in_use && disc->role != ROLE_FRIEND && disc->age - ago < disc->life)
            return false;
    return true;
}

bool ufo_sky_settled(const Sky *sky)
{
    return ufo_sky_clear(sky, 2 * LAG_MAX);
}

bool ufo_disc_passes_behind(const Disc *disc, Silhouette seen)
{
    bool from_ship = disc->role == ROLE_RAIDER && !disc->turn;
    return (disc->role < ROLE_ABDUCTOR || ufo_disc_is_envoy(disc)) && !from_ship &&
           seen.depth > COVER_DEPTH;
}

static bool is_covered(const Sky *sky, Silhouette seen, int ago)
{
    Bearing left = {seen.at.across - seen.radius, seen.at.up};
    Bearing right = {seen.at.across + seen.radius, seen.at.up};
    return (ufo_scene_rock(sky->scene, left) && ufo_scene_rock(sky->scene, right)) ||
           ufo_scene_clouded(sky->scene, seen.at, (sky->drift - ago + CLOUD_CYCLE) % CLOUD_CYCLE);
}

Visibility ufo_sky_visibility(const Sky *sky, const Disc *disc, int ago)
{
    if (!ufo_disc_flying(disc, ago))
        return SEEN_NOT;
    return ufo_sky_visibility_at(sky, disc, ufo_disc_silhouette(disc, disc->age - ago), ago);
}

Visibility ufo_sky_visibility_at(const Sky *sky, const Disc *disc, Silhouette seen, int ago)
{
    int age = disc->age - ago;
    bool rising = seen.at.up < NEAR_GROUND_UP && age < disc->life / 2;
    if (ufo_disc_passes_behind(disc, seen) && (rising || is_covered(sky, seen, ago)))
        return SEEN_NOT;
    bool phantom = disc->role == ROLE_MOTHERSHIP && disc->boss == BOSS_PHANTOM;
    bool glows = (disc->role >= ROLE_ABDUCTOR && !phantom) || ufo_disc_attacking(disc, age);
    if (glows || !ufo_scene_dark(sky->scene, seen.at) ||
        ufo_effects_recent(&sky->effects, EFFECT_BURST, ago, FLARE_TICKS))
        return SEEN_WHOLE;
    return age % BLINK_TICKS < BLINK_ON_TICKS ? SEEN_LIGHTS : SEEN_NOT;
}

/* Up to 1 where a shot of that spread touches the silhouette, and less towards its middle. */
static double offside(Silhouette seen, Bearing at, double spread)
{
    double up = at.up - seen.at.up;
    double x = fmax(fabs(at.across - seen.at.across) - spread, 0) / seen.radius;
    double y = fmax(fabs(up) - 2 * spread, 0) / (up > 0 ? seen.above : seen.below);
    return x * x + y * y;
}

static bool is_bullseye(Silhouette seen, Bearing at)
{
    return fabs(at.across - seen.at.across) <= fmax(seen.radius / 4, NOTCH / 2) &&
           fabs(at.up - seen.at.up) <= NOTCH;
}

ShotResult ufo_sky_judge(const Sky *sky, Bearing at, double spread, int ago)
{
    ShotResult result = {.disc = -1, .ago = ago, .at = at};
    double least = INFINITY, nearest = INFINITY;
    bool rock = ufo_scene_rock(sky->scene, at);
    for (int i = 0; i < POOL_SIZE; i++) {
        const Disc *disc = &sky->pool.discs[i];
        if (!ufo_disc_flying(disc, ago) || ufo_disc_shuffling(disc, disc->age - ago))
            continue;
        Silhouette seen = ufo_disc_silhouette(disc, disc->age - ago);
        /* The spread is a kindness, so it finds no friend; and the hull never steals a shot. */
        bool target = ufo_disc_is_target(disc);
        if (offside(seen, at, target ? spread : 0) > 1 ||
            (rock && ufo_disc_passes_behind(disc, seen)))
            continue;
        double off =
            disc->role == ROLE_MOTHERSHIP ? DBL_MAX : fmax(offside(seen, at, NOTCH / 2), 1);
        if (off < least || (off == least && seen.depth < nearest)) {
            result.disc = i;
            result.bullseye = is_bullseye(seen, at);
            least = off;
            nearest = seen.depth;
        }
    }
    return result;
}

void ufo_sky_show(Sky *sky, UfoEffectKind kind, const Disc *disc, int age, int number)
{
    Silhouette seen = ufo_disc_silhouette(disc, age);
    DiscColour colour = ufo_disc_shows_colour(disc) ? disc->colour : DISC_RED;
    ufo_effects_add(&sky->effects,
                    (UfoEffect){kind, colour, seen.at, seen.radius, number, 0, {0, 0}});
}

void ufo_sky_fields(Sky *sky, Fields *fields)
{
    ufo_pool_fields(&sky->pool, fields);
    if (!fields_since(fields, 2))
        return;
    sky->scene = field_enum(fields, "scene", sky->scene, ufo_scene_names);
    field_int(fields, "drift", &sky->drift, 0, CLOUD_CYCLE - 1);
    ufo_effects_fields(&sky->effects, fields);
}
