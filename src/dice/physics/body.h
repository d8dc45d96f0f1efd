/* A rigid body: how it answers an impulse, and how it moves when nothing touches it.
 * Units are centimetres, grams and seconds. Vectors are in the world's axes. */
#ifndef DICE_PHYSICS_BODY_H
#define DICE_PHYSICS_BODY_H

#include "ttyarcade/dice/solid.h"

#define GRAVITY 981.0

typedef struct {
    const Solid *solid;
    Pose pose;
    Vec3 velocity, spin;
    double still;       /* seconds for which it has hardly moved */
    double knock_speed; /* of its hardest impact so far, or 0 */
    Vec3 knock_place;

    /* Kept to hand for the solver. */
    Vec3 axis; /* the solid's y */
    double per_mass;
    double per_inertia;       /* across the axis */
    double per_inertia_extra; /* what to add to that along the axis */
} Body;

Body body_new(const Solid *solid, Pose pose, Vec3 velocity, Vec3 spin);
/* Of motion and height together. */
double body_energy(const Body *body);
/* Turns it as it would turn in flight. This is exact, however long the time. */
void body_tumble(Body *body, double time);
/* The most that tumbling can accelerate any corner. */
double body_whirl(const Body *body);

/* A direction in the world, in the body's own axes. */
static inline Vec3 body_local(const Body *body, Vec3 direction)
{
    return quat_rotate(quat_inverse(body->pose.turn), direction);
}

/* How far it extends from its centre in a direction. */
static inline double body_reach(const Body *body, Vec3 direction)
{
    return solid_reach(body->solid, body_local(body, direction));
}

/* The spin that an angular momentum gives it: the inverse of its inertia tensor. */
static inline Vec3 body_spin_from(const Body *body, Vec3 momentum)
{
    return vec_along(vec_scale(momentum, body->per_inertia), body->axis,
                     body->per_inertia_extra * vec_dot(body->axis, momentum));
}

/* An arm leads from the centre to a point of the body. */
static inline Vec3 body_velocity_at(const Body *body, Vec3 arm)
{
    return vec_add(body->velocity, vec_cross(body->spin, arm));
}

static inline void body_push(Body *body, Vec3 arm, Vec3 impulse)
{
    body->velocity = vec_along(body->velocity, impulse, body->per_mass);
    body->spin = vec_add(body->spin, body_spin_from(body, vec_cross(arm, impulse)));
}

/* What body_push would add to body_velocity_at. */
static inline Vec3 body_response(const Body *body, Vec3 arm, Vec3 impulse)
{
    Vec3 spin = body_spin_from(body, vec_cross(arm, impulse));
    return vec_along(vec_cross(spin, arm), impulse, body->per_mass);
}

#endif
