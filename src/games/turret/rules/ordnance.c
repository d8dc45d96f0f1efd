#include "ordnance.h"

#define STACK_HALF 1.5
#define KEG_RADIUS 1.7
#define GUN_RADIUS 2.2
#define CHAIN_RADIUS 4
#define CHAIN_TICKS 9
#define EMBER_SPEED 24
#define STRIDE 0.5
#define KEG_POINTS 25 /* for the first of a string, twice that for the second, and so on */
#define HIT_POINTS 200
#define WRECK_POINTS 1000

void ordnance_moor(Rescue *rescue)
{
    const Mooring *mooring = &rescue_mission(rescue)->moorings[rescue->mooring];
    for (int i = 0; i < RESCUE_KEGS; i++)
        rescue->kegs[i] = vec3(mooring->x + i * mooring->east, mooring->y + i * mooring->up, 0);
    rescue->keg_count = RESCUE_KEGS;
    rescue->keg_wait = 0;
}

void ordnance_launch(Rescue *rescue, RescueShell shell)
{
    if (rescue->shell_count < RESCUE_SHELLS)
        rescue->shells[rescue->shell_count++] = shell;
}

void ordnance_flare(Rescue *rescue, FlareKind kind, Vec3 place, int points)
{
    rescue->score = min_int(rescue->score + points, RESCUE_COUNT_MAX);
    if (rescue->flare_count < RESCUE_FLARES)
        rescue->flares[rescue->flare_count++] = (Flare){kind, place, 0, points};
}

Vec3 ordnance_drifted(Vec3 place, Vec3 velocity)
{
    Vec3 next = vec_along(place, velocity, TICK_SECONDS);
    return vec3(clamp(next.x, -RESCUE_FAR, RESCUE_FAR), clamp(next.y, -RESCUE_FAR, RESCUE_FAR), 0);
}

static bool is_in_stack(const Rescue *rescue, Vec3 place)
{
    const RescueMission *mission = rescue_mission(rescue);
    for (int i = 0; i < mission->stack_count; i++)
        if (fabs(place.x - mission->stacks[i].x) < STACK_HALF &&
            place.y < mission->stacks[i].y + 0.5)
            return true;
    return false;
}

static bool is_open(const Rescue *rescue, Vec3 place)
{
    return place.y >= RESCUE_SEA && place.y < RESCUE_HIGH + 2 && fabs(place.x) < RESCUE_EDGE + 5 &&
           !is_in_stack(rescue, place);
}

double ordnance_reach(const Rescue *rescue, Vec3 from, Vec3 way)
{
    int strides = 0;
    while (strides * STRIDE < 2 * RESCUE_FAR &&
           is_open(rescue, vec_along(from, way, strides * STRIDE)))
        strides++;
    return strides * STRIDE;
}

/* The helicopter is longer than it is tall. */
static bool touches(Vec3 helicopter, Vec3 place)
{
    return vec_length(vec3(fmax(fabs(helicopter.x - place.x) - 1, 0), helicopter.y - place.y, 0)) <
           1.15;
}

bool ordnance_crosses(const Rescue *rescue, Vec3 from, Vec3 way, Vec3 place)
{
    for (int i = (int)(ordnance_reach(rescue, from, way) / STRIDE); i--;)
        if (touches(place, vec_along(from, way, i * STRIDE)))
            return true;
    return false;
}

Vec3 ordnance_bait(const Rescue *rescue, Vec3 near)
{
    Vec3 pivot = rescue_pivot(rescue, !rescue->gunners[0].armour), best = rescue_goal(rescue);
    double least = 2 * RESCUE_FAR;
    for (int x = -RESCUE_EDGE; x <= RESCUE_EDGE; x += RESCUE_STEP_X)
        for (int y = RESCUE_LOW + RESCUE_STEP_Y; y < RESCUE_HIGH; y += RESCUE_STEP_Y) {
            Vec3 place = vec3(x, y, 0), way = vec_unit(vec_sub(place, pivot));
            double far = vec_distance(place, near);
            for (int i = 0; i < rescue->keg_count && far < least; i++)
                if (y >= rescue_floor(rescue, x) &&
                    ordnance_crosses(rescue, pivot, way, rescue->kegs[i])) {
                    best = place;
                    least = far;
                }
        }
    return best;
}

/* The last of a string throws an ember at the nearest gun. */
static void throw_ember(Rescue *rescue, Vec3 from)
{
    Vec3 gap = vec3(0, 2 * RESCUE_FAR, 0);
    for (int i = 0; i < MISSION_GUNS; i++)
        if (rescue->gunners[i].armour &&
            vec_distance(rescue_pivot(rescue, i), from) < vec_length(gap))
            gap = vec_sub(rescue_pivot(rescue, i), from);
    rescue->trail = (EmberTrail){.from = from};
    ordnance_launch(rescue, (RescueShell){from, vec_scale(vec_unit(gap), EMBER_SPEED), true});
}

static bool burst_keg(Rescue *rescue, Vec3 place, double radius)
{
    for (int i = 0; i < rescue->keg_count; i++) {
        Vec3 keg = rescue->kegs[i];
        if (vec_distance(keg, place) >= radius)
            continue;
        rescue->kegs[i] = rescue->kegs[--rescue->keg_count];
        ordnance_flare(rescue, FLARE_KEG, keg, KEG_POINTS * (RESCUE_KEGS - rescue->keg_count));
        if (!rescue->keg_count)
            throw_ember(rescue, keg);
        return true;
    }
    return false;
}

static bool strike_gun(Rescue *rescue, Vec3 place)
{
    for (int i = 0; i < MISSION_GUNS; i++) {
        Gunner *gunner = &rescue->gunners[i];
        if (!gunner->armour || vec_distance(rescue_pivot(rescue, i), place) >= GUN_RADIUS)
            continue;
        gunner->armour--;
        gunner->stun = RESCUE_STUN_TICKS;
        gunner->reload = rescue_mission(rescue)->warning + 1;
        ordnance_flare(rescue, gunner->armour ? FLARE_HIT : FLARE_WRECK, rescue_pivot(rescue, i),
                       gunner->armour ? HIT_POINTS : WRECK_POINTS);
        return true;
    }
    return false;
}

static bool strike_helicopter(Rescue *rescue, Vec3 place)
{
    if (rescue->phase != RESCUE_FLYING || rescue->daze || !touches(rescue->place, place))
        return false;
    ordnance_flare(rescue, FLARE_HIT, rescue->place, 0);
    rescue->hits++;
    rescue->daze = RESCUE_DAZE_TICKS;
    if (!--rescue->hull) {
        rescue->phase = RESCUE_FALLING;
        rescue->velocity = vec3(rescue->place.x < 0 ? -2 : 2, 7, 0);
    }
    return true;
}

/* Whether it flies on. */
static bool fly_shell(Rescue *rescue, RescueShell *shell)
{
    Vec3 place = shell->place = ordnance_drifted(shell->place, shell->velocity);
    if (shell->ember)
        rescue->trail = (EmberTrail){rescue->trail.from, place, RESCUE_TRAIL_TICKS};
    if (strike_gun(rescue, place))
        return false;
    if (shell->ember)
        return fabs(place.x) < RESCUE_FAR && fabs(place.y) < RESCUE_FAR;
    if (strike_helicopter(rescue, place) || burst_keg(rescue, place, KEG_RADIUS))
        return false;
    if (place.y < RESCUE_SEA || is_in_stack(rescue, place))
        ordnance_flare(rescue, place.y < RESCUE_SEA ? FLARE_SPLASH : FLARE_CHIP, place, 0);
    return is_open(rescue, place);
}

static void age_flares(Rescue *rescue)
{
    int kept = 0;
    for (int i = 0; i < rescue->flare_count; i++) {
        Flare flare = rescue->flares[i];
        if (++flare.age % CHAIN_TICKS == 0 && flare.kind == FLARE_KEG)
            burst_keg(rescue, flare.place, CHAIN_RADIUS);
        if (flare.age < RESCUE_FLARE_TICKS)
            rescue->flares[kept++] = flare;
    }
    rescue->flare_count = kept;
}

void ordnance_tick(Rescue *rescue)
{
    age_flares(rescue);
    rescue->trail.ticks -= rescue->trail.ticks > 0;
    int kept = 0;
    for (int i = 0; i < rescue->shell_count; i++)
        if (fly_shell(rescue, &rescue->shells[i]))
            rescue->shells[kept++] = rescue->shells[i];
    rescue->shell_count = kept;
    if (rescue->phase == RESCUE_FLYING && !rescue->keg_count && rescue_armour(rescue) &&
        rescue->shots && ++rescue->keg_wait >= ORDNANCE_KEG_TICKS) {
        /* The first mooring comes first, since it is out of line with the ship. */
        const RescueMission *mission = rescue_mission(rescue);
        bool first = rescue_armour(rescue) == mission->gun_count * mission->armour;
        int step = first ? 0 : rng_int(&rescue->rng, 1, MISSION_MOORINGS - 1);
        rescue->mooring = (rescue->mooring + step) % MISSION_MOORINGS;
        ordnance_moor(rescue);
    }
}
