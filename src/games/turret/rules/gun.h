/* A two-axis gun on a base that may lean any way: the tracking that all modes share.
 *
 * Targets are measured from the gun, with north along -z and east along +x. Its pose is two angles,
 * never an accumulated rotation, so neither axis can drift into the other. */
#ifndef TURRET_GUN_H
#define TURRET_GUN_H

#include "ttyarcade/fields.h"

/* Yaw is clockwise from north, and pitch is upward. */
typedef struct {
    double yaw, pitch;
} Aim;

/* How far a base dips toward the east and toward the north. */
typedef struct {
    double east, north;
} Lean;

typedef struct {
    Quat base;
    Aim aim; /* relative to the base */
} Gun;

/* What the motors can do. Rates are a second's worth, and an eased drive ignores them. */
typedef struct {
    double lowest, highest;
    double yaw_rate, pitch_rate;
    bool eased;
} Drive;

typedef enum { REACH_OK, REACH_HIGH, REACH_LOW } Reach;

#define GUN_SETTLED (2 * DEGREE)

Vec3 aim_direction(Aim aim);
/* The angle from level. */
double lean_size(Lean lean);
Quat lean_rotation(Lean lean);
Lean lean_of(Quat base);
bool lean_equal(Lean a, Lean b);
/* Moves at most `step` toward the goal, and stops on it. */
Lean lean_toward(Lean from, Lean goal, double step);

/* The angles that would point at the target, whatever the limits. */
Aim gun_aim_at(const Gun *gun, Vec3 target);
Reach gun_reach(const Drive *drive, Aim wanted);
/* Slews for one tick. */
void gun_track(Gun *gun, const Drive *drive, Aim wanted);
bool gun_settled(const Gun *gun, Aim wanted);

/* Where each part faces in the world. Unturned, a part looks north. */
Quat gun_rotator(const Gun *gun);
Quat gun_barrel(const Gun *gun);
Vec3 gun_direction(const Gun *gun);

/* The base is not saved: each mode derives it from its leans. */
void aim_fields(Aim *aim, Fields *fields);
void lean_fields(Lean *lean, Fields *fields, const char *name, double limit);

#endif
