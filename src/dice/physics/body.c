#include "body.h"

#define Y_AXIS ((Vec3){0, 1, 0})

Body body_new(const Solid *solid, Pose pose, Vec3 velocity, Vec3 spin)
{
    Body body = {.solid = solid, .pose = pose, .velocity = velocity, .spin = spin};
    body.axis = quat_rotate(pose.turn, Y_AXIS);
    body.per_mass = 1 / solid->mass;
    body.per_inertia = 1 / solid->inertia_across;
    /* Exactly zero where the moments differ by rounding alone, which saves body_tumble a turn. */
    if (fabs(solid->inertia_along * body.per_inertia - 1) > 1e-9)
        body.per_inertia_extra = 1 / solid->inertia_along - body.per_inertia;
    return body;
}

/* A free top spins steadily about its own axis, while that axis swings steadily round the angular
 * momentum. This is the rate of the first; the rest of the spin is the second. */
static double twist_rate(const Body *body)
{
    return vec_dot(body->spin, body->axis) * body->solid->inertia_along * body->per_inertia_extra;
}

double body_energy(const Body *body)
{
    const Solid *solid = body->solid;
    double along = vec_dot(body->spin, body->axis);
    double across_squared = vec_dot(body->spin, body->spin) - along * along;
    double turning = solid->inertia_along * along * along + solid->inertia_across * across_squared;
    double moving = solid->mass * vec_dot(body->velocity, body->velocity);
    return (turning + moving) / 2 + solid->mass * GRAVITY * body->pose.place.y;
}

static Quat rotation(Vec3 spin, double time)
{
    return quat_about(vec_unit(spin), vec_length(spin) * time);
}

void body_tumble(Body *body, double time)
{
    double twist = twist_rate(body);
    Vec3 swing = vec_along(body->spin, body->axis, -twist);
    Quat turn = quat_mul(rotation(swing, time), body->pose.turn);
    if (twist != 0)
        turn = quat_mul(turn, rotation(vec_scale(Y_AXIS, twist), time));
    body->pose.turn = quat_unit(turn);
    body->axis = quat_rotate(body->pose.turn, Y_AXIS);
    body->spin = vec_along(swing, body->axis, twist);
}

double body_whirl(const Body *body)
{
    double squared = vec_dot(body->spin, body->spin), twist = twist_rate(body);
    double wobble = twist != 0 ? fabs(twist) * sqrt(squared) : 0;
    return (squared + wobble) * body->solid->radius;
}
