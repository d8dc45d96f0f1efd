/* Scalar maths that gives the same bits on every system.
 *
 * libm's sin, cos, atan2, exp and pow differ between systems, so rules never call them. sqrt,
 * fabs, floor, round and fmod are exact and may be used freely. Angles are in radians. */
#ifndef TTYARCADE_MATHS_H
#define TTYARCADE_MATHS_H

#include <math.h>

#define PI 3.14159265358979323846
#define DEGREE (PI / 180)

double sine(double angle);
double cosine(double angle);
/* The angle of (x, y), in [-PI, PI]; 0 at the origin. */
double arctan2(double y, double x);
/* Clamps x to [-1, 1] first. */
double arccos(double x);
/* The same direction, in [-PI, PI). */
double angle_wrap(double angle);
/* The nearest eighth of a turn, from 0 to 7. */
int angle_eighth(double angle);

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int x, int low, int high)
{
    return min_int(max_int(x, low), high);
}

static inline double clamp(double x, double low, double high)
{
    return x < low ? low : x > high ? high : x;
}

static inline double lerp(double from, double to, double share)
{
    return from + (to - from) * share;
}

/* Rounds to a cell. Far-off values saturate, so that any projected point is safe to draw. */
static inline int nearest_int(double x)
{
    return x > -1e6 ? (int)floor((x < 1e6 ? x : 1e6) + 0.5) : -1000000;
}

#endif
