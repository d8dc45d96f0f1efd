/* The tests behind the figures in ttyarcade-ufo(6). They are quick, unless UFO_SURVEY in the
 * environment gives a number of seeds: then they play that many, and print what they find. */
#ifndef TESTS_UFO_SURVEY_H
#define TESTS_UFO_SURVEY_H

#include <stdio.h>
#include <stdlib.h>

#include "ttyarcade/text.h"

#define SURVEY_SEED 12001 /* the first */

#define survey_print(...) (surveying() ? (void)fprintf(stderr, __VA_ARGS__) : (void)0)

static inline bool surveying(void)
{
    return getenv("UFO_SURVEY");
}

static inline int survey_seeds(int quick)
{
    int seeds;
    return surveying() && text_int(getenv("UFO_SURVEY"), 1, 100000, &seeds) ? seeds : quick;
}

#endif
