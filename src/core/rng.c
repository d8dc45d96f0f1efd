#include "ttyarcade/rng.h"

Rng rng_seeded(uint64_t seed)
{
    Rng mixer = {seed};
    return (Rng){rng_next(&mixer)};
}

uint64_t rng_next(Rng *rng)
{
    uint64_t bits = rng->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

int rng_int(Rng *rng, int low, int high)
{
    uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    uint64_t uneven = -span % span; /* 2^64 mod span: these draws would favour low results */
    uint64_t bits = rng_next(rng);
    while (bits < uneven)
        bits = rng_next(rng);
    return (int)(low + (int64_t)(bits % span));
}

double rng_real(Rng *rng, double low, double high)
{
    return lerp(low, high, (double)(rng_next(rng) >> 11) * 0x1p-53);
}

bool rng_chance(Rng *rng, double probability)
{
    return rng_real(rng, 0, 1) < probability;
}

/* A uniform point in the unit disc. Returns its squared distance from the centre. */
static double in_disc(Rng *rng, double *x, double *y)
{
    for (;;) {
        *x = rng_real(rng, -1, 1);
        *y = rng_real(rng, -1, 1);
        double squared = *x * *x + *y * *y;
        if (squared > 0 && squared < 1)
            return squared;
    }
}

/* This and the next are Marsaglia's methods, which need no trigonometry. */
Vec3 rng_direction(Rng *rng)
{
    double x, y;
    double squared = in_disc(rng, &x, &y);
    double k = 2 * sqrt(1 - squared);
    return vec3(x * k, y * k, 1 - 2 * squared);
}

Quat rng_orientation(Rng *rng)
{
    Quat q;
    double first = in_disc(rng, &q.w, &q.x);
    double second = in_disc(rng, &q.y, &q.z);
    double k = sqrt((1 - first) / second);
    return (Quat){q.w, q.x, q.y * k, q.z * k};
}
