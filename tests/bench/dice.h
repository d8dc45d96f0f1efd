/* The dice's solver beside a general physics engine, ODE. */
#ifndef TESTS_BENCH_DICE_H
#define TESTS_BENCH_DICE_H

/* Prints speed, fairness and accuracy. It takes about a minute. */
void bench_dice(void);

#endif
