/* Maps without end. One recipe and one seed give one map on every machine. */
#ifndef WAYPOINT_GENERATE_H
#define WAYPOINT_GENERATE_H

#include "recipe.h"

/* A graded map has hoops or a crate only if its seed is over this. */
#define PLAIN_SEED_MAX 1000000000

extern const char *const grade_names[GRADE_COUNT + 1];

/* The map's solution earns three stars, and waypoints on depots alone do not make par time. */
void generate_map(Map *map, Recipe recipe, uint64_t seed);
/* The same, from a recipe that the seed picks. */
void generate_graded(Map *map, Grade grade, uint64_t seed);

#endif
