/* One body against another. */
#ifndef DICE_PHYSICS_PAIR_H
#define DICE_PHYSICS_PAIR_H

#include "contact.h"

/* Bodies touch this far apart, so that the solver's errors do not make them overlap. */
#define PAIR_SKIN 0.02
#define PAIR_TOUCH (PAIR_SKIN + CONTACT_GAP)

typedef enum { PAIR_APART, PAIR_FACE_OF_A, PAIR_FACE_OF_B, PAIR_EDGES } PairFeature;

typedef struct {
    Body *a, *b;
    /* What pair_measure found. */
    double gap; /* never more than the true distance; negative for an overlap */
    Vec3 axis;  /* across the gap, from a to b */
    PairFeature feature;
    int of_a, of_b; /* which face, or which edges */
} Pair;

/* Finds the direction in which the two are furthest apart, or stops at any that shows `enough`. */
void pair_measure(Pair *pair, double enough);
/* Adds the contacts of a measured pair, if it touches. */
void pair_touch(const Pair *pair, Surface surface, Contacts *contacts);

#endif
