/* The experiments that the tests run briefly and the benchmark runs at length. */
#ifndef TESTS_DICE_PHYSICS_TRIALS_H
#define TESTS_DICE_PHYSICS_TRIALS_H

#include "dice/physics/world.h"
#include "ttyarcade/rng.h"

#define TRIAL_SURFACE ((Surface){.restitution = 0.4, .friction = 0.5})
/* A throw that takes longer than this is given up, and made again. */
#define TRIAL_TIME_LIMIT 5.0

/* Makes the reference throw, in one engine or another, and returns the number that shows. */
typedef int TrialThrow(const Solid *solid, Rng *rng);

/* The reference throw: shaken, from 5 cm, at 1 to 2 m/s up, up to 0.5 m/s along each level axis,
 * and 20 to 60 rad/s about a random axis. */
static inline Body trial_launch(const Solid *solid, Rng *rng)
{
    Pose pose = {{0, 5, 0}, rng_orientation(rng)};
    Vec3 velocity;
    velocity.x = rng_real(rng, -50, 50);
    velocity.y = rng_real(rng, 100, 200);
    velocity.z = rng_real(rng, -50, 50);
    Vec3 axis = rng_direction(rng);
    return body_new(solid, pose, velocity, vec_scale(axis, rng_real(rng, 20, 60)));
}

static inline void trial_world(World *world, Body body)
{
    world_init(world, TRIAL_SURFACE, TRIAL_SURFACE);
    world->bodies[world->body_count++] = body;
}

static inline int trial_throw(const Solid *solid, Rng *rng)
{
    for (;;) {
        World world;
        trial_world(&world, trial_launch(solid, rng));
        world_advance(&world, TRIAL_TIME_LIMIT);
        int number = solid_read(solid, world.bodies[0].pose);
        if (number && world.bodies[0].still >= WORLD_STILL_TIME)
            return number;
    }
}

/* Against equal shares. `counts` is indexed by the number less one. */
static inline double trial_chi_square(const int *counts, int sides)
{
    double expected = 0, sum = 0;
    for (int i = 0; i < sides; i++)
        expected += (double)counts[i] / sides;
    for (int i = 0; i < sides; i++)
        sum += (counts[i] - expected) * (counts[i] - expected) / expected;
    return sum;
}

/* What a fair die's chi-square exceeds once in a thousand runs. */
static inline double trial_chi_square_limit(SolidKind kind)
{
    static const double limits[SOLID_KINDS] = {16.27, 20.52, 24.32, 27.88, 31.26, 43.82};
    return limits[kind];
}

/* The root mean square of the errors, in percentage points, against real throws of 15 steel cuboids
 * (Mathematical Gazette, March 2013, note 97.16, table 1). */
static inline double trial_cuboid_error(TrialThrow *engine, int throws_each, Rng *rng)
{
    /* The odd edge over the square edge, and the share that landed on a square face. */
    static const double real[][2] = {
        {0.47, 0.916}, {0.63, 0.738}, {0.75, 0.548}, {0.81, 0.496}, {0.93, 0.399},
        {0.97, 0.385}, {1.16, 0.148}, {1.23, 0.154}, {1.44, 0.052}, {1.55, 0.040},
        {1.60, 0.017}, {1.71, 0.031}, {1.87, 0.009}, {2.12, 0.007}, {2.65, 0.006},
    };
    const double square_edge = 1.5;
    double sum = 0;
    for (int i = 0; i < COUNT(real); i++) {
        Solid cuboid = solid_cuboid(square_edge, square_edge * real[i][0]);
        int on_square = 0;
        for (int n = 0; n < throws_each; n++) {
            int number = engine(&cuboid, rng);
            on_square += number == 1 || number == 6;
        }
        double error = 100 * ((double)on_square / throws_each - real[i][1]);
        sum += error * error;
    }
    return sqrt(sum / COUNT(real));
}

#endif
