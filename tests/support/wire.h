/* A simulated link with a terminal at its far end, which answers each status query. It works on any
 * clock, real or fake. */
#ifndef TESTS_WIRE_H
#define TESTS_WIRE_H

#include "ttyarcade/term.h"

#define WIRE_ANSWERS 1024

/* Start from {0} for a perfect link, and set the first three. */
typedef struct {
    Micros round_trip;
    int bytes_a_second; /* 0 for no limit */
    bool silent;        /* answers are held back */

    Micros free_at;
    Micros answers[WIRE_ANSWERS]; /* when each comes back, as a ring */
    int asked, answered, matched;

    long bytes, late_bytes; /* late ones took over 0.6 s to reach the screen */
    Micros worst;
} Wire;

void wire_send(Wire *wire, Micros now, const char *bytes, size_t size);
/* When the next answer comes back, or NEVER. */
Micros wire_next(const Wire *wire);
/* Takes it, if it is due. */
bool wire_answer(Wire *wire, Micros now);

#endif
