/* `classic`: ever more discs, ever smaller and faster, until the score falls below 0. */
#ifndef UFO_CLASSIC_H
#define UFO_CLASSIC_H

#include "gallery.h"

#define CLASSIC_POINTS 10
#define CLASSIC_ROUND_POINTS 20
#define CLASSIC_ROUND_MAX 60 /* by then a disc is up for one tick */

typedef struct {
    Gallery gallery;
    int round;
    int peak;
    bool begun;
} Classic;

extern const Rules ufo_classic_rules;

#endif
