/* The `rescue` mode: the missions of rescue.h as one game, with the stars that outlast it. */
#ifndef TURRET_JOURNEY_H
#define TURRET_JOURNEY_H

#include "rescue.h"
#include "ttyarcade/rules.h"

/* A Move's kind, and its arguments. */
typedef enum {
    JOURNEY_STEER = 1, /* the helicopter's mark, to so far east and up */
    JOURNEY_NUDGE,     /* the same, by -1 to 1 steps */
    JOURNEY_CHOOSE,    /* the mission to begin at */
    JOURNEY_GO_ON      /* from one that is won */
} JourneyMove;

typedef struct {
    Rescue rescue;
    int began; /* at that mission */
    int asked; /* Setup.level, which opens the missions up to it */
    Progress progress;
} Journey;

/* The most that a mission has ever earned. */
int journey_stars(const Progress *progress, int mission);
/* How many missions have been reached. */
int journey_reached(const Journey *journey);
bool journey_is_choosing(const Journey *journey);

/* The parts of its Rules. */
bool journey_start(void *state, const Setup *setup, Error *error);
void journey_move(void *state, const Move *move);
void journey_tick(void *state, Lag lag);
void journey_status(const void *state, int seat, Status *status);
void journey_fields(void *state, Fields *f);
Progress *journey_progress(void *state);

#endif
