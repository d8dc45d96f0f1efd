/* The reference throw in ODE, at the step where it is about as accurate as our solver. */
#ifndef TESTS_BENCH_DICE_ODE_H
#define TESTS_BENCH_DICE_ODE_H

#include "ttyarcade/dice/solid.h"
#include "ttyarcade/rng.h"

void ode_open(void);
void ode_close(void);
/* The solid must be a cuboid. */
int ode_throw(const Solid *cuboid, Rng *rng);

#endif
