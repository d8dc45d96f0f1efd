#include "dice.h"

#include "bench.h"
#include "dice/physics_trials.h"
#include "dice_ode.h"
#include "ttyarcade/dice/tray.h"

#include <stdio.h>
#include <time.h>

enum {
    RACE_ROUNDS = 10,
    RACE_OURS = 10000, /* throws in each round */
    RACE_ODE = 300,
    D6_THROWS = 1000000,
    OTHER_THROWS = 100000,
    FULL_TRAYS = 2000,
    CUBOID_OURS = 10000, /* throws of each */
    CUBOID_ODE = 1000,
};

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static double time_throws(TrialThrow *engine, int throws, Rng *rng)
{
    double start = cpu_seconds();
    for (int i = 0; i < throws; i++)
        engine(solid_of(SOLID_D6), rng);
    return cpu_seconds() - start;
}

/* They take turns, so that a change in the machine's speed falls on both. */
static void race(Rng *rng)
{
    double our_time = 0, ode_time = 0;
    for (int i = 0; i < RACE_ROUNDS; i++) {
        our_time += time_throws(trial_throw, RACE_OURS, rng);
        ode_time += time_throws(ode_throw, RACE_ODE, rng);
    }
    double ours = RACE_ROUNDS * RACE_OURS / our_time, ode = RACE_ROUNDS * RACE_ODE / ode_time;
    printf("reference d6 throws a second: ours %.0f, ODE %.0f, ratio %.1f\n", ours, ode,
           ours / ode);
}

static void cuboids(Rng *rng)
{
    double ours = trial_cuboid_error(trial_throw, CUBOID_OURS, rng);
    double ode = trial_cuboid_error(ode_throw, CUBOID_ODE, rng);
    printf("15 cuboids, points RMS from real throws: ours %.1f, ODE %.1f\n", ours, ode);
}

static double chi_square_alone(const Solid *solid, int throws, Rng *rng)
{
    int counts[SOLID_MAX_FACES] = {0};
    for (int i = 0; i < throws; i++)
        counts[trial_throw(solid, rng) - 1]++;
    return trial_chi_square(counts, solid->face_count);
}

/* Also gives the seconds that each throw took. */
static double chi_square_in_tens(SolidKind kind, double *times, Rng *rng)
{
    SolidKind kinds[TRAY_MAX_DICE];
    for (int i = 0; i < TRAY_MAX_DICE; i++)
        kinds[i] = kind;
    Tray tray;
    tray_lay(&tray, kinds, TRAY_MAX_DICE);
    int counts[SOLID_MAX_FACES] = {0};
    for (int n = 0; n < FULL_TRAYS; n++) {
        double start = cpu_seconds();
        tray_throw(&tray, rng);
        tray_finish(&tray);
        times[n] = cpu_seconds() - start;
        for (int i = 0; i < TRAY_MAX_DICE; i++)
            counts[tray_face(&tray, i) - 1]++;
    }
    return trial_chi_square(counts, solid_of(kind)->face_count);
}

static void fairness(Rng *rng)
{
    printf("die   throws  chi-square  in %d trays of ten  fair below  ms a tray: median  99%%\n",
           FULL_TRAYS);
    for (SolidKind kind = SOLID_D4; kind <= SOLID_D20; kind++) {
        int throws = kind == SOLID_D6 ? D6_THROWS : OTHER_THROWS;
        double alone = chi_square_alone(solid_of(kind), throws, rng);
        double times[FULL_TRAYS];
        double in_tens = chi_square_in_tens(kind, times, rng);
        double usual = median(times, FULL_TRAYS);
        printf("%-4s %7d %11.1f %21.1f %11.1f %18.2f %4.1f\n", solid_names[kind], throws, alone,
               in_tens, trial_chi_square_limit(kind), 1000 * usual,
               1000 * times[FULL_TRAYS - FULL_TRAYS / 100]);
    }
}

void bench_dice(void)
{
    Rng rng = rng_seeded(1);
    ode_open();
    race(&rng);
    cuboids(&rng);
    ode_close();
    fairness(&rng);
}
