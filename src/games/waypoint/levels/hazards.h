/* The wind, ice, gates and guards of a generated map. */
#ifndef WAYPOINT_HAZARDS_H
#define WAYPOINT_HAZARDS_H

#include "recipe.h"

/* Comes before the loop is flown, since it bends the flight. */
void hazards_paint_weather(Survey *survey);
/* Each is timed to let the loop by. False if there is no place for as many as the recipe asks. */
bool hazards_place_gates(Survey *survey);
bool hazards_post_guards(Survey *survey);
/* A line of advice on the worst of them. */
const char *hazards_tip(Recipe recipe);

#endif
