/* What got through to the base, what it cost, and what would stop it next time. */
#ifndef TURRET_TOLL_H
#define TURRET_TOLL_H

#include "../rules/rehearsal.h"

#define TOLL_SIZE 56 /* so that it fits across the smallest picture */

/* Such as "Got through: 3 ghosts (-6), 4 wasps (-4)", with the worst first and as many as fit.
 * False if nothing did. */
bool toll_list(char *text, const Defend *defend);

typedef struct {
    char cause[TOLL_SIZE]; /* the route and what it lacks; or "" for what the wave does not list */
    const char *remedy;
    const char *route; /* its name, if there is a cause */
    BreedId breed;
    int flight;
} Counsel;

/* On the worst of so many of each breed, and the least guarded of its routes in the wave in hand.
 * False if there are none. */
bool toll_counsel(Counsel *counsel, const Defend *defend, const int leaks[BREED_COUNT]);
/* The same, on what gets through in a rehearsal; or after a defeat on its cause, while that still
 * gets through. */
bool toll_foresee(Counsel *counsel, const Defend *defend, const Rehearsal *rehearsal);

#endif
