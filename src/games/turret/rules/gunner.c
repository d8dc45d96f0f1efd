#include "gunner.h"

#include "range.h"

#define NOTCH_TICKS 50
#define NOTCH_MAX 8
#define FIRING_ARC (5 * DEGREE)
#define SNAP_ASIDE 0.45  /* how far out of the plane the barrel may point */
#define SNAP_CHANCE 0.02 /* in a tick */
#define FAN (17 * DEGREE)
#define LESSON_TICKS (20 * TICK_RATE) /* after which it learns a trick anyway */
#define TRICKS_MAX 20
#define RELOAD_MAX 170
#define LAID_TICKS 30 /* of warning, so that even a shot from close by can be dodged */
#define FLASH_TICKS 8

Drive gunner_drive(double rate, bool eased)
{
    return (Drive){-10 * DEGREE, 89 * DEGREE, rate * DEGREE, rate * DEGREE, eased};
}

static void set_notches(Rescue *rescue, int notches)
{
    rescue->notches = clamp_int(notches, -NOTCH_MAX, NOTCH_MAX);
    rescue->gun.base = lean_rotation((Lean){rescue->notches * RANGE_TILT_STEP, 0});
}

void gunner_reset(Rescue *rescue)
{
    rescue->gun.aim = (Aim){-PI / 2, 0};
    rescue->reload = RELOAD_MAX;
    rescue->strain = rescue->flash = 0;
    set_notches(rescue, 0);
}

void gunner_learn(Rescue *rescue)
{
    rescue->tricks = min_int(rescue->tricks + 1, TRICKS_MAX);
    rescue->lesson = 0;
}

static double haste(const Rescue *rescue)
{
    return 1 + 0.08 * rescue->tricks;
}

static double power(const Rescue *rescue)
{
    return (rescue->tricks >= TRICK_MOTORS ? 1.4 : 1) * haste(rescue);
}

static double shell_speed(const Rescue *rescue)
{
    return 9 * haste(rescue);
}

/* A gun that leads expects the helicopter to keep its course as far as the mark. */
static Vec3 quarry(const Rescue *rescue, Vec3 goal)
{
    double speed = vec_length(rescue->velocity);
    if (rescue->tricks < TRICK_LEAD || speed < 0.1)
        return rescue->place;
    double most = vec_distance(goal, rescue->place) / speed;
    Vec3 then = rescue->place;
    for (int i = 0; i < 3; i++) {
        double flight = fmax(vec_length(then) - RESCUE_MUZZLE, 0) / shell_speed(rescue) +
                        LAID_TICKS * TICK_SECONDS;
        then = vec_along(rescue->place, rescue->velocity, rescue->lead * fmin(flight, most));
    }
    return then;
}

static Drive drive_of(const Rescue *rescue)
{
    return gunner_drive(RANGE_RATE * power(rescue), false);
}

bool gunner_is_laid(const Rescue *rescue)
{
    return rescue->phase == RESCUE_FLYING && rescue->reload < LAID_TICKS;
}

int gunner_lines(const Rescue *rescue, Vec3 ways[GUNNER_FAN])
{
    static const int spread[GUNNER_FAN] = {0, -1, 1};
    Drive drive = drive_of(rescue);
    int count = 0;
    for (int i = 0; i < (rescue->tricks >= TRICK_FAN ? GUNNER_FAN : 1); i++) {
        Gun gun = rescue->gun;
        gun.aim.pitch += spread[i] * FAN;
        Vec3 way = gun_direction(&gun);
        if (gun_reach(&drive, gun.aim) == REACH_OK && fabs(way.z) < 2 * SNAP_ASIDE)
            ways[count++] = vec_unit(vec3(way.x, way.y, 0));
    }
    return count;
}

/* Only the middle shell of a fan is flak. */
static void fire(Rescue *rescue)
{
    Vec3 ways[GUNNER_FAN];
    int count = gunner_lines(rescue, ways);
    double speed = shell_speed(rescue);
    int fuse =
        max_int(nearest_int((vec_length(rescue->place) - RESCUE_MUZZLE) / speed * TICK_RATE), 1);
    for (int i = 0; i < count && rescue->shell_count < RESCUE_SHELLS; i++)
        rescue->shells[rescue->shell_count++] =
            (RescueShell){vec_scale(ways[i], RESCUE_MUZZLE), vec_scale(ways[i], speed),
                          rescue->tricks >= TRICK_FLAK && !i ? fuse : 0};
    rescue->reload =
        nearest_int(rng_int(&rescue->rng, RELOAD_MAX - 35, RELOAD_MAX) / haste(rescue));
    rescue->flash = FLASH_TICKS;
    /* Some shots are led less, or a helicopter could swing to and fro for ever. */
    rescue->lead = fmin(rng_real(&rescue->rng, 0, 1.8), 1);
}

/* Returns whether it is on its mark, or on its stop over a helicopter that is under that. Kept
 * waiting, it will take a snap shot, but never while the rotator is half way round. */
static bool track(Rescue *rescue, Vec3 goal)
{
    Drive drive = drive_of(rescue);
    Vec3 target = quarry(rescue, goal);
    Aim wanted = gun_aim_at(&rescue->gun, target);
    gun_track(&rescue->gun, &drive, wanted);
    Gun laid = {rescue->gun.base, {wanted.yaw, clamp(wanted.pitch, drive.lowest, drive.highest)}};
    bool on = vec_distance(gun_direction(&rescue->gun), gun_direction(&laid)) < FIRING_ARC;
    if (gun_reach(&drive, wanted) == REACH_LOW && ++rescue->strain * power(rescue) >= NOTCH_TICKS) {
        rescue->strain = 0;
        set_notches(rescue, rescue->notches + (target.x > 0 ? 1 : -1));
    }
    return on || (fabs(gun_direction(&rescue->gun).z) < SNAP_ASIDE &&
                  rng_chance(&rescue->rng, SNAP_CHANCE));
}

void gunner_tick(Rescue *rescue, Vec3 goal)
{
    if (gunner_is_laid(rescue) || track(rescue, goal) || rescue->reload > LAID_TICKS)
        rescue->reload--;
    if (!rescue->reload)
        fire(rescue);
    if (++rescue->lesson >= LESSON_TICKS)
        gunner_learn(rescue);
}

void gunner_fields(Rescue *rescue, Fields *f)
{
    aim_fields(&rescue->gun.aim, f);
    field_int(f, "notches", &rescue->notches, -NOTCH_MAX, NOTCH_MAX);
    field_int(f, "strain", &rescue->strain, 0, NOTCH_TICKS);
    field_int(f, "reload", &rescue->reload, 1, RELOAD_MAX);
    field_real(f, "lead", &rescue->lead, 0, 1);
    field_int(f, "flash", &rescue->flash, 0, FLASH_TICKS);
    field_int(f, "tricks", &rescue->tricks, 0, TRICKS_MAX);
    field_int(f, "lesson", &rescue->lesson, 0, LESSON_TICKS);
    if (fields_loaded(f))
        set_notches(rescue, rescue->notches);
}
