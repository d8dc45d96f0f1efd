#include "gun.h"

#include "ttyarcade/time.h"

#define EASE_RATE 10
/* Nearer to the up axis than this share of its distance, a target has no bearing. */
#define OVERHEAD 1e-6

Vec3 aim_direction(Aim aim)
{
    double level = cosine(aim.pitch);
    return vec3(level * sine(aim.yaw), sine(aim.pitch), -level * cosine(aim.yaw));
}

double lean_size(Lean lean)
{
    return sqrt(lean.east * lean.east + lean.north * lean.north);
}

Quat lean_rotation(Lean lean)
{
    double angle = lean_size(lean);
    return angle > 0 ? quat_about(vec_unit(vec3(-lean.north, 0, -lean.east)), angle)
                     : QUAT_IDENTITY;
}

Lean lean_of(Quat base)
{
    Vec3 up = quat_rotate(base, vec3(0, 1, 0));
    Vec3 dip = vec_scale(vec_unit(vec3(up.x, 0, up.z)), arccos(up.y));
    return (Lean){dip.x, -dip.z};
}

bool lean_equal(Lean a, Lean b)
{
    return a.east == b.east && a.north == b.north;
}

Lean lean_toward(Lean from, Lean goal, double step)
{
    double gap = lean_size((Lean){goal.east - from.east, goal.north - from.north});
    if (gap <= step)
        return goal;
    return (Lean){lerp(from.east, goal.east, step / gap), lerp(from.north, goal.north, step / gap)};
}

Aim gun_aim_at(const Gun *gun, Vec3 target)
{
    Vec3 local = quat_rotate(quat_inverse(gun->base), target);
    double level = sqrt(local.x * local.x + local.z * local.z);
    bool overhead = level <= OVERHEAD * fabs(local.y);
    return (Aim){overhead ? gun->aim.yaw : arctan2(local.x, -local.z), arctan2(local.y, level)};
}

Reach gun_reach(const Drive *drive, Aim wanted)
{
    if (wanted.pitch > drive->highest)
        return REACH_HIGH;
    return wanted.pitch < drive->lowest ? REACH_LOW : REACH_OK;
}

/* How much of the gap one tick closes. */
static double slew(double gap, double rate, bool eased)
{
    if (eased)
        return gap * fmin(1, EASE_RATE * TICK_SECONDS);
    return clamp(gap, -rate * TICK_SECONDS, rate * TICK_SECONDS);
}

void gun_track(Gun *gun, const Drive *drive, Aim wanted)
{
    Aim *aim = &gun->aim;
    double yaw_gap = angle_wrap(wanted.yaw - aim->yaw);
    double pitch_gap = clamp(wanted.pitch, drive->lowest, drive->highest) - aim->pitch;
    aim->yaw = angle_wrap(aim->yaw + slew(yaw_gap, drive->yaw_rate, drive->eased));
    aim->pitch = clamp(aim->pitch + slew(pitch_gap, drive->pitch_rate, drive->eased), drive->lowest,
                       drive->highest);
}

bool gun_settled(const Gun *gun, Aim wanted)
{
    return fabs(angle_wrap(wanted.yaw - gun->aim.yaw)) < GUN_SETTLED &&
           fabs(wanted.pitch - gun->aim.pitch) < GUN_SETTLED;
}

Quat gun_rotator(const Gun *gun)
{
    return quat_mul(gun->base, quat_about(vec3(0, 1, 0), -gun->aim.yaw));
}

Quat gun_barrel(const Gun *gun)
{
    return quat_mul(gun_rotator(gun), quat_about(vec3(1, 0, 0), gun->aim.pitch));
}

Vec3 gun_direction(const Gun *gun)
{
    return quat_rotate(gun_barrel(gun), vec3(0, 0, -1));
}

void aim_fields(Aim *aim, Fields *fields)
{
    field_real(fields, "yaw", &aim->yaw, -2 * PI, 2 * PI);
    field_real(fields, "pitch", &aim->pitch, -PI / 2, PI / 2);
}

void lean_fields(Lean *lean, Fields *fields, const char *name, double limit)
{
    fields_enter(fields, name, -1);
    field_real(fields, "east", &lean->east, -limit, limit);
    field_real(fields, "north", &lean->north, -limit, limit);
    fields_leave(fields);
}
