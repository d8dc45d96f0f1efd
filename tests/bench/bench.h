/* `make bench`: the figures of ttyarcade-figures(7), measured beside the peers. Linux only: it
 * reads /proc.
 */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "support/modes.h"
#include "support/pty.h"

/* What a running process has cost so far. */
typedef struct {
    Micros at, cpu;
    long wakes, bytes, frames, private_kib;
} Cost;

Cost cost_of(const Pty *pty);
double cpu_percent(Cost from, Cost to);
double per_second(long count, Cost from, Cost to);
/* Sorts the values. */
double median(double *values, int count);

/* A game's demo, on a fixed seed. */
Pty demo_start(int number, int width, int height);
const char *demo_name(int number);
/* Serves them all for that long. */
void serve_all(Pty *ptys, int count, Micros time);
void stop(Pty *pty);

/* The median time of a whole `ttyarcade` command, with the size in place of its #. */
double command_milliseconds(const char *format, int size);

void bench_snake(void);
void bench_demos(void);
void bench_link(void);
void bench_crowd(void);
void bench_commands(void);
void bench_rooms(void);
void bench_rooms_lag(void);
void bench_odds(void);

#endif
