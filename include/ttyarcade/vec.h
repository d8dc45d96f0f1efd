/* Vectors and quaternions, passed by value. Space is right-handed, with y up. */
#ifndef TTYARCADE_VEC_H
#define TTYARCADE_VEC_H

#include "ttyarcade/maths.h"

typedef struct {
    double x, y, z;
} Vec3;

/* A rotation. Every function expects unit length, except quat_unit. */
typedef struct {
    double w, x, y, z;
} Quat;

#define QUAT_IDENTITY ((Quat){1, 0, 0, 0})

static inline Vec3 vec3(double x, double y, double z)
{
    return (Vec3){x, y, z};
}

static inline Vec3 vec_add(Vec3 a, Vec3 b)
{
    return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vec3 vec_sub(Vec3 a, Vec3 b)
{
    return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vec3 vec_scale(Vec3 v, double k)
{
    return vec3(v.x * k, v.y * k, v.z * k);
}

/* from + k * direction */
static inline Vec3 vec_along(Vec3 from, Vec3 direction, double k)
{
    return vec_add(from, vec_scale(direction, k));
}

static inline double vec_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec_cross(Vec3 a, Vec3 b)
{
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double vec_length(Vec3 v)
{
    return sqrt(vec_dot(v, v));
}

static inline double vec_distance(Vec3 a, Vec3 b)
{
    return vec_length(vec_sub(a, b));
}

/* The zero vector stays zero. */
static inline Vec3 vec_unit(Vec3 v)
{
    double length = vec_length(v);
    return length > 0 ? vec_scale(v, 1 / length) : v;
}

/* The rotation b, then a. */
static inline Quat quat_mul(Quat a, Quat b)
{
    return (Quat){a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
                  a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                  a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                  a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w};
}

static inline Quat quat_inverse(Quat q)
{
    return (Quat){q.w, -q.x, -q.y, -q.z};
}

/* Zero becomes the identity. */
static inline Quat quat_unit(Quat q)
{
    double length = sqrt(q.w * q.w + q.x * q.x + q.y * q.y + q.z * q.z);
    if (length == 0)
        return QUAT_IDENTITY;
    double k = 1 / length;
    return (Quat){q.w * k, q.x * k, q.y * k, q.z * k};
}

static inline Vec3 quat_rotate(Quat q, Vec3 v)
{
    Vec3 axis = {q.x, q.y, q.z};
    Vec3 twice = vec_scale(vec_cross(axis, v), 2);
    return vec_add(vec_along(v, twice, q.w), vec_cross(axis, twice));
}

/* Where a solid is: its point p lies at place + quat_rotate(turn, p). */
typedef struct {
    Vec3 place;
    Quat turn;
} Pose;

static inline Vec3 pose_point(Pose pose, Vec3 point)
{
    return vec_add(pose.place, quat_rotate(pose.turn, point));
}

/* Anticlockwise as seen from the tip of the unit axis. */
Quat quat_about(Vec3 axis, double angle);
/* That share of the way from one rotation to the other, at even speed, the short way round. */
Quat quat_slerp(Quat from, Quat to, double share);

#endif
