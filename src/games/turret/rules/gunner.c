#include "gunner.h"

#include "ordnance.h"
#include "range.h"

#define NOTCH_MAX 8
#define ROLL_TICKS 480
#define ROLL_NOTCHES 3
#define RATE 130 /* degrees a second */
#define FIRING_ARC (2 * DEGREE)
#define FAN (32 * DEGREE)
#define RELOAD_MAX 600
#define RELOAD_SPREAD 30
#define LESSON_TICKS (9 * TICK_RATE)
#define FLASH_TICKS 8

static void set_notches(Gunner *gunner, int notches)
{
    gunner->notches = clamp_int(notches, -NOTCH_MAX, NOTCH_MAX);
    gunner->gun.base = lean_rotation((Lean){gunner->notches * RANGE_TILT_STEP, 0});
}

/* Two guns take turns. */
void gunners_man(Rescue *rescue)
{
    const RescueMission *mission = rescue_mission(rescue);
    for (int i = 0; i < mission->gun_count; i++) {
        rescue->gunners[i] = (Gunner){
            .gun = {QUAT_IDENTITY, {mission->guns[i].x > mission->ship ? -PI / 2 : PI / 2, 0.4}},
            .armour = mission->armour,
            .reload = mission->warning + TICK_RATE + i * mission->reload / 2};
    }
}

bool gunner_is_laid(const Rescue *rescue, int which)
{
    const Gunner *gunner = &rescue->gunners[which];
    return rescue->phase == RESCUE_FLYING && gunner->armour &&
           gunner->reload < rescue_mission(rescue)->warning;
}

int gunner_lines(const Rescue *rescue, int which, Vec3 ways[GUNNER_FAN])
{
    static const int spread[GUNNER_FAN] = {0, -1, 1};
    if (!gunner_is_laid(rescue, which))
        return 0;
    Drive drive = range_motors(RATE, false);
    int count = 0;
    for (int i = 0; i < (rescue_mission(rescue)->fans ? GUNNER_FAN : 1); i++) {
        Gun gun = rescue->gunners[which].gun;
        gun.aim.pitch += spread[i] * FAN;
        Vec3 way = gun_direction(&gun);
        if (gun_reach(&drive, gun.aim) == REACH_OK && fabs(way.z) < 0.5)
            ways[count++] = vec_unit(vec3(way.x, way.y, 0));
    }
    return count;
}

bool gunners_threaten(const Rescue *rescue, Vec3 place)
{
    Vec3 ways[GUNNER_FAN];
    for (int which = 0; which < MISSION_GUNS; which++)
        for (int i = gunner_lines(rescue, which, ways); i--;)
            if (ordnance_crosses(rescue, rescue_pivot(rescue, which), ways[i], place))
                return true;
    for (int i = 0; i < rescue->shell_count; i++) {
        const RescueShell *shell = &rescue->shells[i];
        if (!shell->ember &&
            ordnance_crosses(rescue, shell->place, vec_unit(shell->velocity), place))
            return true;
    }
    return false;
}

static void fire(Rescue *rescue, int which)
{
    const RescueMission *mission = rescue_mission(rescue);
    Gunner *gunner = &rescue->gunners[which];
    Vec3 ways[GUNNER_FAN], pivot = rescue_pivot(rescue, which);
    for (int i = gunner_lines(rescue, which, ways); i--;)
        ordnance_launch(rescue, (RescueShell){.place = vec_along(pivot, ways[i], GUNNER_MUZZLE),
                                              .velocity = vec_scale(ways[i], mission->speed)});
    gunner->reload = mission->reload - rng_int(&rescue->rng, 0, RELOAD_SPREAD);
    gunner->flash = FLASH_TICKS;
    /* Some shots are led less, or a helicopter could swing to and fro for ever. */
    gunner->lead = mission->leads * fmin(rng_real(&rescue->rng, 0, 1.8), 1);
    rescue->shots = min_int(rescue->shots + 1, RESCUE_COUNT_MAX);
}

static void lean(const RescueMission *mission, Gunner *gunner, int low_side)
{
    if (mission->footing == FOOTING_SHIP) {
        gunner->strain = (gunner->strain + 1) % ROLL_TICKS;
        set_notches(gunner, nearest_int(ROLL_NOTCHES * sine(2 * PI * gunner->strain / ROLL_TICKS)));
    } else if (low_side && ++gunner->strain >= mission->tilt) {
        gunner->strain = 0;
        set_notches(gunner, gunner->notches + low_side);
    }
}

/* Returns whether it may fire: on its mark, or on its stop over a helicopter that is under that. */
static bool track(Rescue *rescue, int which)
{
    const RescueMission *mission = rescue_mission(rescue);
    Gunner *gunner = &rescue->gunners[which];
    Drive drive = range_motors(RATE, false);
    Vec3 pivot = rescue_pivot(rescue, which), way = vec_sub(rescue_goal(rescue), rescue->place);
    Vec3 target = vec_sub(vec_along(rescue->place, way, gunner->lead), pivot);
    Aim wanted = gun_aim_at(&gunner->gun, target);
    gun_track(&gunner->gun, &drive, wanted);
    Gun laid = {gunner->gun.base, {wanted.yaw, clamp(wanted.pitch, drive.lowest, drive.highest)}};
    bool on = vec_distance(gun_direction(&gunner->gun), gun_direction(&laid)) < FIRING_ARC;
    lean(mission, gunner, gun_reach(&drive, wanted) != REACH_LOW ? 0 : target.x > 0 ? 1 : -1);
    return on && (!mission->searchlight ||
                  ordnance_reach(rescue, pivot, vec_unit(target)) >= vec_length(target));
}

/* The very first shot waits a good while for the player to dodge it. */
static bool is_teaching(const Rescue *rescue)
{
    return !rescue->mission && !rescue->shots && rescue->clock < LESSON_TICKS &&
           gunners_threaten(rescue, rescue->place);
}

/* On `late` ticks in every `warning + late`, evenly spread. */
static bool is_holding(const Rescue *rescue, int which, int late)
{
    int period = rescue_mission(rescue)->warning + late;
    return gunner_is_laid(rescue, which) && rescue->clock % period * late % period < late;
}

static void serve(Rescue *rescue, int which)
{
    Gunner *gunner = &rescue->gunners[which];
    if (gunner->stun) {
        gunner->stun--;
    } else if (gunner->reload > 1) {
        if (gunner_is_laid(rescue, which) || track(rescue, which) ||
            gunner->reload > rescue_mission(rescue)->warning)
            gunner->reload--;
    } else if (!is_teaching(rescue)) {
        fire(rescue, which);
    }
}

void gunners_tick(Rescue *rescue, int late)
{
    for (int i = 0; i < MISSION_GUNS; i++) {
        Gunner *gunner = &rescue->gunners[i];
        gunner->flash -= gunner->flash > 0;
        if (gunner->armour && rescue->phase == RESCUE_FLYING && !is_holding(rescue, i, late))
            serve(rescue, i);
    }
}

void gunners_fields(Rescue *rescue, Fields *f)
{
    const RescueMission *mission = rescue_mission(rescue);
    for (int i = 0; i < mission->gun_count; i++) {
        Gunner *gunner = &rescue->gunners[i];
        fields_enter(f, "gun", i);
        aim_fields(&gunner->gun.aim, f);
        field_int(f, "armour", &gunner->armour, 0, mission->armour);
        field_int(f, "notches", &gunner->notches, -NOTCH_MAX, NOTCH_MAX);
        field_int(f, "strain", &gunner->strain, 0, ROLL_TICKS);
        field_int(f, "reload", &gunner->reload, 1, RELOAD_MAX);
        field_int(f, "stun", &gunner->stun, 0, RESCUE_STUN_TICKS);
        field_int(f, "flash", &gunner->flash, 0, FLASH_TICKS);
        field_real(f, "lead", &gunner->lead, 0, 1);
        fields_leave(f);
        if (fields_loaded(f))
            set_notches(gunner, gunner->notches);
    }
}
