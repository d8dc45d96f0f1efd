/* The four prizes on a map, and how the loop stands with each, in words. */
#ifndef WAYPOINT_GOALS_H
#define WAYPOINT_GOALS_H

#include "../rules/courier.h"

#define GOAL_COUNT (STARS_MAX + 1) /* the stars, and then the crown */
#define GOAL_TEXT_SIZE 32

typedef struct {
    bool met, failed;            /* neither, while it is too soon to say */
    char aim[GOAL_TEXT_SIZE];    /* what the prize is for */
    char result[GOAL_TEXT_SIZE]; /* what the loop does; or "", if there is nothing to say yet */
    char brief[GOAL_TEXT_SIZE];  /* one phrase, where there is no room for both */
} Goal;

Goal goals_judge(const Courier *courier, int nth);
/* What a trip that ended at a wall has hit: "the rocks". */
const char *goals_obstacle(const Courier *courier);

#endif
